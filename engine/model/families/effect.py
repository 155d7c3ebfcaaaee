"""What an effect must have."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from engine.model.families.area import Area
from engine.model.families.condition import Condition
from engine.model.families.lint import Finding
from engine.model.families.moment import Context, Moment
from engine.model.families.word import SomeProse, SomeScope, Word
from engine.model.values import Definition, Name

Party = Literal["self", "other", "hero"]

Crowd = Literal["others", "foes", "allies", "everyone"]


class Effect(Word):
    """Something that happens. The effects of a `do` list run in order."""

    id: Name | None = None
    """Its name in an address, where the list holds its word more than once."""
    if_: Condition | None = None
    """It happens only if this holds."""
    target: Party = "self"
    """Whom it happens to, and where its area is centred."""

    acts_on: ClassVar[Literal["creature", "place", "owner", "run"]]
    """What its `target` is to it: who it happens to, or where. For `owner` and `run` it is nothing."""
    needs_target: ClassVar[bool] = False
    """Aiming it at an `other` that a moment lacks is an error, and not only a warning."""
    is_sought: ClassVar[bool] = False
    """A tile that does it when stepped on is one that the player must be able to reach."""
    ends_floor: ClassVar[bool] = False
    only_tells: ClassVar[bool] = False
    """It changes nothing in play."""

    @abstractmethod
    def perform(self, scope: SomeScope) -> None: ...

    @abstractmethod
    def describe(self, prose: SomeProse) -> str: ...

    def why_never(self, when: Moment, owner: Definition) -> tuple[str, str] | None:
        """An error and its hint, if it could never work in such a trigger."""
        return None

    def why_idle(self, context: Context) -> Iterable[Finding]:
        """What of it does nothing where it stands. A field is reported only if it was written."""
        return ()

    @property
    def covers(self) -> Area | None:
        return getattr(self, "area", None)

    @property
    def needs_marks(self) -> bool:
        """In an attack's `do`: whether it makes the attack's own tiles dangerous."""
        return self.covers is not None

    @property
    def comes_later(self) -> bool:
        """Whether it only launches something, which `foresee` then marks on the danger map."""
        return False

    def foresee(self, scope: SomeScope, forecast: Any) -> None:
        """Marks what it would launch, when an attack that holds it winds up."""

    @property
    def heading(self) -> str:
        """The content's own title for a prompt that it opens."""
        return ""
