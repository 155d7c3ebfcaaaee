"""A rectangle to build on: a whole floor, or one zone of a journey."""

from dataclasses import dataclass, field
from typing import Literal

from engine.model.content import Content
from engine.model.geometry import Vector
from engine.model.kinds.floors import Floor, Land, Zone
from engine.model.randomness import Rng
from engine.model.values import Bounds
from engine.worldgen.placement import Box
from engine.worldgen.plan import Door, FloorMap, Room


@dataclass
class Gate:
    """Where a passage from another zone meets the plot's rim."""

    spot: Vector
    """From the plot's corner."""
    role: Literal["entry", "exit", "branch"]
    rooms_in: Bounds | None = None
    room: int = 0
    """That which its way leads to, once it is built."""
    door: Door | None = None
    """That room's, which takes the passage's link."""


@dataclass
class Plot:
    content: Content
    floor: Floor
    plan: FloorMap
    box: Box
    rng: Rng
    region: int | None = None
    gates: list[Gate] = field(default_factory=list)
    end: int = 0
    """The room in which its main path ends, once it is built."""

    @property
    def zone(self) -> Zone | None:
        return None if self.region is None else self.content.zones[self.plan.regions[self.region].zone]

    def place(self, x: int, y: int) -> int:
        return (self.box.y + y) * self.plan.width + self.box.x + x

    def inside(self, gate: Gate) -> Vector:
        """The tile just within it."""
        x, y = gate.spot
        return min(max(x, 1), self.box.width - 2), min(max(y, 1), self.box.height - 2)

    def add_room(self, room_type: str, box: Box, walled: bool) -> Room:
        plan = self.plan
        room = Room(len(plan.rooms), room_type, self.box.x + box.x, self.box.y + box.y, box.width, box.height)
        room.zone, room.walled = self.region, walled
        plan.rooms.append(room)
        for row in plan.rows_of(room):
            plan.room_map[row] = bytes([room.id]) * room.width
        if self.region is not None:
            plan.regions[self.region].rooms.append(room.id)
        return room


def whole_map(content: Content, floor: Floor, land: Land, rng: Rng) -> FloorMap:
    plan = FloorMap.solid(floor.id, *land.size(None), [])
    plan.has_corridors = True
    land.fill(plot := Plot(content, floor, plan, Box(0, 0, plan.width, plan.height), rng))
    plan.main_path = path_to(plan, plot.end)
    return plan


def path_to(plan: FloorMap, end: int) -> list[int]:
    """From the start, by the first link that was made to each room."""
    parents = {far: near for near, far in (each.rooms for each in reversed(plan.links)) if near != far}
    path = [end]
    while path[-1]:
        path.append(parents[path[-1]])
    return path[::-1]
