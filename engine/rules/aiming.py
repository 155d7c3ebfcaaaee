"""Which way shots leave, and how they bend. Flying them and foreseeing them share this."""

import math
from collections.abc import Iterator

from engine.logic.amounts import evaluate, half_up
from engine.model.effects import Shoot
from engine.rules.game import Game
from engine.rules.scope import Scope
from engine.rules.state import HERO, Shot

NO_OWNER = -1
HOMING_REACH = 7


def _unit(degrees: float) -> tuple[float, float]:
    # Rounded, because the last digits of a sine differ between platforms.
    return round(math.cos(math.radians(degrees)), 6) + 0.0, round(math.sin(math.radians(degrees)), 6) + 0.0


def _degrees(dx: float, dy: float) -> float:
    return round(math.degrees(math.atan2(dy, dx)), 4)


def volley(scope: Scope, effect: Shoot, start: int) -> Iterator[Shot]:
    """The shots that an effect would fire now, as yet with no ids."""
    game, owner = scope.game, scope.owner
    sheet = game.sheet(owner) if owner else None
    extra = sheet.shots if sheet else {}

    def total(name: str, base: float) -> float:
        return max(0, base + extra.get(name, 0))

    speed = effect.speed if effect.speed is not None else sheet.creature.shot_speed if sheet else 8
    count, beam = min(64, max(1, half_up(total("count", effect.count)))), effect.beam or "beam" in extra
    middle = _degrees(*scope.heading()) + evaluate(effect.turn, scope)
    # Others' shots wait, so that their tiles are marked before they cross them.
    wait = 0 if owner is game.hero else game.warning() if beam else game.step_ms
    y, x = divmod(start, game.width)
    damage = evaluate(effect.damage, scope)
    for index in range(count):
        dx, dy = _unit(middle + (index - (count - 1) / 2) * total("spread", effect.spread))
        yield Shot(
            id=0,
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
            credit=scope.credit_id,
        )


def steer(game: Game, shot: Shot, flown: float) -> None:
    """Bends a homing shot by as much as it can over this distance."""
    foes, most = game.awake if shot.owner == HERO else [game.hero], shot.home * flown / shot.speed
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
