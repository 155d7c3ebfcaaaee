"""A slip in naming an output is refused before the work, and loses nothing."""

import pytest

from tests.support import TINY, engine

SIM = "sim --runs 1 --jobs 1"


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (f"{SIM} --report work.yaml", "would write over"),
        ("map --floor top --png work.yaml", "would write over"),
        ("sheet enemies --out work.yaml", "would write over"),
        ("sheet enemies --from work.csv --report work.csv", "would write over"),
        ("play --record work.yaml", "would write over"),
        (f"{SIM} --rows work.yaml", "is a file"),
        (f"{SIM} --record work.yaml/runs", "is a file"),
        ("analyze --rows work.yaml", "is a file"),
        ("sheet enemies --from work.csv --out work.yaml/mod", "is a file"),
        ("tune --vary heroes.cat.hp=9..40 --target win_rate=0.5 --out work.yaml/mod", "is a file"),
        ("pack . --out work.yaml/mod.zip", "is a file"),
    ],
)
def test_it_is_a_wrong_call(tmp_path, monkeypatch, call, told):
    monkeypatch.chdir(tmp_path)
    files = {tmp_path / "work.yaml": "mine", tmp_path / "work.csv": "id,hp\nrat,9\n"}
    for path, text in files.items():
        path.write_text(text)
    done = engine(*call.split(), "--mod", TINY)
    assert done.status == 2 and told in " ".join(done.err.split())
    assert {path: path.read_text() for path in files} == files


def test_a_number_with_a_plus_is_questioned_even_where_it_replaces_one():
    assert (
        "looks-relative"
        in engine("show", "enemies.moth.hp", "--mod", TINY, "--set", "enemies.moth.hp=+3").err
    )
