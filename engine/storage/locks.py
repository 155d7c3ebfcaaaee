"""Locks between windows. They are SQLite's, which every platform lets go of when a process dies."""

import sqlite3
from contextlib import suppress
from hashlib import sha256

from engine.packs.locations import user_home


class BusyError(Exception):
    """Another window holds the lock."""


class Lock:
    """Taken as it is made. Where nothing can be written there is nothing to guard, and it holds nothing."""

    def __init__(self, name: str, wait: float = 0) -> None:
        self._path = user_home() / "locks" / sha256(name.encode()).hexdigest()[:16]
        self._database: sqlite3.Connection | None = None
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._path, timeout=wait, check_same_thread=False)
            self._database.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise BusyError from None

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def discard(self) -> None:
        """For when what it guards is gone for good."""
        self.release()
        with suppress(OSError):
            self._path.unlink()
