"""Each run that a player finishes is kept as a recording."""

import pytest

from engine import load_content
from engine.storage import journal
from engine.storage.journal import kept_recordings
from engine.storage.recordings import Playback
from engine.storage.saves import read_save, resume
from engine.storage.session import Session
from tests.support import TINY, bot_drives, engine


def continued(session, content=None):
    save = read_save(session.path)
    session._lock.release()
    return Session(resume(content or session.game.content, save.run), save, session.path)


@pytest.mark.parametrize("how", ["quit", "killed", "killed while writing"])
def test_a_run_is_recorded_whole_across_sittings(begin, home, how):
    first = bot_drives(begin(), 25)
    if how == "quit":
        first.close()
    if how == "killed while writing":
        with next((home / "journals").iterdir()).open("ab") as file:
            file.write(b'[["north","ea')
    assert not kept_recordings()
    ending = bot_drives(continued(first), 5000).game.run.ending
    (path,) = kept_recordings()
    assert Playback(path).recording.start.clock == 0 and not any((home / "journals").iterdir())
    assert "played as recorded" in engine("replay", "--verify").out
    found = engine("analyze", "--runs", 1, "--jobs", 1, "--format", "json").json
    assert (found["runs"], found["wins"], found["floors"][0]["arrivals"]) == (1, ending.won, 1)


@pytest.mark.parametrize("damage", [None, b"", b"{}\n", b"\xff"])
def test_under_other_content_or_with_no_journal_it_starts_from_there(begin, home, damage):
    (first := bot_drives(begin(), 25)).close()
    if damage is not None:
        next((home / "journals").iterdir()).write_bytes(damage)
    content = load_content([TINY], ["enemies.rat.hp=5"] if damage is None else [])
    bot_drives(continued(first, content), 5000)
    assert Playback(kept_recordings()[0]).recording.start.clock == first.game.run.clock
    assert engine("replay", "--verify").status == 0


def test_the_oldest_go_once_they_pass_the_stated_size(begin, monkeypatch):
    bot_drives(begin(), 5000)
    (oldest,) = kept_recordings()
    monkeypatch.setattr(journal, "MOST_BYTES", oldest.stat().st_size * 2.5)
    for _ in range(3):
        bot_drives(begin(), 5000)
    assert len(kept_recordings()) == 2 and not oldest.exists()
