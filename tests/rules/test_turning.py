"""Words that turn the room around: `turn`, `dismiss`, `touches`, passing curses, and a fair opening."""

import pytest

from engine import load_content, start_run
from engine.rules.combat.danger import danger_map
from engine.rules.progress.floors import go_to
from tests.support import arena, fact, play

TOOLS = """
    abilities:
      about: {aim: {creature: 3}, free: true, do: [{turn: {target: other}}]}
      shoo: {aim: {creature: 3}, do: [{dismiss: {target: other}}]}
    attacks: {nudge: {area: {line: 1}, damage: 0, touches: TOUCHES}}
    patch:
      heroes: {cat: {abilities: [about, shoo], attack: nudge, triggers: {shove: {when: hit, do: [push]}}}}
"""


def test_a_blow_that_is_turned_lands_on_whoever_is_behind(tiny_arena):
    game = tiny_arena(TOOLS.replace("TOUCHES", "true"), "@rd")
    play(game, "wait", "use about east", "wait")
    assert game.hero.hp == 24 and game.occupant[game.hero.at + 2].hp < 50


def test_one_who_is_dismissed_is_no_kill_and_leaves_nothing(tiny_arena):
    game = tiny_arena(TOOLS.replace("TOUCHES", "true"), "@.r")
    play(game, "use shoo east")
    assert (game.awake, game.run.kills, game.stage.loot, game.room_state.state) == ([], {}, {}, "cleared")


@pytest.mark.parametrize(("touches", "moved"), [("true", 1), ("false", 0)])
def test_an_attack_that_deals_nothing_hits_only_if_it_touches(tiny_arena, touches, moved):
    game = tiny_arena(TOOLS.replace("TOUCHES", touches), "@d..")
    play(game, "east")
    assert (game.awake[0].at - game.hero.at, game.awake[0].hp) == (1 + moved, 50)


def test_a_passing_curse_ends_with_its_floors_and_adds_no_heat(on_tiny):
    text = """
        curses: {limp: {heat: 3, stats: {power: -1}}}
        patch: {floors: {top: {triggers: {hex: {when: waited, do: [{curse: {apply: limp, floors: 2}}]}}}}}
    """
    play(game := start_run(load_content(on_tiny(text))), "wait")
    found = [(fact(game, "hero.power"), fact(game, "run.heat"))]
    for floor in ("tiny:bottom", "tiny:top"):
        go_to(game, floor)
        found.append((fact(game, "hero.power"), fact(game, "run.heat")))
    assert found == [(1, 0), (1, 0), (2, 0)]


@pytest.mark.parametrize(("is_fair", "has_a_way_out"), [("true", True), ("false", False)])
def test_a_fair_opening_leaves_a_tile_to_step_to(on_tiny, is_fair, has_a_way_out):
    text = """
        attacks: {boom: {area: {radius: 3}, windup: 1}}
        enemies: {bomber: {hp: 9, movement: stay, attacks: {boom: {}}}}
    """
    content = load_content(on_tiny(text), [f"campaigns.cellar.fair_opening={is_fair}"])
    game = arena(content, "....\n.@b.\n....", {"b": "bomber"})
    game.room_state.began = game.run.clock + game.step_ms
    play(game, "wait")
    assert (game.hero.at not in danger_map(game)) == has_a_way_out
    play(game, "wait")
    assert game.hero.at in danger_map(game)
