"""Sets of tiles as the bits of one number, so that a search takes a step from all of them at once."""

from collections.abc import Iterable

from engine.model.geometry import CARDINALS, EIGHT_WAYS

TileSet = int


def tile_set(places: Iterable[int], first: int) -> TileSet:
    """Counted from the tile `first`. Those before it are left out."""
    tiles = 0
    for at in places:
        if at >= first:
            tiles |= 1 << at - first
    return tiles


def tiles_of_layer(layer: bytearray) -> TileSet:
    """Where a layer holds 1."""
    tiles = 0
    for bit in range(8):
        # Read as a number, every eighth tile is already at its own bit, less this shift.
        tiles |= int.from_bytes(layer[bit::8], "little") << bit
    return tiles


def without(tiles: TileSet, others: TileSet) -> TileSet:
    return (tiles | others) ^ others


def beside(tiles: TileSet, width: int) -> TileSet:
    # Three shifts do for four: from the tile to the south-east, north and west are this one's east and south.
    doubled = tiles | tiles << width + 1
    return doubled >> width | doubled >> 1


def around(tiles: TileSet, width: int) -> TileSet:
    """With the diagonals, and the tiles themselves."""
    row = tiles | tiles << 1 | tiles >> 1
    return row | row << width | row >> width


def shortest_way(
    start: int, passable: TileSet, goals: TileSet, far_goals: TileSet, width: int, diagonals: bool = False
) -> list[int] | None:
    """Its tiles, the goal first. Of equal ways it is the first clockwise from north, step by step.

    `far_goals` count only from the second step on.
    """
    ring, next_to = 1 << start, around if diagonals else beside
    sides = [dx + dy * width for dx, dy in (EIGHT_WAYS if diagonals else CARDINALS)]
    rings: list[TileSet] = []
    passable, goals = without(passable, ring), without(goals, ring)
    while not (arrivals := (reached := next_to(ring, width)) & goals):
        if not (ring := reached & passable):
            return None
        passable ^= ring
        goals |= 0 if rings else far_goals
        rings.append(ring)
    # Back from the goals, keeping of each ring only what leads to one.
    leading = [arrivals]
    for ring in reversed(rings):
        leading.append(next_to(leading[-1], width) & ring)
    way, at = [], start
    for tiles in reversed(leading):
        for side in sides:
            if (to := at + side) >= 0 and tiles >> to & 1:
                break
        way.append(at := to)
    return way[::-1]
