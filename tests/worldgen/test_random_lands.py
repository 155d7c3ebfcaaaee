"""Any mix of generators and settings that passes lint is built, and can be finished.

For more: RANDOM_FLOORS=2000 pytest THIS_FILE
"""

import random

import pytest
import yaml

from engine import start_run
from engine.checks.lint import lint
from engine.storage.reopening.soundness import flaw_in
from engine.worldgen.floors import whole_floor
from tests.support import bot_plays
from tests.worldgen.test_random_floors import FLOORS, PIECES, rooms, some, span, stairs, zone
from tests.worldgen.walking import check_whole

LANDS = ("partition", "scattered", "cavern", "country", "drawn")


def drawing(rng, last):
    """Rooms in a row off a hall, with rubble anywhere, so that lint has much to refuse."""
    letters = ["@", *rng.sample("ABC", rng.randint(0, 3)), *"X" * last]
    width, height = 12 * len(letters) + 1, rng.randint(12, 20)
    rows = [["#" if rng.random() < 0.01 else "." for _ in range(width)] for _ in range(height)]
    for index, letter in enumerate(letters):
        left, is_walled = 12 * index + 1, rng.random() < 0.8
        for y in range(1, 8):
            for x in range(left, left + 11):
                rows[y][x] = "#" if is_walled and (y in (1, 7) or x in (left, left + 10)) else "."
        rows[2][left + 1] = rows[6][left + 9] = letter
        for y in rng.sample((1, 7), rng.randint(1, 2)):
            rows[y][left + rng.randint(1, 9)] = "+"
    for mark in "rk0":
        rows[rng.randint(9, height - 1)][rng.randrange(width)] = mark
    types = {"@": "porch", "A": "burrow", "B": "gate", "C": "nook", "X": "exit"}
    legend = {"r": "rat", "k": "key", "0": "boulder"}
    return {"rows": "\n".join(map("".join, rows)), "legend": legend, "rooms": {x: types[x] for x in letters}}


def land(rng, word, last=True):
    piece = some(rng, count=span(rng, 0, 3), ways=2, loot="keys", guards="nest", chance=0.5)
    fields = some(rng, pieces={"shrine": piece})
    if word == "drawn":
        return fields | drawing(rng, last)
    fields |= {"width": rng.randint(20, 70), "height": rng.randint(20, 50), "count": span(rng, 1, 12)}
    fields |= some(rng, room_width=span(rng, 7, 15), room_height=span(rng, 7, 12))
    fields |= some(rng, corridor=rng.randint(1, 5), loops=span(rng, 0, 6))
    streams = {"water": "river"} | some(rng, count=span(rng, 0, 4), width=6, crossings={"planks": 1})
    own = {
        "cavern": some(rng, rock=rng.random(), smoothing=rng.randint(0, 10)),
        "country": some(rng, woods=rng.random(), grain=rng.randint(2, 30), trail="planks", streams=streams)
        | some(
            rng, fringe={"boulder": rng.random()}, patches={"thorns": rng.random(), "river": rng.random()}
        ),
    }
    return fields | own.get(word, some(rng, doors=False))


def random_mod(rng):
    mod, floor = yaml.safe_load(PIECES), {"encounters": {"nest": 1}, "boss": "rat_king"}
    mod["tiles"] |= {"river": {"pit": True}, "planks": {}}
    waits_for = {"until": {"rooms_cleared": rng.choice(["burrow", "throne", "nook", "porch"])}}
    shrine = {"rows": "0.e\n.$.\ne.0", "legend": {"0": "boulder"}}
    mod["layouts"] = {"one": stairs(rng), "shrine": shrine}
    mod["room_types"] = {
        "porch": some(rng, loot="keys"),
        "nook": some(rng, fight="encounter", locks="never"),
        "gate": rng.choice([{}, {"door": "keyed"}, {"seal": waits_for}]),
        "exit": {"layouts": {"one": 1}} | some(rng, locks="never"),
    }
    if count := rng.choice([0, 0, 0, 1, 2, 3]):
        mod["zones"] = {f"z{n}": zone(rng, n == 0, n == count - 1) for n in range(count)}
        for n, each in enumerate(mod["zones"].values()):
            if word := rng.choice([*LANDS, None]):
                each |= {word: land(rng, word, n == count - 1)} | some(
                    rng, daylight=True, roamers={"nest": 2}
                )
        plans = {f"z{n}": {"order": n} | some(rng, branch=n > 0, rooms_in="1-3") for n in range(count)}
        floor["journey"] = {"zones": plans, "width": 220, "height": 160}
    else:
        word = rng.choice([*LANDS, "grid"])
        floor[word] = {"path": span(rng, 3, 7), "loops": {"plain": 1}} if word == "grid" else land(rng, word)
        floor["rooms"] = rooms(rng, True, True)
    roaming = {"notice": rng.randint(0, 12)} | some(rng, doors=False, strays=3, wander=1, memory=0)
    settings = some(
        rng, roaming=roaming, diagonals=True, locks=False, daylight=True, sight=rng.randint(0, 12)
    )
    campaign = {"hero": "cat", "floors": {"f": {"order": 1}}}
    rng.choice([floor, campaign]).update(settings)
    mod["floors"], mod["campaigns"] = {"f": floor | some(rng, roamers={"nest": "0-5"})}, {"c": campaign}
    return yaml.safe_dump(mod)


@pytest.mark.parametrize("number", range(FLOORS))
def test_a_random_land_that_passes_lint_is_built_and_finished(on_tiny, number):
    rng = random.Random(number)
    while (loaded := lint(on_tiny(random_mod(rng)))).report.failed:
        pass
    for seed in range(4):
        check_whole(loaded.content, whole_floor(loaded.content, "test:f", str(seed)))
    if not any(each.code == "no-way-out" for each in loaded.report.diagnostics):
        game = bot_plays(start_run(loaded.content, "test:c", "0"), 100, "reckless")
        assert not flaw_in(game.run)
        assert bot_plays(game, 30_000, "reckless").run.ending.won
