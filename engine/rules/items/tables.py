"""Rolling reward tables."""

from typing import NamedTuple

from engine.model.amounts import count_of, evaluate
from engine.model.content import Content
from engine.model.families.condition import holds
from engine.rules.run.scope import Scope

MOST_ENTRIES = 200


class Prize(NamedTuple):
    item: str
    amount: int
    rarity: str | None


def roll_table(content: Content, table_id: str, scope: Scope, rarity: str | None = None) -> list[Prize]:
    """The outermost `rarity` wins. Nested tables stop after `MOST_ENTRIES` rolls in all."""
    prizes: list[Prize] = []
    waiting = [(table_id, rarity)]
    for table_id, rarity in waiting:
        table = content.reward_tables[table_id]
        entries = [entry for entry in table.entries.values() if holds(entry.if_, scope)]
        if table.one_of:
            picked = scope.rng.weighted({entry: entry.weight for entry in entries})
            entries = [picked] if picked else []
        for entry in entries:
            if not scope.rng.chance(evaluate(entry.chance, scope)):
                continue
            count = count_of(entry.count, scope)
            if entry.table:
                waiting += [(entry.table, rarity or entry.rarity)] * min(count, MOST_ENTRIES - len(waiting))
            elif entry.item and count:
                prizes.append(Prize(entry.item, count, rarity or entry.rarity))
    return prizes[:MOST_ENTRIES]
