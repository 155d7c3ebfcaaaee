"""Handing out rectangles that do not touch: strewn at random, or one to each part of a partition."""

from typing import Protocol

from engine.model.geometry import Vector
from engine.model.randomness import Rng
from engine.worldgen.placement import Box

Size = tuple[int, int]
EDGE = 2
"""The plot's wall, and a lane inside it. With a gap between boxes, a way can then go round any of them."""
TRIES, TRIES_FOR_LESS = 30, 90


class Space(Protocol):
    def take(self, wanted: Size, least: Size, near: Vector | None) -> Box | None: ...


def gap_between(first: Vector, second: Vector) -> int:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


class Strewn:
    def __init__(self, size: Size, gap: int, rng: Rng) -> None:
        self.size, self.gap, self.rng = size, gap, rng
        self.taken = [0] * size[1]
        """Each row's tiles, as bits."""

    def take(self, wanted: Size, least: Size, near: Vector | None) -> Box | None:
        """Each try strays farther from `near`, and the later ones settle for less."""
        for attempt in range(TRIES + TRIES_FOR_LESS):
            width, height = wanted if attempt < TRIES else least
            strays = (attempt + 2) / TRIES
            x, y = self._along(0, width, near, strays), self._along(1, height, near, strays)
            if min(x, y) >= EDGE and not any(
                row >> x & (1 << width) - 1 for row in self.taken[y : y + height]
            ):
                left, right = max(0, x - self.gap), x + width + self.gap
                for row in range(max(0, y - self.gap), min(self.size[1], y + height + self.gap)):
                    self.taken[row] |= (1 << right) - (1 << left)
                return Box(x, y, width, height)
        return None

    def _along(self, axis: int, length: int, near: Vector | None, strays: float) -> int:
        """Less than `EDGE` if it cannot fit."""
        last = self.size[axis] - EDGE - length
        if last < EDGE:
            return last
        if near is None:
            return self.rng.between(EDGE, last)
        aim, reach = min(max(near[axis] - length // 2, EDGE), last), int(self.size[axis] * strays)
        return self.rng.between(max(EDGE, aim - reach), min(last, aim + reach))


class Partitioned:
    """The largest part is cut in two, until there are enough or all are too small."""

    def __init__(self, size: Size, parts: int, least: Size, rng: Rng) -> None:
        # Imported here, so that content with no partition does not pay for it.
        from tcod.bsp import BSP

        self.rng, whole = rng, list[BSP]()
        # Each part keeps its last row and column free, as the gap.
        cuttable = [BSP(EDGE, EDGE, size[0] - 2 * EDGE + 1, size[1] - 2 * EDGE + 1)]
        across, down = least[0] + 1, least[1] + 1
        while cuttable and len(cuttable) + len(whole) < parts:
            cuttable.remove(part := max(cuttable, key=lambda each: each.width * each.height))
            is_tall = part.height * across > part.width * down
            start, length, need = (part.y, part.height, down) if is_tall else (part.x, part.width, across)
            if length < 2 * need:
                whole.append(part)
                continue
            margin = max(need, length // 3)
            # Our own dice choose the cut, as tcod's are not promised to be the same everywhere.
            part.split_once(is_tall, start + rng.between(margin, length - margin))
            cuttable += part.children
        self.parts = [Box(each.x, each.y, each.width - 1, each.height - 1) for each in (*whole, *cuttable)]

    def take(self, wanted: Size, least: Size, near: Vector | None) -> Box | None:
        rng, fitting = self.rng, [x for x in self.parts if x.width >= least[0] and x.height >= least[1]]
        if not fitting:
            return None
        part = min(fitting, key=lambda each: gap_between(each.middle, near)) if near else rng.pick(fitting)
        self.parts.remove(part)
        width, height = min(wanted[0], part.width), min(wanted[1], part.height)
        x, y = rng.between(0, part.width - width), rng.between(0, part.height - height)
        return Box(part.x + x, part.y + y, width, height)
