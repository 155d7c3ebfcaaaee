"""Text as pixels, in the monospaced font that comes with matplotlib."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

ADVANCE = 0.602
"""A letter's width, as a share of the font's size."""
LINE = 2.12
"""A line's height, in letter widths."""


@lru_cache(maxsize=32)
def font(size: float, bold: bool = False) -> ImageFont.FreeTypeFont:
    # Found without importing matplotlib, which is slow to start.
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"
    return ImageFont.truetype(folder / f"DejaVuSansMono{'-Bold' * bold}.ttf", size)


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
