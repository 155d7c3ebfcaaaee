"""The tiles in a window on the map, as arrays, for a look to light and lay out."""

import numpy as np
from numpy.typing import NDArray

from engine.window.views.board.scene import Ground
from engine.window.views.rows import Icon, icon_of
from engine.worldgen.plan import FLOOR, WALL, FloorMap

Window = tuple[int, int, int, int]
"""Its left, top, columns and rows."""


def icons_of(ground: Ground, region: int, code: int) -> tuple[Icon, Icon | None]:
    """The wall or the floor, and what is on it."""
    content, theme = ground.content, ground.themes[region]
    base = icon_of(content, theme.wall if code == WALL else theme.floor)
    return base, icon_of(content, content.tiles[ground.plan.palette[code]]) if code > FLOOR else None


def cut(layer: bytearray, plan: FloorMap, window: Window) -> NDArray[np.uint8]:
    """Part of a map layer. Beyond the map it repeats the rim."""
    left, top, columns, rows = window
    ys = np.arange(top, top + rows).clip(0, plan.height - 1)
    xs = np.arange(left, left + columns).clip(0, plan.width - 1)
    part: NDArray[np.uint8] = np.frombuffer(layer, np.uint8).reshape(-1, plan.width)[ys[:, None], xs]
    return part


def _places(plan: FloorMap, window: Window) -> NDArray[np.intp]:
    left, top, columns, rows = window
    return np.arange(top, top + rows)[:, None] * plan.width + np.arange(left, left + columns)


def visibility(ground: Ground, window: Window) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which were ever seen, and which are in view now."""
    plan, (left, top, columns, rows) = ground.plan, window
    ys, xs = np.arange(top, top + rows)[:, None], np.arange(left, left + columns)
    on_map = (xs >= 0) & (xs < plan.width) & (ys >= 0) & (ys < plan.height)
    lit = np.zeros(len(plan.tiles), bool)
    lit[list(ground.lit)] = True
    return (cut(ground.seen, plan, window) > 0) & on_map, lit.take(_places(plan, window), mode="clip")


def unevenness(plan: FloorMap, window: Window) -> NDArray[np.float64]:
    """From -0.5 to 0.5, and always the same for a place."""
    mixed = _places(plan, window) * 2654435761 % 65521
    return np.asarray(mixed * mixed % 977 / 977 - 0.5)
