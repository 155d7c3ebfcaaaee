"""The ground from above, a pixel a tile."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.model.content import Content
from engine.model.geometry import Vector
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state
from engine.window.views.palette import rgb
from engine.window.views.rows import theme_of
from engine.worldgen.plan import WALL, FloorMap

LIFT, SHADE = 24, 0.6
"""A dark floor must show on black, and rooms and their marks on a bright one."""


class Survey(NamedTuple):
    """The smallest box round all that was seen. Walls, and what was not seen, are clear."""

    first: Vector
    last: Vector
    rgba: NDArray[np.uint8]


def grid_of(layer: bytearray, plan: FloorMap) -> NDArray[np.uint8]:
    return np.frombuffer(layer, np.uint8).reshape(plan.height, plan.width)


def tile_colors(content: Content, plan: FloorMap) -> NDArray[np.int64]:
    themes = [theme_of(content, plan, region) for region in range(max(1, len(plan.regions)))]
    fixtures = [rgb(content.tiles[tile].color) for tile in plan.palette[2:]]
    colors = np.array([[rgb(theme.wall.color), rgb(theme.floor.color), *fixtures] for theme in themes])
    return np.asarray(
        colors[grid_of(plan.region_map, plan) if plan.regions else 0, grid_of(plan.tiles, plan)]
    )


def survey_of(game: Game) -> Survey | None:
    """None where rooms stand in cells, with no ground between them."""
    plan = game.map
    is_shown = (grid_of(game.stage.seen, plan) > 0) & (grid_of(plan.tiles, plan) != WALL)
    for door in plan.doors:
        is_shown.flat[door.at] = game.stage.seen[door.at] and door_state(game, door) != "secret"
    if game.room.cell is not None or not is_shown.any():
        return None
    ys, xs = (each.tolist() for each in np.nonzero(is_shown))
    (left, top), (right, bottom) = (min(xs), min(ys)), (max(xs), max(ys))
    rgba = np.dstack([LIFT + tile_colors(game.content, plan) * SHADE, is_shown * 255]).astype(np.uint8)
    return Survey((left, top), (right, bottom), rgba[top : bottom + 1, left : right + 1].copy())
