"""The one way that content is loaded: so what passes lint loads and plays."""

from collections.abc import Sequence
from pathlib import Path

from engine.checks.analysis.survey import Survey
from engine.checks.errors import (
    circles,
    fights,
    fitting,
    missing_context,
    pictures,
    supply,
    triggers,
    unlocks,
)
from engine.checks.warnings import excess, idle_effects, idle_fields, letters, usage, ways_out
from engine.model.content import Content
from engine.model.families.word import Word
from engine.packs.loader import Loaded
from engine.packs.reading.diagnostics import ContentError


def lint(mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> Loaded:
    """Loads packs, and adds to their report what makes no sense."""
    loaded = Loaded(mods, settings)
    survey = Survey(loaded)
    survey.each(Word, lambda lint, site, word: word.check(lint, site))
    for layer in (pictures, fitting, fights, triggers, missing_context, circles, supply, unlocks, usage):
        layer.check(survey)
    # These only warn, and need every definition to be sound.
    if not loaded.report.failed:
        survey.each(Word, lambda lint, site, word: word.advise(lint, site))
        for layer in (ways_out, idle_effects, idle_fields, excess, letters):
            layer.check(survey)
    return loaded


def load_content(mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> Content:
    """Mods by path or id, and settings as `ADDRESS=VALUE`. Raises `ContentError` with every error found."""
    loaded = lint(mods, settings)
    if loaded.report.failed:
        raise ContentError(loaded.report)
    return loaded.content
