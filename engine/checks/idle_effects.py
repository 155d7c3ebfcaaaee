"""Lint for effects, moments and facts that do nothing where they stand."""

import re
from collections.abc import Iterator

from engine.checks.owners import ENEMY, HERO, TILE, Owners, Setting, settings
from engine.checks.survey import Site, Survey
from engine.checks.triggers import OF_THE_HERO_ALONE
from engine.logic.conditions import quorum
from engine.model import areas, effects, moments
from engine.model import conditions as cond
from engine.model.content import Content
from engine.model.places import Tile
from engine.model.shapes import record_for, word_of
from engine.model.values import Leaf, short_id
from engine.rules.inventory import is_kept

Finding = tuple[str, str]
"""A field, or nothing for the whole effect, and why it does nothing."""

_ON_A_CREATURE = (effects.OverArea, effects.Kill, effects.Teleport, effects.ChangeStat, effects.Attack)
_AT_A_PLACE = (effects.Summon, effects.Shoot, effects.ChangeTiles, effects.Snatch, effects.Drop)
_FOUND_AFTER_THE_START = ("items", "affixes", "boons", "synergies", "sets")


def check(survey: Survey) -> None:
    for setting in settings(survey):
        above = Site(setting.site.key, setting.site.path[:-1])
        if reason := _why_unheard(survey.content, setting):
            survey.warn("no-effect", above.below("when"), f"this never happens: {reason}")
        for reason in _blind_spots(setting.gate, setting):
            survey.warn("no-effect", above.below("if"), reason)
        for index, effect in enumerate(setting.do):
            word = word_of(type(effect))
            site = setting.site.below(index, word)
            for field, reason in _findings(survey, site, effect, setting):
                message = f"`{field or word}` does nothing: {reason}"
                survey.warn("no-effect", site.below(field) if field else site, message)
            for reason in _blind_spots(effect.if_, setting):
                survey.warn("no-effect", site.below("if"), reason)
            for name, held in record_for(type(effect)).fields.items():
                if isinstance(held.shape, Leaf) and held.shape.form in ("amount", "count"):
                    if survey.loaded.is_written(site.key, *site.path, name):
                        for reason in _empty_facts(getattr(effect, held.attribute), setting):
                            survey.warn("no-effect", site.below(name), reason)


def why_never_held(content: Content, item_id: str, as_stock: bool) -> str:
    """`as_stock` is for what counts or spends an item, which worn gear is not open to."""
    item = content.items.get(item_id)
    if item is None or item.purse:
        return ""
    if item.slot:
        return f"`{short_id(item_id)}` is gear, which is worn and cannot be spent" if as_stock else ""
    return "" if is_kept(item) else f"`{short_id(item_id)}` is used up as it is picked up"


def _why_unheard(content: Content, setting: Setting) -> str:
    when, (kind, full_id) = setting.moment, setting.site.key
    owner = content.kinds[kind][full_id]
    if isinstance(owner, Tile):
        if isinstance(when, moments.SteppedOn | moments.Every) and (owner.solid or owner.pit):
            return f"nobody stands on a {'solid tile' if owner.solid else 'pit'}"
        return (
            "the tile has no `breaks`" if isinstance(when, moments.Broken) and owner.breaks == "never" else ""
        )
    if setting.owners == ENEMY and isinstance(when, OF_THE_HERO_ALONE):
        return f"only the hero hears `{word_of(type(when))}`, and only enemies have this"
    if isinstance(when, moments.Spawned) and kind in _FOUND_AFTER_THE_START:
        return "the hero has `spawned` before it carries anything"
    if isinstance(when, moments.Waited) and all(each.real_time for each in content.campaigns.values()):
        return "nobody waits in real time"
    if isinstance(when, moments.Dodged) and not any(hero.dodge for hero in content.heroes.values()):
        return "no hero has a `dodge`"
    return ""


def _empty_facts(amount: object, setting: Setting) -> Iterator[str]:
    for fact in re.findall(r"\b(?:self|other|event)\.\w+", amount) if isinstance(amount, str) else ():
        if fact.startswith("other") and not setting.has_other:
            yield f"`{fact}` is always 0, as there is no `other` here"
        elif fact.startswith("self") and setting.owners == TILE:
            yield f"`{fact}` is always 0, as `self` is a tile"
        elif fact.startswith("event") and not setting.has_amount:
            yield f"`{fact}` is always 0, as no number comes with this"


def _blind_spots(condition: cond.Condition | None, setting: Setting) -> Iterator[str]:
    if condition and (parts := quorum(condition)):
        for each in parts[1]:
            yield from _blind_spots(each, setting)
    elif isinstance(condition, cond.Not):
        yield from _blind_spots(condition.value, setting)
    elif isinstance(condition, cond.Check | cond.Chance):
        yield from _empty_facts(condition.value, setting)
    elif isinstance(condition, cond.Other) and not setting.has_other:
        yield "`other` never holds, as there is no `other` here"
    elif isinstance(condition, cond.HasTag | cond.HasStatus) and setting.owners == TILE:
        yield f"`{word_of(type(condition))}` never holds of a tile. Put it under `other`"


def _findings(survey: Survey, site: Site, effect: effects.Effect, setting: Setting) -> Iterator[Finding]:
    yield from _of_its_target(effect, setting)
    yield from _of_its_owner(effect, setting)
    yield from _of_the_game(survey.content, effect)
    for field, reason in _of_its_fields(survey.content, effect):
        if survey.loaded.is_written(site.key, *site.path, field):
            yield field, reason


def _of_its_target(effect: effects.Effect, setting: Setting) -> Iterator[Finding]:
    target, moment, area = effect.target, setting.moment, getattr(effect, "area", None)
    if not isinstance(effect, (*_ON_A_CREATURE, *_AT_A_PLACE)):
        if isinstance(effect, effects.Dash) and target != "self":
            yield "target", "it is always the owner that dashes"
        elif target == "other" and not isinstance(moment, moments.Used):
            yield "target", "this is for the hero or the run, whoever the target is"
        return
    if isinstance(area, areas.Marks):
        if not setting.has_marks:
            yield "", "only an attack with an `area` has `marks`"
        return
    if target == "other" and not setting.has_other:
        yield "", "there is no `other` here"
    if area or isinstance(effect, _AT_A_PLACE) or getattr(effect, "delay", 0):
        return
    victims: Owners = HERO if target == "hero" else setting.owners if target == "self" else HERO | ENEMY
    if victims == TILE:
        yield "", "`self` is a tile. Give it a `target` or an `area`"
    elif victims == ENEMY and isinstance(moment, moments.Died):
        yield "", "an enemy is gone once it has `died`. Only the hero's death can be undone"
    elif (
        target == "other" and setting.owners == HERO and isinstance(moment, moments.Killed | moments.BeatBoss)
    ):
        yield "", "`other` is already dead"
    elif isinstance(effect, effects.Attack) and victims == HERO:
        yield "", "only an enemy winds up an attack"
    elif isinstance(effect, effects.ChangeStat) and effect.stat == "dodge" and victims == ENEMY:
        yield "", "enemies do not dodge"


def _of_its_owner(effect: effects.Effect, setting: Setting) -> Iterator[Finding]:
    if isinstance(effect, effects.Dash) and not setting.has_marks:
        yield "", "it goes along the marks of an attack with an `area`, and there are none here"
    elif isinstance(effect, effects.Snatch):
        if "enemy" not in setting.owners or (
            setting.owners == ENEMY and isinstance(setting.moment, moments.Died)
        ):
            yield "", "only a living enemy snatches"
    elif isinstance(effect, effects.Take) and effect.keep and "enemy" not in setting.owners:
        yield "keep", "only an enemy holds what it takes"


def _of_the_game(content: Content, effect: effects.Effect) -> Iterator[Finding]:
    """What needs something that no pack has."""
    match effect:
        case effects.OfferBoons() if not any(any(each.boons.values()) for each in content.campaigns.values()):
            yield "", "no campaign has `boons`"
        case effects.RechargeDodge() if not any(hero.dodge for hero in content.heroes.values()):
            yield "", "no hero has a `dodge`"
        case effects.Craft() if not content.recipes:
            yield "", "there are no recipes"
        case effects.StartFight() if all(each.starts == "on_entry" for each in content.room_types.values()):
            yield "", "no room type has `starts: when_asked`"
        case effects.Tell() if not any(floor.lore for floor in content.floors.values()):
            if effect.about == "lore" or not any(recipe.hint for recipe in content.recipes.values()):
                yield "", "no floor has `lore`"
        case effects.Take() if reason := why_never_held(content, effect.item, as_stock=True):
            yield "", reason


def _of_its_fields(content: Content, effect: effects.Effect) -> Iterator[Finding]:
    """These count only where the field was written."""
    delayed = isinstance(effect, effects.Damage) and effect.delay > 0
    if isinstance(effect, effects.OverArea):
        if delayed and effect.affects == "others":
            yield "affects", "delayed damage lands on its owner too. `foes` or `allies` spares it"
        elif effect.area is None and not delayed:
            yield "affects", "there is no `area` to pick from"
    match effect:
        case effects.Damage() | effects.Heal():
            if not isinstance(effect.amount, str) and effect.amount < 0:
                yield "amount", "below 0 it counts as 0"
            if isinstance(effect, effects.Damage) and effect.area is None and not delayed:
                yield "blast", "there is no `area` to break"
        case effects.Give():
            if not effect.item:
                yield "count", "it counts only an `item`"
            if effect.boon or (effect.item and not can_take_a_rarity(content, effect.item)):
                yield "rarity", "only gear with no rarity of its own takes one"
        case effects.Shoot(beam=True):
            yield from ((field, "a beam crosses everyone at once") for field in ("speed", "pierce"))


def can_take_a_rarity(content: Content, item_id: str) -> bool:
    item = content.items[item_id]
    return bool(item.slot and not item.rarity)
