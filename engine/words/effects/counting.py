"""Effects on counters, charges and cooldowns."""

import re
from collections.abc import Iterator

from engine.model import moments
from engine.model.amounts import count_of, evaluate
from engine.model.families.effect import Effect
from engine.model.families.lint import TILES, Finding
from engine.model.families.moment import Context
from engine.model.values import AbilityId, Amount, Count, CounterId
from engine.rules.run.kit import abilities_of, give_charges, on_key
from engine.rules.run.resources import add_to_counter, set_counter
from engine.rules.run.scope import Scope
from engine.text.prose import Prose


class CountUp(Effect):
    """Changes a counter, within its `min` and `max`. If each creature has its own, it is the target's."""

    alternatives = ("by", "to")

    counter: CounterId
    """The counter."""
    by: Amount = 1
    """How much to add."""
    to: Amount | None = None
    """Its new value."""

    word = "count"
    acts_on = "owner"

    def perform(self, scope: Scope) -> None:
        game, holder = scope.game, None
        if game.content.counters[self.counter].scope == "creature":
            if (holder := scope.party(self.target)) is None:
                return
        if self.to is None:
            add_to_counter(game, self.counter, evaluate(self.by, scope), holder)
        else:
            set_counter(game, self.counter, evaluate(self.to, scope), holder)

    def describe(self, prose: Prose) -> str:
        counter = prose.name(self.counter, "counters").lower()
        if prose.content.counters[self.counter].scope == "creature":
            counter = f"{prose.owns[self.target]} {counter}"
        if self.to is not None:
            return f"set {counter} to {prose.amount(self.to)}"
        if not isinstance(self.by, str) and self.by < 0:
            return f"take {-self.by:g} from {counter}"
        if isinstance(self.by, str) and (negated := re.fullmatch(r"-\s*([\w.]+)", self.by)):
            return f"take {prose.amount(negated[1])} from {counter}"
        return f"add {prose.amount(self.by)} to {counter}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if context.content.counters[self.counter].scope != "creature":
            if self.target == "other" and not isinstance(context.moment, moments.Used):
                yield "target", "only a counter with `scope: creature` is anyone's own"
        elif context.who_is(self.target) == TILES:
            yield "", "`self` is a tile. Give it a `target`"
        elif self.target == "other" and not context.has_other:
            yield "", "there is no `other` here"


class Recharge(Effect):
    """Ends an ability's cooldown, and gives it charges back."""

    ability: AbilityId | None = None
    """Which. Without it, all that the hero has."""
    charges: Count = 1
    """How many."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        game, count = scope.game, count_of(self.charges, scope)
        for ability in [game.content.abilities[self.ability]] if self.ability else abilities_of(game):
            game.run.waits.pop(ability.handle, None)
            give_charges(game, ability, count)

    def describe(self, prose: Prose) -> str:
        return f"recharge {prose.name(self.ability, 'abilities') if self.ability else 'your abilities'}"


class RechargeDodge(Effect):
    """Does as `recharge` does, for whichever ability has `key: dodge`."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        if ability := on_key(scope.game, "dodge"):
            Recharge(ability=ability.id).perform(scope)

    def describe(self, prose: Prose) -> str:
        return "recharge your dodge"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if not context.content.has_a_dodge:
            yield "", "no hero has a `dodge`"
