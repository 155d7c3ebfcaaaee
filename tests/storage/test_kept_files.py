"""Files that a release wrote. Every later release must open them, so they are never edited."""

import shutil
from pathlib import Path

import pytest

from engine.checks.lint import lint
from engine.rules.state import RULES_VERSION
from engine.storage.profile import Profile
from engine.storage.recordings import Playback
from engine.storage.saves import list_saves, load_packs_of, resume
from engine.storage.settings import load_settings
from tests.support import bot_plays


@pytest.fixture(autouse=True)
def version_1(home):
    shutil.copytree(Path(__file__).parent / "kept" / "1", home)


def test_the_saves_open_and_play_on():
    (saves, problems), loaded = list_saves(), lint()
    assert (len(saves), problems) == (3, [])
    for _, save in saves:
        game = resume(load_packs_of(save, loaded).content, save.run)
        assert (game.run.seed, sum(game.run.kills.values())) == ("kept", 15)
        assert bot_plays(game, 100).run.clock > save.run.clock


def test_the_profile_opens_whole(base):
    profile = Profile()
    assert profile.check() == ""
    assert [(each.seed, each.score) for each in profile.ancestors()] == [("3", 614), ("4", 71)]
    legacy = profile.legacy(base, base.campaign_for("descent"))
    assert (len(legacy.cleared), len(legacy.deeds), len(legacy.recipes)) == (2, 4, 7)
    assert legacy.grave.gear and sum(profile.bestiary(base).values()) == 76


def test_the_settings_open():
    settings, problem = load_settings()
    assert (problem, settings.volume, settings.mods, settings.keys) == ("", 3, ["hard_mode"], {"bomb": ["V"]})


def test_the_recording_opens_and_under_its_own_rules_plays_the_same(home):
    playback = Playback(home / "recording.json")
    while not playback.finished:
        playback.step()
    assert playback.played == 80
    assert playback.first_difference is None or playback.recording.rules != RULES_VERSION
