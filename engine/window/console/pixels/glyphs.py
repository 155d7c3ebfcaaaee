"""The shape of each character at one size of cell, and large glyphs that are spread over several cells."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from engine.packs.font import ADVANCE, font
from engine.window.console.pixels.lines import Mask, drawn_to_fit
from engine.window.console.pixels.sheets import Sheet

SHADES = 16
SPACE = ord(" ")
FIRST_PIECE = 0x110000
"""Past all of Unicode, so that no pack's text is mistaken for a piece of a large glyph."""
MOST_PIECES = 0x40000


class Glyphs:
    """What a `sheet` lacks is taken from the game's font."""

    def __init__(self, width: int, height: int, sheet: Sheet | None = None) -> None:
        self.width, self.height, self._sheet = width, height, sheet or {}
        self.shapes: Mask = np.zeros((256, height, width), np.uint8)
        """How much ink each pixel has, from 0 to `SHADES - 1`. The first is blank."""
        self._count = 1
        self._slots = np.zeros(FIRST_PIECE + MOST_PIECES, np.int32)
        self.stands_for: dict[int, str] = {}
        """For each piece: its glyph if it is the first piece of that, or else a space."""
        self.spread = lru_cache(maxsize=None)(self._spread)

    def slots_of(self, codes: NDArray[np.uint32]) -> NDArray[np.int32]:
        slots = self._slots[codes]
        if slots.all():
            return slots
        for code in set(codes[slots == 0].tolist()):
            self._add(code, self._draw(chr(code), 1, 1))
        return self._slots[codes]

    def _add(self, code: int, mask: Mask) -> None:
        if self._count == len(self.shapes):
            self.shapes = np.concatenate([self.shapes, np.zeros_like(self.shapes)])
        self.shapes[self._count] = mask // (256 // SHADES)
        self._slots[code], self._count = self._count, self._count + 1

    def _spread(self, letter: str, columns: int, rows: int) -> NDArray[np.int32]:
        """The codes that show a letter `rows` high, in the middle of a block of cells."""
        codes = np.full((rows, columns), SPACE, np.int32)
        if rows == 1 or len(self.stands_for) + codes.size > MOST_PIECES:
            codes[0, (columns - 1) // 2] = ord(letter)
            return codes
        pieces = self._draw(letter, columns, rows).reshape(rows, self.height, columns, self.width)
        for row, column in np.argwhere(pieces.max(axis=(1, 3)) >= 256 // SHADES):
            code = codes[row, column] = FIRST_PIECE + len(self.stands_for)
            self.stands_for[code], letter = letter, " "
            self._add(code, pieces[row, :, column])
        return codes

    def _draw(self, letter: str, columns: int, rows: int) -> Mask:
        width, height = self.width * columns, self.height * rows
        image = Image.new("L", (width, height))
        if letter in self._sheet:
            own, size = Image.fromarray(self._sheet[letter]), (self.width * rows, height)
            smooth = Image.Resampling.NEAREST if height % own.height == 0 else Image.Resampling.BOX
            image.paste(own.resize(size, smooth), ((width - size[0]) // 2, 0))
        elif rows == 1 and (fitted := drawn_to_fit(letter, width, height)) is not None:
            return fitted
        else:
            face = font(min(self.width * rows / ADVANCE, height / 1.1), bold=rows > 1)
            baseline = round(height / 2 + face.size * (0.3 if rows == 1 else 0.33))
            ImageDraw.Draw(image).text((width / 2, baseline), letter, 255, face, "ms")
        return np.asarray(image)
