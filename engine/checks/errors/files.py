"""Lint for the pictures and sounds that content names. It also reads them, for the content to hold."""

from pathlib import PurePosixPath

from engine.model.families.lint import Key
from engine.model.kinds.art import SPRITE_SIDES, Sprite
from engine.packs.caching.store import fetch, keep, key_of
from engine.packs.files.base import MOST_PACK_BYTES, FileError, PackFiles
from engine.packs.loader import Loaded
from engine.packs.reading.shapes import build, shape_of

_ENDINGS = {
    "sprites": {".png": "PNG"},
    "sounds": {".wav": "WAV", ".ogg": "OGG", ".mp3": "MP3", ".flac": "FLAC"},
}
LARGEST = {"sprites": 8_000_000, "sounds": 30_000_000}
Size = tuple[int, int]


def is_picture_or_sound(name: str) -> bool:
    return any(name.lower().endswith(tuple(endings)) for endings in _ENDINGS.values())


def check(loaded: Loaded) -> None:
    shelf = _Shelf()
    for kind in _ENDINGS:
        for full_id, body in loaded.resolved[kind].items():
            if "file" in body and not loaded.report.full:
                _check_file(loaded, shelf, (kind, full_id))
    shelf.close()


def _check_file(loaded: Loaded, shelf: "_Shelf", key: Key) -> None:
    packs, body = loaded.catalog.packs, loaded.resolved[key[0]][key[1]]
    # In the pack that wrote the path, which may have patched another's definition. `--set` has no files.
    pack = packs.get(loaded.place(key, "file").pack) or packs[key[1].partition(":")[0]]
    try:
        loaded.files[key], size = shelf.take(pack.files, body["file"], key[0])
    except FileError as error:
        loaded.flag(error.code, key, ["file"], f"`{body['file'][:200]}`: {error.message}", error.hint)
        return
    if key[0] == "sprites" and (problem := _problem_with(build(shape_of(Sprite), body), size)):
        field, message, hint = problem
        message = f"`{body['file'][:200]}` is {size[0]} by {size[1]} pixels, {message}"
        loaded.flag("bad-picture", key, [field], message, hint)


def _problem_with(sprite: Sprite, sheet: Size) -> tuple[str, str, str] | None:
    least, most = SPRITE_SIDES
    if sprite.cell is None:
        if sheet[0] % sprite.frames:
            return "frames", f"which is not {sprite.frames} frames of one width", "Lay them side by side."
        if not all(least <= side <= most for side in (sheet[0] // sprite.frames, sheet[1])):
            hint = "If it is a sheet, give a `cell` and a `size`. If it is a strip, give its `frames`."
            return "file", f"and a sprite is {least} to {most} a side", hint
        return None
    if len(sprite.cell) != 2:
        return "cell", "and a cell of it is a column and a row", "Write one such as `[2, 0]`."
    (column, row), (columns, rows) = sprite.cell, (side // sprite.size for side in sheet)
    grid = f"which is {columns} by {rows} cells of {sprite.size}"
    if column >= columns or row >= rows:
        return "cell", f"{grid}, so [{column}, {row}] is off it", "Columns and rows count from 0."
    if row * columns + column + sprite.frames > columns * rows:
        return "frames", f"{grid}, so {sprite.frames} frames from [{column}, {row}] run off it", ""
    return None


class _Shelf:
    """Reads each file once. What was found of each pack's files is kept under their hashes."""

    def __init__(self) -> None:
        self._taken: dict[tuple[PackFiles, str, str], tuple[bytes, Size] | FileError] = {}
        self._bytes: dict[PackFiles, int] = {}
        self._known: dict[PackFiles, dict[str, Size]] = {}
        self._sound: dict[PackFiles, dict[str, Size]] = {}

    def take(self, files: PackFiles, path: str, kind: str) -> tuple[bytes, Size]:
        name = files.find(path)
        if (files, name, kind) not in self._taken:
            try:
                self._taken[files, name, kind] = self._read(files, name, kind)
            except FileError as error:
                self._taken[files, name, kind] = error.with_traceback(None)
        if isinstance(found := self._taken[files, name, kind], FileError):
            raise found
        return found

    def _read(self, files: PackFiles, name: str, kind: str) -> tuple[bytes, Size]:
        if (form := _ENDINGS[kind].get(PurePosixPath(name).suffix.lower())) is None:
            endings = ", ".join(_ENDINGS[kind])
            raise FileError("unreadable", f"the files of {kind} end in {endings}", "Export it as one.")
        if self._bytes.get(files, 0) <= MOST_PACK_BYTES:
            data = files.read(name, LARGEST[kind])
            if len(data) > LARGEST[kind]:
                raise FileError("limit", f"the file may be at most {LARGEST[kind]:,} bytes")
            self._bytes[files] = self._bytes.get(files, 0) + len(data)
        if self._bytes[files] > MOST_PACK_BYTES:
            raise FileError("limit", f"a pack's pictures and sounds may be at most {MOST_PACK_BYTES:,} bytes")
        if files not in self._known:
            self._known[files] = fetch(key_of("files", str(files.home)), dict[str, Size]) or {}
        size = self._known[files].get(digest := key_of(form, data)) or _decode(data, form)
        self._sound.setdefault(files, {})[digest] = size
        return data, size

    def close(self) -> None:
        for files, sound in self._sound.items():
            if sound != self._known[files]:
                keep(key_of("files", str(files.home)), sound)


def _decode(data: bytes, form: str) -> Size:
    """The libraries are slow to import, and most commands find every file already checked."""
    if form == "PNG":
        from engine.packs.files.pictures import open_png

        return open_png(data).size
    from engine.packs.files.sounds import check_sound

    check_sound(data, form)
    return 0, 0
