"""A console's cells as pixels. Only those that changed are painted again.

tcod's own renderer takes 25 ms in software when every cell changes, as they do when the map scrolls.
"""

import numpy as np
from tcod.console import Console

from engine.window.console.pixels.glyphs import SHADES, SPACE, Glyphs
from engine.window.console.pixels.targets import Target, Words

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
    def __init__(self, console: Console, glyphs: Glyphs, target: Target) -> None:
        self._glyphs, self._target = glyphs, target
        self._cells = console.rgba.view("<u4").reshape(console.height, console.width, 3)
        self._painted = ~self._cells

    def paint(self) -> None:
        cells, glyphs, (pixels, is_kept) = self._cells, self._glyphs, self._target.pixels()
        differs, is_blank = cells != self._painted, cells[..., 0] == SPACE
        changed = differs[..., 0] | differs[..., 2] | (differs[..., 1] & ~is_blank) | (not is_kept)
        self._painted[:] = cells
        # Each line of a cell is copied as one item, which is several times as fast.
        line = f"V{4 * glyphs.width}"
        lines = pixels.view(line).reshape(len(cells), glyphs.height, -1)
        rows, columns = np.nonzero(changed & is_blank)
        papers = np.repeat(_for_screens(cells[rows, columns, 2])[:, None], glyphs.width, axis=1)
        lines[rows, :, columns] = papers.view(line)
        rows, columns = np.nonzero(changed & ~is_blank)
        codes, ink, paper = cells[rows, columns].T
        slots, starts = glyphs.slots_of(codes), np.arange(0, len(codes) * SHADES, SHADES)
        ramps = _ramps(_for_screens(ink), _for_screens(paper))
        shaded = ramps.take(glyphs.shapes[slots] + starts[:, None, None], mode="clip")
        lines[rows, :, columns] = shaded.view(line)[..., 0]
        self._target.show(changed)
