"""Directions, lines, and the offsets that each area covers."""

from functools import lru_cache

from engine.model import areas
from engine.model.areas import Area
from engine.model.values import picture_rows

Vector = tuple[int, int]

NORTH, EAST, SOUTH, WEST = CARDINALS = ((0, -1), (1, 0), (0, 1), (-1, 0))
STILL = (0, 0)


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


def cardinal(dx: int, dy: int, default: Vector = SOUTH) -> Vector:
    if dx * dx >= dy * dy:
        return EAST if dx > 0 else WEST if dx else default
    return SOUTH if dy > 0 else NORTH


@lru_cache(maxsize=16384)
def between(dx: int, dy: int) -> tuple[Vector, ...]:
    """The offsets that a straight line to (dx, dy) passes, without its ends. Mirror images agree."""
    steps = max(abs(dx), abs(dy))

    def along(length: int, step: int) -> int:
        return sign(length) * ((2 * abs(length) * step + steps - 1) // (2 * steps))

    return tuple((along(dx, step), along(dy, step)) for step in range(1, steps))


def _square(reach: int) -> list[Vector]:
    return [(x, y) for y in range(-reach, reach + 1) for x in range(-reach, reach + 1)]


def _aimed_north(area: Area) -> list[Vector]:
    match area:
        case areas.Adjacent():
            return list(CARDINALS)
        case areas.Sweep():
            return [(0, -1), (-1, -1), (1, -1)]
        case areas.Line():
            return [(0, -step) for step in range(1, area.value + 1)]
        case areas.Cone():
            return [(x, -step) for step in range(1, area.value + 1) for x in range(1 - step, step)]
        case areas.Cross():
            return [(x * step, y * step) for step in range(1, area.value + 1) for x, y in CARDINALS]
        case areas.Ring():
            return [(x, y) for x, y in _square(area.value) if round((x * x + y * y) ** 0.5) == area.value]
        case areas.Radius():
            return [(x, y) for x, y in _square(area.value) if x * x + y * y <= area.value**2]
        case areas.Scatter():
            return [(x, y) for x, y in _square(area.radius) if x * x + y * y <= area.radius**2]
        case areas.Square():
            return _square(area.value)
        case areas.Pattern():
            marks = [
                (x, y, mark) for y, row in enumerate(picture_rows(area.value)) for x, mark in enumerate(row)
            ]
            left, top = next(((x, y) for x, y, mark in marks if mark in "@X"), (0, 0))
            return [(x - left, y - top) for x, y, mark in marks if mark in "xX"]
    return []


@lru_cache(maxsize=4096)
def offsets(area: Area, facing: Vector) -> dict[Vector, tuple[Vector, ...]]:
    """Each offset of an area in the open, with those that the way to it passes."""
    fx, fy = facing
    turned = ((-x * fy - y * fx, x * fx - y * fy) for x, y in _aimed_north(area))
    return {offset: between(*offset) for offset in turned}


@lru_cache(maxsize=4096)
def extent(area: Area) -> int:
    """The most steps from an area's centre to one of its tiles."""
    return max((abs(x) + abs(y) for x, y in _aimed_north(area)), default=0)
