"""What the hero can count and spend: counters and items."""

from engine.model.amounts import bounded, evaluate
from engine.model.kinds.numbers import Counter
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.state import Actor, Quantity


def counter_value(game: Game, counter_id: str, holder: Actor | None = None) -> Quantity:
    """`holder` matters only to a counter that each creature has. It is the hero unless said."""
    counter = game.content.counters[counter_id]
    holder = holder if holder and counter.scope == "creature" else game.hero
    return _read(game, counter, holder, _store(game, counter, holder))


def set_counter(game: Game, counter_id: str, value: float, holder: Actor | None = None) -> None:
    counter = game.content.counters[counter_id]
    holder = holder if holder and counter.scope == "creature" else game.hero
    _write(game, counter, holder, _store(game, counter, holder), value)


def add_to_counter(game: Game, counter_id: str, amount: float, holder: Actor | None = None) -> None:
    counter = game.content.counters[counter_id]
    holder = holder if holder and counter.scope == "creature" else game.hero
    store = _store(game, counter, holder)
    _write(game, counter, holder, store, _read(game, counter, holder, store) + amount)


def spendable(game: Game, counter_id: str, holder: Actor | None = None) -> float:
    """What there is above its `min`, or with none above 0."""
    least = game.content.counters[counter_id].min or 0
    return counter_value(game, counter_id, holder) - steady_value(game, least, holder)


def _store(game: Game, counter: Counter, holder: Actor) -> dict[str, Quantity]:
    scope = counter.scope
    if scope == "run":
        return game.run.counters
    if scope == "creature":
        return holder.counters
    if scope == "profile":
        return game.run.legacy.counters
    return game.room_state.counters if scope == "room" else game.stage.counters


def _read(game: Game, counter: Counter, holder: Actor, store: dict[str, Quantity]) -> Quantity:
    value = store.get(counter.id)
    if value is None:
        value = game.sheet(holder).creature.counters.get(counter.id, counter.start)
    return value if counter.max is counter.min is None else _within_limits(game, counter, holder, value)


def _write(game: Game, counter: Counter, holder: Actor, store: dict[str, Quantity], value: float) -> None:
    value = bounded(value)
    is_free = counter.max is counter.min is None
    store[counter.id] = value if is_free else _within_limits(game, counter, holder, value)


def _within_limits(game: Game, counter: Counter, holder: Actor, value: float) -> Quantity:
    if counter.max is not None:
        value = min(value, steady_value(game, counter.max, holder))
    return value if counter.min is None else max(value, steady_value(game, counter.min, holder))


def steady_value(game: Game, amount: float | str, owner: Actor | None = None) -> float:
    """Of a formula that rolls nothing."""
    return evaluate(amount, preview(game, owner)) if isinstance(amount, str) else amount


def stock(game: Game, item_id: str) -> int:
    """How many of an item the hero has, or could make up from the counters that it adds to."""
    if worths := game.content.items[item_id].counters:
        return max(0, min(int(counter_value(game, each) // worth) for each, worth in worths.items()))
    return game.run.items.get(item_id, 0)


def carried_ids(game: Game) -> set[str]:
    """All that `has_item` can ask for."""
    run = game.run
    worn = [each for gear in run.gear.values() for each in (gear.item, *gear.affixes)]
    return {*worn, *run.items, *run.boons, *run.curses, *run.synergies, *run.sets}
