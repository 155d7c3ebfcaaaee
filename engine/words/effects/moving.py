"""Effects that move creatures."""

from collections.abc import Iterator
from typing import ClassVar

from engine.model.families.effect import Effect, Party
from engine.model.families.lint import Finding
from engine.model.families.moment import Context
from engine.model.geometry import cardinal
from engine.model.values import Bounds, Distance, Span
from engine.rules.run.scope import Scope
from engine.rules.turns.motion import dash, teleport
from engine.rules.turns.pushing import push
from engine.text.phrases import plural
from engine.text.prose import Prose
from engine.words.effects.crowds import OverArea


class Push(OverArea):
    """Moves someone away from the owner. What stops them hurts them, and a pit kills."""

    target: Party = "other"
    """Who is moved, or where the area is centred."""
    distance: Distance = 1
    """How many tiles, plus the owner's `push`, less their `weight`."""

    pulls: ClassVar[bool] = False

    def perform(self, scope: Scope) -> None:
        plan, origin = scope.game.map, scope.place
        # Those with room to move go first, so that a row does not pile into itself.
        for victim in sorted(
            self.affected(scope), key=lambda a: plan.steps(origin, a.at), reverse=not self.pulls
        ):
            dx, dy = plan.vector(origin, victim.at)
            heading = cardinal(*scope.heading())
            # On a diagonal, the way of the blow decides.
            follows_blow = abs(dx) == abs(dy) and dx * heading[0] + dy * heading[1] >= 0
            dx, dy = heading if follows_blow else cardinal(dx, dy)
            if self.pulls:
                push(scope, victim, (-dx, -dy), self.distance, stop_at=origin)
            else:
                push(scope, victim, (dx, dy), self.distance)

    def describe(self, prose: Prose) -> str:
        return f"{self.word} {self.whom(prose)} by {plural(self.distance, 'tile')}"


class Pull(Push):
    """Moves someone toward the owner, and stops beside it."""

    pulls = True


class Teleport(Effect):
    """Moves the target to a free, safe tile that the hero can walk to."""

    distance: Span = Bounds(3, 6)
    """How many steps from the hero."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if actor := scope.party(self.target):
            teleport(scope, actor, self.distance)

    def describe(self, prose: Prose) -> str:
        return f"teleport {prose.names[self.target]}"


class Dash(Effect):
    """In an attack's `do`: the owner moves to the farthest free tile that it marked.

    If the attack is aimed at the hero, it lands as near the middle of its marks as it can, or else
    beside them.
    """

    acts_on = "owner"

    def perform(self, scope: Scope) -> None:
        if scope.owner:
            dash(scope, scope.owner, scope.at)

    def describe(self, prose: Prose) -> str:
        return "rush there"

    @property
    def needs_marks(self) -> bool:
        return True

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if self.target != "self":
            yield "target", "it is always the owner that dashes"
        if not context.has_marks:
            yield "", "it goes along the marks of an attack with an `area`, and there are none here"


class RechargeDodge(Effect):
    """Makes the hero's dodge ready."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        scope.game.run.dodge_wait = 0

    def describe(self, prose: Prose) -> str:
        return "recharge your dodge"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if not any(hero.dodge for hero in context.content.heroes.values()):
            yield "", "no hero has a `dodge`"
