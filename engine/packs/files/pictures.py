"""PNG files, as pixels."""

import warnings
from functools import lru_cache
from io import BytesIO

from PIL import Image

from engine.model.kinds.art import Sprite
from engine.packs.files.base import FileError
from engine.packs.files.signatures import check_signature

LARGEST_SHEET = 2048
_END = b"IEND\xaeB`\x82"
_DAMAGED = ("unreadable", "the picture is damaged, or is only part of one", "Export it again.")


@lru_cache(maxsize=2)
def open_png(data: bytes) -> Image.Image:
    """As RGBA, however it was saved."""
    check_signature(data, "PNG")
    # From the header itself, as Pillow's own limit is far higher.
    width, height = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    if _END not in data:
        raise FileError(*_DAMAGED)
    if max(width, height) > LARGEST_SHEET:
        message = f"it is {width:,} by {height:,} pixels, and the most is {LARGEST_SHEET:,} each way"
        raise FileError("limit", message)
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            Image.open(BytesIO(data), formats=["PNG"]).verify()
        image = Image.open(BytesIO(data), formats=["PNG"])
        if max(image.size) > LARGEST_SHEET:
            raise FileError(*_DAMAGED)
        return _as_rgba(image, bits=data[24])
    except (OSError, SyntaxError, ValueError, IndexError, Warning, Image.DecompressionBombError):
        raise FileError(*_DAMAGED) from None


def _as_rgba(image: Image.Image, bits: int) -> Image.Image:
    """Pillow clips 16-bit grey, and does not scale a colour that stands for clear as it does the pixels."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I"):
        import numpy as np

        grey = np.asarray(image)
        channels = (*[grey >> 8] * 3, np.where(grey == clear, 0, 255))
        return Image.fromarray(np.dstack([each.astype(np.uint8) for each in channels]))
    if image.mode == "RGB" and clear and bits == 16:
        image.info["transparency"] = tuple(each >> 8 for each in clear)
    elif image.mode == "L" and clear and clear < 2**bits:
        image.info["transparency"] = clear * 255 // (2**bits - 1)
    return image.convert("RGBA")


def cut_frames(sprite: Sprite, whole: Image.Image) -> list[Image.Image]:
    width, height, first = max(1, whole.width // sprite.frames), whole.height, 0
    if sprite.file and sprite.cell:
        width = height = sprite.size
        first = sprite.cell[1] * (whole.width // width) + sprite.cell[0]
    cells = (divmod(index, whole.width // width) for index in range(first, first + sprite.frames))
    return [whole.crop((x * width, y * height, (x + 1) * width, (y + 1) * height)) for y, x in cells]
