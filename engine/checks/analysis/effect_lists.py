"""Every list of effects, and where it stands."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from engine.checks.analysis.survey import Survey
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect, branches_of
from engine.model.families.lint import ENEMIES, THE_HERO, Key, Site
from engine.model.families.moment import Context
from engine.model.kinds.abilities import Ability, Routine
from engine.model.kinds.creatures import AttackType, Phase
from engine.model.kinds.items import Item
from engine.model.kinds.modifiers import Trigger
from engine.model.kinds.places import Answer

_T = TypeVar("_T")


class EffectList(NamedTuple):
    site: Site
    do: list[Effect]
    gate: Condition | None
    context: Context
    is_inner: bool = False
    """An effect holds it, or it is a trigger's `else`."""


def effect_lists(survey: Survey, keys: set[Key]) -> list[EffectList]:
    """Those of these definitions."""
    found = list(_outer_lists(survey, keys))
    for site, do, gate, context, _ in found:
        for index, effect in enumerate(do):
            for path, inner, has_own_other, has_own_amount, is_a_loop in branches_of(effect):
                within = context._replace(has_other=True, other_is_dead=False) if has_own_other else context
                within = within._replace(has_amount=True) if has_own_amount else within
                within = within._replace(in_a_loop=True) if is_a_loop else within
                found.append(EffectList(site.below(index, effect.word, *path), inner, gate, within, True))
    return found


def _outer_lists(survey: Survey, keys: set[Key]) -> Iterator[EffectList]:
    content, owners = survey.content, survey.owners

    def every(cls: type[_T]) -> list[tuple[Site, _T]]:
        return [each for each in survey.every(cls) if each[0].key in keys]

    for site, trigger in every(Trigger):
        who, when = owners[site.key], trigger.when
        has_other = when.other is not None and not (who == THE_HERO and when.other_is_target)
        context = Context(
            content,
            who,
            when,
            has_other,
            has_amount=when.amount is not None,
            other_is_dead=when.other_is_dead,
        )
        yield EffectList(site.below("do"), trigger.do, trigger.if_, context)
        if trigger.else_:
            yield EffectList(site.below("else"), trigger.else_, None, context, True)
    for site, ability in every(Ability):
        yield EffectList(
            site.below("do"), ability.do, ability.if_, Context(content, THE_HERO, has_other=bool(ability.aim))
        )
    for site, routine in every(Routine):
        yield EffectList(
            site.below("do"),
            routine.do,
            None,
            Context(content, owners[site.key], has_marks=True, has_amount=True, in_a_loop=True),
        )
    for site, phase in every(Phase):
        yield EffectList(site.below("do"), phase.do, phase.if_, Context(content, ENEMIES))
    for site, item in every(Item):
        yield EffectList(site.below("do"), item.do, item.if_, Context(content, THE_HERO, has_other=False))
    for site, attack in every(AttackType):
        context = Context(content, owners[site.key], has_marks=attack.area is not None)
        yield EffectList(site.below("do"), attack.do, None, context)
        yield EffectList(site.below("on_hit"), attack.on_hit, None, context)
    for site, answer in every(Answer):
        context = Context(content, owners[site.key], has_marks=True, has_amount=True)
        yield EffectList(site.below("do"), answer.do, None, context)
