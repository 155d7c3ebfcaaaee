"""Facts about the run, and about the event that a trigger answers."""

import math

from engine.model.families.fact import Fact
from engine.model.families.moment import Context
from engine.rules.run.resources import counters_for
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases


class HeroCoins(Fact):
    """Coins in the purse."""

    owners = ("hero",)
    name = "coins"
    reads = "your coins"

    def read(self, scope: Scope) -> float:
        return scope.game.run.purse["coins"]


class HeroBombs(Fact):
    """Bombs in the purse."""

    owners = ("hero",)
    name = "bombs"
    reads = "your bombs"

    def read(self, scope: Scope) -> float:
        return scope.game.run.purse["bombs"]


class HeroKeys(Fact):
    """Keys in the purse."""

    owners = ("hero",)
    name = "keys"
    reads = "your keys"

    def read(self, scope: Scope) -> float:
        return scope.game.run.purse["keys"]


class HeroDodgeReady(Fact):
    """1 if the dodge is charged."""

    owners = ("hero",)
    name = "dodge_ready"
    reads = "your dodge ready"

    def read(self, scope: Scope) -> float:
        return int(scope.game.hero_type.dodge is not None and scope.game.run.dodge_wait <= 0)


class EventAmount(Fact):
    """The number that came with the trigger's moment."""

    owners = ("event",)
    name = "amount"
    reads = "the amount"
    lowest = -math.inf

    def read(self, scope: Scope) -> float:
        return scope.amount

    def describe(self, prose: Phrases) -> str:
        return prose.event_amount or self.reads

    def why_zero(self, context: Context) -> str:
        return "" if context.has_amount else "no number comes with this"


class FloorDepth(Fact):
    """The floor's `depth`."""

    owners = ("floor",)
    name = "depth"
    reads = "depth"

    def read(self, scope: Scope) -> float:
        return scope.game.floor.depth


class RunSeconds(Fact):
    """Game time since the run began."""

    owners = ("run",)
    name = "seconds"
    reads = "run seconds"

    def read(self, scope: Scope) -> float:
        return scope.game.run.clock / 1000


class RunKills(Fact):
    """Enemies killed."""

    owners = ("run",)
    name = "kills"
    reads = "run kills"

    def read(self, scope: Scope) -> float:
        return sum(scope.game.run.kills.values())


class RunFloors(Fact):
    """Floors cleared in this run."""

    owners = ("run",)
    name = "floors"
    reads = "run floors"

    def read(self, scope: Scope) -> float:
        return len(scope.game.run.cleared)


class RunHeat(Fact):
    """The summed heat of its curses."""

    owners = ("run",)
    name = "heat"
    reads = "run heat"

    def read(self, scope: Scope) -> float:
        return sum(scope.game.content.curses[curse].heat for curse in scope.game.run.curses)


class CounterValue(Fact):
    """A counter, by its id."""

    owners = ("counter",)
    name = "ID"
    reads = "a counter"
    lowest = -math.inf

    def __init__(self, written: str) -> None:
        super().__init__(written)
        self.counter = written.partition(".")[2].replace(".", ":")

    def read(self, scope: Scope) -> float:
        return counters_for(scope.game, self.counter).get(self.counter, 0)

    def describe(self, prose: Phrases) -> str:
        return prose.name(self.counter, "counters").lower()
