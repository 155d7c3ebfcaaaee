"""Writing a file whole or not at all, and setting a damaged one aside."""

import os
import tempfile
from itertools import count
from pathlib import Path


class StorageError(Exception):
    """A stored file cannot be used, or cannot be written. The message is for the user."""


class DamagedError(StorageError):
    """The file is not what it should be, as opposed to being sound but unusable here."""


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
