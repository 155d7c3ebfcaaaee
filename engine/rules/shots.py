"""Firing shots, and moving them."""

import math

from engine.logic.amounts import evaluate, half_up
from engine.model.effects import Shoot
from engine.rules import events
from engine.rules.combat import afflict, batter, hurt
from engine.rules.flight import Flight
from engine.rules.game import Game
from engine.rules.scope import Scope
from engine.rules.state import HERO, Shot
from engine.worldgen.plan import FLOOR

MOST_SHOTS = 600
NO_OWNER = -1
HOMING_REACH = 7


def _unit(degrees: float) -> tuple[float, float]:
    # Rounded, because the last digits of a sine differ between platforms.
    return round(math.cos(math.radians(degrees)), 6) + 0.0, round(math.sin(math.radians(degrees)), 6) + 0.0


def _degrees(dx: float, dy: float) -> float:
    return round(math.degrees(math.atan2(dy, dx)), 4)


def shoot(scope: Scope, effect: Shoot, start: int) -> None:
    game, owner = scope.game, scope.owner
    sheet = game.sheet(owner) if owner else None
    extra = sheet.shots if sheet else {}

    def total(name: str, base: float) -> float:
        return max(0, base + extra.get(name, 0))

    speed = effect.speed if effect.speed is not None else sheet.creature.shot_speed if sheet else 8
    count, beam = min(64, max(1, half_up(total("count", effect.count)))), effect.beam or "beam" in extra
    middle = _degrees(*scope.heading()) + evaluate(effect.turn, scope)
    # Others' shots wait, so that their tiles are marked before they cross them.
    wait = 0 if owner is game.hero else max(game.step_ms, beam * game.duration(game.campaign.shortest_windup))
    y, x = divmod(start, game.width)
    damage = evaluate(effect.damage, scope)
    for index in range(min(count, MOST_SHOTS - len(game.stage.shots))):
        dx, dy = _unit(middle + (index - (count - 1) / 2) * total("spread", effect.spread))
        shot = Shot(
            id=game.new_id(),
            owner=owner.id if owner else NO_OWNER,
            cause=scope.cause,
            at=start,
            x=x + 0.5,
            y=y + 0.5,
            dx=dx,
            dy=dy,
            speed=min(100, max(1, total("speed", speed))),
            range=min(60, total("range", effect.range)),
            damage=damage,
            starts=game.run.clock + wait,
            type=effect.type,
            status=effect.status,
            pierce=half_up(total("pierce", effect.pierce)),
            home=total("home", effect.home),
            bounce=min(30, half_up(total("bounce", effect.bounce))),
            beam=beam,
        )
        game.stage.shots.append(shot)
    game.events.append(events.Fired(start, owner is game.hero))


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
            _steer(game, shot, shot.home * leg / shot.speed)
    if shot.beam or not game.real_time:
        game.events.append(events.ShotFlew(points, shot.cause, shot.beam))
    return alive and shot.range > 1e-9


def _hit_along(game: Game, shot: Shot, flight: Flight) -> int | None:
    """Hits what is in the way, and returns the tile where the shot is spent, if it is."""
    for at, _ in flight.tiles:
        victim = game.occupant.get(at)
        if victim and victim.id != shot.owner and victim.id not in shot.victims:
            shot.victims.append(victim.id)
            scope = Scope(game, game.actor(shot.owner), victim, at=at, cause=shot.cause)
            behind = at - half_up(shot.dx) - half_up(shot.dy) * game.width
            if (hurt(scope, victim, shot.damage, shot.type, behind) or shot.damage <= 0) and shot.status:
                afflict(scope, victim, shot.status)
            if not shot.beam and len(shot.victims) > shot.pierce:
                return at
        elif game.map.tiles[at] > FLOOR and not game.terrain.clear[at]:
            batter(Scope(game, game.actor(shot.owner), at=at, cause=shot.cause), [at])
    return None


def _steer(game: Game, shot: Shot, most: float) -> None:
    foes = game.awake if shot.owner == HERO else [game.hero]
    gaps = [
        (foe.at % game.width + 0.5 - shot.x, foe.at // game.width + 0.5 - shot.y)
        for foe in foes
        if foe.id not in shot.victims
    ]
    dx, dy = min(gaps, key=lambda gap: gap[0] ** 2 + gap[1] ** 2, default=(99, 99))
    if dx * dx + dy * dy <= HOMING_REACH**2:
        heading = _degrees(shot.dx, shot.dy)
        turn = (_degrees(dx, dy) - heading + 180) % 360 - 180
        shot.dx, shot.dy = _unit(heading + max(-most, min(most, turn)))
