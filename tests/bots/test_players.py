import ast

import pytest

from engine import load_content, start_run, step
from engine.bots.adding import total
from engine.bots.players import OVERLOOKED, make_bot
from tests.support import ROOT, TINY, arena, bot_plays, guessing, unlocked_run


@pytest.mark.parametrize("bot", ["reckless", "careful"])
def test_a_bot_catches_a_foe_that_moves_whenever_it_does(bot):
    content = load_content([TINY])
    game = arena(content, "########\n#@...m.#\n#......#\n#......#\n########", {"m": "moth"})
    assert not bot_plays(game, 200, bot).stage.enemies


def test_the_average_bot_overlooks_its_share_of_attacks():
    bot = make_bot("average", "seed")
    assert sum(map(bot.fighter.overlooks, range(10_000))) / 10_000 == pytest.approx(OVERLOOKED, abs=0.01)


@guessing
def test_a_bot_does_not_bomb_a_secret_door_that_it_cannot_sense(base):
    for seed in "123":
        game = unlocked_run(base, "descent", seed, single_floor=True)
        bot_plays(game, 3000, until=lambda game=game: game.sheet(game.hero).reveals_secrets)
        assert "base:found_secret" not in game.run.deeds


@pytest.mark.parametrize("pace", ["turns", "real_time"])
@pytest.mark.parametrize("floor", ["floor_1", "arcade_floor", "verdant_threshold"])
@guessing
def test_any_floor_can_be_won_at_either_pace(floor, pace):
    content = load_content(settings=[f"campaigns.*.pace={pace}", "heroes.*.hp=9999", "heroes.*.power=9"])
    assert bot_plays(start_run(content, floor=floor, single_floor=True), 60_000, "reckless").run.ending.won


@pytest.mark.parametrize("bot", ["reckless", "careful"])
def test_a_bot_gets_round_a_pit_though_the_shorter_way_keeps_changing(tiny_arena, bot):
    room = "....d....\n.........\n.OOOOOOO.\n....@...."
    game, player = tiny_arena("tiles: {hole: {pit: true}}", room, {"O": "hole"}), make_bot(bot, "")
    (foe,), middle, start = game.awake, game.awake[0].at, game.hero.at
    for _ in range(200):
        if (gap := game.hero.at - start) > -5:
            del game.occupant[foe.at]
            foe.at = middle + (-3 if gap > 0 else 3)
            game.occupant[foe.at] = foe
        step(game, player.command(game))
    assert foe.hp < 50


def test_bots_add_up_alike_in_every_python():
    assert total([0.1] * 10) == 0.9999999999999999
    trees = {path.name: ast.parse(path.read_bytes()) for path in (ROOT / "engine" / "bots").rglob("*.py")}
    assert [
        name for name in trees for node in ast.walk(trees[name]) if getattr(node, "id", "") == "sum"
    ] == []
