"""How many steps each tile is from a place."""

from array import array
from functools import lru_cache
from itertools import chain

from engine.worldgen.plan import Room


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


class RoomGround:
    """What can be walked on in a walled room. Rooms that are drawn alike share their distances."""

    def __init__(self, room: Room, passable: bytearray, width: int) -> None:
        self._corner, self._width = room.y * width + room.x, width
        rows = range(self._corner, self._corner + room.height * width, width)
        # A solid column and a solid row keep a search inside, even from a doorway.
        self._across = room.width + 1
        self._drawing = b"\0".join(passable[at : at + room.width] for at in rows) + bytes(self._across + 1)
        self._places = list(chain(*(range(row, row + self._across) for row in rows)))

    def spread(self, start: int) -> dict[int, int]:
        down, across = divmod(start - self._corner, self._width)
        tiles, steps = _spread_in_drawing(down * self._across + across, self._drawing, self._across)
        return dict(zip(map(self._places.__getitem__, tiles), steps, strict=False))


@lru_cache(maxsize=16384)
def _spread_in_drawing(start: int, drawing: bytes, width: int) -> tuple["array[int]", "array[int]"]:
    steps = spread(start, drawing, width)
    return array("H", steps), array("H", steps.values())
