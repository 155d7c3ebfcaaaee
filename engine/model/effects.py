"""Effect words."""

from typing import Annotated, Literal

from engine.model.areas import Area
from engine.model.conditions import Condition
from engine.model.values import (
    Amount,
    AttackId,
    BoonId,
    Bounds,
    Count,
    CounterId,
    DamageTypeId,
    EnemyId,
    ItemId,
    Leaf,
    Name,
    Positive,
    QuestionId,
    RarityId,
    Reach,
    Seconds,
    Span,
    Speed,
    StatusId,
    TableId,
    TileId,
    Word,
)

Target = Literal["self", "other", "hero"]
Crowd = Literal["others", "foes", "allies", "everyone"]
StatName = Literal["max_hp", "power", "defense", "speed", "fire_rate", "push", "weight", "shield", "dodge"]


class Lasting(Word):
    """How long a status lasts."""


class LastsSeconds(Lasting):
    """This many seconds."""

    value: Seconds


class LastsRooms(Lasting):
    """Until this many rooms are cleared."""

    value: Positive


class LastsFloor(Lasting):
    """Until the hero leaves the floor."""


class Effect(Word):
    """Something that happens. The effects of a `do` list run in order."""

    id: Name | None = None
    """Its name in an address, where the list holds its word more than once."""
    if_: Condition | None = None
    """It happens only if this holds."""
    target: Target = "self"
    """Whom it happens to, and where its area is centred."""


class OverArea(Effect):
    """Not a word itself: the fields of the effects that can reach a crowd."""

    area: Area | None = None
    """It happens to those on these tiles, in place of the target."""
    affects: Crowd = "others"
    """Who in the area counts. `others` is all but the owner, and `allies` leaves the owner out too.

    Foes and allies are the owner's, and a tile is on the enemies' side. In a status they are seen from
    whoever gave it: one that the hero gave an enemy has enemies for `foes`. One on the hero is always on
    the hero's side.
    """


class Damage(OverArea):
    """Takes health away, less defense and resistance."""

    amount: Amount
    """How much."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""
    delay: Seconds = 0
    """Marks the tiles now, and lands this much later: on the owner too, unless it `affects` one side."""
    blast: bool = False
    """Like a bomb, it breaks rocks and opens secret doors."""

    @property
    def delayed_crowd(self) -> Crowd:
        return "everyone" if self.affects == "others" else self.affects


class Heal(OverArea):
    """Gives health back, up to the maximum. At 0, only the hero's own `died` trigger can."""

    amount: Amount
    """How much."""


class Kill(Effect):
    """The target dies, whatever its health."""


class Status(OverArea):
    """Gives a status. If it is already there, whichever dose is longer holds."""

    apply: StatusId
    """The status."""
    lasts: Lasting | None = None
    """How long, in place of the status's own time."""


class Cure(OverArea):
    """Ends a status."""

    status: StatusId
    """The status."""


class Push(OverArea):
    """Moves someone away from the owner. What stops them hurts them, and a pit kills."""

    target: Target = "other"
    """Who is moved, or where the area is centred."""
    distance: Reach = 1
    """How many tiles, plus the owner's `push`, less their `weight`."""


class Pull(Push):
    """Moves someone toward the owner, and stops beside it."""


class Teleport(Effect):
    """Moves the target to a free, safe tile that the hero can walk to."""

    distance: Span = Bounds(3, 6)
    """How many steps from the hero."""


class Dash(Effect):
    """In an attack's `do`: the owner moves to the farthest free tile that it marked.

    If the attack is aimed at the hero, it lands as near the middle of its marks as it can, or else
    beside them.
    """


class Summon(Effect):
    """Brings enemies in beside the target. They drop nothing, and none comes of what fell into a pit."""

    enemy: EnemyId
    """Who comes."""
    count: Count = 1
    """How many."""
    area: Area | None = None
    """Where they may appear, in place of the nearest free tiles."""
    unbound: bool = False
    """They outlive their summoner. A split needs this."""


class Shoot(Effect):
    """Fires shots from the target, the way that the owner aims. The owner's `shots` add to these."""

    count: Annotated[int, Leaf("whole", 1, 64)] = 1
    """How many, in a fan. With an even number, none flies along the aim."""
    spread: Annotated[float, Leaf("number", 0, 360)] = 14
    """Degrees between one shot and the next. 12 shots 30 degrees apart make a ring."""
    turn: Amount = 0
    """Degrees clockwise from the aim."""
    speed: Speed | None = None
    """Tiles a second, in place of the owner's `shot_speed`."""
    range: Annotated[float, Leaf("number", 0, 60)] = 12
    """How many tiles a shot flies."""
    pierce: Reach = 0
    """How many victims a shot passes through."""
    home: Annotated[float, Leaf("number", 0, 3600)] = 0
    """Degrees a second that a shot bends toward a foe."""
    bounce: Reach = 0
    """How often a shot bounces off a wall."""
    beam: bool = False
    """A shot crosses its whole range at once, through everyone."""
    damage: Amount = "self.power"
    """What each hit deals."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""
    status: StatusId | None = None
    """A status that each hit gives."""


class Attack(Effect):
    """The target, an enemy, winds up this attack now, in place of any other."""

    use: AttackId
    """The attack."""


class ChangeTiles(Effect):
    """Turns tiles into another. A change that would bury something or cut anyone off is skipped."""

    to: TileId | None = None
    """The new tile. Without it, bare floor."""
    from_: list[TileId] = []
    """The tiles that may change. Without it: bare floor, and the tile whose trigger this is."""
    area: Area | None = None
    """Where. Without it, the target's tile."""
    seconds: Seconds | None = None
    """They change back after this long. A tile that is laid again keeps the longer time."""


class LockDoors(Effect):
    """Locks every door of the room, the way in too, until its fight ends."""


class StartFight(Effect):
    """Begins the fight of a room whose type says `starts: when_asked`."""


class Give(Effect):
    """Gives the hero an item, a boon, or what a table rolls."""

    alternatives = ("item", "table", "boon")
    item: ItemId | None = None
    """An item."""
    table: TableId | None = None
    """A table to roll."""
    boon: BoonId | None = None
    """A boon."""
    count: Count = 1
    """How many of the item."""
    rarity: RarityId | None = None
    """The rarity of any gear."""


class Take(Effect):
    """Takes an item from the hero, as many as it has."""

    item: ItemId
    """The item. One with a `purse` is taken from the purse."""
    count: Count = 1
    """How many."""
    keep: bool = False
    """The owner holds what it took, and drops it on death."""


class Snatch(Effect):
    """The owner picks up what lies on the ground, and drops it on death."""

    area: Area
    """Where from."""


class Drop(Effect):
    """Rolls a table onto the ground near the target."""

    table: TableId
    """The table."""


class ChangeStat(Effect):
    """Changes a stat for good. For a while, use a status."""

    stat: StatName
    """Which one."""
    by: Amount
    """How much to add."""


class RechargeDodge(Effect):
    """Makes the hero's dodge ready."""


class CountUp(Effect):
    """Changes a counter."""

    alternatives = ("by", "to")
    counter: CounterId
    """The counter."""
    by: Amount = 1
    """How much to add."""
    to: Amount | None = None
    """Its new value."""


class Say(Effect):
    """Shows a line, and puts it in the log."""

    text: str
    """The line."""


class Tell(Effect):
    """Shows one of the floor's `lore` fragments, or the hint of a recipe not yet known."""

    about: Literal["lore", "recipe"] = "lore"
    """Which."""


class Offer(Effect):
    """The hero takes one of several different items that a table rolls."""

    table: TableId
    """The table."""
    count: Annotated[int, Leaf("whole", 1, 9)] = 3
    """How many to choose from."""
    title: str = "Take one"
    """The prompt's heading."""


class OfferBoons(Effect):
    """The hero takes one of several of the campaign's `boons`."""

    count: Annotated[int, Leaf("whole", 1, 9)] = 3
    """How many to choose from."""


class Ask(Effect):
    """Puts a question to the player."""

    question: QuestionId
    """The question."""


class Craft(Effect):
    """Opens a crafting station."""


class Descend(Effect):
    """Clears the floor and goes to the next that is unlocked. If there is none, the run is won."""


class Win(Effect):
    """Clears the floor and wins the run."""
