"""What import-linter cannot check about the shape of the source."""

import ast
import re

import pytest

from tests.support import ROOT

ENGINE = ROOT / "engine"


def test_no_folder_holds_more_than_a_dozen_files():
    folders = (each.parent for each in ENGINE.rglob("__init__.py") if each.parent.name != "cli")
    assert [each.name for each in folders if len([*each.glob("[!_]*.py")]) > 12] == []


@pytest.mark.parametrize("path", sorted((ENGINE / "rules").rglob("*.py")), ids=lambda path: path.stem)
def test_the_rules_hold_no_sentence_for_players(path):
    tree = ast.parse(path.read_text("utf-8"))
    # Docstrings, and errors for whoever calls the rules wrongly.
    exempt = [
        each
        for each in ast.walk(tree)
        if isinstance(each, ast.Raise)
        or (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
    ]
    within = {id(inner) for each in exempt for inner in ast.walk(each)}
    texts = [
        each.value for each in ast.walk(tree) if isinstance(each, ast.Constant) and id(each) not in within
    ]
    assert [
        each
        for each in texts
        if isinstance(each, str) and re.search(r"[A-Z][a-z]+ [a-z]|[a-z]{2}[.?!]$", each)
    ] == []
