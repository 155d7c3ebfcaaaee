"""Proving that a condition can never hold. What cannot be proved is taken to be possible."""

import ast
import math
from collections.abc import Callable

from engine.checks.survey import Survey
from engine.logic.conditions import quorum
from engine.model import conditions as cond
from engine.model.effects import CountUp
from engine.model.formulas import COUNTER, parse
from engine.model.shapes import unbuild
from engine.model.values import RANGE

Interval = tuple[float, float]
ANYTHING: Interval = (-math.inf, math.inf)
EITHER: Interval = (0, 1)
_SIGNED = ("defense", "amount", "x", "y")
_SLIVER = 1e-6


class Possibility:
    """`barrier` says why a floor can never be cleared or a deed done, or gives nothing if it can."""

    def __init__(
        self,
        survey: Survey,
        barrier: Callable[[cond.Cleared | cond.Deed], str] = lambda _: "",
        living: bool = False,
    ) -> None:
        self.survey, self.barrier, self.living = survey, barrier, living
        self.counted = survey.content.derived(
            "counted", lambda: {e.counter for _, e in survey.every(CountUp)}
        )

    def why_not(self, condition: cond.Condition | None) -> str:
        if condition is None:
            return ""
        if parts := quorum(condition):
            return self._why_too_few(*parts)
        match condition:
            case cond.Cleared() | cond.Deed():
                return self.barrier(condition)
            case cond.Chance() if self._range(condition.value)[1] <= 0:
                return "its chance is 0"
            case cond.Check() if self._range(condition.value) == (0, 0):
                idle = [m for m in COUNTER.finditer(str(condition.value)) if self._is_idle(m[0])]
                text = COUNTER.sub(lambda m: f"counter.{m[2]}", str(condition.value))
                return f"`{text}` is never true" + (f", as nothing counts `{idle[0][2]}`" if idle else "")
            case cond.Not(value=cond.Check(value=formula)) if _truth(self._range(formula)) == (1, 1):
                return f"`{formula}` is always true"
        return ""

    def _why_too_few(self, needed: int, members: list[cond.Condition]) -> str:
        if needed > len(members):
            return f"it needs {needed} of only {len(members)} conditions"
        reasons = [reason for each in members if (reason := self.why_not(each))]
        if len(members) - len(reasons) < needed:
            return reasons[0] if needed == len(members) else "; and ".join(dict.fromkeys(reasons))[:600]
        facts = [unbuild(each) for each in members if isinstance(each, cond.Cleared | cond.Deed)]
        denied = (unbuild(each.value) for each in members if isinstance(each, cond.Not))
        if needed == len(members) and any(each in facts for each in denied):
            return "it asks for a thing and for its opposite"
        return ""

    def _is_idle(self, fact: str) -> bool:
        return self.survey.whole and fact.partition(".")[2].replace(".", ":") not in self.counted

    def _range(self, amount: float | str) -> Interval:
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
                if COUNTER.fullmatch(name):
                    return (0, 0) if self._is_idle(name) else ANYTHING
                low = _SLIVER if node.attr == "max_hp" or (self.living and name == "self.hp") else 0
                return ANYTHING if node.attr in _SIGNED else (low, math.inf)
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
                sides = [ast.unparse(node.left), ast.unparse(right)]
                if (
                    isinstance(operator, ast.Gt)
                    and sides[0].endswith(".hp")
                    and sides[1] == sides[0][:-2] + "max_hp"
                ):
                    return 0, 0
                return _comparison(operator, self._interval(node.left), self._interval(right))
        return ANYTHING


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
