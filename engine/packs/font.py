"""The game's font: the monospaced one that comes with matplotlib."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

ADVANCE = 0.602
"""A letter's width, as a share of the font's size."""
_NO_LETTER = "\uffff"


@lru_cache(maxsize=32)
def font(size: float, bold: bool = False) -> ImageFont.FreeTypeFont:
    # Found without importing matplotlib, which is slow to start.
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"
    return ImageFont.truetype(
        folder / f"DejaVuSansMono{'-Bold' * bold}.ttf", size, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=4096)
def lacks(letter: str) -> bool:
    """Whether it would be drawn as a box, plain or bold."""
    faces = (font(16), font(16, True))
    return any(bytes(face.getmask(letter)) == bytes(face.getmask(_NO_LETTER)) for face in faces)
