"""Deciding conditions. The words that ask about the world are left to the situation."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from engine.logic.amounts import Facts, evaluate
from engine.model import conditions as word
from engine.model.conditions import Condition


class Situation(Facts, Protocol):
    def test(self, condition: Condition) -> bool: ...


def holds(condition: Condition | None, situation: Situation) -> bool:
    return condition is None or _compiled(condition)(situation)


@lru_cache(maxsize=4096)
def _compiled(condition: Condition) -> Callable[[Situation], bool]:
    match condition:
        case word.Check(value=formula):
            return lambda situation: bool(evaluate(formula, situation))
        case word.Chance(value=odds):
            return lambda situation: situation.rng.chance(evaluate(odds, situation))
        case word.Not():
            inner = _compiled(condition.value)
            return lambda situation: not inner(situation)
        case word.All() | word.Any():
            join, tests = all if isinstance(condition, word.All) else any, [*map(_compiled, condition.value)]
            return lambda situation: join(test(situation) for test in tests)
        case word.AtLeast(count=count):
            tests = [*map(_compiled, condition.of)]
            return lambda situation: sum(test(situation) for test in tests) >= count
    return lambda situation: situation.test(condition)


def quorum(condition: Condition) -> tuple[int, list[Condition]] | None:
    """For `all`, `any` and `at_least`: how many of which conditions must hold."""
    match condition:
        case word.All():
            return len(condition.value), condition.value
        case word.Any():
            return 1, condition.value
        case word.AtLeast():
            return condition.count, condition.of
    return None
