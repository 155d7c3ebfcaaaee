"""Lint for the pictures and sounds that content names. It also reads them, for the content to hold."""

from collections import Counter
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NamedTuple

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
Findings = dict[str, list[int]]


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
    called = f"`{body['file'][:200]}`"
    try:
        file = shelf.take(pack.files, body["file"], key[0])
    except FileError as error:
        loaded.flag(error.code, key, ["file"], f"{called}: {error.message}", error.hint)
        return
    loaded.files[key] = file.data
    if key[0] != "sprites":
        return
    if problem := _problem_with(sprite := build(shape_of(Sprite), body), file.size):
        field, message, hint = problem
        message = f"{called} is {file.size[0]} by {file.size[1]} pixels, {message}"
        loaded.flag("bad-picture", key, [field], message, hint)
    elif pack.id in loaded.asked_for and shelf.is_blank(pack.files, file, sprite):
        hint = "A `cell` is a column and then a row, from 0." * bool(sprite.cell)
        loaded.flag("blank-sprite", key, ["cell"], f"all that it takes from {called} is clear", hint)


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


class _File(NamedTuple):
    data: bytes
    digest: str
    size: Size


class _Shelf:
    """Reads each file once. What is found by decoding a pack's files is kept under their hashes."""

    def __init__(self) -> None:
        self._taken: dict[tuple[PackFiles, str, str], _File | FileError] = {}
        self._bytes = Counter[PackFiles]()
        self._known: dict[PackFiles, Findings] = {}
        self._found: dict[PackFiles, Findings] = {}

    def take(self, files: PackFiles, path: str, kind: str) -> _File:
        name = files.find(path)
        if (files, name, kind) not in self._taken:
            try:
                self._taken[files, name, kind] = self._read(files, name, kind)
            except FileError as error:
                self._taken[files, name, kind] = FileError(error.code, error.message, error.hint)
        if isinstance(found := self._taken[files, name, kind], FileError):
            raise found
        return found

    def _read(self, files: PackFiles, name: str, kind: str) -> _File:
        if (form := _ENDINGS[kind].get(PurePosixPath(name).suffix.lower())) is None:
            endings = ", ".join(_ENDINGS[kind])
            raise FileError("unreadable", f"the files of {kind} end in {endings}", "Export it as one.")
        if len(data := files.read(name, LARGEST[kind])) > LARGEST[kind]:
            raise FileError("limit", f"the file may be at most {LARGEST[kind]:,} bytes")
        self._bytes[files] += len(data)
        if self._bytes[files] > MOST_PACK_BYTES:
            raise FileError("limit", f"a pack's pictures and sounds may be at most {MOST_PACK_BYTES:,} bytes")
        width, height = self._recall(files, digest := key_of(form, data), lambda: _decode(data, form))
        return _File(data, digest, (width, height))

    def is_blank(self, files: PackFiles, file: _File, sprite: Sprite) -> bool:
        key = f"{file.digest} {sprite.cell} {sprite.size} {sprite.frames}"
        return not any(self._recall(files, key, lambda: _opacities(file.data, sprite)))

    def _recall(self, files: PackFiles, key: str, find: Callable[[], list[int]]) -> list[int]:
        if files not in self._known:
            self._known[files], self._found[files] = (
                fetch(key_of("files", str(files.home)), Findings) or {},
                {},
            )
        found = self._found[files][key] = self._known[files].get(key) or find()
        return found

    def close(self) -> None:
        for files, found in self._found.items():
            if found and found != self._known[files]:
                keep(key_of("files", str(files.home)), found)


def _decode(data: bytes, form: str) -> list[int]:
    """Its width and height. The libraries are slow to import, and most commands find all already checked."""
    if form == "PNG":
        from engine.packs.files.pictures import open_png

        return list(open_png(data).size)
    from engine.packs.files.sounds import check_sound

    check_sound(data, form)
    return [0, 0]


def _opacities(data: bytes, sprite: Sprite) -> list[int]:
    from engine.packs.files.pictures import cut_frames, open_png

    return [max(frame.getchannel("A").tobytes()) for frame in cut_frames(sprite, open_png(data))]
