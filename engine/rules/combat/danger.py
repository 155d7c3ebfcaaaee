"""The one danger map, for the window and the bots: each tile that will be hit, and in which step."""

from collections.abc import Iterator
from copy import copy
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from engine.model.families.condition import holds
from engine.model.kinds.creatures import AttackType
from engine.rules.combat.flight import Flight, steer
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.state import HERO, Actor, Shot, Windup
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
    owner: int | None = None
    """Who made it, whether or not it could still be stopped."""
    type: str | None = None


DangerMap = dict[int, list[Mark]]


class Forecast(NamedTuple):
    """How an effect marks what it will launch when a wind-up ends, `due` from now."""

    marks: DangerMap
    game: Game
    threat: int
    due: int
    attacker: Actor

    def shot(self, shot: Shot) -> None:
        if not shot.can_hit(self.game.hero):
            return
        shot.id, first = self.threat, self.due + shot.starts - self.game.run.clock
        _mark_shot(self.marks, self.game, shot, first, self.attacker.id)

    def blast(self, tiles: list[int], delay: float, damage: float, kind: str | None = None) -> None:
        lands = self.due + self.game.warning(delay)
        _mark(
            self.marks,
            tiles,
            Mark(self.threat, lands, lands, damage, by := self.attacker.id, False, by, kind),
        )


def danger_map(game: Game) -> DangerMap:
    marks: DangerMap = {}
    now, stage = game.run.clock, game.stage
    for enemy in game.awake:
        if enemy.windup and not (enemy.side == game.hero.side and game.sheets[enemy].qualities.spares_allies):
            _mark_windup(marks, game, enemy, enemy.windup)
    for blast in stage.blasts:
        if blast.reaches(game.hero):
            due = blast.due - now
            _mark(
                marks,
                blast.tiles,
                Mark(blast.id, due, due, blast.damage, None, False, blast.owner, blast.type),
            )
    for shot in stage.shots:
        if shot.owner != HERO and HERO not in shot.victims and shot.can_hit(game.hero):
            _mark_shot(marks, game, shot, max(game.step_ms, shot.starts - now), None)
    if marks:
        # A secret door must look like any wall, and no wall is ever marked.
        codes, doors = game.map.tiles, game.terrain.doors
        for at in [at for at in marks if codes[at] == WALL]:
            link = doors[at].link if at in doors else None
            if link is None or (game.map.links[link].kind == "secret" and link not in stage.opened):
                del marks[at]
    return marks


def _mark(marks: DangerMap, tiles: list[int], mark: Mark) -> None:
    for at in tiles:
        marks.setdefault(at, []).append(mark)


def _only_launches(attack: AttackType, windup: Windup) -> bool:
    """Whether nothing happens on its tiles as it strikes: they only say when to start it."""
    if windup.damage > 0 or attack.on_hit or not attack.area:
        return False
    at_once = [effect for effect in attack.do if not effect.comes_later]
    return len(at_once) < len(attack.do) and not any(effect.needs_marks for effect in at_once)


def _mark_windup(marks: DangerMap, game: Game, enemy: Actor, windup: Windup) -> None:
    attack, due = game.content.attacks[windup.attack], windup.due - game.run.clock
    if not _only_launches(attack, windup):
        _mark(
            marks,
            windup.tiles,
            Mark(windup.id, due, due, windup.damage, enemy.id, False, enemy.id, attack.type),
        )
        return
    for effect in (each for each in attack.do if each.comes_later):
        scope = preview(game, enemy, game.actor(enemy.target))
        scope.aim, scope.marks = windup.aim, windup.tiles
        if holds(effect.if_, scope):
            effect.foresee(scope, Forecast(marks, game, windup.id, due, enemy))


def _mark_shot(marks: DangerMap, game: Game, shot: Shot, first: int, attacker: int | None) -> None:
    """`first` is when it next moves."""
    step, shooter = game.step_ms, game.occupant.get(shot.at)
    for at, enters, leaves in _course(game, shot):
        # It never hurts its shooter, and nobody else can be there in time.
        if leaves or at != shot.at or shooter is None or shooter.id != shot.owner:
            mark = Mark(
                shot.id,
                first + enters * step,
                first + leaves * step,
                shot.damage,
                attacker,
                not shot.beam,
                shot.owner,
                shot.type,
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
