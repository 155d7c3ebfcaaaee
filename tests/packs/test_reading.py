import subprocess
import sys

import pytest

from engine.packs.merging.catalog import MOST_PACK_FILES
from tests.support import mod_flags, problems, show

CLEAN = "enemies:\n  bat:\n    name: Émile\n    hp: 3\n    description: |\n      two\n      lines\n"
SAVED_AS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end": b"\xfe\xff" + CLEAN.encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "several documents": f"---\n---\n{CLEAN}---\n# nothing\n".encode(),
    "anchors": ("x-small: &small {hp: 3}\n" + CLEAN.replace("hp: 3", "<<: *small")).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(on_tiny, form):
    expected = {"name": "Émile", "hp": 3, "description": "two\nlines\n"}
    assert show(on_tiny(SAVED_AS[form]), "enemies.bat") == expected


def test_what_lies_about_in_a_folder_is_ignored(on_tiny):
    mods = on_tiny(CLEAN)
    for name in ("a.yaml~", "a.yaml.bak", ".a.yaml.swp", "._a.yaml", "#a.yaml#", "~$a.yaml", ".git/x.yaml"):
        (mods[1] / name).parent.mkdir(exist_ok=True)
        (mods[1] / name).write_text(CLEAN, "utf-8")
    (mods[1] / "my föes").mkdir()
    (mods[1] / "my föes" / "empty.yml").touch()
    assert problems(mods) == []


@pytest.mark.parametrize(
    ("field", "typed"),
    [("name", "no"), ("name", "on"), ("name", "1:30"), ("name", "1.10"), ("glyph", "0"), ("glyph", "~")],
)
def test_text_is_taken_as_typed(on_tiny, field, typed):
    assert (
        show(on_tiny(f"enemies:\n  bat:\n    hp: 1\n    {field}: {typed}\n"), f"enemies.bat.{field}") == typed
    )


LAUGHS = "x-0: &a0 [x, x]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
PAST_LIMITS = {
    "size": "#" * 1_000_001,
    "nesting": "x-deep: " + "[" * 100_000 + "]" * 100_000,
    "aliases": LAUGHS,
    "extends": "enemies:\n"
    + "".join(f"  e{n}: {{extends: e{n + 1}}}\n" for n in range(60))
    + "  e60: {hp: 1}",
    "formula": f"attacks: {{a: {{damage: {'1 + ' * 400}1}}}}",
}


@pytest.mark.parametrize("limit", PAST_LIMITS)
def test_input_past_a_limit_is_refused(on_tiny, limit):
    assert {each.code for each in problems(on_tiny(PAST_LIMITS[limit]))} == {"limit"}


def test_too_many_files_are_refused(on_tiny):
    mods = on_tiny()
    for number in range(MOST_PACK_FILES):
        (mods[1] / f"{number}.yaml").touch()
    assert [each.code for each in problems(mods)] == ["limit"]


@pytest.mark.parametrize(
    "text",
    ["x-a: !!python/object/apply:os.getcwd []", "attacks: {a: {damage: \"__import__('os').getpid()\"}}"],
)
def test_a_pack_cannot_run_code(on_tiny, text):
    assert [each.code for each in problems(on_tiny(text))] in (["syntax"], ["bad-formula"])


def test_too_much_inherited_content_is_refused(on_tiny):
    parent = "enemies:\n  sire:\n    hp: 1\n    slays: {" + ", ".join(f"t{n}: 1" for n in range(5000)) + "}\n"
    (found,) = problems(on_tiny(parent + "".join(f"  e{n}: {{extends: sire}}\n" for n in range(500))))
    assert found.code == "limit" and "inherited" in found.message


def test_the_mods_folder_is_looked_over_once(on_tiny, monkeypatch):
    looks = []
    monkeypatch.setattr("engine.packs.merging.installed.mod_folders", lambda: looks.append(1) or [])
    mods = [mod for n in range(5) for mod in on_tiny("only_with: absent", f"m{n}", "after: [gone]")]
    assert (problems(mods), looks) == ([], [1])


def test_pyyaml_without_libyaml_reads_the_same(on_tiny):
    script = "import yaml; vars(yaml).pop('CBaseLoader', None); from engine.cli.main import main; main()"
    flags = ["show", "enemies.bat.name", *mod_flags(on_tiny(CLEAN))]
    done = subprocess.run([sys.executable, "-c", script, *flags], capture_output=True, encoding="utf-8")
    assert (done.stdout, done.stderr) == ("Émile\n", "")
