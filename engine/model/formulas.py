"""What a formula may say: its syntax and its facts."""

import ast
import re
from functools import lru_cache

from engine.model.content import suggest

LONGEST = 1000
DEEPEST = 60

CREATURE_FACTS = {
    "hp": "its health",
    "max_hp": "its health at full",
    "power": "its power",
    "defense": "its defense",
    "speed": "its speed",
    "x": "its column in the room, from 0 at the wall",
    "y": "its row in the room, from 0 at the wall",
    "distance": "how many steps it is from the hero, ignoring walls",
    "winding_up": "1 during its wind-up",
    "recovering": "1 during its recovery",
    "summons": "how many of its summons live",
    "phase": "its phase, from 1",
}
FACTS = {
    **{f"{who}.{name}": text for who in ("hero", "self", "other") for name, text in CREATURE_FACTS.items()},
    "hero.coins": "coins in the purse",
    "hero.bombs": "bombs in the purse",
    "hero.keys": "keys in the purse",
    "hero.dodge_ready": "1 if the dodge is charged",
    "event.amount": "the number that came with the trigger's moment",
    "room.enemies": "living enemies of the hero's room",
    "room.seconds": "how long its fight has lasted",
    "room.marks": "tiles that are marked as dangerous",
    "room.shots": "shots in flight",
    "room.loot": "piles on its ground",
    "floor.depth": "the floor's `depth`",
    "run.seconds": "game time since the run began",
    "run.kills": "enemies killed",
    "run.floors": "floors cleared in this run",
    "run.heat": "the summed heat of its curses",
}
FUNCTIONS = {"min": (2, 9), "max": (2, 9), "roll": (2, 2)}
COUNTER = re.compile(r"\bcounter\.(\w+)(?:\.(\w+))?")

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
        if name not in FACTS and not COUNTER.fullmatch(name):
            hint = suggest(name, FACTS) or "The reference lists the facts. A counter is `counter.ID`."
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
