"""Allies, charms and bystanders, as content asks for them."""

import pytest

from engine import load_content
from engine.rules.creatures.spawning import beside_the_hero
from engine.rules.state import HERO
from engine.worldgen.distances import FAR
from tests.support import CAMPAIGNS, bot_plays, fact, play, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")

PETS = """
    enemies:
      pup: {side: hero, hp: 900, power: 2, attacks: {bite: {}}}
      sage: {side: neutral, hp: 5, triggers: {talk: {when: used, do: [{give: {item: coin}}]}}}
      cow: {side: neutral, hp: 5, movement: stay}
      egg: {hp: 1, movement: stay}
    statuses:
      charmed: {side: self, lasts: {seconds: 1}}
"""
CHARM = [{"status": {"apply": "test:charmed", "target": "other"}}]


@pytest.mark.parametrize("pace", ["turns", "real_time"])
@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_an_ally_keeps_up_through_a_whole_campaign_and_never_blocks_it(pack, campaign, pace):
    mod = """
        enemies: {pup: {side: hero, hp: 9999, weight: 20, power: 2, attacks: {nip: {}}}}
        attacks: {nip: {area: {line: 1}}}
        patch: {campaigns: {NAME: {triggers: {call: {when: spawned, do: [{summon: {enemy: pup}}]}}}}}
    """.replace("NAME", campaign)
    settings = [f"campaigns.*.pace={pace}", "heroes.*.hp=9999", "heroes.*.power=30"]
    game = unlocked_run(load_content([pack(mod)], settings), campaign, "1")
    (pup,) = game.awake

    def is_lost():
        # Between two doors there may be no room for it.
        is_far = game.terrain.distances(game.hero.at, safely=False)[pup.at] == FAR
        return pup not in game.awake or (is_far and beside_the_hero(game))

    assert bot_plays(game, 200_000, "reckless", until=is_lost).run.ending.won


@pytest.mark.parametrize("name", ["pup", "cow"])
def test_walking_into_a_friend_changes_places(tiny_arena, name):
    game = tiny_arena(PETS, "@f", {"f": name})
    (friend,), start = game.awake, game.hero.at
    play(game, "east")
    assert (game.hero.at, friend.at, friend.hp) == (start + 1, start, game.sheet(friend).max_hp)


def test_walking_into_one_who_talks_uses_it(tiny_arena):
    game = tiny_arena(PETS, "@s", {"s": "sage"})
    start = game.hero.at
    play(game, "east")
    assert (game.hero.at, fact(game, "hero.coins"), fact(game, "other.hp")) == (start, 1, 5)


def test_nobody_goes_for_a_neutral_creature_and_it_holds_no_room(tiny_arena):
    game = tiny_arena(PETS, "@.....r\n......c", {"c": "cow"})
    assert fact(game, "room.enemies") == 1
    bot_plays(game, 40, until=lambda: game.room_state.state == "cleared")
    assert [(each.kind, each.hp) for each in game.awake] == [("test:cow", 5)]


def test_a_tie_goes_to_the_hero(tiny_arena):
    game = tiny_arena(PETS, "p..d..@", {"p": "pup"})
    play(game, "wait")
    assert next(each for each in game.awake if each.kind == "test:dummy").target == HERO


def test_a_charm_clears_no_room_and_wears_off(tiny_arena):
    game = tiny_arena(PETS, "@..r", setup=CHARM)
    (rat,) = game.awake
    play(game, "wait")
    assert (rat.side, game.room_state.state, fact(game, "room.enemies")) == ("hero", "combat", 1)
    play(game, *["wait"] * 8)
    assert rat.side == "dungeon" and game.hero.hp < 24


@pytest.mark.parametrize(("side", "then"), [("", "dungeon"), ("self", "hero"), ("reds", "reds")])
def test_a_summon_is_of_the_dungeon_unless_it_says_otherwise(tiny_arena, side, then):
    summon = {"enemy": "test:egg"} | ({"side": side} if side else {})
    game = tiny_arena(PETS, "@..", setup=[{"summon": summon}])
    assert [each.side for each in game.awake] == [then]


def test_allies_are_bounded(tiny_arena):
    game = tiny_arena(PETS, "@" + "." * 40, setup=[{"summon": {"enemy": "test:pup", "count": 30}}])
    assert fact(game, "room.allies") == 20


@pytest.mark.parametrize(("victim", "coins"), [("pup", 0), ("cow", 1), ("egg", 1)])
def test_killing_an_ally_earns_nothing(tiny_arena, victim, coins):
    reward = """
    patch: {heroes: {"*": {triggers: {loot: {when: killed, do: [{give: {item: coin}}]}}}}}
    """
    game = tiny_arena(
        PETS.replace("hp: 900", "hp: 1").replace("hp: 5", "hp: 1") + reward, "@v", {"v": victim}
    )
    play(game, "attack east")
    assert (game.stage.enemies, fact(game, "hero.coins")) == ([], coins)
