"""Who `self` and `other` are, for the effects, conditions and formulas that are about to run."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.model.families.area import Area
from engine.model.families.effect import Effect
from engine.model.families.fact import fact_named
from engine.model.geometry import Vector
from engine.model.randomness import Rng
from engine.model.values import DUNGEON
from engine.rules.run.game import Game
from engine.rules.state import Actor
from engine.worldgen.plan import NOWHERE

MOST_INNER_LISTS = 2000
"""In one step. The rest are dropped."""
DEEPEST_LIST = 32


class Scope(Struct, eq=False):
    """A tile's triggers have no owner, only a place. `scope_of` makes one."""

    game: Game
    owner: Actor | None
    other: Actor | None
    amount: float
    at: int | None
    cause: str
    """The id that is blamed for a death."""
    rng: Rng
    credit: Actor | None
    """Who has killed what dies of this."""
    giver: Actor | None
    """Who has killed the owner, should that die of it: for a status, whoever gave it."""
    side: str
    aim: Vector | None = None
    marks: Sequence[int] = ()
    aimed: int | None = None
    """The tile that an ability is aimed at."""
    arguments: Mapping[str, float] | None = None
    index: int = 0
    """How many rounds of the innermost loop came before this one."""
    item: str | None = None
    """What the trigger's moment was about."""
    depth: int = 0
    """How many effects hold the list that is running."""
    roll: float = 1
    """In an affix's trigger: what the affix rolled."""
    blamed: int | None = None
    """Who set this off, if that one may have died since."""
    found_at: int | None = None
    """Where the loot that it rolls will lie, if that is not near its owner."""

    def with_own_stream(self) -> "Scope":
        """It rolls on the stream of whatever is acting, which is the same by any route."""
        if self.owner is None:
            name = f"{self.cause}@{self.at}"
        else:
            name = self.owner.label or f"{self.cause}@{self.game.stage.room}"
        return replace(self, rng=self.game.stream(name))

    @property
    def has_rolled(self) -> bool:
        """For a `preview`: whether what it worked out was left to chance, and so cannot be foreseen."""
        return self.rng.state != 0

    @property
    def credit_id(self) -> int | None:
        return self.credit.id if self.credit else None

    @property
    def place(self) -> int:
        at = self.owner.at if self.owner else self.at
        assert at is not None
        return at

    @property
    def is_left_behind(self) -> bool:
        """Whether it happens in a room that the hero has left, so that it must not disturb the hero's own."""
        room = self.game.map.room_map[self.place]
        return room != NOWHERE and self.game.is_shut_out(room)

    def party(self, target: str) -> Actor | None:
        if target == "aim":
            return None if self.aimed is None else self.game.occupant.get(self.aimed)
        return self.owner if target == "self" else self.other if target == "other" else self.game.hero

    def centre(self, target: str) -> int | None:
        if target == "aim":
            return self.aimed
        actor = self.party(target)
        return actor.at if actor else self.at if target == "self" else None

    def heading(self) -> Vector:
        """An attack's aim, else toward `other`, else the way that the owner faces."""
        if self.aim:
            return self.aim
        if self.other and self.other.at != self.place:
            return self.game.map.vector(self.place, self.other.at)
        return (self.owner or self.game.hero).facing

    def tiles(self, area: Area | None, target: str) -> list[int]:
        if area and area.is_marks:
            return list(self.marks)
        if (centre := self.centre(target)) is None:
            return []
        return (
            area.tiles(self.game.terrain, centre, self.game.map.way(*self.heading()), self.rng)
            if area
            else [centre]
        )

    def fact(self, name: str) -> float:
        return fact_named(name).read(self)

    def apply(self, do: list[Effect]) -> None:
        game = self.game
        # As `with game.exchange`, which would take as long as a short list does.
        game.exchange.depth += 1
        try:
            for effect in do:
                if game.has_formulas:
                    game.follow_formulas()
                if game.tracer:
                    game.tracer.effect_tried(effect, self)
                if effect.if_ is None or effect.if_.holds(self):
                    effect.perform(self)
                    if game.tracer:
                        game.tracer.effect_done(effect, self)
                elif effect.else_:
                    self.apply_inner(effect.else_)
        finally:
            game.exchange.leave()

    def apply_inner(self, do: list[Effect], **changes: Any) -> bool:
        """For a list that an effect holds or runs. False once the step has run all that it may."""
        scratch = self.game.scratch
        scratch.inner_lists += 1
        if self.depth < DEEPEST_LIST and scratch.inner_lists <= MOST_INNER_LISTS:
            replace(self, depth=self.depth + 1, **changes).apply(do)
        return scratch.inner_lists < MOST_INNER_LISTS


def scope_of(
    game: Game,
    owner: Actor | None,
    other: Actor | None = None,
    amount: float = 0,
    at: int | None = None,
    cause: str = "",
    rng: Rng | None = None,
) -> Scope:
    if owner is None:
        return Scope(game, None, other, amount, at, cause, rng or game.run.rng, None, None, DUNGEON)
    return Scope(
        game, owner, other, amount, at, cause or owner.kind, rng or game.run.rng, owner, owner, owner.side
    )


def preview(game: Game, owner: Actor | None = None, other: Actor | None = None) -> Scope:
    """A scope for looking without touching: it leaves the run's random stream alone."""
    return scope_of(game, owner or game.hero, other, rng=Rng())
