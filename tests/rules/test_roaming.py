"""Floors whose creatures roam, move eight ways or strike with no warning, and daylight."""

import pytest

from engine import load_content, start_run, step
from engine.model.families.area import offsets
from engine.model.geometry import DIAGONALS, square
from engine.model.geometry import an_eighth_on as turned
from engine.rules import events
from engine.rules.fork import fork
from engine.rules.space.sight import in_view
from engine.storage.reopening.soundness import flaw_in
from engine.words.areas.aimed import Line, Sweep
from engine.words.areas.around import Radius
from tests.support import bot_plays, play

LAND = """
tiles:
  mast: {{solid: true, seen_from: 30}}
room_types:
  den: {{fight: encounter, locks: {locks}}}
  vault: {{door: keyed}}
encounters: {{one: {{enemies: {{rat: 1}}}}}}
campaigns:
  c: {{hero: cat, floors: {{f: {{order: 1}}}}, {settings}}}
floors:
  f:
    encounters: {{one: 1}}
    drawn:
      legend: {{r: rat, M: mast, ">": hatch}}
      rooms: {{{rooms}}}
      rows: |
{rows}
"""


@pytest.fixture
def land(on_tiny):
    def start(rows, settings="roaming: {wander: 0}", locks="never"):
        types = {"@": "landing", "D": "den", "V": "vault"}
        rooms = ", ".join(f'"{mark}": {each}' for mark, each in types.items() if mark in rows)
        drawn = "\n".join(" " * 8 + row for row in rows.split())
        text = LAND.format(rows=drawn, rooms=rooms, settings=settings, locks=locks)
        game = start_run(load_content(on_tiny(text)), "test:c")
        return game, next(iter(game.stage.enemies), None)

    return start


def gap(game, other):
    return game.map.steps(game.hero.at, other.at)


def test_one_notices_only_what_is_near_and_in_sight(land):
    game, far = land("@.........r")
    play(game, "east")
    assert not far.awake
    play(game, "east")
    assert far.awake and gap(game, far) == 7
    game, hidden = land("@#r .#. ...")
    play(game, *["wait"] * 5)
    assert not hidden.awake


def test_one_gives_up_a_foe_that_it_has_lost(land):
    game, rat = land("@.......r " + ".######## " * 12, "roaming: {wander: 0, memory: 0.5}")
    play(game, "wait", "south")
    assert rat.awake
    play(game, "south", "south", "south")
    assert not rat.awake and game.awake == []


def test_they_wander_far_unless_they_are_kept_near_their_post(land):
    rows = "@" + "." * 40 + " " + "#" * 20 + "D" + "." * 9 + "e" + "." * 9 + "D"
    farthest = {}
    for strays in ("", ", strays: 2"):
        game, rat = land(rows, f"roaming: {{wander: 1, notice: 0{strays}}}")
        for _ in range(200):
            step(game, "wait")
            farthest[strays] = max(farthest.get(strays, 0), game.map.steps(rat.at, rat.post))
    assert farthest[", strays: 2"] == 2 and farthest[""] > 8


DEN = "....##### ....#D..# @...+.e.# ....#..D# ....#####"


@pytest.mark.parametrize(
    ("settings", "locks", "follows"),
    [
        ("roaming: {wander: 0}", "never", True),
        ("roaming: {wander: 0}, locks: false", "on_entry", True),
        ("roaming: {wander: 0, doors: false}", "never", False),
        ("roaming: {wander: 0}", "on_entry", False),
        ("sight: 8", "never", False),
    ],
)
def test_they_follow_through_the_doors_of_rooms_that_do_not_lock(land, settings, locks, follows):
    game, rat = land(DEN, settings, locks)
    play(game, *["wait"] * 6)
    assert (gap(game, rat) == 1) == follows and not flaw_in(game.run)


def test_a_keyed_door_holds_them_until_it_is_opened(land):
    game, rat = land(DEN.replace("D", "V").replace("e", "r"))
    play(game, "east", "east", "east", "wait")
    assert not rat.awake
    game.run.counters["keys"] = 1
    play(game, "east", "west", "wait", "wait")
    assert gap(game, rat) == 1


def test_a_roamer_clears_its_room_wherever_it_dies(land):
    game, _ = land(DEN)
    bot_plays(game, 30, "reckless", until=lambda: not game.stage.enemies)
    assert game.stage.rooms[1].state == "cleared" and not game.stage.rooms[1].visited


def test_a_fork_holds_no_roamer_that_is_out_of_sight(land):
    game, _ = land("@#r .#. ...", "roaming: {wander: 1}")
    assert fork(game).stage.enemies == []


@pytest.mark.parametrize(("diagonals", "lands_on", "steps"), [("true", (1, -1), 1), ("false", (1, 0), 2)])
def test_a_diagonal_is_one_step_only_where_there_are_diagonals(land, diagonals, lands_on, steps):
    game, _ = land("... .@. ...", f"diagonals: {diagonals}")
    start = game.hero.at
    step(game, "northeast")
    assert game.map.vector(start, game.hero.at) == lands_on
    assert game.map.steps(start, start + 1 + game.width) == steps


def test_an_area_with_a_front_turns_by_eighths_and_any_other_keeps_its_shape():
    assert set(offsets(Sweep(), (1, -1))) == {(0, -1), (1, -1), (1, 0)}
    for dx, dy in DIAGONALS:
        assert list(offsets(Line(value=2), (dx, dy))) == [(dx, dy), (2 * dx, 2 * dy)]
        assert set(offsets(Radius(value=3), (dx, dy))) == set(offsets(Radius(value=3), (0, -1)))
    assert sorted(turned(*each) for each in square(4)) == sorted(square(4))


@pytest.mark.parametrize(("instant", "first_wound"), [("true", 1), ("false", 2)])
def test_an_attack_with_no_windup_lands_at_once_only_where_that_is_allowed(on_tiny, instant, first_wound):
    text = LAND.format(
        rows=" " * 8 + "@r", rooms='"@": landing', locks="never", settings=f"instant_attacks: {instant}"
    )
    game = start_run(load_content(on_tiny(text + "patch: {attacks: {bite: {windup: 0}}}")), "test:c")
    hurt = [any(isinstance(each, events.Hurt) for each in step(game, "wait")) for _ in range(2)]
    assert hurt.index(True) + 1 == first_wound


def test_by_day_the_land_shows_behind_a_wall_but_a_creature_does_not(land):
    for settings, shows in (("daylight: true", True), ("sight: 9", False)):
        game, rat = land("@#r .#. .#. ...", settings)
        assert bool(game.stage.seen[rat.at]) == shows and rat.at not in in_view(game)


def test_a_landmark_is_seen_from_afar(land):
    game, _ = land("@" + "." * 29 + "#M " + "." * 32)
    ((mast, _),) = game.terrain.landmarks()
    assert not game.stage.seen[mast]
    step(game, "east")
    assert game.stage.seen[mast] and not game.stage.seen[mast - 1]
