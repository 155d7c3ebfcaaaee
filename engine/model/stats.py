"""The stats that every creature has, and the mapping that adds to them."""

from functools import lru_cache
from typing import Annotated

from engine.model.values import BY_THEIR_IDS, Formula, Leaf, Model, ref, steady

STATS = ("max_hp", "power", "defense", "speed", "fire_rate", "push", "weight", "shield", "dodge")
StatName = Annotated[str, Leaf("ref", kinds=("stats",), choices=STATS)]
_Small = Annotated[float | str, steady(-100, 100)]


class Stats(Model):
    """Amounts added to stats: these, and any that a pack declares. A formula follows what it reads."""

    max_hp: Formula = 0
    """Health at full. Gaining it heals as much, but not from a status, gear, or a formula that grew."""
    power: Formula = 0
    """What attacks deal, through the fact `self.power`."""
    defense: Formula = 0
    """Subtracted from damage, never below the campaign's `least_damage`."""
    speed: _Small = 0
    """Tiles a second. In turns the hero's speed recharges and lengthens the dodge instead."""
    fire_rate: _Small = 0
    """How much sooner attacks come round: `50%` is half as often again."""
    push: _Small = 0
    """Tiles added to each of its pushes."""
    weight: _Small = 0
    """Tiles taken off each push that it suffers."""
    shield: Formula = 0
    """Subtracted from attacks from the side it faces, unless it is stunned or takes a `recovery_bonus`."""
    dodge: _Small = 0
    """Tiles added to the hero's dodge."""
    declared: Annotated[dict[Annotated[str, ref("stats")], Formula], BY_THEIR_IDS] = {}


@lru_cache(maxsize=4096)
def stat_amounts(stats: Stats) -> dict[str, float | str]:
    """Those that are not zero."""
    amounts = {name: getattr(stats, name) for name in STATS} | stats.declared
    return {name: amount for name, amount in amounts.items() if amount}


@lru_cache(maxsize=4096)
def fixed_stats(stats: Stats) -> dict[str, float]:
    return {name: amount for name, amount in stat_amounts(stats).items() if not isinstance(amount, str)}


@lru_cache(maxsize=4096)
def stat_formulas(stats: Stats) -> list[tuple[str, str]]:
    return [(name, amount) for name, amount in stat_amounts(stats).items() if isinstance(amount, str)]


@lru_cache(maxsize=4096)
def changes(record: Model) -> dict[str, float]:
    """The fields of a mapping of numbers, such as `shots`, that are not zero."""
    return {name: getattr(record, name) for name in type(record).__struct_fields__ if getattr(record, name)}
