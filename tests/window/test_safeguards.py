"""No one slip, and no automatic move, costs the player anything unasked."""

import random

import pytest
from tcod.event import MouseButton, MouseButtonDown, Point

from engine.checks.lint import lint
from engine.rules.state import Gear, Loot
from engine.storage.saves import list_saves
from engine.window.hints import hints_for
from engine.window.input.keys import CONTROLS, ESSENTIAL, PAD, Bindings


@pytest.fixture
def in_a_room(sit_down, pack):
    def enter(room, more=""):
        legend = "{'^': spikes, v: poison_pool, c: coin, C: chest, s: slime}"
        scenario = f"scenarios: {{s: {{room: '{room}', legend: {legend}, {more}}}}}"
        player = sit_down(lint([pack(scenario)])).enter()
        player.wait(0)
        return player

    return enter


def click(player, steps_east):
    player.read()
    rect, scale = (
        player.app.display.viewport.rect(player.game.hero.at + steps_east),
        player.app.display.canvas.scale,
    )
    inside = Point((rect.x + 2) * scale, (rect.y + 2) * scale)
    player.send(MouseButtonDown(position=inside, button=MouseButton.LEFT))
    player.wait(2)


@pytest.mark.parametrize(("room", "steps"), [("#@^#", 1), ("#@..^#", 3), ("#@.v.#", 4), ("#@^..s#", 2)])
def test_a_click_never_walks_onto_a_hazard_unasked(in_a_room, room, steps):
    player = in_a_room(room)
    click(player, steps)
    assert player.game.hero.hp == 40 and not player.game.hero.statuses
    assert "Step onto" in player.read() or "no safe way" in player.read()


def test_exploring_never_walks_onto_a_hazard_unasked(in_a_room):
    player = in_a_room("#@.v.c#")
    player.press("O")
    player.wait(2)
    assert player.game.terrain.safe[player.game.hero.at] and not player.game.hero.statuses


def test_a_refusal_stops_travel(in_a_room):
    player = in_a_room("#@....#", "setup: [{status: {apply: pinned, lasts: floor}}]")
    click(player, 3)
    assert player.app.screens[-1].travel is None and "You cannot walk" in player.read()


def test_a_pile_asks_which(in_a_room):
    player = in_a_room("#@.#", "setup: [{give: {item: sword}}]")
    game = player.game
    game.stage.loot[game.hero.at] = [Loot(item, gear=Gear(item)) for item in ("base:spear", "base:bow")]
    player.press("RETURN")
    player.choose("Bow")
    assert game.run.gear["base:weapon"].item == "base:bow"


def test_the_quit_key_asks(sit_down):
    player = sit_down().start()
    player.press("N1", "Q", "W", "A")
    assert "Leave the game?" in player.read()
    player.press("ESCAPE")
    assert player.screen == "PlayScreen"


def test_a_run_in_real_time_continues_paused(sit_down):
    sit_down().start("arcade").app.quit()
    player = sit_down()
    player.choose("Continue")
    player.wait(1)
    assert (player.screen, player.game.run.clock) == ("PauseMenu", list_saves()[0][0][1].run.clock)


def test_a_run_is_not_continued_in_a_second_window(sit_down):
    sit_down().start()
    second = sit_down()
    second.choose("Continue")
    assert second.app.shell.session is None and "open in another window" in second.read()


def test_no_rebinding_leaves_a_device_without_confirm_or_pause():
    rng, keys = random.Random(1), [key for action in CONTROLS.values() for key in action.keys]
    bindings = Bindings({"confirm": [], "back": ["nonsense"], "wait": ["pad A", "pad START", "RETURN"]})
    for _ in range(400):
        served = {(action, key.startswith(PAD)) for key, action in bindings.actions.items() if key in keys}
        assert served >= {(action, pad) for action in ESSENTIAL for pad in (False, True)}
        key = rng.choice(rng.choice([keys, *(bindings.keys[action] for action in ESSENTIAL)]))
        bindings = Bindings(bindings.with_key(rng.choice(list(CONTROLS)), key))


@pytest.mark.parametrize(("room", "applies"), [("#C@..#", True), ("#C@..s#", False)])
def test_a_hint_shows_only_while_it_applies(in_a_room, room, applies):
    player = in_a_room(room)
    assert ("use" in dict(hints_for(player.game, {}, player.app.shell.bindings))) == applies
