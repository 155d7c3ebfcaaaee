from engine.model.families.fact import Fact
from engine.rules.run.scope import Scope


class FloorDoors(Fact):
    """How many doors the floor has."""

    owners = ("floor",)
    name = "doors"
    reads = "the floor's doors"

    def read(self, scope: Scope) -> float:
        return len(scope.game.map.doors)
