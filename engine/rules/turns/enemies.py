"""The part of a step in which creatures act by themselves: moves, new wind-ups and phases."""

from engine.model.families.area import extent, offsets
from engine.model.geometry import Vector, cardinal, sign
from engine.model.kinds.creatures import AttackType, AttackUse
from engine.rules import events
from engine.rules.combat.attacks import wind_up
from engine.rules.creatures.sides import choose_targets
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope
from engine.rules.run.sheets import Sheet
from engine.rules.run.terrain import OPEN_GROUND_REACH
from engine.rules.run.triggers import queue, settle
from engine.rules.state import Actor
from engine.rules.turns.motion import TILE, walk
from engine.rules.turns.walking import next_tile

Choice = tuple[AttackType, AttackUse, Vector]


def _is_free(game: Game, actor: Actor) -> bool:
    return not (actor.dead or actor.windup or actor.busy_until > game.run.clock or game.sheet(actor).stunned)


def take_turns(game: Game) -> None:
    """All move, fastest first, and then all wind up, so that each aims at where things have come to stand."""
    choose_targets(game)
    free = [
        (actor, target, target.at)
        for actor in game.awake
        if _is_free(game, actor) and (target := game.actor(actor.target))
    ]
    if len(free) > 1:
        free.sort(key=lambda each: -game.sheet(each[0]).speed)
    chosen: list[tuple[Actor, Actor, tuple[int, int], Choice | None]] = []
    for actor, target, target_was in free:
        actor.recovering = False
        if _is_free(game, actor):
            sheet, places = game.sheet(actor), (actor.at, target_was)
            choice = _choose_attack(game, actor, sheet, target)
            if choice is None and not sheet.rooted:
                _move(game, actor, sheet, target)
            chosen.append((actor, target, places, choice))
    for actor, target, places, choice in chosen:
        has_moved = places != (actor.at, target.at)
        if (choice or has_moved) and _is_free(game, actor) and not target.dead:
            sheet = game.sheet(actor)
            if has_moved:
                choice = _choose_attack(game, actor, sheet, target)
            if choice:
                attack, use, aim = choice
                actor.timers[attack.id] = game.run.clock + game.duration(use.cooldown / sheet.fire_rate)
                wind_up(game, actor, attack, target, aim)


def _move(game: Game, actor: Actor, sheet: Sheet, target: Actor) -> None:
    actor.stride += sheet.speed * game.step_ms
    while actor.stride >= TILE:
        actor.stride -= TILE
        to = next_tile(game, actor, sheet.movement, target.at) if sheet.movement and not target.dead else None
        if to is not None:
            walk(game, actor, to, game.map.vector(actor.at, to))
            if game.scratch.pending:
                settle(game)
            if not _is_free(game, actor):
                actor.stride %= TILE


def _choose_attack(game: Game, actor: Actor, sheet: Sheet, target: Actor) -> Choice | None:
    for attack, use in sheet.attacks:
        if actor.timers.get(attack.id, 0) <= game.run.clock and (
            aim := _aim(game, actor.at, attack, target.at)
        ):
            if use.if_ is None or use.if_.holds(Scope(game, actor, target)):
                return attack, use, aim
    return None


def _aim(game: Game, start: int, attack: AttackType, goal: int) -> Vector | None:
    """The way to aim an attack, if its target is where it should start."""
    area, width = attack.area, game.width
    dx, dy = gap = goal % width - start % width, goal // width - start // width
    distance = abs(dx) + abs(dy)
    if attack.range is not None:
        return gap if distance <= attack.range and game.terrain.in_line(start, goal) else None
    if area is None or attack.at == "hero" or not area.is_aimed:
        return gap if game.room.walled or distance <= OPEN_GROUND_REACH else None
    if distance > extent(area):
        return None
    for facing in ((sign(dx), 0), (0, sign(dy))) if abs(dx) == abs(dy) else (cardinal(dx, dy),):
        if gap in offsets(area, facing) and game.terrain.in_line(start, goal):
            return gap if facing == cardinal(dx, dy) else facing
    return None


def advance_phases(game: Game) -> None:
    for actor in game.awake:
        while phase := game.sheet(actor).next_phase:
            if not phase.if_.holds(scope := Scope(game, actor, game.actor(actor.target))):
                break
            actor.phase += 1
            game.restat(actor)
            game.events.append(events.PhaseBegan(actor))
            queue(game, phase.do, scope)
