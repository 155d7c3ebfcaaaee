"""Rolling reward tables."""

from typing import NamedTuple

from engine.logic.amounts import count_of, evaluate
from engine.logic.conditions import Situation, holds
from engine.model.content import Content

MOST_ENTRIES = 200


class Prize(NamedTuple):
    item: str
    amount: int
    rarity: str | None


def roll_table(
    content: Content, table_id: str, situation: Situation, rarity: str | None = None
) -> list[Prize]:
    """The outermost `rarity` wins. Nested tables stop after `MOST_ENTRIES` rolls in all."""
    prizes: list[Prize] = []
    waiting = [(table_id, rarity)]
    for table_id, rarity in waiting:
        table = content.reward_tables[table_id]
        entries = [entry for entry in table.entries.values() if holds(entry.if_, situation)]
        if table.one_of:
            picked = situation.rng.weighted({entry: entry.weight for entry in entries})
            entries = [picked] if picked else []
        for entry in entries:
            if not situation.rng.chance(evaluate(entry.chance, situation)):
                continue
            count = count_of(entry.count, situation)
            if entry.table:
                waiting += [(entry.table, rarity or entry.rarity)] * min(count, MOST_ENTRIES - len(waiting))
            elif entry.item and count:
                prizes.append(Prize(entry.item, count, rarity or entry.rarity))
    return prizes[:MOST_ENTRIES]
