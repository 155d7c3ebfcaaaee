"""Tiles, rooms and what fills them."""

from typing import Annotated, Literal

from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.kinds.modifiers import Trigger
from engine.model.values import (
    Bounds,
    Definition,
    EncounterId,
    EnemyId,
    Glyph,
    ItemId,
    LayoutId,
    Leaf,
    Look,
    Model,
    Name,
    Order,
    Picture,
    RoomTypeId,
    ShopId,
    Span,
    TableId,
    TileId,
    TraitId,
    Visible,
    Weight,
)

WALL_MARK, FLOOR_MARK, PRIZE_MARK, ENEMY_MARK = "#.$e"


class Tile(Visible):
    """Something on the floor: a rock, a pit, spikes, a chest, stairs."""

    solid: bool = False
    """Nobody can stand on it, and it stops shots and attacks."""
    opaque: bool = False
    """It blocks the view."""
    pit: bool = False
    """Nobody walks onto it, shots pass over it, and it kills an ordinary enemy that is pushed in."""
    hazard: bool = False
    """Enemies, drops and travel keep off it, and the player is asked before stepping on it."""
    seen_from: Annotated[int, Leaf("whole", 0, 100)] = 0
    """A landmark: within this many tiles it is on the map, and the window's edge points to it."""
    breaks: Literal["never", "by_blast", "by_any_hit"] = "never"
    """What turns it into bare floor."""
    triggers: dict[Name, Trigger] = {}
    """What it does when `stepped_on`, `used` or `broken`, `every` while trodden, or as it `ticks`."""


class Layout(Definition):
    """The inside of a room, without its walls. One smaller than the room is centred in it."""

    rows: Picture
    """`.` is floor, `#` wall, `$` a place for loot or a ware, `e` a place for an enemy; see `legend`."""
    legend: dict[Glyph, TileId] = {}
    """What each other character stands for."""
    mirror: bool = True
    """It may be flipped either way."""


class Encounter(Definition):
    """A group of enemies that fight together."""

    enemies: dict[EnemyId, Span]
    """Who, and how many of each."""


class Elite(Model):
    """What makes the strongest enemy of a room its elite."""

    traits: Span = Bounds(2, 3)
    """How many of the floor's traits it has."""
    trait: TraitId | None = None
    """One more that it always has, for its extra health and its drops."""


class Seal(Model):
    """What opens a sealed door. Once open, it stays open."""

    until: Condition
    """It opens when this holds."""
    key: ItemId | None = None
    """An item that the hero may spend to open it sooner."""


class Promise(Look):
    """A reward that a room's doors show beforehand."""

    name: str
    """What players see."""
    table: TableId | None = None
    """Rolled when the room is cleared. Without it, the promise only tells of what the room gives anyway."""
    weight: Weight = 1
    """Its share of the rooms."""


class RoomType(Visible):
    """What a room holds and how its doors behave. Its look is its mark on doors and on the map."""

    glyph: Glyph = " "
    """Its mark on doors and on the map. A space is none."""
    counts_as: RoomTypeId | None = None
    """For a variant of another type: the type that `engine map` and `rooms_cleared` know it by."""
    locks: Literal["on_entry", "never", "all_but_entrance"] = "on_entry"
    """When its doors lock for a fight."""
    door: Literal["plain", "keyed", "secret"] = "plain"
    """The door that leads to it, unless it has a `seal`."""
    seal: Seal | None = None
    """Makes the door that leads to it a sealed one."""
    fight: Literal["none", "encounter", "miniboss", "boss"] = "none"
    """Who waits in it, taken from the floor."""
    starts: Literal["on_entry", "when_asked"] = "on_entry"
    """When its fight begins. `when_asked` waits for the effect `start_fight`."""
    waves: Annotated[int, Leaf("whole", 1, 20)] = 1
    """How many encounters come, one after another."""
    elite: Elite | None = None
    """Makes one of its enemies an elite."""
    encounters: dict[EncounterId, Weight] = {}
    """Its own encounters by weight, in place of the floor's."""
    layouts: dict[LayoutId, Weight] = {}
    """Its own layouts by weight. Without them a room with a fight takes the floor's, and others are bare."""
    reward: TableId | None = None
    """Rolled once, when it is cleared."""
    promises: dict[Name, Promise] = {}
    """Each room draws one, which its doors show until it is cleared."""
    goal: str = ""
    """What the panel says during its fight, if that asks for more than killing."""
    goal_if: Condition | None = None
    """The `goal` is shown only while this holds."""
    loot: TableId | None = None
    """What lies in it from the start, on its layout's `$` places."""
    shop: ShopId | None = None
    """Wares laid out on its layout's `$` places."""
    stand: TileId | None = None
    """A tile put under each ware or piece of loot."""
    triggers: dict[Name, Trigger] = {}
    """Triggers that the hero carries while in it."""

    @property
    def known_as(self) -> str:
        return self.counts_as or self.id


class Answer(Model):
    """One answer to a question."""

    text: str
    """What the player picks."""
    order: Order = 0
    """Its place in the list."""
    if_: Condition | None = None
    """It is offered only if this holds."""
    do: list[Effect] = []
    """What happens. `self` is whatever asked."""
    hidden: bool = False
    """The player is not told what it does."""
    rule: str | None = None
    """What players read in place of generated text. `<amount>` and the like stand for its numbers."""


class Question(Definition):
    """A choice that the effect `ask` puts to the player."""

    answers: dict[Name, Answer]
    """What the player can pick."""
    must_answer: bool = False
    """The player cannot walk away. If no answer is offered, it is not asked."""
