"""Any floor that passes lint is built, and can be finished. For more: RANDOM_FLOORS=2000 pytest THIS_FILE"""

import os
import random

import pytest
import yaml

from engine import start_run
from engine.checks.lint import lint
from engine.worldgen.floors import whole_floor
from tests.support import bot_plays

FLOORS = int(os.environ.get("RANDOM_FLOORS", "50"))
HARD = (77, 139, 306, 309, 314, 319, 358, 436, 498, 514, 790, 814, 1086, 2142)
"""Stairs among boulders, a side room that hangs from a locked last one, and a wide way along a wall."""
PIECES = """
tiles: {boulder: {solid: true}, thorns: {hazard: true}}
items: {key: {purse: {keys: 9}}}
reward_tables: {keys: {all_of: {key: {item: key}}}}
patch: {heroes: {cat: {hp: 9999, power: 9}}}
"""


def span(rng, low, high):
    ends = sorted(rng.randint(low, high) for _ in "ab")
    return rng.choice([ends[0], "{}-{}".format(*ends)])


def some(rng, **fields):
    return {name: value for name, value in fields.items() if rng.random() < 0.4}


def stairs(rng):
    width, height = rng.randint(1, 9), rng.randint(1, 5)
    rows = [[rng.choice("........0#") for _ in range(width)] for _ in range(height)]
    rows[rng.randrange(height)][rng.randrange(width)] = ">"
    return {"rows": "\n".join(map("".join, rows)), "legend": {">": "hatch", "0": "boulder"}}


def rooms(rng, first, last):
    plans = {"burrow": {"place": "fill"}} | some(rng, nook={"place": "side", "count": span(rng, 0, 4)})
    if rng.random() < 0.5:
        plans["gate"] = {"place": rng.choice(["path", "last", "side"])} | some(rng, chance=0.5)
    if first and rng.random() < 0.8:
        plans["porch"] = {"place": "first"}
    if last:
        plans |= some(rng, throne={"place": "last", "order": 1})
        plans["exit"] = rng.choice([{"place": "last", "order": 2}] * 4 + [{"place": "side"}, {"chance": 0.8}])
    return plans


def zone(rng, first, last):
    sizes = some(rng, room_width=span(rng, 7, 17), room_height=span(rng, 7, 15), spacing=span(rng, 1, 5))
    looks = some(
        rng, shape="caves", corridor=rng.randint(1, 5), scatter={"boulder": rng.random() / 2, "thorns": 0.1}
    )
    return {"count": span(rng, 2, 8), "rooms": rooms(rng, first, last)} | sizes | looks


def random_mod(rng):
    mod, floor = yaml.safe_load(PIECES), {"encounters": {"nest": 1}, "boss": "rat_king"}
    waits_for = {"until": {"rooms_cleared": rng.choice(["burrow", "throne", "nook", "porch"])}}
    mod["layouts"] = {"one": stairs(rng), "two": stairs(rng)}
    mod["room_types"] = {
        "porch": some(rng, loot="keys"),
        "nook": some(rng, fight="encounter", locks="never"),
        "gate": rng.choice([{}, {"door": "keyed"}, {"seal": waits_for}]),
        "exit": {"layouts": {"one": 1} | some(rng, two=1)} | some(rng, locks="never"),
    }
    if count := rng.choice([0, 0, 1, 2, 3]):
        mod["zones"] = {f"z{n}": zone(rng, n == 0, n == count - 1) for n in range(count)}
        plans = {f"z{n}": {"order": n} | some(rng, branch=n > 0) for n in range(count)}
        floor["journey"] = {"zones": plans} | some(
            rng, width=rng.randint(40, 150), height=rng.randint(40, 99)
        )
    else:
        sizes = some(
            rng, room_width=rng.randint(7, 17), room_height=rng.randint(7, 13), span=rng.randint(2, 6)
        )
        shape = some(rng, total=span(rng, 4, 14), quiet_end=rng.randint(0, 4), straight=rng.random())
        floor |= {"grid": {"path": span(rng, 0, 9)} | sizes | shape, "rooms": rooms(rng, True, True)}
    mod["floors"], mod["campaigns"] = {"f": floor}, {"c": {"hero": "cat", "floors": {"f": {"order": 1}}}}
    return yaml.safe_dump(mod)


def can_walk_to_the_stairs(content, plan):
    safe = [False, True, *(not (content.tiles[t].solid or content.tiles[t].hazard) for t in plan.palette[2:])]
    doors, reached = {door.at for door in plan.doors}, [plan.rooms[0].centre]
    seen = set(reached)
    for at in reached:
        for beside in {at + 1, at - 1, at + plan.width, at - plan.width} - seen:
            seen.add(beside)
            reached += [beside] * (safe[plan.tiles[beside]] or beside in doors)
    return any(plan.palette[plan.tiles[at]] == "tiny:hatch" for at in seen)


@pytest.mark.parametrize("number", sorted({*range(FLOORS), *HARD}))
def test_a_random_floor_that_passes_lint_is_built_and_finished(on_tiny, number):
    rng = random.Random(number)
    while (loaded := lint(on_tiny(random_mod(rng)))).report.failed:
        pass
    content = loaded.content
    plans = [whole_floor(content, "test:f", str(seed)) for seed in range(6)]
    assert not any(p.tiles[at] for p in plans for room in p.rooms if room.walled for at in p.rim_of(room))
    if not any(each.code == "no-way-out" for each in loaded.report.diagnostics):
        assert all(can_walk_to_the_stairs(content, plan) for plan in plans)
        assert bot_plays(start_run(content, "test:c", "0"), 20_000, "reckless").run.ending.won


ZONE = """
layouts: {long: {rows: "....>....", legend: {">": hatch}}}
room_types: {exit: {layouts: {long: 1}}, nook: {}}
zones:
  z: {%s}
patch: {floors: {top: {journey: {zones: {z: {order: 1}}}}}}
"""
# Four side rooms fit only when the rare first rooms are there.
CROWDED = """count: 7, spacing: 1, rooms: {
    landing: {place: first, count: 2, chance: 1%}, nook: {place: side, count: 1-4},
    burrow: {place: last, order: 1}, throne: {place: last, order: 2}, exit: {place: last, order: 3}}"""


@pytest.mark.parametrize("zone", ["count: 3, rooms: {burrow: {place: fill}, exit: {place: last}}", CROWDED])
def test_a_room_grows_to_hold_its_layout_and_a_crowded_zone_is_built(on_tiny, zone):
    loaded = lint(on_tiny(ZONE % zone))
    assert not loaded.report.failed
    plans = [whole_floor(loaded.content, "tiny:top", str(seed)) for seed in range(15)]
    assert all(can_walk_to_the_stairs(loaded.content, plan) for plan in plans)
    assert all(room.width >= 11 for plan in plans for room in plan.rooms if room.type == "test:exit")
    # Seeds that need the last resort share its rooms, so only a roomy zone is always different.
    if zone != CROWDED:
        assert len({bytes(plan.tiles) for plan in plans}) == len(plans)


def test_the_rooms_that_lint_placed_are_the_last_resort(on_tiny, monkeypatch):
    content = lint(on_tiny(ZONE % "count: 3, rooms: {burrow: {place: fill}, exit: {place: last}}")).content
    for name in ("GROWTH", "ROOMY_GROWTH"):
        monkeypatch.setattr(f"engine.worldgen.placement.{name}", ())
    assert can_walk_to_the_stairs(content, whole_floor(content, "tiny:top", "1"))
