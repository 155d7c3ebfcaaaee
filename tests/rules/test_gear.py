from collections import Counter

import pytest

from engine.rules.items.crafting import match_recipe
from engine.rules.items.gear import compare
from engine.rules.state import Gear, Loot
from engine.text.messages import refusal_text
from tests.support import arena, play


@pytest.mark.parametrize(
    ("found", "verdict"),
    [
        (Gear("base:sword", stats={"power": 2}), "better"),
        (Gear("base:sword", stats={"power": 1}), "same"),
        (Gear("base:sword"), "worse"),
        (Gear("base:sword", stats={"max_hp": 4}), "different"),
        (Gear("base:spear", stats={"power": 5}), "different"),
        (Gear("base:sword", stats={"power": 1}, affixes=["base:fire"]), "better"),
        (Gear("base:sword", affixes=["base:fire"]), "different"),
    ],
)
def test_gear_is_compared_in_one_word(base, found, verdict):
    game = arena(base, "@")
    game.run.gear["base:weapon"] = Gear("base:sword", stats={"power": 1})
    assert compare(base, game.run, found).verdict == verdict


def test_an_essence_gives_the_result_its_affix(base):
    recipe, affix = match_recipe(arena(base, "@"), ["base:fire_essence", "base:slime_gel", "base:iron_scrap"])
    assert (recipe.makes, affix) == ("base:slime_forged_blade", "base:fire")


def test_a_mix_that_makes_nothing_costs_nothing(base):
    game = arena(base, "@s", {"s": "station"}, setup=[{"give": {"item": "base:floor_key", "count": 2}}])
    play(game, "east", "craft floor_key floor_key")
    assert game.run.items == {"base:floor_key": 2} and not game.run.recipes


def test_no_cycle_of_buying_crafting_and_salvaging_gains(base):
    """A shop's stock is finite, so only crafting could loop. Each recipe, salvaged, must give back less."""
    for recipe in base.recipes.values():
        made = base.items[recipe.makes]
        rarity = made.rarity or recipe.rarity
        returned = (base.rarities[rarity].salvage if rarity else 1) if made.salvage else 1
        spent = Counter(recipe.needs).total()
        assert not made.purse or not made.purse.coins
        assert returned <= spent, recipe.id
        assert not (returned > recipe.needs.get(made.salvage, 0) and set(recipe.needs) == {made.salvage})


def test_swapping_gear_back_and_forth_heals_nothing(base):
    game = arena(base, "@c", {"c": "mail"}, setup=[{"give": {"item": "base:tunic"}}])
    game.run.gear["base:armor"].stats["max_hp"] = 20
    game.hero.hp = 5
    play(game, "east", *["take"] * 6)
    assert game.hero.hp == 5


def on_a_pile(content):
    game = arena(content, "@", setup=[{"give": {"item": "base:sword"}}])
    pile = [Loot("base:draught"), *(Loot(item, gear=Gear(item)) for item in ("base:spear", "base:bow"))]
    game.stage.loot[game.hero.at] = pile
    return game, pile


@pytest.mark.parametrize(
    ("command", "worn", "left"),
    [
        ("take", "spear", ["draught", "bow", "sword"]),
        ("take 3", "bow", ["draught", "spear", "sword"]),
        ("take 1", "sword", ["draught", "spear", "bow"]),
        ("take 4", "sword", ["draught", "spear", "bow"]),
        ("salvage", "sword", ["draught", "bow"]),
        ("salvage 3", "sword", ["draught", "spear"]),
    ],
)
def test_each_thing_in_a_pile_can_be_reached(base, command, worn, left):
    game, pile = on_a_pile(base)
    play(game, command)
    assert game.run.gear["base:weapon"].item == f"base:{worn}"
    assert [loot.item for loot in pile] == [f"base:{each}" for each in left]


def test_a_comparison_gives_what_each_stat_gains_or_loses(base):
    game = arena(base, "@")
    game.run.gear["base:weapon"] = Gear("base:sword", stats={"power": 1, "defense": 3, "push": 1})
    found = Gear("base:sword", stats={"power": 4, "max_hp": 2, "push": 1})
    assert compare(base, game.run, found).stats == {"power": 3, "max_hp": 2, "defense": -3}


@pytest.mark.parametrize("mix", ["slime_gel iron_scrap", "slime_gel slime_gel"])
def test_crafting_takes_only_what_the_hero_has(base, mix):
    game = arena(base, "@s", {"s": "station"}, setup=[{"give": {"item": "base:slime_gel"}}])
    (refusal,) = play(game, "east", f"craft {mix}")[-1:]
    assert "do not have" in refusal_text(game, refusal) and game.run.items == {"base:slime_gel": 1}


def test_a_weapons_shape_is_nothing_to_a_hero_who_keeps_its_own_attack(base):
    game = arena(base, "@", hero="base:usher")
    game.run.gear["base:weapon"] = Gear("base:sword")
    assert compare(base, game.run, Gear("base:bow")) == ("same", {}, [], [])
