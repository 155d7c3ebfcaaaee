"""What a condition must have."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Literal, Protocol

from engine.model.families.lint import TILES, Interval, Key
from engine.model.families.moment import Context
from engine.model.families.word import SomeProse, SomeScope, Word


class Prover(Protocol):
    """What lint can prove about values that are known only in play."""

    def range_of(self, amount: float | str) -> Interval: ...

    def is_never_counted(self, counter: str) -> bool: ...

    def why_unearned(self, key: Key) -> str: ...

    def why_locked(self, key: Key) -> str:
        """Why the player could never have something that has an `unlock`."""


class Condition(Word):
    """Something that holds or does not. It is about `self` unless it says otherwise."""

    about: ClassVar[Literal["self", "other", "run"]]
    """The creature that it needs, or else `run`."""
    lead: ClassVar[str] = "if "
    """What goes before it in a trigger's text."""

    @abstractmethod
    def holds(self, scope: SomeScope) -> bool: ...

    @abstractmethod
    def describe(self, prose: SomeProse, who: str) -> str: ...

    def observed(self, scope: SomeScope) -> str:
        """For a trace: the values that it goes by, as they are now."""
        return ""

    def describe_opposite(self, prose: SomeProse, who: str) -> str:
        return f"not ({self.describe(prose, who)})"

    def quorum(self) -> tuple[int, list["Condition"]] | None:
        """If it counts other conditions: how many of which must hold."""
        return None

    def headway(self, scope: SomeScope) -> tuple[float, int]:
        """While it does not hold: how much is done, and of how much."""
        return 0, 1

    def inner(self) -> list["Condition"]:
        """The conditions within it that are about the same `self`."""
        return parts[1] if (parts := self.quorum()) else []

    def settled_in(self, campaign: str) -> bool | None:
        """Whether it holds, if the campaign alone decides that."""
        return None

    def earned(self) -> Key | None:
        """The floor or the deed that it asks for, which stays earned from run to run."""
        return None

    def why_never(self, prover: Prover) -> str:
        return prover.why_unearned(key) if (key := self.earned()) else ""

    def why_always(self, prover: Prover) -> str:
        return ""

    def blind_spots(self, context: Context) -> Iterator[str]:
        """What it asks about that is not there."""
        for each in self.inner():
            yield from each.blind_spots(context)
        if self.about == "other" and not context.has_other:
            yield f"`{self.word}` never holds, as there is no `other` here"
        elif self.about == "self" and context.owners == TILES:
            yield f"`{self.word}` never holds of a tile. Put it under `other`"


def holds(condition: Condition | None, scope: SomeScope) -> bool:
    return condition is None or condition.holds(scope)
