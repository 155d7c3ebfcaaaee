"""Effects that move creatures."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from engine.model import moments
from engine.model.amounts import count_of
from engine.model.families.effect import Effect, Party
from engine.model.families.lint import TILES, Finding
from engine.model.families.moment import Context
from engine.model.geometry import Vector
from engine.model.values import Bounds, Count, Distance, Span, Speed
from engine.rules import events
from engine.rules.combat.attacks import aim_windup
from engine.rules.run.scope import Scope
from engine.rules.run.triggers import notify
from engine.rules.state import OFF_MAP
from engine.rules.turns.company import swap
from engine.rules.turns.motion import can_move_to, dash, farthest_free, relocate, teleport
from engine.rules.turns.pushing import push
from engine.text.phrases import plural
from engine.text.prose import Prose
from engine.words.effects.crowds import OverArea


class Push(OverArea):
    """Moves someone away from the owner. What stops them hurts them, and a pit kills.

    From the tile that they stand on, it goes the way that they face. Each tile on the way is `stepped_on`,
    and answers once the push has ended.
    """

    target: Party = "other"
    """Who is moved, or where the area is centred: for one that starts at the owner, write `self`."""
    distance: Distance = 1
    """How many tiles, plus the owner's `push`, less their `weight`."""
    from_: Party = "self"
    """What they are moved away from, or for `pull` toward."""
    hurts: bool = True
    """If false, what stops them does no damage and does not break."""

    pulls: ClassVar[bool] = False

    def perform(self, scope: Scope) -> None:
        plan, origin = scope.game.map, scope.centre(self.from_)
        if origin is None:
            return
        # Those with room to move go first, so that a row does not pile into itself.
        for victim in sorted(
            self.affected(scope), key=lambda a: plan.steps(origin, a.at), reverse=not self.pulls
        ):
            dx, dy = plan.vector(origin, victim.at)
            heading = scope.game.map.way(*scope.heading())
            # On a diagonal, the way of the blow decides.
            follows_blow = abs(dx) == abs(dy) and dx * heading[0] + dy * heading[1] >= 0
            dx, dy = heading if follows_blow else scope.game.map.way(dx, dy)
            if self.pulls and victim.at == origin and self.from_ != "self":
                continue
            if self.pulls:
                push(scope, victim, (-dx, -dy), self.distance, self.hurts, stop_at=origin)
            else:
                push(scope, victim, (dx, dy), self.distance, self.hurts)

    def describe(self, prose: Prose) -> str:
        return f"{self.word} {self.whom(prose)} by {plural(self.distance, 'tile')}"

    @property
    def parties(self) -> dict[str, Party]:
        return {"target": self.target, "from": self.from_}


class Pull(Push):
    """Moves someone toward the owner, and stops beside it. `target: self, from: other` moves the owner."""

    pulls = True


class Turn(OverArea):
    """Turns a creature, its shield, and the attack that it is winding up.

    An attack that is centred on its target swings round the attacker.
    """

    way: Literal["around", "left", "right"] = "around"
    """Which way."""

    def _turned(self, vector: Vector) -> Vector:
        x, y = vector
        return {"around": (-x, -y), "left": (y, -x), "right": (-y, x)}[self.way]

    def perform(self, scope: Scope) -> None:
        plan = scope.game.map
        for actor in self.affected(scope):
            actor.facing = self._turned(actor.facing)
            if windup := actor.windup:
                dx, dy = self._turned(plan.vector(actor.at, windup.centre))
                is_on_the_map = 0 <= actor.at % plan.width + dx < plan.width
                windup.aim = self._turned(windup.aim)
                windup.centre = actor.at + dx + dy * plan.width if is_on_the_map else OFF_MAP
                aim_windup(scope.game, windup)
            scope.game.events.append(events.Turned(actor))

    def describe(self, prose: Prose) -> str:
        return f"turn {self.whom(prose)} {self.way}"


class Teleport(Effect):
    """Moves the target to a free, safe tile that the hero can walk to."""

    distance: Span = Bounds(3, 6)
    """How many steps from the hero."""
    to: Literal["aim"] | None = None
    """It goes to the tile that is aimed at instead, if that is free and it could walk there."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if (actor := scope.party(self.target)) and not self.to:
            teleport(scope, actor, self.distance)
        elif actor and scope.aimed is not None and not self.refusal(scope):
            relocate(scope.game, actor, scope.aimed, "teleport")

    def refusal(self, scope: Scope) -> str:
        game, actor, to = scope.game, scope.party(self.target), scope.aimed
        can_go = actor and to is not None and to not in game.occupant and can_move_to(game, actor, to)
        return "" if can_go or not self.to else "no_room_to_land"

    @property
    def parties(self) -> dict[str, Party]:
        return {"target": self.target, "to": self.to or "self"}

    def describe(self, prose: Prose) -> str:
        return f"teleport {prose.names[self.target]}{' there' if self.to else ''}"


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


class Swap(Effect):
    """The owner changes places with the target, if it could have walked there."""

    target: Party = "other"
    """With whom."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if scope.owner and (other := scope.party(self.target)) and not self.refusal(scope):
            swap(scope.game, scope.owner, other)

    def refusal(self, scope: Scope) -> str:
        game, owner, other = scope.game, scope.owner, scope.party(self.target)
        if owner and other and owner is not other:
            # The hero may be in a doorway, which nobody walks to.
            first, second = (other, owner) if other is game.hero else (owner, other)
            if can_move_to(game, first, second.at) and not (second.dead or game.is_shut_out(second.home)):
                return ""
        return "no_room_to_land"

    def describe(self, prose: Prose) -> str:
        return f"change places with {prose.names[self.target]}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if self.target == "self" or context.owners == TILES:
            yield "", "it takes two creatures"


class Leap(Effect):
    """The owner moves the way that it aims, through creatures and hazards, to the farthest free tile."""

    distance: Count = 2
    """How many tiles, plus the owner's `dodge`."""
    longer_at: Speed | None = None
    """At this speed it goes one tile farther."""

    word = "dodge"
    acts_on = "owner"

    def lands_on(self, scope: Scope) -> int | None:
        game, owner = scope.game, scope.owner
        if owner is None or owner.dead or game.is_shut_out(owner.home):
            return None
        sheet = game.sheets[owner]
        reach = count_of(self.distance, scope) + sheet.dodge
        reach += self.longer_at is not None and sheet.speed >= self.longer_at
        return farthest_free(game, owner.at, scope.game.map.way(*scope.heading()), min(30, reach))

    def refusal(self, scope: Scope) -> str:
        return "no_room_to_dodge" if self.lands_on(scope) is None else ""

    def perform(self, scope: Scope) -> None:
        game, owner = scope.game, scope.owner
        if owner and (landing := self.lands_on(scope)) is not None:
            owner.facing = dx, dy = scope.game.map.way(*scope.heading())
            side = dx + dy * game.width
            passed = next(filter(None, map(game.occupant.get, range(owner.at + side, landing, side))), None)
            relocate(game, owner, landing, "dodge")
            if owner is game.hero:
                notify(game, moments.Dodged, owner, passed)

    def describe(self, prose: Prose) -> str:
        longer = "" if self.longer_at is None else f", and one more at speed {self.longer_at:g}"
        return f"move {prose.amount(self.distance)} tiles, through enemies and danger{longer}"
