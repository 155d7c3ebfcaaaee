import pytest

from engine.model.amounts import LIMIT, evaluate
from engine.model.randomness import nth_seed, stream
from engine.rules.run.scope import scope_of
from tests.support import unlocked_run


@pytest.fixture
def scope(base):
    game = unlocked_run(base, "descent", "1", floor="floor_2")
    game.hero.hp = 7
    return scope_of(game, game.hero, rng=stream("test"))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + floor.depth * 3", 8),
        ("6 - 3", 3),
        ("hero.hp // 2", 3),
        ("hero.hp / 0", 0),
        ("hero.hp % 0", 0),
        ("min(hero.hp, 4) + max(1, floor.depth)", 6),
        ("1 < floor.depth < 3", 1),
        ("hero.hp > 9 or not floor.depth", 0),
        ("999999999 * 999999999 * -999999999", -LIMIT),
    ],
)
def test_a_formula(scope, text, value):
    assert evaluate(text, scope) == value


@pytest.mark.parametrize("text", ["3-6", "roll(3, 6)"])
def test_a_range_gives_both_ends_and_all_between(scope, text):
    facts = scope
    assert {evaluate(text, facts) for _ in range(200)} == {3, 4, 5, 6}


def test_a_stream_depends_on_its_seed_and_its_names_alone():
    states = [stream(*names).state for names in [("a", "b"), ("a", "b"), ("ab",), ("a", "c"), ("b", "b")]]
    assert states[0] == states[1] and len(set(states)) == 4


def test_seeds_count_up():
    assert [nth_seed("41", 1), nth_seed("moss", 0), nth_seed("moss", 2)] == ["42", "moss", "moss/2"]
