"""What a formula may say."""

import ast
import re
from functools import lru_cache

from engine.model.families.fact import ANY_ID, FACTS, is_fact
from engine.model.lookup import suggest

LONGEST = 1000
DEEPEST = 60

FUNCTIONS = {"min": (2, 9), "max": (2, 9), "roll": (2, 2)}

_SYNTAX = (
    ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.UnaryOp, ast.USub, ast.UAdd,
    ast.Not, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE,
)  # fmt: skip
_HELP = "A formula has numbers, facts, + - * / // %, comparisons, and, or, not, min, max and roll."


class FormulaError(Exception):
    def __init__(self, message: str, hint: str = _HELP, code: str = "bad-formula") -> None:
        super().__init__(message)
        self.hint = hint
        self.code = code


@lru_cache(maxsize=4096)
def parse(text: str) -> ast.expr:
    """The checked syntax tree of a formula. It is never run as Python."""
    if len(text) > LONGEST:
        raise FormulaError(f"a formula may be at most {LONGEST} characters long", "", "limit")
    if "#" in text or "\\" in text or "'" in text or '"' in text:
        raise FormulaError(f"`{text}` is not a number, a range or a formula")
    if spaced := re.search(r"(?<![\w.])(\d+)-(\d+)(?![\w.])", text):
        hint = f"Write `roll({spaced[1]}, {spaced[2]})` for a range, or put spaces round a minus."
        raise FormulaError(f"`{spaced[0]}` is a range, which cannot stand inside a formula", hint)
    try:
        tree = ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "Inside a formula write 0.5, not 50%." if re.search(r"\d%", text) else _HELP
        hint = "To compare, write `==`." if re.search("[^=<>!]=[^=]", text) else hint
        raise FormulaError(f"`{text}` is not a number, a range or a formula", hint) from None
    _check(tree, 0)
    return tree


def _check(node: ast.AST, depth: int) -> None:
    children: list[ast.AST] = []
    if depth > DEEPEST:
        raise FormulaError(f"a formula may nest at most {DEEPEST} deep", "", "limit")
    if isinstance(node, ast.Name | ast.Attribute):
        name = ast.unparse(node)
        if not is_fact(name):
            hint = (
                suggest(name, [each for each in FACTS if not each.endswith(ANY_ID)])
                or "The reference lists the facts. A counter is `counter.ID`."
            )
            raise FormulaError(f"`{name}` is not a number or a fact", hint, "unknown-fact")
    elif isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        fewest, most = FUNCTIONS.get(name, (1, 0))
        if node.keywords or not fewest <= len(node.args) <= most:
            raise FormulaError(f"`{ast.unparse(node)}` is not min(a, b), max(a, b) or roll(low, high)")
        children = list(node.args)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        if not abs(node.value) <= 1e9:
            raise FormulaError("a number in a formula may be at most 1000000000", "", "out-of-range")
    elif isinstance(node, _SYNTAX):
        children = list(ast.iter_child_nodes(node))
    elif isinstance(node, ast.Tuple):
        raise FormulaError(
            "a comma cannot stand here", "Write decimals with a point, and no thousands separator."
        )
    else:
        raise FormulaError("this formula uses something that formulas do not have")
    for child in children:
        _check(child, depth + 1)
