"""Facts about the player's earlier runs of this campaign."""

from abc import abstractmethod

from engine.model.families.fact import Fact
from engine.rules.run.scope import Scope
from engine.rules.state import Past


class PastRuns(Fact):
    """How many runs of this campaign the player has finished."""

    owners = ("past",)
    name = "runs"
    reads = "your earlier runs"

    def read(self, scope: Scope) -> float:
        return scope.game.run.legacy.past.runs


class PastWins(Fact):
    """How many of those were won."""

    owners = ("past",)
    name = "wins"
    reads = "your earlier wins"

    def read(self, scope: Scope) -> float:
        return scope.game.run.legacy.past.wins


class PastDeathsBySelf(Fact):
    """How many of those ended by the kind of creature that `self` is."""

    owners = ("past",)
    name = "deaths_by_self"
    reads = "the times that it killed you"

    def read(self, scope: Scope) -> float:
        game = scope.game
        return game.run.legacy.past.deaths.get(game.sheet(scope.owner).creature.name, 0) if scope.owner else 0


class _Named(Fact):
    owners = ("past",)
    is_base = True

    @abstractmethod
    def text_of(self, past: Past) -> str: ...

    def read(self, scope: Scope) -> float:
        return int(bool(self.text(scope)))

    def text(self, scope: Scope) -> str:
        return self.text_of(scope.game.run.legacy.past)


class PastKiller(_Named):
    """1 if the last run ended in death. Alone in braces, it is the name of the cause."""

    name = "killer"
    reads = "what last killed you"

    def text_of(self, past: Past) -> str:
        return past.killer


class PastKillerCount(Fact):
    """How many runs that same cause has ended."""

    owners = ("past",)
    name = "deaths_by_killer"
    reads = "the times that it killed you"

    def read(self, scope: Scope) -> float:
        past = scope.game.run.legacy.past
        return past.deaths.get(past.killer, 0)


class PastGear(_Named):
    """1 if the last hero ended with gear. Alone in braces, it is the name of the first piece."""

    name = "gear"
    reads = "what you last carried"

    def text_of(self, past: Past) -> str:
        return past.gear_name


class PastFloor(_Named):
    """1 if there was a last run. Alone in braces, it is the name of the floor where it ended."""

    name = "floor"
    reads = "where you last ended"

    def text_of(self, past: Past) -> str:
        return past.floor_name


class PastHero(_Named):
    """1 if the last run's hero is known. Alone in braces, it is that hero's name."""

    name = "hero"
    reads = "who you last were"

    def text_of(self, past: Past) -> str:
        return past.hero_name
