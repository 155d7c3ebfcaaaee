"""Conditions on a number."""

from collections.abc import Iterator

from engine.model.amounts import evaluate
from engine.model.families.condition import Condition, Prover
from engine.model.families.fact import facts_in, without_packs, zero_facts
from engine.model.families.moment import Context
from engine.model.values import Amount, Odds, bare_id
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases


class Chance(Condition):
    """Holds this often, such as `25%`."""

    value: Odds

    about = "run"
    lead = ""

    def holds(self, scope: Scope) -> bool:
        return scope.rng.chance(evaluate(self.value, scope))

    def observed(self, scope: Scope) -> str:
        return f"it is rolled, at {evaluate(self.value, scope):.0%}"

    def describe(self, prose: Phrases, who: str) -> str:
        return (
            f"{prose.amount(self.value) if isinstance(self.value, str) else format(self.value, '.0%')} chance"
        )

    def why_never(self, prover: Prover) -> str:
        return "its chance is 0" if prover.range_of(self.value)[1] <= 0 else ""

    def blind_spots(self, context: Context) -> Iterator[str]:
        return zero_facts(self.value, context)


class Check(Condition):
    """This formula is true, or not zero."""

    value: Amount

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return bool(evaluate(self.value, scope))

    def observed(self, scope: Scope) -> str:
        return ", ".join(
            f"{without_packs(each.written)} is {each.read(scope):g}"
            + " (there is no `other`)" * (each.owner == "other" and scope.other is None)
            for each in facts_in(self.value)
        )

    def describe(self, prose: Phrases, who: str) -> str:
        return prose.amount(self.value)

    def why_never(self, prover: Prover) -> str:
        if prover.range_of(self.value) != (0, 0):
            return ""
        counters = (fact.id for fact in facts_in(self.value) if fact.kind == "counters")
        idle = [bare_id(each) for each in counters if prover.is_never_counted(each)]
        text = without_packs(str(self.value))
        return f"`{text}` is never true" + (f", as nothing counts `{idle[0]}`" if idle else "")

    def why_always(self, prover: Prover) -> str:
        low, high = prover.range_of(self.value)
        return "" if low <= 0 <= high else f"`{self.value}` is always true"

    def blind_spots(self, context: Context) -> Iterator[str]:
        return zero_facts(self.value, context)
