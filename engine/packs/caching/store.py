"""Plain data on disk, under a hash. Whatever goes wrong with it, the answer is only that nothing was kept."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.packs.locations import PACKAGE, SCHEMA_FOLDER, cache_folder

MOST_ENTRIES, MOST_BYTES = 600, 50_000_000
_LARGE = 50_000
_SEAL_LENGTH = 32
_NOT_HASHED = {"__pycache__", "data", "window"}
"""Nothing that is kept depends on the window."""
_T = TypeVar("_T")


@cache
def _engine_hash() -> bytes:
    digest = sha256(sys.version.encode() + (SCHEMA_FOLDER / "resolved.schema.json").read_bytes())
    for parent, folders, files in os.walk(PACKAGE):
        folders[:] = sorted(set(folders) - _NOT_HASHED)
        for name in sorted(each for each in files if each.endswith(".py")):
            with open(f"{parent}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                digest.update(file.readall())
    return digest.digest()


def key_of(*parts: str | bytes) -> str:
    digest = sha256(_engine_hash())
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(len(data).to_bytes(8))
        digest.update(data)
    return digest.hexdigest()[:32]


def _seal(key: str, data: bytes) -> bytes:
    return sha256(key.encode() + data).digest()


def read_sealed(path: Path, shape: type[_T]) -> _T | None:
    with suppress(OSError, msgspec.MsgspecError):
        whole = path.read_bytes()
        if whole[:_SEAL_LENGTH] == _seal(path.stem, data := whole[_SEAL_LENGTH:]):
            with suppress(OSError):
                os.utime(path)
            return msgspec.msgpack.decode(data, type=shape)
    return None


def write_sealed(path: Path, value: object) -> None:
    """A write that is cut short, or that meets another, leaves a seal that does not match."""
    with suppress(OSError, UnicodeError, OverflowError):
        data = msgspec.msgpack.encode(value)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_seal(path.stem, data) + data)


def _path(key: str) -> Path:
    return cache_folder() / f"{key}.checked"


def fetch(key: str, shape: type[_T]) -> _T | None:
    return read_sealed(_path(key), shape)


def keep(key: str, value: object) -> None:
    write_sealed(path := _path(key), value)
    with suppress(OSError):
        # Most entries are a few bytes, and it would take longer to weigh them all than to write one.
        if path.stat().st_size > _LARGE or len(os.listdir(path.parent)) > MOST_ENTRIES:  # noqa: PTH208
            _drop_the_oldest(path.parent)


def _drop_the_oldest(folder: Path) -> None:
    room, entries = MOST_BYTES, {path: path.stat() for path in folder.glob("*.checked")}
    for newer, path in enumerate(sorted(entries, key=lambda each: -entries[each].st_mtime_ns)):
        room -= entries[path].st_size
        if newer and (room < 0 or newer >= MOST_ENTRIES // 2):
            path.unlink(missing_ok=True)
