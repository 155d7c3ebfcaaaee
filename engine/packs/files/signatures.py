"""What a file is, by its first bytes, so that one with the wrong ending can be told what it is."""

import re

from engine.packs.files.base import FileError

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "WAV": rb"(RIF[FX]|RF64)....WAVE",
    "OGG": rb"OggS",
    "FLAC": rb"fLaC",
    "JPEG": rb"\xff\xd8\xff",
    "MP3": rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "GIF": rb"GIF8",
    "BMP": rb"BM",
    "WebP": rb"RIFF....WEBP",
    "AIFF": rb"FORM....AIF",
    "MP4": rb"....ftyp",
    "zip": rb"PK\x03\x04",
    "a Git LFS pointer": rb"version https://git-lfs",
    "a web page": rb"(?i:\s*<(!doctype|html))",
}


def after_id3(data: bytes) -> int:
    """Where a sound begins, past the tag that may stand before it."""
    if not data.startswith(b"ID3") or len(data) < 10:
        return 0
    size = sum(byte << 7 * place for place, byte in enumerate(reversed(data[6:10])))
    return 10 + size + 10 * bool(data[5] & 0x10)


def check_signature(data: bytes, expected: str) -> None:
    start = data[after_id3(data) :][:200]
    found = next((name for name, mark in _SIGNATURES.items() if re.match(mark, start, re.DOTALL)), None)
    if found != expected:
        if not data:
            raise FileError("unreadable", "it is empty", "Export it again.")
        really = f"it is {found}" if found else "its bytes are something else"
        hint = f"Export it as {expected}. Renaming a file does not convert it."
        raise FileError("unreadable", f"it is not {expected}, as its name says: {really}", hint)
