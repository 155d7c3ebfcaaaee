"""A stored file that is well formed but wrong is named as damaged, or else it plays."""

import json
import os
import random
import sqlite3
from contextlib import closing, suppress

import msgspec
import pytest

from engine import step
from engine.bots.players import make_bot
from engine.rules.combat.danger import danger_map
from engine.storage.files import DamagedError, StorageError
from engine.storage.profile import Profile
from engine.storage.recordings import Playback
from engine.storage.saves import read_save, resume
from engine.storage.settings import Settings, change_settings, settings_path
from tests.support import KEPT, TINY, bot_drives, bot_plays, engine, guessing

TRIALS = int(os.environ.get("STORED_TRIALS", "150"))
WRONG = [
    -7,
    -1,
    0,
    1,
    300,
    999_999,
    10**30,
    1e300,
    float("nan"),
    "",
    "base:nothing",
    "\ud800",
    None,
    True,
    [],
    {},
]


def places(value, path=()):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield (*path, key), value
        yield from places(value[key], (*path, key))


def damaged(data, rng):
    """Each kind of field is as likely as any other, however many there are of it."""
    data, kinds = json.loads(data), {}
    for path, holder in places(data):
        kinds.setdefault(tuple(step for step in path if not str(step).isdecimal()), []).append((path, holder))
    path, holder = rng.choice(kinds[rng.choice(list(kinds))])
    holder[path[-1]] = rng.choice(WRONG)
    return json.dumps(data), (path, holder[path[-1]])


@pytest.mark.parametrize("campaign", ["descent", "arcade", "threshold"])
@guessing
def test_a_save_with_one_wrong_value_is_refused_or_plays_on(base, tmp_path, campaign):
    rng, data = random.Random(campaign), (KEPT / "saves" / f"{campaign}.json").read_bytes()
    game = resume(base, read_save(KEPT / "saves" / f"{campaign}.json").run)
    bot_plays(game, 9000, until=lambda: any(each.windup for each in game.awake) and game.stage.shots)
    data = json.dumps(json.loads(data) | {"version": 3, "run": json.loads(msgspec.json.encode(game.run))})
    played = 0
    for _ in range(TRIALS):
        text, change = damaged(data, rng)
        (tmp_path / "save.json").write_text(text)
        print(change)
        with suppress(StorageError):
            game = resume(base, read_save(tmp_path / "save.json").run)
            bot = make_bot("careful", "")
            for _ in range(25):
                danger_map(game)
                step(game, bot.command(game))
            msgspec.json.encode(game.run)
            played += 1
    assert 0 < played < TRIALS


def test_a_recording_with_one_wrong_value_is_refused_or_plays(tmp_path):
    rng, data, outcomes = random.Random(0), (KEPT / "recording.json").read_bytes(), set()
    for _ in range(TRIALS * 2):
        text, change = damaged(data, rng)
        (tmp_path / "run.json").write_text(text)
        print(change)
        outcomes.add(engine("replay", tmp_path / "run.json", "--verify").status)
    assert outcomes == {0, 1}


@pytest.mark.parametrize(
    "damage",
    [
        lambda stage: stage["enemies"][0].update(phase=-7),
        lambda stage: stage["enemies"][0]["windup"].update(tiles=[999_999]),
        lambda stage: stage["enemies"][0].update(at=stage["enemies"][1]["at"]),
        lambda stage: stage["enemies"][0].update(id=stage["enemies"][1]["id"]),
        lambda stage: stage["enemies"][0].update(hp=0),
        lambda stage: stage["enemies"][0].update(bonus={"luck": 1}),
        lambda stage: stage["enemies"][0].update(at=stage["map"]["width"]),
        lambda stage: stage["enemies"][0].update(home=len(stage["rooms"])),
        lambda stage: stage["map"]["doors"][0].update(through=3),
        lambda stage: stage["map"]["rooms"][1].update(id=0),
        lambda stage: stage.update(opened=[len(stage["map"]["links"])]),
        lambda stage: stage.update(loot={"200": []}),
    ],
)
def test_what_no_run_could_hold_is_damage(begin, damage):
    session = begin()
    bot_plays(
        session.game, 200, "reckless", until=lambda: session.game.awake and session.game.awake[0].windup
    )
    session.autosave()
    data = json.loads(session.path.read_bytes())
    damage(data["run"]["stage"])
    session.path.write_text(json.dumps(data))
    with pytest.raises(DamagedError, match=session.path.name):
        read_save(session.path)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.update(hashes=[]), "no hashes"),
        (lambda data: data.update(hashes=[], rules=2), "its hashes"),
        (lambda data: data.update(hashes=data["hashes"][:-2]), "its hashes"),
        (lambda data: data["hashes"].append("00000000"), "its hashes"),
        (
            lambda data: data["content"]["resolved"]["enemies"]["tiny:rat"].update(drops="tiny:gone"),
            "tiny:gone",
        ),
        (lambda data: data["content"]["resolved"]["enemies"]["tiny:rat"].update(touch="counter.a.b"), "a:b"),
        (lambda data: data["content"]["resolved"]["enemies"]["tiny:rat"].update(touch="1 +"), "formula"),
        (lambda data: data["content"]["resolved"]["layouts"]["tiny:way_down"].update(rows=".\n.."), "ragged"),
    ],
)
def test_a_wrong_recording_is_named_as_damaged(tmp_path, damage, cause):
    damage(data := json.loads((KEPT / "recording.json").read_bytes()))
    (tmp_path / "run.json").write_text(json.dumps(data))
    done = engine("replay", tmp_path / "run.json", "--verify")
    assert done.status == 1 and "run.json is damaged" in done.err and cause in done.err


def test_a_crash_report_of_version_1_plays_and_claims_no_more(tmp_path):
    path = tmp_path / "2026-01-02-030405.json"
    path.write_text(json.dumps(json.loads((KEPT / "recording.json").read_bytes()) | {"hashes": []}))
    verified = engine("replay", path, "--verify")
    assert verified.status == 0 and "80 steps played through without comparing hashes" in verified.out


def test_only_the_step_that_crashed_may_crash_again(begin, monkeypatch):
    crash = bot_drives(begin(), 3).write_crash()
    monkeypatch.setattr("engine.storage.recordings.step", lambda game, command: 1 / 0)
    with pytest.raises(DamagedError, match="step 1 was played once"):
        Playback(crash).step()
    playback = Playback(crash)
    playback.recording.hashes.clear()
    with pytest.raises(ZeroDivisionError):
        playback.step()


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE learned SET id = NULL",
        "UPDATE learned SET id = x'ff' || id",
        "UPDATE tallies SET id = NULL",
        "UPDATE tallies SET amount = 'many'",
        "UPDATE tallies SET amount = 1e999",
        "UPDATE ancestors SET record = x'00'",
        "UPDATE ancestors SET record = '{}'",
        "DROP TABLE tallies",
    ],
)
def test_a_wrong_profile_is_named_as_damaged(begin, change):
    bot_drives(begin(), 2000)
    with closing(sqlite3.connect(Profile().path)) as database, database:
        database.execute(change)
    assert "profile.sqlite3 is damaged" in Profile().check()


def test_what_a_user_asks_for_is_an_ordinary_file(tmp_path):
    (tmp_path / "ordinary").touch()
    (tmp_path / "link.html").symlink_to(tmp_path / "report.html")
    flags = ("--mod", TINY, "--bot", "reckless", "--jobs", 1, "--runs", 4)
    engine("sim", *flags, "--report", tmp_path / "link.html", "--record", tmp_path / "runs")
    engine(
        "tune", *flags, "--vary", "heroes.cat.hp=1..99", "--target", "win_rate=1", "--out", tmp_path / "mod"
    )
    written = [tmp_path / "report.html", *(tmp_path / "runs").iterdir(), *(tmp_path / "mod").iterdir()]
    assert len(written) == 7 and (tmp_path / "link.html").is_symlink()
    assert {each.stat().st_mode for each in written} == {(tmp_path / "ordinary").stat().st_mode}


def test_settings_that_are_a_link_stay_one(home, tmp_path):
    home.mkdir()
    settings_path().symlink_to(tmp_path / "dotfile.json")
    change_settings(Settings(), volume=2)
    assert (
        settings_path().is_symlink() and json.loads((tmp_path / "dotfile.json").read_bytes())["volume"] == 2
    )
