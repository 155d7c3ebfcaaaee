"""Facts that end in the id of something that a pack declares."""

import math

from engine.model.families.fact import ANY_ID, Fact
from engine.model.stats import STATS
from engine.rules.run.game import Game
from engine.rules.run.kit import charges_left
from engine.rules.run.resources import counter_value, stock
from engine.rules.run.scope import Scope
from engine.rules.state import Actor
from engine.text.phrases import Phrases
from engine.words.facts.creatures import OfACreature


class CounterValue(Fact):
    """A counter. If each creature has its own, it is that of `self`, or with no `self` the hero's."""

    owners = ("counter",)
    name = ANY_ID
    kind = "counters"
    reads = "a counter"
    lowest = -math.inf

    def read(self, scope: Scope) -> float:
        return counter_value(scope.game, self.id, scope.owner)

    def describe(self, prose: Phrases) -> str:
        return prose.name(self.id, self.kind).lower()


class _Named(OfACreature):
    is_base = True
    reads = "{}"

    def describe(self, prose: Phrases) -> str:
        name = prose.stat_name(self.id) if self.kind == "stats" else prose.name(self.id, self.kind).lower()
        return f"{prose.owns[self.owner]} {self.reads.format(name)}"


class OwnCounter(_Named):
    """Its own of a counter with `scope: creature`."""

    name = f"counter.{ANY_ID}"
    kind = "counters"
    lowest = -math.inf

    def of(self, game: Game, actor: Actor) -> float:
        return counter_value(game, self.id, actor)


class StatValue(_Named):
    """Any stat, built in or declared. `self.weight` and `self.luck` are short for this."""

    name = f"stat.{ANY_ID}"
    kind = "stats"
    built_in = STATS
    lowest = -math.inf

    def of(self, game: Game, actor: Actor) -> float:
        sheet = game.sheet(actor)
        if (stat := game.content.stats.get(self.id)) is None:
            return float(getattr(sheet, self.id))
        return max(stat.min, min(stat.max, stat.start + sheet.stats.get(self.id, 0)))


class Stacks(_Named):
    """How many stacks of a status it has: 0 without the status."""

    name = f"stacks.{ANY_ID}"
    kind = "statuses"
    reads = "stacks of {}"

    def of(self, game: Game, actor: Actor) -> float:
        return dose.stacks if (dose := actor.statuses.get(self.id)) else 0


class SecondsLeft(_Named):
    """How long a status has left: 0 without it, or if it does not last by seconds."""

    name = f"seconds.{ANY_ID}"
    kind = "statuses"
    reads = "seconds left of {}"

    def of(self, game: Game, actor: Actor) -> float:
        dose = actor.statuses.get(self.id)
        return max(0, dose.until - game.run.clock) / 1000 if dose and dose.until else 0


class ItemsCarried(_Named):
    """How many of an item the hero carries or wears."""

    owners = ("hero",)
    name = f"items.{ANY_ID}"
    kind = "items"
    reads = "number of {}"

    def of(self, game: Game, actor: Actor) -> float:
        return stock(game, self.id) + sum(gear.item == self.id for gear in game.run.gear.values())


class Charges(_Named):
    """The charges that an ability has left."""

    owners = ("hero",)
    name = f"charges.{ANY_ID}"
    kind = "abilities"
    reads = "charges of {}"

    def of(self, game: Game, actor: Actor) -> float:
        return charges_left(game, game.content.abilities[self.id])


class Argument(Fact):
    """In a routine: one of the arguments that it `takes`."""

    owners = ("arg",)
    name = ANY_ID
    reads = "an argument"
    lowest = -math.inf

    def read(self, scope: Scope) -> float:
        return scope.arguments.get(self.id, 0) if scope.arguments else 0

    def describe(self, prose: Phrases) -> str:
        return prose.arguments.get(self.id, self.id)
