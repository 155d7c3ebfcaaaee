"""The tiles in a window on the map, as arrays, for a look to light and lay out."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.window.views.board.motion import Spot
from engine.window.views.board.scene import Ground, Scene
from engine.window.views.palette import rgb
from engine.window.views.rows import Icon, icon_of
from engine.worldgen.plan import FLOOR, WALL, FloorMap

BRIGHT = 140
Window = tuple[int, int, int, int]
"""Its left, top, columns and rows."""


def icons_of(ground: Ground, region: int, code: int) -> tuple[Icon, Icon | None]:
    """The wall or the floor, and what is on it."""
    content, theme = ground.content, ground.themes[region]
    base = icon_of(content, theme.wall if code == WALL else theme.floor)
    return base, icon_of(content, content.tiles[ground.plan.palette[code]]) if code > FLOOR else None


def cut(layer: bytearray, plan: FloorMap, window: Window) -> NDArray[np.uint8]:
    """Part of a map layer. Beyond the map it repeats the rim."""
    return np.frombuffer(layer, np.uint8).take(_places(plan.width, plan.height, window)[0])


@lru_cache(maxsize=4)
def _places(width: int, height: int, window: Window) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The nearest on the map to each, and which are on it."""
    left, top, columns, rows = window
    ys, xs = np.arange(top, top + rows)[:, None], np.arange(left, left + columns)
    on_ys, on_xs = np.minimum(np.maximum(ys, 0), height - 1), np.minimum(np.maximum(xs, 0), width - 1)
    return on_ys * width + on_xs, (on_ys == ys) & (on_xs == xs)


def visibility(ground: Ground, window: Window) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which were ever seen, and which are in view now."""
    plan = ground.plan
    lit, (places, on_map) = np.zeros(len(plan.tiles), bool), _places(plan.width, plan.height, window)
    lit[list(ground.lit)] = True
    return (cut(ground.seen, plan, window) > 0) & on_map, lit.take(places)


class Layers(NamedTuple):
    codes: NDArray[np.int64]
    regions: NDArray[np.int64]
    is_shown: NDArray[np.bool_]
    is_lit: NDArray[np.bool_]


def layers(ground: Ground, window: Window) -> Layers:
    """By day there is no darkness: what was not seen is drawn as wall."""
    plan, (is_seen, is_lit) = ground.plan, visibility(ground, window)
    codes = cut(plan.tiles, plan, window).astype(np.int64)
    regions = cut(plan.region_map, plan, window).astype(np.int64) if plan.regions else np.zeros_like(codes)
    if ground.day is not None:
        codes[~is_seen], regions[~is_seen], is_seen = WALL, ground.day, np.ones_like(is_seen)
    return Layers(codes, regions, is_seen, is_lit)


def pointers(scene: Scene, across: float, down: float) -> list[tuple[Spot, Icon]]:
    """For each landmark beyond this many tiles from the hero: where the way to it crosses that edge."""
    plan, found = scene.ground.plan, []
    for at, icon in scene.landmarks if not scene.framing.room else ():
        dx, dy = plan.vector(scene.framing.hero, at)
        if (beyond := max(abs(dx) / across, abs(dy) / down)) > 1.12:
            found.append(((dx / beyond, dy / beyond), icon))
    return found[::-1]


def walls_by_signs(scene: Scene) -> set[int]:
    """The bright ones beside a door that has a sign. A look darkens them, or the sign would be lost."""
    (plan, themes, *_), doors = scene.ground, {door.at for door in scene.doors}

    def is_bright_wall(at: int) -> bool:
        wall = themes[plan.region_map[at] if plan.regions else 0].wall
        return plan.tiles[at] == WALL and min(rgb(wall.color)) > BRIGHT

    signed = (door.at for door in scene.doors if door.behind or door.promise)
    beside = {at + step for at in signed for step in (-1, 1, -plan.width, plan.width)} - doors
    return {at for at in beside if 0 <= at < len(plan.tiles) and is_bright_wall(at)}


def unevenness(plan: FloorMap, window: Window) -> NDArray[np.float64]:
    """From -0.5 to 0.5, and always the same for a place."""
    mixed = _places(plan.width, plan.height, window)[0] * 2654435761 % 65521
    return np.asarray(mixed * mixed % 977 / 977 - 0.5)
