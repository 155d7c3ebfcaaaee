"""Sprites, glyphs and text as pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from engine.model.kinds.art import SPRITE_SHADES, Sprite
from engine.model.pictures import picture_rows
from engine.packs.files.pictures import cut_frames, open_png
from engine.packs.font import ADVANCE, font
from engine.window.views.palette import VOID, readable, rgb
from engine.window.views.rows import Icon

Pixels = NDArray[np.uint8]
_SHADES = ((0.35, 0), (0.65, 0), (1, 0), (0.65, 0.35), (0.3, 0.7))
"""For each: how much of the wearer's colour, and how much white."""


def _painted(sprite: Sprite, color: str) -> Image.Image:
    inks = {mark: (*rgb(ink), 255) for mark, ink in sprite.palette.items()}
    for mark, (own, white) in zip(SPRITE_SHADES, _SHADES, strict=True):
        red, green, blue = (round(channel * own + 255 * white) for channel in rgb(color))
        inks.setdefault(mark, (red, green, blue, 255))
    rows = [[inks.get(mark, (0, 0, 0, 0)) for mark in row] for row in picture_rows(sprite.rows or ".")]
    return Image.fromarray(np.array(rows, np.uint8))


@lru_cache(maxsize=1024)
def frames_of(icon: Icon) -> list[Image.Image]:
    """Each made square, with the picture standing on the middle of its lower edge."""
    assert icon.sprite
    whole, frames = open_png(icon.file) if icon.file else _painted(icon.sprite, icon.color), []
    for cut in cut_frames(icon.sprite, whole):
        frames.append(frame := Image.new("RGBA", (side := max(cut.size), side)))
        frame.paste(cut, ((side - cut.width) // 2, side - cut.height))
    return frames


def picture(icon: Icon, size: int, frame: int = 0) -> Pixels:
    """RGBA pixels of a square."""
    if icon.sprite:
        own = frames_of(icon)[frame]
        smooth = Image.Resampling.NEAREST if size >= own.width else Image.Resampling.BOX
        return np.asarray(own.resize((size, size), smooth))
    image = Image.new("RGBA", (size, size))
    middle, face = (size / 2, size / 2), font(max(1, size * 0.84), True)
    ImageDraw.Draw(image).text(
        middle, icon.glyph, readable(icon.color), face, "mm", stroke_width=size // 24, stroke_fill=VOID
    )
    return np.asarray(image)


def silhouette(pixels: Pixels, color: str) -> Pixels:
    filled = pixels.copy()
    filled[..., :3] = rgb(color)
    return filled


def hatching(size: int, color: str, dense: bool) -> Pixels:
    """A marked tile. Stripes and a rim say so without colour, and more of them say that it is soon."""
    y, x = np.indices((size, size))
    unit, inset = max(1, size // 16), np.minimum(np.minimum(x, size - 1 - x), np.minimum(y, size - 1 - y))
    striped = (x + y) // unit % (4 if dense else 8) < (2 if dense else 1)
    pixels = np.empty((size, size, 4), np.uint8)
    pixels[..., :3] = rgb(color)
    pixels[..., 3] = np.where(striped, 135 if dense else 120, 55 if dense else 28)
    pixels[inset < unit * 1.5, 3] = 255 if dense else 170
    pixels[inset < unit * 0.5, 3] = 0
    return pixels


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


def foot_ring(size: int, color: str) -> Pixels:
    """It lies round an ally's feet. It is drawn over the ally, so it is open at the back."""
    image = Image.new("RGBA", (size, size))
    ImageDraw.Draw(image).arc((0, size * 0.58, size - 1, size - 1), -35, 215, color, max(2, size // 16))
    return np.asarray(image)
