"""Bots choose by what things do, know only what a player could, and see no roll ahead."""

from copy import deepcopy

import pytest

from engine import step
from engine.bots.players import make_bot
from engine.model.randomness import stream
from engine.rules import events
from engine.rules.run.game import Game
from tests.support import bot_plays, guessing, play, unlocked_run

RINGS = """
    items:
      healing: {slot: neck, triggers: {mend: {when: hit, do: [{heal: {amount: 99}}]}}}
      useless:
        slot: neck
        triggers: {a: {when: hit, do: [{say: {text: A}}]}, b: {when: moved, do: [{say: {text: B}}]}}
      harmful:
        slot: neck
        triggers: {a: {when: hit, do: [{damage: {amount: 2}}]}, b: {when: moved, do: [{damage: {amount: 1}}]}}
    reward_tables:
      rings: {all_of: {a: {item: healing}, b: {item: useless}, c: {item: harmful}}}
      duds: {all_of: {b: {item: useless}, c: {item: harmful}}}
"""


@pytest.mark.parametrize("name", ["reckless", "average", "planner"])
@pytest.mark.parametrize(("table", "best"), [("rings", "healing"), ("duds", "useless")])
def test_it_picks_the_ring_that_does_most_good(tiny_arena, name, table, best):
    game = tiny_arena(RINGS, setup=[{"offer": {"table": f"test:{table}"}}])
    choices = {make_bot(name, str(seed)).command(game).choice for seed in range(60)}
    assert [game.run.prompts[0].loot[each].item for each in choices] == [f"test:{best}"]


def test_it_learns_what_a_declared_stat_is_for(tiny_arena):
    text = """
        stats: {fury: {}, rot: {}}
        items: {furious: {slot: neck, stats: {fury: 4}}, rotten: {slot: neck, stats: {rot: 9}}}
        reward_tables: {both: {all_of: {a: {item: rotten}, b: {item: furious}}}}
        patch:
          heroes:
            cat:
              triggers:
                fury: {when: hit, do: [{damage: {amount: self.fury, target: other}}]}
                rot: {when: hit, do: [{damage: {amount: self.rot}}]}
    """
    game = bot_plays(tiny_arena(text, setup=[{"offer": {"table": "test:both"}}]), 1)
    assert game.run.gear["tiny:neck"].item == "test:furious"


@pytest.mark.parametrize(("price", "keys"), [(1, 1), (10, 0)])
def test_it_weighs_the_price(tiny_arena, price, keys):
    text = f"""
        items: {{key: {{purse: {{keys: 1}}}}}}
        shops: {{stall: {{prices: {{key: {price}}}, wares: 1}}}}
        room_types: {{market: {{shop: stall}}}}
        patch: {{heroes: {{cat: {{coins: 10}}}}}}
    """
    assert bot_plays(tiny_arena(text, "@.$", room_type="test:market"), 6).run.counters.get("keys", 0) == keys


def test_it_tries_on_a_fork_an_effect_that_it_has_no_word_for(tiny_arena):
    text = """
        tiles:
          font: {solid: true, triggers: {use: {when: used, do: [{set_health: {to: 24, target: hero}}]}}}
          trap: {solid: true, triggers: {use: {when: used, do: [{set_health: {to: 1, target: hero}}]}}}
    """
    game = tiny_arena(text, "F.@...T", {"F": "font", "T": "trap"}, setup=[{"set_health": {"to": 10}}])
    assert bot_plays(game, 20).hero.hp == 24


SMITHY = """
    items: {scrap: {}, mail: {slot: neck, stats: {defense: 5}}, torc: {slot: neck, stats: {defense: 9}}}
    patch: {reward_tables: {crumbs: {one_of: {scrap: {item: scrap}}}}}
    recipes:
      mail: {needs: {scrap: 2}, makes: mail}
      torc: {needs: {scrap: 1, collar: 1}, makes: torc, hint: Wind scrap round a collar.}
    tiles:
      anvil: {solid: true, triggers: {work: {when: used, do: [craft]}}}
      stone: {solid: true, triggers: {read: {when: used, do: [{tell: {about: recipe}}]}}}
"""


@pytest.mark.parametrize(
    ("room", "scrap", "worn"), [("@..A", 1, "collar"), ("S@...A", 1, "torc"), ("@..A", 2, "mail")]
)
def test_it_crafts_only_what_it_was_told_of_or_finds_by_trying(tiny_arena, room, scrap, worn):
    setup = [{"give": {"item": "tiny:collar"}}, {"give": {"item": "test:scrap", "count": scrap}}]
    game = bot_plays(tiny_arena(SMITHY, room, {"A": "anvil", "S": "stone"}, setup=setup), 20)
    assert game.run.gear["tiny:neck"].item.endswith(worn)


def test_the_planner_drafts_toward_a_synergy(tiny_arena):
    text = """
        boons: {flint: {}, sturdy: {stats: {max_hp: 4}}}
        items: {steel: {}}
        synergies: {spark: {needs: [flint, steel], stats: {power: 4}}}
        patch: {campaigns: {cellar: {boons: {flint: 1, sturdy: 1}}}}
    """
    for name, boon in (("careful", "test:sturdy"), ("planner", "test:flint")):
        game = tiny_arena(text, setup=[{"give": {"item": "test:steel"}}, "offer_boons"])
        assert bot_plays(game, 1, name).run.boons == [boon]


def test_the_planner_walks_round_a_foe_to_push_it_into_a_pit(tiny_arena):
    text = "tiles: {hole: {pit: true}}\npatch: {attacks: {swipe: {on_hit: [push]}}}"
    room, legend = ".....\n@d...\n.O...", {"O": "hole"}
    assert bot_plays(tiny_arena(text, room, legend), 8, "careful").awake
    assert not bot_plays(tiny_arena(text, room, legend), 8, "planner").awake


def test_the_planner_draws_more_friendly_fire(tiny_arena):
    text = """
        attacks: {charge: {area: {cross: 6}, windup: 0.5}}
        enemies: {ogre: {hp: 60, power: 10, attacks: {charge: {}}, speed: 2}}
    """

    def stray_damage(name):
        game, bot = (
            tiny_arena(text, "o......\n.......\n...@...\n.......\n......o", {"o": "ogre"}),
            make_bot(name, ""),
        )
        happened = [event for _ in range(30) for event in step(game, bot.command(game))]
        return sum(
            e.amount for e in happened if type(e) is events.Hurt and e.actor.id and e.cause == "test:ogre"
        )

    assert stray_damage("planner") > stray_damage("careful")


@pytest.mark.parametrize("name", ["random", "reckless", "average", "careful", "planner"])
@pytest.mark.parametrize(("campaign", "steps"), [("descent", 120), ("arcade", 400)])
@guessing
def test_no_bot_sees_a_future_roll(base, name, campaign, steps):
    game = unlocked_run(base, campaign, "3", floor="floor_5" if campaign == "descent" else None)
    game.hero.bonus["max_hp"] = 500
    game.restat(game.hero)
    bot, fights = make_bot(name, "bot"), 0
    for number in range(steps):
        if number % 5 == 0:
            # The same as far as a player can tell, with every roll to come another.
            twin = Game(base, deepcopy(game.run))
            twin.run.seed, twin.run.rng, twin.seed = "other", stream("other", number), "other"
            for room in twin.map.rooms:
                room.waves = []
            same = Game(base, deepcopy(game.run))
            assert make_bot(name, "bot").command(twin) == make_bot(name, "bot").command(same)
            fights += bool(game.awake)
        play(game, (make_bot("reckless", "") if name == "random" else bot).command(game))
    assert fights > 3


def test_a_gamble_is_not_taken_for_knowing_how_it_will_fall(tiny_arena):
    text = """
        abilities:
          gamble:
            do:
              - damage:
                  amount: 99
                  area: whole_room
                  affects: foes
                  if: {chance: 50%}
                  else: [{damage: {amount: 20}}]
        patch: {heroes: {cat: {abilities: [gamble]}}}
    """
    for name in ("careful", "planner"):
        games = [tiny_arena(text, "@....d", seed=str(seed)) for seed in range(12)]
        assert len({make_bot(name, "").command(game) for game in games}) == 1
        assert {bool(play(game, "use gamble") and game.awake) for game in games} == {True, False}
