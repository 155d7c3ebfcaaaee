"""Loading packs again whenever one of their files is saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

from engine.checks.lint import lint
from engine.model.content import UsageError
from engine.packs.discovery import pack_folder
from engine.packs.loader import Loaded

SETTLE_MS = 30


def relint(
    first: Loaded, mods: Sequence[str | Path], settings: Sequence[str], stop: Event | None = None
) -> Iterator[Loaded]:
    """Yields after each save, until it is stopped or interrupted."""
    from watchfiles import watch

    folders = {*(pack.folder for pack in first.packs), *map(pack_folder, mods)}
    for _ in watch(*folders, step=SETTLE_MS, stop_event=stop, raise_interrupt=False):
        try:
            yield lint(mods, settings)
        except UsageError:
            # A mod.yaml is gone for a moment, as when an editor saves by renaming.
            continue
