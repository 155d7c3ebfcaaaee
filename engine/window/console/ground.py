"""The floor, walls and fixtures in view, lit from the hero. They are made again only when they change."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.packs.terminal import printable
from engine.window.console.grid import packed
from engine.window.console.pixels.glyphs import SPACE
from engine.window.console.viewport import Viewport
from engine.window.views.board.tiles import icons_of, layers, unevenness
from engine.window.views.palette import VOID, readable, rgb
from engine.window.views.rows import Icon
from engine.worldgen.plan import FLOOR, WALL

Floats = NDArray[np.float32]
AMBIENT = np.array([0.8, 0.82, 0.92], np.float32)
REMEMBERED = np.array([0.42, 0.46, 0.64], np.float32)
TORCH, EMBER = np.array([0.55, 0.4, 0.15], np.float32), np.array([30, 19, 2], np.float32)
"""At the hero's feet: the light that is added, and the colour that it gives even to what is black."""
TORCH_REACH, TORCH_STEPS = 4.2, 12
SUNLIT = 5
"""By day: the step of light that all in view has."""
GRAINS = np.array([[0.88, 0.9, 0.94], [0.98, 0.95, 0.93], [1, 1, 1], [0.98, 1.04, 1.08], [1.12, 1.08, 1.06]])
"""Each tile has one, so that walls and floors are not flat."""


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


class _Kinds:
    """The glyph and shades of each kind of tile in each region, at one size. The last is the unseen."""

    def __init__(self, view: Viewport) -> None:
        ground = view.scene.ground
        codes = range(len(ground.plan.palette))
        looks = [
            (*icons_of(ground, each, code), code == WALL)
            for each in range(len(ground.themes))
            for code in codes
        ]
        self.shapes = np.full((len(looks) + 1, view.height, view.width), SPACE, np.uint32)
        for shape, (base, on_top, is_wall) in zip(self.shapes, looks, strict=False):
            letter, part = printable((on_top or base).glyph), shape[:, view.margin :][:, : view.glyph_width]
            # Bare floor keeps a small glyph, so that what stands on it stands out.
            if on_top or is_wall:
                part[:] = view.grid.glyphs.spread(letter, view.glyph_width, view.height)
            else:
                part[view.height // 2, view.glyph_width // 2] = ord(letter)
        shades = [_shades(*look) for look in looks]
        self.shades = np.stack([*shades, np.full_like(shades[0], packed(VOID))])


class Ground:
    def __init__(self) -> None:
        self._key: object = None
        self._cells: NDArray[np.uint32] = np.empty(0, np.uint32)
        self._kinds: tuple[object, _Kinds] | None = None

    def draw(self, view: Viewport) -> None:
        ground, box = view.scene.ground, view.box
        looks = (ground.content, ground.themes, list(ground.plan.palette), view.width, view.height, view.grid)
        if self._kinds is None or self._kinds[0] != looks:
            self._kinds = looks, _Kinds(view)
        if (key := (ground.state, view.scene.framing.hero, view.window, box, looks)) != self._key:
            self._key, self._cells = key, _compose(view, self._kinds[1])
        view.grid.cells[box.y : box.bottom, box.x : box.right] = self._cells


def _compose(view: Viewport, kinds: _Kinds) -> NDArray[np.uint32]:
    plan, (left, top, columns, rows) = view.plan, view.window
    codes, regions, is_seen, is_lit = layers(view.scene.ground, view.window)
    index = np.where(is_seen, regions * len(plan.palette) + codes, len(kinds.shapes) - 1)
    grains = ((unevenness(plan, view.window) + 0.5) * len(GRAINS)).astype(int)
    if not view.scene.framing.room:
        # Even floor does not shimmer as it scrolls, and needs no painting.
        grains[codes == FLOOR] = len(GRAINS) // 2
    x, y = view.spot(view.scene.framing.hero)
    x, y = (columns - (x - left)) * view.width, (rows - (y - top)) * view.height
    torch = _torchlight(columns, rows, view.width, view.height)[
        y : y + view.box.height, x : x + view.box.width
    ]
    # The axes are a tile's row, a row within it, a tile's column and a column within it.
    light = torch.reshape(rows, view.height, columns, view.width) * is_lit[:, None, :, None]
    if view.scene.ground.day is not None:
        light[:] = np.where(is_lit | (codes == WALL), SUNLIT, 1)[:, None, :, None]
    light += ((index * len(GRAINS) + grains) * kinds.shades.shape[2])[:, None, :, None]
    cells = np.empty((*light.shape, 3), np.uint32)
    cells[..., 0] = kinds.shapes[index].swapaxes(1, 2)
    cells[..., 1], cells[..., 2] = (kinds.shades[..., layer].take(light) for layer in (0, 1))
    return cells.reshape(view.box.height, view.box.width, 3)
