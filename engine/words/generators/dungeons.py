"""Rectangular rooms in solid rock, joined by corridors."""

from typing import TYPE_CHECKING

from engine.model.randomness import Rng
from engine.words.generators.sited import Sited
from engine.worldgen.lands.space import Partitioned, Size, Space, Strewn

if TYPE_CHECKING:
    from engine.worldgen.lands.building import Style


class Dungeon(Sited):
    """Not a word itself: the fields of the generators of rooms and corridors."""

    is_base = True

    doors: bool = True
    """Every room has doors. If false, only one that locks or is behind a lock does."""

    def style(self, plain: "Style") -> "Style":
        return plain._replace(doors=self.doors)


class Partition(Dungeon):
    """Rooms and corridors. The map is cut in two, again and again, and each part holds a room."""

    def space(self, size: Size, boxes: int, least: Size, rng: Rng) -> Space:
        return Partitioned(size, boxes, least, rng)


class Scattered(Dungeon):
    """Rooms and corridors. Each room is dropped wherever it touches no other."""

    def space(self, size: Size, boxes: int, least: Size, rng: Rng) -> Space:
        return Strewn(size, 1, rng)
