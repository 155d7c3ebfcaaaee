"""Floors, their shapes, and the campaigns that string them together."""

from typing import Annotated, Literal

from engine.model.areas import Area, Radius
from engine.model.conditions import Condition
from engine.model.modifiers import Trigger
from engine.model.values import (
    AffixId,
    Amount,
    BoonId,
    BossId,
    Bounds,
    CurseId,
    DamageTypeId,
    Definition,
    EncounterId,
    EnemyId,
    FloorId,
    HeroId,
    LayoutId,
    Leaf,
    MinibossId,
    Model,
    Name,
    Order,
    RoomTypeId,
    Seconds,
    Share,
    Span,
    ThemeId,
    TileId,
    TraitId,
    Weight,
    Whole,
    ZoneId,
)

RoomSide = Annotated[int, Leaf("whole", 7, 41)]
RoomSides = Annotated[Bounds, Leaf("span", 7, 41)]
MapSide = Annotated[int, Leaf("whole", 20, 400)]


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


class Grid(Model):
    """Rooms of one size side by side, with a main path and dead ends off it."""

    room_width: RoomSide = 15
    """Tiles, walls included."""
    room_height: RoomSide = 11
    """Tiles, walls included."""
    span: Annotated[int, Leaf("whole", 2, 32)] = 16
    """The most rooms each way."""
    path: Span
    """How many rooms the main path has."""
    straight: Share = 0.6
    """How often the path goes straight on."""
    quiet_end: Annotated[int, Leaf("whole", 0, 100)] = 1
    """Nothing hangs off this many rooms at the end of the path."""
    total: Span | None = None
    """How many rooms in all. The middle of the range is the most likely."""


class ZonePlan(Model):
    """One zone's place in a journey."""

    order: Order
    """Zones are built from the lowest."""
    intensity: Share = 0
    """Its population is multiplied by one plus this."""
    branch: bool = False
    """It hangs off the zone before it, and the main path passes it by."""


class Journey(Model):
    """One large map of zones, seen through a scrolling view."""

    width: MapSide = 150
    """Tiles. On a seed whose zones find no room, the map grows."""
    height: MapSide = 100
    """Tiles."""
    sight: Annotated[int, Leaf("whole", 3, 20)] = 9
    """How far the hero sees."""
    zones: dict[ZoneId, ZonePlan]
    """Its zones."""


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


class Floor(Definition):
    """One map, and what is found on it. It needs a `grid` or a `journey`."""

    alternatives = ("grid", "journey")
    depth: Whole = 1
    """The fact `floor.depth`."""
    unlock: Condition | None = None
    """What the player must have done to come here."""
    theme: ThemeId | None = None
    """Its colours, sprites and sounds."""
    grid: Grid | None = None
    """Makes it a grid of rooms."""
    journey: Journey | None = None
    """Makes it one large map of zones."""
    rooms: dict[RoomTypeId, RoomPlan] = {}
    """A grid's rooms, by type. The hero starts in the first."""
    layouts: dict[LayoutId, Weight] = {}
    """Layouts for rooms with a fight, by weight."""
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
    affixes: dict[AffixId, Weight] = {}
    """Affixes that its gear may have, by weight."""
    reinforcement: EnemyId | None = None
    """Who comes when the hero stalls."""
    lore: dict[Name, str] = {}
    """Fragments for the effect `tell`."""
    triggers: dict[Name, Trigger] = {}
    """Triggers that the hero carries while on it."""


class Stop(Model):
    """A floor's place in a campaign."""

    order: Order
    """Floors are played from the lowest."""
    optional: bool = False
    """While it is locked it is skipped, and does not end the run."""


class Bomb(Model):
    """What the hero's bombs do."""

    fuse: Seconds = 1.5
    """How long one burns."""
    area: Area = Radius(value=2)
    """What it reaches."""
    damage: Amount = 1
    """What it deals to everyone there."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""


class Stalling(Model):
    """Reinforcements for a locked fight that drags on. They drop nothing and hold no door shut."""

    after: Seconds = 8
    """One comes each time that no enemy has been hurt for this long."""
    limit: Annotated[int, Leaf("whole", 0, 20)] = 3
    """The most that come in one room."""
    trait: TraitId | None = None
    """The trait that marks them."""


class Score(Model):
    """What a finished run is worth."""

    points: Amount = "100 * run.floors + 5 * run.kills + hero.coins"
    """Its points before heat."""
    per_heat: Weight = 0.1
    """The share added for each point of heat."""


class Campaign(Definition):
    """A game to pick on the title screen: a hero, a pace and some floors."""

    order: Order = 100
    """Its place on the title screen. The lowest is the default."""
    pace: Literal["turns", "real_time"] = "turns"
    """A step is 250 ms in turns, and 25 ms in real time."""
    hero: HeroId
    """Who the player is."""
    floors: dict[FloorId, Stop]
    """Its floors."""
    health: Literal["bar", "hearts"] = "bar"
    """How the hero's health is shown."""
    health_step: Annotated[float, Leaf("number", 0.125, 100)] = 1
    """Damage and healing are rounded to this, and a hit deals at least this."""
    min_windup: Seconds | None = None
    """The shortest warning. The default is one turn, or 0.5 s in real time."""
    recovery_bonus: Weight = 0
    """The share of extra damage that an enemy in recovery takes."""
    collision: Amount = 1
    """Damage for being pushed into something. `self` is the pusher."""
    bomb: Bomb = Bomb()
    """What bombs do."""
    stalling: Stalling | None = None
    """What happens when a fight drags on."""
    boons: dict[BoonId, Weight] = {}
    """Boons for `offer_boons`, by weight."""
    curses: list[CurseId] = []
    """Curses that a player may take before a run."""
    grave: TileId | None = None
    """The tile that marks where the last ancestor fell. Without it there are no graves."""
    score: Score = Score()
    """What a finished run is worth."""
    ending: str = ""
    """Shown when the last floor is cleared."""
    triggers: dict[Name, Trigger] = {}
    """Triggers that the hero carries for the whole run."""

    @property
    def real_time(self) -> bool:
        return self.pace == "real_time"

    @property
    def step_ms(self) -> int:
        return 25 if self.real_time else 250

    @property
    def shortest_windup(self) -> float:
        if self.min_windup is not None:
            return self.min_windup
        return 0.5 if self.real_time else 0.25

    @property
    def floor_order(self) -> list[str]:
        return sorted(self.floors, key=lambda floor: (self.floors[floor].order, floor))
