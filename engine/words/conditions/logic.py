"""Conditions that are made of other conditions."""

from abc import abstractmethod

from engine.model.families.condition import Condition, Prover
from engine.model.values import Positive
from engine.rules.run.scope import Scope, scope_of
from engine.text.phrases import Phrases
from engine.words.conditions.having import IsA


class _Quorum(Condition):
    is_base = True
    about = "run"

    @abstractmethod
    def quorum(self) -> tuple[int, list[Condition]]: ...

    def describe(self, prose: Phrases, who: str) -> str:
        needed, members = self.quorum()
        texts = [each.describe(prose, who) for each in members]
        if needed in (1, len(texts)):
            return (" or " if needed == 1 else " and ").join(texts)
        return f"{needed} of: {'; '.join(texts)}"

    def why_never(self, prover: Prover) -> str:
        needed, members = self.quorum()
        if needed > len(members):
            return f"it needs {needed} of only {len(members)} conditions"
        reasons = [reason for each in members if (reason := each.why_never(prover))]
        if len(members) - len(reasons) < needed:
            return reasons[0] if needed == len(members) else "; and ".join(dict.fromkeys(reasons))[:600]
        earned = {each.earned() for each in members} - {None}
        if needed == len(members) and any(
            isinstance(each, Not) and each.value.earned() in earned for each in members
        ):
            return "it asks for a thing and for its opposite"
        return ""


class All(_Quorum):
    """Every one of these holds."""

    value: list[Condition]

    def holds(self, scope: Scope) -> bool:
        for each in self.value:  # noqa: SIM110
            if not each.holds(scope):
                return False
        return True

    def quorum(self) -> tuple[int, list[Condition]]:
        return len(self.value), self.value


class Any(_Quorum):
    """One or more of these holds."""

    value: list[Condition]

    def holds(self, scope: Scope) -> bool:
        return any(each.holds(scope) for each in self.value)

    def quorum(self) -> tuple[int, list[Condition]]:
        return 1, self.value


class AtLeast(_Quorum):
    """Enough of these hold."""

    count: Positive
    """How many must hold."""
    of: list[Condition]
    """The conditions."""

    def holds(self, scope: Scope) -> bool:
        return sum(each.holds(scope) for each in self.of) >= self.count

    def quorum(self) -> tuple[int, list[Condition]]:
        return self.count, self.of


class Not(Condition):
    """This does not hold."""

    value: Condition

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return not self.value.holds(scope)

    def describe(self, prose: Phrases, who: str) -> str:
        return self.value.describe_opposite(prose, who)

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return self.value.describe(prose, who)

    def inner(self) -> list[Condition]:
        return [self.value]

    def settled_in(self, campaign: str) -> bool | None:
        return None if (inner := self.value.settled_in(campaign)) is None else not inner

    def why_never(self, prover: Prover) -> str:
        return self.value.why_always(prover)


class OfAnother(Condition):
    value: Condition

    is_base = True

    def subject(self, scope: Scope) -> Scope | None:
        """The scope in which that creature is `self`."""
        subject = scope.party(self.word)
        if subject is None:
            return None
        about = scope_of(scope.game, subject, scope.owner, scope.amount, rng=scope.rng)
        about.arguments, about.index, about.side = scope.arguments, scope.index, scope.side
        about.roll = scope.roll
        return about

    def holds(self, scope: Scope) -> bool:
        return (about := self.subject(scope)) is not None and self.value.holds(about)

    def describe(self, prose: Phrases, who: str) -> str:
        return self.value.describe(prose, self.word)

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return self.value.describe_opposite(prose, self.word)


class Other(OfAnother):
    """This holds of the event's other party, as in `other: {has_tag: undead}`."""

    about = "other"


class Hero(OfAnother):
    """This holds of the hero."""

    about = "run"

    def why_never(self, prover: Prover) -> str:
        return self.value.why_never(prover) if isinstance(self.value, IsA) else ""
