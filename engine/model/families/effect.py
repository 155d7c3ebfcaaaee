"""What an effect must have."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Literal, NamedTuple

from engine.model.families.area import Area
from engine.model.families.condition import Condition
from engine.model.families.lint import Finding
from engine.model.families.moment import Context, Moment
from engine.model.families.word import SomeContent, SomeProse, SomeScope, Word
from engine.model.values import Definition, Name

Party = Literal["self", "other", "hero", "aim"]

Crowd = Literal["others", "foes", "allies", "everyone"]


class Branch(NamedTuple):
    path: tuple[str, ...]
    do: list["Effect"]
    has_own_other: bool = False
    has_own_amount: bool = False
    is_a_loop: bool = False


class Effect(Word):
    """Something that happens. The effects of a `do` list run in order."""

    id: Name | None = None
    """Its name in an address, where the list holds its word more than once."""
    if_: Condition | None = None
    """It happens only if this holds."""
    else_: list["Effect"] = []
    """What happens instead, when its `if` does not hold."""
    target: Party = "self"
    """Whom it happens to, and where its area is centred. `aim` is the tile that an ability is aimed at."""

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

    def branches(self) -> Iterable[Branch]:
        """The lists of effects that it holds, its `else` aside."""
        return ()

    @property
    def runs(self) -> str | None:
        """The routine that it runs."""
        return None

    @property
    def parties(self) -> dict[str, Party]:
        """Each of its fields that names someone."""
        return {"target": self.target}

    def refusal(self, scope: SomeScope) -> str:
        """As an ability's first effect: the reason to refuse the ability, if it could not be done."""
        return ""

    def lands_on(self, scope: SomeScope) -> int | None:
        """Where it would take its owner, if that is what it does."""
        return None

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


def branches_of(effect: Effect) -> list[Branch]:
    return [*effect.branches(), *([Branch(("else",), effect.else_)] if effect.else_ else [])]


def within(do: Iterable[Effect], content: SomeContent = None) -> list[Effect]:
    """These effects and all that they hold. With the `content`, those of the routines that they run too."""
    found, routines = list(do), set()
    for effect in found:
        found += [each for branch in branches_of(effect) for each in branch.do]
        if content and effect.runs in content.routines and effect.runs not in routines:
            routines.add(effect.runs)
            found += content.routines[effect.runs].do
    return found
