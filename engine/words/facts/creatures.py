"""Facts about the hero, `self` and `other`."""

import math
from abc import abstractmethod
from typing import ClassVar

from engine.model.families.fact import Fact
from engine.model.families.lint import TILES, Key
from engine.model.families.moment import Context
from engine.model.stats import STATS
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope
from engine.rules.state import Actor
from engine.text.phrases import Phrases


class OfACreature(Fact):
    is_base = True
    owners: ClassVar[tuple[str, ...]] = ("hero", "self", "other")
    is_a_state: ClassVar[bool] = False
    """It reads as what the creature is, and not as what it has."""

    @abstractmethod
    def of(self, game: Game, actor: Actor) -> float: ...

    def read(self, scope: Scope) -> float:
        actor = scope.owner if self.owner == "self" else scope.party(self.owner)
        return self.of(scope.game, actor) if actor else 0

    def describe(self, prose: Phrases) -> str:
        return f"{prose.is_(self.owner) if self.is_a_state else prose.owns[self.owner]} {self.reads}"

    def follows(self) -> Key | None:
        return ("stats", self.name) if self.name in STATS else super().follows()

    def why_zero(self, context: Context) -> str:
        if self.owner == "other" and not context.has_other:
            return "there is no `other` here"
        return "`self` is a tile" if self.owner == "self" and context.owners == TILES else ""


class Hp(OfACreature):
    """Its health."""

    name = "hp"
    reads = "health"

    def of(self, game: Game, actor: Actor) -> float:
        return actor.hp

    def follows(self) -> Key:
        return "stats", "max_hp"


class MaxHp(OfACreature):
    """Its health at full."""

    name = "max_hp"
    reads = "max health"
    lowest = 1e-6

    def of(self, game: Game, actor: Actor) -> float:
        return game.sheet(actor).max_hp


class Power(OfACreature):
    """Its power."""

    name = "power"
    reads = "power"

    def of(self, game: Game, actor: Actor) -> float:
        return game.sheet(actor).power


class Defense(OfACreature):
    """Its defense."""

    name = "defense"
    reads = "defense"
    lowest = -math.inf

    def of(self, game: Game, actor: Actor) -> float:
        return game.sheet(actor).defense


class WalkingSpeed(OfACreature):
    """Its speed."""

    name = "speed"
    reads = "speed"

    def of(self, game: Game, actor: Actor) -> float:
        return game.sheet(actor).speed


class Column(OfACreature):
    """Its column in the room, from 0 at the wall."""

    name = "x"
    reads = "x"
    lowest = -math.inf

    def of(self, game: Game, actor: Actor) -> float:
        return actor.at % game.width - game.room.x


class Row(OfACreature):
    """Its row in the room, from 0 at the wall."""

    name = "y"
    reads = "y"
    lowest = -math.inf

    def of(self, game: Game, actor: Actor) -> float:
        return actor.at // game.width - game.room.y


class FacingAcross(OfACreature):
    """1 if it faces east, -1 if west, and otherwise 0."""

    name = "facing_x"
    reads = "facing east"
    lowest = -1

    def of(self, game: Game, actor: Actor) -> float:
        return actor.facing[0]


class FacingDown(OfACreature):
    """1 if it faces south, -1 if north, and otherwise 0."""

    name = "facing_y"
    reads = "facing south"
    lowest = -1

    def of(self, game: Game, actor: Actor) -> float:
        return actor.facing[1]


class StepsFromHero(OfACreature):
    """How many steps it is from the hero, ignoring walls."""

    name = "distance"
    reads = "distance"

    def of(self, game: Game, actor: Actor) -> float:
        return game.map.steps(actor.at, game.hero.at)


class WindingUp(OfACreature):
    """1 during its wind-up."""

    name = "winding_up"
    reads = "winding up"
    is_a_state = True

    def of(self, game: Game, actor: Actor) -> float:
        return int(actor.windup is not None)


class Recovering(OfACreature):
    """1 during its recovery."""

    name = "recovering"
    reads = "recovering"
    is_a_state = True

    def of(self, game: Game, actor: Actor) -> float:
        return int(actor.recovering)


class Summons(OfACreature):
    """How many of its summons live."""

    name = "summons"
    reads = "summons"

    def of(self, game: Game, actor: Actor) -> float:
        return sum(each.bound_to == actor.id for each in game.stage.enemies)


class PhaseNumber(OfACreature):
    """Its phase, from 1."""

    name = "phase"
    reads = "phase"

    def of(self, game: Game, actor: Actor) -> float:
        return actor.phase + 1
