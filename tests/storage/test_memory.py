"""What the dungeon remembers from one run to the next."""

import pytest

from engine.rules import events
from engine.rules.combat.damage import kill
from engine.rules.run.scope import scope_of
from engine.rules.state import Gear
from engine.storage.profile import Profile
from engine.words.conditions.past import LastRun
from tests.support import bot_drives, fact, play

MEMORY = """
    traits:
      hot: {}
      waiting: {triggers: {stir: {when: was_hurt, do: [{change_side: {to: dungeon}}]}}}
    gene_pools: {brood: {loci: {blood: {genes: {hot: {dominant: true}}}}}}
    slots: {paw: {main_stat: power, stats: {power: 1}}}
    items: {claw: {slot: paw}}
    voices:
      walls:
        lines:
          one: {text: One.}
          two: {text: Two.}
          gloat: {text: "{past.killer} again, {past.deaths_by_killer} times.", if: {last_run: {won: false}}}
    patch:
      enemies: {rat: {power: 99, hp: 500}, moth: {movement: stay}}
      encounters: {nest: {enemies: {$replace: {rat: 1}}}}
      campaigns:
        cellar:
          nemesis: {trait: waiting, names: [Gnawer]}
          triggers: {speak: {when: waited, do: [{tell: {voice: walls}}]}}
      floors: {top: {gene_pool: brood, traits: {hot: 1}, trait_chance: 100%}}
"""
WORN = {"tiny:neck": Gear("tiny:collar", stats={"power": 5}), "test:paw": Gear("test:claw")}


@pytest.fixture
def again(begin, on_tiny):
    return lambda more="": begin(on_tiny(MEMORY + more))


def fall(session):
    session.game.run.gear = dict(WORN)
    assert bot_drives(session, 500, "reckless").game.run.ending.cause.startswith("tiny:rat")


def said(session, times):
    return [each.text for _ in range(times) for each in session.send("wait") if isinstance(each, events.Said)]


def gear_lying_about(game):
    return sorted(loot.item for pile in game.stage.loot.values() for loot in pile if loot.gear)


def test_the_killer_waits_at_the_grave_with_its_genome_a_name_and_the_gear(again):
    fall(again())
    game = again().game
    (nemesis,) = game.awake
    assert (nemesis.kind, nemesis.title, nemesis.genome) == ("tiny:rat", "Gnawer", ["test:hot"] * 2)
    play(game, *["wait"] * 8)
    assert game.hero.hp == 24 and len(gear_lying_about(game)) == 1
    kill(scope_of(game, game.hero), nemesis)
    assert set(gear_lying_about(game)) == {"test:claw", "tiny:collar"}


def test_no_line_is_repeated_until_they_run_out_though_runs_come_between(again):
    (first,) = said(session := again(), 1)
    fall(session)
    assert said(again(), 2) == ["Rat again, 1 times.", {"One.": "Two.", "Two.": "One."}[first]]


def test_the_profile_counts_runs_and_keeps_what_was_learned(again):
    for _ in range(2):
        (session := again()).game.run.genes.append("test:hot")
        fall(session)
    game = again().game
    assert [fact(game, f"past.{each}") for each in ("runs", "wins", "deaths_by_killer")] == [2, 0, 2]
    assert Profile().legacy(game.content).genes == ["test:hot"]


def test_a_killer_whose_mod_is_gone_leaves_a_plain_grave(begin, on_tiny):
    mod = MEMORY.replace("{rat: 1}", "{ogre: 1}") + "    enemies: {ogre: {extends: rat}}"
    assert bot_drives(begin(on_tiny(mod)), 500, "reckless").game.run.ending.cause == "test:ogre"
    game = begin(on_tiny(MEMORY)).game
    assert "tiny:headstone" in game.map.palette and game.awake == []


def test_a_floor_whose_name_has_a_formula_is_kept_as_it_read(begin, on_tiny):
    mods = on_tiny(MEMORY.replace("top: {gene_pool", "top: {name: 'Level {floor.depth}', gene_pool"))
    session = begin(mods)
    assert session.save.title == "Cellar: Level 1"
    fall(session)
    assert Profile().ancestors()[-1].floor_name == "Level 1"
    scope = scope_of(begin(mods).game, None)
    assert LastRun(floor="tiny:top").holds(scope) and not LastRun(floor="tiny:bottom").holds(scope)
