"""Text as pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from engine.packs.font import font

ADVANCE = 0.602
"""A letter's width, as a share of the font's size."""
LINE = 2.12
"""A line's height, in letter widths."""


@lru_cache(maxsize=4096)
def _letter(letter: str, width: int, bold: bool) -> NDArray[np.uint8]:
    image = Image.new("L", (width, round(width * LINE)))
    ImageDraw.Draw(image).text((0, round(width * 1.6)), letter, 255, font(width / ADVANCE, bold), "ls")
    return np.asarray(image)


def lettering(text: str, width: int, bold: bool, color: tuple[int, int, int]) -> NDArray[np.uint8]:
    """RGBA pixels, with each letter `width` wide."""
    mask = np.hstack([_letter(letter, width, bold) for letter in text])
    pixels = np.empty((*mask.shape, 4), np.uint8)
    pixels[..., :3], pixels[..., 3] = color, mask
    return pixels
