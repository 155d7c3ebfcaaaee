"""The floor, walls and fixtures in view, lit from the hero. They are made again only when they change."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.packs.terminal import printable
from engine.window.console.glyphs import SPACE
from engine.window.console.grid import packed
from engine.window.console.viewport import Viewport
from engine.window.views.board.tiles import cut, icons_of, unevenness, visibility
from engine.window.views.palette import VOID, readable, rgb
from engine.window.views.rows import Icon
from engine.worldgen.plan import WALL

Floats = NDArray[np.float32]
AMBIENT = np.array([0.8, 0.82, 0.92], np.float32)
REMEMBERED = np.array([0.42, 0.46, 0.64], np.float32)
TORCH, EMBER = np.array([0.55, 0.4, 0.15], np.float32), np.array([30, 19, 2], np.float32)
"""At the hero's feet: the light that is added, and the colour that it gives even to what is black."""
TORCH_REACH, TORCH_STEPS = 4.2, 12
GRAINS = np.array([[0.88, 0.9, 0.94], [0.98, 0.95, 0.93], [1, 1, 1], [0.98, 1.04, 1.08], [1.12, 1.08, 1.06]])
"""Each tile has one, so that no wall or floor is flat."""


def _colors(base: Icon, on_top: Icon | None, is_wall: bool) -> Floats:
    """Its ink and its paper, in full light."""
    own = np.array(rgb(base.color), np.float32)
    if on_top:
        # Duller than creatures, which must catch the eye first.
        ink = np.array(rgb(readable(on_top.color)), np.float32)
        return np.array([ink * 0.88, own * 0.5 + np.array(rgb(on_top.color)) * 0.16], np.float32)
    return np.array([own * 0.55, own * 0.9] if is_wall else [own * 1.3 + 34, own * 0.8], np.float32)


@lru_cache(maxsize=4)
def _torchlight(columns: int, rows: int, width: int, height: int) -> NDArray[np.intp]:
    """For each cell of a window twice the size, with the hero's tile at its middle. It is from 1 up."""
    ys, xs = np.indices((2 * rows * height, 2 * columns * width), np.float32)
    squared = ((xs + 0.5) / width - columns - 0.5) ** 2 + ((ys + 0.5) / height - rows - 0.5) ** 2
    return np.asarray(1 + np.round(np.exp(-squared / TORCH_REACH**2) * TORCH_STEPS), np.intp)


@lru_cache(maxsize=256)
def _shades(base: Icon, on_top: Icon | None, is_wall: bool) -> NDArray[np.uint32]:
    """Its ink and paper, by grain and by light, of which 0 is remembered."""
    glow = np.linspace(0, 1, TORCH_STEPS + 1)[:, None]
    light, warmth = np.vstack([REMEMBERED, AMBIENT + glow * TORCH]), np.vstack([0 * EMBER, glow * EMBER])
    colors = GRAINS[:, None] * _colors(base, on_top, is_wall)
    rgba = np.full((len(GRAINS), len(light), 2, 4), 255, np.uint8)
    rgba[..., :3] = np.clip(colors[:, None] * light[:, None] + warmth[:, None], rgb(VOID), 255)
    return rgba.view("<u4")[..., 0]


class Ground:
    def __init__(self) -> None:
        self._key: object = None
        self._cells: NDArray[np.uint32] = np.empty(0, np.uint32)

    def draw(self, view: Viewport) -> None:
        scene, box = view.scene, view.box
        key = (scene.ground.state, scene.framing.hero, view.window, box, view.grid)
        if key != self._key:
            self._key, self._cells = key, _compose(view)
        view.grid.cells[box.y : box.bottom, box.x : box.right] = self._cells


def _compose(view: Viewport) -> NDArray[np.uint32]:
    ground, plan, (left, top, columns, rows) = view.scene.ground, view.plan, view.window
    regions = cut(plan.region_map, plan, view.window).astype(int) if plan.regions else 0
    kinds, index = np.unique(
        regions * 256 + cut(plan.tiles, plan, view.window).astype(int), return_inverse=True
    )
    index, (is_seen, is_lit) = index.reshape(rows, columns), visibility(ground, view.window)
    looks = [(*icons_of(ground, kind // 256, kind % 256), kind % 256 == WALL) for kind in kinds.tolist()]
    shapes = np.full((len(looks) + 1, view.height, view.width), SPACE, np.uint32)
    for shape, (base, on_top, is_wall) in zip(shapes, looks, strict=False):
        letter, start = printable((on_top or base).glyph), view.margin
        # Bare floor keeps a small glyph, so that what stands on it stands out.
        if on_top or is_wall:
            shape[:, start : start + view.glyph_width] = view.grid.glyphs.spread(
                letter, view.glyph_width, view.height
            )
        else:
            shape[view.height // 2, start + view.glyph_width // 2] = ord(letter)
    shades = np.stack([_shades(*look) for look in looks] + [np.full_like(_shades(*looks[0]), packed(VOID))])
    index = np.where(is_seen, index, len(looks))
    grains = ((unevenness(plan, view.window) + 0.5) * len(GRAINS)).astype(int)
    x, y = view.spot(view.scene.framing.hero)
    x, y = (columns - (x - left)) * view.width, (rows - (y - top)) * view.height
    torch = _torchlight(columns, rows, view.width, view.height)[
        y : y + view.box.height, x : x + view.box.width
    ]
    # The axes are a tile's row, a row within it, a tile's column and a column within it.
    light = torch.reshape(rows, view.height, columns, view.width) * is_lit[:, None, :, None]
    light += ((index * len(GRAINS) + grains) * shades.shape[2])[:, None, :, None]
    cells = np.empty((*light.shape, 3), np.uint32)
    cells[..., 0], cells[..., 1:] = shapes[index].swapaxes(1, 2), shades.reshape(-1, 2).take(light, axis=0)
    return cells.reshape(view.box.height, view.box.width, 3)
