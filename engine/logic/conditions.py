"""Deciding conditions. The words that ask about the world are left to the situation."""

from typing import Protocol

from engine.logic.amounts import Facts, evaluate
from engine.model import conditions as word
from engine.model.conditions import Condition


class Situation(Facts, Protocol):
    def test(self, condition: Condition) -> bool: ...


def holds(condition: Condition | None, situation: Situation) -> bool:
    match condition:
        case None:
            return True
        case word.Check():
            return bool(evaluate(condition.value, situation))
        case word.Chance():
            return situation.rng.chance(evaluate(condition.value, situation))
        case word.All():
            return all(holds(each, situation) for each in condition.value)
        case word.Any():
            return any(holds(each, situation) for each in condition.value)
        case word.Not():
            return not holds(condition.value, situation)
        case word.AtLeast():
            return sum(holds(each, situation) for each in condition.of) >= condition.count
    return situation.test(condition)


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
