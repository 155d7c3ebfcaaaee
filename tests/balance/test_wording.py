"""The lab's text says what was measured, and how to go on."""

import re
import shlex

import pytest

from engine import load_content
from engine.balance import progress
from engine.balance.playing.moves import Job
from engine.balance.playing.notes import Result
from engine.balance.questions.comparison import Comparison
from engine.balance.questions.tally import Tally
from tests.support import AS_JSON, PLANTED, TINY, engine, mod_flags

QUICK = ("--bot", "reckless", "--jobs", 1)
TOP = ("--mod", TINY, "--floor", "top", *QUICK)


def said(done):
    return " ".join(done.out.split())


def test_a_report_that_cannot_be_written_says_why(tmp_path):
    assert "is a folder" in engine("sim", *TOP, "--report", tmp_path).err
    assert "there is no folder" in engine("sim", *TOP, "--report", tmp_path / "no" / "r.html").err
