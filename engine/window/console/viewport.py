"""Which tiles are on the console, and the block of cells that each takes."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import tcod.los
from numpy.typing import NDArray

from engine.window.console.grid import Box, Cells, Grid
from engine.window.views.board.motion import Spot
from engine.window.views.board.scene import Scene

TALLEST_TILE, TALLEST_OF_SQUARES = 3, 5


def _block(grid: Grid, area: Box, across: int, down: int) -> tuple[int, int]:
    """The largest that fits and is about square."""
    is_tall = grid.glyphs.height > 1.3 * grid.glyphs.width
    for height in range(TALLEST_TILE if is_tall else TALLEST_OF_SQUARES, 0, -1):
        for width in (2 * height, 2 * height - 1) if is_tall else (height,):
            if width * across <= area.width and height * down <= area.height:
                return width, height
    return 1, 1


class Viewport:
    def __init__(self, grid: Grid, area: Box, scene: Scene) -> None:
        self.grid, self.area, self.scene = grid, area, scene
        self.plan, (room, reach, hero, _, _) = scene.ground.plan, scene.framing
        across, down = (room.width, room.height) if room else (2 * reach + 1,) * 2
        self.width, self.height = width, height = _block(grid, area, across, down)
        columns, rows = area.width // width, area.height // height
        x, y = self.spot(hero)
        if room:
            # One that is too large even at a cell a tile scrolls.
            columns, rows = min(columns, room.width), min(rows, room.height)
            left = max(room.x, min(x - columns // 2, room.x + room.width - columns))
            top = max(room.y, min(y - rows // 2, room.y + room.height - rows))
        else:
            left, top = x - columns // 2, y - rows // 2
        self.window = (left, top, columns, rows)
        self.box = area.centred(columns * width, rows * height)
        self.margin = int(width >= height + 2)
        """Columns on the left of a glyph, for badges."""
        self.glyph_width = max(height, width - 1 - self.margin)

    def spot(self, at: int) -> tuple[int, int]:
        return at % self.plan.width, at // self.plan.width

    def cell(self, spot: Spot) -> tuple[float, float]:
        left, top, _, _ = self.window
        return self.box.x + (spot[0] - left) * self.width, self.box.y + (spot[1] - top) * self.height

    def square(self, spot: Spot) -> Box:
        x, y = self.cell(spot)
        return Box(round(x), round(y), self.width, self.height)

    def block(self, at: int) -> Box:
        return self.square(self.spot(at))

    def cells_of(self, tiles: Iterable[int]) -> Cells:
        """Of those that show, each with an axis for the tile, its rows and its columns."""
        corners = np.array([self.cell(self.spot(at)) for at in tiles if self.shows(at)], np.intp).reshape(
            -1, 2
        )
        xs, ys = corners.T[..., None, None]
        return ys + np.arange(self.height)[:, None], xs + np.arange(self.width)

    def cells_along(self, points: list[Spot]) -> Cells:
        ends = pairwise((int(x), int(y)) for x, y in map(self.cell, points))
        return self.on_the_map(
            np.concatenate([np.empty((0, 2)), *(tcod.los.bresenham(*each) for each in ends)])
        )

    def on_the_map(self, places: NDArray[Any]) -> Cells:
        """From a row of x and y for each."""
        box = self.box
        xs, ys = (
            places[((places >= box[:2]) & (places < (box.right, box.bottom))).all(axis=1)].astype(np.intp).T
        )
        return ys, xs

    def glyph(self, block: Box, letter: str, color: str) -> None:
        self.grid.large(Box(block.x + self.margin, block.y, self.glyph_width, self.height), letter, color)

    @cached_property
    def badge_cells(self) -> list[tuple[int, int]]:
        """Within a block: beside its glyph, the best first. With square cells they cover its corners."""
        sides = [self.width - 1, *[0] * self.margin] if self.width > 1 else []
        rows = dict.fromkeys((0, self.height - 1, self.height // 2))
        return [(x, y) for y in rows for x in sides][: 2 if self.glyph_width == self.width else None]

    def shows(self, at: int) -> bool:
        (x, y), (left, top, columns, rows) = self.spot(at), self.window
        return left <= x < left + columns and top <= y < top + rows and bool(self.scene.ground.seen[at])

    def tile_under(self, x: int, y: int) -> int | None:
        column = self.window[0] + (x - self.box.x) // self.width
        at = (self.window[1] + (y - self.box.y) // self.height) * self.plan.width + column
        on_map = self.box.holds(x, y) and 0 <= column < self.plan.width and 0 <= at < len(self.plan.tiles)
        return at if on_map and self.shows(at) else None
