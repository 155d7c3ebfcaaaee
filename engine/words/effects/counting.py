"""The effect that changes counters."""

from engine.model.amounts import bounded, evaluate
from engine.model.families.effect import Effect
from engine.model.values import Amount, CounterId
from engine.rules.run.resources import counters_for
from engine.rules.run.scope import Scope
from engine.text.prose import Prose


class CountUp(Effect):
    """Changes a counter."""

    alternatives = ("by", "to")
    counter: CounterId
    """The counter."""
    by: Amount = 1
    """How much to add."""
    to: Amount | None = None
    """Its new value."""

    word = "count"
    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        counters = counters_for(scope.game, self.counter)
        if self.to is None:
            counters[self.counter] = bounded(counters.get(self.counter, 0) + evaluate(self.by, scope))
        else:
            counters[self.counter] = evaluate(self.to, scope)

    def describe(self, prose: Prose) -> str:
        counter = prose.name(self.counter, "counters").lower()
        if self.to is None:
            return f"add {prose.amount(self.by)} to {counter}"
        return f"set {counter} to {prose.amount(self.to)}"
