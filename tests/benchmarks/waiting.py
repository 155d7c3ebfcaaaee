"""How long commands keep a user waiting, beside the first release. Needs git and a display (`xvfb-run`)."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from measuring import ENGINE, TELLING

RELEASE, ROUNDS = "a726b33", 15
ROOT, SCRATCH = Path(__file__).resolve().parents[2], Path(tempfile.mkdtemp())
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.pop("ENGINE_CACHE", None)
os.environ["SDL_AUDIO_DRIVER"] = "dummy"
healths = count(20)


class Tree:
    """`python -m engine` takes the package from the working folder."""

    def __init__(self, name, folder):
        self.folder, self.home = folder, SCRATCH / f"{name}_home"
        self.how = {
            "cwd": folder,
            "env": os.environ | {"ENGINE_HOME": str(self.home)},
            "stdout": subprocess.PIPE,
        }
        self.mod = SCRATCH / f"{name}_mod"
        self.run("new", self.mod)
        self.definitions = int(re.findall(rb"([\d,]+) definitions", self.run("lint"))[0].replace(b",", b""))

    def run(self, *words):
        return subprocess.run([*ENGINE, *map(str, words)], check=True, **self.how).stdout

    def timed(self, *words):
        began = time.perf_counter()
        self.run(*words)
        return time.perf_counter() - began

    def edit(self):
        (self.mod / "edit.yaml").write_text(f"patch: {{enemies: {{slime: {{hp: {(hp := next(healths))}}}}}}}")
        return hp

    @contextmanager
    def window(self, *flags):
        with subprocess.Popen(
            [sys.executable, "-c", TELLING, "play", *map(str, flags)], **self.how
        ) as process:
            try:
                assert process.stdout.readline()
                yield process
            finally:
                process.terminate()


def show(tree):
    return tree.timed("show", "enemies.slime.hp")


def lint_after_an_edit(tree):
    tree.edit()
    return tree.timed("lint", tree.mod)


def first_frame(tree):
    began = time.perf_counter()
    with tree.window():
        return time.perf_counter() - began


def lint_with_no_cache(tree):
    shutil.rmtree(tree.home / "cache", ignore_errors=True)
    return tree.timed("lint") * 1000 / tree.definitions


def compare(name, budget, measure):
    """In turn, so that a slow spell of the machine falls on both. The first round only warms up."""
    rounds = [(measure(release), measure(today)) for _ in range(ROUNDS + 1)][1:]
    before, after = (median(each) for each in zip(*rounds, strict=True))
    ratio = median(new / old for old, new in rounds)
    print(f"{name}: {before:.2f} s, now {after:.2f} s: {ratio:.2f} (budget {budget})", flush=True)


(SCRATCH / "release").mkdir()
archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
subprocess.run(["tar", "-x", "-C", SCRATCH / "release"], input=archive, check=True)
release, today = Tree("release", SCRATCH / "release"), Tree("today", ROOT)

compare("show, the second time", 0.4, show)
compare("lint of a small mod after an edit", 0.5, lint_after_an_edit)
compare("to the first frame, the second time", 0.65, first_frame)
compare("lint with no cache, for 1,000 definitions", 1, lint_with_no_cache)
flags = ("--seed", "1", "--watch", "--mod")
with release.window(*flags, release.mod) as old, today.window(*flags, today.mod) as new:

    def reload(tree):
        time.sleep(1)
        began, hp = time.perf_counter(), tree.edit()
        assert int((old if tree is release else new).stdout.readline()) == hp
        return time.perf_counter() - began

    compare("--watch, from the save to the frame", 0.5, reload)
shutil.rmtree(SCRATCH)
