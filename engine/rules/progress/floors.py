"""Starting a run, moving from floor to floor, and ending it."""

from collections.abc import Sequence

from engine.model import moments
from engine.model.amounts import evaluate, half_up
from engine.model.content import Content
from engine.model.families.condition import holds
from engine.model.kinds.campaigns import Campaign
from engine.model.randomness import stream
from engine.rules import events
from engine.rules.creatures.spawning import place_enemy
from engine.rules.creatures.statuses import run_down_floor
from engine.rules.items.inventory import receive
from engine.rules.items.loot import make_loot, scatter
from engine.rules.items.tables import Prize
from engine.rules.progress.rooms import hero_arrived, prepare
from engine.rules.run.game import Game
from engine.rules.run.scope import preview, scope_of
from engine.rules.run.triggers import notify, settle
from engine.rules.space.tiles import change_tile
from engine.rules.state import (
    HERO,
    HERO_SIDE,
    NO_ROOM,
    OFF_MAP,
    Actor,
    Ending,
    Legacy,
    Loot,
    RoomState,
    Run,
    Stage,
)
from engine.worldgen.floors import plan_floor
from engine.worldgen.plan import FloorMap


def stage_for(plan: FloorMap) -> Stage:
    return Stage(plan, [RoomState() for _ in plan.rooms], bytearray(len(plan.tiles)))


def new_game(
    content: Content, campaign: Campaign, seed: str, plan: FloorMap, legacy: Legacy, curses: Sequence[str]
) -> Game:
    """A hero with its starting kit, not yet placed on its floor."""
    kind = content.heroes[campaign.hero]
    hero = Actor(HERO, kind.id, OFF_MAP, kind.hp, awake=True, side=HERO_SIDE, target=None)
    purse = {"coins": kind.coins, "bombs": kind.bombs, "keys": kind.keys}
    run = Run(
        seed,
        campaign.id,
        hero,
        stage_for(plan),
        stream(seed, "combat"),
        legacy,
        purse=purse,
        curses=list(curses),
    )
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


def arrive(game: Game) -> None:
    """Puts the hero in the first room of the mounted floor."""
    plan = game.map
    place_hero(game, OFF_MAP)
    # What can be seen into from outside must be ready before the hero comes to it.
    for room in plan.rooms[:1] if game.sees_by_rooms else plan.rooms:
        prepare(game, room)
    for index, guard in enumerate(plan.guards):
        place_enemy(game, guard, NO_ROOM, f"guard/{index}")
    start = plan.rooms[0].centre
    if start in game.occupant or start in game.stage.loot:
        ground = plan.nearest(game.terrain.reachable(start), start)
        start = next((at for at in ground if at not in game.occupant and at not in game.stage.loot), start)
    place_hero(game, start)
    game.events.append(events.FloorEntered(game.floor.id))
    hero_arrived(game)
    _dig_grave(game)
    notify(game, moments.EnteredFloor, game.hero)


def _dig_grave(game: Game) -> None:
    grave, tile = game.run.legacy.grave, game.campaign.grave
    if grave is None or tile is None or grave.floor != game.floor.id:
        return
    spot = game.map.nearest(game.terrain.reachable(game.hero.at), game.hero.at - 3 - game.width)[0]
    change_tile(game, spot, tile)
    game.events.append(events.GraveFound(grave))
    if grave.gear:
        scatter(game, [Loot(grave.gear.item, 1, grave.gear)], spot + game.width)


def is_unlocked(game: Game, floor: str) -> bool:
    return game.run.legacy.all_unlocked or holds(game.content.floors[floor].unlock, preview(game))


def leave_floor(game: Game) -> None:
    run, campaign, wins = game.run, game.campaign, game.scratch.leaving == "win"
    if game.floor.id not in run.cleared:
        run.cleared.append(game.floor.id)
    notify(game, moments.ClearedFloor, game.hero)
    settle(game)
    game.scratch.leaving = ""
    if game.hero.hp <= 0:
        return
    order = campaign.floor_order
    later = order[order.index(game.floor.id) + 1 :] if game.floor.id in order else []
    for floor in [] if wins or run.single_floor else later:
        if is_unlocked(game, floor):
            run_down_floor(game, game.hero)
            run.prompts = [prompt for prompt in run.prompts if not prompt.can_cancel]
            game.mount(stage_for(plan_floor(game.content, floor, run.seed)))
            arrive(game)
            return
        if not campaign.floors[floor].optional:
            end_run(game, Ending(True, locked_floor=floor))
            return
    end_run(game, Ending(True))


def end_run(game: Game, ending: Ending) -> None:
    game.run.ending = ending
    game.run.prompts.clear()
    game.events.append(events.RunEnded(ending))


def score(game: Game) -> int:
    scope, rule = preview(game), game.campaign.score
    return half_up(evaluate(rule.points, scope) * (1 + rule.per_heat * scope.fact("run.heat")))
