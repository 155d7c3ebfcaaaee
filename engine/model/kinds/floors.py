"""Floors, their zones, and what a generator must have."""

from abc import abstractmethod
from typing import Annotated, Any, Literal, NamedTuple

from engine.model.families.condition import Condition
from engine.model.families.lint import Key, Site
from engine.model.families.word import SomeContent, Word
from engine.model.kinds.modifiers import Trigger
from engine.model.randomness import Rng
from engine.model.values import (
    BY_ITS_WORD,
    AffixId,
    BossId,
    Bounds,
    Definition,
    Distance,
    EncounterId,
    EnemyId,
    GenePoolId,
    LayoutId,
    Leaf,
    MinibossId,
    Model,
    Name,
    Order,
    RoomTypeId,
    Share,
    Span,
    ThemeId,
    TileId,
    TraitId,
    Weight,
    Whole,
)

RoomSides = Annotated[Bounds, Leaf("span", 7, 41)]


class RoomPlan(Model):
    """How many rooms of one type there are, and where."""

    place: Literal["first", "path", "last", "side", "fill"] = "side"
    """`first`, `path` and `last` are on the main path; `side` is a dead end off it; `fill` is the rest."""
    count: Span | None = None
    """How many. The default is 1, or for `fill` as many as are needed."""
    chance: Share = 1
    """How often a floor has any."""
    at: Share = 0.5
    """For `path`: how far along it, rounded down to a room."""
    order: Order = 0
    """Its place among the `first` or the `last` rooms."""


class ZonePlan(Model):
    """One zone's place in a journey."""

    order: Order
    """Zones are built from the lowest."""
    intensity: Share = 0
    """Its population is multiplied by one plus this."""
    branch: bool = False
    """It hangs off the zone before it, and the main path passes it by."""


class Zone(Definition):
    """A region of a journey, with a look and a population of its own."""

    type: Name = "dungeon"
    """What sort of zone it is, as `engine map` reports it."""
    theme: ThemeId | None = None
    """Its colours, in place of the floor's."""
    shape: Literal["caves", "rectangles"] = "rectangles"
    """The outline of its rooms."""
    count: Span
    """How many rooms in all."""
    rooms: dict[RoomTypeId, RoomPlan]
    """Its rooms, by type. One must be `fill`."""
    room_width: RoomSides = Bounds(9, 13)
    """Tiles, walls included."""
    room_height: RoomSides = Bounds(7, 9)
    """Tiles, walls included."""
    spacing: Annotated[Bounds, Leaf("span", 1, 30)] = Bounds(1, 3)
    """Tiles between a room and the next."""
    corridor: Annotated[int, Leaf("whole", 1, 5)] = 1
    """How wide its ways are. One with a door is 1 wide."""
    population: Span = Bounds(2, 3)
    """Enemies in each room with an encounter, before intensity."""
    encounters: dict[EncounterId, Weight] = {}
    """Its encounters by weight, in place of the floor's."""
    layouts: dict[LayoutId, Weight] = {}
    """Its layouts by weight, in place of the floor's. Caves take `scatter` instead."""
    scatter: dict[TileId, Share] = {}
    """Tiles strewn through its rooms, and the share of the floor that each covers."""
    entrance: TileId | None = None
    """The tile in the passage that leads to it."""
    guards: dict[EnemyId, Weight] = {}
    """Who may guard that passage, by weight."""
    guard_chance: Share = 1
    """How often it has a guard."""


class Section(NamedTuple):
    """For lint: a part of a floor with a list of rooms of its own."""

    key: Key
    """The definition whose `rooms` these are."""
    rooms: dict[str, RoomPlan]
    largest_room: tuple[int, int]
    zone: Zone | None = None
    is_branch: bool = False
    rooms_are_alike: bool = False
    """Every room is of the largest size, with its doors in the middle of its walls."""
    size_sites: tuple[Site, ...] = ()
    """Where that size is written."""


Camera = Literal["room", "follow"]


class Generator(Word):
    """What makes a floor's map. It is written as a field of the floor."""

    @abstractmethod
    def generate(self, content: SomeContent, floor: "Floor", rng: Rng) -> Any:
        """A `FloorMap`. It must not fail for a floor that passes `check`."""

    @abstractmethod
    def sections(self, content: SomeContent, floor: "Floor") -> list[Section]:
        """In the order in which the hero comes to them."""

    @property
    def usual_sight(self) -> int:
        """For a floor that gives no `sight`."""
        return 0


class Floor(Definition):
    """One map, and what is found on it. It needs one generator, such as `grid` or `journey`."""

    depth: Whole = 1
    """The fact `floor.depth`."""
    unlock: Condition | None = None
    """What the player must have done to come here."""
    theme: ThemeId | None = None
    """Its colours, sprites and sounds."""
    generator: Annotated[Generator | None, BY_ITS_WORD] = None
    sight: Annotated[int, Leaf("whole", 0, 20)] | None = None
    """How far the hero sees. At 0 it sees the whole room that it is in. The default is the generator's."""
    camera: Camera | None = None
    """The view can snap to the `room` or `follow` the hero. By default it follows if `sight` is above 0."""
    corridor_sight: Annotated[int, Leaf("whole", 1, 20)] = 3
    """With a `sight` of 0: how far the hero sees between rooms."""
    guard_alert: Distance = 5
    """A guard wakes when the hero sees it from this many steps."""
    chase_reach: Annotated[int, Leaf("whole", 1, 60)] = 16
    """Outside a walled room, creatures chase a target this many steps away."""
    locks: bool = True
    """Doors lock for fights, as each room type says. If false, none does."""
    rooms: dict[RoomTypeId, RoomPlan] = {}
    """A grid's rooms, by type. The hero starts in the first."""
    layouts: dict[LayoutId, Weight] = {}
    """Layouts for rooms with a fight, by weight."""
    repeats_layouts: bool = True
    """If false, a room takes a layout that another has only when it has no other."""
    encounters: dict[EncounterId, Weight] = {}
    """Encounters, by weight."""
    minibosses: dict[MinibossId, Weight] = {}
    """Minibosses, by weight."""
    boss: BossId | None = None
    """Its boss."""
    traits: dict[TraitId, Weight] = {}
    """Traits that its enemies may have, by weight."""
    trait_chance: Share = 0
    """The chance of each trait that an ordinary enemy could have."""
    max_traits: Annotated[int, Leaf("whole", 0, 9)] = 1
    """The most traits that an ordinary enemy rolls."""
    gene_pool: GenePoolId | None = None
    """Its encounters have genomes. Those of its `traits` that are genes of this pool are inherited."""
    aberrants: bool = True
    """If false, no traits combine into another here."""
    affixes: dict[AffixId, Weight] = {}
    """Affixes that its gear may have, by weight."""
    reinforcement: EnemyId | None = None
    """Who comes when the hero stalls."""
    lore: dict[Name, str] = {}
    """Fragments for the effect `tell`."""
    triggers: dict[Name, Trigger] = {}
    """Triggers that the hero carries while on it."""

    def sections(self, content: SomeContent) -> list[Section]:
        return self.generator.sections(content, self) if self.generator else []
