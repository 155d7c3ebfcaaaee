"""Bots use what they have never seen, and spare their friends."""

import pytest

from engine import step
from engine.bots.players import make_bot
from engine.rules import events
from tests.support import bot_plays

KIT = """
    abilities:
      smite: {aim: {creature: 5}, cooldown: 1, do: [{damage: {amount: 25, target: other}}]}
      mend: {do: [{heal: {amount: 15}}]}
      folly: {do: [{damage: {amount: 5}}]}
      idle: {free: true, do: []}
      pop: {aim: {tile: 6}, do: [{damage: {amount: 30, target: aim, area: {radius: 1}, affects: everyone}}]}
    items: {tonic: {use: mend}, flask: {use: pop}}
    enemies: {pup: {side: hero, hp: 9, movement: stay}}
    attacks: {sweep: {area: adjacent}}
"""


def used_by_a_bot(game, steps):
    bot = make_bot("careful", "")
    happened = [event for _ in range(steps) for event in step(game, bot.command(game))]
    return [each.ability.removeprefix("test:") for each in happened if isinstance(each, events.AbilityUsed)]


def with_hero(fields):
    return KIT + f"    patch: {{heroes: {{cat: {{{fields}}}}}}}"


@pytest.mark.parametrize(("pace", "steps"), [("turns", 8), ("real_time", 80)])
def test_it_uses_what_helps_and_leaves_what_harms_or_does_nothing(tiny_arena, pace, steps):
    game = tiny_arena(with_hero("abilities: [folly, idle, smite]"), "@....d", pace=pace)
    assert used_by_a_bot(game, steps) == ["smite", "smite"] and not game.awake


@pytest.mark.parametrize(("health", "used"), [(23, []), (5, ["mend"])])
def test_it_keeps_a_potion_until_it_is_worth_drinking(tiny_arena, health, used):
    setup = [{"give": {"item": "test:tonic"}}, {"set_health": {"to": health}}]
    assert used_by_a_bot(tiny_arena(KIT, "@....d", setup=setup), 4) == used


def test_it_throws_where_its_ally_is_safe(tiny_arena):
    game = tiny_arena(KIT, "@...dp\n......", {"p": "pup"}, setup=[{"give": {"item": "test:flask"}}])
    assert used_by_a_bot(game, 1) == ["pop"] and [each.hp for each in game.awake] == [20, 9]


@pytest.mark.parametrize("bot", ["reckless", "careful"])
@pytest.mark.parametrize("pace", ["turns", "real_time"])
def test_it_steps_aside_to_strike_without_its_ally(tiny_arena, bot, pace):
    game = tiny_arena(with_hero("attack: sweep, power: 25"), ".p...\n.@d..\n.....", {"p": "pup"}, pace)
    bot_plays(game, 200, bot, until=lambda: len(game.awake) < 2)
    assert [(each.kind, each.hp) for each in game.awake] == [("test:pup", 9)]
