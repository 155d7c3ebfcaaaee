"""The one way that content is loaded: so what passes lint loads and plays."""

from collections.abc import Sequence
from pathlib import Path

from engine.checks import (
    excess,
    fights,
    fitting,
    idle_effects,
    idle_fields,
    letters,
    pictures,
    supply,
    triggers,
    unlocks,
    usage,
    ways_out,
)
from engine.checks.survey import Survey
from engine.model.content import Content
from engine.packs.diagnostics import ContentError
from engine.packs.loader import Loaded


def lint(mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> Loaded:
    """Loads packs, and adds to their report what makes no sense."""
    loaded = Loaded(mods, settings)
    survey = Survey(loaded)
    for layer in (pictures, fitting, fights, triggers, supply, unlocks, usage):
        layer.check(survey)
    # These only warn, and need every definition to be sound.
    for layer in () if loaded.report.failed else (ways_out, idle_effects, idle_fields, excess, letters):
        layer.check(survey)
    return loaded


def load_content(mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> Content:
    """Mods by path or id, and settings as `ADDRESS=VALUE`. Raises `ContentError` with every error found."""
    loaded = lint(mods, settings)
    if loaded.report.failed:
        raise ContentError(loaded.report)
    return loaded.content
