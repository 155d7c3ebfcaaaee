"""The floor, walls and fixtures in view, lit, as one picture that is made again only when they change."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from tcod.cffi import lib
from tcod.sdl.render import BlendMode, ScaleMode, Texture

from engine.window.sprites.pictures import Pixels, frames_of, picture
from engine.window.sprites.viewport import Viewport
from engine.window.views.board.tiles import Layers, icons_of, layers, unevenness
from engine.window.views.palette import rgb
from engine.window.views.rows import Icon
from engine.worldgen.plan import WALL

REMEMBERED = 0.36
SUNLIT, SHADE, DAPPLE = 1.2, 0.98, 0.3
WALL_TOP = 0.72
ROOM_LIGHT = 30
"""How far light carries on a floor with no `sight`."""
GLYPH_DETAIL = 32
"""Pixels a tile where there is a glyph to draw, which needs more than a sprite."""


@lru_cache(maxsize=1024)
def _tile(base: Icon, on_top: Icon | None, is_wall: bool, size: int, frames: tuple[int, ...]) -> Pixels:
    """Blue, green, red and a spare byte: what screens take without converting."""
    red, green, blue = (round(channel * (0.45 if is_wall else 0.3)) for channel in rgb(base.color))
    image = Image.new("RGBA", (size, size), (red, green, blue, 255))
    for icon, frame in zip(filter(None, (base, on_top)), frames, strict=True):
        if icon is base and on_top and not base.sprite:
            continue
        pixels = picture(icon, size, frame)
        faint = icon is base and not icon.sprite
        image.alpha_composite(Image.fromarray((pixels * (1, 1, 1, 0.55 if faint else 1)).astype(np.uint8)))
    return np.asarray(image)[..., (2, 1, 0, 3)]


def _light(view: Viewport, seen: Layers) -> NDArray[np.float64]:
    ground, (left, top, columns, rows), (codes, _, is_seen, is_lit) = view.scene.ground, view.window, seen
    ys, xs = np.indices((rows, columns))
    if ground.day is not None:
        # Dappled, or so much wall would look like wallpaper.
        dappled = SUNLIT * (1 + (unevenness(view.plan, view.window) - 0.25) * DAPPLE)
        light = np.where(codes == WALL, dappled, np.where(is_lit, SUNLIT, SHADE))
    elif ground.sight or not view.scene.framing.room:
        x, y = view.spot(view.scene.framing.hero)
        distance = np.hypot(xs + left - x, ys + top - y) / (ground.sight or ROOM_LIGHT)
        light = np.where(is_lit, 1.2 - 0.55 * distance**2, REMEMBERED) * is_seen
    else:
        light = 1.2 - 0.24 * (((xs + 0.5) / columns * 2 - 1) ** 2 + ((ys + 0.5) / rows * 2 - 1) ** 2)
    walls = codes == WALL
    # A wall's face is lit, its top less so, and it shades the floor at its foot.
    light[:-1][walls[:-1] & walls[1:]] *= WALL_TOP
    light[-1][walls[-1]] *= WALL_TOP
    light[1:][walls[:-1] & ~walls[1:]] *= 0.84
    uneven: NDArray[np.float64] = light * (1 + unevenness(view.plan, view.window) * 0.1)
    return uneven / 1.26


def _on_screen(start: int, length: int, zoom: float, screen: int) -> tuple[int, int]:
    """The first pixel that shows, and how many do. In software, SDL scales past an edge at half the speed."""
    first = max(0, math.ceil(-start / zoom))
    return first, min(length, math.floor((screen - start) / zoom)) - first


class GroundPicture:
    def __init__(self) -> None:
        self._key: object = None
        self._texture: Texture | None = None
        self._generation = 0
        self._icons: list[Icon] = []

    def draw(self, view: Viewport) -> None:
        canvas = view.canvas
        if self._generation != canvas.generation:
            self._texture, self._generation = None, canvas.generation
        if self._key_of(view) != self._key or self._texture is None:
            pixels = self._compose(view)
            if self._texture is None or (self._texture.height, self._texture.width) != pixels.shape[:2]:
                self._texture = canvas.renderer.new_texture(
                    *pixels.shape[1::-1], format=lib.SDL_PIXELFORMAT_XRGB8888
                )
                self._texture.scale_mode, self._texture.blend_mode = ScaleMode.NEAREST, BlendMode.NONE
            self._texture.update(pixels)
            self._key = self._key_of(view)
        left, top, columns, _ = view.window
        x, y = (round(each * canvas.scale) for each in view.point((left, top)))
        zoom, (width, height) = columns * view.pixels / self._texture.width, canvas.renderer.output_size
        left, across = _on_screen(x, self._texture.width, zoom, width)
        top, down = _on_screen(y, self._texture.height, zoom, height)
        place = (x + left * zoom, y + top * zoom, across * zoom, down * zoom)
        canvas.renderer.copy(self._texture, (left, top, across, down), place)

    def _key_of(self, view: Viewport) -> object:
        return view.scene.ground.state, view.window, [*map(view.canvas.frame_of, self._icons)]

    def _compose(self, view: Viewport) -> Pixels:
        ground = view.scene.ground
        codes, regions, _, _ = seen = layers(ground, view.window)
        # Sixty-four levels of light keep the different tiles few, so that each is shaded once.
        levels = (_light(view, seen).clip(0, 1) * 63).round().astype(int)
        kinds, index = np.unique(regions * 256 + codes, return_inverse=True)
        looks = [icons_of(ground, kind // 256, kind % 256) for kind in kinds.tolist()]
        self._icons = [icon for pair in looks for icon in pair if icon]
        size = max(frames_of(icon)[0].width if icon.sprite else GLYPH_DETAIL for icon in self._icons)
        tiles = np.stack(
            [
                _tile(*look, kind % 256 == WALL, size, tuple(map(view.canvas.frame_of, filter(None, look))))
                for look, kind in zip(looks, kinds, strict=True)
            ]
        )
        shades, where = np.unique(index.reshape(codes.shape) * 64 + levels, return_inverse=True)
        lit = np.minimum(
            255, tiles[shades // 64] * (shades % 64).astype(np.uint16)[:, None, None, None] // 50
        )
        rows, columns = codes.shape
        laid = lit.astype(np.uint8, order="C").view(np.uint32)[where.reshape(codes.shape)].swapaxes(1, 2)
        return np.ascontiguousarray(laid).view(np.uint8).reshape(rows * size, columns * size, 4)
