"""The part of a step in which creatures act by themselves: moves, new wind-ups and phases."""

from collections.abc import Callable
from functools import lru_cache

from engine.model.families.area import offsets
from engine.model.geometry import EAST, EIGHT_WAYS, NORTH, SOUTH, WEST, Vector, cardinal, octant, sign
from engine.model.kinds.creatures import AttackType, AttackUse
from engine.rules import events
from engine.rules.combat.attacks import is_instant, strike_unwarned, wind_up
from engine.rules.combat.danger import danger_map
from engine.rules.creatures.sides import choose_targets, is_companion
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.rules.run.sheets import Sheet
from engine.rules.run.triggers import queue, settle
from engine.rules.state import Actor
from engine.rules.turns.motion import TILE, walk
from engine.rules.turns.walking import Walk, next_tile

HEEL = 2
"""How near the hero an ally with nothing to do comes."""
Choice = tuple[AttackType, AttackUse, Vector]


def is_free(game: Game, actor: Actor) -> bool:
    return not (actor.dead or actor.windup or actor.busy_until > game.run.clock or game.sheets[actor].stunned)


def take_turns(game: Game) -> None:
    """All move, fastest first, and then all wind up, so that each aims at where things have come to stand."""
    choose_targets(game)
    free: list[tuple[float, int, Actor, Actor, int]] = []
    for actor in game.awake:
        if is_free(game, actor):
            if target := game.actor(actor.target):
                free.append((-game.sheets[actor].speed, actor.id, actor, target, target.at))
            else:
                _idle(game, actor)
    if not free:
        return
    free.sort()
    chosen: list[tuple[Actor, int, Actor, int, Choice | None]] = []
    for _, _, actor, target, target_was in free:
        actor.recovering = False
        # What an earlier one set off may have stopped it.
        if not chosen or is_free(game, actor):
            sheet, was = game.sheets[actor], actor.at
            choice = _choose_attack(game, actor, sheet, target)
            if choice is None and not sheet.rooted and sheet.movement:
                _move(game, actor, sheet.speed, sheet.movement.next_tile, target)
            chosen.append((actor, was, target, target_was, choice))
    is_opening = game.campaign.fair_opening and game.room_state.began == game.run.clock
    for actor, was, target, target_was, choice in chosen:
        has_moved = actor.at != was or target.at != target_was
        if (choice or has_moved) and is_free(game, actor) and not target.dead:
            sheet = game.sheets[actor]
            if has_moved:
                choice = _choose_attack(game, actor, sheet, target)
            if choice:
                attack, use, aim = choice
                if not is_instant(game, attack):
                    wind_up(game, actor, attack, target, aim)
                    if is_opening and _hems_in_the_hero(game):
                        actor.windup = None
                        game.events.pop()
                        continue
                elif actor.at == was:
                    strike_unwarned(game, actor, attack, target, aim)
                else:
                    continue
                actor.timers[attack.id] = game.run.clock + game.duration(use.cooldown / sheet.fire_rate)


def _hems_in_the_hero(game: Game) -> bool:
    marks, terrain, at = danger_map(game), game.terrain, game.hero.at
    ways = (to for side in terrain.moves if terrain.safe[to := at + side] and to not in game.occupant)
    return at in marks and all(to in marks for to in ways)


def _idle(game: Game, actor: Actor) -> None:
    """With no foe, an ally keeps near the hero, and a wanderer wanders."""
    sheet, actor.recovering = game.sheets[actor], False
    if (movement := sheet.movement) and movement.walks and not sheet.rooted:
        if is_companion(game, actor) and game.map.steps(actor.at, game.hero.at) > HEEL:
            _move(game, actor, sheet.speed, Walk.chase, game.hero)
        elif not movement.needs_target:
            _move(game, actor, sheet.speed, movement.next_tile, actor)


def _move(game: Game, actor: Actor, speed: float, how: Callable[[Walk], int | None], target: Actor) -> None:
    actor.stride += speed * game.step_ms
    while actor.stride >= TILE:
        actor.stride -= TILE
        to = None if target.dead else next_tile(game, actor, how, target.at)
        if to is not None:
            walk(game, actor, to, game.map.vector(actor.at, to))
            if game.scratch.pending:
                settle(game)
            if actor.stride >= TILE and not is_free(game, actor):
                actor.stride %= TILE


def _choose_attack(game: Game, actor: Actor, sheet: Sheet, target: Actor) -> Choice | None:
    for attack, use in sheet.attacks:
        if actor.timers.get(attack.id, 0) <= game.run.clock and (
            aim := aim_at(game, actor.at, attack, target.at)
        ):
            if use.if_ is None or use.if_.holds(scope_of(game, actor, target)):
                return attack, use, aim
    return None


def aim_at(game: Game, start: int, attack: AttackType, goal: int) -> Vector | None:
    """The way to aim an attack, if its target is where it should start."""
    width = game.width
    gap = goal % width - start % width, goal // width - start // width
    if attack.range is not None:
        aim = gap if game.map.steps(start, goal) <= attack.range else None
    elif (aims := _aims(attack, game.map.diagonals)) is not None:
        aim = aims.get(gap)
    else:
        return gap if game.room.walled or game.map.steps(start, goal) <= game.floor.chase_reach else None
    return aim if aim and game.terrain.in_line(start, goal) else None


@lru_cache(maxsize=1024)
def _aims(attack: AttackType, diagonals: bool) -> dict[Vector, Vector] | None:
    """For each place of a target that its area can cover, the aim. None if it starts wherever that is."""
    area = attack.area
    if area is None or attack.at == "hero" or not area.is_aimed:
        return None
    aims: dict[Vector, Vector] = {}
    if diagonals:
        for facing in EIGHT_WAYS:
            for gap in offsets(area, facing):
                if gap not in aims or facing == octant(*gap):
                    aims[gap] = gap if facing == octant(*gap) else facing
        return aims
    for facing in (EAST, WEST, SOUTH, NORTH):
        for dx, dy in offsets(area, facing):
            if facing == cardinal(dx, dy):
                aims[dx, dy] = dx, dy
            elif abs(dx) == abs(dy) and facing == (0, sign(dy)):
                aims.setdefault((dx, dy), facing)
    return aims


def advance_phases(game: Game) -> None:
    for actor in game.awake:
        while phase := game.sheets[actor].next_phase:
            if not phase.if_.holds(scope := scope_of(game, actor, game.actor(actor.target))):
                break
            actor.phase += 1
            game.restat(actor)
            game.events.append(events.PhaseBegan(actor))
            queue(game, phase.do, scope)
