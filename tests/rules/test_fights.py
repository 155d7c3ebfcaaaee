import pytest

from engine import load_content
from engine.rules import events
from engine.rules.combat.danger import danger_map
from tests.support import arena, play

HALL = """
    ###########
    #.........#
    #.@e......#
    #.........#
    ###########
"""


def wielding(item):
    return [{"give": {"item": item}}]


def count(happened, kind):
    return sum(isinstance(event, kind) for event in happened)


def test_an_attack_lands_on_its_marks_and_on_whoever_stands_there(props):
    game = arena(props, "#p@.e#\n#....#", {"e": "jabber", "p": "post"})
    post, jabber = game.stage.enemies
    play(game, "wait")
    assert sorted(danger_map(game)) == [post.at, game.hero.at, jabber.at - 1]
    play(game, "south", "wait", "wait", "wait")
    assert (game.hero.hp, post.hp, danger_map(game)) == (40, 17, {})


def test_killing_an_attacker_clears_its_marks(props):
    game = arena(props, HALL, {"e": "frail_jabber"})
    play(game, "wait")
    assert danger_map(game)
    play(game, "east")
    assert not danger_map(game)


def test_stunning_an_attacker_clears_its_marks(props):
    game = arena(props, HALL, {"e": "jabber"}, setup=wielding("props:cosh"))
    play(game, "wait", "east")
    assert not danger_map(game)


def test_pushing_an_attacker_moves_its_marks(props):
    game = arena(props, HALL.replace(".@e.", "..@e"), {"e": "jabber"}, setup=wielding("base:hammer"))
    play(game, "wait")
    before = sorted(danger_map(game))
    play(game, "east")
    assert before and sorted(danger_map(game)) == [at + 1 for at in before]


def test_an_enemy_in_recovery_takes_extra_damage(props):
    game = arena(props, HALL, {"e": "jabber"}, setup=[{"change_stat": {"stat": "power", "by": 3}}])
    play(game, *["wait"] * 5, "east")
    assert game.stage.enemies[0].hp == 20 - 6


def test_defense_never_takes_damage_below_one(props):
    game = arena(props, HALL, {"e": "jabber"}, setup=[{"change_stat": {"stat": "defense", "by": 99}}])
    play(game, *["wait"] * 5)
    assert game.hero.hp == 39


def test_a_dodge_passes_an_enemy_and_recharges_in_four_turns(props):
    game = arena(props, HALL, {"e": "post"})
    start = game.hero.at
    play(game, "dodge east", "wait", "wait", "wait")
    assert game.hero.at == start + 2 and count(play(game, "dodge east"), events.Refused)
    play(game, "wait", "dodge east")
    assert game.hero.at == start + 4


@pytest.mark.parametrize(("campaign", "steps"), [("base:descent", 8), ("base:arcade", 80)])
def test_speed_is_tiles_a_second_at_either_pace(props, campaign, steps):
    game = arena(props, "#@" + "." * 20 + "w#", {"w": "walker"}, campaign=campaign)
    walker = game.stage.enemies[0]
    start, walker.busy_until = walker.at, 0
    play(game, *["wait"] * steps)
    assert start - walker.at == 6


@pytest.mark.parametrize("hazard", ["pit", "spikes", "flames", "poison_pool"])
def test_a_key_dropped_over_a_hazard_lands_where_the_hero_can_walk(props, hazard):
    shove = [{"push": {"distance": 2}}, {"kill": {"target": "other"}}]
    game = arena(props, "#######\n#.@kxx#\n#..xxx#\n#######", {"k": "keyholder", "x": hazard}, setup=shove)
    (at,) = game.stage.loot
    assert not game.stage.enemies and game.terrain.safe[at] and at in game.terrain.reachable(game.hero.at)


def test_effects_that_answer_damage_with_damage_end_and_each_dies_once(props):
    game = arena(props, "#@mm#\n#.mm#", {"m": "mirror"})
    happened = play(game, "east")
    dead = [event.actor.id for event in happened if isinstance(event, events.Died)]
    assert len(dead) == len(set(dead)) == 4


def test_a_room_waits_for_a_split_and_rewards_once(props):
    game = arena(props, HALL, {"e": "splitter"}, room_type="props:prize_fight")
    assert not count(play(game, "east"), events.RoomCleared)
    happened = play(game, "attack east", "wait", "wait")
    assert (count(happened, events.RoomCleared), count(happened, events.Dropped)) == (1, 1)


def test_summons_drop_nothing_and_die_with_their_summoner(props):
    game = arena(props, HALL, {"e": "summoner"})
    assert len(game.stage.enemies) == 3
    play(game, "east")
    assert (game.stage.enemies, game.stage.loot) == ([], {})


def test_changing_tiles_cuts_nobody_off(props):
    game = arena(props, HALL.replace("@e.....", "@.....e"), {"e": "waller"})
    play(game, "wait", "wait")
    assert game.terrain.walkable.count(1) < 12
    assert game.stage.enemies[0].at in game.terrain.reachable(game.hero.at)


def test_stalling_brings_reinforcements_that_hold_no_door_shut(props):
    game = arena(props, HALL, {"e": "keyholder"})
    game.hero.hp = 1000
    play(game, *["wait"] * 25)
    assert [enemy.origin for enemy in game.stage.enemies] == ["room", "reinforcement"]
    assert count(play(game, "attack east"), events.RoomCleared) and not game.stage.enemies


def test_with_no_bombs_nothing_is_placed(props):
    game = arena(props, HALL.replace("e", "."))
    game.run.counters["bombs"] = 0
    assert count(play(game, "bomb"), events.Refused) and (game.stage.blasts, game.run.clock) == ([], 0)


@pytest.mark.parametrize("row", ["#s.f#", "#f.s#"])
def test_the_faster_enemy_moves_first(props, row):
    game = arena(props, f"{row}\n##.##\n##@##", {"s": "sluggard", "f": "sprinter"})
    play(game, "wait")
    assert game.occupant[game.hero.at - 2 * game.width].kind == "props:sprinter"


def test_a_hero_who_is_killed_twice_over_dies_once(on_tiny):
    mods = on_tiny("patch: {heroes: {cat: {triggers: {back: {when: died, do: [{heal: {amount: 5}}]}}}}}")
    assert arena(load_content(mods), "@", setup=["kill", "kill"]).hero.hp == 5


def test_healing_by_less_than_nothing_does_nothing(props):
    assert arena(props, "@", setup=[{"heal": {"amount": "0 - 5"}}]).hero.hp == 40
