"""What the map's tiles let through, and the distances and areas that follow from that."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.model import moments
from engine.model.content import Content
from engine.model.geometry import Vector, between
from engine.model.kinds.places import Tile
from engine.rules.run.listeners import Listeners, listeners_of_tile
from engine.worldgen.distances import FAR, Distances, RoomGround, as_distances, spread, spread_eight_ways
from engine.worldgen.interiors import is_safe
from engine.worldgen.plan import NOWHERE, WALL, Door, FloorMap, Room

MOST_DISTANCES = 48


_ByNumber = tuple[list[Tile | None], list[Listeners], list[bytes]]
"""By a tile's number on a map: its kind, its triggers, and its value in each layer."""


@lru_cache(maxsize=256)
def _about_tiles(*tiles: Tile) -> _ByNumber:
    if not tiles:
        return [None, None], [{}, {}], [bytes([0, 1]).ljust(256, b"\0")] * 4
    # A map's palette grows a tile at a time.
    (kinds, listeners, tables), tile = _about_tiles(*tiles[:-1]), tiles[-1]
    values = not (tile.solid or tile.pit), is_safe(tile), not tile.solid, not tile.opaque
    tables = [
        table[: len(kinds)] + bytes([value]) + table[len(kinds) + 1 :]
        for table, value in zip(tables, values, strict=True)
    ]
    return [*kinds, tile], [*listeners, listeners_of_tile(tile)], tables


class Terrain:
    """Layers worked out from the map; nothing here is saved. Doors are solid in all but `transparent`."""

    def __init__(self, content: Content, plan: FloorMap, like: "Terrain | None" = None) -> None:
        """`like` is that of a map which this one copies. They share their distances until a tile changes."""
        self.content, self.plan, self.width = content, plan, plan.width
        self.doors: dict[int, Door] = like.doors if like else {door.at: door for door in plan.doors}
        self.sides = (-plan.width, 1, plan.width, -1)
        self.moves: tuple[int, ...] = self.sides
        """Those that a creature can make."""
        if plan.diagonals:
            self.moves = tuple(dx + dy * plan.width for dx, dy in plan.ways)
        self.version = 1
        self.view: tuple[object, set[int]] | None = None
        """The last field of view, and what it was for. `sight` keeps it."""
        self._distances: dict[tuple[int, bool], Distances] = like._distances if like else {}
        self._grounds: dict[tuple[int, bool], RoomGround] = like._grounds if like else {}
        self._landmarks: tuple[int, list[tuple[int, Tile]]] = (0, [])
        self.kinds: list[Tile | None]
        self.listeners: list[Listeners]
        self._tables: list[bytes]
        self.kinds, self.listeners, self._tables = (
            (like.kinds, like.listeners, like._tables) if like else self._by_number()
        )
        layers: Iterable[bytearray] = map(plan.tiles.translate, self._tables)
        self.walkable, self.safe, self.clear, self.transparent = like._copy_layers() if like else layers

    def _copy_layers(self) -> tuple[bytearray, ...]:
        return self.walkable[:], self.safe[:], self.clear[:], self.transparent[:]

    def _by_number(self) -> _ByNumber:
        return _about_tiles(*map(self.content.tiles.__getitem__, self.plan.palette[2:]))

    def refresh(self, part: slice) -> None:
        """To be called after tiles in this part of the map change."""
        if len(self.kinds) != len(self.plan.palette):
            self.kinds, self.listeners, self._tables = self._by_number()
        tiles, (walkable, safe, clear, transparent) = self.plan.tiles[part], self._tables
        ground = tiles.translate(walkable), tiles.translate(safe)
        if ground != (self.walkable[part], self.safe[part]):
            self.walkable[part], self.safe[part] = ground
            # Not `clear`: a copy may share them.
            self._distances, self._grounds = {}, {}
        self.clear[part], self.transparent[part] = tiles.translate(clear), tiles.translate(transparent)
        self.version += 1

    def set_tile(self, at: int, code: int) -> None:
        self.plan.tiles[at] = code
        self.refresh(slice(at, at + 1))

    def tile(self, at: int) -> Tile | None:
        return self.kinds[self.plan.tiles[at]]

    def usable(self, at: int) -> bool:
        return moments.Used in self.listeners[self.plan.tiles[at]]

    def tiles_that(self, are_wanted: Callable[[Tile], bool]) -> dict[int, Tile]:
        """By their places."""
        kinds = ((code, tile) for code, tile in enumerate(self.kinds) if tile and are_wanted(tile))
        return {at: tile for code, tile in kinds for at in self.plan.places_with(code)}

    def landmarks(self) -> list[tuple[int, Tile]]:
        if self._landmarks[0] != self.version:
            self._landmarks = self.version, [*self.tiles_that(lambda tile: tile.seen_from > 0).items()]
        return self._landmarks[1]

    def room_at(self, at: int) -> Room | None:
        index = self.plan.room_map[at]
        return None if index == NOWHERE else self.plan.rooms[index]

    def _walled_room_at(self, at: int) -> Room | None:
        """None in a doorway that leads on to open ground."""
        index = self.plan.room_map[at]
        if index == NOWHERE or (at in self.doors and self.doors[at].through is None):
            return None
        room = self.plan.rooms[index]
        return room if room.walled else None

    def distances(self, start: int, safely: bool = True) -> Distances:
        """Steps from a tile to each that can be walked to without a door. The rest are `FAR`."""
        distances = self._distances.get((start, safely))
        if distances is None:
            if len(self._distances) >= MOST_DISTANCES:
                self._distances.clear()
            if (room := self._walled_room_at(start)) and not self.plan.diagonals:
                if (ground := self._grounds.get((room.id, safely))) is None:
                    ground = RoomGround(self.plan, room, self.safe if safely else self.walkable)
                    self._grounds[room.id, safely] = ground
                distances = ground.distances(start)
            else:
                distances = as_distances(self.search(start, safely), len(self.safe))
            self._distances[start, safely] = distances
        return distances

    def search(self, start: int, safely: bool = True) -> dict[int, int]:
        """The same, in the order in which the tiles are reached. It is slower, and is not kept."""
        limit = FAR if self._walled_room_at(start) else self.content.floors[self.plan.floor].chase_reach
        flood = spread_eight_ways if self.plan.diagonals else spread
        return flood(start, self.safe if safely else self.walkable, self.width, limit)

    def reachable(self, start: int, safely: bool = True) -> list[int]:
        """In no order that can be relied on."""
        if (room := self._walled_room_at(start)) is None:
            return list(self.search(start, safely))
        distances = self.distances(start, safely)
        return [at for at in self.plan.places_of(room) if distances[at] != FAR]

    def in_line(self, start: int, end: int, by_eye: bool = False) -> bool:
        """Whether a shot could fly straight from one to the other, or else whether nothing hides it."""
        width, clear = self.width, self.transparent if by_eye else self.clear
        passed = between(end % width - start % width, end // width - start // width)
        for dx, dy in passed:  # noqa: SIM110
            if not clear[start + dx + dy * width]:
                return False
        return True

    def reached(self, shape: dict[Vector, tuple[Vector, ...]], centre: int) -> list[int]:
        """The tiles of an area's `offsets`, with the solid tiles and doors that stop it, but no bare wall."""
        width, clear, tiles = self.width, self.clear, self.plan.tiles
        found = []
        size = len(tiles)
        for (dx, dy), passed in shape.items():
            for px, py in passed:
                if not 0 <= (way := centre + px + py * width) < size or not clear[way]:
                    break
            else:
                at = centre + dx + dy * width
                if 0 <= at < size and (tiles[at] != WALL or at in self.doors):
                    found.append(at)
        return found

    def can_block(self, at: int, passable: bytearray) -> bool:
        """Whether all that meets at a tile would still be joined without it."""
        beside = [at + side for side in self.sides]
        if any(each in self.doors or self.usable(each) for each in beside):
            return False
        ways = [each for each in beside if passable[each]]
        if len(ways) < 2:
            return True
        before, passable[at] = passable[at], 0
        reached = spread(ways[0], passable, self.width, 4)
        if not all(way in reached for way in ways):
            reached = spread(ways[0], passable, self.width, 40)
        passable[at] = before
        return all(way in reached for way in ways)
