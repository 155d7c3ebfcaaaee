"""Starting a run, moving from floor to floor, and ending it."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.model import moments
from engine.model.amounts import evaluate, half_up
from engine.model.content import Content
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import HeroType
from engine.model.randomness import stream
from engine.model.values import BIGGEST, HERO_SIDE, OWN_SIDE
from engine.rules import events
from engine.rules.creatures.sides import is_companion
from engine.rules.creatures.spawning import beside_the_hero, place_enemy
from engine.rules.creatures.statuses import run_down_floor
from engine.rules.heredity.breeding import pass_on
from engine.rules.items.inventory import receive
from engine.rules.items.loot import make_loot, roll_loot
from engine.rules.items.tables import Prize
from engine.rules.progress.furnishing import prepare
from engine.rules.progress.graves import dig_grave
from engine.rules.progress.rooms import hero_arrived
from engine.rules.run.game import Game, visit_seed
from engine.rules.run.kit import is_unlocked
from engine.rules.run.scope import preview, scope_of
from engine.rules.run.triggers import notify, settle
from engine.rules.state import (
    HERO,
    NO_ROOM,
    OFF_MAP,
    Actor,
    Ending,
    Legacy,
    Prompt,
    RoomState,
    Run,
    Stage,
)
from engine.worldgen.floors import plan_floor
from engine.worldgen.plan import FloorMap
from engine.worldgen.roamers import strew_roamers


def stage_for(plan: FloorMap, visit: int = 0) -> Stage:
    return Stage(plan, [RoomState() for _ in plan.rooms], bytearray(len(plan.tiles)), visit=visit)


def new_game(
    content: Content,
    campaign: Campaign,
    kind: HeroType,
    seed: str,
    plan: FloorMap,
    legacy: Legacy,
    curses: Sequence[str],
) -> Game:
    """A hero with no items, not yet placed on its floor."""
    side = kind.side if kind.side and kind.side != OWN_SIDE else HERO_SIDE
    hero = Actor(HERO, kind.id, OFF_MAP, kind.hp, awake=True, side=side, own_side=side, target=None)
    run = Run(seed, campaign.id, hero, stage_for(plan), stream(seed, "combat"), legacy, curses=list(curses))
    run.counters = {each: n for each, n in kind.counters.items() if content.counters[each].scope == "run"}
    game = Game(content, run)
    hero.hp = game.sheets[hero].max_hp
    return game


def equip(game: Game) -> None:
    prizes = [Prize(item, count, None) for item, count in game.hero_type.items.items() if count]
    for loot in make_loot(scope_of(game, game.hero), prizes):
        receive(game, loot)


def place_hero(game: Game, at: int) -> None:
    if game.occupant.get(game.hero.at) is game.hero:
        del game.occupant[game.hero.at]
    game.hero.at = at
    game.occupant[at] = game.hero


def arrive(game: Game, companions: Sequence[Actor] = ()) -> None:
    """Puts the hero in the first room of the mounted floor."""
    plan = game.map
    place_hero(game, OFF_MAP)
    # What can be seen into from outside must be ready before the hero comes to it.
    for room in plan.rooms[:1] if game.sees_by_rooms else plan.rooms:
        prepare(game, room)
    strew_roamers(game.content, plan, game.seed)
    for index, guard in enumerate(plan.guards):
        if guard.at not in game.occupant:
            place_enemy(game, guard, NO_ROOM, f"guard/{index}")
    _fill_caches(game)
    start = plan.rooms[0].centre
    if start in game.occupant or start in game.stage.loot:
        ground = plan.nearest(game.terrain.reachable(start), start)
        start = next((at for at in ground if at not in game.occupant and at not in game.stage.loot), start)
    place_hero(game, start)
    game.events.append(events.FloorEntered(game.floor.id))
    hero_arrived(game)
    dig_grave(game)
    for ally, at in zip(companions, beside_the_hero(game) if companions else (), strict=False):
        ally.at, ally.post, ally.windup, ally.target, health = at, at, None, None, ally.hp
        game.admit(ally)
        ally.hp, game.has_company = min(health, ally.hp), True
        game.awake = [*game.awake, ally]
    notify(game, moments.EnteredFloor, game.hero)


def _fill_caches(game: Game) -> None:
    for cache in game.map.caches:
        scope = scope_of(game, game.hero, rng=game.stream("cache", cache.at))
        scope.found_at = cache.at
        loot = (
            roll_loot(scope, cache.holds)
            if cache.is_table
            else make_loot(scope, [Prize(cache.holds, 1, None)])
        )
        if loot:
            game.stage.loot.setdefault(cache.at, []).extend(loot)
    game.map.caches = []


def leave_floor(game: Game) -> None:
    run, campaign, scratch = game.run, game.campaign, game.scratch
    wins, (named, deeper) = scratch.leaving == "win", scratch.next_floor
    if run.cleared.count(game.floor.id) <= game.stage.visit:
        run.cleared.append(game.floor.id)
    notify(game, moments.ClearedFloor, game.hero)
    settle(game)
    scratch.leaving, scratch.next_floor = "", (None, 0)
    if game.hero.hp <= 0:
        return
    order = campaign.floor_order
    later = [named] if named else order[order.index(game.floor.id) + 1 :] if game.floor.id in order else []
    for floor in [] if wins or (run.single_floor and not (named and game.map.drawn)) else later:
        if is_unlocked(game, game.content.floors[floor]):
            run.extra_depth = min(BIGGEST, run.extra_depth + deeper)
            go_to(game, floor)
            return
        if named or not campaign.floors[floor].optional:
            end_run(game, Ending(True, locked_floor=floor))
            return
    notify(game, moments.Won, game.hero)
    settle(game)
    if game.hero.hp > 0:
        end_run(game, Ending(True))


def go_to(game: Game, floor: str) -> None:
    run, visit = game.run, game.run.cleared.count(floor)
    companions = [each for each in game.awake if is_companion(game, each)]
    for actor in (game.hero, *companions):
        run_down_floor(game, actor)
    run.prompts = [prompt for prompt in run.prompts if not prompt.can_cancel]
    pass_on(game)
    _run_down_curses(game)
    game.mount(stage_for(plan_floor(game.content, floor, visit_seed(run.seed, visit), game.campaign), visit))
    arrive(game, companions)
    for prompt in run.prompts:
        _bring_along(game, prompt)


def _run_down_curses(game: Game) -> None:
    run = game.run
    if run.passing_curses:
        run.curses = [each for each in run.curses if run.passing_curses.get(each) != 1]
        run.passing_curses = {each: left - 1 for each, left in run.passing_curses.items() if left > 1}
        game.restat(game.hero, heal=False)


def _bring_along(game: Game, prompt: Prompt) -> None:
    """Its places were on another map."""
    prompt.at = start = game.hero.at
    if asker := prompt.asker:
        asker.marks, asker.aimed = [], None
        asker.owner, asker.other = (
            each and replace(each, at=start, post=start, home=NO_ROOM, windup=None)
            for each in (asker.owner, asker.other)
        )


def end_run(game: Game, ending: Ending) -> None:
    game.run.ending = ending
    game.run.prompts.clear()
    game.events.append(events.RunEnded(ending))


def score(game: Game) -> int:
    scope, rule = preview(game), game.campaign.score
    return half_up(evaluate(rule.points, scope) * (1 + rule.per_heat * scope.fact("run.heat")))
