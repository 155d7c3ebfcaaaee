"""What the rules keep track of within one step. None of it outlives the step."""

from typing import Literal, Protocol

import msgspec
from msgspec import Struct

from engine.rules.run.exchanges import Exchange
from engine.rules.state import Chain


class Pending(Protocol):
    def run(self) -> None: ...


class Scratch(Struct):
    pending: list[Pending] = []
    """Effects that are waiting their turn."""
    chain: Chain = ()
    """The triggers that led to the effects now running."""
    reactions: int = 0
    exchange: Exchange = msgspec.field(default_factory=Exchange)
    rooms_with_losses: set[int] = set()
    pushed_by_hero: set[int] = set()
    seals_may_open: bool = False
    leaving: Literal["", "descend", "win"] = ""
    last_wound: str = ""
    """What took the hero's last health."""
