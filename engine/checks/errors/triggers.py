"""Lint for triggers and effects that stand where they can never work."""

from collections.abc import Iterator

from engine.checks.analysis.survey import Survey
from engine.model import moments
from engine.model.families.lint import TILES, Site
from engine.model.families.moment import Moment
from engine.model.kinds.abilities import Ability
from engine.model.kinds.creatures import Enemy
from engine.model.kinds.modifiers import DeedType, StatusType, Trigger
from engine.model.kinds.places import Tile
from engine.model.values import NEUTRAL, Definition
from engine.words.effects.summoning import ChangeSide, Summon
from engine.words.registry import words_of


def check(survey: Survey) -> None:
    survey.each(Trigger, _check_moment)
    survey.each(DeedType, _check_moment)
    survey.each(Trigger, _check_effects)
    survey.each(Ability, _check_refill)


def _check_refill(survey: Survey, site: Site, ability: Ability) -> None:
    if ability.refill and "hero" not in ability.refill.heard_by:
        survey.flag("never-happens", site.below("refill"), f"the hero never hears `{ability.refill.word}`")


def _check_moment(survey: Survey, site: Site, listener: Trigger | DeedType) -> None:
    owner, when = survey.content.kinds[site.key[0]][site.key[1]], listener.when
    site = site.below("when")
    if isinstance(owner, Tile):
        if "tile" not in when.heard_by:
            *others, last = (
                f"`{word}`" for word, each in words_of(Moment).items() if "tile" in each.heard_by
            )
            hint = f"A tile hears {', '.join(others)} and {last}."
            survey.flag("never-happens", site, f"a tile never hears `{when.word}`", hint)
    elif isinstance(when, moments.Used):
        _check_used(survey, site, owner)
    elif when.heard_by == TILES:
        survey.flag("never-happens", site, f"only a tile hears `{when.word}`")
    elif isinstance(owner, Enemy) and "enemy" not in when.heard_by:
        hint = "Put the trigger on something that the hero carries, or on a room type or a floor."
        survey.flag("never-happens", site, f"only the hero hears `{when.word}`", hint)


def _check_used(survey: Survey, site: Site, owner: Definition) -> None:
    if "enemy" not in survey.owners[site.key] or NEUTRAL not in _sides_of(survey, owner):
        hint = "Give it `side: neutral`." if isinstance(owner, Enemy) else ""
        survey.flag("never-happens", site, "only a tile or a neutral creature hears `used`", hint)


def _sides_of(survey: Survey, owner: Definition) -> Iterator[str | None]:
    """Those that a creature with this trigger may be on."""
    yield from (each.side for each in ([owner] if isinstance(owner, Enemy) else survey.content.foes.values()))
    yield from (each.side for _, each in survey.every(StatusType))
    yield from (each.to for _, each in survey.every(ChangeSide))
    yield from (each.side for _, each in survey.every(Summon))


def _check_effects(survey: Survey, site: Site, trigger: Trigger) -> None:
    owner, when = survey.content.kinds[site.key[0]][site.key[1]], trigger.when
    for index, effect in enumerate(trigger.do):
        here = site.below("do", index, effect.word)
        if problem := effect.why_never(when, owner):
            survey.flag("never-happens", here, *problem)
        elif effect.target == "other" and effect.needs_target and when.other is None:
            hint = "Write `target: hero`, or `target: self` with an `area`."
            survey.flag("never-happens", here, f"`{when.word}` has no `other` to happen to", hint)
