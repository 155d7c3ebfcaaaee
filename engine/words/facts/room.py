"""Facts about the hero's room."""

from engine.model.families.fact import Fact
from engine.rules.combat.danger import danger_map
from engine.rules.items.loot import piles_in_room
from engine.rules.run.scope import Scope


class RoomEnemies(Fact):
    """The hero's foes that belong to its room, charmed or not."""

    owners = ("room",)
    name = "enemies"
    reads = "room enemies"
    idioms = {"> 0": "in a fight", "== 0": "out of a fight"}

    def read(self, scope: Scope) -> float:
        return len(scope.game.enemies_of(scope.game.stage.room))


class RoomSeconds(Fact):
    """How long its fight has lasted."""

    owners = ("room",)
    name = "seconds"
    reads = "room seconds"

    def read(self, scope: Scope) -> float:
        return (scope.game.run.clock - scope.game.room_state.began) / 1000


class RoomMarks(Fact):
    """Tiles that are marked as dangerous."""

    owners = ("room",)
    name = "marks"
    reads = "room marks"

    def read(self, scope: Scope) -> float:
        return len(danger_map(scope.game))


class RoomShots(Fact):
    """Shots in flight."""

    owners = ("room",)
    name = "shots"
    reads = "room shots"

    def read(self, scope: Scope) -> float:
        return len(scope.game.stage.shots)


class RoomLoot(Fact):
    """Piles on its ground."""

    owners = ("room",)
    name = "loot"
    reads = "room loot"

    def read(self, scope: Scope) -> float:
        return len(piles_in_room(scope.game))


class RoomAllies(Fact):
    """Creatures that are awake and on the hero's side now."""

    owners = ("room",)
    name = "allies"
    reads = "your allies"
    idioms = {"> 0": "you have an ally", "== 0": "you have no ally"}

    def read(self, scope: Scope) -> float:
        return sum(each.side == scope.game.hero.side for each in scope.game.awake)
