"""Each bound of a stored run: the last value that is sound, and the first that is not."""

from copy import deepcopy

import msgspec
import pytest

from engine.rules.state import Asker, Blast, Ending, Loot, Prompt, Run, Shot, Windup
from engine.storage.reopening.soundness import flaw_in
from engine.storage.saves import read_save
from engine.worldgen.plan import Door, FloorMap, Link, Region, Room, Spawn
from tests.support import CAMPAIGNS, KEPT

WIDTH, HEIGHT = 17, 11
SIZE = WIDTH * HEIGHT
INNER, ANYWHERE = (WIDTH, SIZE - WIDTH - 1), (0, SIZE - 1)
DOOR = 3 * WIDTH + 8


@pytest.fixture(scope="module")
def stored():
    """A small run with one of everything."""
    run = read_save(KEPT / "saves" / "descent.json").run
    rooms = [
        Room(index, "", 1 + index * 8, 1, 7, 7, (0, 0), 0, centre=40, prizes=[40], waves=[[Spawn("", 40)]])
        for index in range(2)
    ]
    plan = FloorMap.solid("", WIDTH, HEIGHT, rooms)
    for at in plan.inside(rooms[0]):
        plan.tiles[at], plan.room_map[at] = 1, 0
    plan.links, plan.main_path, plan.guards = [Link((0, 1), "plain")], [0], [Spawn("", 40)]
    plan.doors = [Door(DOOR, 0, 0), Door(DOOR + 1, 1, 0, DOOR), Door(DOOR + 2, 1, 0)]
    plan.regions, plan.region_map = [Region("", 0.5, [0])], bytearray(SIZE)
    stage, enemy = run.stage, run.stage.enemies[0]
    run.hero.at, run.hero.post, enemy.at, enemy.post, enemy.home, run.last_id = 36, 0, 37, 37, 0, enemy.id
    enemy.windup = Windup(1, "", 37, (1, 0), [38], 1, 0)
    run.stage = type(stage)(plan, stage.rooms[:2], bytearray(SIZE), enemies=[enemy], opened=[0])
    for state in run.stage.rooms:
        state.entrance = 0
    run.stage.shots = [Shot(1, 1, "", 3 * WIDTH + 5, 5.5, 3.5, 0.6, 0.8, 5, 5, 1, 0)]
    run.stage.blasts = [Blast(1, 40, [40], 1, None, "", 0)]
    asker = Asker((), deepcopy(enemy), deepcopy(enemy), None, "dungeon", 0, None, [40])
    run.prompts = [Prompt("question", 40, ids=["yes"], asker=asker)]
    return msgspec.json.encode(run)


def flaw_with(stored, **changes):
    run = msgspec.json.decode(stored, type=Run)
    for path, value in changes.items():
        holder, (*steps, last) = run, path.split(".")
        for name in steps:
            holder = holder[int(name)] if name.isdecimal() else getattr(holder, name)
        if last.isdecimal():
            holder[int(last)] = value
        else:
            setattr(holder, last, value)
    return flaw_in(run)


@pytest.mark.parametrize(
    ("path", "bounds", "named"),
    [
        ("rng.state", (0, 2**64 - 1), "random state"),
        ("attack_wait", (1 - 2**53, 2**53 - 1), "numbers"),
        ("stage.shots.0.damage", (1 - 2**53, 2**53 - 1), "numbers"),
        ("stage.map.width", (WIDTH, WIDTH), "size"),
        ("stage.map.height", (HEIGHT, HEIGHT), "size"),
        ("stage.map.rooms.1.zone", (0, 0), "zones"),
        ("stage.map.regions.0.intensity", (0, 1), "zones"),
        ("stage.map.regions.0.rooms.0", (0, 1), "zones"),
        ("stage.map.rooms.1.id", (1, 1), "room 1"),
        ("stage.map.rooms.1.x", (0, WIDTH - 7), "room 1"),
        ("stage.map.rooms.1.y", (0, HEIGHT - 7), "room 1"),
        ("stage.map.rooms.1.width", (7, WIDTH - 9), "room 1"),
        ("stage.map.rooms.1.height", (7, HEIGHT - 1), "room 1"),
        ("stage.map.rooms.1.prizes.0", INNER, "room 1"),
        ("stage.map.rooms.1.waves.0.0.at", INNER, "room 1"),
        ("stage.map.rooms.1.centre", (0, INNER[1]), "room 1"),
        ("stage.map.main_path.0", (0, 1), "ways"),
        ("stage.map.doors.1.room", (0, 1), "doors"),
        ("stage.map.doors.1.link", (0, 0), "doors"),
        ("stage.map.doors.1.through", (DOOR, DOOR + 2), "doors"),
        ("stage.map.doors.2.at", INNER, "doors"),
        ("stage.map.guards.0.at", INNER, "doors"),
        ("stage.room", (0, 1), "seen"),
        ("stage.region", (0, 0), "zones"),
        ("stage.opened.0", (0, 0), "doors"),
        ("stage.rooms.1.entrance", (0, 0), "doors"),
        ("stage.shots.0.speed", (1, 100), "shots"),
        ("stage.shots.0.range", (0, 60), "shots"),
        ("stage.blasts.0.at", ANYWHERE, "blasts"),
        ("stage.blasts.0.tiles.0", ANYWHERE, "blasts"),
        ("stage.enemies.0.post", ANYWHERE, "creatures"),
        ("stage.enemies.0.home", (-1, 1), "creatures"),
        ("stage.enemies.0.stride", (-1999, 999), "creatures"),
        ("stage.enemies.0.windup.tiles.0", ANYWHERE, "creatures"),
        ("hero.id", (0, 0), "hero"),
        ("hero.home", (-1, -1), "hero"),
        ("prompts.0.at", ANYWHERE, "prompts"),
        ("prompts.0.asker.owner.at", INNER, "prompts"),
        ("prompts.0.asker.other.at", INNER, "prompts"),
        ("prompts.0.asker.marks.0", ANYWHERE, "prompts"),
    ],
)
def test_a_number_is_sound_up_to_its_bounds(stored, path, bounds, named):
    low, high = bounds
    assert [flaw_with(stored, **{path: value}) for value in bounds] == ["", ""]
    assert all(
        named in flaw_with(stored, **{path: value}) for value in (low - 1, high + 1, low - 9, high + 9)
    )


def shot_at(at):
    return {"stage.shots.0.at": at, "stage.shots.0.x": at % WIDTH + 0.5, "stage.shots.0.y": at // WIDTH + 0.5}


@pytest.mark.parametrize(
    "placed",
    [
        lambda at: {"stage.loot": {at: [Loot("")]}},
        lambda at: {"stage.passing_tiles": {at: (0, 1)}},
        lambda at: {"stage.makers": {at: 0}},
        shot_at,
    ],
)
def test_nothing_lies_in_the_first_or_the_last_row(stored, placed):
    places = (INNER[0] - 1, *INNER, INNER[1] + 1)
    assert [bool(flaw_with(stored, **placed(at))) for at in places] == [True, False, False, True]


@pytest.mark.parametrize(
    ("path", "sound", "unsound"),
    [
        ("stage.map.tiles.40", [0, 1], [2, 9]),
        *(
            (f"stage.map.tiles.{at}", [0], [1])
            for at in (1, WIDTH - 2, WIDTH, 2 * WIDTH - 1, SIZE - WIDTH + 1, SIZE - 2)
        ),
        *((f"stage.map.tiles.{at}", [1], [2]) for at in (WIDTH + 1, SIZE - WIDTH - 2)),
        ("stage.map.palette", [[""] * 2, [""] * 256], [[""], [""] * 257]),
        ("stage.map.room_map.40", [1, 255], [2, 254]),
        ("stage.map.region_map.40", [0], [1]),
        *(
            (path, [bytearray(SIZE)], [bytearray(SIZE - 1), bytearray(SIZE + 1)])
            for path in ("stage.map.room_map", "stage.map.region_map", "stage.seen")
        ),
        ("stage.map.rooms", [], [[]]),
        ("stage.map.regions", [], [[]]),
        ("stage.map.rooms.0.cell", [None, (0, 249)], [(-1, 0), (0, 250)]),
        ("stage.map.links.0.rooms", [(1, 0)], [(0, 2), (-1, 0)]),
        ("stage.passing_tiles", [{40: (0, 0)}], [{40: (0, 2)}, {40: (0, -1)}]),
        ("stage.shots.0.x", [4.6, 6.4], [4.5, 6.5, 9]),
        ("stage.shots.0.y", [2.6, 4.4], [2.5, 4.5, 9]),
        ("stage.shots.0.dx", [-0.6, 0.605], [0.58, 0.62]),
        ("stage.shots.0.dy", [-0.8, 0.805], [0.79, 0.81]),
        ("stage.shots.0.home", [0, 90], [-0.5]),
        ("stage.enemies.0.at", [38, DOOR], [36, 35]),
        ("stage.enemies.0.id", [], [0, -1, 10_000]),
        ("stage.enemies.0.hp", [0.5], [0, -1]),
        ("stage.enemies.0.dead", [], [True]),
        ("stage.enemies.0.facing", [(-1, 1)], [(-2, 0), (0, 2)]),
        ("prompts.0.asker.owner.hp", [0], [-0.5]),
        ("hero.hp", [0.5], [0]),
        ("hero.awake", [], [False]),
        ("hero.side", [], ["dungeon"]),
        ("hero.target", [], [1]),
        ("waits", [{"dodge": 250}], [{"dodge": 0}, {"dodge": -1}]),
        (
            "prompts.0",
            [
                Prompt("unseal", DOOR, ids=[""]),
                Prompt("buy", 40, [Loot("", shop="a")]),
                Prompt("offer", 40, [Loot("")]),
            ],
            [
                Prompt("unseal", 40, ids=[""]),
                Prompt("buy", 40, [Loot("")]),
                Prompt("offer", 40, ids=[""]),
                Prompt("boon", 40, [Loot("")]),
            ],
        ),
    ],
)
def test_a_value_is_one_that_the_rules_could_have_made(stored, path, sound, unsound):
    assert [value for value in (*sound, *unsound) if flaw_with(stored, **{path: value})] == unsound


def test_a_room_that_is_built_may_be_as_small_as_a_tile(stored):
    for side in ("width", "height"):
        flaws = [
            flaw_with(stored, **{"stage.map.rooms.1.furnished": True, f"stage.map.rooms.1.{side}": n})
            for n in (1, 0, -1)
        ]
        assert flaws == ["", "room 1", "room 1"]


def test_only_a_run_that_has_ended_has_a_dead_hero(stored):
    assert not flaw_with(stored, ending=Ending(False), **{"hero.hp": 0})


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_save_has_a_state_for_each_room(campaign):
    run = read_save(KEPT / "saves" / f"{campaign}.json").run
    states = run.stage.rooms
    for run.stage.rooms in (states[:-1], [*states, states[0]]):
        assert flaw_in(run)


def test_an_ability_never_lacks_less_than_one_charge(stored):
    with pytest.raises(msgspec.ValidationError, match="spent"):
        msgspec.convert(msgspec.json.decode(stored) | {"spent": {"dodge": 0}}, Run)
