"""The manual's examples work as they are written."""

import re
import shlex
import shutil
from pathlib import Path

import numpy
import pytest
import soundfile
from PIL import Image

from engine import load_content, start_run
from engine.window.app import App
from tests.support import KEPT, ROOT, bot_plays, engine, guessing

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.S | re.M)
LAB = ("sim", "fights", "rank", "compare", "sweep", "tune", "hunt", "balance", "analyze")


def blocks(language):
    return [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, (said, path, text) in enumerate(BLOCK.findall(page.read_text("utf-8")))
        if said == language and not path
    ]


def make_the_files_named_in(text, folder):
    for name in re.findall(r"file: ([\w/.]+)", text):
        (path := folder / name).parent.mkdir(exist_ok=True)
        if path.suffix == ".png":
            Image.new("RGB", (64, 32), "red").save(path)
        else:
            soundfile.write(path, numpy.zeros(2000), 22050)


@pytest.mark.parametrize("text", blocks("yaml"))
def test_a_yaml_example_lints_and_its_scenarios_pass(pack, text):
    make_the_files_named_in(text, folder := pack())
    (folder / ("mod.yaml" if text.startswith("# mod.yaml") else "a.yaml")).write_text(text, "utf-8")
    for words in (["lint", "--strict"], *[["test"]] * ("scenarios:" in text)):
        done = engine(*words, folder)
        assert done.status == 0, done.out + done.err


def run_briefly(line):
    """The lab stops after a moment, and may then report a miss. So this stands in for what `tune` would
    write, and for the reader's edit of a sheet. A cluster is tested elsewhere.
    """
    words = shlex.split(re.sub("--scheduler .*", "", line), comments=True)[1:]
    is_long = bool(words) and words[0] in LAB
    brief = (
        "--jobs",
        1,
        "--runs",
        1,
        "--budget",
        0.1,
    )
    brief += ("--bot", "reckless") * {"balance", "--arrived"}.isdisjoint(words)
    done = engine(*words, *brief * is_long)
    assert done.status in (0, int(is_long)) and "error[" not in done.out + done.err, (line, done)
    if "tune" in words and not Path(words[-1]).exists():
        engine("new", words[-1])
    if "sheet" in words and (sheet := Path(words[-1])).suffix == ".csv":
        sheet.write_bytes(sheet.read_bytes().replace(b",6,", b",7,", 1))


def check_output(session):
    """Bots that guess at gear get other numbers."""
    command, *shown = session.splitlines()
    words = shlex.split(command)[2:]
    printed, wanted = engine(*words, *("--jobs", 1) * (words[0] in LAB)).out, "\n".join(shown)
    if words[0] in LAB:
        printed, wanted = (re.sub(r"\d+", "0", each) for each in (printed, wanted))
    assert wanted in printed


@pytest.mark.parametrize(
    "page",
    [each for each in PAGES if re.search("^engine ", each.read_text("utf-8"), re.M)],
    ids=lambda p: p.stem,
)
@guessing
def test_a_pages_commands_work_in_their_order(page, tmp_path, home, monkeypatch):
    text = page.read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: (app.update(), app.draw(), app.quit()))
    # What the reader is taken to have by then.
    if "my_mod" in text and "engine new my_mod" not in text:
        engine("new", "my_mod")
    for folder in (tmp_path / "testers", home / "recordings"):
        folder.mkdir(parents=True)
        shutil.copy(KEPT / "whole_run.json", folder)
    shutil.copy(KEPT / "whole_run.json", "FILE")
    for language, path, block in BLOCK.findall(text):
        if path:
            (tmp_path / path).write_text(block, "utf-8")
        elif language == "console":
            check_output(block)
        elif language == "sh":
            for line in re.findall(r"^engine\b.*", block.replace("\\\n", ""), re.M):
                run_briefly(line)
    if (tmp_path / "my_mod").exists():
        assert engine("lint", "--strict", "my_mod").status == 0


def test_the_readmes_mistake_gets_the_message_that_it_shows(pack, tmp_path, monkeypatch):
    found = {language: text for language, _, text in reversed(BLOCK.findall(PAGES[0].read_text("utf-8")))}
    monkeypatch.chdir(tmp_path)
    (pack(id="my_mod") / "bloater.yaml").write_text(found["yaml"].replace(", unbound: true", ""))
    assert set(found["text"].splitlines()) <= set(engine("lint", "my_mod").out.splitlines())


@pytest.mark.parametrize("text", blocks("python"))
def test_a_python_example_runs(text, capsys):
    exec(text, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_classic_page_builds_the_mod_and_each_step_plays(pack):
    page, folder = (ROOT / "docs" / "classic.md").read_text("utf-8"), pack()
    steps = re.findall(r"```yaml (\S+)\n(.*?)```", page, re.S)
    shipped = sorted((ROOT / "mods" / "classic").glob("[0-9]*.yaml"))
    assert steps == [(each.name, each.read_text("utf-8")) for each in shipped]
    assert sum(text.count("\n") for _, text in steps) + 6 <= 400
    (folder / "mod.yaml").write_text("id: mine\nrequires: {}\n")
    for name, text in steps:
        (folder / name).write_text(text, "utf-8")
        game = bot_plays(start_run(load_content([folder])), 1500)
        assert game.depth > 1 or game.run.ending, name
