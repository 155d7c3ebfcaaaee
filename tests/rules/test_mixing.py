"""Affixes that roll, and what a station makes by rule."""

import pytest

from engine.model.randomness import Rng
from engine.rules.items.crafting import mix_by_rule, mixing_scope
from engine.rules.items.gear import add_affix, compare
from engine.rules.items.inventory import receive
from engine.rules.run.scope import scope_of
from engine.rules.run.sheets import gear_modifiers
from engine.rules.state import Gear, Loot
from engine.text.prose import Prose
from tests.support import engine, play, refusals

KEEN, BARBED, QUICK = "test:keen", "test:barbed", "test:quick"
FORGE = """
affixes:
  keen: {stats: {power: 2}, tiers: {low: {roll: 1-2}, high: {depth: 2, roll: 5-6}}}
  barbed:
    tiers: {only: {roll: 3-4}}
    triggers:
      prick:
        when: hit
        rule: Hits deal <amount> more.
        do: [{damage: {amount: 10 * affix.roll, target: other}}]
  quick: {stats: {speed: 1}}
items:
  edge: {imbues: keen}
  thorn: {imbues: barbed}
  wind: {imbues: keen, imbues_in: {neck: quick}}
  bead: {slot: neck}
tiles:
  anvil: {solid: true, triggers: {work: {when: used, do: [craft]}}}
patch:
  campaigns:
    cellar: {mixing: {blend: bead}}
"""


@pytest.fixture
def forge(tiny_arena):
    def start(*items, **fields):
        setup = [{"give": {"item": each if ":" in each else f"test:{each}"}} for each in items]
        return tiny_arena(FORGE, "A@d", {"A": "anvil"}, setup=setup, **fields)

    return start


@pytest.mark.parametrize(("floor", "rolls"), [("tiny:top", {1, 2}), ("tiny:bottom", {5, 6})])
def test_an_affix_rolls_in_the_deepest_tier_reached(forge, floor, rolls):
    game, found = forge(floor=floor), set()
    scope = scope_of(game, game.hero, rng=Rng(1))
    for _ in range(30):
        add_affix(scope, gear := Gear("test:bead"), KEEN)
        found.add(gear.rolls[KEEN])
    assert found == rolls


def test_a_roll_counts_in_stats_in_triggers_and_on_the_card(forge):
    game, gear = forge(), Gear("test:bead", affixes=[KEEN, BARBED], rolls={KEEN: 2, BARBED: 3})
    receive(game, Loot(gear.item, 1, gear))
    play(game, "east")
    assert game.stage.enemies[0].hp == 50 - (2 + 2 * 2) - 30
    lines = [
        line for each in gear_modifiers(game.content, gear) for line in Prose(game.content).explained(each)
    ]
    assert lines == ["+4 power", "Hits deal 30 more."]


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [({BARBED: 4}, "better"), ({BARBED: 3}, "same"), ({BARBED: 2}, "worse"), ({KEEN: 1}, "different")],
)
def test_rolls_of_one_affix_are_compared(forge, rolls, verdict):
    game = forge()
    receive(game, Loot("test:bead", 1, Gear("test:bead", affixes=[BARBED], rolls={BARBED: 3})))
    assert (
        compare(game.content, game.run, Gear("test:bead", affixes=[*rolls], rolls=rolls)).verdict == verdict
    )


def test_essences_go_into_worn_gear_as_the_station_showed_and_the_oldest_gives_way(forge):
    game = forge("tiny:collar", "edge", "thorn", "wind")
    for essence, affixes in (("edge", [KEEN]), ("thorn", [KEEN, BARBED]), ("wind", [BARBED, QUICK])):
        mix = ("tiny:collar", f"test:{essence}")
        shown = mix_by_rule(mixing_scope(game, mix), mix)
        play(game, "west", f"craft collar {essence}")
        assert game.run.gear == {"tiny:neck": shown} and shown.affixes == affixes
    assert game.run.items == {} and game.stage.loot == {}


def test_two_essences_make_the_blend_and_two_alike_its_best(forge):
    game = forge("edge", "thorn", "thorn", "thorn")
    play(game, "west", "craft edge thorn")
    assert game.run.gear["tiny:neck"].affixes == [KEEN, BARBED]
    play(game, "west", "craft thorn thorn")
    assert game.run.gear["tiny:neck"] == Gear("test:bead", affixes=[BARBED], rolls={BARBED: 4})


def test_a_mix_that_would_change_nothing_costs_nothing(forge):
    game = forge("tiny:collar", "wind", "wind")
    happened = play(game, "west", "craft collar wind", "west", "craft collar wind")
    assert refusals(happened) == ["makes_nothing"] and game.run.items == {"test:wind": 1}


def test_chests_of_the_third_floor_seldom_repeat_themselves():
    assert engine("roll", "chest", "--floor", "floor_3", "--format", "json").json["distinct"] >= 700
