"""Stocking a shop, and buying from it."""

from engine.model import moments
from engine.model.kinds.items import Shop
from engine.rules import events
from engine.rules.items.inventory import can_take, receive, spend
from engine.rules.items.loot import make_loot, remove
from engine.rules.items.tables import Prize
from engine.rules.run.game import Game
from engine.rules.run.resources import counters_for, stock
from engine.rules.run.scope import Scope
from engine.rules.run.triggers import notify
from engine.rules.state import Loot, Prompt


def wares_of(scope: Scope, shop: Shop) -> list[Loot]:
    items = scope.rng.sample(list(shop.prices), scope.rng.between(*shop.wares))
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
    return _shop(game, ware).prices[ware.item]


def currency_of(game: Game, ware: Loot) -> str:
    return _shop(game, ware).currency


def can_afford(game: Game, ware: Loot) -> bool:
    currency, price = currency_of(game, ware), price_of(game, ware)
    if currency == "health":
        return game.hero.hp > price
    if currency == "coins":
        return game.run.purse["coins"] >= price
    if currency in game.content.items:
        return stock(game, currency) >= price
    return counters_for(game, currency).get(currency, 0) >= price


def approach(game: Game, ware: Loot) -> None:
    """The hero is on a ware: in real time that buys it, and in turns it asks."""
    if not can_afford(game, ware):
        game.events.append(events.TooPoor(ware, currency_of(game, ware)))
    elif not can_take(game, ware):
        game.events.append(events.Refused("no_use_for_ware", ware))
    elif game.real_time:
        with game.exchange:
            buy(game, game.hero.at, ware)
    else:
        game.run.prompts.append(Prompt("buy", game.hero.at, loot=[ware]))


def buy(game: Game, at: int, ware: Loot) -> None:
    if ware not in game.stage.loot.get(at, ()) or not can_afford(game, ware):
        return
    currency, price = currency_of(game, ware), price_of(game, ware)
    if currency == "health":
        game.hero.hp -= price
    elif currency == "coins":
        game.run.purse["coins"] -= price
    elif currency in game.content.items:
        spend(game, currency, price)
    else:
        counters = counters_for(game, currency)
        counters[currency] = counters.get(currency, 0) - price
    remove(game, at, ware)
    bought = Loot(ware.item, ware.count, ware.gear)
    game.events.append(events.Bought(bought, price, currency))
    receive(game, bought)
    notify(game, moments.Bought, game.hero, amount=price)
