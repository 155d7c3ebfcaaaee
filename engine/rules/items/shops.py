"""Stocking a shop, and buying from it."""

from engine.model import moments
from engine.model.amounts import count_of
from engine.model.kinds.items import Shop
from engine.model.values import BIGGEST
from engine.rules import events
from engine.rules.items.inventory import can_take, receive, room_for
from engine.rules.items.loot import make_loot, remove
from engine.rules.items.paying import pay, shortfall
from engine.rules.items.tables import Prize
from engine.rules.run.game import Game
from engine.rules.run.kit import is_unlocked, items_with_locks
from engine.rules.run.scope import Scope, preview
from engine.rules.run.triggers import notify_of_item
from engine.rules.state import Loot, Prompt


def wares_of(scope: Scope, shop: Shop) -> list[Loot]:
    game, locks = scope.game, items_with_locks(scope.game.content)
    stocked = [
        each for each in shop.prices if each not in locks or is_unlocked(game, game.content.items[each])
    ]
    items = scope.rng.sample(stocked, scope.rng.between(*shop.wares))
    wares = make_loot(scope, (Prize(item, 1, shop.rarity) for item in items))
    for ware in wares:
        ware.shop = shop.id
    return wares


def ware_at(game: Game, at: int) -> Loot | None:
    for loot in game.stage.loot.get(at, ()):
        if loot.shop:
            return loot
    return None


def _shop(game: Game, ware: Loot) -> Shop:
    return game.content.shops[ware.shop or ""]


def price_of(game: Game, ware: Loot) -> int:
    """Read from the shop each time, so that a changed price shows in a run under way."""
    price = _shop(game, ware).prices[ware.item]
    return count_of(price, preview(game), BIGGEST) if isinstance(price, str) else int(price)


def currency_of(game: Game, ware: Loot) -> str:
    return _shop(game, ware).currency


def can_afford(game: Game, ware: Loot) -> bool:
    return not shortfall(game, {currency_of(game, ware): price_of(game, ware)})


def approach(game: Game, ware: Loot) -> None:
    """The hero is on a ware: in real time that buys it, and in turns it asks."""
    if not can_afford(game, ware):
        game.events.append(events.TooPoor(ware, currency_of(game, ware)))
    elif not can_take(game, ware):
        has_room = room_for(game, game.content.items[ware.item])
        game.events.append(
            events.Refused("no_use_for_ware" if has_room else "no_room_to_carry", ware, item=ware.item)
        )
    elif game.real_time:
        with game.exchange:
            buy(game, game.hero.at, ware)
    else:
        game.run.prompts.append(Prompt("buy", game.hero.at, loot=[ware]))


def buy(game: Game, at: int, ware: Loot) -> None:
    if ware not in game.stage.loot.get(at, ()) or not can_afford(game, ware):
        return
    currency, price = currency_of(game, ware), price_of(game, ware)
    pay(game, {currency: price})
    remove(game, at, ware)
    bought = Loot(ware.item, ware.count, ware.gear)
    game.events.append(events.Bought(bought, price, currency))
    receive(game, bought)
    notify_of_item(game, moments.Bought, ware.item, amount=price)
