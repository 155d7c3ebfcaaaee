"""Lint for triggers and effects that stand where they can never work."""

from engine.checks.survey import Site, Survey
from engine.model import effects, moments
from engine.model.creatures import Enemy
from engine.model.modifiers import DeedType, Trigger
from engine.model.places import Tile
from engine.model.shapes import word_of

_OF_TILES_ALONE = (moments.SteppedOn, moments.Used, moments.Broken)
_OF_THE_HERO_WITH_NO_OTHER = (
    moments.Waited, moments.PickedUp, moments.Bought, moments.PlacedBomb, moments.Crafted,
    moments.EnteredRoom, moments.ClearedRoom, moments.EnteredFloor, moments.ClearedFloor,
    moments.FoundSecret, moments.Fled,
)  # fmt: skip
OF_THE_HERO_ALONE = (*_OF_THE_HERO_WITH_NO_OTHER, moments.Dodged, moments.BeatBoss)
WITH_NO_OTHER = (*_OF_THE_HERO_WITH_NO_OTHER, moments.Moved)
_NEED_THEIR_TARGET = (effects.OverArea, effects.Kill, effects.Teleport, effects.ChangeStat, effects.Shoot)


def check(survey: Survey) -> None:
    survey.each(Trigger, _check_moment)
    survey.each(DeedType, _check_moment)
    survey.each(Trigger, _check_effects)
    for site, give in survey.every(effects.Give):
        if not (give.item or give.table or give.boon):
            survey.flag("missing-field", site, "`give` needs an `item`, a `table` or a `boon`")


def _check_moment(survey: Survey, site: Site, listener: Trigger | DeedType) -> None:
    owner, when = survey.content.kinds[site.key[0]][site.key[1]], listener.when
    word, site = word_of(type(when)), site.below("when")
    if isinstance(owner, Tile):
        if not isinstance(when, (*_OF_TILES_ALONE, moments.Every)):
            hint = "A tile hears `stepped_on`, `used`, `broken` and `every`."
            survey.flag("never-happens", site, f"a tile never hears `{word}`", hint)
        elif isinstance(when, moments.Used) and not owner.solid:
            survey.flag("never-happens", site, "only a solid tile is `used`", "Add `solid: true`.")
    elif isinstance(when, _OF_TILES_ALONE):
        survey.flag("never-happens", site, f"only a tile hears `{word}`")
    elif isinstance(owner, Enemy) and isinstance(when, OF_THE_HERO_ALONE):
        hint = "Put the trigger on something that the hero carries, or on a room type or a floor."
        survey.flag("never-happens", site, f"only the hero hears `{word}`", hint)
    elif isinstance(when, moments.HealthBelow) and not when.value:
        survey.flag("never-happens", site, "health never falls below 0%", "For a death, write `when: died`.")


def _check_effects(survey: Survey, site: Site, trigger: Trigger) -> None:
    owner, when = survey.content.kinds[site.key[0]][site.key[1]], trigger.when
    for index, effect in enumerate(trigger.do):
        here = site.below("do", index, word_of(type(effect)))
        if isinstance(effect, effects.Summon) and isinstance(when, moments.Died):
            if isinstance(owner, Enemy) and not effect.unbound:
                message = "summons die with their summoner, which is already dead"
                survey.flag("never-happens", here, message, "Add `unbound: true`.")
        elif effect.target == "other" and isinstance(effect, _NEED_THEIR_TARGET):
            if isinstance(when, WITH_NO_OTHER):
                hint = "Write `target: hero`, or `target: self` with an `area`."
                survey.flag(
                    "never-happens", here, f"`{word_of(type(when))}` has no `other` to happen to", hint
                )
