"""`engine test --trace` and `--coverage`."""

import random
from textwrap import dedent

import msgspec
import pytest

from engine import start_run, step
from engine.bots.appraisal import GUESS
from engine.bots.players import make_bot
from engine.checks.lint import lint
from engine.checks.tracing.origins import Origins
from engine.checks.tracing.trace import Trace
from tests.random_content import random_mod
from tests.support import TINY, engine

IMP = """
    counters: {rage: {}}
    statuses: {wet: {}}
    abilities: {zap: {if: {check: counter.rage > 4}, do: []}}
    patch: {heroes: {cat: {abilities: [zap]}}}
    enemies:
      imp:
        hp: 10
        movement: stay
        tags: [fiend]
        triggers:
          t: %s
    scenarios:
      s: {room: "@i..", legend: {i: imp}, play: [%s], expect: [{check: %s}]}
"""


@pytest.fixture
def run(on_tiny):
    def run(trigger, *flags, play="east", expect="1"):
        return engine("test", on_tiny(IMP % (trigger, play, expect))[1], "--mod", TINY, *flags)

    return run


@pytest.fixture
def notes(run):
    def notes(trigger, kind, **how):
        (scenario,) = run(trigger, "--trace", "--format", "json", **how).json["scenarios"]
        return [note for each in scenario["trace"] for note in each["notes"] if note["kind"] == kind]

    return notes


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        (
            "{check: self.hp < counter.rage}",
            "`check: self.hp < counter.rage` is false: self.hp is 8, counter.rage is 0",
        ),
        ("{has_status: wet}", "`has_status: wet` is false: its statuses = none"),
        ("{all: [{has_tag: fiend}, {is_a: rat}, {check: 0}]}", "`is_a: rat` is false: its kind = imp"),
        ("{other: {has_tag: fiend}}", "`has_tag: fiend` is false of `other`: its tags = none"),
        (
            "{not: {check: event.amount == 2}}",
            "`not: {check: event.amount == 2}` is false: event.amount is 2",
        ),
        ("{chance: 0}", "`chance: 0` is false: it is rolled, at 0%"),
        (
            "{any: [{check: 0}, {on_floor: bottom}]}",
            "0 of the 1 that `any` needs hold: `check: 0` is false; "
            "`on_floor: bottom` is false: the floor = top",
        ),
        ("{any: [{check: 0}, {has_tag: fiend}]}", ""),
    ],
)
def test_a_trigger_tells_the_condition_that_failed_with_its_values(notes, condition, why):
    (note,) = notes(f"{{when: was_hurt, if: {condition}, do: []}}", "trigger")
    assert (note["why"], note["fired"]) == (why, not why)
    assert (note["address"], note["file"][-6:], note["line"]) == ("enemies.test:imp.triggers.t", "a.yaml", 11)


@pytest.mark.parametrize(
    ("trigger", "whys"),
    [
        ("{when: was_hurt, cooldown: 9, do: []}", ["", "its `cooldown` of 9 s has not run out"]),
        ("{when: was_hurt, do: [{damage: {amount: 1}}]}", ["", "it set this off itself"] * 2),
        ("{when: {health_below: 70%}, do: []}", ["from 10 to 8 of 10, which does not cross 70%", ""]),
    ],
)
def test_a_trigger_tells_what_else_held_it_back(notes, trigger, whys):
    found = notes(trigger, "trigger", play="east, east")
    assert [each["fired"] for each in found] == [not each for each in whys]
    assert all(why in each["why"] for why, each in zip(whys, found, strict=True))


@pytest.mark.parametrize(
    ("when", "effect", "outcome", "why"),
    [
        ("was_hurt", "heal: {amount: 1, if: {check: self.hp < 2}}", "skipped", "self.hp is 8"),
        ("was_hurt", "heal: {amount: 1, area: {radius: 1}, affects: allies}", "reached_nobody", "imp #1"),
        ("spawned", "kill: {if: {has_tag: rat}}", "skipped", "its tags = fiend"),
        (
            "was_hurt",
            "damage: {amount: floor.depth // 2}",
            "changed_nothing",
            "`amount` floor.depth // 2 = 0",
        ),
        ("was_hurt", "cure: {status: wet}", "changed_nothing", "8/10 hp, statuses = none"),
        ("was_hurt", "summon: {enemy: rat, count: counter.rage}", "changed_nothing", "counter.rage = 0"),
        (
            "was_hurt",
            "group: {do: [kill, {heal: {amount: 1}}]}",
            "reached_nobody",
            "test:imp #1, who is dead",
        ),
        (
            "died",
            "heal: {amount: 1, area: {radius: 0}}",
            "reached_nobody",
            "nobody stands in its area, from (1, 0)",
        ),
    ],
)
def test_an_effect_tells_why_it_did_nothing(notes, when, effect, outcome, why):
    note = notes(f"{{when: {when}, do: [{{{effect}}}]}}", "effect", play="east x5")[0]
    assert note["outcome"] == outcome and why in note["why"]
    assert note["address"].startswith(f"enemies.test:imp.triggers.t.do.{effect.partition(':')[0]}")


def test_an_ability_tells_why_it_was_refused(notes):
    (note,) = notes("{when: died, do: []}", "ability", play="use zap")
    assert note["address"] == "abilities.test:zap" and "counter.rage is 0" in note["why"]


def test_a_blocked_move_says_so_and_mine_leaves_out_other_packs(on_tiny):
    mods = on_tiny("scenarios: {s: {room: '@r', legend: {r: rat}, play: [west, east x2]}}")
    everything, mine = (engine("test", mods[1], "--mod", TINY, flag).out for flag in ("--trace", "--mine"))
    assert "last_bite" in everything and "last_bite" not in mine and "west\n    no time passed" in mine


def test_a_step_is_told_in_order(run, tmp_path):
    trigger = "{when: was_hurt, do: [{count: {counter: rage, by: 3}}, {say: {text: 'Rage {counter.rage}'}}]}"
    expected = f"""
          step 1: east
            struck: the hero, tiles (1, 0)
            hurt: test:imp #1, amount 2, cause tiny:cat
            trigger enemies.test:imp.triggers.t ({tmp_path}/test/a.yaml:11)
              test:imp #1 heard `was_hurt`, with the hero as `other`: fired
            counter test:rage: 0 -> 3
            said: "Rage 3"
          steps 2 to 4: wait
        """
    assert (
        dedent(expected.rstrip(" ") + "        .")[:-1] in run(trigger, "--trace", play="east, wait x3").out
    )


def test_a_failing_scenario_shows_its_end_and_what_was_never_heard(run):
    done = run("{when: died, do: []}", play="east x4", expect="other.hp == 0")
    assert done.status == 1 and "step 4: east" in done.out and "step 1:" not in done.out
    assert "never heard `died`" in done.out and "test:imp at x 1, y 0, 2/10 hp" in done.out


def test_a_pack_whose_id_ends_in_base_keeps_it_in_the_last_picture(on_tiny):
    text = "enemies: {imp: {hp: 3}}\nscenarios: {s: {room: '@i', legend: {i: imp}, expect: [{check: 0}]}}"
    assert "moonbase:imp at x 1" in engine("test", on_tiny(text, "moonbase")[1], "--mod", TINY).out


def test_coverage_lists_what_no_scenario_sets_off(on_tiny):
    mods = on_tiny("""
        abilities: {used: {do: []}, idle: {do: []}}
        enemies:
          imp:
            hp: 10
            triggers:
              fires: {when: was_hurt, do: []}
              balks: {when: was_hurt, if: {check: self.hp > 99}, do: []}
            phases:
              begun: {order: 1, if: {check: self.hp < 10}}
              later: {order: 2, if: {check: self.hp < 2}}
          heir: {extends: imp}
        patch:
          heroes: {cat: {abilities: [used, idle], triggers: {deaf: {when: dodged, do: []}}}}
        scenarios:
          s: {room: "@h", legend: {h: heir}, play: [east, use used], expect: [{check: 1}]}
        """)
    done = engine("test", mods[1], "--mod", TINY, "--coverage", "--format", "json")
    found = done.json["coverage"]
    assert (done.status, found["total"], found["set_off"]) == (0, 7, 3)
    assert [(each["address"], each["line"], each["heard"]) for each in found["missed"]] == [
        ("enemies.test:imp.triggers.balks", 7, True),
        ("heroes.tiny:cat.triggers.deaf", 13, False),
        ("enemies.test:imp.phases.later", 10, False),
        ("abilities.test:idle", 1, False),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_tracing_changes_nothing_and_fired_is_true(tmp_path, seed, monkeypatch):
    from engine.rules.run import triggers

    content, rng = random_mod(tmp_path, seed), random.Random(seed)
    origins = Origins(lint([TINY]))
    trace, bot, answer_of, fired = Trace(origins), make_bot("reckless", "", GUESS), triggers._answer_of, []
    plain, traced = (start_run(content, seed=str(seed)) for _ in range(2))

    def spy(listener, scope):
        answer = answer_of(listener, scope)
        fired.extend([True] * (scope.game is traced and answer is listener.trigger.do))
        return answer

    monkeypatch.setattr(triggers, "_answer_of", spy)
    for _ in range(80):
        if not plain.run.ending:
            command = rng.choice(["summon rat", "give collar", *[bot.command(plain)] * 20])
            step(plain, command)
            with trace.step(traced, str(command)):
                step(traced, command)
    assert msgspec.json.encode(plain.run) == msgspec.json.encode(traced.run)
    assert sum(note.details.get("fired", False) for each in trace.steps for note in each.notes) == len(fired)
