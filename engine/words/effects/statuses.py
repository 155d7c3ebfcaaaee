"""Giving and ending statuses, and the words for how long one lasts."""

from collections.abc import Iterator

from engine.model.amounts import count_of
from engine.model.families.lasting import Lasting
from engine.model.families.lint import Finding
from engine.model.families.moment import Context
from engine.model.kinds.modifiers import MOST_STACKS
from engine.model.values import Count, Positive, Seconds, StatusId
from engine.rules.creatures.statuses import afflict, take_stacks
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope
from engine.rules.state import Affliction
from engine.text.phrases import plural
from engine.text.prose import Prose
from engine.words.effects.crowds import OverArea


class Status(OverArea):
    """Gives a status. If it is already there, whichever dose is longer holds."""

    apply: StatusId
    """The status."""
    lasts: Lasting | None = None
    """How long, in place of the status's own time."""
    stacks: Count = 1
    """How many stacks to add, up to the status's own `stacks`."""

    def perform(self, scope: Scope) -> None:
        for actor in self.affected(scope):
            afflict(scope, actor, self.apply, self.lasts, count_of(self.stacks, scope))

    def describe(self, prose: Prose) -> str:
        status = prose.mention(prose.content.statuses[self.apply])
        name = status.name + ("" if self.stacks == 1 else f" ×{prose.amount(self.stacks)}")
        return f"give {self.whom(prose)} {name} {(self.lasts or status.lasts).describe(prose)}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        yield from super().why_idle(context)
        if context.content.statuses[self.apply].stacks == 1:
            yield "stacks", "the status has no `stacks` of its own, so it never has more than one"


class Cure(OverArea):
    """Ends a status."""

    status: StatusId
    """The status."""
    stacks: Count | None = None
    """It loses only this many stacks, and ends with the last."""

    def perform(self, scope: Scope) -> None:
        for actor in self.affected(scope):
            take_stacks(
                scope.game,
                actor,
                self.status,
                MOST_STACKS if self.stacks is None else count_of(self.stacks, scope),
            )

    def describe(self, prose: Prose) -> str:
        status = prose.name(self.status, "statuses")
        if self.stacks is not None:
            return f"take {prose.amount(self.stacks)} {status} from {self.whom(prose)}"
        return f"end {status} on {self.whom(prose)}"


class LastsSeconds(Lasting):
    """This many seconds."""

    value: Seconds

    word = "seconds"

    def limit(self, game: Game, dose: Affliction) -> None:
        dose.until = game.run.clock + game.duration(self.value)

    def describe(self, prose: Prose) -> str:
        return f"for {prose.time(self.value)}"


class LastsRooms(Lasting):
    """Until this many rooms are cleared."""

    value: Positive

    word = "rooms"

    def limit(self, game: Game, dose: Affliction) -> None:
        dose.rooms = self.value

    def describe(self, prose: Prose) -> str:
        return f"for {plural(self.value, 'room')}"


class LastsFloor(Lasting):
    """Until the hero leaves the floor."""

    word = "floor"

    def limit(self, game: Game, dose: Affliction) -> None:
        """It sets no limit."""

    def describe(self, prose: Prose) -> str:
        return "for the floor"
