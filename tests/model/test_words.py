"""A word is one class, and one that lacks a part cannot be defined."""

import re

import pytest

from engine.model.families.area import Area
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.fact import FACTS, Fact
from engine.model.families.lasting import Lasting
from engine.model.families.lint import THE_HERO
from engine.model.families.moment import Moment
from engine.model.families.movement import Movement
from engine.model.kinds.floors import Generator
from engine.words.registry import words_of
from tests.support import ROOT


def method(self, *arguments):
    return None


PARTS = {
    Effect: {"acts_on": "run", "perform": method, "describe": method},
    Condition: {"about": "run", "holds": method, "describe": method},
    Moment: {"reads": "when it rains", "heard_by": THE_HERO, "other": None},
    Fact: {"name": "new_word", "owners": ("run",), "reads": "rain", "read": method},
    Area: {"aimed_north": method, "describe": method},
    Movement: {"reads": "hops", "closes_in": True, "next_tile": method},
    Generator: {"generate": method, "sections": method},
    Lasting: {"limit": method, "describe": method},
}


@pytest.fixture(autouse=True)
def forget_new_words():
    yield
    for family in PARTS.keys() - {Fact}:
        family.words.pop("new_word", None)
    FACTS.pop("run.new_word", None)


def define(family, name="NewWord", without=""):
    parts = PARTS[family] | {"__doc__": "Its line in the reference."}
    return type(family)(name, (family,), {key: part for key, part in parts.items() if key != without})


@pytest.mark.parametrize("family", PARTS)
def test_a_whole_word_enters_itself(family):
    word = define(family)
    assert word is (FACTS["run.new_word"] if family is Fact else words_of(family)["new_word"])


@pytest.mark.parametrize(
    ("family", "part"), [(each, part) for each in PARTS for part in (*PARTS[each], "__doc__")]
)
def test_a_word_that_lacks_a_part_is_refused_by_that_parts_name(family, part):
    with pytest.raises(TypeError, match=f"NewWord lacks (a )?{part.strip('_')}"):
        define(family, without=part)


def test_two_words_cannot_share_a_name():
    with pytest.raises(TypeError, match="already a word `damage`"):
        define(Effect, "Damage")


def test_every_moment_is_announced_by_the_rules():
    source = "".join(
        path.read_text("utf-8")
        for part in ("rules", "words")
        for path in (ROOT / "engine" / part).rglob("*.py")
    )
    assert [
        word
        for word, each in words_of(Moment).items()
        if not re.search(rf"moments\.{each.__name__}\b", source)
    ] == []
