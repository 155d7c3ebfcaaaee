"""The belt, aiming, and what is carried."""

import pytest
from tcod.event import MouseButton, MouseButtonDown, MouseMotion, Point

from engine.checks.lint import lint
from engine.rules.digest import digest
from engine.window.input.devices import Press, Release
from engine.window.views.belt import Belt, slot_view
from tests.support import TINY, play

KIT = """
    counters:
      mana: {start: 5, max: 6, show: bar, description: Unseen}
      secret: {start: 7}
    abilities:
      zap:
        description: You have {counter.mana} left.
        aim: {creature: 5}
        cost: {mana: 2}
        charges: 3
        cooldown: 0.5
        do: [{damage: {amount: 5, target: other}}]
      pop: {aim: {tile: 4}, do: [{damage: {amount: 1-9, target: aim, area: {radius: 1}}}]}
    items: {flask: {use: pop}}
    enemies: {dummy: {hp: 50, movement: stay}}
    deeds: {feat: {when: killed, description: Kill a thing}}
    heroes:
      lynx: {extends: cat, unlock: {deed: feat}}
      tom: {extends: cat, bombs: 0}
    patch:
      heroes: {cat: {abilities: [zap]}}
      campaigns: {cellar: {heroes: [cat, lynx, tom]}}
    scenarios:
      range:
        room: "d...@..d.\\n........."
        legend: {d: dummy}
        setup: [{give: {item: flask, count: 2}}]
"""
PACES = pytest.mark.parametrize("pace", ["turns", "real_time"])


@pytest.fixture
def at_the_range(sit_down, on_tiny):
    def start(pace="turns"):
        return sit_down(lint(on_tiny(KIT), [f"campaigns.cellar.pace={pace}"])).enter("range")

    return start


def health(player):
    return [each.hp for each in player.game.awake]


def on_tile(player, dx):
    player.read()
    return Point(*player.app.display.viewport.rect(player.game.hero.at + dx).middle)


def on_the_pad(player, *buttons):
    for key in (f"pad {each}" for each in buttons):
        player.app.handle(Press(player.app.shell.bindings.actions[key], key))
        player.app.handle(Release(key))
        player.wait(0)


def test_the_panel_shows_keys_costs_charges_cooldowns_and_counters(at_the_range):
    player = at_the_range()
    assert "Mana 5 / 6" in (seen := player.read()) and "1 2 mana  ●●● Zap" in seen and "×2 Flask" in seen
    assert "Secret" not in seen
    player.press("N1", "RETURN")
    assert "Mana 3 / 6" in (seen := player.read()) and "●●○  in 2 turns" in seen


@PACES
@pytest.mark.parametrize(
    ("keys", "then"),
    [("N1 N1", [50, 45]), ("N1 TAB RETURN", [45, 50]), ("N1 LEFT RETURN", [45, 50]), ("N1 ESCAPE", [50, 50])],
)
def test_aiming_by_keys(at_the_range, pace, keys, then):
    (player := at_the_range(pace)).press(*keys.split())
    assert (health(player), player.screen) == (then, "PlayScreen")


@PACES
@pytest.mark.parametrize(("button", "then"), [(MouseButton.LEFT, [45, 50]), (MouseButton.RIGHT, [50, 50])])
def test_aiming_by_mouse(at_the_range, pace, button, then):
    (player := at_the_range(pace)).press("N1")
    player.send(MouseButtonDown(position=on_tile(player, -4), button=button))
    assert (health(player), player.screen) == (then, "PlayScreen")


@PACES
@pytest.mark.parametrize(("last", "then"), [("A", [45, 50]), ("B", [50, 50])])
def test_aiming_by_gamepad(at_the_range, pace, last, then):
    on_the_pad(player := at_the_range(pace), "TRIGGERLEFT", "A", "DPAD_LEFT", last)
    assert (health(player), player.screen) == (then, "PlayScreen")


@pytest.mark.parametrize(
    ("pace", "logged"),
    [("turns", ["Dummy takes 5 from Zap.", "You hit Dummy for 2."]), ("real_time", [])],
)
def test_the_heros_own_hits_are_logged_in_turns(at_the_range, pace, logged):
    (player := at_the_range(pace)).press("N1", "N1", "D", "D", "RIGHT")
    player.wait(0.6)
    player.press("RIGHT" if pace == "real_time" else "PERIOD")
    player.wait(0.6)
    assert health(player)[1] < 45
    assert [row.text for row in player.app.screens[-1].presenter.log if "Dummy" in row.text] == logged


def test_real_time_stands_still_while_aiming(at_the_range):
    (player := at_the_range("real_time")).press("N1")
    clock = player.game.run.clock
    player.wait(1)
    assert (player.screen, player.game.run.clock) == ("AimScreen", clock)


def test_aiming_shows_the_result_and_changes_nothing(at_the_range):
    before = digest((player := at_the_range()).game.run)
    player.press("N1")
    assert "Dummy: -5" in (seen := player.read()) and "You have 5 left." in seen and "Chance" not in seen
    player.send(MouseMotion(position=on_tile(player, 1)))
    player.press("RETURN")
    assert player.screen == "AimScreen" and "Dummy: -5" not in player.read()
    player.press("ESCAPE", "N2")
    assert "Chance has a part" in player.read() and digest(player.game.run) == before


def test_what_is_carried_can_be_used_and_dropped(at_the_range):
    (player := at_the_range()).press("U")
    player.choose("Flask")
    player.press("RETURN", "U")
    while "Flask" not in (menu := player.app.screens[-1]).listed[menu.index].label:
        player.press("DOWN")
    player.press("X")
    game = player.game
    assert game.run.items == {} and game.stage.loot[game.hero.at][0].item == "test:flask"
    assert health(player)[1] < 50


def test_a_slot_can_be_given_another_key(at_the_range):
    shell = (player := at_the_range()).app.shell
    player.press("ESCAPE")
    player.choose("Settings")
    player.choose("Keys")
    player.choose("Ability or item 1")
    player.press("F", "ESCAPE", "ESCAPE", "ESCAPE")
    assert "F 2 mana" in player.read() and shell.settings.keys == {"slot_1": ["F"]}
    player.press("F", "F")
    assert health(player) == [50, 45]


def test_a_hero_is_picked_and_a_locked_one_says_what_it_asks(sit_down, on_tiny):
    (player := sit_down(lint(on_tiny(KIT)))).choose("Cellar")
    player.choose("Lynx")
    assert player.screen == "HeroMenu" and "Kill a thing" in player.read()
    player.choose("Tom")
    assert player.game.hero.kind == "test:tom"


def test_a_game_with_no_bombs_shows_none(sit_down):
    player = sit_down(lint([TINY], ["heroes.cat.bombs=0"])).start("cellar")
    assert "bomb" not in player.read().lower() and "coins" in player.read()


def test_braces_in_a_seed_stay_as_they_were_typed(sit_down, on_tiny):
    player = sit_down(lint(on_tiny(KIT))).start("cellar", "{hero.hp}")
    player.press("ESCAPE")
    assert "{hero.hp}" in player.read()


def test_what_is_charged_is_lit_even_where_it_has_no_use(tiny_arena):
    game = tiny_arena("""
        abilities:
          horn: {charges: 1, if: {check: hero.hp < 1}, do: []}
          salve: {if: {check: hero.hp < 1}, do: []}
          bell: {charges: 1, do: []}
        patch: {heroes: {cat: {abilities: [horn, salve, bell]}}}
    """)
    play(game, "use bell")
    slots = [slot_view(game, each, "") for each in Belt().slots(game).values()]
    assert {each.name: each.is_ready for each in slots} == {"Horn": True, "Salve": False, "Bell": False}
