"""What a moment must have, and what lint knows of the place where a trigger stands."""

from typing import ClassVar, NamedTuple

from engine.model.families.lint import CREATURES, THE_HERO, Owners
from engine.model.families.word import SomeContent, SomeProse, Word
from engine.model.values import Definition


class Moment(Word):
    """What a trigger waits for. Its owner is `self`, and the event's other party is `other`."""

    reads: ClassVar[str]
    heard_by: ClassVar[Owners]
    other: ClassVar[str | None]
    """What players call its `other`. None if it has none."""
    amount: ClassVar[str | None] = None
    """What players call its `event.amount`, if it has one."""
    has_item: ClassVar[bool] = False
    """It is about an item, which `item_is` can ask about."""
    other_is_target: ClassVar[bool] = False
    """Its `other` is the owner's target, which the hero does not have."""
    other_is_dead: ClassVar[bool] = False
    owner_is_dead: ClassVar[bool] = False

    def describe(self, prose: SomeProse) -> str:
        return self.reads

    def why_unheard(self, content: SomeContent, owner: Definition) -> str:
        """Why a trigger of this definition could never fire, if that is so."""
        return ""


class Context(NamedTuple):
    """Where a list of effects stands: who can be its `self`, and what else it is given."""

    content: SomeContent
    owners: Owners
    moment: Moment | None = None
    has_other: bool = True
    has_marks: bool = False
    has_amount: bool = False
    other_is_dead: bool = False
    in_a_loop: bool = False

    @property
    def owner_is_dead(self) -> bool:
        return self.moment is not None and self.moment.owner_is_dead

    def who_is(self, party: str) -> Owners:
        return THE_HERO if party == "hero" else self.owners if party == "self" else CREATURES
