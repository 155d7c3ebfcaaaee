"""What the rules keep track of within one step. None of it outlives the step."""

from typing import Literal

from msgspec import Struct

from engine.model.families.effect import Effect
from engine.model.families.word import SomeScope
from engine.rules.run.listeners import Listener
from engine.rules.state import Chain

Reaction = tuple[list[Effect], SomeScope, Listener | None, Chain]
"""Effects that are waiting their turn, with the trigger that holds them and those that led to it."""


class Scratch(Struct):
    pending: list[Reaction] = []
    chain: Chain = ()
    """The triggers that led to the effects now running."""
    reactions: int = 0
    inner_lists: int = 0
    """How many lists of effects were run by other effects."""
    ability: str = ""
    """That which the hero used."""
    rooms_with_losses: frozenset[int] = frozenset()
    pushed_by_hero: frozenset[int] = frozenset()
    seals_may_open: bool = False
    leaving: Literal["", "descend", "win"] = ""
    next_floor: tuple[str | None, int] = (None, 0)
    """Where `descend` leads, if it says, and the depth that it adds."""
    last_wound: str = ""
    """What took the hero's last health."""
