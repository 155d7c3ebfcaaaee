"""Grid floors: a main path of equal rooms, with branches and dead ends."""

from contextlib import suppress
from itertools import combinations
from typing import Annotated, Literal

from engine.model.content import Content
from engine.model.families.lint import Lint, Site
from engine.model.geometry import CARDINALS, Vector
from engine.model.kinds.floors import Floor, Generator, Section
from engine.model.randomness import Rng, stream
from engine.model.values import Leaf, Share, Span
from engine.worldgen.counts import RoomList, choose_rooms
from engine.worldgen.fitting import counts_problem, flag_counts
from engine.worldgen.plan import Door, FloorMap, GenerationError, Link, LinkKind, Room, link_kind

TRIES, TRIES_AT_A_LOOP = 2000, 20
LoopKind = Literal["plain", "shortcut", "one_way"]

Placed = list[tuple[Vector, int]]
"""Each room's cell, and the room that it hangs from."""


GRID_TRIALS = 150
GRID_SUCCESSES = 6
"""At this rate, the generator's own tries all fail less than once in a billion floors."""
RoomSide = Annotated[int, Leaf("whole", 7, 41)]


class Grid(Generator):
    """Rooms of one size side by side, with a main path and dead ends off it."""

    room_width: RoomSide = 15
    """Tiles, walls included."""
    room_height: RoomSide = 11
    """Tiles, walls included."""
    span: Annotated[int, Leaf("whole", 2, 32)] = 16
    """The most rooms each way."""
    path: Span
    """How many rooms the main path has."""
    straight: Share = 0.6
    """How often the path goes straight on."""
    quiet_end: Annotated[int, Leaf("whole", 0, 100)] = 1
    """Nothing hangs off this many rooms at the end of the path."""
    total: Span | None = None
    """How many rooms in all. The middle of the range is the most likely."""
    loops: dict[LoopKind, Span] = {}
    """More doors, between rooms that lie side by side, as far as there are any.

    A `plain` one is open. A `shortcut` is barred until it is pushed from the side farther from the start, and
    a `one_way` leads only to that side. None is ever needed, and none leads past a lock.
    """

    def generate(self, content: Content, floor: Floor, rng: Rng) -> FloorMap:
        for rolls in (rng, proof_stream(floor)):
            for attempt in range(TRIES):
                with suppress(GenerationError):
                    rooms = choose_rooms(floor.rooms, self.path, self.total, rolls, on_grid=True)
                    if placed := place_cells(rooms, self, rolls):
                        plan = _build(content, floor, self, rooms, placed)
                        if (
                            not self.loops
                            or _add_loops(plan, self, rooms, rolls)
                            or attempt >= TRIES_AT_A_LOOP
                        ):
                            return plan
        raise GenerationError(f"the rooms of {floor.name} do not fit its grid")

    def sections(self, content: Content, floor: Floor) -> list[Section]:
        key = ("floors", floor.id)
        sizes = (Site(key, ("grid", "room_width")), Site(key, ("grid", "room_height")))
        return [
            Section(
                key, floor.rooms, (self.room_width, self.room_height), rooms_are_alike=True, size_sites=sizes
            )
        ]

    def check(self, lint: Lint, site: Site) -> None:
        floor = lint.content.floors[site.key[1]]
        sizes = [site.below(name) for name in ("total", "path", "span", "quiet_end")]
        problem = counts_problem(floor.rooms, self.path, self.total)
        rng, successes = proof_stream(floor), 0
        for _ in range(0 if problem else GRID_TRIALS):
            try:
                rooms = choose_rooms(floor.rooms, self.path, self.total, rng, on_grid=True)
            except GenerationError as error:
                problem = str(error)
                break
            successes += place_cells(rooms, self, rng) is not None
            if successes == GRID_SUCCESSES:
                return
        problem = (
            problem
            or f"there is not enough space beside a path of {self.path} rooms, within {self.span} each way"
        )
        flag_counts(lint, site.above(), floor.rooms, sizes, problem)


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

    def beside(parent: int) -> list[tuple[int, int, int]]:
        x, y = placed[parent][0]
        return [(x + dx, y + dy, parent) for dx, dy in CARDINALS]

    heading = rng.pick(CARDINALS)
    for parent in range(len(rooms.path) - 1):
        x, y = placed[parent][0]
        ways = [way for way in CARDINALS if is_free(x + way[0], y + way[1])]
        if not ways:
            return None
        if heading not in ways or not rng.chance(grid.straight):
            heading = rng.pick([way for way in ways if way != heading] or ways)
        take(x + heading[0], y + heading[1], parent)
    parents = range(len(rooms.path) - max(grid.quiet_end, rooms.finale))
    slots = [slot for parent in parents for slot in beside(parent)]
    for index in range(len(rooms.branches) + len(rooms.dead_ends)):
        # A cell that is not free never becomes so.
        slots = [slot for slot in slots if is_free(slot[0], slot[1])]
        if not slots:
            return None
        take(*rng.pick(slots))
        if index < len(rooms.branches):
            slots += beside(len(placed) - 1)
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
        _join(plan, rooms[parent], room, link_kind(content.room_types[room.type]))
    return plan


def _join(plan: FloorMap, first: Room, second: Room, kind: LinkKind) -> None:
    near, far = _door_toward(plan, first, second), _door_toward(plan, second, first)
    plan.doors += [Door(near, first.id, len(plan.links), far), Door(far, second.id, len(plan.links), near)]
    plan.links.append(Link((first.id, second.id), kind))


def _add_loops(plan: FloorMap, grid: Grid, listed: RoomList, rng: Rng) -> bool:
    """False if no two rooms could be joined."""
    quiet = plan.main_path[len(listed.path) - max(grid.quiet_end, listed.finale) :]
    depths = {0: 0}
    for link in plan.links:
        if link.kind == "plain" and link.rooms[0] in depths and link.rooms[1] not in quiet:
            depths[link.rooms[1]] = depths[link.rooms[0]] + 1
    joined = {link.rooms for link in plan.links}
    pairs = [
        (first, second)
        for first, second in combinations(
            map(plan.rooms.__getitem__, sorted(depths, key=depths.__getitem__)), 2
        )
        if (abs(first.x - second.x), abs(first.y - second.y)) in ((first.width, 0), (0, first.height))
        and (first.id, second.id) not in joined
    ]
    kinds = [kind for kind, count in grid.loops.items() for _ in range(rng.between(*count))]
    for kind, pair in zip(rng.sample(kinds, len(kinds)), rng.sample(pairs, len(kinds)), strict=False):
        _join(plan, *pair, kind)
    return bool(pairs)


def _door_toward(plan: FloorMap, room: Room, other: Room) -> int:
    x = room.width // 2 if other.x == room.x else room.width - 1 if other.x > room.x else 0
    y = room.height // 2 if other.y == room.y else room.height - 1 if other.y > room.y else 0
    return (room.y + y) * plan.width + room.x + x
