"""Making gear, and comparing it with what is worn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.model.amounts import count_of, half_up
from engine.model.content import Content, per_content
from engine.model.families.effect import within
from engine.model.kinds.items import Affix, Item, Tier
from engine.model.kinds.modifiers import Modifier, Trait
from engine.model.stats import changes, fixed_stats, stat_formulas
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope
from engine.rules.run.sheets import gear_modifiers
from engine.rules.state import Gear, Run
from engine.worldgen.population import intensity_at


def make_gear(scope: Scope, item: Item, rarity_id: str | None, traits: Sequence[Trait] = ()) -> Gear:
    """`traits` are those of the enemy that drops it."""
    content, rng = scope.game.content, scope.rng
    gear = Gear(item.id, item.rarity or rarity_id)
    for affix in item.affixes:
        add_affix(scope, gear, affix)
    if gear.rarity is None or item.slot is None:
        return gear
    rarity, slot = content.rarities[gear.rarity], content.slots[item.slot]
    for odds in () if item.rarity else (*(each.raises_rarity for each in traits), _local_luck(scope)):
        if rng.chance(odds):
            higher = (each for each in content.rarities.values() if each.order > rarity.order)
            higher = (each for each in higher if each.stats and each.by_raising)
            rarity = min(higher, key=lambda each: each.order, default=rarity)
    gear.rarity = rarity.id
    others = [stat for stat in slot.stats if stat != slot.main_stat]
    for stat in [slot.main_stat, *rng.sample(others, rarity.stats)][: rarity.stats]:
        amount = count_of(rarity.points, scope) * slot.stats.get(stat, 1)
        gear.stats[stat] = max(1, half_up(amount)) if stat in slot.whole else amount

    for _ in range(rarity.affixes):
        suitable = _affixes_for(content, slot.id).difference(gear.affixes)
        echoes = [trait for trait in traits if trait.echo in suitable]
        is_echo = echoes and rng.chance(max(trait.echo_chance for trait in echoes))
        pool = {affix: weight for affix, weight in scope.game.floor.affixes.items() if affix in suitable}
        if picked := rng.pick(echoes).echo if is_echo else rng.weighted(pool):
            add_affix(scope, gear, picked)
    return gear


def _local_luck(scope: Scope) -> float:
    game = scope.game
    at = (scope.owner or game.hero).at if scope.found_at is None else scope.found_at
    return game.floor.intensity.rarity * intensity_at(game.map, at)


@per_content
def _affixes_for(content: Content, slot: str) -> set[str]:
    return {each.id for each in content.affixes.values() if slot in (each.slots or [slot])}


def add_affix(scope: Scope, gear: Gear, affix: str) -> None:
    if affix not in gear.affixes:
        gear.affixes.append(affix)
        gear.traits += scope.rng.sample(scope.game.content.affixes[affix].random_trait, 1)
        if tier := tier_of(scope.game, affix):
            gear.rolls[affix] = scope.rng.between(*tier.roll)


def tier_of(game: Game, affix: str) -> Tier | None:
    """The deepest that is reached, or else the first."""
    tiers = sorted(game.content.affixes[affix].tiers.values(), key=lambda each: each.depth)
    return next((each for each in reversed(tiers) if each.depth <= game.depth), next(iter(tiers), None))


def gear_stats(content: Content, gear: Gear) -> dict[str, float]:
    total: dict[str, float] = dict(gear.stats)
    for modifier in gear_modifiers(content, gear):
        for stat, amount in fixed_stats(modifier.stats).items():
            total[stat] = total.get(stat, 0) + amount
    return total


Verdict = Literal["better", "worse", "same", "different"]


class Comparison(NamedTuple):
    verdict: Verdict
    stats: dict[str, float]
    gained: list[Modifier]
    lost: list[Modifier]


@per_content
def _without_its_attack(content: Content, item: Item) -> Item:
    return item.changed(attack=None)


def modifiers_as_worn(content: Content, run: Run, gear: Gear) -> tuple[Item, *tuple[Modifier, ...]]:
    """All that it is to this hero: the item, then its affixes and traits."""
    item = content.items[gear.item]
    worn = _without_its_attack(content, item) if content.heroes[run.hero.kind].keeps_attack else item
    return worn, *gear_modifiers(content, gear)[1:]


def _features(content: Content, run: Run, gear: Gear | None) -> list[Modifier]:
    """Its affixes and traits, and the item itself if that does more than add stats."""
    if gear is None:
        return []
    item, *rest = modifiers_as_worn(content, run, gear)
    return [item, *rest] if _does_more_than_add_stats(item) else rest


def _does_more_than_add_stats(item: Item) -> bool:
    effects = [
        *item.do,
        *(effect for trigger in item.triggers.values() for effect in trigger.do + trigger.else_),
    ]
    passive = changes(item.shots) or item.resist or item.slays or item.immune or item.reveals_secrets
    gives = item.attack or item.imbues or item.counters or item.abilities or item.spares_allies
    return bool(passive or gives or item.absorbs or item.lure or stat_formulas(item.stats)) or not all(
        effect.only_tells for effect in within(effects)
    )


def compare(content: Content, run: Run, gear: Gear) -> Comparison:
    item = content.items[gear.item]
    worn = run.gear.get(item.slot or "")
    new, old = gear_stats(content, gear), gear_stats(content, worn) if worn else {}
    stats = {
        stat: change for stat in {**new, **old} if (change := round(new.get(stat, 0) - old.get(stat, 0), 6))
    }
    mine, theirs = _features(content, run, gear), _features(content, run, worn)
    gained = [each for each in mine if each not in theirs]
    lost = [each for each in theirs if each not in mine]
    higher = any(change > 0 for change in stats.values()) or any(not _has_as_much(theirs, x) for x in gained)
    lower = any(change < 0 for change in stats.values()) or any(not _has_as_much(mine, x) for x in lost)
    if worn is None:
        return Comparison("different" if lower else "better", stats, gained, lost)
    verdict: Verdict = (
        "different" if higher and lower else "better" if higher else "worse" if lower else "same"
    )
    return Comparison(
        verdict, stats, gained, [each for each in lost if each.id not in {x.id for x in gained}]
    )


def _has_as_much(features: list[Modifier], feature: Modifier) -> bool:
    """Of an affix: at the same roll, or a higher."""
    return isinstance(feature, Affix) and any(
        isinstance(each, Affix) and each.id == feature.id and each.roll >= feature.roll for each in features
    )
