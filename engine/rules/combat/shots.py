"""Firing shots, and moving them."""

from collections.abc import Iterable

from engine.model.amounts import half_up
from engine.rules import events
from engine.rules.combat.damage import break_tiles, hurt
from engine.rules.combat.flight import Flight, steer
from engine.rules.creatures.statuses import afflict
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.rules.state import HERO, Shot
from engine.worldgen.plan import FLOOR

MOST_SHOTS = 600


def launch(game: Game, shots: Iterable[Shot]) -> None:
    for shot in shots:
        if len(game.stage.shots) < MOST_SHOTS:
            shot.id = game.new_id()
            game.stage.shots.append(shot)


def move_shots(game: Game) -> None:
    game.stage.shots = [
        shot for shot in game.stage.shots if shot.starts > game.run.clock or _advance(game, shot)
    ]


def _advance(game: Game, shot: Shot) -> bool:
    """Moves a shot one step. False if that is the end of it."""
    left = shot.range if shot.beam else min(shot.range, shot.speed * game.step_ms / 1000)
    # The hero's shots bend tile by tile. Others' bend only between steps, so that their marks stay true.
    bends = shot.home and shot.owner == HERO
    points = [(shot.x, shot.y)]
    alive = True
    while alive and left > 1e-9:
        leg = min(1, left) if bends else left
        flight = Flight(game.terrain, shot, leg)
        spent_at = _hit_along(game, shot, flight)
        if spent_at is not None:
            points.append((spent_at % game.width + 0.5, spent_at // game.width + 0.5))
            alive = False
            break
        shot.x, shot.y, shot.dx, shot.dy, shot.at, shot.bounce = flight.end
        points += [*flight.turns, (shot.x, shot.y)]
        left, shot.range, alive = left - leg, shot.range - leg, not flight.stopped
        if shot.home:
            steer(game, shot, leg)
    if shot.beam or not game.real_time:
        game.events.append(events.ShotFlew(points, shot.cause, shot.beam, shot.owner))
    return alive and shot.range > 1e-9


def _hit_along(game: Game, shot: Shot, flight: Flight) -> int | None:
    """Hits what is in the way, and returns the tile where the shot is spent, if it is."""
    for at, _ in flight.tiles:
        victim = game.occupant.get(at)
        if victim and victim.id != shot.owner and victim.id not in shot.victims and shot.can_hit(victim):
            shot.victims.append(victim.id)
            scope = scope_of(game, game.actor(shot.owner), victim, at=at, cause=shot.cause)
            scope.credit, scope.blamed = game.actor(shot.credit) or scope.owner, shot.credit
            behind = at - half_up(shot.dx) - half_up(shot.dy) * game.width
            if (hurt(scope, victim, shot.damage, shot.type, behind) or shot.damage <= 0) and shot.status:
                afflict(scope, victim, shot.status)
            if not shot.beam and len(shot.victims) > shot.pierce:
                return at
        elif game.map.tiles[at] > FLOOR and not game.terrain.clear[at]:
            break_tiles(scope_of(game, game.actor(shot.owner), at=at, cause=shot.cause), [at])
    return None
