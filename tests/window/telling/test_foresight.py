"""What the player is shown before acting, and the screens between fights."""

import pytest

from engine.checks.lint import lint
from engine.rules.digest import digest
from engine.rules.fork import fork
from engine.rules.heredity.breeding import Trend
from engine.window.views.board.glances import glance
from engine.window.views.cards.genes import spreading_rows
from tests.support import play

THINGS = """
attacks: {shove: {area: {line: 1}, on_hit: [{push: {distance: 2}}]}}
affixes: {keen: {stats: {power: 3}}}
abilities:
  one: {do: []}
  two: {do: []}
  gust: {do: [{push: {target: self, area: {radius: 2}, distance: 2}}]}
items:
  edge: {imbues: keen}
  gem: {}
  gale: {use: gust}
  crown: {slot: neck}
  first: {abilities: [one], droppable: true}
  second: {abilities: [two], droppable: true}
recipes: {crown: {needs: {gem: 2}, makes: crown}}
tiles: {anvil: {solid: true, triggers: {work: {when: used, do: [craft]}}}}
enemies: {dummy: {hp: 50, movement: stay}}
patch:
  heroes: {cat: {attack: shove}}
  bosses: {rat_king: {echo: You remember the cheese.}}
  campaigns: {cellar: {mixing: {}, carry: {abilities: 1}}}
"""
LEGEND = "{d: dummy, r: rat, m: moth, K: rat_king, A: anvil, s: second}"


@pytest.fixture(params=["sprites", "console"])
def in_a_room(request, sit_down, on_tiny):
    def start(room, *items):
        legend = ", ".join(each for each in LEGEND[1:-1].split(", ") if each[0] in room)
        setup = ", ".join(f"{{give: {{item: {each}}}}}" for each in items)
        scenario = f"scenarios: {{s: {{room: '{room}', legend: {{{legend}}}, setup: [{setup}]}}}}"
        return sit_down(lint(on_tiny(THINGS + scenario)), look=request.param).enter()

    return start


def test_an_attack_shows_who_is_hurt_and_where_a_push_ends_and_then_does_that(in_a_room):
    player = in_a_room("@d...")
    game, before = player.game, digest(player.game.run)
    at, shown = game.hero.at, glance(game, dodging=False)
    assert {place: row.text for place, row in shown.labels.items()} == {at + 1: "▶2"}
    assert [move[:2] for move in shown.moves] == [(at + 1, at + 3)]
    assert "▶2" in player.read() and digest(game.run) == before
    player.press("RIGHT")
    assert (game.awake[0].at, game.awake[0].hp) == (at + 3, 48)


def test_inspecting_shows_an_attack_that_hits_whichever_way_it_is_made(sit_down, on_tiny):
    room = "scenarios: {s: {room: '@d..', legend: {d: dummy}}}"
    player = sit_down(
        lint(on_tiny(THINGS + room), settings=["attacks.shove.area={$replace: {radius: 1}}"])
    ).enter()
    player.press("TAB")
    assert "◆2" in player.read() and "If you attack" in player.read()


FAR = "[{damage: {amount: 1, area: {line: 3}}}]"


@pytest.mark.parametrize(
    ("attack", "triggers", "room", "labels", "forks"),
    [
        ("area: {line: 1}", "", "@..d", [], 0),
        ("area: {line: 1}", "", ".@d", ["▶2"], 3),
        ("area: {ring: 1}", "", ".@d", ["◆2"], 3),
        (f"area: {{ring: 1}}, on_hit: {FAR}", "", ".@dd", ["▶3", "▶1"], 9),
        ("area: {line: 1}", f"echo: {{when: attacked, do: {FAR}}}", "@..d", ["▶1"], 6),
    ],
)
def test_a_glance_forks_only_for_ways_that_could_differ(
    tiny_arena, monkeypatch, attack, triggers, room, labels, forks
):
    hero = f"{{cat: {{attack: blow, triggers: {{{triggers}}}}}}}"
    game, made = tiny_arena(f"attacks: {{blow: {{{attack}}}}}\npatch: {{heroes: {hero}}}", room), []
    monkeypatch.setattr("engine.window.views.board.glances.fork", lambda *how: made.append(how) or fork(*how))
    assert ([each.text for each in glance(game, dodging=False).labels.values()], len(made)) == (labels, forks)


def test_a_dodge_shows_where_it_lands_and_whether_that_is_safe(in_a_room):
    game = in_a_room("..@r").game
    play(game, "wait")
    assert glance(game, dodging=True).labels[game.hero.at - 2].text == "safe"


def test_a_station_shows_what_a_mix_makes_before_anything_is_lost(in_a_room):
    player = in_a_room("@A", "collar", "edge")
    player.press("RIGHT")
    player.choose("Collar")
    player.choose("Edge")
    assert "Keen Collar" in player.read() and player.game.run.items == {"test:edge": 1}
    player.choose("Combine")
    assert player.game.run.gear["tiny:neck"].affixes == ["test:keen"]


def test_a_recipe_that_was_never_made_is_only_a_discovery(in_a_room):
    player = in_a_room("@A", "gem", "gem")
    player.press("RIGHT", "RETURN", "RETURN")
    assert "a discovery" in player.read() and "Crown" not in player.read()


def test_what_there_is_no_room_for_can_be_swapped(in_a_room):
    player = in_a_room("@s", "first")
    player.press("RIGHT")
    assert "Enter swap" in player.read()
    player.press("RETURN")
    assert all(each in player.read() for each in ("Make room for Second?", "You take", "You leave here"))
    player.choose("Drop First")
    assert player.game.run.items == {"test:second": 1}


def test_an_echo_has_the_screen_to_itself_until_it_is_closed_on_purpose(in_a_room):
    player = in_a_room("@K")
    player.game.awake[0].hp = 1
    player.press("RIGHT")
    player.wait(1)
    player.press("RIGHT", "PERIOD")
    assert "You remember the cheese." in player.read() and "24" not in player.read()
    player.press("RETURN")
    assert player.screen == "PlayScreen"


def test_the_ending_shows_what_came_closer_and_offers_another_run_at_one_key(sit_down, on_tiny):
    mods = on_tiny("""
        counters: {floors: {scope: profile}}
        deeds:
          miner:
            description: Dig
            when: cleared_floor
            if: {check: counter.floors >= 9}
            progress: {done: counter.floors, of: 9}
            triggers: {tally: {when: entered_floor, do: [{count: {counter: floors}}]}}
        heroes: {mole: {extends: cat, unlock: {deed: miner}}}
        patch: {campaigns: {cellar: {heroes: [cat, mole]}}, heroes: {cat: {hp: 999}}}
    """)
    player = sit_down(lint(mods)).start("cellar")
    first = player.game
    player.let_a_bot_play(2000)
    player.wait(1)
    assert [x for x in ("Closer: Mole", "Dig (2 of 9)", "another run") if x not in player.read()] == []
    player.press("RETURN")
    assert player.screen == "PlayScreen" and player.game is not first and not player.game.run.ending


def test_what_takes_no_aim_is_shown_before_it_is_used(in_a_room):
    player = in_a_room("@d...", "gale")
    player.press("N1")
    assert "Use Gale?" in player.read() and "Dummy: moved" in player.read() and player.game.run.clock == 0
    player.press("N1")
    assert player.game.awake[0].at == player.game.hero.at + 3


def test_what_is_spreading_leaves_out_what_is_not(tiny_arena, monkeypatch):
    game = tiny_arena("traits: {up: {}, level: {}, down: {}}")
    found = [Trend("test:up", 0.2, 0.3), Trend("test:level", 0.2, 0.2), Trend("test:down", 0.2, 0.1)]
    monkeypatch.setattr("engine.window.views.cards.genes.trends", lambda _: found)
    assert [row.text for row in spreading_rows(game) if "→" in row.text] == ["Up 20% → 30%"]
