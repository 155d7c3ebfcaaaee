"""Numbers, ranges and formulas. Each text is compiled to a closure once."""

import ast
import math
import operator
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Protocol, cast

from engine.model.families.fact import fact_named
from engine.model.formulas import parse
from engine.model.randomness import Rng
from engine.model.values import RANGE

LIMIT = 1e9


class Rolling(Protocol):
    """A scope, as far as a formula itself needs one. Its facts read the rest."""

    rng: Rng


Compiled = Callable[[Rolling], float]
_Binary = Callable[[float, float], float]


def _safely(divide: _Binary) -> _Binary:
    return lambda a, b: divide(a, b) if b else 0


_ARITHMETIC: dict[type, _Binary] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _safely(operator.truediv),
    ast.FloorDiv: _safely(operator.floordiv),
    ast.Mod: _safely(operator.mod),
}
_COMPARISONS: dict[type, Callable[[float, float], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def bounded(number: float) -> float:
    return number if -LIMIT < number < LIMIT else math.copysign(LIMIT, number)


def half_up(number: float) -> int:
    return math.floor(number + 0.5 + 1e-9)


def evaluate(amount: float | str, scope: Rolling) -> float:
    return _compiled(amount)(scope) if isinstance(amount, str) else amount


def constant(formula: str) -> float:
    """The value of a formula that names no fact and rolls nothing."""
    return _compile(parse(formula.replace("-", " - ")))(cast(Rolling, None))


def count_of(amount: float | str, scope: Rolling, most: int = 9999) -> int:
    count = half_up(evaluate(amount, scope))
    return 0 if count < 0 else count if count < most else most


@lru_cache(maxsize=4096)
def _compiled(text: str) -> Compiled:
    if ends := RANGE.fullmatch(text):
        low, high = int(ends[1]), int(ends[2])
        return lambda scope: scope.rng.between(low, high)
    return _compile(parse(text))


def _both(first: Compiled, second: Compiled) -> Compiled:
    return lambda scope: 1 if first(scope) and second(scope) else 0


def _either(first: Compiled, second: Compiled) -> Compiled:
    return lambda scope: 1 if first(scope) or second(scope) else 0


def _with_a_number(combine: _Binary, left: Compiled, right: float) -> Compiled:
    def calculate(scope: Rolling) -> float:
        number = combine(left(scope), right)
        return number if -LIMIT < number < LIMIT else bounded(number)

    return calculate


def _compile(node: ast.expr) -> Compiled:
    match node:
        case ast.Constant(value=int() | float() as value):
            number = value + 0
            return lambda _: number
        case ast.BinOp(right=ast.Constant(value=int() | float() as value)):
            return _with_a_number(_ARITHMETIC[type(node.op)], _compile(node.left), value + 0)
        case ast.Compare(ops=[op], comparators=[ast.Constant(value=int() | float() as value)]):
            holds, subject = _COMPARISONS[type(op)], _compile(node.left)
            return lambda scope: 1 if holds(subject(scope), value) else 0
        case ast.BinOp():
            combine, left, right = _ARITHMETIC[type(node.op)], _compile(node.left), _compile(node.right)

            def calculate(scope: Rolling) -> float:
                number = combine(left(scope), right(scope))
                return number if -LIMIT < number < LIMIT else bounded(number)

            return calculate
        case ast.UnaryOp():
            inner = _compile(node.operand)
            if isinstance(node.op, ast.Not):
                return lambda scope: int(not inner(scope))
            sign = -1 if isinstance(node.op, ast.USub) else 1
            return lambda scope: sign * inner(scope)
        case ast.BoolOp():
            return reduce(_both if isinstance(node.op, ast.And) else _either, map(_compile, node.values))
        case ast.Compare():
            tests = [_COMPARISONS[type(each)] for each in node.ops]
            sides = [_compile(each) for each in (node.left, *node.comparators)]
            if len(tests) == 1:
                (test,), (left, right) = tests, sides
                return lambda scope: 1 if test(left(scope), right(scope)) else 0

            def compare(scope: Rolling) -> float:
                values = [side(scope) for side in sides]
                return int(all(each(values[i], values[i + 1]) for i, each in enumerate(tests)))

            return compare
        case ast.Call():
            function, arguments = ast.unparse(node.func), [_compile(each) for each in node.args]
            if function == "roll":
                return lambda scope: scope.rng.between(*sorted(half_up(each(scope)) for each in arguments))
            choose = min if function == "min" else max
            return lambda scope: choose(each(scope) for each in arguments)
    return fact_named(ast.unparse(node)).read
