"""The lab's part of the cache. What is missing from it is played again."""

from pathlib import Path
from typing import TypeVar

from engine.packs.caching.store import key_of, read_sealed, write_sealed
from engine.packs.locations import cache_folder
from engine.storage.files import keep_newest

MOST_BYTES = 300_000_000
_T = TypeVar("_T")


def _path(names: tuple[str, ...]) -> Path:
    return cache_folder() / "lab" / f"{key_of(*names)}.played"


def fetch(shape: type[_T], *names: str) -> _T | None:
    return read_sealed(_path(names), shape)


def keep(value: object, *names: str) -> None:
    write_sealed(_path(names), value)


def tidy() -> None:
    keep_newest((cache_folder() / "lab").glob("*.played"), MOST_BYTES)
