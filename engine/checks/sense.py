"""Every check for sense, in order."""

from engine.checks.analysis.passes import MAP_KINDS, unless_passed
from engine.checks.analysis.survey import Survey
from engine.checks.errors import (
    circles,
    fights,
    fitting,
    missing_context,
    pictures,
    scenarios,
    supply,
    triggers,
    unlocks,
)
from engine.checks.warnings import (
    art,
    excess,
    idle_effects,
    idle_fields,
    idle_places,
    letters,
    rules,
    usage,
    ways_out,
)
from engine.model.families.lint import Site
from engine.model.families.word import Word
from engine.model.kinds.floors import Generator
from engine.packs.loader import Loaded


def _check_word(survey: Survey, site: Site, word: Word) -> None:
    word.check(survey, site)


def check(loaded: Loaded) -> None:
    survey = Survey(loaded)
    others = (each for each in survey.every(Word) if not isinstance(each[1], Generator))
    unless_passed(survey, "generators", MAP_KINDS, lambda: survey.each(Generator, _check_word))
    survey.each_of(others, _check_word)
    for layer in (
        pictures,
        scenarios,
        fitting,
        fights,
        triggers,
        missing_context,
        circles,
        supply,
        unlocks,
        usage,
    ):
        layer.check(survey)
    # These only warn, and need every definition to be sound.
    if not loaded.report.failed:
        survey.each(Word, lambda lint, site, word: word.advise(lint, site))
        for layer in (ways_out, idle_effects, idle_fields, idle_places, excess, letters, art, rules):
            layer.check(survey)
