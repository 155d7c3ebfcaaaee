"""A player's own tileset: a PNG of 16 by 16 glyphs, in the order of code page 437."""

from pathlib import Path

import numpy as np
from tcod.tileset import CHARMAP_CP437

from engine.model.lookup import UsageError
from engine.packs.files.base import FileError
from engine.packs.files.pictures import open_png
from engine.window.console.pixels.lines import Mask

Sheet = dict[str, Mask]
LARGEST_FILE, SMALLEST_CELL = 8_000_000, 4


def read_sheet(path: Path) -> Sheet:
    try:
        with path.open("rb") as file:
            if len(data := file.read(LARGEST_FILE + 1)) > LARGEST_FILE:
                raise FileError("limit", f"the file may be at most {LARGEST_FILE:,} bytes")
        image = open_png(data)
    except FileError as error:
        raise UsageError(f"{path}: {error}") from None
    if any(side % 16 or side < 16 * SMALLEST_CELL for side in image.size):
        message = f"a tileset is 16 by 16 glyphs of {SMALLEST_CELL} pixels or more"
        raise UsageError(f"{path}: {message}, and {image.width} by {image.height} pixels is not that.")
    height, width = image.height // 16, image.width // 16
    ink = _ink(np.asarray(image), blank=(2 * height + height // 2, width // 2))
    if not ink.any():
        raise UsageError(f"{path}: it is blank.")
    cells = ink.reshape(16, height, 16, width).swapaxes(1, 2).reshape(256, height, width)
    return {chr(code): cell for code, cell in zip(CHARMAP_CP437, cells, strict=True) if cell.any()}


def _ink(pixels: Mask, blank: tuple[int, int]) -> Mask:
    """Sheets come on clear, black, white or magenta. Which is seen in the middle of the space."""
    paper, alpha = pixels[blank], pixels[..., 3].astype(np.uint16)
    light = pixels[..., :3].max(axis=2)
    if paper[3] == 0:
        light = light if light[alpha > 0].any() else np.full_like(light, 255)
    else:
        light = 255 - light if paper[:3].min() > 127 else light * (pixels != paper).any(axis=2)
    ink = light * alpha // 255
    return np.asarray(ink * 255 // max(1, ink.max()), np.uint8)
