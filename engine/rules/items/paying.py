"""Paying in health, items and counters: all of a bill, or none of it."""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil

from engine.model.values import HEALTH
from engine.rules.items.inventory import spend
from engine.rules.run.game import Game
from engine.rules.run.resources import add_to_counter, counter_value, spendable, stock

Bill = Mapping[str, float]


def holding(game: Game, currency: str) -> float:
    if currency == HEALTH:
        return game.hero.hp
    return stock(game, currency) if currency in game.content.items else counter_value(game, currency)


def _netted(game: Game, bill: Bill) -> dict[str, float]:
    """Items are whole, and one that only adds to counters is paid from those."""
    total: dict[str, float] = defaultdict(int)
    for currency, amount in bill.items():
        item = game.content.items.get(currency)
        for each, worth in ((item and item.counters) or {currency: 1}).items():
            total[each] += worth * (ceil(amount) if item else amount)
    return total


def shortfall(game: Game, bill: Bill) -> tuple[str, float] | None:
    """The first currency that there is too little of, and how much of it the bill has."""
    for currency, amount in _netted(game, bill).items():
        is_a_counter = currency in game.content.counters and currency not in game.content.items
        left = (spendable if is_a_counter else holding)(game, currency) - amount
        if left <= 0 if currency == HEALTH else left < 0:
            return currency, amount
    return None


def pay(game: Game, bill: Bill) -> None:
    for currency, amount in _netted(game, bill).items():
        if currency == HEALTH:
            game.hero.hp -= amount
        elif currency in game.content.items:
            spend(game, currency, int(amount))
        else:
            add_to_counter(game, currency, -amount)
