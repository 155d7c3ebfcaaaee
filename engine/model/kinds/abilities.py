"""Abilities, and the routines that any list of effects can run."""

from typing import Annotated, Literal

from engine.model.families.aim import Aim
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.moment import Moment
from engine.model.values import HEALTH, Definition, Formula, Leaf, Name, Number, Seconds, Visible, steady

Control = Literal["dodge", "bomb"]
Currency = Annotated[str, Leaf("ref", kinds=("items", "counters"), choices=(HEALTH,))]


class Ability(Visible):
    """Something that the hero can do besides walking and striking."""

    tags: list[Name] = []
    """Words of your choosing, for the condition `using`."""
    aim: Aim | None = None
    """What the player points it at. Without this, nothing."""
    cost: dict[Currency, Annotated[float | str, steady(0)]] = {}
    """Counters, items, `coins` or `health`. All of it is paid or none, and a cost in health never kills."""
    cooldown: Seconds = 0
    """How long until it can be used again."""
    haste: Formula = 1
    """How fast the cooldown runs down: 2 is twice as fast."""
    charges: Annotated[int, Leaf("whole", 1, 999)] | None = None
    """How many it holds, and starts with. Without this there is no limit."""
    spends: Annotated[int, Leaf("whole", 1, 999)] = 1
    """How many charges one use takes."""
    refill: Moment | None = None
    """Each time that the hero hears this, one charge comes back. With no `charges`, the cooldown ends."""
    free: bool = False
    """It takes no time."""
    while_stunned: bool = False
    """A stunned hero can still use it."""
    if_: Condition | None = None
    """It can be used only if this holds. `other` is who is aimed at."""
    do: list[Effect]
    """What happens. `other` is the creature aimed at, and `target: aim` is the tile."""
    key: Control | None = None
    """It takes over this key and command. Without it, it gets one of the number keys."""
    unlock: Condition | None = None
    """Until this holds the hero does not have it, and no item that gives it is found."""
    rule: str | None = None
    """What players read in place of generated text. `<amount>` and the like stand for its numbers."""

    @property
    def handle(self) -> str:
        """What its cooldown and charges are kept under."""
        return self.key or self.id


class Routine(Definition):
    """A list of effects with a name, for the effect `run`. It may not come round to run itself."""

    takes: dict[Name, Number] = {}
    """Its arguments, and their defaults. Its formulas read them as `arg.NAME`."""
    do: list[Effect]
    """What happens, with the caller's `self` and `other`."""
