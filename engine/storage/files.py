"""Versioned files: written whole or not at all, and set aside if they are damaged."""

import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from engine.storage.locks import BusyError, Lock

WAIT_SECONDS = 5
_WRITING = "writing"
"""The lock that is held while there is a `.part` file, so that any other one is litter."""
_T = TypeVar("_T")


class StorageError(Exception):
    """A stored file cannot be used, or cannot be written. The message is for the user."""


class DamagedError(StorageError):
    """The file is not what it should be, as opposed to being sound but unusable here."""


class _Header(msgspec.Struct):
    format: str
    version: int


def read_versioned(
    path: Path,
    name: str,
    version: int,
    shape: type[_T],
    upgrade: Callable[[Any], None] | None = None,
    text: bytes | None = None,
) -> _T:
    """A JSON file of the named format, in this version or an earlier one, which `upgrade` rewrites."""
    try:
        # Through `json`'s decoding, which takes a byte-order mark, for a file that was saved by an editor.
        data = json.loads(
            path.read_bytes() if text is None else text, parse_float=_finite, parse_constant=_finite
        )
        header = msgspec.convert(data, _Header)
        if header.format != name or header.version < 1:
            raise DamagedError(f"{path} is not a {name.replace('-', ' ')} file.")
        if header.version > version:
            raise StorageError(
                f"{path} is from a newer release (format {header.version}). Upgrade to open it."
            )
        if upgrade and header.version < version:
            upgrade(data)
        # Encoded again, so that what could not be written back, such as a lone surrogate, is refused now.
        return msgspec.json.decode(msgspec.json.encode(data), type=shape)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise DamagedError(f"{path} is damaged, or is not a {name.replace('-', ' ')} file: {error}") from None
    except OSError as error:
        raise StorageError(f"{path} could not be read: {error.strerror}.") from error


def _finite(text: str) -> float:
    if not abs(number := float(text)) < 1e15:
        raise ValueError(f"{text[:30]} is out of range")
    return number


def write_output(path: Path, data: bytes) -> None:
    """A file that the user asked for: an ordinary one, written in place, through any link."""
    with _writing(path):
        path.write_bytes(data)


def write_whole(path: Path, data: bytes) -> None:
    """A file of the game's own, which a failure or a kill must leave as it was."""
    with _writing(path), Lock(_WRITING, WAIT_SECONDS):
        target = path.resolve()
        handle, name = tempfile.mkstemp(".part", f".{target.name}.", target.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)


def sweep(folder: Path) -> None:
    """Removes what killed writes left in one of the game's folders."""
    with suppress(BusyError, OSError):
        if any(folder.glob(".*.part")):
            with Lock(_WRITING):
                for part in folder.glob(".*.part"):
                    part.unlink(missing_ok=True)


def keep_newest(files: Iterable[Path], most_bytes: int) -> None:
    """Removes the oldest until the rest fit. The newest stays, whatever its size."""
    with suppress(OSError):
        total, found = 0, {path: path.stat() for path in files}
        for path in sorted(found, key=lambda each: (found[each].st_mtime_ns, each), reverse=True):
            if total and total + found[path].st_size > most_bytes:
                path.unlink(missing_ok=True)
            total += found[path].st_size


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except BusyError:
        raise StorageError(f"{path} could not be written: another window is stuck writing.") from None
    except OSError as error:
        raise StorageError(f"{path} could not be written: {error.strerror or error}.") from error


def set_aside(path: Path) -> str:
    """Renames a damaged file, and returns what to tell the user."""
    names = (path.with_name(f"{path.name}.damaged{f'-{n}' if n else ''}") for n in count())
    kept = next(name for name in names if not name.exists())
    try:
        path.rename(kept)
    except OSError as error:
        return f"{path} is damaged, and could not be set aside: {error.strerror}."
    return f"{path} is damaged. It is kept as {kept.name}."
