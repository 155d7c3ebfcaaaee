import random
from functools import cache

import numpy as np
import pytest
import tcod.constants
import tcod.map

from engine import load_content
from engine.rules.progress.floors import place_hero
from engine.rules.progress.furnishing import prepare
from engine.rules.space.doors import door_state
from engine.rules.space.sight import in_view, look_around
from engine.worldgen.plan import FLOOR, WALL
from tests.support import unlocked_run


@cache
def by_night():
    return load_content(settings=["zones.mossy_verge.daylight=false", "zones.thornwood.daylight=false"])


def seen_on_the_whole_map(game):
    """The slow way, with no window cut out and nothing kept."""
    clear = np.array(game.terrain.transparent, bool)
    for door in game.map.doors:
        clear[door.at] = door_state(game, door) in ("open", "locked")
    place, radius = divmod(game.hero.at, game.width), game.sight
    lit = tcod.map.compute_fov(
        clear.reshape(-1, game.width), place, 0, True, tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )
    return {
        at
        for at in np.flatnonzero(lit).tolist()
        if np.hypot(*game.map.vector(game.hero.at, at)) < radius + 0.5
    }


def test_on_a_journey_the_hero_sees_what_is_near_and_in_line():
    game, rng = unlocked_run(by_night(), "threshold", "1"), random.Random(0)
    ground = [at for at, free in enumerate(game.terrain.walkable) if free and at not in game.occupant]
    by_doors = [
        at for door in game.map.doors for at in rng.sample(game.map.nearest(ground, door.at)[:150], 6)
    ]
    for at in (*by_doors, *rng.sample(ground, 20), ground[0], ground[-1]):
        place_hero(game, at)
        assert in_view(game) == seen_on_the_whole_map(game)


def test_the_edge_of_the_map_cuts_no_sight_short():
    game = unlocked_run(by_night(), "threshold", "1")
    width, height = game.width, game.map.height
    game.map.tiles[:] = bytes([FLOOR]) * (width * height)
    game.terrain.refresh(slice(0, width * height))
    for at in (width + 1, 2 * width - 2, (height - 2) * width + 1, (height - 1) * width - 2):
        place_hero(game, at)
        assert in_view(game) == seen_on_the_whole_map(game)


def test_a_wall_hides_what_is_behind_it_and_it_is_remembered():
    game = unlocked_run(by_night(), "threshold", "1")
    at, width = game.hero.at, game.width
    for place in (at + dx + dy * width for dx in range(4) for dy in (-1, 0, 1)):
        game.terrain.set_tile(place, FLOOR)
    look_around(game)
    assert at + 3 in in_view(game)
    for place in (at + 2 - width, at + 2, at + 2 + width):
        game.terrain.set_tile(place, WALL)
    assert at + 2 in in_view(game) and at + 3 not in in_view(game) and game.stage.seen[at + 3] == 1


def test_by_day_the_hero_sees_to_the_corners_of_the_window(base):
    game = unlocked_run(base, "threshold", "1")
    game.map.tiles[:], game.map.region_map[:] = (
        bytes([FLOOR]) * len(game.map.tiles),
        bytes(len(game.map.tiles)),
    )
    game.terrain.refresh(slice(0, len(game.map.tiles)))
    game.terrain.doors.clear()
    for at, size in ((50 * game.width + 50, 33 * 23), (game.width + 1, 18 * 13)):
        place_hero(game, at)
        assert len(in_view(game)) == size


@pytest.mark.parametrize("campaign", ["descent", "arcade"])
def test_on_a_grid_the_hero_sees_its_room_and_no_other(base, campaign):
    game = unlocked_run(base, campaign, "1")
    for room in game.map.rooms[:2]:
        prepare(game, room)
        game.stage.room = room.id
        assert in_view(game) == {at for at, index in enumerate(game.map.room_map) if index == room.id}
