"""Breaking gear down for resources."""

from engine.model.content import Content
from engine.rules.items.gear import compare
from engine.rules.items.inventory import receive
from engine.rules.items.knowledge import is_identified
from engine.rules.items.loot import remove
from engine.rules.run.game import Game
from engine.rules.state import Gear, Loot


def can_salvage(game: Game, loot: Loot) -> bool:
    return bool(loot.gear and loot.shop is None and game.content.items[loot.item].salvage)


def salvage(game: Game, pieces: list[tuple[int, Loot]]) -> bool:
    gained: dict[str, int] = {}
    for at, loot in pieces:
        resource = game.content.items[loot.item].salvage
        if loot.gear and resource and can_salvage(game, loot):
            remove(game, at, loot)
            gained[resource] = gained.get(resource, 0) + _salvage_count(game.content, loot.gear)
    for resource, count in gained.items():
        if count:
            receive(game, Loot(resource, count))
    if not gained:
        game.refuse("nothing_to_salvage")
    return bool(gained)


def _salvage_count(content: Content, gear: Gear) -> int:
    return content.rarities[gear.rarity].salvage if gear.rarity else 1


def worse_gear(game: Game) -> list[tuple[int, Loot]]:
    return [
        (at, loot)
        for at, pile in game.stage.loot.items()
        if game.map.room_map[at] == game.stage.room
        for loot in pile
        if loot.gear
        and loot.shop is None
        and is_identified(game, game.content.items[loot.item])
        and compare(game.content, game.run, loot.gear).verdict == "worse"
    ]
