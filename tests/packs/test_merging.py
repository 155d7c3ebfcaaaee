from itertools import permutations

import pytest

from engine.checks.lint import lint
from engine.packs.provenance import explain
from tests.support import TINY, engine, mod_flags, problems, show

BITE = "enemies.rat.triggers.last_bite"


@pytest.mark.parametrize(
    ("change", "address", "expected"),
    [
        ("enemies: {rat: {hp: 9}}", "enemies.rat.hp", 9),
        ("enemies: {rat: {hp: 9}}", "enemies.big_rat.hp", 11),
        ("enemies: {rat: {hp: {$multiply: 1.125}}}", "enemies.rat.hp", 5),
        ("enemies: {rat: {hp: {$multiply: 50%}}}", "enemies.rat.hp", 2),
        ("enemies: {rat: {speed: {$add: 1}}}", "enemies.rat.speed", 5),
        ("enemies: {rat: {tags: [a]}}", "enemies.rat.tags", ["a"]),
        ("enemies: {rat: {tags: {$append: [a]}}}", "enemies.rat.tags", ["vermin", "a"]),
        ("enemies: {rat: {tags: {$remove: [vermin]}}}", "enemies.rat.tags", []),
        ("enemies: {big_rat: {triggers: {$remove: [last_bite]}}}", "enemies.big_rat.triggers", {}),
        ("enemies: {rat: {attacks: {$replace: {swipe: {}}}}}", "enemies.rat.attacks", {"tiny:swipe": {}}),
        ("encounters: {nest: {enemies: {rat: {$add: 2}}}}", "encounters.nest.enemies.rat", "3-4"),
        ("attacks: {bite: {area: {line: {$add: 2}}}}", "attacks.bite.area", {"line": 3}),
        ("attacks: {bite: {area: {cone: 1}}}", "attacks.bite.area", {"cone": 1}),
        ("enemies: {rat: {triggers: {last_bite: {if: {check: 1}}}}}", f"{BITE}.if", {"check": 1}),
        (
            "enemies: {rat: {triggers: {last_bite: {do: {damage: {amount: 7}}}}}}",
            f"{BITE}.do.damage.amount",
            7,
        ),
        (
            "enemies: {rat: {triggers: {last_bite: {do: {damage: {amount: 7}}}}}}",
            f"{BITE}.do.damage.delay",
            0.5,
        ),
        ('enemies: {"*": {hp: {$multiply: 2}}}', "enemies.big_rat.hp", 12),
        ('enemies: {"*": {hp: {$multiply: 2}}}', "bosses.rat_king.hp", 8),
        ('enemies: {"*": {hp: {$multiply: 2}}, rat: {hp: 5}}', "enemies.rat.hp", 10),
        ('enemies: {"*": {$where: {tag: vermin}, hp: 3}}', "enemies.moth.hp", 1),
        ('enemies: {"*": {$where: {tag: vermin}, hp: 3}}', "enemies.big_rat.hp", 3),
    ],
)
def test_a_patch(on_tiny, change, address, expected):
    assert show(on_tiny(f"patch: {{{change}}}"), address) == expected


def test_arithmetic_wraps_a_formula(on_tiny):
    mods = on_tiny(
        "patch: {enemies: {rat: {triggers: {last_bite: {do: {damage: {amount: {$multiply: 2}}}}}}}}"
    )
    assert show(mods, f"{BITE}.do.damage.amount") == "(1 + floor.depth) * 2"


def test_balance_mods_compose_in_any_order(on_tiny):
    changes = {"a": "{$multiply: 1.5}", "b": "{$add: 1}", "c": "6", "d": "{$multiply: 1.5}"}
    mods = [on_tiny(f"patch: {{enemies: {{rat: {{hp: {hp}}}}}}}", name)[1] for name, hp in changes.items()]
    # Rounded once: (6 + 1) * 2.25 is 15.75.
    assert {show([TINY, *order], "enemies.rat.hp") for order in permutations(mods)} == {16}


def test_a_clash_names_both_places_until_the_packs_are_ordered(on_tiny):
    first = on_tiny("patch: {enemies: {rat: {hp: 5}}}", "one")
    (clash,) = problems(first + on_tiny("patch: {enemies: {rat: {hp: 6}}}", "another"))
    assert clash.code == "clash"
    assert all(word in clash.message for word in ("enemies.tiny:rat.hp", "one", "another"))
    assert clash.message.count("a.yaml:1") == 2
    ordered = first + on_tiny("patch: {enemies: {rat: {hp: 6}}}", "another", "after: [one]")
    assert (problems(ordered), show(ordered, "enemies.rat.hp")) == ([], 6)


def test_set_has_the_last_word(on_tiny):
    mods = on_tiny('patch: {enemies: {"*": {hp: {$multiply: 10}}}}')
    assert show(mods, "enemies.rat.hp", ["enemies.rat.hp=3"]) == 3
    assert show([TINY], "enemies.rat.hp", ["enemies.rat.hp={$add: 3}"]) == 7


def test_a_file_can_wait_for_another_pack(on_tiny):
    mods = on_tiny("only_with: other\npatch: {enemies: {rat: {hp: 9}}}")
    assert show(mods, "enemies.rat.hp") == 4
    assert show(mods + on_tiny("", "other"), "enemies.rat.hp") == 9


def test_two_mods_can_use_one_id(on_tiny):
    mods = on_tiny("enemies: {bat: {hp: 1}}", "one") + on_tiny("enemies: {bat: {hp: 2}}", "two")
    assert [show(mods, f"enemies.{name}:bat.hp") for name in ("one", "two")] == [1, 2]


def test_a_mod_follows_a_rename(pack):
    old = pack("enemies: {wolf: {hp: 3}}", "old", "requires: {}\nrenamed: {enemies: {dog: wolf}}")
    mods = [old, pack("patch: {enemies: {dog: {hp: 5}}}", manifest="requires: {old: '*'}")]
    assert show(mods, "enemies.wolf.hp") == 5


def test_explain_gives_each_step_with_its_line(on_tiny):
    found = explain(lint(on_tiny("\n\npatch:\n  enemies:\n    rat: {hp: {$add: 1}}")), "enemies.big_rat.hp")
    (steps,) = found["fields"].values()
    assert [(step["pack"], step["value"]) for step in steps] == [("tiny", 4), ("test", 5), ("tiny", 7)]
    assert steps[1]["line"] == 3


FAMILY = """
    enemies:
      sire:
        hp: 9
        tags: [a, b]
        movement: {orbit: 2}
        attacks: {bite: {cooldown: 1}}
        triggers: {t: {when: was_hurt, do: [{heal: {amount: 1}}, {say: {text: Ow}}]}}
      pup: {extends: sire, %s}
"""
HEAL = "triggers: {t: {do: {heal: {amount: %s}}}}"


@pytest.mark.parametrize(
    ("own", "patch", "address", "expected"),
    [
        ("tags: {$remove: [a, b]}", "tags: {$remove: [a]}", "tags", []),
        ("tags: {$remove: [a]}", "tags: [c]", "tags", ["c"]),
        ("attacks: {$remove: [bite]}", "attacks: {$remove: [bite]}", "attacks", {}),
        ("attacks: {bite: {cooldown: {$add: 1}}}", "attacks: {$replace: {}}", "attacks", {}),
        ("movement: {orbit: {$add: 1}}", "movement: chase", "movement", "chase"),
        ("triggers: {t: {cooldown: 1}}", "triggers: {$remove: [t]}", "triggers", {}),
        ("triggers: {t: {when: hit, do: []}}", "triggers: {$remove: [t]}", "triggers.t.when", "hit"),
        (HEAL % "{$add: 1}", "triggers: {$remove: [t]}", "triggers", {}),
        (HEAL % 5, "triggers: {t: {do: {$remove: [heal]}}}", "triggers.t.do", [{"say": {"text": "Ow"}}]),
        (HEAL % 5, "triggers: {t: {do: {$append: [{heal: {amount: 2}}]}}}", "triggers.t.do.0.heal.amount", 5),
    ],
)
def test_a_patch_to_a_parent_never_breaks_what_a_child_changes(on_tiny, pack, own, patch, address, expected):
    mods = on_tiny(FAMILY % own, "family")
    mods.append(
        pack(f"patch: {{enemies: {{sire: {{{patch}}}}}}}", manifest="requires: {family: '*', tiny: '*'}")
    )
    assert show(mods, f"enemies.pup.{address}") == expected


def test_a_ware_can_be_taken_out_of_the_first_shop(pack):
    mod = pack("patch: {shops: {descent_shop: {prices: {$remove: [sword]}}}}")
    assert "sword" not in show([mod], "shops.descent_shop.prices")


def test_a_patch_to_what_another_mod_took_from_the_parent_is_skipped(on_tiny):
    remover = on_tiny("patch: {enemies: {rat: {triggers: {$remove: [last_bite]}}}}", "one")
    changer = "patch: {enemies: {big_rat: {triggers: {last_bite: {cooldown: {$add: 1}}}}}}"
    assert show(remover + on_tiny(changer, "two"), "enemies.big_rat.triggers") == {}
    knowing = remover + on_tiny(changer, "two", "after: [one]")
    assert [each.code for each in problems(knowing)] == ["nothing-to-patch"]


def test_a_childs_own_slip_is_still_an_error_beside_a_patch(on_tiny):
    mods = on_tiny(
        "enemies: {pup: {extends: rat, tags: {$remove: [vermim]}}}\npatch: {enemies: {rat: {hp: 2}}}"
    )
    assert [each.code for each in problems(mods)] == ["nothing-to-patch"]


def test_a_patch_that_takes_a_childs_sum_out_of_range_is_the_one_blamed(on_tiny, pack):
    mods = on_tiny("enemies: {pup: {extends: rat, hp: {$add: -3}}}", "family")
    mods.append(pack("patch: {enemies: {rat: {hp: 2}}}", manifest="requires: {family: '*'}"))
    assert [(each.code, each.place.pack) for each in problems(mods)] == [("out-of-range", "test")]


def test_editing_a_child_leaves_its_parent_and_its_siblings_alone(on_tiny):
    mods = on_tiny('patch: {enemies: {big_rat: {attacks: {swipe: {}}}, "*": {attacks: {bite: {order: 2}}}}}')
    assert list(show(mods, "enemies.rat.attacks")) == ["tiny:bite"]
    assert show(mods, "bosses.rat_king.attacks") == {"tiny:bite": {}}


def test_a_declared_stat_is_patched_shown_and_explained_like_any_other(on_tiny, pack):
    mods = on_tiny("stats: {luck: {}}\nitems:\n  clover:\n    stats: {luck: 2}")
    mods.append(pack("patch: {items: {clover: {stats: {luck: {$add: 3}}}}}", "more", "requires: {test: '*'}"))
    assert show(mods, "items.clover.stats.luck") == 5
    assert show(mods, "items.clover.stats.luck", ["items.clover.stats.luck=hero.coins"]) == "hero.coins"
    said = engine("explain", "items.clover", *mod_flags(mods)).out
    assert "luck = 5" in said and "a.yaml:4" in said and "$add" in said
    assert "items.test:clover" in str(
        engine("explain", "stats.luck", "--format", "json", *mod_flags(mods)).json
    )
