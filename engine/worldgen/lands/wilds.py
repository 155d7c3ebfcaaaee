"""The land between clearings: rock grown by a cellular automaton, or woods and water from noise."""

from typing import Protocol

import numpy as np

from engine.model.kinds.floors import Streams
from engine.worldgen.lands.digging import cheapest_way
from engine.worldgen.lands.earthworks import DUG, Earthworks
from engine.worldgen.lands.noise import TOP, Field, by_chance, highest, neighbours, noise, speckle
from engine.worldgen.lands.siting import Siting
from engine.worldgen.plan import FLOOR, WALL

OPEN, THICK, WATER = DUG + 3, 24, 70
"""Tolls."""
WINDING = 30
"""The most that noise adds to a toll."""
EDGE_DEPTH = 6
"""The woods thicken this far in from the rim, so that no straight edge shows."""


def _winding(works: Earthworks) -> Field:
    """Hills bend a way, and speckle roughens it."""
    hills = noise(works.shape, 4, works.rng)
    return (2 * hills * hills // TOP + speckle(works.shape, works.rng) // 2) * WINDING // (2 * TOP)


def grow_cavern(works: Earthworks, rock: float, smoothing: int) -> None:
    solid = by_chance(works.shape, rock, works.rng)
    for _ in range(smoothing):
        solid = neighbours(solid & ~works.clearings, beyond=True) >= 5
    works.tiles[1:-1, 1:-1] = (works.clearings | ~solid)[1:-1, 1:-1]
    works.tolls[:] = np.where(works.tiles == WALL, THICK, OPEN) + _winding(works)


class Landscape(Protocol):
    @property
    def woods(self) -> float: ...
    @property
    def grain(self) -> int: ...
    @property
    def trail(self) -> str | None: ...
    @property
    def fringe(self) -> dict[str, float]: ...
    @property
    def patches(self) -> dict[str, float]: ...
    @property
    def streams(self) -> Streams | None: ...


def grow_country(works: Earthworks, siting: Siting, land: Landscape) -> None:
    tiles, shape, rng = works.tiles, works.shape, works.rng
    ys, xs = np.ogrid[: shape[0], : shape[1]]
    inland = np.minimum(np.minimum(ys, shape[0] - 1 - ys), np.minimum(xs, shape[1] - 1 - xs))
    cover = noise(shape, land.grain, rng)
    least = cover[woods].min() if (woods := highest(cover, land.woods)).any() else TOP
    woods = (cover + np.maximum(0, EDGE_DEPTH - inland) * TOP // (2 * EDGE_DEPTH) >= least) | (inland == 0)
    # What stands alone would look like a pillar of wall.
    woods = (neighbours(woods & ~works.clearings, beyond=True) >= 5) & ~works.clearings | (inland == 0)
    tiles[~woods] = FLOOR
    for tile, share in land.patches.items():
        tiles[highest(noise(shape, 4, rng), share) & (tiles == FLOOR) & ~works.barred] = works.code(tile)
    for tile, share in land.fringe.items():
        tiles[by_chance(shape, share, rng) & (neighbours(woods) > 0) & (tiles == FLOOR)] = works.code(tile)
    if streams := land.streams:
        count, water = rng.between(*streams.count), works.code(streams.water)
        for number in range(count):
            _run_a_stream(works, siting, (number + 1) / (count + 1), streams.width, water)
        works.crossings[water] = {works.code(tile): weight for tile, weight in streams.crossings.items()}
    works.trail = works.code(land.trail)
    works.tolls[:] = np.where(works.safe(), OPEN, THICK) + _winding(works)
    works.tolls[np.isin(tiles, list(works.crossings))] = WATER


def _run_a_stream(works: Earthworks, siting: Siting, along: float, width: int, water: int) -> None:
    """From rim to rim across the main path, which must then cross it."""
    (start, end), size, rng = siting.axis, works.shape[::-1], works.rng
    axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
    middle = int(start[axis] + (end[axis] - start[axis]) * along)
    ends = [
        (min(max(middle + rng.between(-6, 6), 1), size[axis] - 2), across)
        for across in (1, size[1 - axis] - 2)
    ]
    source, mouth = ((across, place) if axis else (place, across) for place, across in ends)
    # It keeps off the rim and gives rooms a berth, or it would run dead straight along them.
    banks = neighbours(neighbours(works.barred) > 0).astype(np.int64)
    tolls = (1 + _winding(works) + banks * 2) * ~works.barred
    bed = np.zeros(works.shape, bool)
    for x, y in cheapest_way(source, mouth, tolls.astype(np.int32)) or ():
        bed[
            max(0, y - (width - 1) // 2) : y + width // 2 + 1,
            max(0, x - (width - 1) // 2) : x + width // 2 + 1,
        ] = True
    works.tiles[bed & ~works.barred] = water
