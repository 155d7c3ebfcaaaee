import pytest

from engine.balance.playing import rematches
from tests.support import AS_JSON, PLANTED, TINY, engine, mod_flags


def rows_of(done):
    assert done.status == 0, done.err
    return {row["id"].partition(":")[2]: row for row in done.json["rows"]}


def test_each_planted_boon_is_found_for_what_it_is():
    rows = rows_of(engine("rank", "boons", *PLANTED, "--runs", 12, *AS_JSON))
    assert rows.pop("only_rolls")["verdict"] in ("no_effect", "unsettled")
    assert {name: (row["verdict"], row["judged_on"], row["outlier"]) for name, row in rows.items()} == {
        "strong": ("helps", "fights", True),
        "harmful": ("harms", "fights", True),
        "rests_on_the_stairs": ("helps", "floors", True),
        "only_talks": ("no_effect", "floors", False),
        "empty": ("untested", "floors", False),
        "never_acts": ("untested", "floors", False),
        # Health does not show what coins are worth, so it is not called idle.
        "finds_coins": ("unsettled", "floors", False),
    }
    assert rows["never_acts"]["fired"] == 0 < rows["only_talks"]["fired"]


def test_over_twenty_seeds_a_placebo_is_hardly_ever_said_to_act():
    wrong = {"placebo": 0, "only_rolls": 0}
    for seed in range(20):
        only = ("--only", "only_rolls", "--only", "strong", "--floor", "top", "--on", "fights")
        done = engine("rank", "boons", *PLANTED, *only, "--runs", 6, f"--seed=s{seed}", *AS_JSON)
        for name, row in (("placebo", done.json["placebo"]), ("only_rolls", rows_of(done)["only_rolls"])):
            wrong[name] += row["verdict"] in ("helps", "harms")
    assert max(wrong.values()) <= 2


def test_it_stops_once_the_answer_is_settled_and_the_same_on_any_workers():
    words = ("rank", "boon", *PLANTED, "--only", "strong", "--only", "harmful", "--format", "json")
    one, two = (engine(*words, "--jobs", jobs) for jobs in (1, 2))
    assert one.json == two.json and one.json["leaders"] == ["planted:strong"]
    assert all(row["verdict"] != "unsettled" and row["samples"] < 200 for row in one.json["rows"])


GIFTS = """
    patch: {heroes: {cat: {hp: 60, abilities: [pounce]}}, enemies: {rat: {power: 4}}}
    abilities:
      pounce: {aim: {nearest: 4}, cooldown: 4, do: [{damage: {amount: 6, target: other}}]}
      smite: {aim: {nearest: 9}, do: [{damage: {amount: 30, target: other, area: whole_room, affects: foes}}]}
    affixes: {keen: {stats: {power: 9, defense: 3}}}
    items: {spikes: {slot: neck, stats: {power: 9, defense: 3}}, ribbon: {slot: neck}, bell: {}}
    sets: {finery: {pieces: [ribbon, bell], count: 2, carried: true, stats: {power: 9, defense: 3}}}
    synergies: {jingle: {needs: [ribbon, bell], stats: {power: 9, defense: 3}}}
    curses: {big_rats: {enemy_trait: huge}}
    traits: {huge: {stats: {max_hp: 20, power: 5}}}
"""


@pytest.mark.parametrize(
    ("kind", "name", "verdict"),
    [
        ("affixes", "keen", "helps"),
        ("items", "spikes", "helps"),
        ("items", "ribbon", "untested"),
        ("abilities", "smite", "helps"),
        ("abilities", "pounce", "helps"),
        ("sets", "finery", "helps"),
        ("synergies", "jingle", "helps"),
        ("curses", "big_rats", "harms"),
    ],
)
def test_any_kind_is_given_and_its_recording_plays(on_tiny, tmp_path, kind, name, verdict):
    flags = (*mod_flags(on_tiny(GIFTS)), "--floor", "top", "--runs", 8, "--record", tmp_path / "out")
    assert rows_of(engine("rank", kind, "--only", name, *flags, *AS_JSON))[name]["verdict"] == verdict
    recordings = list((tmp_path / "out").glob("*"))
    assert len(recordings) == (name not in ("ribbon", "pounce"))
    assert all(engine("replay", each, "--verify").status == 0 for each in recordings)


def test_heroes_are_ranked_on_whole_runs_beside_the_first(on_tiny):
    text = (
        "heroes: {kitten: {extends: cat, hp: 1}}\npatch: {campaigns: {cellar: {heroes: {$append: [kitten]}}}}"
    )
    done = engine("rank", "heroes", *mod_flags(on_tiny(text)), "--floor", "top", "--runs", 12, *AS_JSON)
    rows = rows_of(done)
    assert done.json["unit"] == "points of win rate"
    assert (rows["kitten"]["verdict"], rows["cat"]["verdict"], rows["cat"]["effect"]) == (
        "harms",
        "no_effect",
        0,
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["enemies"], "`engine fights` measures foes"),
        (["sprites"], "cannot be ranked"),
        (["bons"], "Did you mean `boons`?"),
        (["boons", "--only", "strng"], "Did you mean `strong`?"),
        (["sets"], "has no sets to rank"),
        (["heroes", "--on", "fights"], "--on runs"),
    ],
)
def test_what_cannot_be_ranked_gets_a_message_and_nothing_is_written(tmp_path, words, message):
    done = engine("rank", *words, *PLANTED, "--report", tmp_path / "r.html", "--record", tmp_path / "out")
    assert done.status == 2 and message in done.err and not done.out
    assert not (tmp_path / "r.html").exists() and not (tmp_path / "out").exists()


@pytest.mark.parametrize("command", [["rank", "boons"], ["fights"], ["hunt"]])
@pytest.mark.parametrize("fights", [0, 30])
def test_an_interrupt_gives_the_results_so_far(monkeypatch, tmp_path, command, fights):
    def fill(*arguments, calls=iter(range(fights, -1, -1)), real=rematches._fill_again):  # noqa: B008
        if next(calls, None) == 0:
            raise KeyboardInterrupt
        real(*arguments)

    monkeypatch.setattr(rematches, "_fill_again", fill)
    done = engine(*command, *PLANTED, *AS_JSON, "--report", tmp_path / "r.html")
    assert done.status == 130 and "Interrupted" in done.err and (tmp_path / "r.html").exists()
    assert bool(done.json.get("fights")) == (fights > 0 and command == ["fights"])


@pytest.mark.parametrize(
    "command", [["sim"], ["fights"], ["rank", "items"], ["hunt"], ["sweep", "--vary", "heroes.cat.hp=1..9"]]
)
def test_a_spent_budget_ends_it_with_what_it_has(command):
    done = engine(*command, "--mod", TINY, "--budget", 0, *AS_JSON)
    assert done.status == 0 and "budget" in done.err and done.json
