"""A generated floor, as plain data. A position is `y * width + x`."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

import msgspec

from engine.model.geometry import CARDINALS, EIGHT_WAYS, Vector, cardinal, octant, square
from engine.model.kinds.places import RoomType

WALL, FLOOR = 0, 1
NOWHERE = 255
"""In `room_map`: a corridor, or solid rock."""
MOST_ROOMS = 250

LinkKind = Literal["plain", "sealed", "keyed", "secret", "shortcut", "one_way"]


class GenerationError(Exception):
    """A floor's counts or sizes left no room, within the bounded number of tries."""


class Spawn(msgspec.Struct):
    enemy: str
    at: int
    traits: list[str] = []
    elite: bool = False
    is_bred: bool = False
    """It gets a genome as it is placed, and that decides its inherited traits."""
    genome: list[str] | None = None
    gained: int = 0
    """How many of its traits, from the last, come of its zone's intensity."""
    roams: bool = False
    """It belongs to no room, and is no guard."""


class Cache(msgspec.Struct):
    """An item or a table's roll that lies on the ground from the start."""

    at: int
    holds: str
    is_table: bool = False


class Room(msgspec.Struct):
    """Its rectangle includes its walls."""

    id: int
    type: str
    x: int
    y: int
    width: int
    height: int
    cell: Vector | None = None
    zone: int | None = None
    walled: bool = True
    """Each way out has a door, so its enemies stay inside."""
    furnished: bool = False
    centre: int = 0
    """The safe tile nearest its middle."""
    prizes: list[int] = []
    """Where its layout wants loot and wares."""
    waves: list[list[Spawn]] = []
    """Enemies still to come."""
    posts: list[int] = []
    """Where its layout wants enemies."""
    is_drawn: bool = False
    """Its ground stays as the map drew it."""


class Link(msgspec.Struct):
    """A way between two rooms. The second is the one farther from the start."""

    rooms: tuple[int, int]
    kind: LinkKind


class Door(msgspec.Struct):
    at: int
    room: int
    link: int
    through: int | None = None
    """Where rooms stand wall to wall: the next room's door, where the hero arrives."""


class Region(msgspec.Struct):
    zone: str
    intensity: float
    rooms: list[int] = []


class FloorMap(msgspec.Struct):
    floor: str
    width: int
    height: int
    tiles: bytearray
    """`WALL`, `FLOOR`, or an index into `palette`. A door's tile is `WALL`."""
    room_map: bytearray
    rooms: list[Room]
    links: list[Link] = []
    doors: list[Door] = []
    main_path: list[int] = []
    palette: list[str] = msgspec.field(default_factory=lambda: ["", ""])
    regions: list[Region] = []
    region_map: bytearray = msgspec.field(default_factory=bytearray)
    guards: list[Spawn] = []
    """Those that belong to no room."""
    caches: list[Cache] = []
    """Until the hero arrives."""
    diagonals: bool = False
    """As the floor's settings say."""
    has_corridors: bool = False
    """There is ground between its rooms, and not only doors."""
    drawn: bool = False
    """It is a scenario's, and no generator made it."""

    @classmethod
    def solid(cls, floor: str, width: int, height: int, rooms: list[Room]) -> "FloorMap":
        return cls(
            floor, width, height, bytearray(width * height), bytearray([NOWHERE]) * (width * height), rooms
        )

    def code_of(self, tile: str | None) -> int:
        """A tile's number. Past 254 different tiles on one floor, the rest are bare floor."""
        if tile in self.palette:
            return self.palette.index(tile)
        if tile is None or len(self.palette) == 256:
            return FLOOR
        self.palette.append(tile)
        return len(self.palette) - 1

    def places_with(self, code: int) -> Iterator[int]:
        at = -1
        while (at := self.tiles.find(code, at + 1)) >= 0:
            yield at

    def rows_of(self, room: Room, inset: int = 0) -> tuple[slice, ...]:
        corner = (room.y + inset) * self.width + room.x + inset
        return _rows(corner, room.width - 2 * inset, room.height - 2 * inset, self.width)

    def places_of(self, room: Room, inset: int = 0) -> list[int]:
        places: list[int] = []
        for row in self.rows_of(room, inset):
            places += range(row.start, row.stop)
        return places

    def inside(self, room: Room) -> list[int]:
        return self.places_of(room, 1)

    def rim_of(self, room: Room) -> set[int]:
        return set(self.places_of(room)).difference(self.inside(room))

    def ground_of(self, room: Room) -> list[int]:
        """All of a room that is not wall. That may be on its rim too: a cave's mouth, or an open drawing."""
        return [at for at in self.places_of(room) if self.tiles[at] != WALL]

    def middle(self, room: Room) -> int:
        return (room.y + room.height // 2) * self.width + room.x + room.width // 2

    def vector(self, start: int, end: int) -> Vector:
        return end % self.width - start % self.width, end // self.width - start // self.width

    def steps(self, start: int, end: int) -> int:
        width = self.width
        across, down = abs(end % width - start % width), abs(end // width - start // width)
        return max(across, down) if self.diagonals else across + down

    @property
    def ways(self) -> tuple[Vector, ...]:
        return EIGHT_WAYS if self.diagonals else CARDINALS

    def way(self, dx: int, dy: int) -> Vector:
        """The nearest of its `ways`."""
        return octant(dx, dy) if self.diagonals else cardinal(dx, dy)

    def nearest(self, places: Iterable[int], to: int) -> list[int]:
        """The places, nearest first as the crow flies."""
        width = self.width
        y, x = divmod(to, width)
        ranked = [((dx := at % width - x) * dx + (dy := at // width - y) * dy, at) for at in places]
        return [at for _, at in sorted(ranked)]

    def closest(self, places: Iterable[int], to: int) -> int:
        """The first of `nearest`. There must be one."""
        width, best = self.width, (math.inf, to)
        y, x = divmod(to, width)
        for at in places:
            if (rank := ((dx := at % width - x) * dx + (dy := at // width - y) * dy, at)) < best:
                best = rank
        return best[1]

    def near_doors(self, room: int) -> set[int]:
        """Where nothing may spawn: within two tiles of one of a room's doors."""
        return set().union(*[_around(door.at, self.width) for door in self.doors if door.room == room])


def link_kind(behind: RoomType) -> LinkKind:
    return "sealed" if behind.seal else behind.door


@lru_cache(maxsize=1024)
def _rows(corner: int, across: int, down: int, width: int) -> tuple[slice, ...]:
    return tuple(slice(start, start + across) for start in range(corner, corner + down * width, width))


@lru_cache(maxsize=1024)
def _around(at: int, width: int) -> tuple[int, ...]:
    return tuple(at + dx + dy * width for dx, dy in square(2))
