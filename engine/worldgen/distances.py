"""How many steps each tile is from a place."""

import struct
import sys
from array import array
from collections.abc import MutableSequence
from functools import lru_cache
from typing import TypeAlias

from engine.worldgen.plan import Room

FAR = 0xFFFF
"""The distance of what cannot be reached."""
Distances: TypeAlias = MutableSequence[int]


def spread(start: int, passable: bytes | bytearray, width: int, limit: int = 10_000) -> dict[int, int]:
    """How many steps each tile is from the start. The map's solid rim keeps this inside it."""
    steps, frontier, unvisited = {start: 0}, [start], bytearray(passable)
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


def as_distances(steps: dict[int, int], size: int) -> Distances:
    distances = array("H", [FAR]) * size
    for at, count in steps.items():
        distances[at] = count
    return distances


class RoomGround:
    """What can be walked on in a walled room. Rooms that are drawn alike share their distances."""

    def __init__(self, room: Room, passable: bytearray, width: int) -> None:
        self._corner, self._width = room.y * width + room.x, width
        rows = range(self._corner, self._corner + room.height * width, width)
        # A solid column keeps a search from wrapping round, even from a doorway.
        self._across = room.width + 1
        self._drawing = b"\0".join([passable[at : at + room.width] for at in rows]) + b"\0"
        self._rows = _row_splitter(room.width, room.height)
        self._outside = (self._corner, width - room.width, len(passable) - rows[-1] - room.width)

    def distances(self, start: int) -> Distances:
        down, across = divmod(start - self._corner, self._width)
        within = _distances_in_drawing(down * self._across + across, self._drawing, self._across)
        before, between_rows, after = self._outside
        rows = (_FAR_BYTES * between_rows).join(self._rows.unpack(within))
        return array("H", rows.rjust(len(rows) + 2 * before, b"\xff") + _FAR_BYTES * after)


_FAR_BYTES = FAR.to_bytes(2)


@lru_cache(maxsize=256)
def _row_splitter(width: int, height: int) -> struct.Struct:
    return struct.Struct(f"{2 * width}s2x" * height)


@lru_cache(maxsize=16384)
def _distances_in_drawing(start: int, drawing: bytes, width: int) -> bytes:
    """`spread`, on all tiles at once: each is 16 bits of one large number, and a shift is a step."""
    size, down = len(drawing), 16 * width
    lanes = bytearray(2 * size)
    lanes[::2] = drawing
    frontier = 1 << 16 * start
    unvisited = int.from_bytes(lanes, "little") & ~frontier
    # All bits start set, which is `FAR`. Reaching a tile takes off all but its distance.
    distances, steps = (1 << 16 * size) - 1, 0
    while frontier:
        distances -= frontier * (FAR - steps)
        frontier = (frontier << 16 | frontier >> 16 | frontier << down | frontier >> down) & unvisited
        unvisited ^= frontier
        steps += 1
    found = array("H", distances.to_bytes(2 * size, "little"))
    if sys.byteorder == "big":
        found.byteswap()
    return found.tobytes()


def steps_or(distances: Distances, at: int, otherwise: int) -> int:
    return otherwise if distances[at] == FAR else distances[at]
