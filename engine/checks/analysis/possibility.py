"""Proving that a condition can never hold. What cannot be proved is taken to be possible."""

import ast
import math
from collections.abc import Callable

from engine.checks.analysis.survey import Survey
from engine.model.families.condition import Condition
from engine.model.families.fact import fact_named
from engine.model.families.lint import Interval, Key
from engine.model.formulas import parse
from engine.model.values import RANGE

ANYTHING: Interval = (-math.inf, math.inf)
EITHER: Interval = (0, 1)
_SLIVER = 1e-6


class Possibility:
    """`barrier` says why a floor can never be cleared or a deed done, or gives nothing if it can."""

    def __init__(
        self, survey: Survey, barrier: Callable[[Key], str] = lambda _: "", living: bool = False
    ) -> None:
        self.survey, self.barrier, self.living = survey, barrier, living

    def why_not(self, condition: Condition | None) -> str:
        return condition.why_never(self) if condition else ""

    def why_unearned(self, key: Key) -> str:
        return self.barrier(key)

    def why_locked(self, key: Key) -> str:
        thing = self.survey.content.kinds[key[0]].get(key[1])
        if not (thing and thing.unlock):
            return ""
        return "" if key[1] in self.survey.given else self.barrier(key)

    def is_never_counted(self, counter: str) -> bool:
        return self.survey.whole and counter not in self.survey.counted

    def range_of(self, amount: float | str) -> Interval:
        if not isinstance(amount, str):
            return amount, amount
        if ends := RANGE.fullmatch(amount):
            return int(ends[1]), int(ends[2])
        return self._interval(parse(amount))

    def _interval(self, node: ast.expr) -> Interval:
        match node:
            case ast.Constant(value=int() | float() as value):
                return value, value
            case ast.Attribute():
                name = ast.unparse(node)
                if (fact := fact_named(name)).kind == "counters" and self.is_never_counted(fact.id):
                    return 0, 0
                return _SLIVER if self.living and name == "self.hp" else fact.lowest, math.inf
            case ast.UnaryOp(op=ast.USub()):
                low, high = self._interval(node.operand)
                return -high, -low
            case ast.BoolOp():
                lows, highs = zip(*(_truth(self._interval(each)) for each in node.values), strict=True)
                join = min if isinstance(node.op, ast.And) else max
                return join(lows), join(highs)
            case ast.BinOp():
                return _arithmetic(node.op, self._interval(node.left), self._interval(node.right))
            case ast.Compare(ops=[operator], comparators=[right]):
                if isinstance(operator, ast.Gt) and _are_health_and_its_maximum(node.left, right):
                    return 0, 0
                return _comparison(operator, self._interval(node.left), self._interval(right))
        return ANYTHING


def _are_health_and_its_maximum(left: ast.expr, right: ast.expr) -> bool:
    return (name := ast.unparse(left)).endswith(".hp") and ast.unparse(right) == f"{name[:-2]}max_hp"


def _truth(interval: Interval) -> Interval:
    return (0, 0) if interval == (0, 0) else EITHER if interval[0] <= 0 <= interval[1] else (1, 1)


def _arithmetic(operator: ast.operator, left: Interval, right: Interval) -> Interval:
    if isinstance(operator, ast.Add):
        return left[0] + right[0], left[1] + right[1]
    if isinstance(operator, ast.Sub):
        return left[0] - right[1], left[1] - right[0]
    if isinstance(operator, ast.Mult):
        corners = [a * b if a and b else 0 for a in left for b in right]
        return min(corners), max(corners)
    if isinstance(operator, ast.Div) and right[0] > 0 and left[0] >= 0:
        return 0 if right[1] == math.inf else left[0] / right[1], left[1] / right[0]
    return ANYTHING


def _comparison(operator: ast.cmpop, left: Interval, right: Interval) -> Interval:
    if isinstance(operator, ast.Gt | ast.GtE):
        left, right = right, left
    if isinstance(operator, ast.Lt | ast.Gt):
        return int(left[1] < right[0]), int(left[0] < right[1])
    if isinstance(operator, ast.LtE | ast.GtE):
        return int(left[1] <= right[0]), int(left[0] <= right[1])
    always, ever = left[0] == left[1] == right[0] == right[1], left[0] <= right[1] and right[0] <= left[1]
    return (int(always), int(ever)) if isinstance(operator, ast.Eq) else (int(not ever), int(not always))
