"""`engine pack` and `engine mods`."""

import os
import zipfile
from pathlib import Path

import pytest

from engine.storage.settings import load_settings
from tests.support import engine

MOD = "patch: {enemies: {slime: {hp: %d}}}"


def state(name):
    return next(
        each for each in engine("mods", "list", "--format", "json").json["mods"] if each["id"] == name
    )


def slime_with(mod):
    return engine("show", "enemies.slime.hp", "--mod", mod).out.strip()


def test_a_zip_has_the_same_bytes_each_time_and_no_litter(pack, monkeypatch):
    monkeypatch.chdir(folder := pack(MOD % 9))
    for name in ("README.md", ".hidden", "a.yaml~", "Thumbs.db"):
        (folder / name).write_text("")
    assert engine("pack", ".").status == 0
    first = (folder / "test.zip").read_bytes()
    os.utime(folder / "a.yaml", (1e9, 1e9))
    (folder / "a.yaml").chmod(0o700)
    assert (
        engine("pack", folder, "--out", "again.zip").status == 0 and Path("again.zip").read_bytes() == first
    )
    assert zipfile.ZipFile("again.zip").namelist() == ["README.md", "a.yaml", "mod.yaml"]
    assert slime_with("again.zip") == "9"


@pytest.mark.parametrize("text", [MOD % 0, "scenarios: {s: {room: '@', expect: [{check: 0}]}}"])
def test_a_mod_that_fails_lint_or_a_test_is_not_packed(pack, tmp_path, text):
    (tmp_path / "out.zip").write_text("earlier")
    assert engine("pack", pack(text), "--out", tmp_path / "out.zip").status == 1
    assert (tmp_path / "out.zip").read_text() == "earlier"


def test_a_link_out_of_the_pack_is_not_packed(pack, tmp_path):
    (pack() / "notes.txt").symlink_to(__file__)
    done = engine("pack", tmp_path / "test", "--out", tmp_path / "out.zip")
    assert done.status == 1 and "notes.txt" in done.err and not (tmp_path / "out.zip").exists()


def test_install_enable_disable_and_remove(pack, home):
    assert engine("mods", "install", pack(MOD % 9)).status == 0 and slime_with("test") == "9"
    assert [each.name for each in (home / "mods").iterdir()] == ["test.zip"] and not state("test")["enabled"]
    assert engine("mods", "enable", "test").status == 0 and state("test")["enabled"]
    assert engine("mods", "disable", "test").status == 0 and load_settings()[0].mods == []
    engine("mods", "enable", "test")
    assert engine("mods", "remove", "test").status == 0 and load_settings()[0].mods == []
    assert list((home / "mods").iterdir()) == [] and slime_with(home / "removed/test.zip") == "9"


def test_nothing_is_overwritten_unasked_or_lost_when_asked(pack, home):
    (home / "mods").mkdir(parents=True)
    pack(MOD % 8).rename(home / "mods/my work")
    done = engine("mods", "install", pack(MOD % 9))
    assert done.status == 1 and "--replace" in done.err and slime_with("test") == "8"
    assert engine("mods", "install", pack(MOD % 0), "--replace").status == 1 and slime_with("test") == "8"
    assert engine("mods", "install", pack(MOD % 9), "--replace").status == 0
    assert (slime_with("test"), slime_with(home / "removed/my work")) == ("9", "8")


def test_a_replacement_that_fails_halfway_puts_the_old_one_back(pack, home, monkeypatch):
    engine("mods", "install", pack(MOD % 8))
    replace = Path.replace

    def fail_at_the_last(path, target):
        if Path(target).name == "test.zip":
            raise OSError(28, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fail_at_the_last)
    done = engine("mods", "install", pack(MOD % 9), "--replace")
    assert done.status == 1 and "No space" in done.err and slime_with("test") == "8"
    assert [each.name for each in (home / "mods").iterdir()] == ["test.zip"]


def test_the_list_tells_why_each_entry_cannot_load(pack, home):
    (mods := home / "mods").mkdir(parents=True)
    (mods / "empty").mkdir()
    (mods / "cut.zip").write_bytes(b"PK\3\4")
    (mods / "mod.rar").write_bytes(b"Rar!")
    pack(MOD % 0, "faulty").rename(mods / "faulty")
    pack(id="needy", manifest="requires: {absent: '*'}").rename(mods / "needy")
    for name in ("twin", "twin copy"):
        pack(id="twin").rename(mods / name)
    listed = engine("mods", "list", "--format", "json").json["mods"]
    found = {Path(each["path"]).name: each["problem"] for each in listed if not each["shipped"]}
    assert found.pop("twin") is None and len(found) == 6
    reasons = [
        "only part of one",
        "needs a mod.yaml",
        "a.yaml:1",
        "nor a .zip",
        "`absent` was not found",
        "is taken",
    ]
    assert all(reason in problem for reason, problem in zip(reasons, found.values(), strict=True))
    assert engine("mods", "enable", "faulty").status == 1 and load_settings()[0].mods == []
    assert engine("mods", "remove", "cut.zip").status == 0 and not (mods / "cut.zip").exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["remove", "embers"], "comes with the game"),
        (["remove", ".."], "No mod"),
        (["enable", "ember"], "Did you mean `embers`?"),
        (["install", "absent.zip"], "no file or folder"),
    ],
)
def test_a_wrong_call_is_explained(words, said):
    done = engine("mods", *words)
    assert done.status == 2 and said in done.err


@pytest.mark.parametrize(
    ("address", "default"),
    [
        ("enemies.moth.speed", 4),
        ("enemies.moth.drops", None),
        ("enemies.moth.description", ""),
        ("enemies.big_rat.name", "Big Rat"),
    ],
)
def test_show_gives_the_default_of_an_unset_field(on_tiny, address, default):
    assert engine("show", address, "--mod", on_tiny()[0], "--format", "json").json == default
