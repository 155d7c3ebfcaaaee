"""The lab's CPU time, beside `engine sim --runs 100`. With `memory`, its peak at ten times the size."""

import json
import os
import sys
from tempfile import TemporaryDirectory

from measuring import ENGINE, measure

CHANGES = {
    "floor_1": "enemies.slime.hp",
    "floor_2": "enemies.skeleton.hp",
    "floor_3": "enemies.ward_hound.hp",
    "floor_4": "enemies.effigy.hp",
    "floor_5": "enemies.habit.hp",
}


def ask(*words, cache=None):
    """From a cold cache, unless one is given."""
    with TemporaryDirectory() as cold:
        os.environ["ENGINE_HOME"] = os.environ["ENGINE_CACHE"] = cache or cold
        used = measure([*ENGINE, *words, "--jobs", 2, "--format", "json"])
    return used, json.loads(used.output)


def tell(what, used, usual, budget):
    times = used.cpu_seconds / usual.cpu_seconds
    print(
        f"{what}: {used.cpu_seconds:.0f} CPU s, {times:.2f} times (budget {budget}), {used.megabytes:.0f} MB",
        flush=True,
    )


def speed():
    usual = ask("sim", "--runs", 100)[0]
    tell("sim --runs 100", usual, usual, 1)
    used, found = ask("rank", "affixes")
    settled = sum(row["verdict"] in ("helps", "harms", "no_effect") for row in found["rows"])
    tell(f"rank affixes, {settled} of {len(found['rows'])} settled", used, usual, 6)
    with TemporaryDirectory() as cache:
        used, found = ask("fights", cache=cache)
        settled = sum(row["settled"] for row in found["fights"])
        tell(f"fights, {settled} of {len(found['fights']) + len(found['unmet'])} settled", used, usual, 3)
        for floor, address in CHANGES.items():
            used, found = ask("fights", "--floor", floor, "--set", f"{address}={{$add: 2}}", cache=cache)
            assert all(row["settled"] for row in found["fights"])
            tell(f"{floor} again, after a change to {address}", used, usual, 0.5)
    tell("hunt", ask("hunt")[0], usual, "none")


def memory():
    with TemporaryDirectory() as rows:
        for words in (
            ("sim", "--runs", 1000, "--rows", rows),
            ("fights", "--floor", "floor_1", "--runs", 1600),
            ("rank", "affixes", "--only", "fire", "--runs", 600),
            (
                "sweep",
                "--floor",
                "floor_1",
                "--vary",
                "heroes.warrior.hp=20..80",
                "--points",
                12,
                "--runs",
                300,
            ),
            ("hunt", "--no-builds", "--runs", 1000),
        ):
            print(*words[:-2] if rows in words else words, f": {ask(*words)[0].megabytes:.0f} MB", flush=True)


memory() if "memory" in sys.argv else speed()
