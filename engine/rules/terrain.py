"""What the map's tiles let through, and the distances and areas that follow from that."""

from functools import lru_cache

from engine.logic.geometry import Vector, between, offsets
from engine.logic.randomness import Rng
from engine.model import areas
from engine.model.content import Content
from engine.model.moments import Used
from engine.model.places import Tile
from engine.rules.sheets import Listeners, listeners_of
from engine.worldgen.distances import RoomGround, spread
from engine.worldgen.interiors import is_safe
from engine.worldgen.plan import NOWHERE, WALL, Door, FloorMap, Room

OPEN_GROUND_REACH = 16
"""How many steps away enemies outside a walled room keep chasing."""
_WALL, _FLOOR = (False,) * 4, (True,) * 4


@lru_cache(maxsize=1024)
def _listeners_of_tile(tile: Tile) -> Listeners:
    return listeners_of([(tile, tile.triggers)])


class Terrain:
    """Layers worked out from the map; nothing here is saved. Doors are solid in all but `transparent`."""

    def __init__(self, content: Content, plan: FloorMap) -> None:
        self.content, self.plan, self.width = content, plan, plan.width
        self.doors: dict[int, Door] = {door.at: door for door in plan.doors}
        self.sides = (-plan.width, 1, plan.width, -1)
        self.walkable, self.safe, self.clear, self.transparent = (
            bytearray(len(plan.tiles)) for _ in range(4)
        )
        self.kinds: list[Tile | None] = []
        self.listeners: list[Listeners] = []
        self.version = 0
        self._tables: list[bytes] = []
        self._fields: dict[tuple[int, bool], dict[int, int]] = {}
        self._grounds: dict[tuple[int, bool], RoomGround] = {}
        self.refresh(slice(0, len(plan.tiles)))

    def refresh(self, part: slice) -> None:
        """To be called after tiles in this part of the map change."""
        if len(self.kinds) != len(self.plan.palette):
            tiles = [self.content.tiles[tile] for tile in self.plan.palette[2:]]
            self.kinds = [None, None, *tiles]
            self.listeners = [{}, {}, *map(_listeners_of_tile, tiles)]
            traits = [(not (t.solid or t.pit), is_safe(t), not t.solid, not t.opaque) for t in tiles]
            self._tables = [bytes(row).ljust(256, b"\0") for row in zip(_WALL, _FLOOR, *traits, strict=True)]
        tiles_now, layers = self.plan.tiles[part], (self.walkable, self.safe, self.clear, self.transparent)
        for layer, table in zip(layers, self._tables, strict=True):
            if (fresh := tiles_now.translate(table)) != layer[part]:
                layer[part] = fresh
                self._fields.clear()
                self._grounds.clear()
        self.version += 1

    def set_tile(self, at: int, code: int) -> None:
        self.plan.tiles[at] = code
        self.refresh(slice(at, at + 1))

    def tile(self, at: int) -> Tile | None:
        return self.kinds[self.plan.tiles[at]]

    def usable(self, at: int) -> bool:
        return Used in self.listeners[self.plan.tiles[at]]

    def room_at(self, at: int) -> Room | None:
        index = self.plan.room_map[at]
        return None if index == NOWHERE else self.plan.rooms[index]

    def field(self, start: int, safely: bool = True) -> dict[int, int]:
        """Steps from a tile to each that can be walked to without a door."""
        field = self._fields.get((start, safely))
        if field is None:
            room = self.room_at(start)
            passable = self.safe if safely else self.walkable
            if len(self._fields) > 500:
                self._fields.clear()
            if room and room.walled and (room.zone is None or start not in self.doors):
                if (room.id, safely) not in self._grounds:
                    self._grounds[room.id, safely] = RoomGround(room, passable, self.width)
                field = self._grounds[room.id, safely].spread(start)
            else:
                field = spread(start, passable, self.width, OPEN_GROUND_REACH)
            self._fields[start, safely] = field
        return field

    def in_line(self, start: int, end: int) -> bool:
        """Whether a shot could fly straight from one to the other."""
        width, clear = self.width, self.clear
        passed = between(*self.plan.vector(start, end))
        return not passed or all(clear[start + dx + dy * width] for dx, dy in passed)

    def area(self, area: areas.Area, centre: int, facing: Vector, rng: Rng) -> list[int]:
        """An area's tiles. It takes in the solid tiles and doors that stop it, but no bare wall."""
        width, clear, tiles = self.width, self.clear, self.plan.tiles
        if isinstance(area, areas.WholeRoom):
            room = self.room_at(centre)
            if room:
                return self.plan.ground_of(room)
            return [at for at in self.field(centre, safely=False) if tiles[at] != WALL]
        found = []
        size = len(tiles)
        for (dx, dy), passed in offsets(area, facing).items():
            for px, py in passed:
                if not 0 <= (way := centre + px + py * width) < size or not clear[way]:
                    break
            else:
                at = centre + dx + dy * width
                if 0 <= at < size and (tiles[at] != WALL or at in self.doors):
                    found.append(at)
        if isinstance(area, areas.Scatter):
            return rng.sample([at for at in found if self.walkable[at]], area.count)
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
