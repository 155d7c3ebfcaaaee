"""The stats that every creature has."""

from functools import lru_cache
from typing import Literal, get_args

from engine.model.values import Model

StatName = Literal["max_hp", "power", "defense", "speed", "fire_rate", "push", "weight", "shield", "dodge"]
STATS: tuple[str, ...] = get_args(StatName)


@lru_cache(maxsize=4096)
def changes(record: Model) -> dict[str, float]:
    """The fields of a `stats` or `shots` mapping that are not zero."""
    return {name: getattr(record, name) for name in type(record).__struct_fields__ if getattr(record, name)}
