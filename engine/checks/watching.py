"""Loading packs again whenever one of their files changes, and only then."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

from engine.checks.errors.files import is_picture_or_sound
from engine.checks.lint import lint
from engine.model.lookup import UsageError
from engine.packs.files.base import MANIFEST_NAMES, is_content
from engine.packs.files.folders import Folder
from engine.packs.files.zips import is_zip
from engine.packs.loader import Loaded
from engine.packs.merging.installed import holds_a_pack, pack_folder

SETTLE_MS = 10
LOOK_ANYWAY_MS = 500
"""A folder that is replaced sends no more news."""

Stamps = dict[Path, tuple[int, int, int]]


def relint(
    first: Loaded, mods: Sequence[str | Path], settings: Sequence[str], stop: Event | None = None
) -> Iterator[Loaded]:
    """Yields after each change from now on, until it is stopped or interrupted."""
    named = [pack_folder(each) for each in mods]
    folders = {*named, *(pack.folder for pack in first.packs)}
    return _follow(named, settings, folders, _stamps(folders), stop or Event())


def _follow(
    named: list[Path], settings: Sequence[str], folders: set[Path], seen: Stamps, stop: Event
) -> Iterator[Loaded]:
    with suppress(KeyboardInterrupt):
        while (changed := _wait_for_a_change(folders, seen, stop)) is not None:
            seen = changed
            # A mod.yaml may be gone for a moment, as when an editor saves by renaming.
            with suppress(UsageError):
                if all(map(holds_a_pack, named)):
                    loaded = lint(named, settings)
                    required = {pack.folder for pack in loaded.packs} - folders
                    folders, seen = folders | required, seen | _stamps(required)
                    yield loaded


def _files_of(home: Path) -> list[Path]:
    if is_zip(home):
        return [home]
    names = Folder(home).names
    return [home / n for n in names if is_content(n) or n in MANIFEST_NAMES or is_picture_or_sound(n)]


def _stamps(folders: set[Path]) -> Stamps:
    stamps = {}
    for path in (each for folder in folders for each in _files_of(folder)):
        with suppress(OSError):
            found = path.stat()
            stamps[path] = (found.st_ino, found.st_mtime_ns, found.st_size)
    return stamps


def _wait_for_a_change(folders: set[Path], seen: Stamps, stop: Event) -> Stamps | None:
    """How the files then stand, or None if it was stopped first."""
    from watchfiles import watch

    while not stop.is_set():
        try:
            for _ in watch(
                *folders, step=SETTLE_MS, stop_event=stop, rust_timeout=LOOK_ANYWAY_MS, yield_on_timeout=True
            ):
                if (now := _stamps(folders)) != seen:
                    return now
        except OSError:
            # One of the folders is not there just now.
            if not stop.wait(LOOK_ANYWAY_MS / 1000) and (now := _stamps(folders)) != seen:
                return now
    return None
