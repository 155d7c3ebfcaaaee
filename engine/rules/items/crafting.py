"""Crafting at a station."""

from collections import Counter
from collections.abc import Sequence

from engine.model import moments
from engine.model.content import Content
from engine.model.kinds.items import Recipe
from engine.rules import events
from engine.rules.items.gear import add_affix
from engine.rules.items.inventory import carried_changed, receive, spend
from engine.rules.items.loot import make_loot
from engine.rules.items.tables import Prize
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.rules.run.triggers import notify_of_item

MOST_INGREDIENTS = 4
"""Three for the recipe, and an essence."""


def ingredients(game: Game) -> Counter[str]:
    """What the hero could put in: all that is carried, and worn gear."""
    return Counter(game.run.items) + Counter(gear.item for gear in game.run.gear.values())


def match_recipe(content: Content, items: Sequence[str]) -> tuple[Recipe, str | None] | None:
    """The recipe that a mix makes, and the affix that one ingredient more gives it."""
    mix = Counter(items)
    for essence in (None, *(item for item in sorted(mix) if content.items[item].imbues)):
        rest = mix - Counter([essence] if essence else [])
        for recipe in content.recipes.values():
            if recipe.needs == rest and (essence is None or content.items[recipe.makes].slot):
                return recipe, essence and content.items[essence].imbues
    return None


def craft(game: Game, items: Sequence[str]) -> bool:
    run, content = game.run, game.content
    if not Counter(items) <= ingredients(game):
        return game.refuse("lacks_ingredients")
    found = match_recipe(content, items)
    if found is None:
        return game.refuse("makes_nothing")
    recipe, affix = found
    for item in items:
        if not spend(game, item, 1):
            run.gear = {slot: gear for slot, gear in run.gear.items() if gear.item != item}
            carried_changed(game, heal=False)
    game.events.append(events.Crafted(recipe.id, not game.knows(recipe.id)))
    if not game.knows(recipe.id):
        run.recipes.append(recipe.id)
    scope = scope_of(game, game.hero, rng=game.stream("craft", recipe.id))
    for loot in make_loot(scope, [Prize(recipe.makes, 1, recipe.rarity)]):
        if loot.gear and affix:
            add_affix(scope, loot.gear, affix)
        receive(game, loot)
    notify_of_item(game, moments.Crafted, recipe.makes)
    return True
