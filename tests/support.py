import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple
from unittest.mock import patch

import pytest

from engine import load_content, start_run, step
from engine.bots.appraisal import Appraisal
from engine.bots.players import make_bot
from engine.checks.lint import lint
from engine.checks.scenarios import start_scenario
from engine.cli.main import main
from engine.model.kinds.scenarios import Scenario
from engine.packs.files.folders import Folder, content_names
from engine.packs.reading.nodes import shown
from engine.packs.reading.shapes import build, shape_of
from engine.rules import events
from engine.rules.run.scope import preview
from engine.rules.state import Legacy

ROOT = Path(__file__).resolve().parents[1]
TINY = ROOT / "tests" / "tiny"
PLANTED = ("--mod", TINY, "--mod", ROOT / "tests" / "balance" / "planted")
AS_JSON = ("--jobs", 1, "--format", "json")
KEPT = ROOT / "tests" / "storage" / "kept" / "1"
CAMPAIGNS = ("descent", "arcade", "threshold")
guessing = patch("engine.bots.players.Measured", Appraisal)
"""For a test in which it does not matter what bots pick. Sparring takes half a minute for a campaign."""


@cache
def base_content():
    return load_content()


def content_files(folder):
    return [folder / name for name in content_names(Folder(folder))]


def show(mods, address, settings=()):
    loaded = lint(mods, settings)
    assert not loaded.report.failed, problems(mods, settings)
    return shown(loaded.find(address)[1])


def problems(mods, settings=()):
    return [each for each in lint(mods, settings).report.diagnostics if each.code != "unused"]


def arena(content, room, legend=(), **fields):
    """A run in a drawn room. Ids in `legend` may be bare; any other must be in full."""
    ids = {each.partition(":")[2]: each for each in (*content.tiles, *content.items, *content.foes)}
    legend = {mark: ids[name] for mark, name in dict(legend).items()}
    scenario = build(shape_of(Scenario), {"room": dedent(room), "legend": legend, **fields})
    return start_scenario(content, scenario)[0]


def play(game, *commands):
    return [event for command in commands for event in step(game, command)]


def unlocked_run(content, campaign, seed, **options):
    return start_run(content, campaign, seed, legacy=Legacy(all_unlocked=True), **options)


def bot_plays(game, steps, name="careful", until=lambda: False):
    bot = make_bot(name, game.run.seed)
    for _ in range(steps):
        if game.run.ending or until():
            break
        step(game, bot.command(game))
    return game


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def engine(*words):
    """Runs the command in this process."""
    out, err, status = StringIO(), StringIO(), 0
    with patch.object(sys, "argv", ["engine", *map(str, words)]), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    return Finished(status, out.getvalue(), err.getvalue())


def mod_flags(folders):
    return [word for folder in folders for word in ("--mod", folder)]


def bot_drives(session, steps, name="careful"):
    bot = make_bot(name, session.game.run.seed)
    for _ in range(steps):
        if not session.game.run.ending:
            session.send(bot.command(session.game))
    return session


def refusals(happened):
    return [each.reason for each in happened if isinstance(each, events.Refused)]


def fact(game, name):
    """Ids in it are written `pack.name`."""
    return preview(game, game.hero, next(iter(game.stage.enemies), None)).fact(name)


def made_by(tool, *words, cwd=None):
    """Runs a real tool. Without it the test is skipped, but for in CI."""
    if not (shutil.which(tool) or os.environ.get("REQUIRE_DISPLAY_TOOLS")):
        pytest.skip(f"needs {tool}")
    return subprocess.run([tool, *map(str, words)], cwd=cwd, check=True, capture_output=True).stdout
