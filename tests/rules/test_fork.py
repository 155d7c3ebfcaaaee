"""A fork leaves the real game alone, and holds nothing that the player could not know."""

import random
from pathlib import Path

import msgspec
import pytest

from engine import load_content, step
from engine.bots.players import make_bot
from engine.rules.commands import Command
from engine.rules.fork import fork
from engine.rules.progress.floors import place_hero
from engine.rules.progress.rooms import hero_arrived
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state
from engine.rules.space.sight import in_view
from engine.rules.state import Loot, Run
from engine.worldgen.plan import Spawn
from tests.support import CAMPAIGNS, arena, bot_plays, play, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")


def stored(game):
    return msgspec.json.encode(game.run)


def copy_of(game):
    return Game(game.content, msgspec.json.decode(stored(game), type=Run))


def moments_of(content, campaign, every, seed="2"):
    game, bot = unlocked_run(content, campaign, seed), make_bot("average", seed)
    for count in range(25 * every):
        if count % every == 0:
            yield game
        step(game, bot.command(game))


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_whatever_is_done_in_forks_the_real_game_goes_on_as_it_would_have(base, campaign):
    forked, alone = (unlocked_run(base, campaign, "2") for _ in range(2))
    bot = make_bot("average", "2")
    for count in range(700):
        if count % 10 == 0:
            before, twin = stored(forked), fork(forked, count)
            twin.run.counters["bombs"] = 9
            bot_plays(twin, 30, "random" if count % 20 else "careful")
            assert stored(forked) == before
        command = bot.command(alone)
        assert repr(step(forked, command)) == repr(step(alone, command))
    assert stored(forked) == stored(alone) and alone.run.kills


def with_other_secrets(game, rng):
    """The same to the player, with another future and another world beyond what was seen."""
    run = copy_of(game).run
    stage, plan, view = run.stage, run.stage.map, in_view(game)
    run.seed, run.rng.state, run.last_id = "another", rng.getrandbits(64), run.last_id + 17
    stage.rolls["stock/9"], plan.main_path, plan.guards = 4, [], []
    unseen = [at for at in range(plan.width, len(plan.tiles) - plan.width) if not stage.seen[at]]
    for at in rng.sample(unseen, len(unseen) // 2):
        plan.tiles[at] = plan.code_of(rng.choice([None, "base:pit", "base:flames"]))
    stage.loot[unseen[0]] = [Loot("base:coin", 99)]
    stage.enemies = [each for each in stage.enemies if each.at in view or each.windup]
    named = {room for door in plan.doors if stage.seen[door.at] for room in plan.links[door.link].rooms}
    for room in plan.rooms:
        room.waves, room.prizes = [[Spawn("base:slime", unseen[0])]], []
        if not any(stage.seen[at] for at in plan.places_of(room)):
            room.type, room.x = room.type if room.id in named else "base:boss", 0
    # A secret door looks like any wall.
    plan.doors = [door for door in plan.doors if door_state(game, door) != "secret"]
    return Game(game.content, run)


@pytest.mark.parametrize(("campaign", "every"), [("descent", 23), ("arcade", 110), ("threshold", 23)])
def test_games_that_look_the_same_give_the_same_fork(base, campaign, every):
    rng = random.Random(campaign)
    for game in moments_of(base, campaign, every):
        first, second = fork(game), fork(with_other_secrets(game, rng))
        assert stored(first) == stored(second)
        assert stored(bot_plays(first, 15, "random")) == stored(bot_plays(second, 15, "random"))


def test_a_fork_is_not_fooled_by_what_it_kept_from_the_last_one(base):
    for game in moments_of(base, "threshold", 9):
        assert stored(fork(game)) == stored(fork(copy_of(game)))


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_fork_holds_all_that_is_in_view(base, campaign):
    for game in moments_of(base, campaign, 40):
        twin = fork(game)
        for at in in_view(game):
            assert (twin.terrain.tile(at), twin.stage.loot.get(at)) == (
                game.terrain.tile(at),
                game.stage.loot.get(at),
            )
            assert repr(twin.occupant.get(at)) == repr(game.occupant.get(at))


def test_what_is_not_left_to_chance_happens_in_a_fork_as_it_will_in_the_game(props):
    game = arena(props, "@j.^\n....", {"j": "jabber", "^": "spikes"}, setup=[{"give": {"item": "base:maul"}}])
    for command in ("wait", "east", "wait", "south", "bomb", "wait", "wait", "wait"):
        twin = fork(game)
        assert [type(each) for each in step(twin, command)] == [type(each) for each in step(game, command)]
        assert {at: each.hp for at, each in twin.occupant.items()} == {
            at: each.hp for at, each in game.occupant.items()
        }


def test_a_roll_in_a_fork_says_nothing_of_the_real_one(on_tiny):
    content = load_content(
        on_tiny("""
        counters: {die: {}}
        patch: {heroes: {cat: {triggers: {cast: {when: waited, do: [{count: {counter: die, to: 1-6}}]}}}}}
        """)
    )
    game, rolls = arena(content, "@."), []
    for _ in range(300):
        games = (fork(game), fork(game), fork(game, 1), game)
        for each in games:
            play(each, "wait")
        rolls.append([each.run.counters["test:die"] for each in games])
    assert all(first == again for first, again, _, _ in rolls)
    for column in (2, 3):
        assert 25 < sum(each[0] == each[column] for each in rolls) < 75
    assert all(25 < sum(each[0] == face for each in rolls) < 75 for face in range(1, 7))


def test_the_door_to_an_unseen_room_leads_nowhere(base):
    game = unlocked_run(base, "descent", "2")
    play(game, "choose 1")
    door = next(each for each in game.map.doors if each.room == 0 and door_state(game, each) == "open")
    way = game.map.vector(door.at, door.through)
    place_hero(game, 2 * door.at - door.through)
    twin = fork(game)
    for each in (twin, game):
        play(each, *[Command(move=way)] * 2)
    assert game.stage.room != 0 and game.stage.enemies
    assert (twin.stage.room, twin.hero.at, twin.stage.enemies) == (0, door.at, [])


def test_an_unseen_attacker_is_left_out_and_its_marks_still_land(props):
    content = load_content([Path(__file__).parent / "props"], ["floors.floor_1.sight=1"])
    game = arena(content, "@..j", {"j": "jabber"})
    play(game, "wait")
    twin = fork(game)
    for each in (twin, game):
        play(each, *["wait"] * 4)
    assert not twin.stage.enemies and twin.hero.hp == game.hero.hp < 40


def test_a_bomb_beside_a_secret_door_opens_nothing_in_a_fork(base):
    game = unlocked_run(base, "arcade", "1")
    door = next(each for each in game.map.doors if door_state(game, each) == "secret")
    place_hero(game, 2 * door.at - door.through)
    hero_arrived(game)
    game.run.counters["bombs"], game.hero.safe_until = 1, 10**9
    play(game, "bomb")
    twin = fork(game)
    assert door.at in game.stage.blasts[0].tiles and door.at not in twin.stage.blasts[0].tiles
    for each in (twin, game):
        play(each, *["wait"] * 100)
    assert door.link in game.stage.opened and door.link not in twin.stage.opened
