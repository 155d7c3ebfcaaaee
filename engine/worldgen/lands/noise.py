"""Random fields in whole numbers. tcod's noise is in floats, which differ from one processor to another."""

import numpy as np
from numpy.typing import NDArray

from engine.model.randomness import Rng

Field = NDArray[np.int64]
Mask = NDArray[np.bool_]
TOP = 1024
"""Every value is below this."""


def speckle(shape: tuple[int, ...], rng: Rng) -> Field:
    """Each tile by itself."""
    rng.random()
    mixed = np.arange(shape[0] * shape[1], dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15) + np.uint64(
        rng.state
    )
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ mixed >> np.uint64(shift)) * np.uint64(factor)
    return (mixed >> np.uint64(54)).astype(np.int64).reshape(shape)


def _swell(shape: tuple[int, ...], cell: int, rng: Rng) -> Field:
    corners = speckle((shape[0] // cell + 2, shape[1] // cell + 2), rng)
    (ys, down), (xs, across) = np.divmod(np.arange(shape[0]), cell), np.divmod(np.arange(shape[1]), cell)
    rows = corners[ys] * (cell - down)[:, None] + corners[ys + 1] * down[:, None]
    return np.asarray((rows[:, xs] * (cell - across) + rows[:, xs + 1] * across) // (cell * cell))


def noise(shape: tuple[int, ...], grain: int, rng: Rng) -> Field:
    """Hills about `grain` tiles across, with smaller ones on them."""
    return (2 * _swell(shape, grain, rng) + _swell(shape, max(1, grain // 2), rng)) // 3


def highest(field: Field, share: float) -> Mask:
    if not (count := int(field.size * share)):
        return np.zeros(field.shape, bool)
    return np.asarray(field >= np.partition(field.ravel(), field.size - count)[field.size - count])


def by_chance(shape: tuple[int, ...], odds: float, rng: Rng) -> Mask:
    return speckle(shape, rng) < int(odds * TOP)


def neighbours(mask: Mask, beyond: bool = False) -> NDArray[np.uint8]:
    """How many of the nine tiles at and round each are set."""
    padded = np.full((mask.shape[0] + 2, mask.shape[1] + 2), beyond, np.uint8)
    padded[1:-1, 1:-1] = mask
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])
