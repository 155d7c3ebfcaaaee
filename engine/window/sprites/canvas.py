"""Drawing on the window. Measures are in units: the window is at least 1280 by 720 of them at any size."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from tcod.sdl.render import BlendMode, Renderer, Texture

from engine.packs.font import ADVANCE
from engine.packs.terminal import printable
from engine.window.sprites.pictures import LINE, Pixels, lettering, picture, silhouette
from engine.window.views.palette import EDGE, PANEL, TEXT, VOID, rgb
from engine.window.views.rows import Icon

WIDTH, HEIGHT = 1280, 720
TINY, SMALL, BODY, HEADING, TITLE = 11, 13, 15, 22, 60
MOST_TEXTURES = 1500


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def below(self, y: float) -> "Rect":
        return Rect(self.x, y, self.width, self.bottom - y)

    def centred(self, width: float, height: float) -> "Rect":
        return Rect(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Canvas:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.now, self.still_for = 0.0, math.inf
        """The time of this frame, and how long until one of its sprites moves on. At 0 none does."""
        self.generation = 0
        self.scale, self.bounds = 1.0, Rect(0, 0, WIDTH, HEIGHT)
        self.written: list[tuple[str, Rect]] = []
        """The text of this frame, and where it is."""
        self._textures: OrderedDict[Hashable, Texture] = OrderedDict()
        renderer.draw_blend_mode = BlendMode.BLEND

    def begin(self, now: float = 0) -> None:
        self.now, self.still_for = now, math.inf
        width, height = self.renderer.output_size
        self.scale = max(0.1, min(width / WIDTH, height / HEIGHT))
        self.bounds, self.written = Rect(0, 0, width / self.scale, height / self.scale), []
        self.renderer.draw_color = (*rgb(VOID), 255)
        self.renderer.clear()

    def forget_textures(self) -> None:
        """For when the device has lost them. Whoever keeps one of their own watches `generation`."""
        self._textures.clear()
        self.generation += 1

    def pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        scale = self.scale
        x, y = round(rect[0] * scale), round(rect[1] * scale)
        return (
            x,
            y,
            max(1, round((rect[0] + rect[2]) * scale) - x),
            max(1, round((rect[1] + rect[3]) * scale) - y),
        )

    def clip(self, rect: Rect | None) -> None:
        self.renderer.clip_rect = self.pixels(rect) if rect else None

    def fill(self, rect: Rect, color: str, alpha: float = 1) -> None:
        if rect[2] > 0 and rect[3] > 0:
            self.renderer.draw_color = (*rgb(color), round(255 * alpha))
            self.renderer.fill_rect(self.pixels(rect))

    def dots(self, corners: list[tuple[float, float]], size: float, color: str, alpha: float) -> None:
        """Many small squares, at far less cost than a `fill` each."""
        if corners:
            self.renderer.draw_color = (*rgb(color), round(255 * alpha))
            squares = np.full((len(corners), 4), size)
            squares[:, :2] = corners
            self.renderer.fill_rects((squares * self.scale).round().astype(np.float32))

    def outline(self, rect: Rect, color: str, thickness: float = 1, alpha: float = 1) -> None:
        x, y, width, height = rect
        if thickness * self.scale < 1.5:
            self.renderer.draw_color = (*rgb(color), round(255 * alpha))
            # Not `draw_rect`: in tcod 21 that fills.
            self.renderer.draw_rects([self.pixels(rect)])
            return
        for edge in (y, y + height - thickness):
            self.fill(Rect(x, edge, width, thickness), color, alpha)
        for edge in (x, x + width - thickness):
            self.fill(Rect(edge, y, thickness, height), color, alpha)

    def box(self, rect: Rect, alpha: float = 1) -> None:
        self.fill(rect, PANEL, alpha)
        self.outline(rect, EDGE)

    def bar(self, rect: Rect, share: float, color: str) -> None:
        self.fill(rect.inset(-1), VOID)
        self.fill(rect, EDGE)
        self.fill(Rect(rect.x, rect.y, rect.width * max(0, min(1, share)), rect.height), color)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], color: str, thickness: float = 1
    ) -> None:
        self.renderer.draw_color = (*rgb(color), 255)
        (x0, y0), (x1, y1), scale = start, end, self.scale
        steep, count = abs(y1 - y0) > abs(x1 - x0), max(1, round(thickness * scale))
        for shift in range(-(count // 2), count - count // 2):
            dx, dy = (shift, 0) if steep else (0, shift)
            self.renderer.draw_line((x0 * scale + dx, y0 * scale + dy), (x1 * scale + dx, y1 * scale + dy))

    def texture(self, key: Hashable, make: Callable[[], Pixels]) -> Texture:
        texture = self._textures.get(key)
        if texture is None:
            texture = self._textures[key] = self.renderer.upload_texture(make())
            texture.blend_mode = BlendMode.BLEND
            if len(self._textures) > MOST_TEXTURES:
                self._textures.popitem(last=False)
        self._textures.move_to_end(key)
        return texture

    def put(self, texture: Texture, x: float, y: float, alpha: float = 1) -> None:
        dest = (round(x * self.scale), round(y * self.scale), texture.width, texture.height)
        if alpha < 1:
            texture.alpha_mod = round(255 * max(0, alpha))
        self.renderer.copy(texture, None, dest)
        if alpha < 1:
            texture.alpha_mod = 255

    def icon(
        self,
        icon: Icon,
        x: float,
        y: float,
        size: float,
        alpha: float = 1,
        flip: bool = False,
        flat: str = "",
    ) -> None:
        """`flat` draws its outline filled with that colour."""
        self.put(self.icon_texture(icon, size, flip, flat), x, y, alpha)

    def icon_texture(self, icon: Icon, size: float, flip: bool = False, flat: str = "") -> Texture:
        side, frame = max(1, round(size * self.scale)), self.frame_of(icon)

        def make() -> Pixels:
            pixels = picture(icon, side, frame)[:, :: -1 if flip and icon.sprite else 1]
            return silhouette(pixels, flat) if flat else pixels

        return self.texture((icon, side, frame, flip, flat), make)

    def frame_of(self, icon: Icon) -> int:
        if not (self.now and icon.sprite and icon.sprite.frames > 1):
            return 0
        passed, into = divmod(self.now, icon.sprite.frame_seconds)
        self.still_for = min(self.still_for, icon.sprite.frame_seconds - into)
        return int(passed) % icon.sprite.frames

    def _letter_pixels(self, size: float) -> int:
        return max(4, round(size * ADVANCE * self.scale - 0.2))

    def letter_width(self, size: float = BODY) -> float:
        return self._letter_pixels(size) / self.scale

    def line_height(self, size: float = BODY) -> float:
        return round(self._letter_pixels(size) * LINE) / self.scale

    def columns(self, width: float, size: float = BODY) -> int:
        return max(1, int(width / self.letter_width(size)))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        color: str = TEXT,
        size: float = BODY,
        *,
        width: float = WIDTH,
        align: float = 0,
        bold: bool = False,
        alpha: float = 1,
        backed: bool = False,
    ) -> float:
        """One line, cut short to `width`. `align` runs from 0, left, to 1, right. Returns its width."""
        columns, text = self.columns(width, size), normalize("NFC", text)
        text = text if len(text) <= columns else f"{text[: columns - 1]}…"
        if not text:
            return 0
        letter = self._letter_pixels(size)
        length = len(text) * letter / self.scale
        place = Rect(x - length * align, y, length, self.line_height(size))
        if backed:
            self.fill(Rect(place.x - 3, y, length + 6, place.height), VOID, 0.8 * alpha)

        def make() -> Pixels:
            return lettering(printable(text.replace("\n", " "))[: len(text)], letter, bold, rgb(color))

        self.put(self.texture((text, letter, bold, color), make), place.x, y, alpha)
        self.written.append((text, place))
        return length
