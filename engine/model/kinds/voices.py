"""Lines that are not repeated until they run out."""

from engine.model.families.condition import Condition
from engine.model.values import Definition, Model, Name


class Line(Model):
    """One thing that may be said."""

    text: str
    """The line."""
    if_: Condition | None = None
    """It is said only if this holds."""


class Voice(Definition):
    """Lines for the effect `tell`. Of those that apply, it says one that this player has heard least."""

    lines: dict[Name, Line]
    """The lines, by names of your choosing. Of equals, one with an `if` goes first."""
