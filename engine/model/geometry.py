"""Directions, lines and discs, as offsets from a tile."""

from functools import lru_cache

Vector = tuple[int, int]

NORTH, EAST, SOUTH, WEST = CARDINALS = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONALS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
EIGHT_WAYS = (*CARDINALS, *DIAGONALS)
STILL = (0, 0)


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


def cardinal(dx: int, dy: int, default: Vector = SOUTH) -> Vector:
    if dx * dx >= dy * dy:
        return EAST if dx > 0 else WEST if dx else default
    return SOUTH if dy > 0 else NORTH


def octant(dx: int, dy: int) -> Vector:
    """The nearest of the eight ways."""
    return (sign(dx), sign(dy)) if 2 * min(abs(dx), abs(dy)) > max(abs(dx), abs(dy)) else cardinal(dx, dy)


def an_eighth_on(x: int, y: int) -> Vector:
    """An offset, moved clockwise round its square ring. No two land on one tile."""
    ring = max(abs(x), abs(y))
    for _ in range(ring):
        if y == -ring and x < ring:
            x += 1
        elif x == ring and y < ring:
            y += 1
        elif y == ring and x > -ring:
            x -= 1
        else:
            y -= 1
    return x, y


@lru_cache(maxsize=16384)
def between(dx: int, dy: int) -> tuple[Vector, ...]:
    """The offsets that a straight line to (dx, dy) passes, without its ends. Mirror images agree."""
    steps = max(abs(dx), abs(dy))

    def along(length: int, step: int) -> int:
        return sign(length) * ((2 * abs(length) * step + steps - 1) // (2 * steps))

    return tuple((along(dx, step), along(dy, step)) for step in range(1, steps))


def square(radius: int) -> list[Vector]:
    return [(x, y) for y in range(-radius, radius + 1) for x in range(-radius, radius + 1)]


def disc(radius: int) -> list[Vector]:
    return [(x, y) for x, y in square(radius) if x * x + y * y <= radius**2]


CLOSE = sorted(disc(2), key=lambda gap: (gap[0] ** 2 + gap[1] ** 2, gap[::-1]))
"""The nearest offsets, in the order of `FloorMap.nearest`. From inside a map, none wraps onto ground."""
