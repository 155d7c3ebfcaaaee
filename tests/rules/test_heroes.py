"""A choice of heroes, and what `unlock` holds back."""

import pytest

from engine import load_content, start_run
from engine.rules.items.loot import roll_loot
from engine.rules.progress.prompts import offer_boons
from engine.rules.run.scope import preview
from engine.rules.state import Legacy
from engine.storage.recordings import Playback
from tests.support import engine, mod_flags, play, refusals

LOCKED = """
    deeds: {feat: {when: killed}}
    heroes:
      lynx: {extends: cat, hp: 31, unlock: {deed: feat}, abilities: [purr]}
      tom: {extends: cat, hp: 17, abilities: [purr]}
    abilities: {purr: {unlock: {deed: feat}, do: []}}
    items: {gem: {unlock: {deed: feat}}, tonic: {use: purr}}
    boons: {grace: {unlock: {deed: feat}}, grit: {}}
    shops: {stall: {wares: 3, prices: {gem: 1, tonic: 1, coin: 1}}}
    reward_tables: {hoard: {all_of: {a: {item: gem}, b: {item: tonic}, c: {item: coin}}}}
    patch:
      campaigns: {cellar: {heroes: [lynx, tom], boons: {grace: 1, grit: 1}}}
      room_types: {landing: {shop: stall}}
"""


@pytest.mark.parametrize(("deeds", "hero"), [([], "test:tom"), (["test:feat"], "test:lynx")])
def test_the_default_hero_is_the_first_that_is_unlocked(on_tiny, deeds, hero):
    assert start_run(load_content(on_tiny(LOCKED)), legacy=Legacy(deeds=deeds)).hero.kind == hero


def test_append_adds_to_a_single_hero(on_tiny):
    mods = on_tiny("heroes: {tom: {extends: cat}}\npatch: {campaigns: {cellar: {heroes: {$append: [tom]}}}}")
    assert load_content(mods).campaign_for().roster == ["tiny:cat", "test:tom"]


@pytest.mark.parametrize("is_open", [False, True])
def test_what_is_locked_is_in_no_shop_table_or_offer_and_cannot_be_used(on_tiny, is_open):
    game = start_run(load_content(on_tiny(LOCKED)), legacy=Legacy(deeds=["test:feat"] * is_open))
    goods = {"tiny:coin", *["test:gem", "test:tonic"] * is_open}
    assert {loot.item for pile in game.stage.loot.values() for loot in pile} == goods
    assert {loot.item for loot in roll_loot(preview(game), "test:hoard")} == goods
    assert refusals(play(game, "use purr")) == ["ability_locked"] * (not is_open)
    offer_boons(preview(game), 3)
    assert set(game.run.prompts[0].ids) == {"test:grit", *["test:grace"] * is_open}


def test_the_lab_plays_the_hero_that_is_named(on_tiny, tmp_path):
    flags = ["sim", *mod_flags(on_tiny(LOCKED)), "--runs", 1, "--jobs", 1]
    assert engine(*flags, "--hero", "tom", "--record", tmp_path / "runs").status == 0
    assert Playback(next((tmp_path / "runs").iterdir())).game.hero.kind == "test:tom"
    wrong = engine(*flags, "--hero", "cat")
    assert wrong.status == 2 and "tom" in wrong.err
