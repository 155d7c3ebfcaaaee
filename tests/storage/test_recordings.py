import json

import pytest

from engine.rules.commands import DIRECTIONS, Command, parse_command
from tests.support import CAMPAIGNS, bot_drives, engine, guessing


@pytest.fixture
def recording(begin, tmp_path):
    bot_drives(begin(record=tmp_path / "run.json"), 60).close()
    return tmp_path / "run.json"


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


@pytest.mark.parametrize("campaign", CAMPAIGNS)
@guessing
def test_a_simulated_run_replays(tmp_path, campaign):
    engine("sim", "--campaign", campaign, "--bot", "reckless", "--runs", 1, "--record", tmp_path / "runs")
    (path,) = (tmp_path / "runs").iterdir()
    verified = engine("replay", path, "--verify", "--format", "json")
    assert (
        verified.status == 0 and verified.json["steps"] == len(json.loads(path.read_bytes())["commands"]) > 50
    )


def test_the_first_step_that_differs_is_named(recording):
    commands = json.loads(recording.read_bytes())["commands"]
    rewrite(recording, rules=0, commands=[*commands[:4], "bomb", *commands[5:]])
    verified = engine("replay", recording, "--verify")
    assert verified.status == 1 and "Step 5 (`bomb`)" in verified.out and "rules 0" in verified.out


@pytest.mark.parametrize("changes", [{"commands": ["fly"]}, {"content": {}}, {"format": "x"}, {"version": 9}])
def test_a_bad_recording_gets_one_message(recording, changes):
    rewrite(recording, **changes)
    verified = engine("replay", recording, "--verify")
    assert verified.status == 1 and verified.err.count("\n") == 1 and "run.json" in verified.err


def test_a_crash_recording_reaches_the_command_that_failed(begin):
    session = bot_drives(begin(), 15)
    session.send(Command("bomb"))
    crash = session.write_crash()
    assert json.loads(crash.read_bytes())["commands"][-1] == "bomb"
    assert engine("replay", crash, "--verify").status == 0


def test_every_command_can_be_written_and_read():
    ways = [(0, 0), *DIRECTIONS.values()]
    commands = [Command(act, move, aim) for act in ("move", "bomb", "take") for move in ways for aim in ways]
    commands += [Command("dodge", (1, 0)), Command("choose", choice=2), Command("craft", items=("a:b", "c"))]
    assert [parse_command(str(each)) for each in commands] == commands
