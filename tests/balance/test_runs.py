"""What is told of whole runs: a bot's, and recorded ones."""

import csv
import re

import pytest

from tests.support import AS_JSON, KEPT, PLANTED, TINY, engine, mod_flags

MARKET = """
    items:
      key: {purse: {keys: 1}}
      ruby: {stats: {power: 1}}
      shackle: {stats: {power: -1}}
    boons: {idle_1: {}, idle_2: {}, idle_3: {}}
    shops: {stall: {prices: {key: 1, ruby: 900, shackle: 1}, wares: 3}}
    patch:
      heroes: {cat: {coins: 5}}
      campaigns: {cellar: {boons: {idle_1: 1, idle_2: 1, idle_3: 1}}}
      room_types:
        landing: {shop: stall}
        throne: {triggers: {prize: {when: cleared_room, do: [offer_boons]}}}
"""


@pytest.fixture
def market(on_tiny):
    return ("sim", *mod_flags(on_tiny(MARKET)), "--runs", 20, "--jobs", 1)


def test_a_cheap_key_is_bought_and_a_ware_that_never_sells_is_shown(market):
    found = engine(*market, *AS_JSON).json
    assert [*found["bought"]] == ["test:key"] and found["bought"]["test:key"] >= 20
    assert found["on_sale"]["test:shackle"] == 20 == found["unaffordable"]["test:ruby"]
    text = engine(*market).out
    assert "never sold: test:ruby and test:shackle" in text and re.search(r"test:shackle +20 +0 +0", text)


def test_nothing_is_called_strong_for_coming_late_or_useless_for_being_left(market, tmp_path):
    text = engine(*market, "--report", tmp_path / "r.html").out + (tmp_path / "r.html").read_text("utf-8")
    assert "Untested, as they were hardly ever taken: test:ruby and test:shackle" in text
    assert not re.search("too strong|useless|win rate of", text)


def test_deaths_are_rates_for_each_arrival_and_no_point_is_of_a_handful():
    found = engine("sim", *PLANTED, "--set", "heroes.cat.hp=23", "--runs", 60, *AS_JSON).json
    top, bottom = found["floors"]
    assert (top["arrivals"], bottom["arrivals"]) == (60, 60 - top["deaths"])
    assert bottom["death_rate"] == found["deaths_by_floor"]["tiny:bottom"] / bottom["arrivals"]
    assert 0 < found["wins"] < 10 <= min(each["runs"] for each in found["along_the_run"])
    assert all(
        low - 0.01 <= x["health"] <= high + 0.01
        for x in found["along_the_run"]
        for low, high in [x["health_band"]]
    )


def test_the_rows_add_up_to_the_report(market, tmp_path):
    found = engine(*market, "--seed==cmd()", "--rows", tmp_path / "rows", *AS_JSON).json
    runs, fights, offers, purchases = (
        list(csv.DictReader((tmp_path / "rows" / f"{name}.csv").read_text("utf-8").splitlines()))
        for name in ("runs", "fights", "offers", "purchases")
    )
    assert sum(each["outcome"] == "won" for each in runs) == found["wins"] and runs[0]["seed"] == "'=cmd()"
    assert len(fights) == sum(int(each["fights"]) for each in runs) > 0
    assert sum(each["outcome"] == "lost" for each in fights) <= 20 - found["wins"]
    assert len(purchases) == found["bought"]["test:key"] and purchases[0]["price"] == "1"
    assert sum(int(x["picked"]) for x in offers) == sum(x["picked"] for x in found["boons"].values()) > 0


def test_an_offer_that_is_declined_has_no_pick(on_tiny, tmp_path):
    text = """
        items: {shackle: {stats: {power: -9}}}
        reward_tables: {duds: {all_of: {a: {item: shackle}}}}
        patch:
          heroes:
            cat: {triggers: {tempt: {when: entered_floor, do: [{offer: {table: duds, optional: true}}]}}}
    """
    engine("sim", *mod_flags(on_tiny(text)), "--floor", "top", "--runs", 1, "--rows", tmp_path, *AS_JSON)
    offers = csv.DictReader((tmp_path / "offers.csv").read_text("utf-8").splitlines())
    assert [(each["id"], each["picked"]) for each in offers] == [("test:shackle", "0")]


def test_tune_and_compare_say_how_many_runs_would_settle_it(tmp_path):
    flags = ("--mod", TINY, "--bot", "reckless", "--runs", 20, "--jobs", 1)
    tuned = engine(
        "tune", *flags, "--vary", "heroes.cat.hp=2..60", "--target", "win_rate=50%", "--out", tmp_path / "m"
    )
    assert "confirms" not in tuned.out and "not settled. About 390 runs would settle it" in tuned.out
    found = engine("compare", *flags, "--set", "heroes.cat.hp=25", *AS_JSON).json
    assert not found["settled"] and found["runs_to_settle"] > 20
    assert engine("compare", *flags, "--set", "heroes.cat.hp=200", *AS_JSON).json["settled"]


def test_a_sweep_has_a_curve_for_each_bot(tmp_path):
    words = ("sweep", "--mod", TINY, "--floor", "top", "--vary", "heroes.cat.hp=1..41", "--points", 3)
    words += ("--runs", 8, "--bot", "reckless", "--bot", "average", "--format", "json")
    points = engine(*words, "--jobs", 1, "--report", tmp_path / "r.html").json["points"]
    assert [(x["value"], x["bot"]) for x in points] == [
        (v, b) for b in ("reckless", "average") for v in (1, 21, 41)
    ]
    assert (points[0]["win_rate"], points[2]["win_rate"]) == (0, 1) and "<svg" in (
        tmp_path / "r.html"
    ).read_text("utf-8")
    assert points == engine(*words, "--jobs", 2).json["points"]
    bad = engine("sweep", "--mod", TINY, "--vary", "heroes.cat.hp=-5..9")
    assert bad.status == 2 and "heroes.tiny:cat.hp" in bad.err


def test_recordings_give_the_report_that_their_runs_gave(market, tmp_path):
    played = engine(*market, "--record", tmp_path / "runs", *AS_JSON).json
    (tmp_path / "runs" / "notes.json").write_text("{}")
    found = engine("analyze", tmp_path / "runs", "--runs", 20, *AS_JSON).json
    same = played.keys() - {"cpu_seconds", "digest", "along_the_run"}
    assert {key: found[key] for key in same} == {key: played[key] for key in same}
    assert found["bot"]["digest"] == played["digest"] and "notes.json" in found["skipped"][0]
    named = engine("analyze", tmp_path / "runs" / "notes.json")
    assert named.status == 1 and "notes.json is damaged" in named.err


def test_a_recording_of_the_first_release_can_be_analyzed():
    found = engine("analyze", KEPT / "whole_run.json", "--runs", 1, "--bot", "reckless", *AS_JSON).json
    assert found["runs"] == 1 and found["steps"] > 0


def test_with_no_recording_analyze_and_replay_say_so():
    assert "no recording" in engine("analyze").err and "not finished a run" in engine("replay").err


TARGETS = """
    targets:
      king: {campaign: cellar, metric: health_lost, fight: rat_king, floor: top, runs: 20, at_most: 1%}
      deaths: {campaign: cellar, metric: death_rate, floor: top, runs: 4, at_most: 50%}
      floors: {campaign: cellar, metric: worst_floor_death_rate, runs: 10, at_most: 100%}
      arrivals: {campaign: cellar, floor: bottom, arrived: true, runs: 4, at_least: 0}
      harm: {campaign: cellar, metric: harmful, rank: boons, only: [harmful, empty], runs: 10, at_most: 0}
      idle: {campaign: cellar, metric: idle, rank: boons, only: [harmful, empty], runs: 10, at_most: 0}
      best: {campaign: cellar, metric: greatest_effect, rank: boons, only: [strong], runs: 10, at_least: 1}
      loops: {campaign: cellar, metric: loops, floor: top, runs: 2, at_most: 0}
"""


def test_targets_can_bound_fights_ranks_and_loops(pack):
    done = engine(
        "balance", *PLANTED, "--mod", pack(TARGETS, manifest="requires: {planted: '*', tiny: '*'}"), *AS_JSON
    )
    missed = {each["id"]: each["which"] for each in done.json["targets"] if not each["met"]}
    assert missed == {
        "test:king": ["tiny:rat_king"],
        "test:harm": ["planted:harmful"],
        "test:idle": ["planted:empty"],
    }
    assert (done.status, done.json["met"]) == (1, 5)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ("metric: idle", "missing-field"),
        ("metric: idle, rank: boons, only: [collar]", "wrong-kind"),
        ("fight: nest", "no-effect"),
    ],
)
def test_lint_knows_what_a_target_needs(on_tiny, fields, code):
    mods = on_tiny(f"targets: {{t: {{campaign: cellar, at_most: 1, {fields}}}}}")
    found = engine("lint", *mods, "--format", "json").json["diagnostics"]
    assert [each["code"] for each in found if "targets" in each["message"]] == [code]


GAPS = """
    abilities: {smite: {aim: {creature: 9}, free: true, do: [{kill: {target: other}}]}}
    curses: {doom: {triggers: {end: {when: moved, do: [{kill: {target: self}}]}}}}
    counters: {blows: {scope: room}}
    heroes:
      mage:
        extends: cat
        abilities: [smite]
        triggers:
          tire: {when: attacked, do: [{count: {counter: blows}}]}
          fade: {when: attacked, if: {check: counter.blows > 20}, do: [{kill: {target: self}}]}
      frail: {extends: mage, abilities: {$replace: []}}
    patch:
      campaigns: {cellar: {heroes: [mage, frail], curses: [doom]}}
      enemies: {"*": {hp: 999, power: 0}}
    x-all: &all {campaign: cellar, bot: careful, runs: 3, at_least: 0}
    targets:
      lead: {<<: *all, metric: lead, over: unaided}
      spread: {<<: *all, metric: hero_spread}
      plain: {<<: *all}
      cursed: {<<: *all, curses: [doom]}
"""


def test_targets_can_compare_bots_and_heroes_and_take_curses(on_tiny):
    found = engine("balance", *mod_flags(on_tiny(GAPS)), *AS_JSON).json["targets"]
    values = {each["id"]: each["value"] for each in found}
    assert values == {"test:lead": 1, "test:spread": 1, "test:plain": 1, "test:cursed": 0}


def test_a_stall_in_a_comparison_comes_with_the_command_of_its_own_bot_or_hero(on_tiny, monkeypatch):
    monkeypatch.setattr("engine.balance.playing.moves.STALLED_AFTER", 0)
    found = engine("balance", *mod_flags(on_tiny(GAPS)), "--runs", 1, *AS_JSON).json["targets"]
    commands = {target["id"]: [each["command"] for each in target["failures"]] for target in found}
    lead, spread = commands["test:lead"], commands["test:spread"]
    assert "--bot careful" in lead[0] and "--bot unaided" in lead[1]
    assert "--hero" not in spread[0] and "--hero test:frail" in spread[1]


def test_a_room_of_one_is_all_last_enemy_and_the_report_shows_the_gene_pool(on_tiny, tmp_path):
    text = """
        traits: {hot: {}}
        gene_pools: {brood: {loci: {blood: {genes: {hot: {}}}}}}
        patch:
          encounters: {nest: {enemies: {$replace: {big_rat: 1}}}}
          floors: {top: {gene_pool: brood, traits: {hot: 1}, trait_chance: 100%}}
    """
    page = tmp_path / "r.html"
    found = engine("sim", *mod_flags(on_tiny(text)), "--runs", 4, "--report", page, *AS_JSON).json
    assert found["last_enemy_share"] == 1
    assert [each["shares"] for each in found["gene_pool"]] == [{"test:hot": 1}] * 2
    assert "How does the gene pool shift?" in page.read_text("utf-8")


def test_a_sweep_of_a_price_gives_what_was_bought_and_the_floors_cleared(market, tmp_path):
    words = ("sweep", *market[1:], "--runs", 2, "--vary", "shops.stall.prices.key=1..900", "--points", 2)
    cheap, dear = engine(*words, "--report", tmp_path / "r.html", *AS_JSON).json["points"]
    played = engine(*market, "--runs", 2, *AS_JSON).json
    assert (cheap["bought"], dear["bought"]) == (played["bought"]["test:key"] / 2, 0)
    assert cheap["floors_cleared"] == sum(x["arrivals"] - x["deaths"] for x in played["floors"]) / 2
    assert (tmp_path / "r.html").read_text("utf-8").count("<svg") == 3
