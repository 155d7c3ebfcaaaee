"""The steps of "Adding a word" in the docs, done to a copy of the engine for one word of each family."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT, TINY

MOMENT = """

class Tired(Moment):
    \"""The hero waited.\"""

    reads, heard_by, other = "on tiring", THE_HERO, None
"""
WAITED = "    notify(game, moments.Waited, game.hero)\n"
MOD = """
enemies:
  leaf: {hp: 7, movement: drift}
  post: {hp: 9, movement: stay}
items:
  mirror:
    triggers:
      trade:
        when: attacked
        if: facing_east
        do: [{trade_health: {target: other}}]
      kick:
        when: tired
        do: [{damage: {amount: 2 + floor.doors, area: behind}}]
scenarios:
  all_of_them:
    room: "r@l\\n...\\n..."
    legend: {l: leaf, r: post}
    setup: [{give: {item: mirror}}]
    play: [east, wait]
    expect: [{check: hero.hp == 5}, {check: other.hp == 7}, {check: room.enemies == 2}, facing_east]
patch:
  floors:
    bottom: {cell: {side: 11}}
"""


def test_each_takes_one_file_and_a_moment_also_the_line_that_announces_it(tmp_path, on_tiny):
    copy = tmp_path / "copy"
    for folder in ("engine", "schemas", "docs", "content"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copytree(Path(__file__).parent / "new_words", copy / "engine" / "words", dirs_exist_ok=True)
    moments, hero = copy / "engine/model/moments.py", copy / "engine/rules/turns/hero.py"
    moments.write_text(moments.read_text("utf-8") + MOMENT, "utf-8")
    hero.write_text(
        hero.read_text("utf-8").replace(WAITED, WAITED + WAITED.replace("Waited", "Tired")), "utf-8"
    )

    def run(*words):
        done = subprocess.run([sys.executable, "-m", *words], cwd=copy, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("engine.packs.generate")
    reference = (copy / "docs" / "reference.md").read_text("utf-8")
    assert all(
        word in reference
        for word in ("`trade_health`", "`facing_east`", "`tired`", "doors`", "`behind`", "`drift`", "`cell`")
    )
    mods = ["--mod", TINY, "--mod", on_tiny(MOD)[1]]
    assert json.loads(run("engine", "test", *mods, "--format", "json"))["passed"] == 1
    assert json.loads(run("engine", "map", "--floor", "bottom", *mods, "--format", "json"))["width"] == 11
