"""A zip works wherever a folder does, as real tools write one, and a bad one is named."""

import os
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from engine import load_content
from tests.support import TINY, engine, made_by, problems

FILES = {
    "mod.yaml": "id: imps\nversion: 1.0.0\nrequires: {}",
    "game.yaml": (TINY / "game.yaml").read_text("utf-8"),
    "créatures/imp.yaml": "enemies: {imp: {hp: 7, sprite: imp}}\nsprites: {imp: {file: art/é.png}}",
    "scenarios.yaml": "scenarios: {s: {room: '@i', legend: {i: imp}, expect: [{check: other.hp == 7}]}}",
}


@pytest.fixture
def imps(tmp_path):
    folder = tmp_path / "imps-main"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (folder / "art").mkdir()
    Image.new("RGB", (8, 8)).save(folder / "art/é.png")
    return folder


class Unmarked(zipfile.ZipInfo):
    """A name that is written as it is given, and is not marked as UTF-8."""

    def __init__(self, raw):
        super().__init__(raw.hex())
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits & ~0x800


def zipped(folder, name_of=str, extra=(), method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path := folder.with_suffix(".zip"), "w", method) as file:
        for each in sorted(filter(type(folder).is_file, folder.rglob("*"))):
            file.writestr(name_of(each.relative_to(folder).as_posix()), each.read_bytes())
        for name, data in extra:
            file.writestr(name, data)
    return path


def by_zip(folder, *words):
    made_by("zip", "-qr", *words, "made.zip", folder.name, cwd=folder.parent)
    return folder.with_name("made.zip")


def by_macos(folder):
    litter = [
        ("__MACOSX/imps/._mod.yaml", b"\0\5\x16\7"),
        ("__MACOSX/imps/mod.yaml", b"\0"),
        ("imps/.DS_Store", ""),
    ]
    return zipped(folder, lambda name: Unmarked(f"imps/{name}".replace("é", "e\u0301").encode()), litter)


def extracted(folder, depth):
    inner = folder.parent.joinpath("out", *["imps"] * depth)
    shutil.copytree(folder, inner)
    (folder.parent / "out/__MACOSX").mkdir()
    (folder.parent / "out/__MACOSX/mod.yaml").write_bytes(b"\0")
    return folder.parent / "out"


WAYS = {
    "plain": zipped,
    "zip": by_zip,
    "zip, stored": lambda folder: by_zip(folder, "-0"),
    "zip64": lambda folder: by_zip(folder, "-fz"),
    "macOS": by_macos,
    "Explorer": lambda folder: zipped(folder, lambda name: Unmarked(name.encode("cp850"))),
    "PowerShell": lambda folder: zipped(
        folder, lambda name: f"imps/{name}".replace("/", "\\"), [("imps\\art\\", "")]
    ),
    "two down": lambda folder: zipped(folder, "repo-main/imps/{}".format, [("repo-main/ci.yml", "on: push")]),
    "with a pack inside": lambda folder: zipped(
        folder, extra=[("x/mod.yaml", "id: x"), ("x/a.yaml", "bad: 1")]
    ),
    "extracted": lambda folder: extracted(folder, 1),
    "extracted, two down": lambda folder: extracted(folder, 2),
}


@pytest.mark.parametrize("way", WAYS)
def test_it_is_the_same_mod_however_it_was_wrapped(imps, home, way):
    path, expected = WAYS[way](imps), load_content([imps])
    (home / "mods").mkdir(parents=True)
    found = load_content([path])
    assert (found.resolved, found.files) == (expected.resolved, expected.files)
    assert engine("test", path).out == "1 scenario: 1 passed, 0 failed.\n"
    shutil.move(path, home / "mods")
    assert engine("show", "enemies.imp.hp", "--mod", "imps").out == "7\n"


def test_accented_names_work_in_an_ascii_locale(imps, tmp_path):
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run(
        [sys.executable, "-m", "engine", "pack", imps, "--out", tmp_path / "a.zip"], env=env, check=True
    )
    assert "art/é.png" in zipfile.ZipFile(tmp_path / "a.zip").namelist()


def test_a_mistake_in_a_zip_is_shown_at_its_line(imps):
    path = zipped(imps, "imps/{}".format, [("imps/b.yaml", "enemies:\n  bat: {hp: lots}")])
    done = engine("lint", path)
    assert (
        done.status == 1 and f"{path}/imps/b.yaml:2:13: error" in done.out and "bat: {hp: lots}" in done.out
    )


def rewritten(path, change):
    path.write_bytes(change(path.read_bytes()))
    return path


def lying(folder):
    """Its list says that an entry of 5 MB is small."""
    path = zipped(folder, extra=[("big.yaml", "#" * 5_000_000)])
    return rewritten(path, lambda data: data.replace(struct.pack("<I", 5_000_000), struct.pack("<I", 500)))


def with_a_link(folder):
    (folder / "link.yaml").symlink_to(folder.parent / "outside.yaml")
    return by_zip(folder, "-y")


BAD = {
    "cut short": (lambda f: rewritten(zipped(f), lambda data: data[:-40]), "only part of one"),
    "empty": (lambda f: rewritten(zipped(f), lambda data: b""), "not a zip"),
    "a RAR": (lambda f: rewritten(zipped(f), lambda data: b"Rar!\x1a\7\0" * 99), "not a zip"),
    "a changed byte": (
        lambda f: rewritten(
            zipped(f, method=zipfile.ZIP_STORED), lambda data: data.replace(b"hp: 7", b"hp: 8")
        ),
        "damaged",
    ),
    "a lie about a size": (lying, "damaged"),
    "up": (lambda f: zipped(f, extra=[("../evil.yaml", "")]), "`../evil.yaml` leads out"),
    "up, backslashes": (lambda f: zipped(f, extra=[("a\\..\\..\\evil.txt", "")]), "leads out"),
    "from the root": (lambda f: zipped(f, extra=[(Unmarked(b"/tmp/evil"), "")]), "leads out"),
    "a drive": (lambda f: zipped(f, extra=[("C:evil", "")]), "leads out"),
    "a link": (with_a_link, "is a link"),
    "a password": (lambda f: by_zip(f, "-P", "secret"), "password"),
    "bzip2": (lambda f: zipped(f, method=zipfile.ZIP_BZIP2), "Deflate"),
    "twice": (lambda f: zipped(f, extra=[("./mod.yaml", "id: other")]), "twice"),
    "too many": (lambda f: zipped(f, extra=[(f"{n}", "") for n in range(5000)]), "5,000 entries"),
    "too long a list": (lambda f: zipped(f, extra=[(f"{n:60000}", "") for n in range(40)]), "5,000 entries"),
    "too large": (lambda f: zipped(f, extra=[("a.bin", bytes(100_000_000))]), "the most is 100,000,000"),
    "too deep": (lambda f: zipped(f, "a/b/c/{}".format), "no mod.yaml"),
    "two mods": (lambda f: zipped(f, "a/{}".format, [("b/mod.yaml", "id: b")]), "2 mods"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_zip_is_named_and_nothing_of_it_is_installed(imps, home, fault):
    make, words = BAD[fault]
    path = make(imps)
    first = problems([path])[0]
    assert first.place.file.startswith(str(path)) and words in first.message
    before, done = set(imps.parent.rglob("*")), engine("mods", "install", path)
    assert done.status == 1 and path.name in done.err and words in done.err
    assert set(imps.parent.rglob("*")) == before
