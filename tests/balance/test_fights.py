import csv

import pytest

from engine.balance.playing import arrivals
from tests.support import AS_JSON, PLANTED, TINY, engine, guessing, mod_flags

DEN = """
    enemies:
      wolf: {extends: rat, hp: 14, power: 6}
      mite: {hp: 1, movement: stay}
    encounters:
      den: {enemies: {wolf: 2}}
      dust: {enemies: {mite: 1}}
    patch:
      heroes: {cat: {hp: 60}}
      floors: {bottom: {encounters: {den: 0.001, dust: 1}}}
"""


def by_id(done):
    assert done.status == 0, done.err
    return {(row["floor"], row["id"]): row for row in done.json["fights"]}


def test_a_rare_hard_encounter_and_a_harmless_one_are_both_measured(on_tiny, tmp_path):
    flags = (*mod_flags(on_tiny(DEN)), "--floor", "bottom", "--runs", 8, "--record", tmp_path / "out")
    rows = by_id(engine("fights", *flags, *AS_JSON))
    assert [name for _, name in rows] == ["test:den", "tiny:nest", "tiny:rat_king", "test:dust"]
    den, dust = rows["tiny:bottom", "test:den"], rows["tiny:bottom", "test:dust"]
    assert den["samples"] == dust["samples"] == 16 and dust["health_lost"] == dust["death_rate"] == 0
    assert den["health_lost_ci"][0] > dust["health_lost_ci"][1] and den["health_before"] < 1
    assert engine("replay", tmp_path / "out" / "tiny-bottom-test-den.json", "--verify").status == 0


def test_rematches_agree_with_the_fights_of_whole_runs(tmp_path):
    engine("sim", *PLANTED, "--floor", "top", "--runs", 60, "--rows", tmp_path, *AS_JSON)
    with (tmp_path / "fights.csv").open(encoding="utf-8") as file:
        real = list(csv.DictReader(file))
    for (_, name), row in by_id(engine("fights", *PLANTED, "--floor", "top", *AS_JSON)).items():
        losses = [float(each["health_lost"]) for each in real if each["id"] == name]
        assert row["health_lost"] == pytest.approx(sum(losses) / len(losses), abs=0.04)
        assert row["settled"] and row["health_lost_ci"][1] - row["health_lost"] <= 0.03


def test_a_change_to_one_floor_replays_that_floor_alone_and_gives_what_a_cold_cache_does(
    on_tiny, monkeypatch, tmp_path
):
    words, played = ("fights", *mod_flags(on_tiny(DEN)), "--floor", "bottom", "--runs", 3, *AS_JSON), []
    change = ("--set", "enemies.wolf.power=1")
    before, real = engine(*words).json, arrivals._play_leg
    monkeypatch.setattr(arrivals, "_play_leg", lambda *given: played.append(given[3]) or real(*given))
    assert engine(*words).json == before and played == []
    after = engine(*words, *change).json
    assert after != before and played == [1, 1, 1]
    monkeypatch.setenv("ENGINE_CACHE", str(tmp_path / "cold"))
    assert engine(*words, *change).json == after == engine(*words, *change, "--jobs", 2).json


def test_a_damaged_or_unwritable_cache_changes_nothing(monkeypatch, tmp_path):
    words = ("fights", "--mod", TINY, "--runs", 2, *AS_JSON)
    monkeypatch.setenv("ENGINE_CACHE", str(tmp_path))
    found = engine(*words).json
    for kept in (tmp_path / "lab").iterdir():
        kept.write_bytes(kept.read_bytes()[:-9])
    assert engine(*words).json == found
    monkeypatch.setenv("ENGINE_CACHE", str(kept))
    assert engine(*words).json == found


def test_it_names_the_hero_that_suffers_most(on_tiny):
    text = """
        heroes: {kitten: {extends: cat, hp: 12}}
        patch: {campaigns: {cellar: {heroes: {$append: [kitten]}}}, heroes: {cat: {hp: 200}}}
    """
    rows = by_id(engine("fights", *mod_flags(on_tiny(text)), "--floor", "top", "--runs", 20, *AS_JSON))
    worst = rows["tiny:top", "tiny:nest"]["worst_hero"]
    assert (worst["id"], worst["clear"]) == ("test:kitten", True)


def test_a_fight_that_nobody_reaches_is_untested():
    done = engine(
        "fights", "--mod", TINY, "--set", "heroes.cat.hp=1", "--bot", "reckless", "--runs", 3, "--jobs", 1
    )
    assert "Untested, as no hero came to them: tiny:rat_king" in done.out


@pytest.mark.parametrize("campaign", ["arcade", "threshold"])
@guessing
def test_fights_are_replayed_at_either_pace_and_on_open_ground(campaign):
    rows = engine("fights", "--campaign", campaign, "--runs", 1, "--bot", "reckless", *AS_JSON).json["fights"]
    assert rows and all(row["turns"] > 0 and not row["stalled"] for row in rows)
    assert any(row["health_lost"] > 0 for row in rows)


def test_a_floor_can_be_played_by_those_who_came_down_to_it(on_tiny):
    text = """
        patch:
          heroes: {cat: {hp: 40}}
          floors:
            top: {triggers: {grow: {when: cleared_floor, do: [{change_stat: {stat: power, by: 99}}]}}}
            bottom: {encounters: {$replace: {den: 1}}}
        enemies: {wolf: {extends: rat, hp: 90, power: 4}}
        encounters: {den: {enemies: {wolf: 1}}}
    """
    words = ("sim", *mod_flags(on_tiny(text)), "--floor", "bottom", "--runs", 6, *AS_JSON)
    new, arrived = engine(*words).json, engine(*words, "--arrived").json
    assert (new["wins"], arrived["wins"], arrived["runs"]) == (0, 6, 6)
    assert [each["floor"] for each in arrived["floors"]] == ["tiny:bottom"]
    nobody = engine(
        *words, "--arrived", "--bot", "reckless", "--set", "heroes.cat.hp=1", "--set", "enemies.rat.hp=50"
    )
    assert nobody.status == 2 and "did not come down to `tiny:bottom`" in nobody.err


def test_nobody_arrives_at_a_floor_that_the_campaign_lacks(on_tiny):
    mods = mod_flags(on_tiny("floors: {attic: {extends: top}}"))
    done = engine("sim", *mods, "--campaign", "cellar", "--floor", "attic", "--arrived", *AS_JSON)
    assert done.status == 2 and "`test:attic`, as it is no floor of `tiny:cellar`" in done.err


def test_a_fights_damage_is_shared_out_by_cause(on_tiny):
    text = """
        enemies: {wolf: {extends: rat, hp: 14, power: 6}}
        patch: {heroes: {cat: {hp: 999}}, encounters: {nest: {enemies: {$replace: {wolf: 1, rat: 1}}}}}
    """
    words = ("fights", *mod_flags(on_tiny(text)), "--bot", "reckless", "--runs", 2, "--jobs", 1)
    rows = by_id(engine(*words, *AS_JSON))
    shares = rows["tiny:top", "tiny:nest"]["damage_by_source"]
    assert [*shares] == ["test:wolf", "tiny:rat"] and sum(shares.values()) == pytest.approx(1)
    assert rows["tiny:top", "tiny:rat_king"]["damage_by_source"] == {"tiny:rat_king": 1}
    said = " ".join(engine(*words).out.split())
    assert f"test:wolf {shares['test:wolf']:.0%}" in said
    assert said.startswith("No fight killed anyone.") and "question mark" not in said
    assert "tiny:nest on tiny:top" in said and "tiny:nest on tiny:bottom" in said
