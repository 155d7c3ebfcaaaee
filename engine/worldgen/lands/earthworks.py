"""A plot's tiles while it is being built, and the ways that are dug through them."""

from collections.abc import Iterable

import numpy as np

from engine.model.geometry import Vector
from engine.model.kinds.floors import Piece
from engine.model.kinds.places import ENEMY_MARK, PRIZE_MARK, WALL_MARK
from engine.worldgen.interiors import layout_rows, safe_codes
from engine.worldgen.lands.digging import UNREACHED, Tolls, cheapest_way, costs_from
from engine.worldgen.lands.noise import Mask, neighbours
from engine.worldgen.lands.plot import Plot
from engine.worldgen.lands.siting import Spot
from engine.worldgen.placement import Box
from engine.worldgen.plan import FLOOR, WALL, Cache, GenerationError, Spawn
from engine.worldgen.population import group_of

DUG, ROCK = 3, 5
"""Tolls. A way would sooner join another than run beside it."""


def area(box: Box, inset: int = 0) -> tuple[slice, slice]:
    left, top = max(0, box.x + inset), max(0, box.y + inset)
    return slice(top, box.y + box.height - inset), slice(left, box.x + box.width - inset)


class Earthworks:
    """Nothing reaches the map before `finish`, so an attempt can be thrown away."""

    def __init__(self, plot: Plot) -> None:
        self.plot, self.rng, self.shape = plot, plot.rng, (plot.box.height, plot.box.width)
        self.tiles = np.full(self.shape, WALL, np.uint8)
        self.tolls: Tolls = np.full(self.shape, ROCK, np.int32)
        self.barred: Mask = np.ones(self.shape, bool)
        """Where nothing is dug: the rim, rooms, pieces, and the walls of private ways."""
        self.barred[1:-1, 1:-1] = False
        self.clearings: Mask = np.zeros(self.shape, bool)
        self.trail, self.breadth = FLOOR, 1
        self.crossings: dict[int, dict[int, float]] = {}
        """For a tile that a way does not clear: what it lays over it, by weight."""
        self.guards: list[Spawn] = []
        self.caches: list[Cache] = []

    def code(self, tile: str | None) -> int:
        return self.plot.plan.code_of(tile)

    def safe(self) -> Mask:
        return np.frombuffer(safe_codes(self.plot.content, self.plot.plan), bool)[self.tiles]

    def bar(self, where: Mask | tuple[slice, slice]) -> None:
        self.barred[where], self.tolls[where] = True, 0

    def dig(self, start: Vector, end: Vector, shunned: Mask | None = None) -> list[Vector]:
        """With `shunned` it is private: it keeps off those tiles, and has walls that no later way breaks."""
        tolls = self.tolls if shunned is None else np.where(shunned, 0, self.tolls).astype(np.int32)
        way = cheapest_way(start, end, tolls) if tolls[start[::-1]] else None
        if way is None:
            raise GenerationError("there is no way between two rooms")
        if shunned is not None:
            own = np.zeros(self.shape, bool)
            own[tuple(zip(*way, strict=True))[::-1]] = True
            lining = (neighbours(own) > 0) & ~self.barred
            self.tiles[lining] = WALL
            self.bar(lining)
        self.pave(way)
        return way

    def pave(self, way: Iterable[Vector]) -> None:
        tiles, barred, crossings = self.tiles, self.barred, self.crossings
        over = {code: self.rng.weighted(weights) or self.trail for code, weights in crossings.items()}
        kept = {self.trail, *(each for weights in crossings.values() for each in weights)} - {FLOOR}
        safe, shifts = safe_codes(self.plot.content, self.plot.plan), self._shifts()
        for x, y in way:
            if (code := tiles.item(y, x)) not in kept:
                tiles[y, x] = over.get(code, self.trail)
            if not barred.item(y, x):
                self.tolls[y, x] = DUG
                for beside in ((y + dy, x + dx) for dx, dy in shifts):
                    if 0 <= beside[0] < self.shape[0] and 0 <= beside[1] < self.shape[1]:
                        if not (barred.item(beside) or safe[code := tiles.item(beside)] or code in crossings):
                            tiles[beside] = FLOOR

    def _shifts(self) -> list[Vector]:
        reach = range(-(self.breadth // 2), self.breadth - self.breadth // 2)
        return [(dx, dy) for dx in reach for dy in reach if dx or dy]

    def stamp(self, spot: Spot, piece: Piece) -> None:
        plot, rng, layout = self.plot, self.rng, self.plot.content.layouts[spot.what]
        across, down = (rng.pick((1, -1)), rng.pick((1, -1))) if layout.mirror else (1, 1)
        self.tiles[area(spot.box)], posts = FLOOR, []
        for y, row in enumerate(layout_rows(layout)[::down], spot.box.y + 1):
            for x, mark in enumerate(row[::across], spot.box.x + 1):
                if mark in layout.legend or mark == WALL_MARK:
                    self.tiles[y, x] = self.code(layout.legend[mark]) if mark in layout.legend else WALL
                elif mark == ENEMY_MARK:
                    posts.append(plot.place(x, y))
                elif mark == PRIZE_MARK and piece.loot:
                    self.caches.append(Cache(plot.place(x, y), piece.loot, is_table=True))
        enemies = group_of(plot.content, piece.guards, rng)
        self.guards += map(Spawn, enemies, rng.sample(posts, len(enemies)))

    def fill_pockets(self, start: Vector, doors: Iterable[Vector]) -> None:
        """Ground that cannot be walked to becomes wall, and so does what stood on it. Streams run on."""
        safe = self.safe()
        passable = safe.astype(np.int32)
        for x, y in doors:
            passable[y, x] = 1
        reached = costs_from(start, passable) != UNREACHED
        is_stranded = (neighbours(reached) == 0) & ~self.barred & ~np.isin(self.tiles, list(self.crossings))
        self.tiles[(safe & ~reached) | is_stranded] = WALL

    def finish(self) -> None:
        plot, plan = self.plot, self.plot.plan
        for y, row in enumerate(self.tiles):
            plan.tiles[plot.place(0, y) : plot.place(plot.box.width, y)] = row.tobytes()
        plan.guards += self.guards
        plan.caches += self.caches
