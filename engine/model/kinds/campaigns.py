"""Campaigns: a hero, a pace, and floors in order."""

from functools import cache
from typing import Annotated, Literal

import msgspec

from engine.model.families.area import Area
from engine.model.families.condition import Condition
from engine.model.kinds.modifiers import Trigger
from engine.model.kinds.settings import Place
from engine.model.values import (
    AbilityId,
    Amount,
    BoonId,
    CurseId,
    DamageTypeId,
    DeedId,
    Distance,
    FloorId,
    HeroId,
    ItemId,
    Leaf,
    Model,
    Name,
    Order,
    RarityId,
    Seconds,
    TileId,
    TraitId,
    Weight,
    Whole,
)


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
    area: Area = Area.default("radius", value=2)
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


class Carry(Model):
    """Limits on what is carried. What there is no room for stays on the ground."""

    abilities: Whole | None = None
    """The most abilities that come of items, worn or carried."""
    usable: Whole | None = None
    """The most items with a `use`, counting each copy."""


class Mixing(Model):
    """What a station makes by rule, of essences: items that have `imbues`. A written recipe comes first."""

    most_affixes: Annotated[int, Leaf("whole", 1, 9)] = 2
    """An essence and worn gear make that gear with its affix. Past this many, the oldest goes."""
    blend: ItemId | None = None
    """The gear that two essences make. It has the affixes of both."""
    rarity: RarityId | None = None
    """The rarity of that."""


class Nemesis(Model):
    """The creature that killed the last ancestor waits at the grave, with their gear."""

    trait: TraitId
    """One more that it has. It is neutral, so this should `change_side` when it is `used` or hurt."""
    names: list[str] = []
    """It has one of these. A boss or a miniboss has only the gear, and keeps to its own room."""


class Score(Model):
    """What a finished run is worth."""

    points: Amount = "100 * run.floors + 5 * run.kills + hero.coins"
    """Its points before heat."""
    per_heat: Weight = 0.1
    """The share added for each point of heat."""


class Campaign(Place):
    """A game to pick on the title screen: a hero, a pace and some floors."""

    alternatives = ("hero", "heroes")
    grows_from = {"heroes": "hero"}

    order: Order = 100
    """Its place on the title screen. The lowest is the default."""
    pace: Literal["turns", "real_time"] = "turns"
    """A step is 250 ms in turns, and 25 ms in real time."""
    hero: HeroId | None = None
    """Who the player is."""
    heroes: list[HeroId] = []
    """Those that the player picks from. `$append` adds to a single `hero` too."""
    unlock: Condition | None = None
    """What the player must have done to start it."""
    floors: dict[FloorId, Stop]
    """Its floors."""
    touch_hurts: bool | None = None
    """An enemy that walks into a foe deals its `touch`. By default that is so in real time only."""
    health: Literal["bar", "hearts"] = "bar"
    """How the hero's health is shown."""
    look: Literal["sprites", "console"] = "sprites"
    """How it is drawn, unless the player has chosen."""
    health_step: Annotated[float, Leaf("number", 0.125, 100)] = 1
    """Damage and healing are rounded to this."""
    least_damage: Weight | None = None
    """What a hit deals whatever the defense. The default is one `health_step`."""
    panel: Literal["full", "slim"] = "full"
    """A `slim` one leaves the window to the map, and shows only the essentials along its edges."""
    min_windup: Seconds | None = None
    """The shortest warning. The default is one turn, or 0.5 s in real time."""
    fair_opening: bool = False
    """As a fight begins, an attack waits a step if it would leave no unmarked tile within the hero's step."""
    recovery_bonus: Weight = 0
    """The share of extra damage that an enemy in recovery takes."""
    collision: Amount = 1
    """Damage for being pushed into something. `self` is the pusher."""
    bomb: Bomb = msgspec.field(default_factory=cache(Bomb))
    """What bombs do. It is short for an ability with `key: bomb`."""
    abilities: list[AbilityId] = []
    """Abilities that each of its heroes has."""
    carry: Carry = Carry()
    """How much the hero can carry."""
    enemy_traits: list[TraitId] = []
    """Traits that every enemy has."""
    arrival: Seconds = 0.5
    """How long a creature that is summoned, or comes in a wave, waits before it acts."""
    arrival_distance: Distance = 3
    """Waves and reinforcements come at least this many steps from the hero, if the room allows."""
    stalling: Stalling | None = None
    """What happens when a fight drags on."""
    boons: dict[BoonId, Weight] = {}
    """Boons for `offer_boons`, by weight."""
    curses: list[CurseId] = []
    """Curses that a player may take before a run."""
    grave: TileId | None = None
    """The tile that marks where the last ancestor fell. Without it there are no graves."""
    nemesis: Nemesis | None = None
    """Who waits at the grave."""
    ranks: list[DeedId] = []
    """Deeds that ask for heat, from the least. They are shown beside the curses."""
    mixing: Mixing | None = None
    """What a station makes besides the written recipes."""
    score: Score = Score()
    """What a finished run is worth."""
    ending: str = ""
    """Shown when the last floor is cleared."""
    triggers: dict[Name, Trigger] = {}
    """Triggers that the hero carries for the whole run."""

    @property
    def roster(self) -> list[str]:
        return [self.hero] if self.hero else list(dict.fromkeys(self.heroes))

    @property
    def real_time(self) -> bool:
        return self.pace == "real_time"

    @property
    def has_touch(self) -> bool:
        return self.real_time if self.touch_hurts is None else self.touch_hurts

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
