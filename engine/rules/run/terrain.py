"""What the map's tiles let through, and the distances and areas that follow from that."""

from engine.model import moments
from engine.model.content import Content
from engine.model.geometry import Vector, between
from engine.model.kinds.places import Tile
from engine.rules.run.listeners import Listeners, listeners_of_tile
from engine.worldgen.distances import FAR, Distances, RoomGround, as_distances, spread
from engine.worldgen.interiors import is_safe
from engine.worldgen.plan import FLOOR, NOWHERE, WALL, Door, FloorMap, Room

OPEN_GROUND_REACH = 16
"""How many steps away enemies outside a walled room keep chasing."""
MOST_DISTANCES = 48
_BARE_FLOOR = bytes(code == FLOOR for code in range(256))


class Terrain:
    """Layers worked out from the map; nothing here is saved. Doors are solid in all but `transparent`."""

    def __init__(self, content: Content, plan: FloorMap) -> None:
        self.content, self.plan, self.width = content, plan, plan.width
        self.doors: dict[int, Door] = {door.at: door for door in plan.doors}
        self.sides = (-plan.width, 1, plan.width, -1)
        blank = bytearray(len(plan.tiles))
        self.walkable, self.safe, self.clear, self.transparent = blank, blank[:], blank[:], blank[:]
        self.kinds: list[Tile | None] = [None, None]
        self.listeners: list[Listeners] = [{}, {}]
        self.version = 0
        self._tables = [_BARE_FLOOR] * 4
        """For each layer: its value by a tile's number."""
        self.view: tuple[object, set[int]] | None = None
        """The last field of view, and what it was for. `sight` keeps it."""
        self._distances: dict[tuple[int, bool], Distances] = {}
        self._grounds: dict[tuple[int, bool], RoomGround] = {}
        self.refresh(slice(0, len(plan.tiles)))

    def refresh(self, part: slice) -> None:
        """To be called after tiles in this part of the map change."""
        for tile_id in self.plan.palette[len(self.kinds) :]:
            self._learn(self.content.tiles[tile_id])
        tiles, (walkable, safe, clear, transparent) = self.plan.tiles[part], self._tables
        ground = tiles.translate(walkable), tiles.translate(safe)
        if ground != (self.walkable[part], self.safe[part]):
            self.walkable[part], self.safe[part] = ground
            # Not `clear`: a copy may share them.
            self._distances, self._grounds = {}, {}
        self.clear[part], self.transparent[part] = tiles.translate(clear), tiles.translate(transparent)
        self.version += 1

    def _learn(self, tile: Tile) -> None:
        """It makes new lists, as a copy may share the old."""
        code, self.kinds = len(self.kinds), [*self.kinds, tile]
        self.listeners = [*self.listeners, listeners_of_tile(tile)]
        lets_through = not (tile.solid or tile.pit), is_safe(tile), not tile.solid, not tile.opaque
        self._tables = [
            table[:code] + b"\1" + table[code + 1 :] if lets else table
            for table, lets in zip(self._tables, lets_through, strict=True)
        ]

    def copy_for(self, plan: FloorMap) -> "Terrain":
        """For a copy of its map. They share their distances until a tile of either changes."""
        twin = object.__new__(Terrain)
        vars(twin).update(vars(self), plan=plan)
        twin.walkable, twin.safe, twin.clear, twin.transparent = (
            self.walkable[:],
            self.safe[:],
            self.clear[:],
            self.transparent[:],
        )
        return twin

    def set_tile(self, at: int, code: int) -> None:
        self.plan.tiles[at] = code
        self.refresh(slice(at, at + 1))

    def tile(self, at: int) -> Tile | None:
        return self.kinds[self.plan.tiles[at]]

    def usable(self, at: int) -> bool:
        return moments.Used in self.listeners[self.plan.tiles[at]]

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
            if room := self._walled_room_at(start):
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
        limit = FAR if self._walled_room_at(start) else OPEN_GROUND_REACH
        return spread(start, self.safe if safely else self.walkable, self.width, limit)

    def reachable(self, start: int, safely: bool = True) -> list[int]:
        """In no order that can be relied on."""
        if (room := self._walled_room_at(start)) is None:
            return list(self.search(start, safely))
        distances = self.distances(start, safely)
        return [at for at in self.plan.places_of(room) if distances[at] != FAR]

    def in_line(self, start: int, end: int) -> bool:
        """Whether a shot could fly straight from one to the other."""
        width, clear = self.width, self.clear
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
