"""The one danger map, for the window and the bots: each tile that will be hit, and in which step."""

from collections.abc import Iterator
from copy import copy
from math import ceil

from msgspec import Struct

from engine.logic.amounts import evaluate
from engine.logic.conditions import holds
from engine.model.creatures import AttackType
from engine.model.effects import Damage, Dash, Effect, Shoot
from engine.rules.aiming import steer, volley
from engine.rules.flight import Flight
from engine.rules.game import Game
from engine.rules.scope import Scope, preview
from engine.rules.state import HERO, Actor, Shot, Windup, is_among
from engine.worldgen.plan import WALL


class Mark(Struct, frozen=True, gc=False):
    threat: int
    """The same on every tile of one attack, for as long as it is marked."""
    lands: int
    """Milliseconds from now, in whole steps."""
    ends: int
    """Later than `lands` only for a shot that is still on the tile when a step ends."""
    damage: float
    attacker: int | None
    """The enemy whose death or stun would clear it."""
    flies: bool = False
    """It is a shot, which passes, and which whoever stands in its way would stop."""


Marks = dict[int, list[Mark]]


def danger_map(game: Game) -> Marks:
    marks: Marks = {}
    now, stage = game.run.clock, game.stage
    for enemy in game.awake:
        if enemy.windup:
            _mark_windup(marks, game, enemy, enemy.windup)
    for blast in stage.blasts:
        if blast.reaches(game.hero):
            _mark(marks, blast.tiles, Mark(blast.id, blast.due - now, blast.due - now, blast.damage, None))
    for shot in stage.shots:
        if shot.owner != HERO and HERO not in shot.victims:
            _mark_shot(marks, game, shot, max(game.step_ms, shot.starts - now), None)
    if marks:
        # A secret door must look like any wall, and no wall is ever marked.
        codes, doors = game.map.tiles, game.terrain.doors
        for at in [at for at in marks if codes[at] == WALL]:
            link = doors[at].link if at in doors else None
            if link is None or (game.map.links[link].kind == "secret" and link not in stage.opened):
                del marks[at]
    return marks


def _mark(marks: Marks, tiles: list[int], mark: Mark) -> None:
    for at in tiles:
        marks.setdefault(at, []).append(mark)


def _comes_later(effect: Effect) -> bool:
    return isinstance(effect, Shoot) or (isinstance(effect, Damage) and effect.delay > 0)


def _only_launches(attack: AttackType, windup: Windup) -> bool:
    """Whether nothing happens on its tiles as it strikes: they only say when to start it."""
    if windup.damage > 0 or attack.on_hit or not attack.area:
        return False
    at_once = [effect for effect in attack.do if not _comes_later(effect)]
    return len(at_once) < len(attack.do) and not any(
        isinstance(effect, Dash) or getattr(effect, "area", None) for effect in at_once
    )


def _mark_windup(marks: Marks, game: Game, enemy: Actor, windup: Windup) -> None:
    attack, due = game.content.attacks[windup.attack], windup.due - game.run.clock
    if not _only_launches(attack, windup):
        _mark(marks, windup.tiles, Mark(windup.id, due, due, windup.damage, enemy.id))
        return
    for effect in filter(_comes_later, attack.do):
        scope = preview(game, enemy, game.hero)
        scope.aim, scope.marks = windup.aim, windup.tiles
        if holds(effect.if_, scope):
            _foresee(marks, scope, effect, Mark(windup.id, due, due, 0, enemy.id))


def _foresee(marks: Marks, scope: Scope, effect: Effect, launch: Mark) -> None:
    """A way that is left to chance is marked only once it has been rolled."""
    game = scope.game
    if isinstance(effect, Shoot) and (start := scope.centre(effect.target)) is not None:
        evaluate(effect.turn, scope)
        for shot in () if scope.rng.state else volley(scope, effect, start):
            shot.id = launch.threat
            _mark_shot(marks, game, shot, launch.lands + shot.starts - game.run.clock, launch.attacker)
    elif isinstance(effect, Damage) and is_among(effect.delayed_crowd, game.hero, launch.attacker, False):
        tiles, lands = scope.tiles(effect.area, effect.target), launch.lands + game.warning(effect.delay)
        if not scope.rng.state:
            _mark(
                marks,
                tiles,
                Mark(launch.threat, lands, lands, evaluate(effect.amount, scope), launch.attacker),
            )


def _mark_shot(marks: Marks, game: Game, shot: Shot, first: int, attacker: int | None) -> None:
    """`first` is when it next moves."""
    step, shooter = game.step_ms, game.occupant.get(shot.at)
    for at, enters, leaves in _course(game, shot):
        # It never hurts its shooter, and nobody else can be there in time.
        if leaves or at != shot.at or shooter is None or shooter.id != shot.owner:
            mark = Mark(
                shot.id, first + enters * step, first + leaves * step, shot.damage, attacker, not shot.beam
            )
            marks.setdefault(at, []).append(mark)


def _course(game: Game, shot: Shot) -> Iterator[tuple[int, int, int]]:
    """Each tile, with the first and the last of the shot's moves that it is on it, counted from 0.

    In turns that is its whole way, and in real time as far as it gets in the shortest warning.
    A homing shot bends toward where the hero is now.
    """
    stride = shot.range if shot.beam else shot.speed * game.step_ms / 1000
    if shot.range <= 1e-9:
        return
    moves = ceil(shot.range / stride - 1e-9)
    moves = min(moves, game.warning() // game.step_ms) if game.real_time else moves
    # One long leg is far cheaper for a crowd of straight shots, and is out by at most one short step.
    together = moves if game.real_time and not shot.home else 1
    ghost = copy(shot)
    at, entered, last = shot.at, 0, 0
    for move in range(0, moves, together):
        leg = min(ghost.range, stride * together)
        flight = Flight(game.terrain, ghost, leg)
        for ahead, along in flight.tiles[1:]:
            last = move + max(0, ceil(along / stride - 1e-9) - 1)
            yield at, entered, last
            at, entered = ahead, last
        if flight.stopped:
            last = max(last, move)
            break
        last = move + together - 1
        ghost.x, ghost.y, ghost.dx, ghost.dy, ghost.at, ghost.bounce = flight.end
        ghost.range -= leg
        if at != ghost.at:
            # It bounced off that tile, and is back on the one before.
            yield at, entered, entered
            at = ghost.at
        if ghost.home:
            steer(game, ghost, leg)
    yield at, entered, last
