import re

import pytest

from engine import load_content, start_run
from tests.support import ROOT, bot_plays, engine

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S))
    ]


@pytest.mark.parametrize("text", blocks("yaml"))
def test_a_yaml_example_lints_and_its_scenarios_pass(pack, text):
    folder = pack()
    (folder / ("mod.yaml" if text.startswith("# mod.yaml") else "a.yaml")).write_text(text, "utf-8")
    for words in (["lint", "--strict"], *[["test"]] * ("scenarios:" in text)):
        done = engine(*words, folder)
        assert done.status == 0, done.out + done.err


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
