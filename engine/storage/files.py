"""Versioned files: written whole or not at all, and set aside if they are damaged."""

import json
import os
import tempfile
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

_T = TypeVar("_T")


class StorageError(Exception):
    """A stored file cannot be used, or cannot be written. The message is for the user."""


class DamagedError(StorageError):
    """The file is not what it should be, as opposed to being sound but unusable here."""


class _Header(msgspec.Struct):
    format: str
    version: int


def read_versioned(path: Path, name: str, version: int, shape: type[_T]) -> _T:
    """A JSON file of the named format, in this version or an earlier one."""
    try:
        # Through `json`'s decoding, which takes a byte-order mark, for a file that was saved by an editor.
        data = json.loads(path.read_bytes())
        header = msgspec.convert(data, _Header)
        if header.format != name or header.version < 1:
            raise DamagedError(f"{path} is not a {name.replace('-', ' ')} file.")
        if header.version > version:
            raise StorageError(
                f"{path} is from a newer release (format {header.version}). Upgrade to open it."
            )
        return msgspec.convert(data, shape, str_keys=True)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise DamagedError(f"{path} is damaged, or is not a {name.replace('-', ' ')} file: {error}") from None
    except OSError as error:
        raise StorageError(f"{path} could not be read: {error.strerror}.") from error


def write_whole(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".part", f".{path.name}.", path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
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
