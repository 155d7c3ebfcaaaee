"""Warnings about what nothing uses, and about tags that nothing has."""

from engine.checks.analysis.survey import Survey
from engine.model.families.lint import Site
from engine.model.families.word import Word
from engine.model.kinds.abilities import Ability
from engine.model.kinds.floors import Floor
from engine.model.kinds.modifiers import Bearer, Trait
from engine.model.kinds.numbers import Counter
from engine.model.kinds.scenarios import Scenario
from engine.packs.reading.addresses import address_of
from engine.packs.reading.nodes import Scalar, Table
from engine.words.conditions.having import HasTag

_STAND_ALONE = ("campaigns", "scenarios", "targets", "deeds", "synergies", "sets", "recipes")
_HINTS = {
    "floors": "Add it to a campaign's `floors`.",
    "enemies": "Put it in an encounter, and that in a floor's `encounters`.",
    "encounters": "Add it to a floor's `encounters`.",
    "abilities": "Nothing grants it. Put it in the `abilities` of a hero or an item, or in an item's `use`.",
    "heroes": "Add it to a campaign's `heroes`.",
    "items": "Put it in a reward table or a shop.",
}


def check(survey: Survey) -> None:
    if not survey.loaded.report.failed:
        _check_unused(survey)
        _check_tags(survey)
        survey.each(Floor, _check_minibosses)
        survey.each(Scenario, _check_expectations)


def _check_unused(survey: Survey) -> None:
    """Only in the packs that were asked for: a mod may well leave some of what it builds on unused."""
    loaded = survey.loaded
    parents, named = set(loaded.parents.values()), loaded.merged.used
    for key, written in loaded.catalog.definitions.items():
        if written.view.pack not in loaded.asked_for or key[0] in _STAND_ALONE or key in parents:
            continue
        definition = survey.content.kinds[key[0]].get(key[1])
        combines = (isinstance(definition, Trait) and definition.needs) or (
            isinstance(definition, Counter) and definition.show
        )
        # To name an ability, as `recharge` does, is not to grant it.
        is_used = key in survey.bringers if key[0] == "abilities" else key in named or key in survey.named
        if definition and not (is_used or combines):
            message = f"{address_of(*key)}: nothing uses this, so it never appears"
            loaded.report.add("unused", written.place, message, _HINTS.get(key[0], "Use it, or remove it."))


def _check_tags(survey: Survey) -> None:
    bearers = survey.every(Bearer)
    tags = {tag for _, bearer in bearers for tag in bearer.tags}
    tags |= {tag for _, ability in survey.every(Ability) for tag in ability.tags}
    asked = [(site, condition.value) for site, condition in survey.every(HasTag)]
    asked += [
        (site.below("tag"), tag) for site, word in survey.every(Word) if (tag := getattr(word, "tag", None))
    ]
    asked += [(site.below("slays", tag), tag) for site, bearer in bearers for tag in bearer.slays]
    for site, tag in asked:
        if tag not in tags and survey.was_asked_for(site):
            survey.flag(
                "unknown-tag", site, f"nothing has the tag `{tag}`", survey.loaded.report.suggest(tag, tags)
            )
    for wildcard in (each for group in survey.loaded.catalog.wildcards.values() for each in group):
        where = wildcard.body.entries.get("$where")
        named = where.entries["tag"] if isinstance(where, Table) and "tag" in where.entries else None
        if isinstance(named, Scalar) and named.text not in tags:
            message = f"$where: nothing has the tag `{named.text[:60]}`"
            survey.loaded.report.add(
                "unknown-tag", named.place, message, survey.loaded.report.suggest(named.text, tags)
            )


def _check_minibosses(survey: Survey, site: Site, floor: Floor) -> None:
    content, pool = survey.content, site.below("minibosses")
    rooms = [room for section in floor.sections(content) for room in section.rooms]
    homeless = floor.minibosses and not any(content.room_types[room].fight == "miniboss" for room in rooms)
    if homeless and survey.was_asked_for(pool):
        hint = "Add a room type that has `fight: miniboss` to its `rooms`."
        survey.flag("unused", pool, "this floor has no room for them, so they never appear", hint)


def _check_expectations(survey: Survey, site: Site, scenario: Scenario) -> None:
    if not scenario.expect:
        hint = "Add one such as `expect: [{check: hero.hp > 0}]`."
        survey.warn("expects-nothing", site, "it expects nothing, so it passes whatever happens", hint)
