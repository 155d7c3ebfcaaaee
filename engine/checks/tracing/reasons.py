"""Why a condition did not hold: the part that failed, as it was written, and the values that it met."""

from typing import Any

from msgspec.structs import replace

from engine.checks.tracing.happenings import called
from engine.model.amounts import evaluate
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.fact import without_packs
from engine.model.randomness import Rng
from engine.model.values import Leaf, bare_id
from engine.packs.reading.shapes import record_for, unbuild
from engine.rules.run.scope import Scope
from engine.text.ids import listed
from engine.words.conditions.logic import Not, OfAnother


def rehearsal(scope: Scope) -> Scope:
    """It rolls what the real scope is about to, and leaves that one's dice alone."""
    return replace(scope, rng=Rng(scope.rng.state))


def why_not(condition: Condition | None, scope: Scope, of: str = "") -> str:
    """Empty if it holds. It rolls in the order that `holds` does, so give it a `rehearsal`."""
    if condition is None:
        return ""
    if parts := condition.quorum():
        return _why_too_few(condition, *parts, scope, of)
    if isinstance(condition, OfAnother):
        if (subject := condition.subject(scope)) is None:
            return f"`{written(condition)}` is false: there is no `{condition.word}`"
        return why_not(condition.value, subject, f" of `{condition.word}`")
    if condition.holds(scope):
        return ""
    values = _values(condition, rehearsal(scope))
    return f"`{written(condition)}` is false{of}" + f": {values}" * bool(values)


def _why_too_few(whole: Condition, needed: int, members: list[Condition], scope: Scope, of: str) -> str:
    held, reasons = 0, []
    for member in members:
        if reason := why_not(member, scope, of):
            reasons.append(reason)
        held += not reason
        if (reason and whole.word == "all") or (not reason and whole.word == "any"):
            return reason
    return (
        ""
        if held >= needed
        else f"{held} of the {needed} that `{whole.word}` needs hold: {'; '.join(reasons)}"
    )


def _values(condition: Condition, scope: Scope) -> str:
    if isinstance(condition, OfAnother):
        return _values(condition.value, subject) if (subject := condition.subject(scope)) else ""
    if isinstance(condition, Not) or condition.quorum():
        return ", ".join(dict.fromkeys(filter(None, (_values(each, scope) for each in condition.inner()))))
    return condition.observed(scope)


def values_for(effect: Effect, scope: Scope) -> str:
    """Its formulas as they come out, and how its target stands."""
    values = []
    for name, field in record_for(type(effect)).fields.items():
        is_an_amount = isinstance(field.shape, Leaf) and field.shape.form in ("amount", "count")
        if is_an_amount and (held := field.value_in(effect)) is not None and held is not field.default:
            formula = f"{without_packs(held)} = " if isinstance(held, str) else ""
            values.append(f"`{name}` {formula}{evaluate(held, scope):g}")
    if effect.acts_on == "creature" and not effect.covers and (target := scope.party(effect.target)):
        health = f"{target.hp:g}/{scope.game.sheet(target).max_hp:g} hp"
        values.append(f"{called(target)} at {health}, {listed('statuses', target.statuses)}")
    return "; ".join(values)


def written(condition: Condition) -> str:
    return _flow(condition).removeprefix("{").removesuffix("}")


def _flow(value: Any) -> str:
    if isinstance(value := unbuild(value), dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return without_packs(bare_id(value)) if isinstance(value, str) else str(value).lower()
