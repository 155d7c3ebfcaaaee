"""Conditions on what the player has done, and where the hero is."""

from engine.model.content import FOE_KINDS
from engine.model.families.condition import Condition
from engine.model.families.lint import Key
from engine.model.values import CampaignId, DeedId, FloorId, PresentId, RoomTypeId
from engine.rules.items.loot import piles_in_room
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases


class Cleared(Condition):
    """This floor was cleared, in this run or an earlier one."""

    value: FloorId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return self.value in scope.game.run.cleared or self.value in scope.game.run.legacy.cleared

    def describe(self, prose: Phrases, who: str) -> str:
        return f"clear {prose.name(self.value, 'floors')}"

    def earned(self) -> Key:
        return "floors", self.value


class Deed(Condition):
    """This deed was done, in this run or an earlier one."""

    value: DeedId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return scope.game.has_done(self.value)

    def describe(self, prose: Phrases, who: str) -> str:
        deed = prose.content.deeds.get(self.value)
        return (deed.description.rstrip(".") or deed.name) if deed else self.value

    def earned(self) -> Key:
        return "deeds", self.value


class RoomsCleared(Condition):
    """Every room of this type on the floor is cleared."""

    value: RoomTypeId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        game = scope.game
        states = game.stage.rooms
        for index in game.rooms_known_as(self.value):
            if states[index].state in ("unexplored", "combat"):
                return False
        return True

    def describe(self, prose: Phrases, who: str) -> str:
        return f"clear every {prose.name(self.value, 'room_types').lower()} room"


class InCampaign(Condition):
    """The run is of this campaign."""

    value: CampaignId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return scope.game.campaign.id == self.value

    def describe(self, prose: Phrases, who: str) -> str:
        return f"in {prose.name(self.value, 'campaigns')}"

    def settled_in(self, campaign: str) -> bool:
        return self.value == campaign


class InRoom(Condition):
    """The hero's room holds this enemy, this tile, or this item on the ground."""

    value: PresentId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        game = scope.game
        return self.value in {
            *(enemy.kind for enemy in game.enemies_of(game.stage.room)),
            *(loot.item for pile in piles_in_room(game) for loot in pile),
            *(game.map.palette[game.map.tiles[at]] for at in game.map.ground_of(game.room)),
        }

    def describe(self, prose: Phrases, who: str) -> str:
        return f"the room holds {prose.name(self.value, *FOE_KINDS, 'items', 'tiles')}"
