"""Lint for effects, moments and facts that do nothing where they stand."""

from collections.abc import Iterator

from engine.checks.analysis.effect_lists import effect_lists
from engine.checks.analysis.survey import Survey
from engine.model import moments
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.fact import zero_facts
from engine.model.families.lint import ENEMIES, THE_HERO, TILES, Finding, Key, Site
from engine.model.families.moment import Context
from engine.model.kinds.modifiers import Trigger
from engine.model.stats import Stats, stat_formulas
from engine.model.values import Leaf
from engine.packs.reading.shapes import record_for


def check(survey: Survey) -> None:
    for listed in effect_lists(survey, survey.loaded.blameable):
        above, context = listed.site.above(), listed.context
        if not listed.is_inner:
            if reason := _why_unheard(listed.site.key, context):
                survey.warn("no-effect", above.below("when"), f"this never happens: {reason}")
            _check_gate(survey, above, listed.gate, context)
        for index, effect in enumerate(listed.do):
            _check_effect(survey, listed.site.below(index, effect.word), effect, context)

    holders: list[tuple[Site, Effect | Trigger]] = [*survey.own(Effect), *survey.own(Trigger)]
    for site, holder in holders:
        if holder.else_ and holder.if_ is None:
            survey.warn_if_idle(site, "else", "there is no `if` beside it")
    for site, stats in survey.own(Stats):
        for stat, formula in stat_formulas(stats):
            for reason in zero_facts(
                formula, Context(survey.content, survey.owners[site.key], has_other=False)
            ):
                survey.warn("no-effect", site.below(stat), reason)


def _why_unheard(key: Key, context: Context) -> str:
    if (when := context.moment) is None:
        return ""
    if context.owners == ENEMIES and "enemy" not in when.heard_by:
        return f"only the hero hears `{when.word}`, and only enemies have this"
    return when.why_unheard(context.content, context.content.kinds[key[0]][key[1]])


def _check_gate(survey: Survey, site: Site, gate: Condition | None, context: Context) -> None:
    for reason in gate.blind_spots(context) if gate else ():
        survey.warn("no-effect", site.below("if"), reason)


def _check_effect(survey: Survey, site: Site, effect: Effect, context: Context) -> None:
    for field, reason in (*_of_its_target(effect, context), *effect.why_idle(context)):
        if field:
            survey.warn_if_idle(site, field, reason)
        else:
            survey.warn("no-effect", site, f"`{effect.word}` does nothing: {reason}")
    _check_gate(survey, site, effect.if_, context)
    for name, held in record_for(type(effect)).fields.items():
        if isinstance(held.shape, Leaf) and held.shape.form in ("amount", "count"):
            for reason in zero_facts(held.value_in(effect), context):
                if survey.loaded.is_written(site.key, *site.path, name):
                    survey.warn("no-effect", site.below(name), reason)


def _of_its_target(effect: Effect, context: Context) -> Iterator[Finding]:
    target, moment, area = effect.target, context.moment, effect.covers
    if effect.acts_on == "run" and target == "other" and not isinstance(moment, moments.Used):
        yield "target", "this is for the hero or the run, whoever the target is"
    if effect.acts_on in ("run", "owner"):
        return
    if area and area.is_marks:
        if not context.has_marks:
            yield "", "only an attack with an `area` has `marks`"
        return
    if target == "other" and not context.has_other:
        yield "", "there is no `other` here"
    if area or effect.acts_on == "place" or effect.comes_later:
        return
    victims = context.who_is(target)
    if victims == TILES:
        yield "", "`self` is a tile. Give it a `target` or an `area`"
    elif victims == ENEMIES and context.owner_is_dead:
        yield "", "an enemy is gone once it has `died`. Only the hero's death can be undone"
    elif target == "other" and context.owners == THE_HERO and context.other_is_dead:
        yield "", "`other` is already dead"
