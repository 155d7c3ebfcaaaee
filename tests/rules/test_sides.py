"""Whoever is on another side is a foe, and is chased, struck and killed by the same code."""

import pytest

from engine import load_content
from engine.rules import events
from engine.rules.creatures.changing import change_side
from engine.rules.run.scope import scope_of
from engine.rules.state import HERO
from engine.words.areas.around import Adjacent
from engine.words.effects.health import Damage
from tests.support import arena, play


@pytest.fixture
def with_an_ally(on_tiny):
    def start(room, more=""):
        game = arena(load_content(on_tiny(more)), room, {"a": "big_rat", "r": "rat"})
        ally, *foes = sorted(game.awake, key=lambda each: each.kind)
        change_side(game, ally, game.hero.side)
        return game, ally, foes

    return start


def test_two_sides_close_in_and_fight_it_out_while_the_hero_waits(with_an_ally):
    game, ally, (rat,) = with_an_ally("@.......a...r")
    happened = play(game, *["wait"] * 14)
    wounds = {(each.actor, each.cause) for each in happened if isinstance(each, events.Hurt)}
    assert wounds == {(ally, rat.kind), (rat, ally.kind)} and rat.dead and game.hero.hp == 24
    assert game.room_state.state == "cleared"


def test_each_takes_its_nearest_foe(with_an_ally):
    game, ally, (west, east) = with_an_ally("r..@.....a...r")
    play(game, "wait")
    assert (west.target, east.target, ally.target, game.hero.target) == (HERO, ally.id, east.id, None)


def test_an_ally_with_no_foe_comes_to_heel_and_stands_still(with_an_ally):
    game, ally, _ = with_an_ally("@...a")
    play(game, "wait", "wait")
    assert ally.at == game.hero.at + 2 and ally.target is None and play(game, "wait", "wait") == []


@pytest.mark.parametrize(("affects", "spared"), [("foes", True), ("allies", False)])
def test_foes_and_allies_go_by_side(with_an_ally, affects, spared):
    game, ally, (rat,) = with_an_ally("a@r")
    scope_of(game, game.hero).apply([Damage(amount=1, area=Adjacent(), affects=affects)])
    assert (ally.hp == 6, rat.hp == 4) == (spared, not spared)
