"""Which items the player knows for what they are."""

from engine.model.kinds.items import Item
from engine.rules import events
from engine.rules.run.game import Game


def is_identified(game: Game, item: Item) -> bool:
    return item.disguise is None or item.id in game.run.identified


def identify(game: Game, item: Item) -> None:
    if not is_identified(game, item):
        game.run.identified.append(item.id)
        game.events.append(events.Identified(item.id))
