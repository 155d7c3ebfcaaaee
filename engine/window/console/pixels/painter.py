"""A console's cells as pixels. Only those that changed are painted again.

tcod's own renderer takes 25 ms in software when every cell changes, as they do when the map scrolls.
"""

import numpy as np
from numpy.typing import NDArray
from tcod.cffi import ffi, lib
from tcod.console import Console
from tcod.sdl.render import BlendMode, Renderer, ScaleMode

from engine.window.console.pixels.glyphs import SHADES, SPACE, Glyphs

Words = NDArray[np.uint32]
_INK = (np.arange(SHADES) * 256 // (SHADES - 1)).astype(np.uint32)
_RED_AND_BLUE, _GREEN = np.uint32(0xFF00FF), np.uint32(0xFF00)


def _for_screens(rgba: Words) -> Words:
    """Red in the high byte, which screens take without converting."""
    return rgba.byteswap() >> np.uint32(8)


def _ramps(ink: Words, paper: Words) -> Words:
    """For each cell, every shade from its paper to its ink. Red and blue can share one sum."""
    ink, paper = ink[:, None], paper[:, None]
    red_and_blue, green = (
        ((ink & part) * _INK + (paper & part) * (256 - _INK)) >> 8 & part for part in (_RED_AND_BLUE, _GREEN)
    )
    return np.asarray(red_and_blue | green, np.uint32)


class Painter:
    def __init__(self, renderer: Renderer, console: Console, glyphs: Glyphs) -> None:
        self._glyphs = glyphs
        self._cells = console.rgba.view("<u4").reshape(console.height, console.width, 3)
        self._painted = ~self._cells
        self._pixels = np.zeros((console.height, glyphs.height, console.width, glyphs.width), np.uint32)
        size = (console.width * glyphs.width, console.height * glyphs.height)
        self.texture = renderer.new_texture(*size, format=lib.SDL_PIXELFORMAT_XRGB8888)
        self.texture.blend_mode, self.texture.scale_mode = BlendMode.NONE, ScaleMode.NEAREST

    def paint(self) -> None:
        cells, differs, glyphs = self._cells, self._cells != self._painted, self._glyphs
        is_blank = cells[..., 0] == SPACE
        changed = differs[..., 0] | differs[..., 2] | (differs[..., 1] & ~is_blank)
        if not changed.any():
            return
        self._painted[:] = cells
        rows, columns = np.nonzero(changed & is_blank)
        papers = np.repeat(_for_screens(cells[rows, columns, 2])[:, None], glyphs.width, axis=1)
        self._put(rows, columns, papers[:, None])
        rows, columns = np.nonzero(changed & ~is_blank)
        codes, ink, paper = cells[rows, columns].T
        slots, starts = glyphs.slots_of(codes), np.arange(0, len(codes) * SHADES, SHADES)
        ramps = _ramps(_for_screens(ink), _for_screens(paper))
        self._put(rows, columns, ramps.take(glyphs.shapes[slots] + starts[:, None, None], mode="clip"))
        self._upload(changed)

    def _put(self, rows: NDArray[np.intp], columns: NDArray[np.intp], pixels: Words) -> None:
        """Each line of a cell is copied as one item, which is several times as fast."""
        line = f"V{4 * self._glyphs.width}"
        self._pixels.view(line)[rows, :, columns, 0] = pixels.view(line)[..., 0]

    def _upload(self, changed: NDArray[np.bool_]) -> None:
        """Row by row, from its first change to its last. tcod 21's `Texture.update` cannot take a part."""
        width, height, pitch = self._glyphs.width, self._glyphs.height, self._pixels.strides[1]
        start, place = ffi.from_buffer(self._pixels), ffi.new("SDL_Rect*")
        firsts, ends = changed.argmax(axis=1), changed.shape[1] - changed[:, ::-1].argmax(axis=1)
        for row in np.flatnonzero(changed.any(axis=1)).tolist():
            x, y = int(firsts[row]) * width, row * height
            place[0] = (x, y, int(ends[row]) * width - x, height)
            lib.SDL_UpdateTexture(self.texture.p, place, start + y * pitch + 4 * x, pitch)
