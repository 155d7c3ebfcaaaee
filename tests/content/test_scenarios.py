from functools import cache
from pathlib import Path

import pytest

from engine import load_content
from engine.checks.scenarios import draw_room, run_scenario
from engine.packs.files.folders import manifest_in
from engine.packs.locations import BASE_FOLDER, EXAMPLE_MODS
from tests.support import TINY

RARE_WORDS = Path(__file__).parent / "rare_words"
EXAMPLES = [each for each in sorted(EXAMPLE_MODS.iterdir()) if manifest_in(each)]
PACKS = [BASE_FOLDER, RARE_WORDS, Path(__file__).parent / "edge_cases", *EXAMPLES]


@cache
def content_of(folder):
    return load_content([TINY, folder] if folder == RARE_WORDS else [folder])


def own_scenarios(folder):
    content = content_of(folder)
    return [each for each in content.scenarios if each.startswith(f"{content.packs[-1].id}:")]


@pytest.mark.parametrize(
    ("folder", "scenario"),
    [pytest.param(folder, each, id=each) for folder in PACKS for each in own_scenarios(folder)],
)
def test_scenario(folder, scenario):
    content = content_of(folder)
    outcome = run_scenario(content, content.scenarios[scenario])
    assert not outcome.failures, "\n".join([*outcome.failures, *draw_room(outcome.game)])
