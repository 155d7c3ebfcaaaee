"""Whatever is done to shipped content, lint says where it is wrong, or a bot can play it."""

import os
import random
import shutil
from functools import cache

import pytest
import yaml

from engine import step
from engine.bots.appraisal import GUESS
from engine.bots.players import make_bot
from engine.checks.analysis.fingerprints import fingerprint
from engine.checks.lint import lint
from engine.checks.scenarios import run_scenario
from engine.packs.locations import BASE_FOLDER, EXAMPLE_MODS
from tests.support import content_files, unlocked_run

# For a longer search: DAMAGE_TRIALS=40 pytest tests/checks/test_damaged_content.py
SCALE = int(os.environ.get("DAMAGE_TRIALS", "1"))
SMALL_GAME = EXAMPLE_MODS / "moth"
TRIALS = [(BASE_FOLDER, 12), (EXAMPLE_MODS / "embers", 6), (SMALL_GAME, 150)]
NUMBERS = [0, -1, 0.001, 1, 30, 100, 3600, 999_999, 1e300, float("nan"), "0-0", "99-100"]
OTHER_TYPES = [None, "", "text", True, 7, [], {}, [1], {"a": 1}]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def damage(data, rng):
    everything = list(slots(data))
    holder, key = rng.choice(everything)
    words = [(h, k) for h, k in everything if isinstance(h[k], str) and h[k].isidentifier()]
    numbers = [(h, k) for h, k in everything if type(h[k]) in (int, float)]
    how = rng.choice(["drop", "retype", "misspell", "swap", "swap", "number", "number", "number"])
    if how == "number" and numbers:
        holder, key = rng.choice(numbers)
        holder[key] = rng.choice(NUMBERS)
    elif how == "swap" and words:
        (holder, key), (other, its_key) = rng.choice(words), rng.choice(words)
        holder[key] = other[its_key]
    elif how == "misspell" and isinstance(key, str):
        holder[key[:-1] + "x"] = holder.pop(key)
    elif how == "retype":
        holder[key] = rng.choice(OTHER_TYPES)
    else:
        del holder[key]


@cache
def whole(source):
    return lint([source]).content


def floors_that_changed(content, before):
    """Those on which something damaged can come into play. Other tests play the rest."""
    for campaign in content.campaigns.values():
        for floor in campaign.floors:
            roots = [("campaigns", campaign.id), ("floors", floor)]
            if fingerprint(content, roots) != fingerprint(before, roots):
                yield campaign.id, floor


@pytest.mark.parametrize(
    ("source", "seed"),
    [pytest.param(s, n, id=f"{s.name}-{n}") for s, count in TRIALS for n in range(count * SCALE)],
)
def test_damage_is_reported_or_harmless(tmp_path, source, seed):
    rng, folder = random.Random(seed), shutil.copytree(source, tmp_path / "pack")
    path = rng.choice(
        [each for each in content_files(folder) if "sprites" not in str(each.relative_to(folder))]
    )
    data = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    damage(data, rng)
    path.write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")
    loaded = lint([folder])
    for each in loaded.report.diagnostics:
        assert each.message and loaded.report.source_line(each.place)
    content = loaded.content
    for campaign, floor in () if loaded.report.failed else floors_that_changed(content, whole(source)):
        game = unlocked_run(content, campaign, str(seed), floor=floor)
        # Valuing all of the base game's gear by trial fights takes seconds, so only the small game does it.
        bot = make_bot("average", str(seed), None if source == SMALL_GAME else GUESS)
        for _ in range(200):
            if not game.run.ending:
                step(game, bot.command(game))
        assert game.run.clock or game.run.ending or game.run.prompts
    for scenario in () if loaded.report.failed else content.scenarios.values():
        if loaded.catalog.definitions["scenarios", scenario.id].place.file == str(path):
            run_scenario(content, scenario)
