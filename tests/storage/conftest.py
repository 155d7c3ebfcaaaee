import pytest

from engine import start_run
from engine.checks.lint import lint
from engine.storage.profile import Profile
from engine.storage.saves import Save, packs_of
from engine.storage.session import Session
from tests.support import TINY


@pytest.fixture
def begin():
    """Starts a run of the tiny game as the window does, and saves it."""

    def start(mods=(TINY,), seed="1", **options):
        loaded = lint(mods)
        content = loaded.content
        legacy = Profile().legacy(content, content.campaign_for())
        game = start_run(content, seed=seed, legacy=legacy)
        save = Save(packs=packs_of(loaded), counters_at_start=dict(legacy.counters), run=game.run)
        session = Session(game, save, **options)
        session.autosave()
        return session

    return start
