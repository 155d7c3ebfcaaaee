"""Each drawing is tried in all eight of its turns and reflections."""

from itertools import product

import pytest

from engine import step
from engine.model.geometry import EIGHT_WAYS, sign
from engine.rules.commands import Command
from engine.rules.progress.floors import place_hero
from engine.rules.turns.real_time import can_attack_next, can_walk_next
from engine.worldgen.plan import WALL
from tests.support import arena, unlocked_run

SYMMETRIES = list(product((1, -1), (1, -1), (False, True)))


def turned(way, symmetry):
    (x, y), (across, down, swapped) = way, symmetry
    return (y * across, x * down) if swapped else (x * across, y * down)


def open_ground(content, size=5):
    rows = ["." * size] * (size // 2)
    middle = f"{'.' * (size // 2)}@{'.' * (size // 2)}"
    return arena(content, "\n".join([*rows, middle, *rows]), campaign="base:arcade")


def moved(game, way, steps=1):
    start = game.hero.at
    for _ in range(steps):
        step(game, Command(move=way))
    return game.map.vector(start, game.hero.at)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_hero_who_meets_a_wall_aslant_slides_along_it(base, symmetry):
    for walls, goes in [
        ([], (1, 1)),
        ([(1, 0)], (1, 1)),
        ([(0, 1)], (1, 1)),
        ([(1, 0), (1, 1)], (0, 1)),
        ([(0, 1), (1, 1)], (1, 0)),
        ([(1, 0), (0, 1)], (0, 0)),
    ]:
        game = open_ground(base)
        for dx, dy in (turned(wall, symmetry) for wall in walls):
            game.terrain.set_tile(game.hero.at + dx + dy * game.width, WALL)
        assert moved(game, turned((1, 1), symmetry)) == turned(goes, symmetry), walls


def before_a_door(content, way):
    for seed in map(str, range(50)):
        game = unlocked_run(content, "arcade", seed)
        for door in game.map.doors:
            if door.room == 0 and game.map.vector(door.at, door.through) == way:
                if game.map.links[door.link].kind == "plain":
                    return game, door
    raise AssertionError(way)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_hero_who_just_misses_a_door_is_led_into_it(base, symmetry):
    way, side = turned((1, 0), symmetry), turned((0, 1), symmetry)
    game, door = before_a_door(base, way)
    inside, along = 2 * door.at - door.through, side[0] + side[1] * game.width

    def from_beside(tiles, move):
        place_hero(game, inside - tiles * along)
        game.hero.stride = 0
        return moved(game, move)

    assert (from_beside(1, way), from_beside(2, way)) == (side, (0, 0))
    game.map.links[door.link].kind = "secret"
    assert from_beside(1, way) == (0, 0)
    game.map.links[door.link].kind = "plain"
    from_beside(0, turned((1, 1), symmetry))
    assert game.hero.at == door.through


@pytest.mark.parametrize(("way", "goes"), [((1, 0), (17, 0)), ((-1, 1), (-12, 12))])
def test_a_diagonal_is_no_faster(base, way, goes):
    game = open_ground(base, 41)
    assert game.sheet(game.hero).speed == 8 and moved(game, way, 80) == goes


@pytest.mark.parametrize("haste", [0, 0.7])
def test_the_hero_walks_and_fires_just_when_it_is_said_to_be_ready(base, haste):
    game, walked, fired = open_ground(base, 41), [], []
    game.hero.bonus["fire_rate"] = haste
    game.restat(game.hero)
    for _ in range(60):
        ready, start, last_id = (can_walk_next(game), can_attack_next(game)), game.hero.at, game.run.last_id
        step(game, Command(move=(1, 0), aim=(0, 1)))
        walked.append(game.hero.at != start)
        fired.append(game.run.last_id != last_id)
        assert ready == (walked[-1], fired[-1])
    assert walked[0] and fired[0] and 1 < sum(fired) < sum(walked) == 13


@pytest.mark.parametrize("way", EIGHT_WAYS)
def test_what_an_attack_sets_off_is_aimed_as_the_attack_was(base, way):
    game = open_ground(base, 9)
    step(game, "give parting_shot")
    step(game, Command(aim=way))
    assert [(sign(each.dx), sign(each.dy)) for each in game.stage.shots] == [way, (-way[0], -way[1])]
