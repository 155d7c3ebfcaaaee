"""A run as plain data that refers to content by id. Times are milliseconds on the run's clock."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.model.families.effect import Crowd
from engine.model.geometry import SOUTH, Vector
from engine.model.randomness import Rng
from engine.model.stats import STATS
from engine.model.values import DUNGEON, ID_PATTERN, NEUTRAL, PURSE
from engine.worldgen.plan import FloorMap

# Raise this when a change to the rules alters what the same seed, content and commands give.
RULES_VERSION = 2
HERO = 0
"""The id of the creature that takes commands."""
NO_ROOM = -1
OFF_MAP = -1

# Not `float`: a whole number must come back from a save as it went in.
Quantity = int | float
Chain = tuple[tuple[int, str], ...]
"""The triggers that led to something, each as its owner and its key."""
HowDied = Literal["attack", "collision", "pit", "effect"]
_Stat = Annotated[str, Meta(pattern=rf"\A({'|'.join(STATS)}|{ID_PATTERN}:{ID_PATTERN})\Z")]
_Natural = Annotated[int, Meta(ge=0)]
_Positive = Annotated[int, Meta(ge=1)]


class Gear(Struct):
    item: str
    rarity: str | None = None
    stats: dict[_Stat, Quantity] = {}
    affixes: list[str] = []
    traits: list[str] = []
    rolls: dict[str, _Positive] = {}
    """The number that each affix with tiers rolled."""


class Loot(Struct):
    """Once it is in play, neither it nor its gear is changed. So a fork can share it."""

    item: str
    count: _Positive = 1
    gear: Gear | None = None
    shop: str | None = None
    """Set while it is for sale."""
    dropped: bool = False
    """The hero put it down. It is taken only on purpose, and picking it up sets nothing off again."""


class Windup(Struct):
    id: int
    attack: str
    centre: int
    aim: Vector
    tiles: list[int]
    damage: Quantity
    due: int


class Affliction(Struct):
    """A status on someone. Its doses may be in different units, so it ends when all three have run out."""

    until: int | None = None
    rooms: _Natural | None = None
    side: str = DUNGEON
    """Its triggers see foes and allies from this side."""
    for_floor: bool = False
    credit: int | None = None
    """Who gave it, or made what gave it."""
    stacks: _Positive = 1
    turns_to: str | None = None
    """The side that it puts its carrier on."""

    @property
    def lasts_the_floor(self) -> bool:
        return self.for_floor or (self.until is None and self.rooms is None)


class Death(Struct, frozen=True):
    how: HowDied
    type: str | None
    cause: str


class Actor(Struct, eq=False):
    """A creature in play: the hero, or any other."""

    id: int
    kind: str
    at: int
    hp: Quantity
    home: int = NO_ROOM
    post: int = 0
    """Where it goes back to if the hero flees."""
    label: str = ""
    """Names its random streams, so that its drops do not depend on the hero's route."""
    facing: Vector = SOUTH
    traits: list[str] = []
    statuses: dict[str, Affliction] = {}
    bonus: dict[_Stat, Quantity] = {}
    phase: _Natural = 0
    awake: bool = False
    woken_before: bool = False
    dead: bool = False
    elite: bool = False
    origin: Literal["room", "summon", "reinforcement"] = "room"
    bound_to: int | None = None
    stride: Quantity = 0
    """Progress toward its next tile, in thousandths."""
    paces: int = 0
    busy_until: int = 0
    recovering: bool = False
    windup: Windup | None = None
    timers: dict[str, int] = {}
    """When each attack or trigger is next ready."""
    held: list[Loot] = []
    fallen: bool = False
    """It died in a pit."""
    side: str = DUNGEON
    """That which it fights for now. Those of different sides are foes."""
    own_side: str = DUNGEON
    """That which it goes back to when no status turns it. Rooms count their enemies by this."""
    target: int | None = HERO
    """Whom it moves against and attacks. The hero has none, as its commands say where to strike."""
    safe_until: int = 0
    counters: dict[str, Quantity] = {}
    death: Death | None = None
    genome: list[str] | None = None
    """Its genes that are not plain. None if it is of no gene pool."""
    title: str = ""
    """A name of its own, as the campaign wrote it."""
    intangible: bool = False
    roams: bool = False
    """It walks about while it is not awake, and wakes when it sees a foe."""
    alert_until: int = 0


class Lineage(Struct):
    """How one enemy with a genome has done against the hero."""

    genome: list[str]
    wounds: Annotated[float, Meta(ge=0)] = 0
    """As a share of the hero's health."""
    outlived: _Natural = 0
    died: bool = False


class Parent(Struct, frozen=True):
    genome: list[str]
    fitness: Annotated[float, Meta(gt=0)]


class Culprit(Struct, frozen=True):
    """A creature that hurt the hero."""

    kind: str
    traits: list[str]
    genome: list[str] | None


class Shot(Struct):
    id: int
    owner: int
    cause: str
    at: int
    x: float
    y: float
    dx: float
    dy: float
    speed: Quantity
    range: Quantity
    damage: Quantity
    starts: int
    type: str | None = None
    status: str | None = None
    pierce: int = 0
    home: Quantity = 0
    bounce: Annotated[int, Meta(ge=0, le=30)] = 0
    beam: bool = False
    victims: list[int] = []
    credit: int | None = None
    side: str = DUNGEON
    home_reach: Quantity = 7
    spares_allies: bool = False

    def can_hit(self, actor: Actor) -> bool:
        return not (actor.intangible or (self.spares_allies and actor.side == self.side))


class Blast(Struct):
    """A bomb, or other damage that is marked now and lands later."""

    id: int
    at: int
    tiles: list[int]
    damage: Quantity
    type: str | None
    cause: str
    due: int
    breaks: bool = False
    bomb: bool = False
    side: str = DUNGEON
    credit: int | None = None
    owner: int | None = None
    affects: Crowd = "everyone"
    fuse: _Positive = 1500
    """For a bomb: how long it burns in all."""

    def reaches(self, actor: Actor) -> bool:
        return is_among(self.affects, actor, self.owner, self.side)


def are_foes(side: str, other: str) -> bool:
    return side != other and side != NEUTRAL != other


def is_among(crowd: Crowd, actor: Actor, owner: int | None, side: str) -> bool:
    """Whether an effect's `affects` takes someone in, as seen by an owner on this side."""
    if crowd == "everyone":
        return True
    if crowd == "foes":
        return actor.id != owner and are_foes(actor.side, side)
    return actor.id != owner and (crowd == "others" or actor.side == side)


class RoomState(Struct):
    state: Literal["unexplored", "combat", "cleared", "peaceful"] = "unexplored"
    visited: bool = False
    entered: bool = False
    locked: bool = False
    barred: bool = False
    """Even the way in is locked."""
    entrance: int | None = None
    began: int = 0
    last_blow: int = 0
    reinforcements: int = 0
    counters: dict[str, Quantity] = {}


class Stage(Struct):
    """All that is on the current floor."""

    map: FloorMap
    rooms: list[RoomState]
    seen: bytearray
    room: int = 0
    """The hero's room, or the last that it was in."""
    region: int | None = None
    enemies: list[Actor] = []
    loot: dict[int, list[Loot]] = {}
    shots: list[Shot] = []
    blasts: list[Blast] = []
    opened: list[int] = []
    """Links that were sealed, keyed or secret."""
    passing_tiles: dict[int, tuple[int, int]] = {}
    """For each place: when it changes back, and to what."""
    tile_timers: dict[str, int] = {}
    rolls: dict[str, int] = {}
    """How often each named stream has been used."""
    counters: dict[str, Quantity] = {}
    makers: dict[int, int] = {}
    """For each place whose tile someone made: who."""
    visit: _Natural = 0
    """How often the run had cleared this floor before."""
    lineages: dict[int, Lineage] = {}
    """By the id of each enemy with a genome that has woken."""


class Asker(Struct):
    """Who opened a prompt, and why. It holds the creatures whole, as they may die before the answer."""

    chain: Chain
    owner: Actor | None
    other: Actor | None
    credit: int | None
    side: str
    amount: Quantity
    aim: Vector | None
    marks: list[int]
    aimed: int | None = None


class Prompt(Struct):
    """A choice that the run waits on. Its options are its `loot` or its `ids`."""

    kind: Literal["offer", "boon", "buy", "unseal", "question", "craft", "cull"]
    at: int
    loot: list[Loot] = []
    ids: list[str] = []
    subject: str = ""
    """A question's id, or the `text_id` of an offer's title."""
    cause: str = ""
    asker: Asker | None = None
    must_answer: bool = False
    may_decline: bool = False

    @property
    def can_cancel(self) -> bool:
        return self.may_decline or (not self.must_answer and self.kind not in ("offer", "boon"))


class Grave(Struct):
    floor: str
    killer: str
    """Its name in the Hall of Ancestors, as its pack may be gone."""
    gear: Gear | None = None
    culprit: Culprit | None = None
    spoils: list[Gear] = []
    """The rest of their gear."""


class Past(Struct, frozen=True):
    """The player's finished runs of this campaign. It has names, as their packs may be gone."""

    runs: _Natural = 0
    wins: _Natural = 0
    deaths: dict[str, int] = {}
    heard: dict[str, int] = {}
    """How often each line of each voice was said."""
    killer: str = ""
    """This and the rest are of the last run."""
    floor_name: str = ""
    hero_name: str = ""
    gear: list[str] = []
    gear_name: str = ""
    floor: str = ""


class Legacy(Struct):
    """What a run takes from the profile when it starts."""

    cleared: list[str] = []
    deeds: list[str] = []
    recipes: list[str] = []
    counters: dict[str, Quantity] = {}
    grave: Grave | None = None
    all_unlocked: bool = False
    genes: list[str] = []
    synergies: list[str] = []
    past: Past = Past()


class Ending(Struct):
    won: bool
    cause: str = ""
    locked_floor: str | None = None


class Run(Struct):
    seed: str
    campaign: str
    hero: Actor
    stage: Stage
    rng: Rng
    legacy: Legacy = field(default_factory=Legacy)
    single_floor: bool = False
    clock: _Natural = 0
    last_id: int = HERO
    items: dict[str, _Positive] = {}
    gear: dict[str, Gear] = {}
    boons: list[str] = []
    curses: list[str] = []
    synergies: list[str] = []
    sets: list[str] = []
    abilities: list[str] = []
    """Those that were given outright."""
    waits: dict[str, Quantity] = {}
    """What is left of each ability's cooldown, by its `handle`."""
    spent: dict[str, _Positive] = {}
    """The charges that each ability lacks."""
    free_uses: tuple[int, int] = (0, 0)
    """A time, and how many abilities were used then that took none."""
    identified: list[str] = []
    extra_depth: _Natural = 0
    attack_wait: Quantity = 0
    counters: dict[str, Quantity] = {}
    cleared: list[str] = []
    """A floor is here once for each time."""
    deeds: list[str] = []
    recipes: list[str] = []
    kills: dict[str, int] = {}
    prompts: list[Prompt] = []
    ending: Ending | None = None
    parents: dict[str, list[Parent]] = {}
    """For each gene pool, whom this floor's enemies descend from. It is replaced, and never changed."""
    passing_curses: dict[str, _Positive] = {}
    """Those of `curses` that end, and after how many floors."""
    culled: list[str] = []
    genes: list[str] = []
    """Those that were learned in this run, by killing something that showed them."""
    found: list[str] = []
    """Synergies that have held in this run."""
    heard: dict[str, int] = {}
    culprit: Culprit | None = None
    """The last creature that hurt the hero."""
    timers_stick: bool = False
    """Only in a recording of rules 1, where a trigger of every step never fired again after a gap."""

    @property
    def purse(self) -> Mapping[str, Quantity]:
        """For programs that read what the first release kept apart from the counters."""
        return MappingProxyType({name: self.counters.get(name, 0) for name in PURSE})
