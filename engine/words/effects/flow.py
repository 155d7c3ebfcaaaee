"""Effects that run other effects."""

from collections.abc import Iterator
from typing import Annotated

from engine.model.amounts import count_of, evaluate
from engine.model.families.condition import Condition, holds
from engine.model.families.effect import Branch, Effect
from engine.model.families.lint import Finding, Lint, Site
from engine.model.families.moment import Context
from engine.model.lookup import suggest
from engine.model.values import BIGGEST, Amount, Count, Distance, Leaf, Model, Name, RoutineId
from engine.rules.run.scope import Scope
from engine.rules.state import Actor
from engine.text.prose import Prose
from engine.words.effects.crowds import OverArea

MOST_REPEATS = 100


class _Holder(Effect):
    is_base = True
    acts_on = "run"

    @property
    def needs_marks(self) -> bool:
        """What it holds is not foreseen, so an attack with it shows all of its tiles."""
        return True


class Group(_Holder):
    """Runs several effects under one `if`."""

    do: list[Effect]
    """What happens."""

    only_tells = True

    def perform(self, scope: Scope) -> None:
        scope.apply_inner(self.do)

    def describe(self, prose: Prose) -> str:
        return prose.effects(self.do)

    def branches(self) -> Iterator[Branch]:
        yield Branch(("do",), self.do)


class Repeat(Group):
    """Runs effects several times over. It stops sooner once its `if` no longer holds."""

    times: Annotated[float | str, Leaf("count", 0, MOST_REPEATS)]
    """How often."""

    def perform(self, scope: Scope) -> None:
        for index in range(count_of(self.times, scope, MOST_REPEATS)):
            if scope.game.has_formulas:
                scope.game.follow_formulas()
            if (index and not holds(self.if_, scope)) or not scope.apply_inner(self.do, index=index):
                break

    def describe(self, prose: Prose) -> str:
        does = prose.effects(self.do)
        return does and f"{'up to ' if self.if_ else ''}{prose.amount(self.times)} times: {does}"

    def branches(self) -> Iterator[Branch]:
        yield Branch(("do",), self.do, is_a_loop=True)


class Each(OverArea):
    """Runs effects once for each creature in an area, who is `other`."""

    do: list[Effect]
    """What happens. `loop.index` is how many came before."""
    most: Count | None = None
    """Only this many, from the nearest to the target."""
    jump: Distance | None = None
    """A chain: each is the nearest to the one before, within this many steps and in a clear line."""

    only_tells = True

    def _in_order(self, scope: Scope) -> list[Actor]:
        crowd, at, plan = self.affected(scope), scope.centre(self.target), scope.game.map
        if at is None or (self.most is None and self.jump is None):
            return crowd
        left, found = {actor.at: actor for actor in crowd}, list[Actor]()
        for _ in range(min(len(left), len(left) if self.most is None else count_of(self.most, scope))):
            if not (open_to_it := [to for to in left if self._reaches(scope, at, to)]):
                break
            found.append(left.pop(plan.nearest(open_to_it, at)[0]))
            at = at if self.jump is None else found[-1].at
        return found

    def _reaches(self, scope: Scope, start: int, end: int) -> bool:
        game = scope.game
        return self.jump is None or (
            game.map.steps(start, end) <= self.jump and game.terrain.in_line(start, end)
        )

    def perform(self, scope: Scope) -> None:
        for index, actor in enumerate(self._in_order(scope)):
            if not actor.dead and not scope.apply_inner(self.do, other=actor, index=index):
                break

    def describe(self, prose: Prose) -> str:
        whom = self.whom(prose)
        whom += "" if self.most is None else f", the nearest {prose.amount(self.most)}"
        whom += "" if self.jump is None else f", in jumps of up to {self.jump}"
        with prose.calling_other("them"):
            does = prose.effects(self.do)
        return does and f"for {whom}: {does}"

    def branches(self) -> Iterator[Branch]:
        yield Branch(("do",), self.do, has_own_other=True, is_a_loop=True)

    def why_idle(self, context: Context) -> Iterator[Finding]:
        yield from super().why_idle(context)
        for field in () if self.area else ("most", "jump"):
            yield field, "there is no `area` to pick from"


class Outcome(Model):
    """One of the things that `pick` may do."""

    weight: Annotated[float | str, Leaf("amount", 0, BIGGEST)] = 1
    """Its share of the picks."""
    if_: Condition | None = None
    """It can be picked only if this holds."""
    do: list[Effect] = []
    """What happens."""


class Pick(_Holder):
    """Runs one of several lists of effects, by weight."""

    one_of: dict[Name, Outcome]
    """The lists, by names of your choosing."""

    only_tells = True

    def perform(self, scope: Scope) -> None:
        weights = {
            each: max(0, evaluate(each.weight, scope))
            for each in self.one_of.values()
            if holds(each.if_, scope)
        }
        if picked := scope.rng.weighted(weights):
            scope.apply_inner(picked.do)

    def describe(self, prose: Prose) -> str:
        texts = [prose.effects(each.do) for each in self.one_of.values()]
        return f"one of: {'; or '.join(each or 'nothing' for each in texts)}" if any(texts) else ""

    def branches(self) -> Iterator[Branch]:
        return (Branch(("one_of", name, "do"), each.do) for name, each in self.one_of.items())

    def check(self, lint: Lint, site: Site) -> None:
        if not any(each.weight for each in self.one_of.values()):
            lint.flag("no-weight", site.below("one_of"), "nothing here has any weight")


class RunRoutine(_Holder):
    """Runs a routine, with the caller's `self` and `other`."""

    routine: RoutineId
    """The routine."""
    with_: dict[Name, Amount] = {}
    """Values for its arguments, in place of their defaults."""

    word = "run"

    @property
    def runs(self) -> str:
        return self.routine

    def perform(self, scope: Scope) -> None:
        routine = scope.game.content.routines[self.routine]
        given = {name: evaluate(amount, scope) for name, amount in self.with_.items()}
        scope.apply_inner(routine.do, arguments=routine.takes | given)

    def describe(self, prose: Prose) -> str:
        return prose.routine(prose.content.routines[self.routine], self.with_)

    def check(self, lint: Lint, site: Site) -> None:
        takes = lint.content.routines[self.routine].takes
        for name in (each for each in self.with_ if each not in takes):
            hint = suggest(name, takes) or f"It takes {', '.join(takes) or 'none'}."
            lint.flag("unknown-argument", site.below("with", name), f"the routine takes no `{name}`", hint)
