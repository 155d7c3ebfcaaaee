"""Sound files. libsndfile takes one that was cut short for a shorter one, so each kind's end is looked at."""

import re
import sys
from io import BytesIO

from engine.packs.files.base import FileError
from engine.packs.files.signatures import after_id3, check_signature

LONGEST_SECONDS = 600
TRIED_FRAMES = 1_000_000
"""How much of a sound's start is decoded by lint. Decoding all of a long one would take seconds."""
HIGHEST_RATE, MOST_CHANNELS = 192_000, 8
_DAMAGED = ("unreadable", "the sound is damaged, or is only part of one", "Export it again.")
_MP3_KILOBITS = (
    (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0),
    (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0),
)


def check_sound(data: bytes, kind: str) -> None:
    check_signature(data, kind)
    if _IS_CUT_SHORT[kind](data):
        raise FileError(*_DAMAGED)
    import soundfile

    try:
        with soundfile.SoundFile(BytesIO(data)) as sound:
            _check_limits(sound.frames, sound.samplerate, sound.channels)
            tried, end = min(sound.frames, TRIED_FRAMES), max(0, sound.frames - 1000)
            decoded = len(sound.read(tried, "int16"))
            # An MP3's length is only an estimate.
            if not decoded or (kind != "MP3" and decoded < tried):
                raise FileError(*_DAMAGED)
            if kind == "FLAC" and (sound.seek(end) != end or len(sound.read(1000)) < sound.frames - end):
                raise FileError(*_DAMAGED)
    except soundfile.SoundFileError:
        raise FileError(*_DAMAGED) from None


def _check_limits(frames: int, rate: int, channels: int) -> None:
    if rate > HIGHEST_RATE or channels > MOST_CHANNELS:
        raise FileError("limit", f"a sound may have at most {HIGHEST_RATE:,} Hz and {MOST_CHANNELS} channels")
    if not 0 < frames < 2**62:
        raise FileError("unreadable", "the sound is empty, or does not say how long it is", _DAMAGED[2])
    if frames > LONGEST_SECONDS * rate:
        raise FileError("limit", f"it lasts {frames / rate:,.0f} seconds, and the most is {LONGEST_SECONDS}")


def _wav_is_cut_short(data: bytes) -> bool:
    length = int.from_bytes(data[4:8], "big" if data.startswith(b"RIFX") else "little")
    # One that was written to a pipe claims as much as it can, and some writers count the header too.
    return len(data) < length < 0x7F000000


def _ogg_is_cut_short(data: bytes) -> bool:
    at, is_last = 0, False
    while data.startswith(b"OggS", at) and at + 27 <= len(data):
        is_last, body = bool(data[at + 5] & 4), at + 27 + data[at + 26]
        at = body + sum(data[at + 27 : body])
    return at > len(data) or not is_last


def _mp3_is_cut_short(data: bytes) -> bool:
    """One that is cut exactly between two frames cannot be told from a shorter one."""
    at = after_id3(data)
    while at + 4 <= len(data) and data[at] == 0xFF:
        version, third = data[at + 1] >> 3 & 3, data[at + 2]
        rate = (44100, 48000, 32000, 0)[third >> 2 & 3] // (4, 4, 2, 1)[version]
        if not rate or not (kilobits := _MP3_KILOBITS[version == 3][third >> 4]):
            return False
        at += (144_000 if version == 3 else 72_000) * kilobits // rate + (third >> 1 & 1)
    return at > len(data)


def _flac_is_cut_short(data: bytes) -> bool:
    """Whether its last block is missing, which libsndfile takes most of a second to find in a large one."""
    info = data[after_id3(data) + 8 :][:18]
    least, most, frames = (
        int.from_bytes(info[:2]),
        int.from_bytes(info[2:4]),
        int.from_bytes(info[13:]) % 2**36,
    )
    if not (frames and 0 < least == most and (last := (frames - 1) // most) <= sys.maxunicode):
        return False
    # A block's number is written as UTF-8 writes a character.
    header = b"\xff\xf8.." + re.escape(chr(last).encode(errors="surrogatepass"))
    return not re.search(header, data, re.DOTALL)


_IS_CUT_SHORT = {
    "FLAC": _flac_is_cut_short,
    "WAV": _wav_is_cut_short,
    "OGG": _ogg_is_cut_short,
    "MP3": _mp3_is_cut_short,
}
