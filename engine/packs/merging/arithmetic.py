"""`$add` and `$multiply` on numbers, ranges and formulas."""

from typing import Any

from engine.model.amounts import half_up
from engine.model.formulas import parse
from engine.model.values import RANGE, Leaf
from engine.packs.reading.nodes import Scalar


def _exact(node: Scalar) -> Any:
    """A number, the two ends of a range, or a formula."""
    if node.exact is not None:
        return node.exact
    ends = RANGE.fullmatch(node.value) if isinstance(node.value, str) else None
    return (int(ends[1]), int(ends[2])) if ends else node.value


def _formula(value: Any) -> str:
    if isinstance(value, tuple):
        return f"roll({half_up(value[0])}, {half_up(value[1])})"
    return f"({value})" if isinstance(value, str) or value < 0 else str(value)


def is_numeric(node: Scalar, leaf: Leaf) -> bool:
    exact = _exact(node)
    if isinstance(exact, tuple):
        return leaf.form in ("span", "amount", "count")
    return type(exact) in (int, float) or (isinstance(exact, str) and leaf.form in ("amount", "count"))


def calculate(old: Scalar, operator: str, operand: Scalar, leaf: Leaf) -> Scalar:
    """The result keeps its unrounded value too, so that a chain of operators rounds once."""
    left, right = _exact(old), _exact(operand)
    exact: Any
    if isinstance(left, str) or isinstance(right, str | tuple):
        value = exact = f"{_formula(left)} {'+' if operator == '$add' else '*'} {_formula(right)}"
        parse(exact)
    else:
        ends = [end + right if operator == "$add" else end * right for end in _ends(left)]
        low, high = (max(-1e15, min(1e15, end)) for end in (min(ends), max(ends)))
        exact = (low, high) if isinstance(left, tuple) else low
        value = _rounded(exact, leaf)
    role = "formula" if isinstance(exact, str) else ""
    return Scalar(operand.place, operand.text, value, role=role, exact=exact, operator=operator, earlier=old)


def _ends(value: Any) -> tuple[float, ...]:
    return value if isinstance(value, tuple) else (value,)


def _rounded(exact: Any, leaf: Leaf) -> Any:
    if isinstance(exact, tuple):
        low, high = map(half_up, exact)
        if leaf.low is not None and leaf.high is not None and not leaf.low <= low <= high <= leaf.high:
            # The end that is out of range stands for the whole, so that validation names it.
            return low if low < leaf.low else high
        return f"{low}-{high}" if low >= 0 else _formula(exact)
    if leaf.form in ("whole", "span", "count"):
        return half_up(exact)
    if (leaf.low, leaf.high) == (0, 1):
        # Two mods that each raise a chance must still load together.
        exact = max(0, min(1, exact))
    exact = round(exact, 9)
    return int(exact) if exact == int(exact) else exact
