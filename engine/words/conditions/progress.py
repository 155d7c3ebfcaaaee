"""Conditions on what the player has done, and where the hero is."""

from engine.model.amounts import evaluate
from engine.model.content import FOE_KINDS
from engine.model.families.condition import Condition, Prover
from engine.model.families.lint import Key, Lint, Site
from engine.model.values import (
    AbilityId,
    BoonId,
    CampaignId,
    CurseId,
    DeedId,
    FloorId,
    HeroId,
    ItemId,
    PresentId,
    RoomTypeId,
)
from engine.rules.creatures.sides import is_companion
from engine.rules.items.loot import piles_in_room
from engine.rules.run.kit import is_unlocked
from engine.rules.run.scope import Scope
from engine.text.ids import listed
from engine.text.phrases import Phrases


class Cleared(Condition):
    """This floor was cleared, in this run or an earlier one."""

    value: FloorId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return self.value in scope.game.run.cleared or self.value in scope.game.run.legacy.cleared

    def observed(self, scope: Scope) -> str:
        return listed("cleared", {*scope.game.run.cleared, *scope.game.run.legacy.cleared})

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

    def headway(self, scope: Scope) -> tuple[float, int]:
        told = scope.game.content.deeds[self.value].progress
        return (min(told.of, max(0, evaluate(told.done, scope))), told.of) if told else (0, 1)

    def observed(self, scope: Scope) -> str:
        return listed("the deeds done", {*scope.game.run.deeds, *scope.game.run.legacy.deeds})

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

    def observed(self, scope: Scope) -> str:
        states = [scope.game.stage.rooms[each].state for each in scope.game.rooms_known_as(self.value)]
        return listed("such rooms", states)

    def describe(self, prose: Phrases, who: str) -> str:
        return f"clear every {prose.name(self.value, 'room_types').lower()} room"


class InCampaign(Condition):
    """The run is of this campaign."""

    value: CampaignId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return scope.game.campaign.id == self.value

    def observed(self, scope: Scope) -> str:
        return listed("the campaign", [scope.game.campaign.id])

    def describe(self, prose: Phrases, who: str) -> str:
        return f"in {prose.name(self.value, 'campaigns')}"

    def settled_in(self, campaign: str) -> bool:
        return self.value == campaign

    def why_never(self, prover: Prover) -> str:
        return prover.why_locked(("campaigns", self.value))


class OnFloor(Condition):
    """The hero is on this floor."""

    value: FloorId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        return scope.game.floor.id == self.value

    def observed(self, scope: Scope) -> str:
        return listed("the floor", [scope.game.floor.id])

    def describe(self, prose: Phrases, who: str) -> str:
        return f"in {prose.name(self.value, 'floors')}"


class Unlocked(Condition):
    """The `unlock` of one of these holds."""

    alternatives = ("campaign", "hero", "floor", "item", "boon", "curse", "ability")

    campaign: CampaignId | None = None
    """A campaign."""
    hero: HeroId | None = None
    """A hero."""
    floor: FloorId | None = None
    """A floor."""
    item: ItemId | None = None
    """An item."""
    boon: BoonId | None = None
    """A boon."""
    curse: CurseId | None = None
    """A curse."""
    ability: AbilityId | None = None
    """An ability."""

    about = "run"

    @property
    def key(self) -> Key:
        kinds = ("campaigns", "heroes", "floors", "items", "boons", "curses", "abilities")
        named = zip(kinds, (getattr(self, field) for field in self.alternatives), strict=True)
        return next((each for each in named if each[1]), ("floors", ""))

    def holds(self, scope: Scope) -> bool:
        kind, full_id = self.key
        return is_unlocked(scope.game, scope.game.content.kinds[kind][full_id])

    def describe(self, prose: Phrases, who: str) -> str:
        return f"unlock {prose.name(self.key[1], self.key[0])}"

    def why_never(self, prover: Prover) -> str:
        return prover.why_locked(self.key)

    def check(self, lint: Lint, site: Site) -> None:
        if not self.key[1]:
            lint.flag(
                "missing-field",
                site,
                "`unlocked` needs one thing to ask about",
                "Write `{hero: ID}` or the like.",
            )


class InRoom(Condition):
    """The hero's room holds this creature, this tile, or this item on the ground."""

    value: PresentId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        game = scope.game
        return self.value in {
            *(each.kind for each in game.stage.enemies if each.home == game.stage.room),
            *(each.kind for each in game.awake if not game.is_enemy(each) and is_companion(game, each)),
            *(loot.item for pile in piles_in_room(game) for loot in pile),
            *(game.map.palette[game.map.tiles[at]] for at in game.map.ground_of(game.room)),
        }

    def describe(self, prose: Phrases, who: str) -> str:
        return f"the room holds {prose.name(self.value, *FOE_KINDS, 'items', 'tiles')}"
