"""Using abilities and items: what it costs, what stops it, and how it comes back."""

import msgspec
import pytest

from tests.support import fact, play, refusals

PACES = pytest.mark.parametrize("pace", ["turns", "real_time"])
HIT = "do: [{damage: {amount: 5, target: other}}]"


@pytest.fixture
def with_zap(tiny_arena):
    def start(ability, room="@..d", more="", **fields):
        text = f"abilities: {{zap: {{{ability}}}}}\ncounters: {{mana: {{start: 5}}}}\n{more}\n---\n"
        return tiny_arena(text + "patch: {heroes: {cat: {abilities: [zap], coins: 3}}}", room, **fields)

    return start


@PACES
def test_every_part_of_a_cost_is_paid(with_zap, pace):
    game = with_zap(f"aim: {{creature: 3}}, cost: {{mana: 2, coins: 1, health: 4}}, {HIT}", pace=pace)
    play(game, "use zap east")
    paid = [fact(game, each) for each in ("counter.test.mana", "hero.coins", "hero.hp", "other.hp")]
    assert paid == [3, 2, 20, 45] and game.run.clock == game.step_ms


@PACES
@pytest.mark.parametrize(
    ("ability", "command", "reason"),
    [
        ("aim: {creature: 3}, cost: {mana: 2, coins: 4}", "use zap east", "cannot_pay"),
        ("aim: {creature: 3}, cost: {mana: 2, coins: 2, coin: 2}", "use zap east", "cannot_pay"),
        ("aim: {creature: 3}, cost: {mana: 2, health: hero.hp}", "use zap east", "cannot_pay"),
        ("aim: {creature: 3}, cost: {mana: 2}", "use zap", "needs_aim"),
        ("aim: {creature: 3}, cost: {mana: 2}", "use zap west", "bad_aim"),
        ("aim: {creature: 3}, cost: {mana: 2}", "use zap at 2 0", "bad_aim"),
        ("aim: {creature: 2}, cost: {mana: 2}", "use zap east", "bad_aim"),
        ("aim: {tile: 3}, charges: 1", "use zap at 0 -999", "bad_aim"),
        ("aim: {nearest: 2}, cooldown: 1", "use zap", "bad_aim"),
        ("aim: {creature: 3}, if: {check: other.hp < 9}, charges: 1", "use zap east", "not_now"),
        ("aim: {creature: 3}", "use zip east", "no_ability"),
    ],
)
def test_a_refused_use_says_why_and_changes_nothing(with_zap, pace, ability, command, reason):
    game = with_zap(f"{ability}, {HIT}", pace=pace)
    before = msgspec.json.encode(game.run)
    assert refusals(play(game, command)) == [reason] and msgspec.json.encode(game.run) == before


def test_a_direction_means_the_first_creature_and_an_offset_can_pass_it(with_zap):
    game = with_zap(f"aim: {{creature: 4}}, {HIT}", "@.d.d")
    play(game, "use zap east", "use zap east", "use zap at 4 0")
    assert [each.hp for each in game.stage.enemies] == [40, 45]


def test_a_wall_stops_an_aim(with_zap):
    game = with_zap(f"aim: {{creature: 4}}, {HIT}", "@.#.d\n.....")
    assert refusals(play(game, "use zap at 4 0")) == ["bad_aim"]


@pytest.mark.parametrize(("pace", "steps"), [("turns", 4), ("real_time", 40)])
def test_a_cooldown_lasts_its_seconds(with_zap, pace, steps):
    game = with_zap("cooldown: 1, do: []", pace=pace)
    assert refusals(play(game, "use zap", *["wait"] * (steps - 1), "use zap")) == ["not_ready"]
    assert refusals(play(game, "wait", "use zap")) == []


def test_each_refill_gives_one_charge_back_up_to_the_most(with_zap):
    game, left = with_zap("charges: 2, refill: waited, do: []"), []
    assert refusals(play(game, *["use zap"] * 3)) == ["no_charges"]
    for _ in range(3):
        play(game, "wait")
        left.append(fact(game, "hero.charges.test.zap"))
    assert left == [1, 2, 2]


@PACES
def test_free_uses_take_no_time_and_run_out_until_some_passes(with_zap, pace):
    game = with_zap("free: true, do: [{count: {counter: mana}}]", pace=pace)
    assert refusals(play(game, *["use zap"] * 21)) == ["too_many_free"] and game.run.clock == 0
    play(game, "wait", "use zap")
    assert fact(game, "counter.test.mana") == 5 + 21


def test_a_trigger_hears_a_use_and_knows_who_was_aimed_at(with_zap):
    echo = f"patch: {{campaigns: {{cellar: {{triggers: {{echo: {{when: used_ability, {HIT}}}}}}}}}}}"
    game = with_zap("aim: {creature: 3}, do: []", more=echo)
    play(game, "use zap east")
    assert fact(game, "other.hp") == 45


ITEMS = """
    abilities:
      pop: {aim: {tile: 4}, do: [{damage: {amount: 5, target: aim, area: {radius: 1}}}]}
      hum: {charges: 1, do: []}
      buzz: {do: []}
    items:
      flask: {use: pop}
      bell: {abilities: [hum], do: [{count: {counter: coins}}]}
      hive: {abilities: [buzz]}
      scar: {stats: {power: 1}}
    patch: {campaigns: {cellar: {carry: {usable: 2, abilities: 1}}}}
"""


def giving(*items):
    return [{"give": {"item": f"test:{each}"}} for each in items]


def test_each_use_spends_one_item(tiny_arena):
    game = tiny_arena(ITEMS, "@...\n...d", setup=giving("flask", "flask"))
    assert refusals(play(game, *["use flask at 3 0"] * 3)) == ["no_ability"]
    assert fact(game, "other.hp") == 40 and game.run.items == {}


def test_what_there_is_no_room_for_stays_on_the_ground_until_there_is(tiny_arena):
    game = tiny_arena(ITEMS, setup=giving("flask", "flask", "flask", "bell", "hive"))
    assert game.run.items == {"test:flask": 2, "test:bell": 1}
    assert refusals(play(game, "take 2", "drop bell", "take 2")) == ["no_room_to_carry"]
    assert game.run.items == {"test:flask": 2, "test:hive": 1}


def test_dropping_and_taking_again_gives_no_charge_and_sets_nothing_off(tiny_arena):
    game = tiny_arena(ITEMS, "@.", setup=giving("bell"))
    assert refusals(play(game, "use hum", "drop bell", "east", "west", "use hum")) == ["no_ability"]
    assert refusals(play(game, "take", "use hum")) == ["no_charges"] and fact(game, "hero.coins") == 1


def test_a_lasting_item_is_not_dropped(tiny_arena):
    game = tiny_arena(ITEMS, setup=giving("scar"))
    assert refusals(play(game, "drop scar", "drop flask")) == ["cannot_drop", "not_carried"]


@pytest.mark.parametrize("way", ["north", "east", "south", "west"])
def test_the_whole_room_can_be_struck_from_the_rim_of_the_map(tiny_arena, way):
    text = """
        abilities:
          quake:
            aim: direction
            do: [{damage: {amount: 1, target: aim, area: whole_room, affects: everyone}}]
        patch: {heroes: {cat: {abilities: [quake]}}}
    """
    play(game := tiny_arena(text, "@"), f"use quake {way}")
    assert game.hero.hp == 23
