"""How many steps each tile is from a place."""

import struct
import sys
from array import array
from collections.abc import Iterable, MutableSequence
from functools import lru_cache
from typing import TypeAlias

from engine.model.geometry import EIGHT_WAYS
from engine.worldgen.plan import FloorMap, Room

FAR = 0xFFFF
"""The distance of what cannot be reached."""
Distances: TypeAlias = MutableSequence[int]


def spread(start: int, passable: bytes | bytearray, width: int, limit: int = 10_000) -> dict[int, int]:
    """How many steps each tile is from the start. The map's solid rim keeps this inside it."""
    steps, frontier, unvisited = {start: 0}, [start], bytearray(passable)
    # The start may be on the rim itself, as when an ability is aimed at it.
    unvisited += bytes(width)
    unvisited[start] = 0
    # Written out for each side, because no loop of the engine runs more often.
    for at in frontier:
        if (distance := steps[at] + 1) > limit:
            break
        if unvisited[beside := at - width]:
            unvisited[beside], steps[beside] = 0, distance
            frontier.append(beside)
        if unvisited[beside := at + 1]:
            unvisited[beside], steps[beside] = 0, distance
            frontier.append(beside)
        if unvisited[beside := at + width]:
            unvisited[beside], steps[beside] = 0, distance
            frontier.append(beside)
        if unvisited[beside := at - 1]:
            unvisited[beside], steps[beside] = 0, distance
            frontier.append(beside)
    return steps


@lru_cache(maxsize=4)
def _all_far(size: int) -> Distances:
    return array("H", [FAR]) * size


def as_distances(steps: dict[int, int], size: int) -> Distances:
    distances = _all_far(size)[:]
    for at, count in steps.items():
        distances[at] = count
    return distances


class RoomGround:
    """What can be walked on in a walled room. Rooms that are drawn alike share their distances."""

    def __init__(self, plan: FloorMap, room: Room, passable: bytearray) -> None:
        rows = plan.rows_of(room)
        self._corner, self._width, self._across = rows[0].start, plan.width, room.width + 1
        self._drawing = drawing_of(passable, rows)
        self._rows = _row_splitter(room.width, room.height)
        # Two bytes of 255 are `FAR`.
        self._between = b"\xff" * (2 * (plan.width - room.width))
        self._band, self._all_far = slice(self._corner, rows[-1].stop), _all_far(len(passable))

    def distances(self, start: int) -> Distances:
        offset = start - self._corner
        within = distances_in_drawing(
            offset // self._width * self._across + offset % self._width, self._drawing, self._across
        )
        distances = self._all_far[:]
        distances[self._band] = array("H", self._between.join(self._rows.unpack(within)))
        return distances


def drawing_of(layer: bytearray, rows: Iterable[slice]) -> bytes:
    """Rows of a layer, each with a solid tile after it that keeps a search from wrapping round."""
    return b"\0".join([layer[row] for row in rows]) + b"\0"


@lru_cache(maxsize=256)
def _row_splitter(width: int, height: int) -> struct.Struct:
    return struct.Struct(f"{2 * width}s2x" * height)


@lru_cache(maxsize=16384)
def distances_in_drawing(start: int, drawing: bytes, width: int) -> bytes:
    """`spread`, on all tiles at once: each is 16 bits of one large number, and a shift is a step."""
    ground, everything = _as_lanes(drawing)
    frontier, down = 1 << 16 * start, 16 * width
    reached = ground | frontier
    # Each round adds one to every tile that it has not come to.
    unvisited, distances = reached ^ frontier, 0
    while frontier:
        distances += unvisited
        # As in `tile_sets.beside`.
        doubled = frontier | frontier << down + 16
        frontier = (doubled >> down | doubled >> 16) & unvisited
        unvisited ^= frontier
    distances |= (everything ^ reached ^ unvisited) * FAR
    found = array("H", distances.to_bytes(2 * len(drawing), "little"))
    if sys.byteorder == "big":
        found.byteswap()
    return found.tobytes()


@lru_cache(maxsize=16)
def _as_lanes(drawing: bytes) -> tuple[int, int]:
    """With a 1 for each tile of ground, and with a 1 for every tile."""
    lanes = bytearray(2 * len(drawing))
    lanes[::2] = drawing
    return int.from_bytes(lanes, "little"), int.from_bytes(b"\1\0" * len(drawing), "little")


def steps_or(distances: Distances, at: int, otherwise: int) -> int:
    return otherwise if distances[at] == FAR else distances[at]


def spread_eight_ways(start: int, passable: bytes | bytearray, width: int, limit: int) -> dict[int, int]:
    steps, frontier, unvisited = {start: 0}, [start], bytearray(passable) + bytes(width + 1)
    unvisited[start], sides = 0, [dx + dy * width for dx, dy in EIGHT_WAYS]
    for at in frontier:
        if (distance := steps[at] + 1) > limit:
            break
        for side in sides:
            if unvisited[beside := at + side]:
                unvisited[beside], steps[beside] = 0, distance
                frontier.append(beside)
    return steps
