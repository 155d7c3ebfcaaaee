"""Declared stats, counters, stacks, and formulas that follow what they read."""

from textwrap import dedent

import pytest

from engine.rules import events
from engine.rules.creatures.statuses import afflict
from engine.rules.run.scope import scope_of
from tests.support import fact, play

NUMBERS = """
    stats: {luck: {start: 1, max: 9}}
    counters:
      mana: {start: 5, min: 0, max: 4 + hero.luck}
      rage: {scope: creature}
    statuses:
      venom: {stacks: 5, stats: {defense: -1}, lasts: floor}
    items:
      clover: {stats: {luck: 2}, droppable: true}
      greed: {stats: {power: hero.coins // 10, max_hp: hero.coins}}
    routines:
      inner: {takes: {n: 1}, do: [{count: {counter: rage, by: arg.n, target: other}}]}
      outer:
        takes: {n: 10}
        do: [{run: {routine: inner}}, {run: {routine: inner, with: {n: arg.n * 2}}}]
"""


@pytest.fixture
def after(tiny_arena):
    """A game after some effects, whose ids are written as in a mod."""

    def start(effects, room="@.d.d"):
        text = f"{dedent(NUMBERS)}abilities: {{go: {{aim: {{nearest: 9}}, do: [{effects}]}}}}\n"
        game = tiny_arena(text + "patch: {heroes: {cat: {abilities: [go]}}}", room)
        game.events = play(game, "use go")
        return game

    return start


def test_a_declared_stat_adds_up_within_its_bounds(after):
    game = after("{give: {item: clover}}, {change_stat: {stat: luck, by: 50, target: other}}")
    assert (fact(game, "hero.stat.test.luck"), fact(game, "other.stat.test.luck")) == (3, 9)


def test_a_counters_maximum_follows_its_formula(after):
    game = after("{give: {item: clover}}, {count: {counter: mana, by: 50}}")
    assert fact(game, "counter.test.mana") == 7
    play(game, "drop clover")
    assert fact(game, "counter.test.mana") == 5


def test_a_stat_follows_its_formula_within_one_list_and_growing_does_not_heal(after):
    game = after(
        "{give: {item: greed}}, {count: {counter: coins, by: 25}}, "
        "{damage: {amount: self.power, target: other}}"
    )
    assert [fact(game, each) for each in ("other.hp", "hero.hp", "hero.max_hp")] == [46, 24, 49]


def test_each_creature_has_its_own_counter_and_each_routine_its_own_arguments(after):
    game = after("{run: {routine: outer}}")
    assert [each.counters for each in (game.hero, *game.awake)] == [{}, {"test:rage": 21}, {}]


@pytest.mark.parametrize(("added", "cured", "left"), [(2, 0, 4), (4, 0, 5), (4, 2, 3), (1, 2, 0)])
def test_stats_count_once_for_each_stack(after, added, cured, left):
    dose = f"{{status: {{apply: venom, stacks: {added}, target: other}}}}"
    game = after(f"{dose}, {dose}, {{cure: {{status: venom, stacks: {cured}, target: other}}}}")
    assert (fact(game, "other.stacks.test.venom"), fact(game, "other.defense")) == (left, -left)


def test_only_braces_that_read_a_fact_are_filled(after):
    game = after("{say: {text: '{counter.mana} of {hero.luck * 2.5}, {sic} {1 + 1} {} {hero.hp'}}")
    said = [each.text for each in game.events if isinstance(each, events.Said)]
    assert said == ["5 of 2.5, {sic} {1 + 1} {} {hero.hp"]


def test_loops_within_loops_stop_at_the_limit(after):
    effects = "{count: {counter: coins}}"
    for _ in range(4):
        effects = f"{{repeat: {{times: 100, do: [{effects}]}}}}"
    assert 1900 < fact(after(effects), "hero.coins") <= 2000


def test_a_pick_goes_by_weight_and_leaves_out_what_does_not_hold(after):
    outcomes = (
        "a: {weight: 3, do: [{count: {counter: coins}}]}, b: {do: [{count: {counter: keys}}]}, "
        "c: {weight: 99, if: {check: hero.hp < 1}}"
    )
    game = after(f"{{repeat: {{times: 100, do: [{{pick: {{one_of: {{{outcomes}}}}}}}]}}}}")
    assert fact(game, "hero.coins") + fact(game, "hero.keys") == 100 and 60 < fact(game, "hero.coins") < 90


@pytest.mark.parametrize(("pace", "step"), [("turns", 0.25), ("real_time", 0.025)])
def test_a_trigger_of_every_step_fires_again_after_a_gap(tiny_arena, pace, step):
    text = "statuses: {paid: {triggers: {wage: {when: {every: STEP}, do: [{give: {item: coin}}]}}}}"
    game = tiny_arena(text.replace("STEP", str(step)), pace=pace)
    for spell in (1, 2):
        afflict(scope_of(game, game.hero), game.hero, "test:paid")
        play(game, "wait", "wait")
        del game.hero.statuses["test:paid"]
        game.restat(game.hero)
        play(game, "wait", "wait")
        assert fact(game, "hero.coins") == 2 * spell
