"""What words build their descriptions from: names, amounts and times."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from engine.model.amounts import constant
from engine.model.content import Content
from engine.model.families.area import Area
from engine.model.families.condition import Condition, holds
from engine.model.families.fact import facts_in, with_facts_as
from engine.model.kinds.modifiers import Modifier
from engine.model.values import HERO_SIDE, NEUTRAL, OWN_SIDE
from engine.rules.run.scope import Scope

_Named = TypeVar("_Named", bound=Modifier)
TURNS_A_SECOND = 4
_SIGNS = {">=": "≥", "<=": "≤", "==": "=", "!=": "≠", "*": "×", "//": "/"}


_STATS = {
    "max_hp": "max health",
    "shield": "defense from the front",
    "dodge": "dodge distance",
    "push": "push distance",
}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def plural(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


class Phrases:
    """`you` says whether the hero is the owner of what is described. `turns` gives times in turns.

    With a `depth`, an amount that depends on nothing else is given as a number.
    """

    def __init__(
        self, content: Content, you: bool = True, turns: bool = False, depth: int | None = None
    ) -> None:
        self.content, self.turns, self.depth = content, turns, depth
        self.names = {"self": "you" if you else "it", "other": "them", "hero": "you", "aim": "the target"}
        self.owns = {
            "self": "your" if you else "its",
            "other": "their",
            "hero": "your",
            "aim": "the target's",
        }
        self.event_amount: str | None = None
        """What the moment that is being described calls its number."""
        self._named: dict[Modifier, None] = {}
        self.roll = 1
        """That of the affix which is being described."""
        self.arguments: dict[str, str] = {}
        """Those of the routine that is being described, in words."""

    @contextmanager
    def calling_other(self, name: str) -> Iterator[None]:
        before, self.names["other"] = self.names["other"], name
        yield
        self.names["other"] = before

    def mention(self, thing: _Named) -> _Named:
        """The card then says what it does."""
        self._named[thing] = None
        return thing

    def stat_name(self, stat: str) -> str:
        return _STATS.get(stat) or self.name(stat, "stats").lower().replace("_", " ")

    def stat_change(self, stat: str, amount: float | str) -> str:
        if isinstance(amount, str):
            if not re.fullmatch(r"-?[\d.]+", text := self.amount(amount)):
                return f"+({text}) {self.stat_name(stat)}"
            amount = float(text)
        if stat == "weight":
            return f"{amount:+g} against pushes"
        if stat == "fire_rate":
            return f"{amount:+.0%} {'attack' if self.turns else 'fire'} rate"
        return f"{amount:+g} {self.stat_name(stat)}"

    def side(self, side: str) -> str:
        known = {OWN_SIDE: f"{self.owns['self']} side", HERO_SIDE: "your side", NEUTRAL: "nobody's side"}
        return known.get(side, f"the {side.replace('_', ' ')} side")

    def name(self, full_id: str, *kinds: str) -> str:
        return self.content.name_of(full_id, kinds)

    def time(self, seconds: float) -> str:
        return plural(math.ceil(seconds * TURNS_A_SECOND - 1e-9), "turn") if self.turns else f"{seconds:g} s"

    def is_(self, who: str) -> str:
        return {"you": "you are", "it": "it is"}.get(self.names[who], "they are")

    def amount(self, amount: float | str) -> str:
        if not isinstance(amount, str):
            return f"{amount:g}"
        known = amount.replace("affix.roll", str(self.roll))
        known = known if self.depth is None else known.replace("floor.depth", str(self.depth))
        if known != amount and not re.search("[a-z]", known):
            return f"{constant(known):g}"
        amount = known
        text = amount
        for fact in facts_in(amount):
            for comparison, idiom in fact.idioms.items():
                text = text.replace(f"{fact.written} {comparison}", idiom)
        text = with_facts_as(text, lambda fact: fact.describe(self))
        return re.sub(r"[<>=!]=|\*|//", lambda m: _SIGNS[m[0]], text)

    def condition(self, condition: Condition) -> str:
        return condition.describe(self, "self")

    def placed(self, area: Area, centre: str) -> str:
        shape = area.describe(self)
        return shape if centre == "self" else f"{shape.removesuffix(' around')} around {self.names[centre]}"

    def progress(self, condition: Condition, scope: Scope, depth: int = 0) -> list[str]:
        """A checklist of a condition's parts."""
        start = f"{'  ' * depth}{'✓' if holds(condition, scope) else '·'} "
        parts = condition.quorum()
        if parts is None:
            some, of = (0, 1) if holds(condition, scope) else condition.headway(scope)
            return [start + sentence(self.condition(condition)) + f" ({some:g} of {of})" * bool(some)]
        needed, members = parts
        done = sum(holds(each, scope) for each in members)
        heading = f"{'All' if needed == len(members) else needed} of these ({min(done, needed)}/{needed}):"
        return [
            start + heading,
            *(line for each in members for line in self.progress(each, scope, depth + 1)),
        ]
