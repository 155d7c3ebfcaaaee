"""The quick searches, held to the plain ones on random ground."""

import random

import pytest

from engine.bots.routes import find_route
from engine.rules.state import Loot
from engine.worldgen.distances import FAR
from tests.support import arena


def plain_route(game, goals, avoid, to_unseen, rashly):
    passable = game.terrain.walkable if rashly else game.terrain.safe
    wares = [at for at in game.stage.loot if at not in goals and not rashly]
    routes, reached = [[game.hero.at]], {game.hero.at, *avoid, *wares}
    for route in routes:
        for at in (route[0] + side for side in game.terrain.sides):
            if at not in reached and not game.stage.seen[at] and to_unseen and route[1:]:
                return route[:-1]
            if at not in reached and game.stage.seen[at]:
                reached.add(at)
                if at in goals:
                    return [at, *route[:-1]]
                routes += [[at, *route]] * passable[at]
    return None


def random_ground(base, rng):
    width, height, marks = rng.randint(2, 14), rng.randint(1, 9), rng.choice([".", "......#^", "..#"])
    tiles = [rng.choice(marks) for _ in range(width * height)]
    tiles[rng.randrange(len(tiles))] = "@"
    rows = ("".join(tiles[start : start + width]) for start in range(0, len(tiles), width))
    return arena(base, "\n".join(rows), {"^": "spikes"})


@pytest.mark.parametrize("seed", range(4))
def test_a_route_is_the_first_of_the_shortest(base, seed):
    rng, found = random.Random(seed), 0
    for _ in range(150):
        game = random_ground(base, rng)
        places = game.map.places_of(game.room)
        others = [at for at in places if at != game.hero.at]
        for at in rng.choices(others, k=rng.choice([0, 4])):
            game.stage.seen[at] = 0
        game.stage.loot = {at: [Loot("base:coin", shop="any")] for at in rng.choices(places, k=2)}
        goals, avoid = (set(rng.choices(places, k=rng.randint(0, 3))) for _ in range(2))
        how = (goals, avoid, rng.random() < 0.3, rng.random() < 0.3)
        route = find_route(game, *how)
        assert route == plain_route(game, *how)
        found += bool(route)
    assert found > 50


@pytest.mark.parametrize("safely", [True, False])
def test_distances_are_those_of_a_plain_search(base, safely):
    rng = random.Random(safely)
    for _ in range(150):
        game = random_ground(base, rng)
        start = rng.choice(game.map.places_of(game.room))
        distances = {
            at: steps for at, steps in enumerate(game.terrain.distances(start, safely)) if steps != FAR
        }
        assert distances == game.terrain.search(start, safely)
