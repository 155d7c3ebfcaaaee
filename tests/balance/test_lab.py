import re
import shlex

import pytest

from engine.balance.intervals import Mean, paired_share_interval, share_interval
from engine.balance.playing import moves, runs
from engine.balance.questions.tuning import Range, Search
from engine.balance.reports import charts
from engine.cli.options import BotName
from tests.support import AS_JSON, TINY, engine, guessing, mod_flags, show

RECKLESS = ("--mod", TINY, "--bot", "reckless", "--jobs", 1, "--format", "json")


def test_intervals_match_published_values():
    assert share_interval(15, 148) == pytest.approx((0.0624, 0.1605), abs=1e-4)
    assert share_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    low, high = paired_share_interval(5, 5, 100)
    assert low == -high < 0


def test_the_digest_is_the_same_on_any_number_of_cores():
    one, two = (
        engine("sim", "--mod", TINY, "--runs", 30, "--jobs", n, "--format", "json").json for n in (1, 2)
    )
    assert one | {"cpu_seconds": 0} == two | {"cpu_seconds": 0}
    assert one["wins"] + sum(one["deaths_by_cause"].values()) == one["runs"] == 30


def test_a_stall_is_no_loss_and_comes_with_the_command_that_shows_it(monkeypatch):
    monkeypatch.setattr(moves, "STALLED_AFTER", 100)
    no_way_out = "room_types.way_down.layouts={$replace: {}}"
    found = engine("sim", *RECKLESS, "--runs", 3, "--set", no_way_out, "--set", "heroes.cat.hp=999").json
    assert (found["stalled"], found["wins"], found["deaths_by_floor"]) == (3, 0, {})
    assert "1 more stalled" in engine(*shlex.split(found["failures"][2]["command"])[1:]).out


def test_a_crash_is_no_loss(monkeypatch):
    monkeypatch.setattr(moves, "step", lambda game, command: 1 / 0)
    done = engine("sim", *RECKLESS, "--runs", 2)
    assert (done.status, done.json["crashed"], done.json["deaths_by_cause"]) == (1, 2, {})


def test_an_interrupt_prints_the_results_so_far(monkeypatch):
    def play_five(content, job, seed):
        if seed == "5":
            raise KeyboardInterrupt
        return runs.play_run(content, job, seed)

    monkeypatch.setattr("engine.balance.playing.workers.play_run", play_five)
    done = engine("sim", *RECKLESS, "--runs", 50)
    assert (done.status, done.json["runs"]) == (130, 5)


def test_compare_finds_a_clear_drop():
    assert (
        engine("compare", *RECKLESS, "--runs", 40, "--set", "heroes.cat.hp=2").json["win_rate_change_ci"][1]
        < 0
    )


def test_a_change_of_name_changes_exactly_nothing():
    found = engine("compare", *RECKLESS, "--runs", 20, "--set", "enemies.rat.name=Mouse").json
    assert (found["win_rate_change"], found["win_rate_change_ci"]) == (0, [0, 0])
    assert found["before"]["digest"] == found["after"]["digest"]


def test_balance_fails_when_health_is_tripled(on_tiny):
    mods = mod_flags(on_tiny("targets: {fair: {campaign: cellar, bot: reckless, runs: 30, at_least: 50%}}"))
    mods += ["--jobs", 1, "--set", "heroes.cat.hp=30"]
    assert engine("balance", *mods).status == 0
    missed = engine("balance", *mods, "--set", "enemies.*.hp={$multiply: 3}")
    assert missed.status == 1 and "MISS  test:fair" in missed.out


def test_tune_writes_a_mod_that_lints_and_reaches_the_target(tmp_path):
    out, aim = tmp_path / "fair", ("--target", "win_rate=0.5")
    done = engine("tune", *RECKLESS, "--runs", 60, "--vary", "heroes.cat.hp=2..60", *aim, "--out", out)
    assert done.status == 0 and done.json["confirmed"]
    assert engine("lint", "--strict", out, TINY).status == 0
    assert show([out, TINY], "heroes.cat.hp") == done.json["values"]["heroes.cat.hp"]


def test_tune_can_narrow_a_wildcard_to_a_tag(tmp_path):
    flags = (*RECKLESS, "--runs", 30, "--vary", "enemies.*.hp.$multiply=1..8", "--target", "win_rate=0")
    assert "Did you mean `vermin`?" in engine("tune", *flags, "--where", "vermen").err
    engine("tune", *flags, "--where", "vermin", "--out", out := tmp_path / "hard")
    assert show([out, TINY], "enemies.rat.hp") > 4 and show([out, TINY], "enemies.moth.hp") == 1


def test_tune_says_when_the_target_is_out_of_reach(tmp_path):
    out, aim = tmp_path / "no", ("--target", "win_rate=0.9")
    done = engine("tune", *RECKLESS[:-2], "--runs", 20, "--vary", "heroes.cat.hp=1..2", *aim, "--out", out)
    assert done.status == 1 and "out of reach" in done.out and not out.exists()


@pytest.mark.parametrize(
    ("vary", "target", "meant"),
    [("heroes.cat.hpp=1..2", "win_rate=0.5", "hp"), ("heroes.cat.hp=1..2", "winrate=0.5", "win_rate")],
)
def test_an_unknown_address_or_metric_gets_a_suggestion(vary, target, meant):
    done = engine("tune", "--mod", TINY, "--vary", vary, "--target", target)
    assert done.status == 2 and f"Did you mean `{meant}`?" in done.err


def test_the_report_is_one_page_in_which_names_stay_text(tmp_path):
    name = "<script>$x^$ & co"
    engine(
        "sim", *RECKLESS, "--runs", 20, "--report", tmp_path / "r.html", "--set", f"enemies.rat.name={name}"
    )
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "<script" not in page and "&lt;script&gt;$x^$ &amp; co" in page and "<svg" in page
    assert not re.search(r'(src|href)="[^#]', page)


@pytest.mark.parametrize(
    ("ranges", "measure"),
    [
        ([Range("a", 0.5, 6, False), Range("b", 0, 30, True)], lambda a, b: max(0, 1.1 - a / 5 - b / 8)),
        ([Range("a", 1, 2000, True)], lambda a: min(1, a / 14)),
    ],
)
def test_the_search_finds_a_value_in_a_corner_of_its_ranges(ranges, measure):
    assert measure(*Search(ranges, lambda values: measure(*values)).nearest(0.5)) == pytest.approx(
        0.5, abs=0.05
    )


def test_tune_writes_nothing_that_it_could_not_confirm(tmp_path):
    flags = (
        "--runs",
        40,
        "--set",
        "heroes.cat.hp=1",
        "--vary",
        "enemies.*.hp=1..2",
        "--target",
        "win_rate=0.3",
    )
    done = engine("tune", *RECKLESS, *flags, "--set", "heroes.cat.power=1", "--out", tmp_path / "no")
    assert (done.status, done.json["out"]) == (1, None) and not (tmp_path / "no").exists()


def test_a_chart_has_room_for_a_curve_of_every_bot():
    lines = {bot.value: {1: charts.Point("", 0.5, (0, 1))} for bot in BotName}
    drawn = charts.curves("", lines, "")[0].draw()
    assert [bot for bot in lines if f">{bot}<" not in drawn] == []


def test_a_mean_has_students_interval():
    mean = Mean()
    for value in (1, 2, 3):
        mean.add(value)
    assert mean.interval == pytest.approx((2 - 4.3027 / 3**0.5, 2 + 4.3027 / 3**0.5), abs=1e-3)


def test_one_run_shows_nothing_clearly():
    done = engine("compare", *RECKLESS[:-2], "--runs", 1, "--set", "enemies.*.hp={$add: 3}")
    assert "no clear change" in done.out and "a clear" not in done.out


def test_runs_that_are_all_won_did_not_end_differently():
    found = engine("compare", *RECKLESS, "--bot", "careful", "--runs", 6, "--set", "heroes.cat.hp=99").json
    assert found["before"]["wins"] == found["after"]["wins"] == 6
    assert (found["runs_that_differ"], found["runs_played_differently"]) == (0, 6)


@guessing
def test_the_depths_of_an_endless_game_are_reported_and_outlasting_it_is_no_stall(monkeypatch):
    monkeypatch.setattr("engine.balance.playing.moves.MOST_RETURNS", 1)
    sim = ("sim", "--mod", "classic", "--bot", "reckless", "--runs", 2, *AS_JSON)
    mortal, immortal = engine(*sim).json, engine(*sim, "--set", "heroes.adventurer.defense=9").json
    assert sum(mortal["depths"].values()) == 2 and mortal["unfinished"] == 0
    assert (immortal["depths"], immortal["unfinished"], immortal["stalled"]) == ({"8": 2}, 2, 0)
