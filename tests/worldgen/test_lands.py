"""The generators that fill a rectangle: what each makes, and what lint says of settings that cannot work."""

from hashlib import sha256
from statistics import mean

import pytest

from engine import load_content, start_run
from engine.rules.items.gear import make_gear
from engine.rules.run.scope import scope_of
from engine.worldgen.floors import floor_json, whole_floor
from tests.support import engine, problems
from tests.worldgen.walking import check_whole, walkable_from_the_start

WORDS = ("partition", "scattered", "cavern", "country")
SEEDS = [str(each) for each in range(12)]
FLOOR = """
tiles: {river: {pit: true}, planks: {}, idol: {solid: true}}
layouts: {shrine: {rows: "I$e", legend: {I: idol}}}
patch: {room_types: {throne: {seal: {until: {rooms_cleared: burrow}}}, burrow: {locks: never}}}
floors:
  f:
    extends: top
    %s
"""


def floors(on_tiny, generator):
    content = load_content(on_tiny(FLOOR % generator))
    return content, [whole_floor(content, "test:f", seed) for seed in SEEDS]


@pytest.mark.parametrize("word", WORDS)
def test_loops_and_pieces_are_there_and_nothing_leads_past_a_seal(on_tiny, word):
    pieces = "{shrine: {count: 2, ways: 2, loot: crumbs, guards: nest}}"
    content, plans = floors(on_tiny, f"{word}: {{count: 9, loops: 2, pieces: {pieces}}}")
    for plan in plans:
        check_whole(content, plan)
        assert len(plan.rooms) == 9 and len(plan.links) == 8 + 2
        assert plan.tiles.count(plan.code_of("test:idol")) == len(plan.caches) == len(plan.guards) == 2
        before_the_seal = walkable_from_the_start(content, plan, shut=("sealed",))
        assert [room.centre in before_the_seal for room in plan.rooms] == [True] * 7 + [False] * 2
        assert plan.main_path[-2:] == [7, 8]
    assert len({bytes(plan.tiles) for plan in plans}) == len(plans)


@pytest.mark.parametrize("word", ["cavern", "country"])
def test_open_ground_is_all_in_one_piece(on_tiny, word):
    content, plans = floors(on_tiny, f"{word}: {{}}")
    for plan in plans:
        doors = {door.at for door in plan.doors}
        assert walkable_from_the_start(content, plan) - doors == {
            at for at, x in enumerate(plan.tiles) if x == 1
        }
    assert 0.3 < mean(plan.tiles.count(1) / len(plan.tiles) for plan in plans) < 0.7


def test_the_way_on_crosses_each_stream(on_tiny):
    _, plans = floors(on_tiny, "country: {count: 5, streams: {water: river, crossings: {planks: 1}}}")
    assert all(plan.code_of("test:river") in plan.tiles for plan in plans)
    assert sum(plan.code_of("test:planks") in plan.tiles for plan in plans) >= len(plans) - 1


@pytest.mark.parametrize(
    ("word", "digest"),
    [("partition", "75943946"), ("scattered", "7fb41058"), ("cavern", "c3db0e32"), ("country", "cffe4001")],
)
def test_a_seed_is_the_same_map_everywhere(on_tiny, word, digest):
    """With any processor, and any release of numpy and tcod."""
    _, plans = floors(on_tiny, f"{word}: {{loops: 2}}")
    assert sha256(b"".join(plan.tiles for plan in plans)).hexdigest()[:8] == digest


DRAWN = """drawn:
      legend: {">": hatch, c: coin, r: rat}
      rooms: {"@": landing, K: throne}
      rows: |
        .....#####
        .@.c.+K..#
        ...r.#.>K#
        .....#####"""


def test_a_drawn_map_is_as_drawn(on_tiny):
    content, (plan, *_) = floors(on_tiny, DRAWN)
    found = floor_json(content, plan, "0")
    assert [row[4:-4] for row in found["tiles"][4:-4]] == [
        ".....#####",
        ".....+...#",
        ".....#.~.#",
        ".....#####",
    ]
    assert found["doors"] == [{"rooms": [0, 1], "kind": "sealed"}] and found["at_large"] == ["tiny:rat"]
    game = start_run(content, "tiny:cellar", floor="test:f")
    assert [pile[0].item for pile in game.stage.loot.values()] == ["tiny:coin"]


@pytest.mark.parametrize(
    ("generator", "code", "says", "line"),
    [
        ("scattered:\n      width: 20\n      count: 40", "cannot-fit", "40 rooms do not fit", 9),
        ("partition:\n      count: 2", "cannot-fit", "add up to at least 3", 8),
        ("cavern:\n      count: 4\n      pieces: {shrine: {count: 100}}", "cannot-fit", "set pieces", 8),
        ("country:\n      woods: 10%\n      trail: river", "cut-off", "not safe to walk on", 9),
        ("country:\n      streams: {water: river, crossings: {idol: 1}}", "cut-off", "not safe", 8),
        (DRAWN.replace("+K", "#K"), "cut-off", "row 2, column 7 cannot be walked to", 10),
        (DRAWN.replace("...r.#", "...r.."), "cannot-fit", "has a sealed door, but lies open", 10),
        (DRAWN.replace("...r.", "...r+"), "bad-picture", "row 3, column 5 is in no room", 10),
        (DRAWN.replace(".@.", "..."), "bad-picture", "needs a room `@`", 10),
        (DRAWN.replace(".@.c.", "...c@"), "cannot-fit", "overlap", 10),
        (DRAWN.replace("...r.", "..?r."), "bad-picture", "stands for nothing", 10),
        (DRAWN.replace(".@.c.+", ".@.c+"), "bad-picture", "row 2 has 9 characters", 10),
        (DRAWN.replace("c: coin", "e: coin"), "bad-picture", "already stands for something", 8),
    ],
)
def test_settings_that_cannot_work_get_a_message_at_their_line(on_tiny, generator, code, says, line):
    (found,) = (each for each in problems(on_tiny(FLOOR % generator)) if each.code != "no-effect")
    assert found.code == code and found.place.line == line
    assert says in found.message


def test_a_key_behind_its_own_lock_is_found_out(on_tiny):
    def warnings(rows):
        drawn = DRAWN.replace("c: coin, r: rat", "c: key").replace("throne", "safe").split("|")[0]
        text = FLOOR % (drawn + "|\n" + "".join(f"        {row}\n" for row in rows.split()))
        text += "items: {key: {purse: {keys: 1}}}\nroom_types: {safe: {door: keyed}}\n"
        text += "campaigns: {c: {hero: cat, floors: {f: {order: 1}}}}"
        return [each for each in problems(on_tiny(text)) if each.code == "no-way-out"]

    assert warnings("....##### @...+K.c# ....#.>K# ....#####")
    assert not warnings("....##### @.c.+K..# ....#.>K# ....#####")


@pytest.mark.parametrize(
    "generator",
    [
        *(f"{word}: {{}}" for word in WORDS),
        DRAWN,
        "grid: {loops: {shortcut: 2, one_way: 2}, path: 4, total: 12}",
    ],
)
def test_every_kind_of_map_is_drawn_as_a_picture(on_tiny, tmp_path, generator):
    tiny, mod = on_tiny(FLOOR % generator)
    done = engine(
        "map", "--mod", tiny, "--mod", mod, "--floor", "f", "--count", 4, "--png", tmp_path / "a.png"
    )
    assert done.status == 0 and (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_intensity_follows_its_curve_and_raises_traits_and_rarity(base):
    plans = [whole_floor(base, "base:verdant_threshold", seed) for seed in SEEDS]
    assert [each.intensity for each in plans[0].regions] == [0.1, 0.241, 0.438, 0.691, 1]

    def gained(zone):
        rooms = (plan.rooms[room] for plan in plans for room in plan.regions[zone].rooms)
        return mean(spawn.gained for room in rooms for wave in room.waves for spawn in wave)

    assert gained(0) < 0.1 < gained(4)
    game = start_run(base, "threshold")

    def raised(zone):
        scope = scope_of(game, game.hero)
        scope.found_at = game.map.rooms[game.map.regions[zone].rooms[0]].centre
        made = [make_gear(scope, base.items["base:sword"], "base:common", ()) for _ in range(400)]
        return mean(each.rarity != "base:common" for each in made)

    assert raised(0) < 0.1 and 0.3 < raised(4) < 0.5


def test_a_drawn_map_may_be_large(on_tiny):
    rows = ["@" + "." * 199, *["." * 200] * 98, "." * 199 + ">"]
    drawn = (
        DRAWN.split("|")[0].replace(", K: throne", "") + "|\n" + "".join(f"        {row}\n" for row in rows)
    )
    content = load_content(on_tiny(FLOOR % drawn))
    assert whole_floor(content, "test:f", "0").tiles.count(1) == 200 * 100 - 1


@pytest.mark.parametrize(
    "change",
    [
        "patch: {zones: {mossy_verge: {count: 6-7, room_width: 25-29, room_height: 17-21}}}",
        "patch: {floors: {verdant_threshold: {journey: {width: 110, height: 90}}}}",
        "patch: {floors: {verdant_threshold: {journey: {zones: {thornwood: {intensity: {$add: 0.1}}}}}}}",
        "layouts: {wide: {rows: e.......................e}}\n"
        "patch: {room_types: {threshold_glade: {layouts: {wide: 9}}}}",
        "zones: {moor: {extends: threshold_overworld, rooms: {threshold_glade: {place: fill}},"
        " encounters: {threshold_pack: 1}}}\n"
        "patch: {floors: {verdant_threshold: {journey: {zones: {moor: {order: 45}}}}}}",
    ],
)
def test_what_a_mod_of_the_first_release_did_to_the_threshold_still_builds(pack, change):
    content = load_content([pack(change)])
    for seed in SEEDS[:3]:
        check_whole(content, whole_floor(content, "base:verdant_threshold", seed))
