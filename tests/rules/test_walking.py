import pytest

from engine.rules.turns.walking import next_tile
from engine.words.movements.closing import Charge, Chase, Guard
from engine.words.movements.keeping_away import Flee, KeepDistance, Orbit, Stay, Wander
from tests.support import arena

STEPS = {(0, -1): "N", (1, 0): "E", (0, 1): "S", (-1, 0): "W"}


def walk(content, drawing, how, steps):
    """The way that `e` goes while all else stands still. `.` is a rest, and `!` a bump into the hero."""
    kind = "warder" if isinstance(how, Guard) else "walker"
    game = arena(content, drawing.replace("/", "\n"), {"e": kind, "p": "post", "^": "spikes"})
    enemy, way = next(each for each in game.awake if each.kind == f"props:{kind}"), ""
    for _ in range(steps):
        to = next_tile(game, enemy, how.next_tile, game.hero.at)
        way += "." if to is None else "!" if to == game.hero.at else STEPS[game.map.vector(enemy.at, to)]
        if way[-1] not in ".!":
            game.occupant[to], enemy.at = game.occupant.pop(enemy.at), to
    return way


@pytest.mark.parametrize(
    ("how", "drawing", "way"),
    [
        (Chase(), "@..e", "WW!"),
        (Chase(), "@#e", "."),
        (Chase(), "@.^e/....", "SWWN!"),
        (Chase(), "@.^e", "WW!"),
        (Chase(), "@pe/...", "SWW!"),
        (Chase(), "@pe", "."),
        (Chase(), "@.....pe/######..", "."),
        (Stay(), "@.e", "."),
        (Wander(), "@.#e", "."),
        (Flee(), "@e......", "EE.EE.E"),
        (Charge(), "@...../....../.....e", "NNWWWW!"),
        (KeepDistance(value=4), "@e......", ".E.E.."),
        (KeepDistance(value=4), "@.......e", "WWW.."),
        (KeepDistance(value=1), "@e..", "E..."),
        (KeepDistance(value=4), "@..../....e", "N.."),
        (KeepDistance(value=4), "@##e./.....", "SW"),
        (Guard(), "@...e", "WWW!"),
    ],
)
def test_each_movement_word_goes_its_own_way(props, how, drawing, way):
    assert walk(props, drawing, how, len(way)) == way


def test_an_orbit_goes_right_round_the_hero_and_never_to_it(props):
    rows = ["." * 9] * 4
    way = walk(props, "/".join([*rows, "....@..e.", *rows]), Orbit(value=3), 24)
    assert sorted(way) == sorted("NESW" * 6)


@pytest.mark.parametrize(
    ("drawing", "way"), [("@.....p/......./......./....e..", "NNN."), ("@..e...p", "EE."), ("@.e....p", "W!")]
)
def test_a_guard_goes_between_the_hero_and_its_ally_until_the_hero_is_near(props, drawing, way):
    assert walk(props, drawing, Guard(), len(way)) == way
