"""Each mistake gives one message, at the line that holds the word `here`."""

import pytest

from engine.checks.lint import lint
from engine.packs.reading.diagnostics import ERRORS, WARNINGS
from tests.support import TINY, problems

BAT = "enemies:\n  bat:\n    hp: 1\n"
RAT = "patch:\n  enemies:\n    rat:\n"
TOP = "patch:\n  floors:\n    top:\n"
ZAP = "abilities:\n  zap:\n    do: []\n"
IN_A_FILE = [
    ("missing-file", "sounds:\n  growl: {file: growl.ogg}  # here\n"),
    ("wrong-case", "sounds:\n  growl: {file: A.yaml}  # here\n"),
    ("expects-nothing", "scenarios:\n  idle: {room: '@'}  # here\n"),
    ("syntax", BAT + "    tags: [a, b  # here\n"),
    ("tab-indent", BAT + "\tspeed: 2  # here\n"),
    ("needs-quotes", BAT + "    color: #f00  # here\n"),
    ("needs-quotes", BAT + "    glyph: @  # here\n"),
    ("missing-space", "enemies:\n  bat: {hp:3}  # here\n"),
    ("split-at-comma", "attacks:\n  peck: {damage: min(1, 2)}  # here\n"),
    ("duplicate-key", BAT + "    hp: 2  # here\n"),
    ("unreadable", (BAT + "    name: Émile  # here\n").encode("cp1252")),
    ("limit", BAT + "    tags: " + "[" * 50 + "]" * 50 + "  # here\n"),
    ("unknown-kind", "enemys:  # here\n  bat: {hp: 1}\n"),
    ("unknown-field", "enemies:\n  bat:\n    hpp: 1  # here\n"),
    ("unknown-word", BAT + "    movement: chace  # here\n"),
    ("wrong-type", RAT + "      hp: lots  # here\n"),
    ("out-of-range", RAT + "      hp: 0  # here\n"),
    ("out-of-range", RAT + "      speed: .nan  # here\n"),
    ("out-of-range", RAT + "      power: .inf  # here\n"),
    ("missing-field", "enemies:\n  bat:  # here\n    speed: 1\n"),
    ("bad-operator", RAT + "      hp: {$append: [1]}  # here\n"),
    ("bad-formula", RAT + "      touch: 1 +  # here\n"),
    ("unknown-fact", RAT + "      touch: hero.hpp  # here\n"),
    ("unknown-id", RAT + "      drops: crums  # here\n"),
    ("unknown-id", "patch:\n  enemies:\n    ratt: {hp: 1}  # here\n"),
    ("wrong-kind", RAT + "      drops: coin  # here\n"),
    ("duplicate-id", BAT + "bosses:\n  bat: {hp: 1}  # here\n"),
    ("set-twice", RAT + "      hp: 1\n---\n" + RAT + "      hp: 2  # here\n"),
    ("nothing-to-patch", RAT + "      tags: {$remove: [furry]}  # here\n"),
    ("cycle", "enemies:\n  a: {extends: b}\n  b: {extends: a}  # here\n"),
    ("cycle", "reward_tables:\n  loop:\n    all_of: {again: {table: loop}}  # here\n"),
    ("backwards-range", "encounters:\n  few: {enemies: {rat: 3-1}}  # here\n"),
    ("no-weight", "reward_tables:\n  empty:\n    one_of: {a: {item: coin, weight: 0}}  # here\n"),
    ("never-unlocked", "patch:\n  floors:\n    bottom:\n      unlock: {cleared: bottom}  # here\n"),
    ("cycle", "routines:\n  a: {do: [{run: {routine: a}}]}  # here\n"),
    (
        "cycle",
        "routines:\n  a: {do: [{group: {do: [{run: {routine: b}}]}}]}  # here\n"
        "  b: {extends: a, do: [{run: {routine: a}}]}\n",
    ),
    ("cycle", "items:\n  ring:\n    stats: {power: self.power // 2}  # here\n"),
    ("cycle", "items:\n  ring:\n    stats: {max_hp: hero.hp}  # here\n"),
    ("cycle", "counters:\n  mana: {max: counter.mana + 1}  # here\n"),
    (
        "cycle",
        "stats: {luck: {}}\nitems:\n  ring: {stats: {luck: counter.mana}}  # here\ncounters:\n"
        "  mana: {max: hero.luck}\n",
    ),
    ("cycle", "items:\n  ring:\n    unlock: {not: {unlocked: {item: ring}}}  # here\n"),
    (
        "unknown-argument",
        "routines:\n  a: {takes: {share: 1}, do: []}\n  b:\n    do:\n    - run:\n        routine: a\n"
        "        with: {shar: 2}  # here\n",
    ),
    ("unknown-argument", "routines:\n  a:\n    do: [{heal: {amount: arg.share}}]  # here\n"),
    ("unknown-argument", RAT + "      touch: arg.share  # here\n"),
    ("never-paid", "counters: {mana: {}}\n" + ZAP + "    cost: {mana: 1}  # here\n"),
    ("never-paid", "counters: {mana: {start: 9, max: 3}}\n" + ZAP + "    cost: {mana: 4}  # here\n"),
    ("never-paid", "items: {herb: {}}\n" + ZAP + "    cost: {herb: 1}  # here\n"),
    ("never-paid", ZAP + "    cost: {health: 24}  # here\n"),
    ("never-paid", ZAP + "    cost: {keys: 1}  # here\n"),
    ("never-paid", ZAP + "    charges: 1\n    spends: 2  # here\n"),
    ("never-happens", "abilities:\n  zap:\n    do:\n    - damage: {amount: 1, target: aim}  # here\n"),
    ("never-happens", "routines:\n  zap:\n    do:\n    - teleport: {to: aim}  # here\n"),
    ("never-happens", ZAP + "    if: {aim_meets: wall}  # here\n"),
    ("never-happens", ZAP + "    cooldown: 1\n    refill: broken  # here\n"),
    ("never-happens", RAT + "      triggers: {talk: {when: used, do: []}}  # here\n"),
    (
        "never-unlocked",
        "heroes:\n  lynx:\n    extends: cat\n    unlock: {deed: odd}  # here\ndeeds:\n"
        "  odd: {when: won, if: {is_a: lynx}}\n",
    ),
    (
        "never-unlocked",
        "deeds: {odd: {when: won}}\npatch:\n  heroes:\n    cat: {unlock: {deed: odd}}  # here\n",
    ),
    (
        "never-unlocked",
        "deeds: {odd: {when: won, if: {in_campaign: hard}}}\ncampaigns:\n  hard:\n    extends: cellar\n"
        "    unlock: {deed: odd}  # here\n",
    ),
    ("never-unlocked", "counters: {wins: {}}\n" + ZAP + "    unlock: {check: counter.wins > 0}  # here\n"),
    ("never-unlocked", "boons:\n  luck:\n    unlock: {has_item: luck}  # here\n"),
    ("wrong-type", "items:\n  ring:\n    stats: {power: 1-3}  # here\n"),
    ("wrong-type", "shops:\n  stall:\n    prices:\n      coin: roll(1, 3)  # here\n"),
    ("unknown-field", "stats: {luck: {}}\nitems:\n  ring:\n    stats: {luk: 1}  # here\n"),
    ("unknown-fact", "stats: {luck: {}}\n" + RAT + "      touch: self.luk  # here\n"),
    ("unknown-id", RAT + "      touch: self.stacks.venom  # here\n"),
    ("duplicate-id", "stats:\n  power: {}  # here\n"),
    ("missing-field", "patch:\n  campaigns:\n    cellar: {heroes: []}  # here\n"),
    ("not-a-formula", RAT + "      description: It has {counter.manna} mana  # here\n"),
    ("cannot-fit", "disguises:\n  pills:\n    looks: {}  # here\nitems: {pill: {disguise: pills}}\n"),
    ("cannot-fit", TOP + "      rooms: {throne: {count: 9}}  # here\n"),
    ("bad-picture", "layouts:\n  ragged:\n    rows: |  # here\n      ...\n      ..\n      ...\n"),
    ("cut-off", "layouts:\n  cell:\n    rows: |  # here\n      ###\n      #.#\n      ###\n"),
    ("inescapable", "patch:\n  attacks:\n    bite:\n      area: {radius: 5}  # here\n"),
    ("unreachable-phase", BAT + "    phases:\n      late: {order: 1, if: {check: self.hp < 0}}  # here\n"),
    ("never-dropped", "items: {pearl: {}}\nrecipes:\n  gem: {makes: collar, needs: {pearl: 2}}  # here\n"),
    ("never-happens", BAT + "    triggers:\n      t: {when: stepped_on, do: [kill]}  # here\n"),
    ("bad-command", "scenarios:\n  s:\n    room: '@'\n    play: [jump]  # here\n"),
    ("never-happens", "deeds:\n  tread: {when: stepped_on}  # here\n"),
    ("never-happens", RAT + "      triggers: {t: {when: bought, do: [kill]}}  # here\n"),
    ("never-happens", RAT + "      triggers: {t: {when: moved, do: [push]}}  # here\n"),
    ("missing-field", RAT + "      triggers: {t: {when: died, do: [give]}}  # here\n"),
    ("bad-command", "scenarios:\n  s:\n    room: '@'\n    play: [northeast]  # here\n"),
    ("tab-indent", BAT + "  \xa0\xa0speed: 2  # here\n"),
    ("unknown-field", "enemies:\n  bat:\n    extend: rat  # here\n"),
    ("wrong-type", RAT + "    hp: 9  # here\n"),
    ("unknown-kind", BAT + "  patch:  # here\n    enemies: {rat: {hp: 1}}\n"),
    ("looks-relative", RAT + "      hp: 200%  # here\n"),
    ("looks-relative", RAT + "      speed: +2  # here\n"),
    ("misspelt-pack", "only_with: hardmode  # here\n"),
    ("unknown-tag", 'patch:\n  enemies:\n    "*": {$where: {tag: vermim}, hp: 1}  # here\n'),
    ("shadowed-id", "enemies:\n  rat: {hp: 1}  # here\n"),
    ("looks-like-range", "patch:\n  attacks:\n    bite: {damage: 3 - 6}  # here\n"),
    ("looks-like-range", "patch:\n  attacks:\n    bite: {damage: 0.5-1.5}  # here\n"),
    ("looks-like-range", "patch:\n  attacks:\n    bite: {damage: {$add: 1 -3}}  # here\n"),
    ("cut-at-comment", RAT + "      name: Rat #3 is here\n"),
    ("no-effect", "patch:\n  floors:\n    top: {unlock: {chance: 1%}}  # here\n"),
    ("no-way-out", "patch:\n  floors:\n    bottom: {rooms: {$remove: [way_down]}}  # here\n"),
    ("cut-short", "patch:\n  encounters:\n    nest: {enemies: {rat: 45}}  # here\n"),
    ("cut-short", "patch:\n  reward_tables:\n    crumbs: {one_of: {collar: {count: 5-11}}}  # here\n"),
    ("missing-letter", RAT + "      name: Émile 鼠  # here\n"),
    ("missing-letter", RAT + "      glyph: 🐀  # here\n"),
    ("limit", RAT + f"      name: {'x' * 2001}  # here\n"),
    ("limit", f"enemies:\n  {'x' * 2001}: {{hp: 1}}  # here\n"),
    ("unreadable", BAT + f"    name: {'é' * 60}\n\n\n    description: a\x07  # here\n"),
    ("unreadable", (BAT + "    name: Émile\x1b  # here\n").replace("\n", "\r")),
    ("clash", RAT + '      hp: 9\n    "*": {hp: 3}  # here\n'),
    ("clash", RAT + '      hp: {$add: 9}\n    "*": {hp: 3}  # here\n'),
    ("out-of-range", "enemies:\n  pup: {extends: rat, hp: {$add: -9}}  # here\n"),
    ("unknown-tag", RAT + "      slays: {vermim: 1}  # here\n"),
]
IN_A_MANIFEST = [
    ("missing-pack", "requires: {nowhere: '*'}"),
    ("pack-version", "requires: {tiny: '>=2'}"),
    ("pack-version", "format: 99\nrequires: {}"),
    ("pack-version", "stands_in_for: [last year]\nrequires: {}"),
    ("pack-conflict", "conflicts: [tiny]\nrequires: {}"),
    ("cycle", "after: [test]\nrequires: {}"),
]
TESTED_ALONE = {
    "blank-sprite",
    "outside-pack",
    "ambiguous-id",
    "clash",
    "renamed-id",
    "unused",
    "skipped-file",
    "applied-twice",
}


@pytest.mark.parametrize(("code", "text"), IN_A_FILE, ids=[code for code, _ in IN_A_FILE])
def test_a_mistake_in_a_file(on_tiny, code, text):
    line = next(n for n, each in enumerate(text.splitlines(), 1) if "here" in str(each))
    found = problems(on_tiny(text))
    assert [(each.code, each.place.pack, each.place.line) for each in found] == [(code, "test", line)]


@pytest.mark.parametrize(("code", "manifest"), IN_A_MANIFEST)
def test_a_mistake_in_a_manifest(pack, code, manifest):
    found = problems([TINY, pack(manifest=manifest)])
    assert [(each.code, each.place.line) for each in found] == [(code, 2)]


def test_every_code_is_tested():
    assert {code for code, _ in IN_A_FILE + IN_A_MANIFEST} | TESTED_ALONE == {*ERRORS, *WARNINGS}


def test_outside_pack(on_tiny, tmp_path):
    mods = on_tiny()
    (tmp_path / "private.yaml").write_text("password: hunter2")
    (mods[1] / "link.yaml").symlink_to(tmp_path / "private.yaml")
    assert [each.code for each in problems(mods)] == ["outside-pack"]


def test_ambiguous_id(on_tiny, pack):
    mods = on_tiny(BAT, "one") + on_tiny(BAT, "two")
    both = pack("enemies: {pup: {extends: bat}}", manifest="requires: {one: '*', two: '*'}")
    assert [each.code for each in problems([*mods, both])] == ["ambiguous-id"]


def test_clash(on_tiny):
    mods = on_tiny(RAT + "      hp: 1", "one") + on_tiny(RAT + "      hp: 2", "two")
    assert [(each.code, each.severity) for each in problems(mods)] == [("clash", "warning")]


def test_renamed_id(on_tiny):
    mods = on_tiny(BAT + "  pup: {extends: vampire}", manifest="renamed: {enemies: {vampire: bat}}")
    assert [each.code for each in problems(mods)] == ["renamed-id"]


def test_unused(on_tiny):
    assert [each.code for each in lint(on_tiny(BAT)).report.diagnostics] == ["unused"]


def test_skipped_file(on_tiny):
    mods = on_tiny()
    (mods[1] / "bats.yaml.txt").write_text(BAT)
    assert [each.code for each in problems(mods)] == ["skipped-file"]


def test_removing_what_another_mod_sets_is_a_clash(on_tiny):
    remover = on_tiny("patch: {encounters: {nest: {enemies: {$remove: [moth]}}}}", "one")
    setter = on_tiny("patch: {encounters: {nest: {enemies: {moth: 3}}}}", "two")
    assert [each.code for each in problems(remover + setter)] == ["clash"]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (RAT + "      health: 3", "`hp`"),
        (RAT + "      touch: hero.health", "`hero.hp`"),
        (RAT + "      touch: hero.hp = 3", "`==`"),
        (RAT + "      hp: {add: 2}", "`$add`"),
        (RAT + "      triggers: {t: {when: died, do: [{damage: 3}]}}", "`{amount: 3}`"),
        (RAT + "      color: “red”", "straight quotes"),
        ("shops: {s: {currency: hp, prices: {coin: 1}}}", "`health`"),
        ("scenarios:\n  s:\n    room:\n      #@#", "`|`"),
    ],
)
def test_a_common_slip_is_told_its_fix(on_tiny, text, hint):
    (found,) = problems(on_tiny(text))
    assert hint in found.help


def test_an_inherited_mistake_is_named_after_the_definition_that_has_it(on_tiny):
    (found,) = problems(on_tiny(RAT + "      triggers: {t: {when: died, do: [{summon: {enemy: moth}}]}}"))
    assert found.message.startswith("enemies.tiny:rat.triggers.t.do.summon:")


def test_all_mistakes_come_in_one_run(on_tiny):
    text = (
        "enemies:\n  a: {hp: 0}\n  b:\n    glyph: @\n  c: {hp: 1, drops: nothing}\nlayouts:\n  d: {rows: '?'}"
    )
    assert [each.place.line for each in problems(on_tiny(text))] == [2, 4, 5, 7]


def test_a_message_has_the_line_a_caret_the_address_and_a_suggestion(on_tiny):
    report = lint(on_tiny(RAT + "      drops: crums")).report
    first, source, caret, hint = report.render(report.diagnostics[0]).splitlines()
    assert "a.yaml:4:14: error[unknown-id]: enemies.tiny:rat.drops" in first
    assert source.index("crums") == caret.index("^")
    assert "Did you mean `crumbs`?" in hint


def test_a_locked_floor_is_explained_by_its_chain(on_tiny):
    text = """
        floors: {attic: {extends: top, unlock: {cleared: bottom}}}
        patch:
          floors: {bottom: {unlock: {cleared: attic}}}
          campaigns: {cellar: {floors: {attic: {order: 30}}}}
    """
    found = problems(on_tiny(text))
    assert {each.code for each in found} == {"never-unlocked"}
    assert all(name in found[0].message for name in ("attic", "bottom"))


@pytest.mark.parametrize(
    "unlock",
    ["{check: hero.coins > 500}", "{any: [{cleared: bottom}, {chance: 1%}]}", "{not: {cleared: bottom}}"],
)
def test_an_unlock_that_might_hold_is_let_be(on_tiny, unlock):
    assert problems(on_tiny(f"patch: {{floors: {{bottom: {{unlock: {unlock}}}}}}}")) == []


@pytest.mark.parametrize(("name", "added"), [("a - Copy.yaml", 2), ("a (1).yaml", 3), ("backup/b.yaml", 2)])
def test_a_copy_of_a_file_that_applies_again_is_named(on_tiny, name, added):
    mods = on_tiny(RAT + "      hp: {$add: 2}")
    (mods[1] / "backup").mkdir()
    (mods[1] / name).write_text(RAT + f"      hp: {{$add: {added}}}")
    (found,) = problems(mods)
    assert (found.code, found.severity) == ("applied-twice", "warning")
    assert name in found.message + found.place.file


def test_two_different_changes_to_one_number_are_let_be(on_tiny):
    mods = on_tiny(RAT + "      hp: {$add: 2}")
    (mods[1] / "b.yaml").write_text(RAT + "      hp: {$add: 3}")
    assert problems(mods) == []


@pytest.mark.parametrize(
    ("named", "starred"),
    [
        ("enemies: {rat: {hp: 9}}", 'enemies: {"*": {hp: 3}}'),
        ("encounters: {nest: {enemies: {rat: 3}}}", 'encounters: {nest: {enemies: {"*": 1}}}'),
    ],
)
def test_a_star_clashes_with_a_named_patch_unless_it_is_meant_to_follow(on_tiny, named, starred):
    first = on_tiny(f"patch: {{{named}}}", "one")
    assert [each.code for each in problems(first + on_tiny(f"patch: {{{starred}}}", "two"))] == ["clash"]
    assert problems(first + on_tiny(f"patch: {{{starred}}}", "two", "after: [one]")) == []


def test_a_control_character_is_named_at_its_column(on_tiny):
    (found,) = problems(on_tiny("enemies:\n  bat: {name: éé\x07}"))
    assert (found.place.column, "U+0007" in found.message) == (17, True)


def test_a_text_that_is_too_long_is_told_the_limit(on_tiny):
    (found,) = problems(on_tiny(RAT + f"      name: {'x' * 2001}"))
    assert "at most 2,000 characters" in found.message


def test_an_ability_that_nothing_grants_is_named_at_its_line(on_tiny):
    text = "abilities:\n  own: {do: []}\n  lost: {do: []}\npatch: {heroes: {cat: {abilities: [own]}}}"
    (found,) = lint(on_tiny(text)).report.diagnostics
    assert (found.code, found.place.line) == ("unused", 3) and "grants" in found.help


@pytest.mark.parametrize(
    ("wanted", "codes"), [("==0.1.0", []), ("<0.2", []), (">=0.2", []), (">=0.3", ["pack-version"])]
)
def test_a_mod_that_pinned_the_first_release_still_loads(pack, wanted, codes):
    assert [each.code for each in problems([pack(manifest=f"requires: {{base: '{wanted}'}}")])] == codes


@pytest.mark.parametrize(("name", "hint"), [("Big Bat", "`big_bat`"), ("Ёж", "a to z"), ("7", "a to z")])
def test_the_id_that_is_suggested_is_a_sound_one(on_tiny, name, hint):
    (found,) = problems(on_tiny(f"enemies: {{{name}: {{hp: 1}}}}"))
    assert hint in found.help
