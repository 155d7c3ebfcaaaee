"""Whatever the cache holds, the result is that of no cache."""

import os
import random
from pathlib import Path

import pytest

from engine.checks.lint import lint
from engine.packs.caching import store
from engine.packs.locations import BASE_FOLDER
from engine.packs.provenance import explain
from engine.packs.reading.nodes import shown
from engine.packs.reading.reader import Reader
from tests.support import ROOT, TINY, content_files, engine

PIECES = [
    "patch: {enemies: {rat: {hp: {$add: 3}}}}",
    "patch: {enemies: {rat: {speed: 3}}}",
    "patch: {enemies: {rat: {speed: 2, triggers: {$remove: [last_bite]}}}}",
    "patch: {enemies: {rat: {hp: lots}}}",
    "patch: {enemies: {moth: {hp: {$multiply: 0}}}}",
    'patch: {enemies: {"*": {power: {$add: 1}}}}',
    'patch: {bosses: {"*": {$where: {tag: vermin}, hp: 150%}}}',
    "patch: {attacks: {bite: {area: {radius: 3}}}}",
    "patch: {tiles: {hatch: {triggers: {$remove: [down]}}}}",
    "patch: {floors: {top: {encounters: {$remove: [nest]}}}}",
    "patch: {floors: {top: {trait_chance: 50%}}}",
    "enemies: {rat: {extends: rat, hp: {$add: 1}}}",
    "enemies: {huge: {extends: big_rat, drops: crumbs}}",
    "enemies: {bat: {extends: nobody}}",
    "only_with: c\npatch: {heroes: {cat: {hp: 30}}}",
    "only_with: b\nitems: {bone: {}}",
    "items: {bell: }",
]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ENGINE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def result(
    mods, settings=(), addresses=("enemies", "bosses.rat_king", "reward_tables.crumbs", "enemies.moth")
):
    loaded = lint(mods, settings)
    said = [loaded.report.render(each) for each in loaded.report.diagnostics]
    told = [] if loaded.report.failed else [(shown(loaded.find(a)[1]), explain(loaded, a)) for a in addresses]
    # As text, so that the order of definitions counts too.
    return said, repr(loaded.resolved), told


def with_no_cache(monkeypatch, *arguments):
    with monkeypatch.context() as patch:
        patch.setattr("engine.packs.loader.keys_of_packs", lambda packs: [])
        return result(*arguments)


@pytest.mark.parametrize("seed", range(25))
def test_any_edits_to_any_mods_give_what_no_cache_does(cache, on_tiny, monkeypatch, seed):
    rng, folders = random.Random(seed), {}
    monkeypatch.setattr("engine.packs.merging.merged.FEWEST_WORTH_KEEPING", 5 * (seed % 2))
    for _ in range(8):
        name = rng.choice("abc")
        text = "\n---\n".join(rng.sample(PIECES, rng.randint(0, 2)))
        folders[name] = on_tiny(text, name, rng.choice(["", "after: [a]"]) * (name != "a"))[1]
        mods = [TINY, *rng.sample(sorted(folders.values()), rng.randint(1, len(folders)))]
        settings = rng.choice([[], [], ["enemies.rat.hp=9"], ["enemies.*.speed=1"]])
        expected = with_no_cache(monkeypatch, mods, settings)
        assert result(mods, settings) == result(mods, settings) == expected
    assert list(cache.iterdir())


PASSED = """
zones: {wood: {count: 3, rooms: {burrow: {place: fill}, way_down: {place: last}}}}
tiles: {reeds: {}}
layouts: {ring: {rows: "rrr\\nr.r\\nrrr", legend: {r: reeds}}, bar: {rows: ....}}
sprites: {dot: {rows: "DOTS"}}
items: {bell: }
campaigns: {other: {extends: cellar, pace: real_time}}
scenarios: {s: {room: "@", campaign: other, play: [northeast, give bell]}}
floors: {f: {extends: top, journey: {width: 30, height: 30, zones: {wood: {order: 1}}}}}
""".replace("DOTS", "\\n".join(["." * 8] * 8))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("count: 3", "count: 30", "cannot-fit"),
        ("width: 30, height: 30", "width: 20, height: 20", "cannot-fit"),
        ("reeds: {}", "reeds: {solid: true}", "cut-off"),
        ("rows: ....}", "rows: ..?.}", "bad-picture"),
        ("dot: {", "dot: {frames: 3, ", "bad-picture"),
        ("pace: real_time", "pace: turns", "bad-command"),
        ("{bell: }", "{gong: }", "bad-command"),
    ],
)
def test_a_check_that_passed_is_run_again_once_what_it_reads_has_changed(cache, on_tiny, old, new, code):
    assert not lint(on_tiny(PASSED)).report.failed
    for _ in range(2):
        assert [each.code for each in lint(on_tiny(PASSED.replace(old, new))).report.errors] == [code]


def test_rooms_are_not_placed_again_after_an_edit_to_something_else(cache, on_tiny, monkeypatch):
    lint(on_tiny(PASSED))
    monkeypatch.delattr("engine.worldgen.placement._Placer")
    assert not lint(on_tiny(PASSED + "patch: {enemies: {rat: {hp: 9}}}")).report.failed


@pytest.mark.parametrize("mods", [["embers", "hard_mode"], ["toybox"]])
def test_the_examples_on_the_base_pack_give_what_no_cache_does(monkeypatch, mods):
    arguments = (mods, (), ("enemies.slime", "floors.floor_2"))
    assert result(*arguments) == result(*arguments) == with_no_cache(monkeypatch, *arguments)


def test_only_the_files_that_a_mod_touches_are_parsed_again(cache, pack, monkeypatch):
    lint([pack("patch: {heroes: {warrior: {hp: 50}}}")])
    read, parsed = Reader.read, []
    monkeypatch.setattr(Reader, "read", lambda self, data: parsed.append(self.file) or read(self, data))
    assert lint([pack("patch: {heroes: {warrior: {hp: 51}}}")]).content.heroes["base:warrior"].hp == 51
    assert {str(BASE_FOLDER / "builds/hero.yaml")} <= {str(Path(each).absolute()) for each in parsed}
    assert len(parsed) < len(content_files(BASE_FOLDER)) / 10


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(cache, on_tiny):
    mods = on_tiny("enemies: {bat: {hp: 3}}")
    stamp, first = (mods[1] / "a.yaml").stat().st_mtime_ns, lint(mods)
    lint(mods)
    kept = lint(mods)
    on_tiny("enemies: {bat: {hp: 4}}")
    os.utime(mods[1] / "a.yaml", ns=(stamp, stamp))
    assert [shown(each.find("enemies.bat.hp")[1]) for each in (first, kept, lint(mods))] == [3, 3, 4]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data, other: b"",
        lambda data, other: data[: len(data) // 2],
        lambda data, other: data.replace(b"\xa2hp\x04", b"\xa2hp\x05").replace(b"nothing", b"nothinG"),
        lambda data, other: other,
    ],
)
def test_a_damaged_cache_changes_nothing(cache, on_tiny, spoil):
    mods = on_tiny("items: {bell: }")
    expected, entries = result(mods), {path: path.read_bytes() for path in cache.iterdir()}
    for path, other in zip(entries, [*entries.values()][1:] + [*entries.values()][:1], strict=True):
        path.write_bytes(spoil(entries[path], other))
    assert {path: path.read_bytes() for path in entries} != entries and result(mods) == expected


def test_a_setting_that_is_not_text_can_be_hashed(cache):
    assert lint([TINY], ["floors.top.name=\udc80"]).content.floors["tiny:top"].name == "\udc80"


def test_a_cache_that_cannot_be_written_changes_nothing(cache):
    cache.write_text("a file is in the way")
    assert engine("show", "enemies.rat.hp", "--mod", TINY) == (0, "4\n", "")


def test_another_engine_finds_nothing_kept(cache, monkeypatch, tmp_path):
    def key_with(source):
        (tmp_path / "rules.py").write_text(source)
        store._engine_hash.cache_clear()
        return store.key_of("the same files")

    monkeypatch.setattr(store, "PACKAGE", tmp_path)
    try:
        assert key_with("a = 1") == key_with("a = 1") != key_with("a = 2")
    finally:
        store._engine_hash.cache_clear()


def test_it_does_not_grow_without_end(cache, monkeypatch):
    monkeypatch.setattr(store, "MOST_ENTRIES", 20)
    for number in range(3 * store.MOST_ENTRIES):
        store.keep(str(number), number)
    assert len(list(cache.iterdir())) <= store.MOST_ENTRIES and store.fetch(str(number), int) == number


def test_it_does_not_fill_the_disk(cache, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 350_000)
    for number in range(6):
        store.keep(str(number), bytes(100_000))
    assert len(list(cache.iterdir())) == 3


def test_places_are_from_the_working_folder(cache, monkeypatch):
    for folder, start in ((ROOT, "tests/tiny/"), (ROOT / "tests", "tiny/")):
        monkeypatch.chdir(folder)
        assert explain(lint([TINY]), "enemies.rat")["defined"]["file"].startswith(start)
