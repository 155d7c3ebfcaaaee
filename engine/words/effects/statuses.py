"""Giving and ending statuses, and the words for how long one lasts."""

from engine.model.families.lasting import Lasting
from engine.model.values import Positive, Seconds, StatusId
from engine.rules.creatures.statuses import afflict, cure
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

    def perform(self, scope: Scope) -> None:
        for actor in self.affected(scope):
            afflict(scope, actor, self.apply, self.lasts)

    def describe(self, prose: Prose) -> str:
        status = prose.mention_status(self.apply)
        return f"give {self.whom(prose)} {status.name} {(self.lasts or status.lasts).describe(prose)}"


class Cure(OverArea):
    """Ends a status."""

    status: StatusId
    """The status."""

    def perform(self, scope: Scope) -> None:
        for actor in self.affected(scope):
            cure(scope.game, actor, [self.status])

    def describe(self, prose: Prose) -> str:
        return f"end {prose.name(self.status, 'statuses')} on {self.whom(prose)}"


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
