"""Bringing enemies onto the floor, waking them, and taking them off it."""

from collections.abc import Iterable, Sequence

from engine.model import moments
from engine.model.geometry import CLOSE
from engine.model.values import DUNGEON
from engine.rules import events
from engine.rules.creatures.sides import choose_targets, is_companion, side_named
from engine.rules.heredity.breeding import breed, enrol, pool_of
from engine.rules.run.game import Game
from engine.rules.run.triggers import notify
from engine.rules.state import NO_ROOM, Actor, Grave, Loot
from engine.worldgen.distances import FAR
from engine.worldgen.plan import Spawn

MOST_AWAKE = 64
MOST_ALLIES = 20


def free_ground(game: Game, home: int, in_order: bool = False) -> list[int]:
    """Safe, empty tiles that the hero can walk to, and where an enemy of this room may be.

    A roll among them needs them `in_order`.
    """
    reach = game.terrain.search if in_order else game.terrain.reachable
    return _free(game, home, reach(game.hero.at, safely=False))


def _free(game: Game, home: int, places: Iterable[int]) -> list[int]:
    room_map, safe, occupant = game.map.room_map, game.terrain.safe, game.occupant
    confined = home != NO_ROOM and game.map.rooms[home].walled
    return [at for at in places if safe[at] and at not in occupant and (not confined or room_map[at] == home)]


def spawn_ground(game: Game, home: int, in_order: bool = False) -> list[int]:
    banned = game.map.near_doors(game.stage.room)
    return [at for at in free_ground(game, home, in_order) if at not in banned]


def nearest_spawn_ground(game: Game, home: int, near: int, wanted: int) -> list[int]:
    """Sorting a whole room is slow, so the closest tiles are tried alone."""
    steps = game.terrain.distances(game.hero.at, safely=False)
    close = [
        at for dx, dy in CLOSE if 0 <= (at := near + dx + dy * game.width) < len(steps) and steps[at] != FAR
    ]
    banned = game.map.near_doors(game.stage.room)
    close = [at for at in _free(game, home, close) if at not in banned]
    return (close if len(close) >= wanted else game.map.nearest(spawn_ground(game, home), near))[:wanted]


def beside_the_hero(game: Game) -> list[int]:
    """Where an ally can come, the best first. It keeps off doorsteps if it can."""
    terrain = game.terrain
    steps = terrain.distances(game.hero.at, safely=False)

    def rank(at: int) -> tuple[int, int]:
        return steps[at] + 3 * any(at + side in terrain.doors for side in terrain.sides), at

    return sorted(free_ground(game, NO_ROOM), key=rank)


def _with_combinations(game: Game, traits: Sequence[str], is_enemy: bool) -> list[str]:
    if not (traits or game.run.curses or game.campaign.enemy_traits):
        return []
    imposed = [
        *game.campaign.enemy_traits,
        *(game.content.curses[curse].enemy_trait for curse in game.run.curses),
    ]
    held = list(dict.fromkeys((*traits, *filter(None, imposed if is_enemy else ()))))
    # What a scenario wrote out is meant.
    if held and (game.floor.aberrants or game.map.drawn):
        held += [
            t.id
            for t in game.content.traits.values()
            if t.needs and t.id not in held and set(t.needs) <= set(held)
        ]
    return held


def place_enemy(game: Game, spawn: Spawn, home: int, label: str, side: str | None = None) -> Actor:
    """A sleeping creature, on its kind's side unless it is given one."""
    kind = game.content.foes[spawn.enemy]
    side = side or (side_named(game, kind.side, DUNGEON) if kind.side else DUNGEON)
    is_enemy = side not in game.friendly
    genome, rolled = spawn.genome, spawn.traits
    if spawn.is_bred and (pool := pool_of(game)):
        genome, rolled = breed(game, pool, spawn, label)
    traits = _with_combinations(game, (*kind.traits, *rolled), is_enemy)
    enemy = Actor(
        game.new_id(),
        spawn.enemy,
        spawn.at,
        1,
        home,
        spawn.at,
        label,
        traits=traits,
        elite=spawn.elite,
        side=side,
        own_side=side,
        genome=genome,
        intangible=kind.intangible,
    )
    is_at_large = spawn.roams if home == NO_ROOM else not game.map.rooms[home].walled
    enemy.roams = is_at_large and game.settings.roaming is not None and side != game.hero.side
    if not kind.is_ordinary and (grave := game.run.legacy.grave) and _is_its_work(game, enemy, grave):
        take_the_spoils(game, enemy, grave)
    if not is_enemy:
        game.has_company, enemy.target = True, None
    game.admit(enemy)
    return enemy


def _is_its_work(game: Game, enemy: Actor, grave: Grave) -> bool:
    is_there = game.campaign.nemesis and grave.floor == game.floor.id and not game.stage.visit
    return bool(
        is_there and grave.culprit and grave.culprit.kind == enemy.kind and enemy.label.endswith("/0")
    )


def take_the_spoils(game: Game, nemesis: Actor, grave: Grave) -> None:
    rule = game.campaign.nemesis
    nemesis.held = [Loot(gear.item, 1, gear) for gear in grave.spoils]
    if rule and rule.names and game.content.foes[nemesis.kind].is_ordinary:
        nemesis.title = rule.names[game.run.legacy.past.runs % len(rule.names)]


def bring_in(game: Game, spawn: Spawn, home: int, label: str = "", side: str | None = None) -> Actor | None:
    """An enemy that arrives in the middle of things. It takes a moment to act, so that it is seen first."""
    if len(game.awake) >= MOST_AWAKE:
        return None
    if side in game.friendly and sum(each.own_side in game.friendly for each in game.awake) >= MOST_ALLIES:
        return None
    enemy = place_enemy(game, spawn, home, label or f"arrival/{game.run.last_id}", side)
    enemy.busy_until = game.run.clock + game.duration(game.campaign.arrival)
    game.events.append(events.Appeared(enemy))
    wake(game, enemy)
    return enemy


def wake(game: Game, enemy: Actor) -> None:
    if enemy.awake:
        return
    enemy.awake = True
    if enemy.roams and (roaming := game.settings.roaming):
        enemy.alert_until = game.run.clock + game.duration(roaming.memory)
    if enemy in game.sleeping_guards:
        game.sleeping_guards.remove(enemy)
    game.awake = [each for each in game.stage.enemies if each.awake]
    if enemy.side != DUNGEON or game.hero.side == DUNGEON:
        enlist(game, enemy)
        choose_targets(game)
    if game.real_time:
        # A moment's grace, staggered, so that a room does not open with one volley.
        grace = game.campaign.arrival * (1 + game.run.rng.random())
        enemy.busy_until = max(enemy.busy_until, game.run.clock + game.duration(grace))
    if not enemy.woken_before:
        enemy.woken_before = True
        enrol(game, enemy)
        notify(game, moments.Spawned, enemy, game.actor(enemy.target))


def enlist(game: Game, actor: Actor) -> None:
    """A companion belongs to no room, so that none holds it back."""
    game.has_company |= not game.is_enemy(actor)
    if is_companion(game, actor):
        actor.home, actor.roams = NO_ROOM, False


def rouse(game: Game, actor: Actor) -> None:
    """For one that is hurt or pushed. An enemy wakes those who wait in its room."""
    if actor.home != NO_ROOM and game.is_enemy(actor):
        wake_room(game, actor.home)
        if not actor.roams or actor.dead:
            return
    wake(game, actor)


def wake_room(game: Game, room: int) -> None:
    state = game.stage.rooms[room]
    if state.state in ("unexplored", "peaceful"):
        state.state = "combat"
        state.began = state.last_blow = game.run.clock
        game.events.append(events.FightBegan(room))
    for enemy in game.enemies_of(room):
        if not enemy.roams:
            wake(game, enemy)


def dismiss(game: Game, enemy: Actor) -> None:
    enemy.dead, enemy.windup = True, None
    del game.occupant[enemy.at]
    game.stage.enemies.remove(enemy)
    if enemy in game.sleeping_guards:
        game.sleeping_guards.remove(enemy)
    game.awake = [each for each in game.awake if each is not enemy]
    if enemy.own_side not in game.friendly:
        game.scratch.rooms_with_losses |= {enemy.home}
