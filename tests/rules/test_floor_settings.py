"""Sight, locking and the camera are the floor's to set, whatever generates it."""

import pytest

from engine import load_content
from engine.rules.space.sight import in_view
from tests.support import bot_plays, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")

FLOORS = {"descent": "floor_1", "arcade": "arcade_floor", "threshold": "verdant_threshold"}


def run_with(campaign, *settings):
    settings = [f"floors.{FLOORS[campaign]}.{each}" for each in settings]
    return unlocked_run(load_content([], [*settings, "heroes.*.hp=9999"]), campaign, "1", single_floor=True)


@pytest.mark.parametrize(
    ("campaign", "sight", "camera"), [("descent", 0, "room"), ("threshold", 9, "follow")]
)
def test_a_floor_that_says_nothing_has_its_generators_sight(base, campaign, sight, camera):
    game = unlocked_run(base, campaign, "1")
    assert (game.sight, game.camera) == (sight, camera)


def test_a_grid_with_a_sight_shows_only_what_is_near_and_is_followed():
    game = run_with("descent", "sight=2")
    assert game.camera == "follow" and game.stage.seen.count(1) == len(in_view(game)) == 21


def test_a_journey_with_no_sight_shows_whole_rooms():
    game = run_with("threshold", "sight=0", "camera=follow")
    assert game.camera == "follow" and in_view(game) >= set(game.map.places_of(game.room))


@pytest.mark.parametrize(
    ("campaign", "setting"),
    [
        ("descent", "sight=3"),
        ("descent", "locks=false"),
        ("arcade", "sight=6"),
        ("threshold", "sight=0"),
        ("threshold", "locks=false"),
    ],
)
def test_a_floor_can_be_finished_with_any_of_them(campaign, setting):
    game, locked = run_with(campaign, setting), []
    bot_plays(game, 40_000, "reckless", until=lambda: locked.append(game.room_state.locked))
    assert game.run.ending.won and any(locked) == (setting != "locks=false")
