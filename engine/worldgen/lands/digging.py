"""The cheapest way across a plot. Tolls are whole numbers, so it is the same everywhere."""

import numpy as np
import tcod.path
from numpy.typing import NDArray

from engine.model.geometry import Vector

Tolls = NDArray[np.int32]
"""What entering each tile costs. At 0 it is barred."""
UNREACHED = np.iinfo(np.int32).max
MARGIN = 7


def costs_from(start: Vector, tolls: Tolls) -> Tolls:
    costs = np.full(tolls.shape, UNREACHED, np.int32)
    costs[start[::-1]] = 0
    tcod.path.dijkstra2d(costs, tolls, 1, 0, out=costs)
    return costs


def cheapest_way(start: Vector, end: Vector, tolls: Tolls) -> list[Vector] | None:
    """From `end` to `start`. It looks near the two first, so that a large map costs no more for each way."""
    for margin in (MARGIN, max(tolls.shape)):
        left, top = (max(0, min(start[axis], end[axis]) - margin) for axis in (0, 1))
        right, bottom = (max(start[axis], end[axis]) + margin + 1 for axis in (0, 1))
        part = tolls[top:bottom, left:right]
        costs = costs_from((start[0] - left, start[1] - top), part)
        if costs[end[1] - top, end[0] - left] != UNREACHED:
            return [(x + left, y + top) for x, y in _way_back(end[0] - left, end[1] - top, costs, part)]
    return None


def _way_back(x: int, y: int, costs: Tolls, tolls: Tolls) -> list[Vector]:
    """Of equal ways, that which goes straight on."""
    way, (height, width), sides = [(x, y)], costs.shape, [(1, 0), (0, 1), (-1, 0), (0, -1)]
    while cost := costs.item(y, x):
        before = cost - tolls.item(y, x)
        for dx, dy in sides:
            if 0 <= x + dx < width and 0 <= y + dy < height and costs.item(y + dy, x + dx) == before:
                break
        sides.remove((dx, dy))
        sides.insert(0, (dx, dy))
        x, y = x + dx, y + dy
        way.append((x, y))
    return way
