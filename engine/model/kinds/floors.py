"""Floors, their zones, and what a generator must have."""

from abc import abstractmethod
from typing import Annotated, Any, Literal, NamedTuple

from engine.model.families.condition import Condition
from engine.model.families.lint import Key, Lint, Site
from engine.model.families.word import SomeContent, Word
from engine.model.kinds.modifiers import Trigger
from engine.model.kinds.settings import Camera, Place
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
    TableId,
    ThemeId,
    TileId,
    TraitId,
    Weight,
    Whole,
)

RoomSides = Annotated[Bounds, Leaf("span", 7, 41)]
Crowds = Annotated[Bounds, Leaf("span", 0, 500)]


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
    """Its population is multiplied by one plus this. At 0 it is read from the floor's `intensity`."""
    branch: bool = False
    """It hangs off the zone before it, and the main path passes it by."""
    rooms_in: Annotated[Bounds, Leaf("span", 1, 100)] | None = None
    """For a branch: how many rooms its first lies from the first of the zone that it hangs off."""


class Intensity(Model):
    """A curve from the first zone to the last, and what its height adds."""

    first: Share = 0
    """In the first zone."""
    last: Share = 0
    """In the last."""
    rise: Literal["even", "late", "early"] = "even"
    """When it rises most."""
    traits: Share = 0
    """At 1: the chance that an ordinary enemy has one more of the floor's traits."""
    rarity: Share = 0
    """At 1: the chance that gear which is found is one rarity higher."""

    def at(self, along: float) -> float:
        bend = {"even": 0, "late": -0.5, "early": 0.5}[self.rise]
        return round(self.first + (self.last - self.first) * (along + bend * along * (1 - along)), 3)


class Piece(Model):
    """How a layout is stamped into a map, as a set piece."""

    count: Span = Bounds(1, 1)
    """How many."""
    chance: Share = 1
    """How often there are any."""
    ways: Annotated[int, Leaf("whole", 1, 2)] = 1
    """How many ways lead to it. With two, it is on a loop."""
    loot: TableId | None = None
    """Rolled onto each of its `$` places."""
    guards: EncounterId | None = None
    """Who waits on its `e` places."""


class Streams(Model):
    """Water that runs from one edge of the land to the other."""

    water: TileId
    """What they are made of."""
    count: Annotated[Bounds, Leaf("span", 0, 20)] = Bounds(1, 1)
    """How many."""
    width: Annotated[int, Leaf("whole", 1, 6)] = 2
    """Tiles."""
    crossings: dict[TileId, Weight] = {}
    """What a way lays over them, such as a ford or a bridge, by weight. Without any, its trail."""


class Section(NamedTuple):
    """For lint: a part of a floor with a list of rooms of its own."""

    key: Key
    """The definition whose `rooms` these are."""
    rooms: dict[str, RoomPlan]
    largest_room: tuple[int, int] | None
    """None if its rooms take no layouts."""
    zone: "Zone | None" = None
    is_branch: bool = False
    rooms_are_alike: bool = False
    """Every room is of the largest size, with its doors in the middle of its walls."""
    size_sites: tuple[Site, ...] = ()
    """Where that size is written."""
    sure: tuple[Key, ...] = ()
    """What is always there besides its rooms."""
    at_hand: tuple[Key, ...] = ()
    """Of that, what is behind none of its locks."""


class Generator(Word):
    """What makes a floor's map. It is written as a field of the floor."""

    # A `check` that passed is cached by the kinds in `passes.MAP_KINDS`, and must read no other.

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


class Land(Generator):
    """A generator that fills a rectangle, and so can also make one zone of a journey."""

    is_base = True

    @abstractmethod
    def size(self, zone: "Zone | None") -> tuple[int, int]: ...

    @abstractmethod
    def room_count(self, zone: "Zone | None") -> Bounds: ...

    @abstractmethod
    def fill(self, plot: Any) -> None:
        """Builds on a `Plot`, with a way to each of its gates. It must not fail if it passes `check_for`."""

    @abstractmethod
    def section(self, content: SomeContent, floor: "Floor", zone: "Zone | None") -> Section: ...

    @abstractmethod
    def check_for(self, lint: Lint, site: Site, floor: "Floor", zone: "Zone | None") -> None: ...


class Zone(Definition):
    """A region of a journey, with a look and a population of its own."""

    type: Name = "dungeon"
    """What sort of zone it is, as `engine map` reports it."""
    theme: ThemeId | None = None
    """Its colours, in place of the floor's."""
    shape: Literal["caves", "rectangles"] = "rectangles"
    """The outline of its rooms, if it has no generator of its own."""
    generator: Annotated[Land | None, BY_ITS_WORD] = None
    daylight: bool | None = None
    """Whether it is day here, in place of the floor's word."""
    count: Span = Bounds(3, 4)
    """How many rooms in all."""
    rooms: dict[RoomTypeId, RoomPlan] = {}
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
    roamers: dict[EncounterId, Crowds] = {}
    """Groups that belong to no room, and how many of each."""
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

    @property
    def room_count(self) -> Bounds:
        return self.generator.room_count(self) if self.generator else self.count


class Floor(Place):
    """One map, and what is found on it. It needs one generator, such as `grid` or `journey`."""

    depth: Whole = 1
    """The fact `floor.depth`."""
    unlock: Condition | None = None
    """What the player must have done to come here."""
    theme: ThemeId | None = None
    """Its colours, sprites and sounds."""
    generator: Annotated[Generator | None, BY_ITS_WORD] = None
    camera: Camera | None = None
    """The view holds the `room` or the whole `map`, or can `follow` the hero, as it does with a `sight`."""
    corridor_sight: Annotated[int, Leaf("whole", 1, 20)] = 3
    """With a `sight` of 0: how far the hero sees between rooms."""
    guard_alert: Distance = 5
    """A guard wakes when the hero sees it from this many steps."""
    chase_reach: Annotated[int, Leaf("whole", 1, 60)] = 16
    """Outside a walled room, creatures chase a target this many steps away."""
    rooms: dict[RoomTypeId, RoomPlan] = {}
    """Its rooms by type, unless it is a `journey` or `drawn`. The hero starts in the first."""
    layouts: dict[LayoutId, Weight] = {}
    """Layouts for rooms with a fight, by weight."""
    repeats_layouts: bool = True
    """If false, a room takes a layout that another has only when it has no other."""
    encounters: dict[EncounterId, Weight] = {}
    """Encounters, by weight."""
    roamers: dict[EncounterId, Crowds] = {}
    """Groups that belong to no room, and how many of each. They are strewn over open ground."""
    intensity: Intensity = Intensity()
    """How its zones grow harder and richer."""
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
