"""What commands say beside their answer."""

from pathlib import Path

import pytest

from tests.support import TINY, engine


@pytest.mark.parametrize(("value", "operator"), [("+3", "$add"), ("200%", "$multiply")])
def test_a_setting_that_looks_like_a_change_gets_a_warning_each_time(value, operator):
    for _ in ("cold", "cached"):
        done = engine("show", "enemies.rat.hp", "--mod", TINY, "--set", f"enemies.rat.hp={value}")
        assert done.status == 0 and "looks-relative" in done.err and operator in done.err


def test_the_list_of_mods_says_where_the_shipped_yaml_is():
    *_, examples, base = (line.partition(" in ")[2] for line in engine("mods", "list").out.splitlines())
    assert Path(examples, "classic", "mod.yaml").is_file() and Path(base, "mod.yaml").is_file()


def test_a_failed_scenario_leaves_out_the_idle_triggers_of_other_packs(on_tiny):
    trigger = (
        "patch: {heroes: {cat: {triggers: {%s: {when: moved, if: {chance: 0}, do: [{heal: {amount: 1}}]}}}}}"
    )
    _, other = on_tiny(trigger % "theirs", "other")
    scenario = "\nscenarios: {s: {room: '@.', play: [east], expect: [{check: 0}]}}"
    words = ("test", on_tiny(trigger % "ours" + scenario)[1], "--mod", TINY, "--mod", other)
    brief, full = engine(*words).out, engine(*words, "--trace").out
    assert "triggers.ours" in brief and "triggers.theirs" not in brief and "triggers.theirs" in full
