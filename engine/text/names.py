"""What things in play are called."""

from functools import lru_cache
from itertools import cycle

from engine.model.content import FOE_KINDS, Content
from engine.model.kinds.items import FalseLook, Item
from engine.model.randomness import stream
from engine.model.texts import filled, number_text
from engine.model.values import CARRIED_KINDS, PURSE
from engine.rules.items.knowledge import is_identified
from engine.rules.items.shops import currency_of, price_of
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable
from engine.rules.run.scope import preview
from engine.rules.state import Actor, Gear, Loot

_CAUSES = (
    *FOE_KINDS, "tiles", "statuses", *CARRIED_KINDS, "room_types", "floors", "abilities", "heroes", "traits",
    "campaigns", "deeds",
)  # fmt: skip
"""The kinds that can be blamed for a wound."""


def gear_name(content: Content, gear: Gear) -> str:
    item = content.items[gear.item]
    return " ".join([*(content.affixes[a].name for a in gear.affixes if a not in item.affixes), item.name])


def seen_as(game: Game, item_id: str) -> Item:
    """An item as the player knows it. One not yet identified has a false look, and seems to do nothing."""
    item = game.content.items[item_id]
    return item if is_identified(game, item) else false_look(game, item_id)


def false_look(game: Game, item_id: str) -> Item:
    return _disguised(game.content, game.run.seed)[item_id]


@lru_cache(maxsize=4)
def _disguised(content: Content, seed: str) -> dict[str, Item]:
    found = {}
    for disguise in content.disguises.values():
        items = [each for each in content.items.values() if each.disguise == disguise.id]
        looks = stream(seed, "disguise", disguise.id).sample(list(disguise.looks.values()), len(items))
        about = disguise.description or "You do not know what it does."
        for item, look in zip(items, cycle(looks or [FalseLook(name=disguise.name)]), strict=False):
            found[item.id] = Item(
                id=item.id,
                name=look.name,
                description=about,
                glyph=look.glyph,
                color=look.color,
                sprite=look.sprite,
                slot=item.slot,
            )
    return found


def loot_name(game: Game, loot: Loot) -> str:
    item = seen_as(game, loot.item)
    name = (
        gear_name(game.content, loot.gear)
        if loot.gear and item is game.content.items[loot.item]
        else item.name
    )
    return name if loot.count == 1 else f"{name} ×{loot.count}"


def floor_name(game: Game) -> str:
    return filled(game.floor.name, preview(game))


def usable_name(game: Game, usable: Usable) -> str:
    return seen_as(game, usable.item.id).name if usable.item else usable.ability.name


def actor_name(game: Game, actor: Actor) -> str:
    traits = (game.content.traits[trait].name for trait in actor.traits)
    name = " ".join([*traits, game.sheet(actor).creature.name])
    return f"{actor.title}, the {name}" if actor.title else name


def cause_name(content: Content, cause: str) -> str:
    return content.name_of(cause, _CAUSES) if ":" in cause else f"a {cause}" if cause else "the dark"


def currency_name(content: Content, currency: str) -> str:
    name = content.name_of(currency, ("items", "counters"))
    return name.lower() if currency in PURSE else name


def quantity(content: Content, currency: str, amount: float) -> str:
    counter = content.counters.get(currency)
    name = (
        counter.singular if counter and counter.singular and amount == 1 else currency_name(content, currency)
    )
    return f"{number_text(amount)} {name.lower() if counter else name}"


def price_text(game: Game, ware: Loot) -> str:
    return f"{price_of(game, ware)} {currency_name(game.content, currency_of(game, ware))}"
