"""The lab's CPU time, beside `engine sim --runs 100`. With `memory`, its peak at ten times the size."""

import json
import os
import sys
from statistics import fmean
from tempfile import TemporaryDirectory

from measuring import ENGINE, measure

SIM = ("sim", "--runs", 100)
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


def speed():
    # Before, between and after, as a machine's speed drifts.
    usual, lines = [ask(*SIM)[0]], []
    used, found = ask("rank", "affixes")
    settled = sum(row["verdict"] in ("helps", "harms", "no_effect") for row in found["rows"])
    lines.append((f"rank affixes, {settled} of {len(found['rows'])} settled", used, 6))
    usual.append(ask(*SIM)[0])
    with TemporaryDirectory() as cache:
        used, found = ask("fights", cache=cache)
        settled, count = sum(row["settled"] for row in found["fights"]), len(found["fights"] + found["unmet"])
        lines.append((f"fights, {settled} of {count} settled in {found['runs']} runs", used, 3))
        for floor, address in CHANGES.items():
            used, found = ask("fights", "--floor", floor, "--set", f"{address}={{$add: 2}}", cache=cache)
            assert all(row["settled"] for row in found["fights"])
            lines.append((f"{floor} again, after a change to {address}", used, 0.5))
    usual.append(ask(*SIM)[0])
    lines.append(("hunt", ask("hunt")[0], None))
    print("sim --runs 100:", ", ".join(f"{each.cpu_seconds:.0f}" for each in usual), "CPU s")
    for what, used, budget in lines:
        times = used.cpu_seconds / fmean(each.cpu_seconds for each in usual)
        print(f"{what}: {used.cpu_seconds:.0f} CPU s, {times:.2f} times (budget {budget})")


def memory():
    with TemporaryDirectory() as rows:
        for words in (
            ("sim", "--runs", 1000, "--rows", rows),
            ("fights", "--floor", "floor_1", "--runs", 1600),
            ("rank", "affixes", "--only", "fire", "--floor", "floor_2", "--runs", 800),
            (
                "sweep",
                "--floor",
                "floor_1",
                "--vary",
                "heroes.warrior.hp=20..80",
                "--points",
                12,
                "--runs",
                100,
            ),
            ("hunt", "--no-builds", "--runs", 1000),
        ):
            print(*words[:-2] if rows in words else words, f": {ask(*words)[0].megabytes:.0f} MB", flush=True)


memory() if "memory" in sys.argv else speed()
