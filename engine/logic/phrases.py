"""Amounts, times, areas and conditions put into words for the player."""

import math
import re

from engine.logic.amounts import constant
from engine.logic.conditions import Situation, holds, quorum
from engine.logic.geometry import NORTH, offsets
from engine.model import areas, effects
from engine.model import conditions as cond
from engine.model.content import FOE_KINDS, Content
from engine.model.formulas import COUNTER
from engine.model.shapes import word_of

CARRIED_KINDS = ("items", "affixes", "boons", "curses", "synergies", "sets")
TURNS_A_SECOND = 4
_SIGNS = {">=": "≥", "<=": "≤", "==": "=", "!=": "≠", "*": "×", "//": "/"}
_IDIOMS = {"room.enemies > 0": "in a fight", "room.enemies == 0": "out of a fight"}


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
        self.names = {"self": "you" if you else "it", "other": "them", "hero": "you"}
        self.owns = {"self": "your" if you else "its", "other": "their", "hero": "your"}
        self.event_amount = "the amount"

    def time(self, seconds: float) -> str:
        return plural(math.ceil(seconds * TURNS_A_SECOND - 1e-9), "turn") if self.turns else f"{seconds:g} s"

    def lasting(self, lasts: effects.Lasting) -> str:
        if isinstance(lasts, effects.LastsSeconds):
            return f"for {self.time(lasts.value)}"
        return (
            f"for {plural(lasts.value, 'room')}" if isinstance(lasts, effects.LastsRooms) else "for the floor"
        )

    def _is(self, who: str) -> str:
        return {"you": "you are", "it": "it is"}.get(self.names[who], "they are")

    def amount(self, amount: float | str) -> str:
        if not isinstance(amount, str):
            return f"{amount:g}"
        if self.depth is not None and "floor.depth" in amount:
            known = amount.replace("floor.depth", str(self.depth))
            if not re.search("[a-z]", known):
                return f"{constant(known):g}"
        text = COUNTER.sub(lambda m: self.content.name_of(f"{m[1]}:{m[2]}", ["counters"]).lower(), amount)
        for formula, idiom in _IDIOMS.items():
            text = text.replace(formula, idiom)
        text = re.sub(
            r"\b(hero|self|other)\.(winding_up|recovering)", lambda m: f"{self._is(m[1])} {m[2]}", text
        )
        text = re.sub(r"\b(hero|self|other)\.(\w+)", lambda m: f"{self.owns[m[1]]} {m[2]}", text)
        text = text.replace("floor.depth", "depth").replace("event.amount", self.event_amount)
        text = re.sub(r"\bhp\b", "health", re.sub(r"\b(room|run)\.(?=[a-z])", r"\1 ", text).replace("_", " "))
        return re.sub(r"[<>=!]=|\*|//", lambda m: _SIGNS[m[0]], text)

    def condition(self, condition: cond.Condition, who: str = "self", negated: bool = False) -> str:
        name, no = self.content.name_of, " not" * negated
        match condition:
            case cond.Not():
                return self.condition(condition.value, who, not negated)
            case cond.Other() | cond.Hero():
                return self.condition(condition.value, word_of(type(condition)), negated)
            case cond.HasTag():
                return f"{self._is(who)}{no} of the {condition.value.replace('_', ' ')} kind"
            case cond.HasStatus():
                return f"{self._is(who)}{no} {name(condition.value, ['statuses'])}"
            case cond.HasItem():
                return f"you {'lack' if negated else 'carry'} {name(condition.value, CARRIED_KINDS)}"
        return f"not ({self._statement(condition, who)})" if negated else self._statement(condition, who)

    def _statement(self, condition: cond.Condition, who: str) -> str:
        name = self.content.name_of
        if parts := quorum(condition):
            needed, texts = parts[0], [self.condition(each, who) for each in parts[1]]
            if needed in (1, len(texts)):
                return (" or " if needed == 1 else " and ").join(texts)
            return f"{needed} of: {'; '.join(texts)}"
        match condition:
            case cond.Chance():
                odds = condition.value
                return f"{self.amount(odds) if isinstance(odds, str) else format(odds, '.0%')} chance"
            case cond.Check():
                return self.amount(condition.value)
            case cond.Cleared():
                return f"clear {name(condition.value, ['floors'])}"
            case cond.Deed():
                deed = self.content.deeds.get(condition.value)
                return (deed.description.rstrip(".") or deed.name) if deed else condition.value
            case cond.RoomsCleared():
                return f"clear every {name(condition.value, ['room_types']).lower()} room"
            case cond.InCampaign():
                return f"in {name(condition.value, ['campaigns'])}"
            case cond.InRoom():
                return f"the room holds {name(condition.value, (*FOE_KINDS, 'items', 'tiles'))}"
        raise NotImplementedError(type(condition))

    def progress(self, condition: cond.Condition, situation: Situation, depth: int = 0) -> list[str]:
        """A checklist of a condition's parts."""
        start = f"{'  ' * depth}{'✓' if holds(condition, situation) else '·'} "
        parts = quorum(condition)
        if parts is None:
            return [start + sentence(self.condition(condition))]
        needed, members = parts
        done = sum(holds(each, situation) for each in members)
        heading = f"{'All' if needed == len(members) else needed} of these ({min(done, needed)}/{needed}):"
        return [
            start + heading,
            *(line for each in members for line in self.progress(each, situation, depth + 1)),
        ]

    def area(self, area: areas.Area) -> str:
        match area:
            case areas.Adjacent() | areas.Cross(value=1):
                return "the four tiles around"
            case areas.Ring(value=1):
                return "the eight tiles around"
            case areas.Sweep():
                return "a sweep of three tiles"
            case areas.Line(value=1):
                return "the tile ahead"
            case areas.Radius(value=0):
                return "one tile"
            case areas.Square():
                return f"a {2 * area.value + 1}×{2 * area.value + 1} square"
            case areas.Line() | areas.Cone() | areas.Cross() | areas.Ring() | areas.Radius():
                return f"a {area.value}-tile {word_of(type(area))}"
            case areas.Scatter():
                return plural(area.count, "scattered tile")
            case areas.WholeRoom():
                return "the whole room"
            case areas.Pattern():
                return f"a pattern of {plural(len(offsets(area, NORTH)), 'tile')}"
        return "the marked tiles"
