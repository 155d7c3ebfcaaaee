"""Generating each kind of map, also at ten times the area; and a step among 200 roaming creatures."""

import gc
import tempfile
import time
from pathlib import Path
from statistics import median

from measuring import spread_of

from engine import load_content, start_run, step
from engine.bots.players import make_bot
from engine.worldgen.floors import whole_floor

SEEDS, STEPS = 300, 3000
LANDS = {
    "partition": "",
    "scattered": "",
    "cavern": "",
    "country": ", streams: {water: river}, fringe: {tree: 20%}",
}
MOD = """
tiles: {river: {pit: true}, tree: {solid: true, opaque: true}}
enemies:
  wolf: {extends: orc, hunts: [prey]}
  deer: {hp: 5, side: neutral, movement: wander, tags: [prey], fears: [hunter]}
encounters: {one_orc: {enemies: {orc: 1}}, one_wolf: {enemies: {wolf: 1}}, one_deer: {enemies: {deer: 1}}}
campaigns:
  crowd:
    extends: classic
    floors: {$replace: {crowd: {order: 1}}}
    roaming: {wander: 100%}
    daylight: true
patch:
  heroes: {adventurer: {hp: 1000000}}
  enemies: {orc: {hp: 1000000, tags: [hunter]}}
floors:
  crowd:
    extends: level
    country: {width: 200, height: 200, count: 30, woods: 20%}
    encounters: {$replace: {none: 1}}
    roamers: {one_orc: 120, one_wolf: 40, one_deer: 40}
"""


def content_with_the_trial_floors():
    text = MOD.replace("encounters: {one_orc", "encounters: {none: {enemies: {orc: 0}}, one_orc")
    for word, more in LANDS.items():
        for name, size in (("small", "80, height: 43, count: 12"), ("large", "253, height: 136, count: 120")):
            text += f"  {word}_{name}: {{extends: level, {word}: {{width: {size}, loops: 2{more}}}}}\n"
    folder = Path(tempfile.mkdtemp())
    (folder / "mod.yaml").write_text("id: trial\nrequires: {classic: '*'}\n")
    (folder / "a.yaml").write_text(
        text.replace("scattered: {", "scattered: {room_width: 7-13, room_height: 7-11, ")
    )
    return load_content(["classic", folder])


def seconds_to_generate(content, floor, seeds=SEEDS):
    whole_floor(content, floor, "to import what it needs")
    times = []
    for seed in range(seeds):
        began = time.perf_counter()
        whole_floor(content, floor, str(seed))
        times.append(time.perf_counter() - began)
    return times


def steps_among_a_crowd(content, all_at_hand):
    """The hero explores and fights, or else waits with all 200 brought as near as there is room."""
    game, bot, times = start_run(content, "trial:crowd", "0"), make_bot("reckless", "0"), []
    ground = [at for at in game.terrain.search(game.hero.at) if at not in game.occupant]
    for actor, at in zip(game.stage.enemies, ground if all_at_hand else (), strict=False):
        game.occupant[at], actor.at = game.occupant.pop(actor.at), at
    creatures = len(game.stage.enemies)
    for _ in range(STEPS):
        command = "wait" if all_at_hand or len(times) % 2 else bot.command(game)
        began = time.perf_counter()
        step(game, command)
        times.append(time.perf_counter() - began)
    return f"{creatures} creatures, {len(game.stage.enemies)} at the end: {spread_of(times)}"


# As every `engine` command does.
gc.set_threshold(100_000)
base, trial = load_content(), content_with_the_trial_floors()
for floor in ("floor_1", "arcade_floor", "floor_4", "verdant_threshold"):
    print(f"{floor}:", spread_of(seconds_to_generate(base, f"base:{floor}")))
print("classic's level:", spread_of(seconds_to_generate(trial, "classic:level")))
for word in LANDS:
    small = seconds_to_generate(trial, f"trial:{word}_small")
    large = seconds_to_generate(trial, f"trial:{word}_large", SEEDS // 5)
    print(f"{word}, 80x43: {spread_of(small)}; ten times the area: {median(large) / median(small):.1f} times")
print("a step, strewn over 200x200:", steps_among_a_crowd(trial, False))
print("a step, all round the hero:", steps_among_a_crowd(trial, True))
