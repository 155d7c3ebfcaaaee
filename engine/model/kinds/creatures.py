"""Heroes, enemies and their attacks."""

from typing import Annotated, ClassVar, Literal

from engine.model.families.area import Area
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.movement import Movement
from engine.model.kinds.modifiers import Bearer, Trigger
from engine.model.stats import Stats
from engine.model.values import (
    AbilityId,
    Amount,
    AttackId,
    Color,
    CounterId,
    DamageTypeId,
    Definition,
    Distance,
    ItemId,
    Leaf,
    Model,
    Name,
    Number,
    Order,
    Positive,
    Seconds,
    Speed,
    TableId,
    TraitId,
    Weight,
    Whole,
)


class AttackType(Definition):
    """Wind-up, strike, recovery. The tiles are marked when the wind-up starts. The hero's has none."""

    area: Area | None = None
    """The tiles that it marks and lands on."""
    at: Literal["self", "hero"] = "self"
    """Where an enemy's area is centred. `hero` is its target, whoever that is."""
    range: Distance | None = None
    """An enemy starts it when it sees its target this near. Without it: when the area covers the target."""
    windup: Seconds = 0.25
    """The warning. It is never shorter than the campaign's `min_windup`, but see `instant_attacks`."""
    recovery: Seconds = 0.25
    """Afterwards an enemy is still, and takes extra damage. In real time, the hero's time between attacks."""
    damage: Amount = "self.power"
    """What it deals to each one on its tiles."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""
    on_hit: list[Effect] = []
    """Done for each one on its tiles, who is `other`."""
    do: list[Effect] = []
    """Done once as it strikes, hit or miss. For an enemy, `other` is its target."""
    touches: bool = False
    """Even if it deals nothing, it is a `hit` on each one on its tiles."""
    rule: str | None = None
    """What players read in place of generated text. `<amount>` and the like stand for its numbers."""


class AttackUse(Model):
    """How one enemy uses an attack."""

    cooldown: Seconds = 0
    """The least time from one wind-up to the next."""
    order: Order = 0
    """Of the attacks that could start, the lowest does."""
    if_: Condition | None = None
    """It is used only if this holds."""


class Phase(Model):
    """A stage of a fight. It begins when its condition holds and the phases before it have begun."""

    order: Order
    """Its place among the phases."""
    if_: Condition
    """When it begins."""
    name: str = ""
    """Shown beside the health bar."""
    color: Color | None = None
    """A new colour."""
    movement: Movement | None = None
    """A new way of moving."""
    attacks: dict[AttackId, AttackUse] | None = None
    """Attacks, in place of the earlier ones."""
    stats: Stats = Stats()
    """Added to its stats during this phase."""
    triggers: dict[Name, Trigger] = {}
    """Triggers during this phase, beside its own."""
    do: list[Effect] = []
    """Done as it begins."""


class Creature(Bearer):
    """What heroes and enemies share."""

    hp: Positive
    """Health at full."""
    power: Weight = 1
    """What its attacks deal, through the fact `self.power`."""
    defense: Weight = 0
    """Subtracted from damage, never below the campaign's `least_damage`."""
    speed: Speed = 4
    """Tiles a second: 4 is one tile a turn."""
    shot_speed: Speed = 8
    """Tiles a second that its shots fly."""
    weight: Distance = 0
    """Tiles taken off each push that it suffers."""
    shield: Weight = 0
    """Subtracted from attacks from the side it faces, unless it is stunned or takes a `recovery_bonus`."""
    side: Name | None = None
    """Different sides are foes, but `neutral` is nobody's. A hero's is `hero`, and any other's `dungeon`."""
    counters: dict[CounterId, Number] = {}
    """What its counters start at. An enemy has only those with `scope: creature`."""

    is_ordinary: ClassVar[bool] = False
    """No hero, boss or miniboss. Only such a one falls into pits, wanders, or waits at a grave."""


class Enemy(Creature):
    """A creature that acts by itself. With a `side` it can be an ally, or someone to talk to."""

    movement: Movement = Movement.default("chase")
    """How it walks."""
    attacks: dict[AttackId, AttackUse] = {}
    """The attacks that it uses."""
    phases: dict[Name, Phase] = {}
    """Later stages of its fight. Its own fields are the first."""
    touch: Amount = "self.power"
    """What touching it deals: in real time, or where the campaign says `touch_hurts`."""
    traits: list[TraitId] = []
    """Traits that it always has."""
    drops: TableId | None = None
    """Rolled when it dies."""
    follows: bool = True
    """As an ally, it keeps up with the hero, through doors and down stairs."""
    hunts: list[Name] = []
    """Where it roams, it also goes for those with these tags, whatever their side."""
    fears: list[Name] = []
    """Where it roams and has no foe, it runs from those with these tags."""
    intangible: bool = False
    """Nothing hurts it or goes for it, and shots pass through it. It is for allies and bystanders."""
    detour: Distance = 7
    """Within this many steps of its target, it looks for a way round those who block it."""

    is_ordinary: ClassVar[bool] = True


class Miniboss(Enemy):
    """An enemy that has a room to itself. Pits do not take it."""

    is_ordinary: ClassVar[bool] = False


class Boss(Enemy):
    """The enemy that ends a floor. Pits do not take it."""

    echo: str = ""
    """The memory that the hero carries after beating it."""

    is_ordinary: ClassVar[bool] = False


class Dodge(Model):
    """A quick move through danger and enemies."""

    distance: Distance = 2
    """How many tiles."""
    recharge: Seconds = 1
    """How long until it is ready again, at the hero's own speed. More speed shortens this."""
    longer_at: Speed = 7
    """At this speed it goes one tile farther."""


class HeroType(Creature):
    """Who the player is."""

    attack: AttackId
    """Its attack when no worn item has one."""
    keeps_attack: bool = False
    """No item changes its attack. A weapon still gives all else that it has."""
    dodge: Dodge | None = None
    """Its dodge. It is short for an ability with `key: dodge`."""
    abilities: list[AbilityId] = []
    """Its own abilities."""
    unlock: Condition | None = None
    """What the player must have done to pick it."""
    invulnerable: Annotated[float, Leaf("number", 0, 10)] = 0
    """Seconds of safety after being hurt."""
    coins: Whole = 0
    """What it starts with. It is short for an entry of `counters`."""
    bombs: Whole = 0
    """What it starts with. It is short for an entry of `counters`."""
    keys: Whole = 0
    """What it starts with. It is short for an entry of `counters`."""
    items: dict[ItemId, Annotated[int, Leaf("whole", 0, 99)]] = {}
    """Items that it starts with, and how many."""
