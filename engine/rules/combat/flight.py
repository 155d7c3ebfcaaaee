"""The path of a shot: every tile that it crosses, and how it bends."""

import math
from functools import lru_cache
from math import inf

from engine.model.geometry import Vector
from engine.rules.creatures.sides import foes_of
from engine.rules.run.game import Game
from engine.rules.run.terrain import Terrain
from engine.rules.state import Shot

NO_OWNER = -1
_TIE = 1e-6


class Flight:
    """Where a shot would go in the next `distance` tiles. It changes nothing."""

    def __init__(self, terrain: Terrain, shot: Shot, distance: float) -> None:
        width, clear = terrain.width, terrain.clear
        x, y, dx, dy, at, bounces = shot.x, shot.y, shot.dx, shot.dy, shot.at, shot.bounce
        self.tiles = [(at, 0.0)]
        """Each tile, and how far along the shot enters it. The last may be what stops it."""
        self.turns: list[tuple[float, float]] = []
        self.stopped = False
        flown = 0.0
        while True:
            across = (at % width + (dx > 0) - x) / dx if dx else inf
            down = (at // width + (dy > 0) - y) / dy if dy else inf
            leg = across if across < down else down
            if leg > distance - flown:
                leg = distance - flown
            x, y, flown = x + dx * leg, y + dy * leg, flown + leg
            if leg < across and leg < down:
                break
            sideways = (1 if dx > 0 else -1) if across - leg < _TIE else 0
            onward = (width if dy > 0 else -width) if down - leg < _TIE else 0
            ahead = at + sideways + onward
            squeezed = sideways and onward and not clear[at + sideways] and not clear[at + onward]
            if 0 <= ahead < len(clear) and not squeezed:
                self.tiles.append((ahead, flown))
                if clear[ahead]:
                    at = ahead
                    continue
            if not bounces:
                self.stopped = True
                break
            bounces -= 1
            self.turns.append((x, y))
            dx, dy = -dx if sideways else dx, -dy if onward else dy
        self.end = (x, y, dx, dy, at, bounces)


@lru_cache(maxsize=1024)
def unit_vector(degrees: float) -> tuple[float, float]:
    # Rounded, because the last digits of a sine differ between platforms.
    return round(math.cos(math.radians(degrees)), 6) + 0.0, round(math.sin(math.radians(degrees)), 6) + 0.0


def degrees_of(dx: float, dy: float) -> float:
    return round(math.degrees(math.atan2(dy, dx)), 4)


def steer(game: Game, shot: Shot, flown: float) -> None:
    """Bends a homing shot by as much as it can over this distance."""
    foes, most = foes_of(game, shot.side), shot.home * flown / shot.speed
    gaps = [
        (foe.at % game.width + 0.5 - shot.x, foe.at // game.width + 0.5 - shot.y)
        for foe in foes
        if foe.id not in shot.victims and not foe.intangible
    ]
    dx, dy = min(gaps, key=lambda gap: gap[0] ** 2 + gap[1] ** 2, default=(99, 99))
    if dx * dx + dy * dy <= shot.home_reach**2:
        heading = degrees_of(shot.dx, shot.dy)
        turn = (degrees_of(dx, dy) - heading + 180) % 360 - 180
        shot.dx, shot.dy = unit_vector(heading + max(-most, min(most, turn)))


@lru_cache(maxsize=1024)
def bearing(aim: Vector) -> float:
    return degrees_of(*aim)
