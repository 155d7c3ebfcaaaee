"""A map that is drawn as text: its rooms, how they join, and what is wrong with it."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from engine.model.content import Content
from engine.model.geometry import CARDINALS, Vector
from engine.model.kinds.places import WALL_MARK
from engine.worldgen.interiors import is_fixture, is_safe
from engine.worldgen.placement import Box
from engine.worldgen.plan import LinkKind, link_kind

START_MARK, DOOR_MARK = "@+"


class DrawnRoom(NamedTuple):
    mark: str
    type: str
    box: Box
    """With its walls, which may lie just outside the drawing."""
    walled: bool


class Drawing:
    """Rooms are in the order in which they are come to, with those behind a lock as late as can be."""

    def __init__(
        self, content: Content, rows: list[str], legend: dict[str, str], types: dict[str, str]
    ) -> None:
        self.content, self.size = content, (len(rows[0]), len(rows))
        self.marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        is_a_thing = (content.foes.keys() | content.items.keys()).__contains__
        self.tiles = {mark: content.tiles[each] for mark, each in legend.items() if not is_a_thing(each)}
        self.drawn = [self._room(mark, each) for mark, each in types.items() if mark in self.marks.values()]
        self.room_at = {spot: room for room in self.drawn for spot in spots_of(room.box)}
        self.rooms: list[DrawnRoom] = []
        self.links: list[tuple[int, int, LinkKind]] = []
        self.doors: dict[Vector, int] = {}
        """The link of each."""
        self.reached: dict[Vector, int] = {}
        """Each tile in the order in which it is come to, and the last room before it."""
        self.free_tiles: int | None = None
        """How many of those lie before any lock, if there is one."""
        self.start = next((each for each in self.drawn if each.mark == START_MARK), None)
        if self.start and self.is_ground(spot := next(at for at, x in self.marks.items() if x == START_MARK)):
            self._walk(self.start, spot)

    def _room(self, mark: str, room_type: str) -> DrawnRoom:
        xs, ys = zip(*(spot for spot, each in self.marks.items() if each == mark), strict=True)
        box = Box(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3)
        walled = all(self.marks.get(spot, WALL_MARK) in (WALL_MARK, DOOR_MARK) for spot in rim_of(box))
        return DrawnRoom(mark, room_type, box, walled)

    def is_ground(self, spot: Vector) -> bool:
        mark = self.marks.get(spot, WALL_MARK)
        return is_safe(self.tiles[mark]) if mark in self.tiles else mark != WALL_MARK

    def kind_of(self, room: DrawnRoom) -> LinkKind:
        return "plain" if room is self.start else link_kind(self.content.room_types[room.type])

    def _walk(self, start: DrawnRoom, first: Vector) -> None:
        self.rooms, self.reached = [start], {first: 0}
        waiting: deque[tuple[Vector, Vector | None]] = deque([(first, None)])
        locked: dict[DrawnRoom, list[Vector]] = {}
        while waiting or locked:
            if not waiting:
                self.free_tiles = self.free_tiles or len(self.reached)
                doors = locked.pop(room := next(iter(locked)))
                self._enter(room, doors, None)
                waiting += [(each, None) for each in doors]
            (x, y), door = waiting.popleft()
            for spot in ((x + dx, y + dy) for dx, dy in CARDINALS):
                if spot in self.reached or not self.is_ground(spot):
                    continue
                self.reached[spot], way_out = self.reached[x, y], door
                if (entered := self.room_at.get(spot)) and entered not in self.rooms:
                    if self.kind_of(entered) != "plain":
                        locked.setdefault(entered, []).append(spot)
                        continue
                    self._enter(entered, [spot], door)
                    way_out = None
                elif entered:
                    self.reached[spot] = self.rooms.index(entered)
                    way_out = spot if self.marks[spot] == DOOR_MARK else None
                waiting.append((spot, way_out))
        for spot in self.reached:
            if self.marks[spot] == DOOR_MARK and spot not in self.doors:
                own = self.reached[spot]
                plain = (i for i, each in enumerate(self.links) if own in each[:2] and each[2] == "plain")
                self.doors[spot] = next(plain, len(self.links))
                self.links += [(own, own, "plain")] * (self.doors[spot] == len(self.links))

    def _enter(self, room: DrawnRoom, ways_in: list[Vector], door_before: Vector | None) -> None:
        self.links.append((self.reached[ways_in[0]], len(self.rooms), self.kind_of(room)))
        for spot in ways_in:
            self.reached[spot] = len(self.rooms)
        for spot in (*ways_in, *filter(None, [door_before])):
            if self.marks[spot] == DOOR_MARK:
                self.doors.setdefault(spot, len(self.links) - 1)
        self.rooms.append(room)

    def openings(self) -> list[Vector]:
        """Its ground at the drawing's edge, from the nearest to the start."""
        width, height = self.size
        return [(x, y) for x, y in self.reached if x in (0, width - 1) or y in (0, height - 1)]

    def flaws(self) -> Iterator[tuple[str, str, str]]:
        """Each with its lint code and a hint."""
        if self.start is None:
            yield (
                "bad-picture",
                f"it needs a room `{START_MARK}`, where the hero starts",
                "Name its type in `rooms`.",
            )
            return
        for index, room in enumerate(self.drawn):
            for other in (each for each in self.drawn[:index] if each.box.overlaps(room.box)):
                hint = "A room is the rectangle round its letters, with walls of its own."
                yield "cannot-fit", f"the rooms `{other.mark}` and `{room.mark}` overlap", hint
            if self.kind_of(room) != "plain" and not room.walled:
                hint = "Draw walls all round it, and a `+` for its door."
                yield (
                    "cannot-fit",
                    f"the room `{room.mark}` has a {self.kind_of(room)} door, but lies open",
                    hint,
                )
        for spot, mark in self.marks.items():
            place, own = f"row {spot[1] + 1}, column {spot[0] + 1}", self.room_at.get(spot)
            if mark == DOOR_MARK and not (own and spot in rim_of(own.box)):
                yield (
                    "bad-picture",
                    f"the door at {place} is in no room's wall",
                    "Mark two corners of its room.",
                )
            beside = any((spot[0] + dx, spot[1] + dy) in self.reached for dx, dy in CARDINALS)
            is_wanted = self.is_ground(spot) or (mark in self.tiles and is_fixture(self.tiles[mark]))
            if is_wanted and not (spot in self.reached or (beside and not self.is_ground(spot))):
                yield (
                    "cut-off",
                    f"{place} cannot be walked to",
                    "Leave a way that avoids solid tiles, pits and hazards.",
                )


def spots_of(box: Box, inset: int = 0) -> Iterator[Vector]:
    ys, xs = range(box.y + inset, box.y + box.height - inset), range(box.x + inset, box.x + box.width - inset)
    return ((x, y) for y in ys for x in xs)


def rim_of(box: Box) -> set[Vector]:
    return set(spots_of(box)).difference(spots_of(box, 1))
