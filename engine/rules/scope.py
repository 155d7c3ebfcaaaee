"""Who `self` and `other` are, and what formulas and conditions can learn about the run."""

from collections.abc import Callable
from functools import cache
from typing import Any

from engine.logic.conditions import holds
from engine.logic.geometry import Vector, cardinal
from engine.logic.randomness import Rng
from engine.model import areas
from engine.model import conditions as cond
from engine.rules.game import Game
from engine.rules.state import Actor, Quantity


class Scope:
    """A tile's triggers have no owner, only a place."""

    __slots__ = (
        "aim", "amount", "at", "cause", "credit", "game", "giver", "hero_side", "marks", "other", "owner",
        "rng",
    )  # fmt: skip

    def __init__(
        self,
        game: Game,
        owner: Actor | None,
        other: Actor | None = None,
        amount: float = 0,
        at: int = 0,
        cause: str = "",
    ) -> None:
        self.game, self.owner, self.other, self.amount = game, owner, other, amount
        self.at = at
        self.cause = cause or (owner.kind if owner else "")
        """The id that is blamed for a death."""
        self.credit = owner
        """Who has killed what dies of this."""
        self.giver = owner
        """Who has killed the owner, should that die of it: for a status, whoever gave it."""
        self.hero_side = owner is game.hero
        self.rng = game.run.rng
        self.aim: Vector | None = None
        self.marks: list[int] = []

    def using(self, rng: Rng) -> "Scope":
        twin = Scope(self.game, self.owner, self.other, self.amount, self.at, self.cause)
        twin.rng, twin.credit, twin.giver, twin.hero_side = rng, self.credit, self.giver, self.hero_side
        twin.aim, twin.marks = self.aim, self.marks
        return twin

    @property
    def credit_id(self) -> int | None:
        return self.credit.id if self.credit else None

    @property
    def place(self) -> int:
        return self.owner.at if self.owner else self.at

    @property
    def stream_name(self) -> str:
        """Names the random stream of whatever is acting, the same by any route."""
        if self.owner is None:
            return f"{self.cause}@{self.at}"
        return self.owner.label or f"{self.cause}@{self.game.stage.room}"

    def party(self, target: str) -> Actor | None:
        return self.owner if target == "self" else self.other if target == "other" else self.game.hero

    def centre(self, target: str) -> int | None:
        actor = self.party(target)
        return actor.at if actor else self.at if target == "self" else None

    def heading(self) -> Vector:
        """An attack's aim, else toward `other`, else the way that the owner faces."""
        if self.aim:
            return self.aim
        if self.other and self.other.at != self.place:
            return self.game.map.vector(self.place, self.other.at)
        return (self.owner or self.game.hero).facing

    def tiles(self, area: areas.Area | None, target: str) -> list[int]:
        centre = self.centre(target)
        if isinstance(area, areas.Marks):
            return self.marks
        if centre is None:
            return []
        return (
            [centre]
            if area is None
            else self.game.terrain.area(area, centre, cardinal(*self.heading()), self.rng)
        )

    def fact(self, name: str) -> float:
        return _reader(name)(self)

    def test(self, condition: cond.Condition) -> bool:
        return _TESTS[type(condition)](self, condition.value)  # type: ignore[attr-defined]


def preview(game: Game, owner: Actor | None = None, other: Actor | None = None) -> Scope:
    """A scope for looking without touching: it leaves the run's random stream alone."""
    return Scope(game, owner or game.hero, other).using(Rng())


def stock(game: Game, item_id: str) -> int:
    """How many of an item the hero has, or could make up from the purse."""
    purse = game.content.items[item_id].purse
    shares = [game.run.purse[k] // worth for k in game.run.purse if purse and (worth := getattr(purse, k))]
    return min(shares) if shares else game.run.items.get(item_id, 0)


def counters_for(game: Game, counter: str) -> dict[str, Quantity]:
    scope = game.content.counters[counter].scope
    if scope == "profile":
        return game.run.legacy.counters
    return {"room": game.room_state.counters, "floor": game.stage.counters}.get(scope, game.run.counters)


def _all_cleared(game: Game, room_type: str) -> bool:
    for index, room in enumerate(game.stage.rooms):
        if room.state in ("unexplored", "combat"):
            if room_type in (game.map.rooms[index].type, game.type_of(index).counts_as):
                return False
    return True


def _piles(game: Game) -> list[int]:
    return [at for at in game.stage.loot if game.map.room_map[at] == game.stage.room]


def _marked_tiles(game: Game) -> int:
    # Imported here, because foreseeing an attack takes a scope.
    from engine.rules.danger import danger_map

    return len(danger_map(game))


def _present(game: Game) -> set[str]:
    return {
        *(enemy.kind for enemy in game.enemies_of(game.stage.room)),
        *(loot.item for at in _piles(game) for loot in game.stage.loot[at]),
        *(game.map.palette[game.map.tiles[at]] for at in game.map.ground_of(game.room)),
    }


def _holds_of(subject: Actor | None, scope: Scope, condition: cond.Condition) -> bool:
    turned = Scope(scope.game, subject, scope.owner, scope.amount).using(scope.rng)
    return subject is not None and holds(condition, turned)


def _has_item(game: Game, carried: str) -> bool:
    item = game.content.items.get(carried)
    return bool(item and item.purse and stock(game, carried)) or carried in game.sheet(game.hero).ids


_TESTS: dict[type, Callable[[Scope, Any], bool]] = {
    cond.HasTag: lambda scope, tag: scope.owner is not None and tag in scope.game.sheet(scope.owner).tags,
    cond.HasStatus: lambda scope, status: scope.owner is not None and status in scope.owner.statuses,
    cond.HasItem: lambda scope, carried: _has_item(scope.game, carried),
    cond.Other: lambda scope, condition: _holds_of(scope.other, scope, condition),
    cond.Hero: lambda scope, condition: _holds_of(scope.game.hero, scope, condition),
    cond.Cleared: lambda scope, floor: floor in (*scope.game.run.cleared, *scope.game.run.legacy.cleared),
    cond.Deed: lambda scope, deed: scope.game.has_done(deed),
    cond.RoomsCleared: lambda scope, room_type: _all_cleared(scope.game, room_type),
    cond.InCampaign: lambda scope, campaign: scope.game.campaign.id == campaign,
    cond.InRoom: lambda scope, thing: thing in _present(scope.game),
}
_OF_CREATURES: dict[str, Callable[[Game, Actor], float]] = {
    "hp": lambda game, actor: actor.hp,
    "max_hp": lambda game, actor: game.sheet(actor).max_hp,
    "power": lambda game, actor: game.sheet(actor).power,
    "defense": lambda game, actor: game.sheet(actor).defense,
    "speed": lambda game, actor: game.sheet(actor).speed,
    "x": lambda game, actor: actor.at % game.width - game.room.x,
    "y": lambda game, actor: actor.at // game.width - game.room.y,
    "distance": lambda game, actor: game.map.steps(actor.at, game.hero.at),
    "winding_up": lambda game, actor: int(actor.windup is not None),
    "recovering": lambda game, actor: int(actor.recovering),
    "summons": lambda game, actor: sum(enemy.bound_to == actor.id for enemy in game.stage.enemies),
    "phase": lambda game, actor: actor.phase + 1,
}
_OF_THE_RUN: dict[str, Callable[[Game], float]] = {
    "hero.coins": lambda game: game.run.purse["coins"],
    "hero.bombs": lambda game: game.run.purse["bombs"],
    "hero.keys": lambda game: game.run.purse["keys"],
    "hero.dodge_ready": lambda game: int(game.hero_type.dodge is not None and game.run.dodge_wait <= 0),
    "room.enemies": lambda game: len(game.enemies_of(game.stage.room)),
    "room.seconds": lambda game: (game.run.clock - game.room_state.began) / 1000,
    "room.marks": _marked_tiles,
    "room.shots": lambda game: len(game.stage.shots),
    "room.loot": lambda game: len(_piles(game)),
    "floor.depth": lambda game: game.floor.depth,
    "run.seconds": lambda game: game.run.clock / 1000,
    "run.kills": lambda game: sum(game.run.kills.values()),
    "run.floors": lambda game: len(game.run.cleared),
    "run.heat": lambda game: sum(game.content.curses[curse].heat for curse in game.run.curses),
}


@cache
def _reader(name: str) -> Callable[[Scope], float]:
    who, _, what = name.partition(".")
    if name == "event.amount":
        return lambda scope: scope.amount
    if name in _OF_THE_RUN:
        return lambda scope: _OF_THE_RUN[name](scope.game)
    if who == "counter":
        counter = what.replace(".", ":")
        return lambda scope: counters_for(scope.game, counter).get(counter, 0)
    read = _OF_CREATURES[what]
    return lambda scope: read(scope.game, actor) if (actor := scope.party(who)) else 0
