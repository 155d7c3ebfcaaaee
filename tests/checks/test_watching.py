import shutil
from threading import Event, Timer

import pytest

from engine.checks import watching
from engine.checks.lint import lint


@pytest.fixture
def watched(on_tiny, monkeypatch):
    monkeypatch.setattr(watching, "LOOK_ANYWAY_MS", 40)
    mods, stop = on_tiny("patch: {enemies: {rat: {hp: 5}}}"), Event()
    monkeypatch.chdir(mods[1])
    give_up = Timer(30, stop.set)
    give_up.start()
    yield mods[1], watching.relint(lint(mods), [mods[0], "."], (), stop), stop
    give_up.cancel()


def test_a_file_that_is_not_content_sets_nothing_off(watched):
    folder, changes, stop = watched
    Timer(0.1, (folder / "lint.log").write_text, ["no problems"]).start()
    Timer(0.5, stop.set).start()
    assert list(changes) == []


def test_a_folder_that_is_replaced_is_still_followed(watched, on_tiny):
    folder, changes, _ = watched
    shutil.rmtree(folder)
    for hp in (6, 7):
        Timer(0.15, on_tiny, [f"patch: {{enemies: {{rat: {{hp: {hp}}}}}}}"]).start()
        assert any(each.content.foes["tiny:rat"].hp == hp for each in changes)
