"""The game in its own process, in a real window, with real key presses."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from engine import start_run, step
from engine.bots.players import make_bot
from engine.rules.commands import WAIT
from engine.rules.digest import digest
from engine.storage.saves import list_saves
from tests.support import TINY

HAS_TOOLS = shutil.which("Xvfb") and shutil.which("xdotool")
pytestmark = pytest.mark.skipif(
    not (HAS_TOOLS or os.environ.get("REQUIRE_DISPLAY_TOOLS")), reason="needs Xvfb and xdotool"
)
ARROWS = {(0, -1): "Up", (1, 0): "Right", (0, 1): "Down", (-1, 0): "Left"}


def eventually(check):
    for _ in range(600):
        if found := check():
            return found
        time.sleep(0.05)
    raise AssertionError("it did not happen")


class Window:
    def __init__(self, stack, *flags):
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"]
        server = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        stack.callback(server.terminate)
        self.env = {k: v for k, v in os.environ.items() if k not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")}
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        command = [sys.executable, "-m", "engine", "play", *map(str, flags)]
        self.process = stack.enter_context(subprocess.Popen(command, env=self.env))
        stack.callback(self.process.kill)
        eventually(lambda: list_saves()[0])
        found = eventually(lambda: self.xdotool("search", "--onlyvisible", "--pid", self.process.pid))
        self.xdotool("windowfocus", "--sync", found.split()[-1])

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True
        ).stdout


@pytest.fixture
def open_window():
    with ExitStack() as stack:
        yield lambda *flags: Window(stack, *flags)


def saved_run():
    return next((save.run for _, save in list_saves()[0]), None)


def keys_for(command):
    if command.action == "choose":
        return str(command.choice + 1)
    if command.aim != (0, 0):
        return f"shift+{ARROWS[command.aim]}"
    return "period" if command == WAIT else "Return" if command.action == "take" else ARROWS[command.move]


def test_real_keys_go_through_a_door_and_win_a_fight(base, open_window):
    twin, bot, keys = start_run(base, seed="3"), make_bot("reckless", "3"), []
    while not any(room.state == "cleared" for room in twin.stage.rooms):
        keys.append(keys_for(command := bot.command(twin)))
        step(twin, command)
    window = open_window("--seed", "3")
    window.xdotool("key", "--delay", 20, *keys, "q", "Return")
    assert window.process.wait(60) == 0
    assert digest(saved_run()) == digest(twin.run) and twin.run.kills


def test_sigterm_saves_the_run(open_window):
    window = open_window("--campaign", "arcade")
    start = saved_run().hero.at
    window.xdotool("keydown", "d", "sleep", 2, "keyup", "d", "sleep", 0.5)
    window.process.terminate()
    assert window.process.wait(60) == 0 and saved_run().hero.at != start


def test_a_saved_file_reaches_the_running_game(open_window, on_tiny, tmp_path):
    _, mod = on_tiny()
    window = open_window("--mod", TINY, "--mod", mod, "--seed", 1, "--watch", "--record", tmp_path / "r.json")

    def edit_takes_effect():
        (mod / "a.yaml").write_text("patch: {heroes: {cat: {hp: 77}}}")
        time.sleep(0.3)
        return saved_run().hero.hp == 77

    eventually(edit_takes_effect)
    (mod / "a.yaml").write_text("patch: {heroes: {cat: {hp: broken}}}")
    window.xdotool("sleep", 1, "key", "period", "q", "Return")
    assert window.process.wait(60) == 0 and saved_run().clock == 250
    assert (
        json.loads((tmp_path / "r.json").read_bytes())["content"]["resolved"]["heroes"]["tiny:cat"]["hp"]
        == 77
    )
