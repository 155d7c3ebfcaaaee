"""The numbers that packs declare: stats and counters."""

from typing import Literal

from engine.model.families.condition import Condition
from engine.model.values import BIGGEST, Definition, Formula, Number, Order, Visible


class Stat(Definition):
    """A number that every creature has, read as `self.ID`. `stats` and `change_stat` add to it."""

    start: Number = 0
    """What a creature has before anything is added."""
    min: Number = -BIGGEST
    """It never reads as less."""
    max: Number = BIGGEST
    """It never reads as more."""


class Counter(Visible):
    """A number that effects change with `count`, and formulas read as `counter.ID`.

    Every game has `coins`, `bombs` and `keys`, which a pack may patch.
    """

    scope: Literal["room", "floor", "run", "profile", "creature"] = "run"
    """Each room, floor, run or creature has its own. A profile's is kept between runs."""
    start: Number = 0
    """What it is until it is changed."""
    min: Formula | None = None
    """It is never less."""
    max: Formula | None = None
    """It is never more."""
    show: Literal["number", "bar", "pips"] | None = None
    """How the panel shows it. A `bar` and `pips` fill up to its `max`. Without this it is hidden."""
    show_if: Condition | None = None
    """It is shown only while this holds."""
    singular: str = ""
    """What one of it is called, if that is not its name."""
    order: Order = 0
    """Its place in the panel."""
