"""What an ability can be aimed at."""

from engine.model.families.aim import Aim
from engine.model.geometry import STILL, Vector, octant, square
from engine.model.values import Distance
from engine.rules.run.game import Game
from engine.rules.space.sight import foes_in_view, in_view
from engine.text.phrases import Phrases
from engine.worldgen.plan import WALL


def _in_reach(game: Game, at: int, reach: int) -> bool:
    start = game.hero.at
    return game.map.steps(start, at) <= reach and at in in_view(game) and game.terrain.in_line(start, at)


def _at_offset(game: Game, offset: Vector) -> int | None:
    x, y = game.hero.at % game.width + offset[0], game.hero.at // game.width + offset[1]
    return x + y * game.width if 0 <= x < game.width and 0 <= y < game.map.height else None


def _along(game: Game, way: Vector, reach: int) -> list[int]:
    """The open tiles that way, up to the first creature."""
    found = []
    for count in range(1, reach + 1):
        at = _at_offset(game, (way[0] * count, way[1] * count))
        if at is None or not (game.terrain.clear[at] and _in_reach(game, at, reach)):
            break
        found.append(at)
        if at in game.occupant:
            break
    return found


class Direction(Aim):
    """One of four directions, or of eight in real time or with `diagonals`. `aim` is the tile that way."""

    picks = "direction"

    def places(self, game: Game) -> list[int]:
        ways = [way for way in square(1) if way != STILL] if game.real_time else game.map.ways
        return [game.hero.at + dx + dy * game.width for dx, dy in ways]

    def place(self, game: Game, way: Vector, offset: Vector | None) -> int | None:
        dx, dy = offset or way
        way = octant(dx, dy) if game.real_time else game.map.way(dx, dy)
        return _at_offset(game, way) if dx or dy else None

    def describe(self, prose: Phrases) -> str:
        return "in a direction"


class AtCreature(Aim):
    """A creature within this many steps. A direction means the first that way."""

    value: Distance

    word = "creature"
    picks = "creature"

    def places(self, game: Game) -> list[int]:
        return [each.at for each in game.stage.enemies if _in_reach(game, each.at, self.value)]

    def place(self, game: Game, way: Vector, offset: Vector | None) -> int | None:
        at = _at_offset(game, offset) if offset else next(reversed(_along(game, way, self.value)), None)
        return at if at in self.places(game) else None

    def describe(self, prose: Phrases) -> str:
        return f"at a creature within {self.value}"


class AtTile(Aim):
    """A tile within this many steps. A direction means the first creature that way, or the last tile."""

    value: Distance

    word = "tile"
    picks = "tile"

    def _takes(self, game: Game, at: int | None) -> bool:
        return at is not None and game.map.tiles[at] != WALL and _in_reach(game, at, self.value)

    def places(self, game: Game) -> list[int]:
        return sorted(at for at in in_view(game) if self._takes(game, at))

    def place(self, game: Game, way: Vector, offset: Vector | None) -> int | None:
        at = _at_offset(game, offset) if offset else next(reversed(_along(game, way, self.value)), None)
        return at if self._takes(game, at) else None

    def describe(self, prose: Phrases) -> str:
        return f"at a tile within {self.value}"


class Nearest(Aim):
    """The nearest foe within this many steps. The player is not asked."""

    value: Distance

    picks = "nothing"

    def places(self, game: Game) -> list[int]:
        foes = [foe.at for foe in foes_in_view(game) if _in_reach(game, foe.at, self.value)]
        return game.map.nearest(foes, game.hero.at)[:1]

    def place(self, game: Game, way: Vector, offset: Vector | None) -> int | None:
        return next(iter(self.places(game)), None)

    def describe(self, prose: Phrases) -> str:
        return f"at the nearest foe within {self.value}"
