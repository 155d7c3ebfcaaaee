"""From a siting to a map: rooms are carved, ways dug between them, and set pieces stamped."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.model.geometry import Vector
from engine.model.kinds.floors import Piece
from engine.model.values import Bounds
from engine.worldgen.lands.earthworks import ROCK, Earthworks, area
from engine.worldgen.lands.noise import TOP, noise
from engine.worldgen.lands.plot import Gate, Plot
from engine.worldgen.lands.siting import Siting, Spot
from engine.worldgen.lands.space import gap_between
from engine.worldgen.placement import Box
from engine.worldgen.plan import FLOOR, WALL, Door, GenerationError, Link, LinkKind, link_kind

JUNCTIONS_APART = 12
NEIGHBOURS_TRIED = 3


class Style(NamedTuple):
    paint: Callable[[Earthworks, Siting], None] | None
    """Lays the land between the rooms, which are then clearings. Without it they are cut in solid rock."""
    doors: bool
    corridor: int
    loops: Bounds
    pieces: dict[str, Piece]


class _Opening(NamedTuple):
    rim: Vector
    outside: Vector
    link: int | Gate
    is_shared: bool
    """Another way may use it too."""


class Builder:
    """It raises `GenerationError`, and leaves the map alone, if a private way finds no room."""

    def __init__(self, plot: Plot, siting: Siting, style: Style, keeps_private: bool) -> None:
        self.plot, self.siting, self.style, self.keeps_private = plot, siting, style, keeps_private
        self.rooms, self.rng, self.works = siting.rooms, plot.rng, Earthworks(plot)
        self.works.breadth = style.corridor
        self.links: list[tuple[int, int, LinkKind]] = []
        self.openings: list[list[_Opening]] = [[] for _ in self.rooms]
        self.junctions: list[Vector] = []
        """Tiles of the ways that need no key."""
        self.walled: list[bool] = []
        self.guards_more: list[bool] = []
        """What hangs from such a room must not be reached but through it."""
        self.depths: list[int] = []
        self.open_boxes = np.zeros(self.works.shape, bool)
        """At and beside what has no wall, where a private way would leak."""
        for index, spot in enumerate(self.rooms):
            self._classify(index, spot)

    def _kind(self, index: int) -> LinkKind:
        """The first room's door is the journey's to place."""
        return link_kind(self.plot.content.room_types[self.rooms[index].what]) if index else "plain"

    def _classify(self, index: int, spot: Spot) -> None:
        kind = self.plot.content.room_types[spot.what]
        is_guarded = self._kind(index) != "plain" or (index > 0 and self.guards_more[spot.parent])
        locks = kind.fight != "none" and kind.locks != "never" and self.plot.floor.locks is not False
        self.walled.append(is_guarded or locks or self.style.doors)
        self.guards_more.append(is_guarded or (index > 0 and spot.is_finale and self.walled[index]))
        self.depths.append(self.depths[spot.parent] + 1 if index else 0)

    def build(self) -> None:
        works, gates = self.works, self.plot.gates
        self._lay_the_land()
        gate_rooms = [self._room_for(each) for each in gates]
        for private in (True, False):
            for index, spot in enumerate(self.rooms[1:], 1):
                if self.guards_more[spot.parent] == private:
                    self._join(spot.parent, index, self._kind(index), private)
            for gate, room in zip(gates, gate_rooms, strict=True):
                if (self.guards_more[room] and gate.role != "entry") == private:
                    self._lead_out(gate, room, private)
        self._add_loops([room for gate, room in zip(gates, gate_rooms, strict=True) if gate.rooms_in])
        for spot in self.siting.pieces:
            self._add_piece(spot)
        if self.style.paint:
            works.fill_pockets(self.rooms[0].box.middle, (x.rim for each in self.openings for x in each))
        self._finish(gate_rooms)

    def _lay_the_land(self) -> None:
        works, paint = self.works, self.style.paint
        for spot in (*self.rooms, *self.siting.pieces):
            works.barred[area(spot.box)] = True
        if paint:
            self._mark_clearings()
            paint(works, self.siting)
        for spot, walled in zip(self.rooms, self.walled, strict=True):
            if walled or not paint:
                works.tiles[area(spot.box)], works.tiles[area(spot.box, 1)] = WALL, FLOOR
                # Or ways would hug its walls.
                works.tolls[area(spot.box, -1)] += ROCK // 2
            else:
                self.open_boxes[area(spot.box, -1)], works.barred[area(spot.box)] = True, False
            works.tiles[spot.box.middle[::-1]] = FLOOR
        for spot in self.siting.pieces:
            self.open_boxes[area(spot.box, -1)] = True
        works.bar(works.barred.copy())

    def _mark_clearings(self) -> None:
        """Ovals with ragged edges."""
        ragged = noise(self.works.shape, 4, self.rng)
        for spot in self.rooms:
            inside, (width, height) = area(spot.box, 1), spot.box[2:]
            ys, xs = np.ogrid[3 - height : height - 2 : 2, 3 - width : width - 2 : 2]
            away = xs * xs * TOP // (width - 2) ** 2 + ys * ys * TOP // (height - 2) ** 2
            self.works.clearings[inside] = away < TOP // 2 + ragged[inside]

    def _room_for(self, gate: Gate) -> int:
        if gate.role != "branch":
            return self.siting.end if gate.role == "exit" else 0
        low, high = gate.rooms_in or (1, len(self.rooms))

        def unfitness(index: int) -> tuple[bool, int, bool, int]:
            spot, steps = self.rooms[index], self.depths[index] + 1
            miss, is_closed = (
                max(low - steps, steps - high, 0),
                spot.is_dead_end or (index > 0 and spot.is_finale),
            )
            return is_closed, miss, self.guards_more[index], gap_between(spot.box.middle, gate.spot)

        return min(range(len(self.rooms)), key=unfitness)

    def _opening(self, room: int, toward: Vector, link: int | Gate, shared: bool, private: bool) -> Vector:
        """Where a way from the room starts: a clearing's middle, or outside a new gap in its wall."""
        box, made, works = self.rooms[room].box, self.openings[room], self.works
        x, y = box.middle
        if self.style.paint and not self.walled[room]:
            return x, y
        aim = (toward[0] + self.rng.between(-2, 2), toward[1] + self.rng.between(-2, 2))

        def unfitness(way_out: tuple[Vector, Vector]) -> tuple[bool, int]:
            rim = way_out[0]
            is_cramped = any(gap_between(rim, each.rim) <= 4 for each in made)
            return is_cramped, abs(rim[0] - aim[0]) + abs(rim[1] - aim[1]) + 2 * min(
                abs(rim[0] - x), abs(rim[1] - y)
            )

        taken = {each.rim for each in made}
        for rim, outside in sorted(_ways_out(box), key=unfitness):
            near = (each for each in made if each.is_shared and shared and gap_between(rim, each.rim) <= 16)
            if known := next(near, None):
                return known.outside
            if (
                rim not in taken
                and works.tolls[outside[::-1]]
                and not (private and self.open_boxes[outside[::-1]])
            ):
                made.append(_Opening(rim, outside, link, shared))
                if not self.walled[room]:
                    works.pave([rim])
                return outside
        if self.keeps_private or not made:
            raise GenerationError("a room has no space for another door")
        return max(made, key=lambda each: each.is_shared).outside

    def _dig(self, start: Vector, end: Vector, private: bool, is_free: bool) -> None:
        way = self.works.dig(start, end, self.open_boxes if private else None)
        self.junctions += way if is_free else ()

    def _join(self, near: int, far: int, kind: LinkKind, private: bool) -> None:
        link, is_free = len(self.links), kind == "plain" and not private
        private &= self.keeps_private
        self.links.append((near, far, kind))
        start = self._opening(near, self.rooms[far].box.middle, link, is_free, private)
        self._dig(start, self._opening(far, start, link, is_free, private), private, is_free)

    def _lead_out(self, gate: Gate, room: int, private: bool) -> None:
        inner, is_free = self.plot.inside(gate), not private
        private &= self.keeps_private
        self._dig(self._opening(room, inner, gate, False, private), inner, private, is_free)

    def _add_loops(self, kept_far: list[int]) -> None:
        """None is a short cut to a room that a branch must lie beyond."""
        free = [i for i, spot in enumerate(self.rooms) if not (self.guards_more[i] or spot.is_dead_end)]
        free = [index for index in free if not self.rooms[index].is_finale]
        wanted = self.rng.between(*self.style.loops)
        for first in self.rng.sample(free, len(free)) if wanted else ():
            joined = {first, *(sum(each[:2]) - first for each in self.links if first in each[:2])}
            middle = self.rooms[first].box.middle
            others = sorted(
                set(free) - joined, key=lambda i: (gap_between(self.rooms[i].box.middle, middle), i)
            )
            for second in others[:NEIGHBOURS_TRIED]:
                near, far = sorted((first, second), key=lambda index: (self.depths[index], index))
                if all(self._steps_to(each, (near, far)) == self.depths[each] for each in kept_far):
                    self._join(near, far, "plain", False)
                    wanted -= 1
                    break
            if not wanted:
                return

    def _steps_to(self, goal: int, added: tuple[int, int]) -> int:
        pairs, reached, steps = [added, *(each[:2] for each in self.links)], {0}, 0
        while goal not in reached:
            reached, steps = reached.union(*(each for each in pairs if reached.intersection(each))), steps + 1
        return steps

    def _add_piece(self, spot: Spot) -> None:
        works, piece, middle = self.works, self.style.pieces[spot.what], spot.box.middle
        works.stamp(spot, piece)
        if not self.junctions:
            self.links.append((0, 0, "plain"))
            self.junctions.append(start := self._opening(0, middle, len(self.links) - 1, True, False))
            works.pave([start])
        doorsteps = [outside for _, outside in _ways_out(spot.box) if works.tolls[outside[::-1]]]
        if not doorsteps:
            raise GenerationError("a set piece is walled in")
        junctions = self.junctions
        for _ in range(piece.ways):
            if junctions:
                end = min(junctions, key=lambda each: gap_between(each, middle))
                works.dig(min(doorsteps, key=lambda each: gap_between(each, end)), end)
                junctions = [each for each in junctions if gap_between(each, end) > JUNCTIONS_APART**2]

    def _finish(self, gate_rooms: list[int]) -> None:
        plot, plan, works = self.plot, self.plot.plan, self.works
        first_room, first_link = len(plan.rooms), len(plan.links)
        plan.links += [Link((first_room + near, first_room + far), kind) for near, far, kind in self.links]
        for spot, walled, openings in zip(self.rooms, self.walled, self.openings, strict=True):
            room = plot.add_room(spot.what, spot.box, walled)
            for rim, _, link, _ in openings if walled else ():
                plan.doors.append(door := Door(plot.place(*rim), room.id, 0))
                if isinstance(link, Gate):
                    link.door = door
                else:
                    door.link = first_link + link
        for gate, index in zip(plot.gates, gate_rooms, strict=True):
            gate.room = first_room + index
        plot.end = first_room + self.siting.end
        works.finish()


def _ways_out(box: Box) -> list[tuple[Vector, Vector]]:
    """Each tile of its rim but the corners, with the one outside it."""
    right, bottom = box.x + box.width - 1, box.y + box.height - 1
    rows = [((x, y), (x, y + dy)) for y, dy in ((box.y, -1), (bottom, 1)) for x in range(box.x + 1, right)]
    return rows + [
        ((x, y), (x + dx, y)) for x, dx in ((box.x, -1), (right, 1)) for y in range(box.y + 1, bottom)
    ]
