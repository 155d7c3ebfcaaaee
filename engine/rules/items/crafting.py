"""Crafting at a station."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from engine.model import moments
from engine.model.kinds.items import Item, Recipe
from engine.model.randomness import stream
from engine.rules import events
from engine.rules.items.gear import add_affix, make_gear, tier_of
from engine.rules.items.inventory import carried_changed, receive, spend
from engine.rules.items.loot import make_loot
from engine.rules.items.tables import Prize
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope, preview, scope_of
from engine.rules.run.triggers import notify_of_item
from engine.rules.state import Gear, Loot

MOST_INGREDIENTS = 4
"""Three for the recipe, and an essence."""


def ingredients(game: Game) -> Counter[str]:
    """What the hero could put in: all that is carried, and worn gear."""
    return Counter(game.run.items) + Counter(gear.item for gear in game.run.gear.values())


def recipes_here(game: Game) -> list[Recipe]:
    return [each for each in game.content.recipes.values() if not each.if_ or each.if_.holds(preview(game))]


def match_recipe(game: Game, items: Sequence[str]) -> tuple[Recipe, str | None] | None:
    """The recipe that a mix makes, and the affix that one ingredient more gives it."""
    mix, content = Counter(items), game.content
    for essence in (None, *(item for item in sorted(mix) if content.items[item].imbues)):
        rest = mix - Counter([essence] if essence else [])
        for recipe in (each for each in content.recipes.values() if each.needs == rest):
            if (essence is None or content.items[recipe.makes].slot) and recipe in recipes_here(game):
                return recipe, essence and imbued_by(content.items[essence], content.items[recipe.makes])
    return None


def imbued_by(essence: Item, gear: Item) -> str | None:
    return essence.imbues_in.get(gear.slot or "", essence.imbues)


def mix_by_rule(scope: Scope, items: Sequence[str]) -> Gear | None:
    """What an essence makes with worn gear or with another essence. It changes nothing but the dice."""
    game, rule = scope.game, scope.game.campaign.mixing
    parts = [game.content.items[each] for each in items]
    essences = [each for each in parts if each.imbues and not each.slot]
    worn = [game.run.gear[each.slot] for each in parts if each.slot]
    if rule is None or len(parts) != 2 or not essences or not (worn or (len(essences) == 2 and rule.blend)):
        return None
    gear = deepcopy(worn[0]) if worn else make_gear(scope, game.content.items[rule.blend or ""], rule.rarity)
    item = game.content.items[gear.item]
    for affix in filter(None, (imbued_by(each, item) for each in essences)):
        _work_in(scope, gear, affix)
    for oldest in [each for each in gear.affixes if each not in item.affixes][: -rule.most_affixes]:
        gear.affixes.remove(oldest)
        gear.rolls.pop(oldest, None)
        gear.traits = [each for each in gear.traits if each not in game.content.affixes[oldest].random_trait]
    return None if gear in worn else gear


def _work_in(scope: Scope, gear: Gear, affix: str) -> None:
    """More of an affix that it has already brings that to the best of this depth."""
    if affix not in gear.affixes:
        add_affix(scope, gear, affix)
    elif tier := tier_of(scope.game, affix):
        gear.rolls[affix] = max(gear.rolls.get(affix, 1), tier.roll.high)


def mixing_scope(game: Game, items: Sequence[str]) -> Scope:
    """The same for one mix throughout a floor, so that a station can show just what it will make."""
    return scope_of(game, game.hero, rng=stream(game.seed, game.floor.id, "mix", *sorted(items)))


def _use_up(game: Game, items: Sequence[str]) -> None:
    for item in items:
        if not spend(game, item, 1):
            game.run.gear = {slot: gear for slot, gear in game.run.gear.items() if gear.item != item}
            carried_changed(game, heal=False)


def _craft_by_rule(game: Game, items: Sequence[str]) -> bool:
    if (gear := mix_by_rule(mixing_scope(game, items), items)) is None:
        return game.refuse("makes_nothing")
    _use_up(game, items)
    game.events.append(events.Mixed(made := Loot(gear.item, 1, gear)))
    receive(game, made)
    notify_of_item(game, moments.Crafted, gear.item)
    return True


def craft(game: Game, items: Sequence[str]) -> bool:
    run = game.run
    if not Counter(items) <= ingredients(game):
        return game.refuse("lacks_ingredients")
    found = match_recipe(game, items)
    if found is None:
        return _craft_by_rule(game, items)
    recipe, affix = found
    _use_up(game, items)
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
