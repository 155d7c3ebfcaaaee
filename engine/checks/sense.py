"""Every check for sense, in order."""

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
from engine.checks.warnings import art, excess, idle_effects, idle_fields, letters, rules, usage, ways_out
from engine.model.families.word import Word
from engine.packs.loader import Loaded


def check(loaded: Loaded) -> None:
    survey = Survey(loaded)
    survey.each(Word, lambda lint, site, word: word.check(lint, site))
    for layer in (pictures, fitting, fights, triggers, missing_context, circles, supply, unlocks, usage):
        layer.check(survey)
    # These only warn, and need every definition to be sound.
    if not loaded.report.failed:
        survey.each(Word, lambda lint, site, word: word.advise(lint, site))
        for layer in (ways_out, idle_effects, idle_fields, excess, letters, art, rules):
            layer.check(survey)
