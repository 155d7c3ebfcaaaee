from engine.model.content import Content
from engine.model.kinds.floors import Floor, Generator, Section
from engine.model.randomness import Rng
from engine.model.values import Distance
from engine.worldgen.plan import FloorMap, Room


class Cell(Generator):
    """One square room, of the floor's first type."""

    side: Distance = 9
    """Tiles, walls included."""

    def generate(self, content: Content, floor: Floor, rng: Rng) -> FloorMap:
        room = Room(0, next(iter(floor.rooms)), 0, 0, self.side, self.side)
        return FloorMap.solid(floor.id, self.side, self.side, [room])

    def sections(self, content: Content, floor: Floor) -> list[Section]:
        return [Section(("floors", floor.id), floor.rooms, (self.side, self.side))]
