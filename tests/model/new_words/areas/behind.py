from engine.model.families.area import Area
from engine.model.geometry import Vector
from engine.text.phrases import Phrases


class Behind(Area):
    """The tile behind the centre."""

    def aimed_north(self) -> list[Vector]:
        return [(0, 1)]

    def describe(self, prose: Phrases) -> str:
        return "the tile behind"
