"""What things in play are called."""

from engine.model.content import FOE_KINDS, Content
from engine.rules.items.shops import currency_of, price_of
from engine.rules.run.game import Game
from engine.rules.state import Actor, Gear, Loot


def gear_name(content: Content, gear: Gear) -> str:
    item = content.items[gear.item]
    return " ".join([*(content.affixes[a].name for a in gear.affixes if a not in item.affixes), item.name])


def loot_name(content: Content, loot: Loot) -> str:
    name = gear_name(content, loot.gear) if loot.gear else content.items[loot.item].name
    return name if loot.count == 1 else f"{name} ×{loot.count}"


def actor_name(game: Game, actor: Actor) -> str:
    return " ".join(
        [*(game.content.traits[trait].name for trait in actor.traits), game.sheet(actor).creature.name]
    )


def cause_name(content: Content, cause: str) -> str:
    kinds = (*FOE_KINDS, "tiles", "statuses", "items", "affixes", "boons", "curses", "room_types", "floors")
    return content.name_of(cause, kinds) if ":" in cause else f"a {cause}" if cause else "the dark"


def currency_name(content: Content, currency: str) -> str:
    return content.name_of(currency, ("items", "counters"))


def price_text(game: Game, ware: Loot) -> str:
    return f"{price_of(game, ware)} {currency_name(game.content, currency_of(game, ware))}"
