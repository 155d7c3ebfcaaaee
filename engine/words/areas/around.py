"""Areas that lie all round their centre."""

import math

from engine.model.families.area import Area
from engine.model.geometry import CARDINALS, Vector, disc, square
from engine.model.randomness import Rng
from engine.model.values import Distance, Whole
from engine.rules.run.terrain import Terrain
from engine.text.phrases import Phrases, plural
from engine.worldgen.plan import WALL


class Adjacent(Area):
    """The four tiles beside the centre."""

    def aimed_north(self) -> list[Vector]:
        return list(CARDINALS)

    def describe(self, prose: Phrases) -> str:
        return "the four tiles around"


class Cross(Area):
    """This many tiles in each of the four directions."""

    value: Distance

    def aimed_north(self) -> list[Vector]:
        return [(x * step, y * step) for step in range(1, self.value + 1) for x, y in CARDINALS]

    def describe(self, prose: Phrases) -> str:
        return "the four tiles around" if self.value == 1 else f"a {self.value}-tile cross"


class Ring(Area):
    """The tiles at this distance from the centre. `ring: 1` is the eight around it."""

    value: Distance

    def aimed_north(self) -> list[Vector]:
        return [(x, y) for x, y in square(self.value) if round((x * x + y * y) ** 0.5) == self.value]

    def describe(self, prose: Phrases) -> str:
        return "the eight tiles around" if self.value == 1 else f"a {self.value}-tile ring"


class Radius(Area):
    """The centre and every tile within this distance. `radius: 0` is the centre alone."""

    value: Distance

    def aimed_north(self) -> list[Vector]:
        return disc(self.value)

    def describe(self, prose: Phrases) -> str:
        return f"a {self.value}-tile radius" if self.value else "one tile"


class Square(Area):
    """The centre and this many tiles each way, corners included."""

    value: Distance

    def aimed_north(self) -> list[Vector]:
        return square(self.value)

    def describe(self, prose: Phrases) -> str:
        return f"a {2 * self.value + 1}×{2 * self.value + 1} square"


class Scatter(Area):
    """Tiles picked at random near the centre."""

    count: Whole
    """How many tiles."""
    radius: Distance = 3
    """How far from the centre they may be."""

    is_aimed = False

    def aimed_north(self) -> list[Vector]:
        return disc(self.radius)

    def describe(self, prose: Phrases) -> str:
        return plural(self.count, "scattered tile")

    def tiles(self, terrain: Terrain, centre: int, facing: Vector, rng: Rng) -> list[int]:
        reached = super().tiles(terrain, centre, facing, rng)
        return rng.sample([at for at in reached if terrain.walkable[at]], self.count)

    def steps_out(self, from_centre: bool) -> float:
        return 1


class WholeRoom(Area):
    """Every tile of the room that the centre is in. Nothing gives cover from it."""

    is_aimed = False

    def aimed_north(self) -> list[Vector]:
        return []

    def describe(self, prose: Phrases) -> str:
        return "the whole room"

    def tiles(self, terrain: Terrain, centre: int, facing: Vector, rng: Rng) -> list[int]:
        if room := terrain.room_at(centre):
            return terrain.plan.ground_of(room)
        return [at for at in terrain.search(centre, safely=False) if terrain.plan.tiles[at] != WALL]

    def steps_out(self, from_centre: bool) -> float:
        return math.inf
