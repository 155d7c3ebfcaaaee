"""What the hero can count and spend: the purse, items and counters."""

from engine.rules.run.game import Game
from engine.rules.state import Quantity


def stock(game: Game, item_id: str) -> int:
    """How many of an item the hero has, or could make up from the purse."""
    purse = game.content.items[item_id].purse
    shares = [game.run.purse[k] // worth for k in game.run.purse if purse and (worth := getattr(purse, k))]
    return min(shares) if shares else game.run.items.get(item_id, 0)


def counters_for(game: Game, counter: str) -> dict[str, Quantity]:
    scope = game.content.counters[counter].scope
    if scope == "run":
        return game.run.counters
    if scope == "profile":
        return game.run.legacy.counters
    return game.stage.rooms[game.stage.room].counters if scope == "room" else game.stage.counters


def carried_ids(game: Game) -> set[str]:
    """All that `has_item` can ask for."""
    run = game.run
    worn = [each for gear in run.gear.values() for each in (gear.item, *gear.affixes)]
    return {*worn, *run.items, *run.boons, *run.curses, *run.synergies, *run.sets}
