"""The one way that content is loaded: so what passes lint loads and plays."""

from collections.abc import Sequence
from pathlib import Path

from engine.checks.errors import files
from engine.model.content import Content
from engine.packs.caching.store import fetch, keep
from engine.packs.loader import Loaded
from engine.packs.reading.diagnostics import ContentError, Finding


def lint(mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> Loaded:
    """Loads packs, and adds to their report what makes no sense."""
    loaded = Loaded(mods, settings)
    report, earlier = loaded.report, len(loaded.report)
    warnings = fetch(loaded.key, list[Finding]) if loaded.key and not report.failed else None
    if warnings is None:
        # Only now, as these take a while to import.
        from engine.checks import sense

        sense.check(loaded)
        if loaded.key and not report.failed:
            keep(loaded.key, report.findings()[earlier:])
    for warning in warnings or ():
        report.add(*warning)
    files.check(loaded)
    return loaded


def load_content(mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> Content:
    """Mods by path or id, and settings as `ADDRESS=VALUE`. Raises `ContentError` with every error found."""
    loaded = lint(mods, settings)
    if loaded.report.failed:
        raise ContentError(loaded.report)
    return loaded.content
