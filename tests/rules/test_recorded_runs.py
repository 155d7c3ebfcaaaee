"""Whole runs, each with its own copy of the content, so that only a change to the rules can alter one.

After a change that is meant, raise `RULES_VERSION`, and record each again:
`engine sim --campaign CAMPAIGN --bot BOT --runs 1 --record DIR`, then `xz` the file.
"""

import lzma
from pathlib import Path

import pytest

from engine.rules.state import RULES_VERSION
from engine.storage.recordings import Playback

RECORDED = Path(__file__).parent / "recorded"


@pytest.mark.parametrize("name", ["threshold-careful", "descent-average", "arcade-careful", "arcade-random"])
def test_every_step_gives_the_state_that_it_gave(tmp_path, name):
    (path := tmp_path / "run.json").write_bytes(lzma.decompress((RECORDED / f"{name}.json.xz").read_bytes()))
    playback = Playback(path)
    while not playback.finished:
        playback.step()
        assert playback.first_difference is None, playback.difference()
    assert playback.game.run.ending and playback.recording.rules == RULES_VERSION
