"""Grid floors: a main path of equal rooms, with branches and dead ends."""

from contextlib import suppress

from engine.logic.geometry import CARDINALS, Vector
from engine.logic.randomness import Rng, stream
from engine.model.content import Content
from engine.model.floors import Floor, Grid
from engine.worldgen.counts import RoomList, choose_rooms
from engine.worldgen.plan import Door, FloorMap, GenerationError, Link, Room, link_kind

TRIES = 2000

Placed = list[tuple[Vector, int]]
"""Each room's cell, and the room that it hangs from."""


def grid_floor(content: Content, floor: Floor, grid: Grid, rng: Rng) -> FloorMap:
    """It cannot fail for a floor that passes lint."""
    for rolls in (rng, proof_stream(floor)):
        for _ in range(TRIES):
            with suppress(GenerationError):
                rooms = choose_rooms(floor.rooms, grid.path, grid.total, rolls, on_grid=True)
                if placed := place_cells(rooms, grid, rolls):
                    return _build(content, floor, grid, rooms, placed)
    raise GenerationError(f"the rooms of {floor.name} do not fit its grid")


def proof_stream(floor: Floor) -> Rng:
    """The one that lint places the rooms with, so that it is known to work."""
    return stream(floor.id, "lint")


def place_cells(rooms: RoomList, grid: Grid, rng: Rng) -> Placed | None:
    placed: Placed = [((0, 0), -1)]
    taken = {(0, 0)}
    extent = [0, 0, 0, 0]

    def is_free(x: int, y: int) -> bool:
        left, right, top, bottom = extent
        fits = right - grid.span < x < left + grid.span and bottom - grid.span < y < top + grid.span
        return fits and (x, y) not in taken

    def take(x: int, y: int, parent: int) -> None:
        placed.append(((x, y), parent))
        taken.add((x, y))
        extent[:] = min(extent[0], x), max(extent[1], x), min(extent[2], y), max(extent[3], y)

    heading = rng.pick(CARDINALS)
    for parent in range(len(rooms.path) - 1):
        x, y = placed[parent][0]
        ways = [way for way in CARDINALS if is_free(x + way[0], y + way[1])]
        if not ways:
            return None
        if heading not in ways or not rng.chance(grid.straight):
            heading = rng.pick([way for way in ways if way != heading] or ways)
        take(x + heading[0], y + heading[1], parent)
    parents = list(range(len(rooms.path) - max(grid.quiet_end, rooms.finale)))
    for index in range(len(rooms.branches) + len(rooms.dead_ends)):
        beside = ((placed[p][0][0] + dx, placed[p][0][1] + dy, p) for p in parents for dx, dy in CARDINALS)
        slots = [slot for slot in beside if is_free(slot[0], slot[1])]
        if not slots:
            return None
        take(*rng.pick(slots))
        if index < len(rooms.branches):
            parents.append(len(placed) - 1)
    return placed


def _build(content: Content, floor: Floor, grid: Grid, listed: RoomList, placed: Placed) -> FloorMap:
    left, top = (min(cell[axis] for cell, _ in placed) for axis in (0, 1))
    width, height = grid.room_width, grid.room_height
    types = listed.path + listed.branches + listed.dead_ends
    rooms = [
        Room(i, types[i], (x - left) * width, (y - top) * height, width, height, cell=(x - left, y - top))
        for i, ((x, y), _) in enumerate(placed)
    ]
    plan = FloorMap.solid(floor.id, max(r.x for r in rooms) + width, max(r.y for r in rooms) + height, rooms)
    plan.main_path = list(range(len(listed.path)))
    for room, (_, parent) in zip(rooms[1:], placed[1:], strict=True):
        near, far = _door_toward(plan, rooms[parent], room), _door_toward(plan, room, rooms[parent])
        plan.doors += [Door(near, parent, len(plan.links), far), Door(far, room.id, len(plan.links), near)]
        plan.links.append(Link((parent, room.id), link_kind(content.room_types[room.type])))
    return plan


def _door_toward(plan: FloorMap, room: Room, other: Room) -> int:
    def along(start: int, size: int, toward: int) -> int:
        return start + (size // 2 if toward == start else size - 1 if toward > start else 0)

    return along(room.y, room.height, other.y) * plan.width + along(room.x, room.width, other.x)
