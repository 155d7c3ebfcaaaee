"""What an area must have."""

from abc import abstractmethod
from functools import lru_cache
from typing import Any, ClassVar

from engine.model.families.word import SomeProse, Word
from engine.model.geometry import CARDINALS, Vector, an_eighth_on, between
from engine.model.randomness import Rng


class Area(Word):
    """A set of tiles around a centre. It turns the way its owner aims, and stops at what stops shots."""

    is_aimed: ClassVar[bool] = True
    """An attack with it waits until it covers the target. If not, the attack starts at any distance."""
    has_a_front: ClassVar[bool] = False
    """It can be aimed along a diagonal. Any other keeps its shape."""
    is_marks: ClassVar[bool] = False
    """It stands for the tiles of the attack under way."""

    @abstractmethod
    def aimed_north(self) -> list[Vector]:
        """Its offsets from the centre, in the open."""

    @abstractmethod
    def describe(self, prose: SomeProse) -> str: ...

    def tiles(self, terrain: Any, centre: int, facing: Vector, rng: Rng) -> list[int]:
        found: list[int] = terrain.reached(offsets(self, facing), centre)
        return found

    def steps_out(self, from_centre: bool) -> float:
        """For lint: the most steps from a marked tile to a safe one, on open ground."""
        # An attacker's own tile is no way out, and nobody else can be on it.
        blocked = set() if from_centre else {(0, 0)}
        left, steps = set(self.aimed_north()) - blocked, 0
        while left and (not from_centre or (0, 0) in left):
            closed = left | blocked
            inner = {(x, y) for x, y in left if all((x + dx, y + dy) in closed for dx, dy in CARDINALS)}
            left, steps = inner, steps + 1
        return steps


@lru_cache(maxsize=4096)
def offsets(area: Area, facing: Vector) -> dict[Vector, tuple[Vector, ...]]:
    """Each offset of an area in the open, with those that the way to it passes."""
    (fx, fy), shape = facing, area.aimed_north()
    if fx and fy:
        shape = [an_eighth_on(*each) for each in shape] if area.has_a_front else shape
        fx, fy = (fx + fy) // 2, (fy - fx) // 2
    turned = ((-x * fy - y * fx, x * fx - y * fy) for x, y in shape)
    return {offset: between(*offset) for offset in turned}
