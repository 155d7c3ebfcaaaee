"""Rolling reward tables."""

from functools import lru_cache
from typing import NamedTuple

from engine.model.amounts import count_of, evaluate
from engine.model.content import Content
from engine.model.families.condition import holds
from engine.model.kinds.items import Entry, RewardTable
from engine.rules.run.kit import is_unlocked, items_with_locks
from engine.rules.run.scope import Scope

MOST_ENTRIES = 200


class Prize(NamedTuple):
    item: str
    amount: int
    rarity: str | None


def roll_table(content: Content, table_id: str, scope: Scope, rarity: str | None = None) -> list[Prize]:
    """The outermost `rarity` wins. Nested tables stop after `MOST_ENTRIES` rolls in all."""
    prizes: list[Prize] = []
    waiting, locks = [(table_id, rarity)], items_with_locks(content)
    for table_id, rarity in waiting:
        table = content.reward_tables[table_id]
        weights, is_conditional = _weights(table)
        if is_conditional:
            weights = {entry: weight for entry, weight in weights.items() if holds(entry.if_, scope)}
        if locks:
            weights = {
                e: w
                for e, w in weights.items()
                if e.item not in locks or is_unlocked(scope.game, content.items[e.item])
            }
        for entry in (scope.rng.weighted(weights),) if table.one_of else weights:
            if entry is None or (entry.chance != 1 and not scope.rng.chance(evaluate(entry.chance, scope))):
                continue
            count = 1 if entry.count == 1 else count_of(entry.count, scope)
            if entry.table:
                waiting += [(entry.table, rarity or entry.rarity)] * min(count, MOST_ENTRIES - len(waiting))
            elif entry.item and count:
                prizes.append(Prize(entry.item, count, rarity or entry.rarity))
    return prizes[:MOST_ENTRIES]


@lru_cache(maxsize=1024)
def _weights(table: RewardTable) -> tuple[dict[Entry, float], bool]:
    """Its entries, and whether any has an `if`."""
    entries = table.entries.values()
    return {entry: entry.weight for entry in entries}, any(entry.if_ for entry in entries)
