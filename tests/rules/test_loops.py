"""Doors that close a loop: a shortcut that opens from behind, and a drop."""

import pytest

from engine import load_content, start_run
from engine.rules.progress.furnishing import prepare
from engine.rules.space.doors import door_state
from engine.rules.stepping import conclude
from engine.rules.turns.motion import relocate
from tests.support import bot_plays, play, refusals, unlocked_run

WAYS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
LOOPED = """
    patch:
      room_types: {burrow: {fight: FIGHT}}
      floors: {top: {grid: {path: 9, straight: 0, loops: {KIND: 2}}}}
"""


@pytest.fixture
def looped(on_tiny):
    def start(kind):
        text = LOOPED.replace("KIND", kind).replace("{fight: FIGHT}", "{$replace: {}}")
        game = start_run(load_content(on_tiny(text)), seed="1")
        link = next(index for index, each in enumerate(game.map.links) if each.kind == kind)
        doors = {door.room: door for door in game.map.doors if door.link == link}
        return game, *(doors[room] for room in game.map.links[link].rooms)

    return start


def walk_through(game, door):
    prepare(game, game.map.rooms[door.room])
    relocate(game, game.hero, 2 * door.at - door.through, "teleport")
    conclude(game)
    return play(game, *[WAYS[game.map.vector(door.at, door.through)]] * 3)


def test_a_shortcut_opens_only_from_behind_and_then_stays_open(looped):
    game, near, far = looped("shortcut")
    assert set(refusals(walk_through(game, near))) == {"barred"} and game.stage.room == near.room
    assert not refusals(walk_through(game, far)) and game.stage.room == near.room
    assert not refusals(walk_through(game, near)) and game.stage.room == far.room


def test_a_drop_leads_one_way(looped):
    game, near, far = looped("one_way")
    assert not refusals(walk_through(game, near)) and game.stage.room == far.room
    assert door_state(game, far) == "barred"
    assert "barred" in refusals(walk_through(game, far)) and game.stage.room == far.room


@pytest.mark.parametrize("kind", ["plain", "shortcut", "one_way"])
def test_a_floor_with_loops_is_finished_after_any_wandering(on_tiny, kind):
    text = LOOPED.replace("KIND", kind).replace("FIGHT", "encounter")
    content = load_content(on_tiny(text), ["heroes.cat.hp=9999"])
    for seed in map(str, range(8)):
        game = bot_plays(unlocked_run(content, "cellar", seed, single_floor=True), 400, "random")
        assert bot_plays(game, 3000, "reckless").run.ending.won
