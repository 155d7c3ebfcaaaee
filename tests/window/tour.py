"""A way through every screen, for both looks. With SCREENSHOTS=folder the tests save each."""

import os
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from engine.checks.lint import lint
from engine.rules.digest import digest
from engine.rules.state import Prompt

LONG = "Ünabridged [b]Name of Quite Unreasonable and Überlong Proportions"
NAMED = ("campaigns", "floors", "zones", "room_types", "enemies", "bosses", "attacks", "traits", "statuses")
_LEGS = {}


@cache
def with_long_names(content):
    kinds = (*NAMED, "items", "affixes", "boons", "curses", "heroes")
    return lint(settings=[f"{kind}.{id}.name={LONG}" for kind in kinds for id in content.resolved[kind]])


def play_until(player, done):
    """Every tour takes the same way, so a bot is asked only on the first."""
    if (start := digest(player.game.run)) in _LEGS:
        for command in _LEGS[start]:
            player.app.shell.session.send(command)
    else:
        _LEGS[start] = player.let_a_bot_play(until=done)
    assert done(), "the run ended before it came to the screen"
    player.app.screens[-1].presenter.take([], player.app.shell.now)
    player.wait(1)


def tour(player):
    """Opens every screen in turn, and yields a name for each."""
    yield "title"
    player.start()
    yield "first weapon"
    player.press("N4")
    game = player.game
    play_until(player, lambda: any(foe.windup and foe.windup.tiles for foe in game.awake))
    yield "fight"
    player.press("TAB")
    yield "inspect"
    play_until(player, lambda: game.run.prompts and game.run.prompts[0].kind == "boon")
    yield "boon"
    player.press("N1")
    play_until(player, lambda: game.run.prompts and game.run.prompts[0].kind == "buy")
    yield "buy"
    player.press("ESCAPE")
    yield "shop"
    game.run.prompts.append(Prompt("craft", game.hero.at))
    player.wait(0)
    player.press("RETURN")
    yield "crafting"
    player.press("ESCAPE")
    for name, key in {"character": "C", "map": "M", "history": "P", "help": "F1", "pause": "ESCAPE"}.items():
        player.press(key)
        yield name
        player.press("ESCAPE")
    play_until(player, lambda: any(foe.kind == game.floor.boss and foe.windup for foe in game.awake))
    yield "boss"
    play_until(player, lambda: game.run.ending)
    yield "ending"
    player.press("ESCAPE")
    for label in (
        "Seed and curses",
        "Unlocks",
        "Hall of Ancestors",
        "Bestiary",
        "Recipes",
        "Mods",
        "Settings",
    ):
        player.choose(label)
        yield label.lower()
        player.press("ESCAPE")
    player.choose("Settings")
    player.choose("Keys")
    yield "keys"
    player.press("ESCAPE", "ESCAPE")
    for campaign in ("arcade", "threshold"):
        game = player.start(campaign).game
        player.press("N1")
        play_until(player, lambda game=game: len(game.awake) > 1 and (game.stage.shots or not game.real_time))
        yield campaign
        player.press("ESCAPE")
        player.choose("Save and go to the title")
    player.choose("Continue")
    yield "continue"
    player.press("ESCAPE")
    player.start(floor="floor_2").press("N1")
    player.wait(1)
    player.press("F2")
    yield "workshop"
    player.choose("Summon")
    player.type("ske")
    yield "summon"
    player.press("RETURN", *["PERIOD"] * 8, "F2")
    for label in ("Trace", "Counters"):
        player.choose(label)
        yield label.lower()
        player.press("ESCAPE")
    player.press("ESCAPE", "U")
    yield "carried"


def photograph(player, name):
    player.app.draw()
    if folder := os.environ.get("SCREENSHOTS"):
        Image.fromarray(player.pixels().astype(np.uint8)).save(Path(folder) / f"{name.replace(' ', '-')}.png")
