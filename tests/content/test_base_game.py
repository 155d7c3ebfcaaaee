"""What the game promises: its counts, its fixed numbers, and that it can be played through."""

import re

import pytest

from engine import step
from engine.checks.analysis.survey import Parts
from engine.checks.scenarios import read_play, start_scenario
from engine.model.content import FOE_KINDS
from engine.model.values import bare_id
from engine.rules.events import BonusBegan
from tests.support import ROOT, bot_plays, engine, unlocked_run


def met_in(content, campaign, *kinds):
    reached = Parts(content).campaigns_with
    return [
        content.kinds[k][i] for (k, i), where in reached.items() if k in kinds and f"base:{campaign}" in where
    ]


def test_the_descent_has_its_counts(base):
    least = {"enemies": 24, "minibosses": 3, "bosses": 5, "traits": 12, "affixes": 20, "layouts": 24}
    assert all(len(met_in(base, "descent", kind)) >= count for kind, count in least.items())
    least = {"recipes": 10, "boons": 15, "synergies": 6, "sets": 2, "curses": 5}
    assert all(len(base.kinds[kind]) >= count for kind, count in least.items())
    assert sum(item.rarity == "base:unique" for item in met_in(base, "descent", "items")) >= 8
    assert all(len(boss.phases) in (1, 2) for boss in base.kinds["bosses"].values())


def test_the_descent_has_its_tools_heroes_and_lines(base):
    items = met_in(base, "descent", "items")
    assert sum(bool(each.abilities) for each in items) >= 14 and sum(bool(each.use) for each in items) >= 12
    heroes = [base.heroes[each] for each in base.campaigns["base:descent"].roster]
    assert len({each.abilities[0] for each in heroes}) == 4 and sum(bool(x.unlock) for x in heroes) == 3
    assert sum(bool(line.if_) for each in base.voices.values() for line in each.lines.values()) >= 60
    synergies = base.kinds["synergies"].values()
    of_gear = [each for each in synergies if not set(each.needs) & set(base.boons) and each.hidden]
    assert 2 * len(of_gear) >= len(synergies)


def test_the_arcade_has_its_counts(base):
    floors = [base.floors[each] for each in base.campaigns["base:arcade"].floor_order]
    assert len({each.theme for each in floors}) == len({each.boss for each in floors}) == 3
    assert all(len(each.layouts) >= 8 and len(base.foes[each.boss].phases) == 2 for each in floors)
    encounters = [base.encounters[name] for each in floors for name in each.encounters]
    assert len({enemy for each in encounters for enemy in each.enemies}) >= 16
    passives, familiars, carried = (
        [base.items[x.item] for x in base.reward_tables[f"base:arcade_{table}"].entries.values() if x.item]
        for table in ("passive", "familiar", "active")
    )
    actives = [base.abilities[name] for each in carried for name in each.abilities]
    assert len(familiars) >= 5 and len(actives) >= 8 and all(x.charges and x.refill for x in actives)
    assert sum(each.has_lasting_effect for each in passives) >= 45


def test_every_enemy_and_unique_is_in_a_scenario(base):
    parts = Parts(base)
    shown = {key for each in base.scenarios for key in parts.references["scenarios", each]}
    wanted = {key for key in parts.campaigns_with if key[0] in FOE_KINDS}
    wanted |= {("items", each.id) for each in base.items.values() if each.rarity == "base:unique"}
    assert wanted - shown == set()


def test_scenarios_reach_every_phase_synergy_and_set(base):
    shown = set()
    for scenario in base.scenarios.values():
        game, _ = start_scenario(base, scenario)
        happened = list(game.events)
        for command in (command for line in scenario.play for command in read_play(line)):
            happened += step(game, command)
            shown |= {(foe.kind, foe.phase) for foe in game.stage.enemies}
        shown |= {event.id for event in happened if isinstance(event, BonusBegan)}
    wanted = {(foe.id, phase + 1) for foe in base.foes.values() for phase in range(len(foe.phases))}
    assert {*wanted, *base.kinds["synergies"], *base.kinds["sets"]} - shown == set()


def test_all_that_is_drawn_on_the_map_has_a_sprite(base):
    things = (*base.foes.values(), *base.items.values(), *base.tiles.values(), *base.heroes.values())
    assert [each.id for each in things if not each.sprite] == []


@pytest.mark.parametrize(
    ("table", "shares"),
    [
        ("room_clear", {"coin": 0.6, "half_heart": 0.25, "bomb": 0.05, "speed_boost": 0.1 / 3}),
        ("enemy_drop", {"coin": 0.15}),
    ],
)
def test_a_table_gives_its_percentages(table, shares):
    items = engine("roll", table, "--times", 100_000, "--format", "json").json["items"]
    assert {item: items[item]["rolls"] / 100_000 for item in shares} == pytest.approx(shares, abs=0.005)
    coins = items.pop("coin")
    assert coins["total"] / coins["rolls"] == pytest.approx(4.5 if table == "room_clear" else 1.5, abs=0.03)
    others = sum(each["rolls"] for each in items.values()) / 100_000
    assert others == pytest.approx(0.4 if table == "room_clear" else 0.15, abs=0.005)


@pytest.mark.parametrize(("campaign", "floors"), [("descent", 5), ("arcade", 3), ("threshold", 1)])
def test_the_careful_bot_can_win(base, campaign, floors):
    runs = (bot_plays(unlocked_run(base, campaign, str(seed)), 60_000).run for seed in range(5))
    assert any(run.ending and run.ending.won and len(run.cleared) == floors for run in runs)


def test_the_engine_names_no_enemy_item_or_floor(base):
    source = " ".join(path.read_text("utf-8") for path in (ROOT / "engine").rglob("*.py"))
    words = set(re.findall(r"\w+", source))
    ids = {bare_id(each) for each in (*base.foes, *base.floors, *base.items, *base.campaigns)}
    assert {each for each in ids & words if "_" in each} == set() and '"base:' not in source.replace(
        'e("base:', ""
    )
