import os
import subprocess
import sys

import msgspec
import pytest

from engine import load_content, step
from engine.bots.players import make_bot
from engine.rules.digest import digest
from engine.rules.progress.furnishing import prepare
from engine.rules.run.game import Game
from engine.rules.state import Run
from engine.worldgen.floors import floor_json, whole_floor
from tests.support import CAMPAIGNS, bot_plays, play, unlocked_run


@pytest.mark.parametrize("campaign", CAMPAIGNS)
@pytest.mark.usefixtures("bots_guess")
def test_saving_and_loading_after_every_step_changes_nothing(base, campaign):
    kept, reloaded = (unlocked_run(base, campaign, "7") for _ in range(2))
    bot = make_bot("average", "7")
    for _ in range(900):
        command = bot.command(kept)
        reloaded = Game(base, msgspec.json.decode(msgspec.json.encode(reloaded.run), type=Run))
        step(kept, command)
        step(reloaded, command)
    assert digest(kept.run) == digest(reloaded.run) and kept.run.kills


def test_a_seed_gives_the_same_rooms_by_any_route_and_with_any_weapon(base):
    def contents(weapon, order):
        game = unlocked_run(base, "descent", "routes")
        play(game, f"choose {weapon}")
        game.run.rng.state += weapon
        for room in game.map.rooms[::order]:
            prepare(game, room)
        enemies = sorted((each.at, each.kind, each.traits) for each in game.stage.enemies)
        tiles = [game.map.palette[code] or code for code in game.map.tiles]
        return enemies, tiles, game.stage.loot

    assert contents(1, 1) == contents(3, -1)


@pytest.mark.usefixtures("bots_guess")
def test_a_chest_offers_the_same_whoever_comes_to_it(base):
    def chests(bot):
        game, found, player = unlocked_run(base, "descent", "5", single_floor=True), {}, make_bot(bot, "5")
        while not game.run.ending:
            game.hero.hp = 40
            if game.run.prompts and game.run.prompts[0].may_decline:
                found[game.run.prompts[0].at] = game.run.prompts[0].loot
            step(game, player.command(game))
        return found

    assert chests("careful") == chests("reckless") != {}


def test_a_mod_that_touches_something_else_changes_no_room(base):
    modded = load_content(["embers", "hard_mode"])
    maps = [floor_json(each, whole_floor(each, "base:floor_1", "9"), "9") for each in (base, modded)]
    assert maps[0] == maps[1]


def test_a_run_is_the_same_in_another_process(base):
    script = (
        "from tests.support import *; from engine.rules.digest import digest;"
        "print(*(digest(bot_plays(unlocked_run(base_content(), c, 'é'), 600).run) for c in CAMPAIGNS))"
    )
    env = os.environ | {"PYTHONHASHSEED": "123"}
    there = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True).stdout
    assert there.split() == [digest(bot_plays(unlocked_run(base, c, "é"), 600).run) for c in CAMPAIGNS]
