"""Every seed meets every count. For the full sweeps: FLOOR_SEEDS=2000 pytest tests/worldgen"""

import os
from collections import Counter
from functools import lru_cache
from itertools import pairwise

import pytest

from engine import load_content
from engine.checks.analysis.sources import Sources, exit_sites
from engine.checks.analysis.survey import parts_of
from engine.worldgen import interiors
from engine.worldgen.floors import floor_json, whole_floor
from tests.worldgen.walking import check_whole

SEEDS = int(os.environ.get("FLOOR_SEEDS", "60"))


@lru_cache(maxsize=400)
def built(content, floor, seed):
    """Shared, as no test changes a map."""
    return whole_floor(content, floor, seed)


def floors(content, floor, count=SEEDS):
    for seed in map(str, range(count)):
        plan = built(content, f"base:{floor}", seed)
        found = floor_json(content, plan, seed)
        check_reachable(plan, found)
        yield found, Counter(room["type"] for room in found["rooms"])


def flood(tiles, start, passable=".+"):
    reached, waiting = {start}, [start]
    for x, y in waiting:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near not in reached and tiles[near[1]][near[0]] in passable:
                reached.add(near)
                waiting.append(near)
    return reached


def check_reachable(plan, found):
    def spot(at):
        return at % plan.width, at // plan.width

    reached = flood(found["tiles"], spot(plan.rooms[0].centre))
    assert all(spot(door.at) in reached for door in plan.doors)
    for room in plan.rooms:
        enemies = [spawn.at for wave in room.waves for spawn in wave]
        assert all(spot(at) in reached for at in (room.centre, *room.prizes, *enemies)), found["seed"]
        assert plan.near_doors(room.id).isdisjoint(enemies)


def neighbours(found, room):
    return [sum(door["rooms"]) - room for door in found["doors"] if room in door["rooms"]]


def check_secrets(found):
    types = [room["type"] for room in found["rooms"]]
    for room in (index for index, kind in enumerate(types) if kind == "secret"):
        (door,) = (each for each in found["doors"] if room in each["rooms"])
        assert door["kind"] == "secret" and types[neighbours(found, room)[0]] not in ("secret", "boss")


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5])
def test_a_floor_of_the_descent(base, depth):
    for found, counts in floors(base, f"floor_{depth}", SEEDS if depth == 1 else SEEDS // 4):
        rooms, path = found["rooms"], found["main_path"]
        assert all(counts[kind] == 1 for kind in ("start", "elite", "shop", "secret", "boss", "exit"))
        assert 6 <= counts["combat"] + counts["elite"] <= 8 and 1 <= counts["treasure"] <= 2
        assert counts["miniboss"] == (depth > 1)
        assert all(2 <= len(room["enemies"]) <= 5 for room in rooms if room["type"] in ("combat", "elite"))
        assert [rooms[index]["type"] for index in (path[0], *path[-2:])] == ["start", "boss", "exit"]
        assert {"rooms": path[-3:-1], "kind": "sealed"} in found["doors"]
        assert len(found["zones"]) == (3 if depth == 4 else 0)
        check_secrets(found)


@pytest.mark.parametrize(
    ("room_type", "tile"),
    [("curse", "altar"), ("treasure", "station"), ("treasure", "chest"), ("rest", "campfire")],
)
def test_clearing_a_way_through_a_room_keeps_what_it_is_visited_for(base, room_type, tile):
    counts = {
        [plan.palette[plan.tiles[at]] for at in plan.inside(room)].count(f"base:{tile}")
        for plan in (built(base, "base:floor_4", str(seed)) for seed in range(SEEDS // 2))
        for room in plan.rooms
        if room.type == f"base:{room_type}"
    }
    assert counts == {1}


def linked(links, kinds, backwards=()):
    """The rooms that the start leads to by these kinds of door."""
    reached = [0]
    for room in reached:
        for near, far, kind in ((*each.rooms, each.kind) for each in links):
            if kind in kinds and near == room and far not in reached:
                reached.append(far)
            if kind in backwards and far == room and near not in reached:
                reached.append(near)
    return set(reached)


@pytest.mark.parametrize("depth", [2, 3, 5])
def test_most_floors_have_a_loop_that_is_never_needed_and_leads_past_no_lock(base, depth):
    plans = [built(base, f"base:floor_{depth}", str(seed)) for seed in range(SEEDS // 2)]
    assert sum(len(plan.links) >= len(plan.rooms) for plan in plans) > len(plans) * 0.6
    for plan in plans:
        tree, loose = plan.links[: len(plan.rooms) - 1], ("plain", "shortcut", "one_way")
        assert len(linked(tree, ("plain", "sealed", "keyed", "secret"))) == len(plan.rooms)
        assert linked(plan.links, loose, backwards=loose) == linked(tree, ("plain",))


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5])
def test_no_layout_comes_twice_on_a_floor_or_on_another_floor(base, depth, monkeypatch):
    drawn, stamp = [], interiors._stamp
    monkeypatch.setattr(interiors, "_stamp", lambda *given: drawn.append(given[2].id) or stamp(*given))
    own = base.floors[f"base:floor_{depth}"].layouts
    others = [base.floors[f"base:floor_{each}"].layouts for each in range(1, 6) if each != depth]
    assert not [name for name, weight in own.items() if weight and any(each.get(name) for each in others)]
    for seed in map(str, range(SEEDS // 4)):
        drawn.clear()
        whole_floor(base, f"base:floor_{depth}", seed)
        assert max(drawn.count(name) for name in own) == 1


def test_the_arcade_floor(base):
    kinds = {"chaser", "shooter", "orbiter", "turret", "tank"}
    for found, counts in floors(base, "arcade_floor"):
        rooms, path = found["rooms"], found["main_path"]
        assert 12 <= len(rooms) <= 18 and 10 <= len(path) <= 12
        expected = ["start", *["combat"] * (len(path) - 2), "boss"]
        expected[int(0.4 * len(path))] = "miniboss"
        assert [rooms[index]["type"] for index in path] == expected
        assert 2 <= counts["treasure"] <= 3 and 1 <= counts["shop"] <= 2 and 1 <= counts["secret"] <= 2
        assert all(set(neighbours(found, room)) <= set(path) for room in path[-3:])
        assert all(room["rect"][2:] == [27, 17] and max(room["cell"]) < 16 for room in rooms)
        for room in (each for each in rooms if each["type"] == "combat"):
            assert 2 <= len(room["enemies"]) <= 5 and kinds.issuperset(room["enemies"])
        check_secrets(found)


def test_the_threshold(base):
    for found, _ in floors(base, "verdant_threshold", SEEDS if SEEDS > 60 else 15):
        rooms, zones = found["rooms"], found["zones"]
        assert found["width"] >= 150 and found["height"] >= 100
        assert [zone["type"] for zone in zones] == ["overworld", "dungeon", "overworld", "dungeon", "dungeon"]
        assert [zone["has_boss"] for zone in zones] == [False] * 4 + [True]
        assert all(3 <= len(zone["rooms"]) <= 4 + zone["has_boss"] for zone in zones)
        assert all(0 <= a["intensity"] < b["intensity"] <= 1 for a, b in pairwise(zones))
        assert sorted(room for zone in zones for room in zone["rooms"]) == list(range(len(rooms)))
        assert rooms[zones[4]["rooms"][-1]]["type"] == rooms[found["main_path"][-1]]["type"] == "boss"
        assert list(dict.fromkeys(rooms[room]["zone"] for room in found["main_path"])) == [0, 2, 4]
        links = ([rooms[room]["zone"] for room in door["rooms"]] for door in found["doors"])
        assert sorted(link for link in links if link[0] != link[1]) == [[0, 1], [0, 2], [2, 3], [2, 4]]
        assert steps_from_the_start(found)[zones[1]["rooms"][0]] in (3, 4)
        assert {"rooms": [zones[2]["rooms"][-1], zones[4]["rooms"][0]], "kind": "sealed"} in found["doors"]
        for zone in zones:
            inner = [door for door in found["doors"] if set(door["rooms"]) <= set(zone["rooms"])]
            has_a_loop = len(inner) >= len(zone["rooms"])
            assert has_a_loop or any(len(neighbours(found, room)) > 2 for room in zone["rooms"])
        assert {"deer", "hare", "fox", "wolf", "crow", "bear"} <= set(found["at_large"])


def steps_from_the_start(found):
    steps = {0: 0}
    for room in (waiting := [0]):
        for other in set(neighbours(found, room)) - set(steps):
            steps[other] = steps[room] + 1
            waiting.append(other)
    return steps


@pytest.mark.parametrize("mod", ["base", "classic", "embers", "moth", "toybox"])
def test_all_of_every_shipped_floor_can_be_walked_to_and_has_its_way_out(mod):
    content = load_content([] if mod == "base" else [mod])
    exits = {site.key for site in exit_sites(parts_of(content))}
    sources = Sources(parts_of(content), exits, surely=True)
    for floor in (each for each in content.floors if each.startswith(f"{mod}:")):
        campaign = content.campaign_for(None, floor).id
        for seed in map(str, range(SEEDS if SEEDS > 60 else 5)):
            check_whole(content, plan := whole_floor(content, floor, seed))
            has_stairs = any(("tiles", plan.palette[code]) in exits for code in set(plan.tiles))
            foes = {spawn.enemy for room in plan.rooms for wave in room.waves for spawn in wave}
            has_a_last_fight = content.floors[floor].boss in foes and (
                sources.on_floor(campaign, floor)
                or any(sources.in_room(content.floors[floor], None, room.type) for room in plan.rooms)
            )
            assert has_stairs or has_a_last_fight, (floor, seed)


def test_a_classic_level():
    content = load_content(["classic"])
    for depth, most in {1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 5}.items():
        floor, crowds, kinds = f"classic:level_{depth}".removesuffix("_1"), set(), set()
        for seed in map(str, range(SEEDS // 6)):
            found = floor_json(content, whole_floor(content, floor, seed), seed)
            assert (found["width"], found["height"]) == (80, 43) and len(found["rooms"]) <= 30
            assert all(6 <= side - 2 <= 10 for room in found["rooms"] for side in room["rect"][2:])
            assert "+" not in "".join(found["tiles"])
            crowds.update(len(room["enemies"]) for room in found["rooms"])
            kinds.update(*(room["enemies"] for room in found["rooms"]))
        assert max(crowds) == most and ("classic:troll" in kinds) == (depth >= 3)


def test_zones_meet_only_at_passages_one_tile_wide(base):
    entrances = {zone.entrance for zone in base.zones.values()}
    for seed in map(str, range(SEEDS // 4)):
        plan = built(base, "base:verdant_threshold", seed)
        tiles, zone_at = "".join(floor_json(base, plan, seed)["tiles"]), plan.region_map
        ground = [at for at, mark in enumerate(tiles) if mark != "#"]
        pairs = ((at, at + side) for at in ground for side in (1, plan.width))
        assert sum(tiles[far] != "#" and zone_at[near] != zone_at[far] for near, far in pairs) == 4
        assert sum(plan.palette[plan.tiles[x.at]] in entrances and not x.roams for x in plan.guards) <= 4
