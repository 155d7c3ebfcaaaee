"""The lab's text says what was measured, and how to go on."""

import re
import shlex
from itertools import pairwise

import pytest

from engine import load_content
from engine.balance import progress
from engine.balance.playing.moves import Job
from engine.balance.playing.notes import Result
from engine.balance.questions.comparison import Comparison
from engine.balance.questions.tally import Tally
from tests.support import AS_JSON, PLANTED, TINY, engine, mod_flags

QUICK = ("--bot", "reckless", "--jobs", 1)
TOP = ("--mod", TINY, "--floor", "top", *QUICK)


def said(done):
    return " ".join(done.out.split())


def test_a_report_that_cannot_be_written_says_why(tmp_path):
    assert "is a folder" in engine("sim", *TOP, "--report", tmp_path).err
    assert "there is no folder" in engine("sim", *TOP, "--report", tmp_path / "no" / "r.html").err


def tiny_tally(floor=None):
    return Tally(load_content([TINY]), Job("tiny:cellar", floor, "reckless"))


@pytest.mark.parametrize("outcome", ["unfinished", "stalled"])
def test_a_run_that_did_not_end_survived_the_floors_that_it_left(outcome):
    tally, top, bottom = tiny_tally(), ("tiny:top", 0, 1, 0), ("tiny:bottom", 0, 1, 0)
    tally.add(Result("a", "lost", "tiny:top", trail=[top]))
    tally.add(Result("b", outcome, "tiny:bottom", floors_cleared=1, trail=[top, bottom]))
    floors = tally.as_json()["floors"]
    assert [(x["floor"], x["arrivals"], x["death_rate"]) for x in floors] == [("tiny:top", 2, 0.5)]


@pytest.mark.parametrize(("floors", "deaths"), [(1, 4), (1, 6), (2, 4)])
def test_the_same_deaths_get_one_verdict(floors, deaths):
    comparison, won = Comparison(tiny_tally(), tiny_tally()), Result("", "won", floors_cleared=floors)
    for run in range(20):
        comparison.add(won, Result("", "lost", digest="other") if run < deaths else won)
    found = comparison.as_json()
    is_clear = found["changes"]["floors_cleared"]["ci"][1] < 0
    assert is_clear == (found["win_rate_change_ci"][1] < 0) == (deaths >= 6)


def test_a_floor_outside_the_campaign_is_played_with_a_word_on_that(on_tiny):
    words = ("sim", *mod_flags(on_tiny("floors: {attic: {extends: top}}")), *QUICK, "--runs", 1, "--floor")
    outside, inside = engine(*words, "attic"), engine(*words, "bottom")
    assert outside.status == 0 and "`test:attic` is no floor of `tiny:cellar`" in outside.err
    assert "--arrived" not in outside.out and "--arrived" in inside.out and "no floor" not in inside.err


def test_progress_tells_the_time_left_by_the_pace_after_the_first_run(monkeypatch, capsys):
    monkeypatch.setattr(progress, "monotonic", iter([0, 40, 52]).__next__)
    assert list(progress.Log()("ab", 12, "Playing")) == ["a", "b"]
    assert capsys.readouterr().err.splitlines() == ["Playing: 8%", "Playing: 17%, about 2 minutes left"]
    assert list(progress.bar("ab", 2, "Playing")) == ["a", "b"]


def test_a_target_says_when_it_is_unsettled_or_its_fight_is_never_met(on_tiny):
    text = """
        encounters: {lost: {enemies: {rat: 1}}}
        x-all: &all {campaign: cellar, floor: top, bot: reckless, runs: 3}
        targets:
          close: {<<: *all, at_least: 95%}
          clear: {<<: *all, at_least: 5%}
          absent: {<<: *all, metric: death_rate, fight: lost, at_most: 50%}
    """
    words = ("balance", *mod_flags(on_tiny(text)), "--set", "heroes.cat.hp=999", "--jobs", 1)
    done = engine(*words)
    assert done.out.count("Met, but unsettled") == 1 and "2 met (1 unsettled), 1 missed" in done.out
    assert "not measured" in done.out and "`test:lost` is never met on `tiny:top`" in done.out
    close = engine(*words, "--target", "close", *AS_JSON)
    assert close.status == 0 and "Checking test:close, 1 of 1" in close.err
    assert [(x["met"], x["settled"]) for x in close.json["targets"]] == [(True, False)]


def test_a_ranking_of_too_few_runs_says_so():
    words = ("rank", "boons", *PLANTED, *QUICK, "--floor", "top", "--only", "strong", "--runs", 1)
    done = engine(*words, "--budget", 999)
    assert "too few runs" in done.out and "200" not in done.out and "more `--runs`" in done.out
    assert re.search(r"a check +\d+ fights", done.out)
    assert engine(*words, *AS_JSON).json["rows"][0]["ci"] == [-200, 200]


@pytest.fixture
def rigged(monkeypatch):
    """Runs end as `outcome(the hero's health, the seed)` says, and nothing is played."""

    def rig(outcome):
        def play(content, job, seed):
            return Result(seed, outcome(content.heroes["tiny:cat"].hp, int(seed)), "tiny:top")

        monkeypatch.setattr("engine.balance.playing.workers.play_run", play)
        monkeypatch.setattr("engine.balance.questions.sweeping.play_run", play)

    return rig


def tune(out, *words):
    return engine("tune", *TOP, "--runs", 16, "--target", "win_rate=60%", "--out", out, *words)


def test_a_tuned_mod_gives_what_was_measured(rigged, tmp_path, monkeypatch):
    rigged(lambda hp, seed: "won" if seed % 16 < hp else "lost")
    monkeypatch.setattr(progress, "LOG_SECONDS", -1)
    done = tune(tmp_path / "m", "--vary", "heroes.cat.hp=11..14")
    manifest = " ".join((tmp_path / "m" / "mod.yaml").read_text("utf-8").split())
    assert "Over 16 runs" in manifest and "was 68.8% (44.4% to 85.8%)" in manifest
    assert "went from 68.8% to 87.5%. Widen the range" in said(done)
    assert "Step 2 of about 5: 50%" in done.err and "Step 3 of 3: 50%" in done.err
    again = tune(tmp_path / "m", "--vary", "heroes.cat.hp=8..12", "--replace")
    assert again.status == 0 and "The range is wide enough" in said(again)


@pytest.mark.parametrize(
    ("wins", "advice"),
    [(lambda hp, seed: seed < hp, "misled by luck. Add --runs"), (lambda hp, seed: hp > 9, "jumps past 60%")],
)
def test_a_miss_says_how_to_go_on(rigged, tmp_path, wins, advice):
    rigged(lambda hp, seed: "won" if wins(hp, seed) else "lost")
    done = tune(tmp_path / "m", "--vary", "heroes.cat.hp=9..10")
    assert done.status == 1 and advice in said(done)


def test_stalls_stand_beside_a_rate(rigged, tmp_path):
    rigged(lambda hp, seed: "stalled" if seed % 16 < 10 else "won")
    swept = engine("sweep", *TOP, "--runs", 16, "--vary", "heroes.cat.hp=7..8", "--points", 2)
    tuned = tune(tmp_path / "m", "--vary", "heroes.cat.hp=7..8")
    for done in (swept, tuned):
        assert len(re.findall(r"100[.0]*% \([^)]*\), but 10 of 16 runs stalled", said(done))) >= 2


@pytest.mark.parametrize("target", ["100%", "0%"])
def test_a_stall_in_tuning_comes_with_the_tuned_values(rigged, tmp_path, target):
    rigged(lambda hp, seed: "won" if seed % 16 else "stalled")
    words = ("--vary", "enemies.*.hp.$multiply=2..3", "--where", "vermin", "--target", f"win_rate={target}")
    command = shlex.split(tune(tmp_path / "m", *words, *AS_JSON).json["failures"][0]["command"])
    mods, settings = ([b for a, b in pairwise(command) if a == flag] for flag in ("--mod", "--set"))
    foes = load_content(mods, settings).foes
    assert [foes[f"tiny:{name}"].hp for name in ("rat", "big_rat", "moth")] == [8, 12, 1]


def test_tune_says_how_to_put_a_death_rate():
    done = engine("tune", *TOP, "--vary", "heroes.cat.hp=1..2", "--target", "death_rate=0.3")
    assert "worst_floor_share" in done.err and "--arrived --target win_rate=70%" in done.err


def test_where_every_run_stalls_no_figure_is_made_up(rigged, tmp_path):
    rigged(lambda hp, seed: "stalled")
    words = ("sweep", "--mod", TINY, "--runs", 2, "--vary", "heroes.cat.hp=7..8", "--points", 2)
    assert [each["floors_cleared"] for each in engine(*words, *AS_JSON).json["points"]] == [None, None]
    tuned = said(tune(tmp_path / "m", "--vary", "heroes.cat.hp=7..8"))
    assert "No run was won or lost" in tuned and "0.0%" not in tuned
