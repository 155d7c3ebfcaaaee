import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine import load_content
from engine.checks.lint import lint
from engine.rules.digest import digest
from engine.storage.files import StorageError
from engine.storage.saves import list_saves, load_packs_of, read_save, resume, take_up
from tests.support import TINY, bot_drives, bot_plays


def in_a_fight(session):
    bot_plays(session.game, 100, until=lambda: session.game.awake)
    session.autosave()
    return session


def test_a_run_is_saved_at_each_room_and_continues_as_it_was(begin):
    session = bot_drives(begin(), 12)
    assert read_save(session.path).run.stage.room == session.game.stage.room > 0
    session.close()
    ((_, save),), problems = list_saves()
    assert not problems and digest(resume(session.game.content, save.run).run) == digest(session.game.run)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\x80\x04pickle",
        lambda data: b"[" * 100_000,
        lambda data: data.replace(b'"room":0', b'"room":99'),
        lambda data: data.replace(b'"clock":0', b'"clock":"noon"'),
    ],
)
def test_a_damaged_save_is_named_and_set_aside(begin, damage):
    path = begin().path
    path.write_bytes(damaged := damage(path.read_bytes()))
    saves, (problem,) = list_saves()
    assert not saves and path.name in problem
    assert [each.read_bytes() for each in path.parent.iterdir()] == [damaged]


def test_a_save_from_a_newer_release_is_refused_and_untouched(begin):
    path = begin().path
    path.write_text(newer := json.dumps(json.loads(path.read_bytes()) | {"version": 99, "run": "new shape"}))
    saves, (problem,) = list_saves()
    assert not saves and "newer release" in problem and path.read_text() == newer


def test_a_missing_mod_is_named(begin, on_tiny):
    mods = on_tiny("patch: {enemies: {rat: {hp: 2}}}", "gone")
    save = read_save(begin(mods).path)
    shutil.rmtree(mods[1])
    with pytest.raises(StorageError, match="`gone`"):
        load_packs_of(save, lint([TINY]))


def test_a_saves_mod_is_found_where_it_was_or_where_it_is_installed_now(begin, on_tiny, home):
    mods = on_tiny("patch: {enemies: {rat: {hp: 2}}}")
    save = read_save(begin(mods).path)
    assert load_packs_of(save, lint([TINY])).content.foes["tiny:rat"].hp == 2
    shutil.move(mods[1], home / "mods" / "moved")
    assert load_packs_of(save, lint([TINY])).content.foes["tiny:rat"].hp == 2


@pytest.mark.parametrize(
    ("then", "now", "hp"), [(["enemies.rat.hp=9"], [], 9), ([], ["enemies.rat.hp=9"], 4)]
)
def test_a_save_goes_on_with_its_own_settings(begin, then, now, hp):
    save = read_save(begin().path)
    save.settings = then
    assert load_packs_of(save, lint([TINY], now)).content.foes["tiny:rat"].hp == hp


def test_a_mod_that_has_broken_since_is_named_with_its_error(begin, on_tiny):
    save = read_save(begin(on_tiny()).path)
    on_tiny("patch: {enemies: {rat: {hpp: 2}}}")
    with pytest.raises(StorageError, match=r"`test`, which has an error.*hpp"):
        load_packs_of(save, lint([TINY]))


def test_a_save_survives_a_balance_change(begin):
    run = in_a_fight(begin()).game.run
    game = resume(load_content([TINY], ["enemies.*.hp=1", "heroes.cat.power=9"]), run)
    assert {enemy.hp for enemy in game.stage.enemies} == {1}
    assert bot_plays(game, 1000).run.ending.won


@pytest.mark.parametrize(
    ("manifest", "kinds"),
    [("renamed: {enemies: {bat: owl}}", {"bats:owl"}), ("removed: {enemies: [bat]}", set()), ("", None)],
)
def test_a_save_follows_what_a_pack_declares(begin, on_tiny, manifest, kinds):
    text = "enemies: {bat: {hp: 9}}\npatch: {encounters: {nest: {enemies: {$replace: {bat: 2}}}}}"
    run = in_a_fight(begin(on_tiny(text, "bats"))).game.run
    changed = load_content(on_tiny(text.replace("bat", "owl"), "bats", manifest))
    if kinds is None:
        with pytest.raises(StorageError, match=r"`bats` no longer has enemies\.bats:bat"):
            resume(changed, run)
    else:
        game = resume(changed, run)
        assert {enemy.kind for enemy in game.stage.enemies} == kinds
        assert bot_plays(game, 2000, until=lambda: not game.room_state.locked).room_state.state == "cleared"


@pytest.mark.parametrize("failing", ["tempfile.mkstemp", "os.fsync", "pathlib.Path.replace"])
def test_a_full_disk_keeps_the_last_save_and_tells_the_player(begin, monkeypatch, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    session = begin()
    before = session.path.read_bytes()
    monkeypatch.setattr(failing, full)
    bot_drives(session, 12)
    assert "No space left" in session.problems[0]
    assert {path: path.read_bytes() for path in session.path.parent.iterdir()} == {session.path: before}


def test_what_a_killed_write_leaves_behind_is_cleared_away(begin, home):
    path = begin().path
    Path(path.parent, f".{path.name}.x.part").write_bytes(path.read_bytes()[:50])
    Path(home, ".settings.json.x.part").touch()
    saves, problems = list_saves()
    assert (len(saves), problems, list(home.rglob("*.part"))) == (1, [], [])


def test_a_write_that_is_under_way_is_not_cleared_away(begin, monkeypatch):
    session = begin()
    monkeypatch.setattr("os.fsync", lambda _: list_saves())
    session.autosave()
    assert not session.problems


def test_a_run_is_open_in_one_window_and_goes_on_from_where_that_left_it(begin):
    first = begin()
    ((path, listed),), _ = list_saves()
    with pytest.raises(StorageError, match="open in another window"):
        take_up(path, listed)
    bot_drives(first, 12).close()
    save, lock = take_up(path, listed)
    assert save.run.clock == first.game.run.clock > listed.run.clock
    with pytest.raises(StorageError, match="open in another window"):
        take_up(path, listed)
    lock.release()


def test_a_run_that_ended_elsewhere_is_not_taken_up(begin, home):
    session = begin()
    ((path, listed),), _ = list_saves()
    bot_drives(session, 2000)
    with pytest.raises(StorageError, match="has ended"):
        take_up(path, listed)
    assert len(list((home / "locks").iterdir())) == 1


def test_a_killed_window_lets_go_of_its_run(begin):
    session = begin()
    session.close()
    script = (
        f"from engine.storage.locks import Lock; lock = Lock({session.save.id!r}); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        with pytest.raises(StorageError, match="open in another window"):
            take_up(session.path, session.save)
        other.kill()
    assert take_up(session.path, session.save)[0].id == session.save.id


def test_the_newest_save_is_listed_first(begin):
    paths = [begin(seed=seed).path for seed in "abc"]
    for path, age in zip(paths, (2, 3, 1), strict=True):
        os.utime(path, (age, age))
    assert [save.run.seed for _, save in list_saves()[0]] == ["b", "a", "c"]
