"""Every list of effects, and where it stands."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.checks.analysis.survey import Survey
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.lint import ENEMIES, THE_HERO, Site
from engine.model.families.moment import Context
from engine.model.kinds.creatures import AttackType, Phase
from engine.model.kinds.items import Item
from engine.model.kinds.modifiers import Trigger
from engine.model.kinds.places import Answer


class EffectList(NamedTuple):
    site: Site
    do: list[Effect]
    gate: Condition | None
    context: Context


def effect_lists(survey: Survey) -> Iterator[EffectList]:
    content, owners = survey.content, survey.owners
    for site, trigger in survey.every(Trigger):
        who, when = owners[site.key], trigger.when
        has_other = when.other is not None and not (who == THE_HERO and when.other_is_target)
        context = Context(content, who, when, has_other, has_amount=when.amount is not None)
        yield EffectList(site.below("do"), trigger.do, trigger.if_, context)
    for site, phase in survey.every(Phase):
        yield EffectList(site.below("do"), phase.do, phase.if_, Context(content, ENEMIES))
    for site, item in survey.every(Item):
        yield EffectList(site.below("do"), item.do, item.if_, Context(content, THE_HERO, has_other=False))
    for site, attack in survey.every(AttackType):
        context = Context(content, owners[site.key], has_marks=attack.area is not None)
        yield EffectList(site.below("do"), attack.do, None, context)
        yield EffectList(site.below("on_hit"), attack.on_hit, None, context)
    for site, answer in survey.every(Answer):
        context = Context(content, owners[site.key], has_marks=True, has_amount=True)
        yield EffectList(site.below("do"), answer.do, None, context)
