import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from engine.cli.main import COMMANDS
from engine.packs.locations import BASE_FOLDER
from tests.support import TINY, engine, guessing, mod_flags

BROKEN = "enemies:\n  bat: {hp: many}\n"


def without_a_display(*words):
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    return subprocess.run(
        [sys.executable, "-m", "engine", *map(str, words)], env=env, capture_output=True, text=True
    )


@pytest.mark.parametrize("name", sorted(set(COMMANDS) - {"new", "replay"}))
def test_every_command_that_loads_content_takes_mod_and_set(name):
    text = engine(name, "--help").out
    assert "--mod" in text and "--set" in text


def test_help_imports_nothing_heavy():
    script = "import sys, engine.cli.main; print(*{'numpy', 'tcod', 'jsonschema', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["show", "enemys"], "`enemies`"),
        (["show", "enemies.ratt"], "`rat`"),
        (["show", "enemies", "--set", "enemies.rat.hp={: 2}"], "single quotes"),
        (["explain", "enemies.rat.hpp"], "`hp`"),
        (["roll", "crums"], "`crumbs`"),
        (["map", "--floor", "topp"], "`top`"),
        (["sim", "--campaign", "celar"], "cellar"),
        (["play", "--scenario", "nothing"], "`nothing`"),
        (["sim", "--bot", "clever"], "careful"),
        (["show", "enemies", "--set", "enemies.rat.hp"], "KIND.ID.FIELD=VALUE"),
        (["show", "enemies", "--set", "enemies.rat.hpp=1"], "`hp`"),
        (["lint", "--mod", "hard_mod"], "`hard_mode`"),
        (["lint", "--strcit"], "--strict"),
    ],
)
def test_a_wrong_call_exits_2_with_a_hint(words, hint):
    done = engine(*words, "--mod", TINY)
    assert done.status == 2 and hint in done.err + done.out


def test_play_reports_broken_content_before_it_needs_a_window(on_tiny):
    done = without_a_display("play", *mod_flags(on_tiny(BROKEN)))
    assert done.returncode == 1 and "a.yaml:2:13" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_is_one_message():
    done = without_a_display("play", "--mod", TINY)
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "no display" in done.stderr


def test_lint_as_json_and_for_github(on_tiny):
    mods = on_tiny(BROKEN)
    (found,) = engine("lint", mods[1] / "a.yaml", mods[0], "--format", "json").json["diagnostics"]
    assert list(found) == ["severity", "code", "file", "line", "column", "message", "help"]
    assert (found["severity"], found["line"], found["column"]) == ("error", 2, 13)
    assert ",line=2,col=13,title=wrong-type::" in engine("lint", *mods, "--format", "github").out


def test_a_warning_fails_only_a_strict_lint(on_tiny):
    mods = on_tiny("enemies: {bat: {hp: 1}}")
    assert (engine("lint", *mods).status, engine("lint", "--strict", *mods).status) == (0, 1)


def test_a_packs_text_cannot_steer_the_terminal(on_tiny):
    mods = mod_flags(on_tiny('patch: {enemies: {rat: {name: "\\e[2J[bold]Rat"}}}'))
    assert engine("show", "enemies.rat.name", *mods).out == "\ufffd[2J[bold]Rat\n"


def test_new_makes_a_mod_that_lints_and_passes_and_overwrites_nothing(tmp_path):
    folder = tmp_path / "My Möd"
    statuses = [engine(*words, folder).status for words in (["new"], ["lint", "--strict"], ["test"], ["new"])]
    assert statuses == [0, 0, 0, 2]
    assert engine("show", "enemies.my_mod:cinder_slime.hp", "--mod", folder).out == "5\n"


def test_a_failed_scenario_draws_the_room_and_gives_the_values(on_tiny):
    text = "scenarios: {s: {room: '#@r#', legend: {r: rat}, play: [east], expect: [{check: other.hp == 4}]}}"
    done = engine("test", *on_tiny(text))
    assert done.status == 1 and "but other.hp is 2" in done.out and "#@r#" in done.out


@guessing
def test_an_edit_to_the_content_changes_the_next_run(tmp_path):
    content = shutil.copytree(BASE_FOLDER, tmp_path / "content")

    def digest():
        flags = ("--floor", "floor_1", "--runs", 1, "--format", "json", "--mod", content)
        return engine("sim", *flags).json["digest"]

    before, slimes = digest(), content / "descent" / "floor_1" / "slimes.yaml"
    slimes.write_text(slimes.read_text("utf-8").replace("    hp: ", "    hp: 1", 1), "utf-8")
    assert digest() != before


def test_map_prints_a_floor_a_line_and_draws_a_picture(tmp_path):
    flags = ("map", "--floor", "verdant_threshold", "--seed", 8, "--count", 2)
    done = engine(*flags, "--format", "json", "--png", tmp_path / "m.png")
    assert [line[:13] for line in done.out.splitlines()] == ['{"seed": "8",', '{"seed": "9",']
    assert (tmp_path / "m.png").read_bytes().startswith(b"\x89PNG")


def test_lint_watch_reports_each_save(on_tiny):
    _, mod = on_tiny()
    command = [sys.executable, "-m", "engine", "lint", "--watch", "--format", "github", TINY, mod]
    (mod / "a.yaml").write_text("patch: {heroes: {cat: {hp: first}}}")
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process,
        ThreadPoolExecutor() as pool,
    ):
        try:
            assert "first" in process.stdout.readline()
            line = pool.submit(process.stdout.readline)
            # Again and again, as nothing says when the watching has begun.
            for _ in range(100):
                if not wait([line], 0.3).done:
                    (mod / "a.yaml").write_text("patch: {heroes: {cat: {hp: second}}}")
            assert "second" in line.result(0)
        finally:
            process.kill()


@pytest.mark.parametrize(
    "words", [("sim", "--seed"), ("map", "--seed"), ("play", "--seed"), ("lint", "--set")]
)
def test_an_argument_that_is_not_utf8_gets_one_message(words):
    done = engine(*words, "heroes.cat.name=\udcff", "--mod", TINY)
    assert done.status == 2 and "UTF-8" in done.err + done.out


def test_a_closed_output_is_no_traceback():
    command = ["sh", "-c", '"$@" >&-', "sh", sys.executable, "-m", "engine", "lint", TINY]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("verb", ["show", "explain", "test"])
@pytest.mark.parametrize("before", ["\\n", "\\r", "\\n  "])
def test_a_packs_text_is_never_a_command_to_ci(on_tiny, verb, before):
    name = f'"x{before}::error::boom"'
    mods = on_tiny(f"""
        scenarios: {{s: {{name: {name}, room: "@", expect: [{{has_item: coin}}]}}}}
        patch: {{items: {{coin: {{name: {name}, description: {name}}}}}}}
    """)
    words = {"show": ["items.coin"], "explain": ["items.coin.name"]}.get(verb, [])
    done = engine(verb, *words, *mod_flags(mods))
    assert done.out and not any(line.lstrip().startswith("::") for line in done.out.splitlines())
    assert "boom" in done.out
