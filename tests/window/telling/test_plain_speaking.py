"""What the window tells a new player is true, and says why."""

import pytest

from engine.checks.lint import lint
from engine.rules import events
from engine.rules.progress.floors import go_to
from engine.rules.state import Actor
from engine.window.views.board.glances import glance
from engine.window.views.board.minimap import LOOT_DOT, minimap_of
from engine.window.views.cards.creatures import fitted_name, foe_card, next_move
from engine.window.views.cards.locks import next_floor_rows
from engine.window.views.narration import first_blows, narrate
from engine.window.views.pages import character_rows
from engine.window.views.run import _bearing

THINGS = """
attacks:
  breath: {do: [{attack: {use: wail}}]}
  wail: {area: {radius: 1}, rule: Hits all round.}
affixes: {keen: {stats: {power: 3}}}
traits: {very_long_in_the_tooth: {}, grey: {}}
statuses:
  cracked: {stats: {defense: -1}, lasts: {seconds: 1}}
  rotting: {lasts: floor, triggers: {rot: {when: {every: 0.25}, do: [{damage: {amount: 3}}]}}}
curses: {thin: {triggers: {crack: {when: was_hurt, do: [{status: {apply: cracked}}]}}}}
questions: {deal: {answers: {take: {text: Take it, do: [{curse: {apply: thin}}]}}}}
abilities:
  gust: {do: [{push: {target: self, area: {radius: 2}, distance: 2}}]}
  jab: {aim: direction, cost: {coins: 1}, do: []}
items:
  edge: {imbues: keen}
  gem: {}
  fan: {abilities: [gust], droppable: true}
  pin: {abilities: [jab]}
  torc: {slot: neck, stats: {power: 1}}
  chain: {slot: neck, stats: {defense: 1}}
  crown: {slot: neck}
  lamp:
    triggers: {glare: {when: entered_room, do: [{status: {apply: cracked, area: whole_room, affects: foes}}]}}
recipes: {crown: {needs: {gem: 1, torc: 1}, makes: crown}}
tiles:
  anvil: {solid: true, triggers: {work: {when: used, do: [craft]}}}
  pool: {hazard: true}
enemies:
  dummy: {hp: 50, movement: stay}
  quitter: {hp: 8, movement: stay, triggers: {quit: {when: was_hurt, do: [{set_health: {to: 1}}]}}}
  singer: {hp: 9, movement: stay, attacks: {breath: {}}}
  pal: {hp: 9, side: hero, movement: stay}
  crate: {hp: 9, side: neutral, movement: stay, triggers: {open: {when: used, do: [{give: {item: gem}}]}}}
  trader: {hp: 9, side: neutral, movement: stay, triggers: {hi: {when: used, do: [{ask: {question: deal}}]}}}
patch:
  campaigns:
    cellar:
      mixing: {}
      triggers: {rest: {when: cleared_floor, rule: Stairs heal you., do: [{heal: {amount: 1}}]}}
"""
LEGEND = {"d": "dummy", "q": "quitter", "s": "singer", "p": "pal", "c": "crate", "t": "trader"}
LEGEND |= {"A": "anvil", "P": "pool", "C": "chain"}


@pytest.fixture
def in_a_room(sit_down, on_tiny):
    def start(room, *items, setup=(), look="console"):
        legend = ", ".join(f"{letter}: {name}" for letter, name in LEGEND.items() if letter in room)
        steps = ", ".join([*(f"{{give: {{item: {each}}}}}" for each in items), *setup])
        scenario = f"scenarios: {{s: {{room: '{room}', legend: {{{legend}}}, setup: [{steps}]}}}}"
        return sit_down(lint(on_tiny(THINGS + scenario)), look=look).enter()

    return start


def on_foes(status):
    return [f"{{status: {{apply: {status}, area: whole_room, affects: foes}}}}"]


def texts(rows):
    return [row.text for row in rows]


def labels(game, dodging=False):
    return {at - game.hero.at: row.text for at, row in glance(game, dodging).labels.items()}


def test_a_dodge_onto_a_hazard_names_it(in_a_room):
    assert labels(in_a_room("P.@..").game, dodging=True) == {-2: "Pool", 2: "safe"}


def test_a_forecast_counts_health_that_a_trigger_sets(in_a_room):
    assert labels(in_a_room("@qd").game) == {1: "▶7"}


def test_a_forecast_marks_who_is_struck_and_not_who_suffers_anyway(in_a_room):
    game = in_a_room("@d..d", setup=on_foes("rotting")).game
    game.occupant[game.hero.at + 1].hp = 1
    assert labels(game) == {1: "▶✗"}


def test_an_aim_names_causes_and_says_what_fires_it(in_a_room):
    player = in_a_room("@d", "fan")
    player.press("N1")
    assert "from a collision" in texts(player.app.screens[-1].outcome.lines)[0]
    player = in_a_room("@d", "pin", setup=["{count: {counter: coins, by: 2}}"])
    player.press("N1")
    assert "the same way again uses it" in player.read()


def test_a_station_shows_worn_gear_as_it_is_and_what_goes_with_it(in_a_room):
    player = in_a_room("@A", "torc", "edge", "edge", "gem")
    player.press("RIGHT")
    for label in ("Torc", "Edge", "Combine"):
        player.choose(label)
    if player.screen != "CraftScreen":
        player.press("RIGHT")
    player.choose("Keen Torc (worn)")
    player.choose("Edge")
    assert "already as Keen" in player.app.screens[-1].intro[0].text
    player.choose("Edge")
    player.choose("Gem")
    assert "It uses up your Keen Torc" in player.read() and "Lose: +4 power" in player.read()


def test_exploring_stops_once_at_different_gear_which_the_map_marks(in_a_room):
    player = in_a_room("@..C..", "torc")
    game, start = player.game, player.game.hero.at
    room = minimap_of(game, 0).rooms[game.stage.room]
    assert LOOT_DOT in (room.mark, room.dot)
    player.press("O")
    player.wait(1)
    assert game.hero.at == start + 3
    player.press("RIGHT", "O")
    player.wait(1)
    assert game.hero.at == start + 4


def test_the_bag_labels_a_cost_and_lists_a_thing_once(in_a_room):
    player = in_a_room("@.", "fan", "pin", setup=["{count: {counter: coins, by: 2}}"])
    player.press("U")
    listed = {each.label: each.value for each in player.app.screens[-1].listed}
    assert listed["Jab [2]"] == "costs 1 coin (of 2)" and "Fan" not in listed
    player.press("X")
    assert "test:fan" not in player.game.run.items


def test_a_card_has_follow_ups_and_time_left_and_a_label_keeps_the_name(in_a_room):
    game = in_a_room("@...s", setup=on_foes("cracked")).game
    foe = game.awake[0]
    assert {"Wail: Hits all round.", "Cracked (4 turns): -1 defense"} <= set(texts(foe_card(game, foe)))
    foe.traits = ["test:grey", "test:very_long_in_the_tooth"]
    assert fitted_name(game, foe, 20) == "Grey Singer"


def test_only_what_speaks_is_talked_to_and_a_curse_explains_its_statuses(in_a_room):
    player = in_a_room("c@t")
    game = player.game
    moves = [next_move(game, game.occupant[game.hero.at + step]) for step in (-1, 1)]
    assert texts(moves) == ["Walk into it to use it", "Walk into it to talk"]
    player.press("RIGHT")
    assert "(Cracked: -1 defense)" in player.read()


def test_the_log_says_what_hurt_an_ally_and_the_page_has_the_campaigns_rules(in_a_room):
    game = in_a_room("@p.d").game
    wound = events.Hurt(game.occupant[game.hero.at + 1], 2, "test:dummy")
    assert narrate(game, wound).text == "Pal takes 2 from Dummy."
    assert "Stairs heal you." in texts(character_rows(game))


def test_the_log_says_why_foes_begin_with_a_status(in_a_room):
    game = in_a_room("@.d", "lamp").game
    happened = [events.StatusGained(game.awake[0], "test:cracked")]
    assert texts(first_blows(game, happened)) == ["Lamp leaves Dummy Cracked."]


def test_a_foe_that_may_be_off_the_screen_is_given_a_bearing(sit_down):
    game = sit_down(look="console").start("threshold").game
    assert _bearing(game, Actor(99, "", game.hero.at + 12, 1)) == ", 12 tiles east"
    assert _bearing(game, Actor(99, "", game.hero.at + 2, 1)) == ""


@pytest.mark.parametrize("look", ["sprites", "console"])
def test_a_slim_panel_shows_the_goal(sit_down, look):
    player = sit_down(look=look).start("arcade")
    game = player.game
    kind = next(each for each in game.content.room_types.values() if each.goal and not each.goal_if)
    game.room.type, game.room_state.state = kind.id, "combat"
    assert " ".join(kind.goal.split()[:2]) in player.read()


def test_a_lock_is_told_of_only_if_clearing_the_floor_will_not_open_it(sit_down):
    player = sit_down(look="console").start()
    assert next_floor_rows(player.game) == []
    go_to(player.game, "base:floor_2")
    presenter = player.app.screens[1].presenter
    presenter.take(player.game.events, 0)
    for rows in (presenter.log, character_rows(player.game)):
        assert "The Orderly Ward, is locked" in (told := " ".join(texts(rows))) and "secret room" in told
