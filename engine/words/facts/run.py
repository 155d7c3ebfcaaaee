"""Facts about the run, and about the event that a trigger answers."""

import math

from engine.model.families.fact import Fact
from engine.model.families.lint import Key
from engine.model.families.moment import Context
from engine.model.values import BOMBS, COINS, KEYS
from engine.rules.run.kit import is_charged, on_key
from engine.rules.run.resources import counter_value
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases


class HeroCoins(Fact):
    """Short for `counter.coins`."""

    owners = ("hero",)
    name = "coins"
    reads = "your coins"

    def read(self, scope: Scope) -> float:
        return counter_value(scope.game, COINS)

    def follows(self) -> Key:
        return "counters", COINS


class HeroBombs(Fact):
    """Short for `counter.bombs`."""

    owners = ("hero",)
    name = "bombs"
    reads = "your bombs"

    def read(self, scope: Scope) -> float:
        return counter_value(scope.game, BOMBS)

    def follows(self) -> Key:
        return "counters", BOMBS


class HeroKeys(Fact):
    """Short for `counter.keys`."""

    owners = ("hero",)
    name = "keys"
    reads = "your keys"

    def read(self, scope: Scope) -> float:
        return counter_value(scope.game, KEYS)

    def follows(self) -> Key:
        return "counters", KEYS


class HeroDodgeReady(Fact):
    """1 if the dodge is charged."""

    owners = ("hero",)
    name = "dodge_ready"
    reads = "your dodge ready"

    def read(self, scope: Scope) -> float:
        dodge = on_key(scope.game, "dodge")
        return int(dodge is not None and is_charged(scope.game, dodge))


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


class LoopIndex(Fact):
    """Within `each` or `repeat`: how many rounds came before this one, so 0 in the first."""

    owners = ("loop",)
    name = "index"
    reads = "the number before"

    def read(self, scope: Scope) -> float:
        return scope.index

    def why_zero(self, context: Context) -> str:
        return "" if context.in_a_loop else "this is in no `each` or `repeat`"


class FloorDepth(Fact):
    """The floor's `depth`, and all that `descend` has added with `deeper`."""

    owners = ("floor",)
    name = "depth"
    reads = "depth"

    def read(self, scope: Scope) -> float:
        return scope.game.depth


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
    """Floors cleared in this run, each as often as it was."""

    owners = ("run",)
    name = "floors"
    reads = "run floors"

    def read(self, scope: Scope) -> float:
        return len(scope.game.run.cleared)


class RunHeat(Fact):
    """The summed heat of the curses that it began with."""

    owners = ("run",)
    name = "heat"
    reads = "run heat"

    def read(self, scope: Scope) -> float:
        run, curses = scope.game.run, scope.game.content.curses
        return sum(curses[each].heat for each in run.curses if each not in run.passing_curses)


class AffixRoll(Fact):
    """In an affix's triggers: the number that it rolled. Elsewhere it is 1."""

    owners = ("affix",)
    name = "roll"
    reads = "its roll"
    lowest = 1

    def read(self, scope: Scope) -> float:
        return scope.roll
