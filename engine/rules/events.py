"""What a step did. The window animates these, and statistics count them."""

from typing import Literal

from msgspec import Struct

from engine.rules.state import Actor, Ending, Grave, Loot


class Event(Struct, gc=False):
    """It holds ids and values. Nothing refers back to one, so the garbage collector can pass it by."""


Gait = Literal["walk", "dodge", "push", "dash", "teleport", "swap"]


class Moved(Event):
    actor: Actor
    start: int
    end: int
    how: Gait


class WoundUp(Event):
    actor: Actor


class Struck(Event):
    actor: Actor
    tiles: list[int]


class Fired(Event):
    at: int
    by_hero: bool


class ShotFlew(Event):
    """Only for beams, and for shots in turns, which cross several tiles in one step."""

    points: list[tuple[float, float]]
    cause: str
    beam: bool
    owner: int | None = None


class Hurt(Event):
    actor: Actor
    amount: float
    cause: str
    note: Literal["", "exposed", "shielded"] = ""


class Absorbed(Event):
    actor: Actor
    amount: float
    counter: str


class Healed(Event):
    actor: Actor
    amount: float


class Died(Event):
    actor: Actor
    cause: str


class Left(Event):
    """Without dying."""

    actor: Actor


class Turned(Event):
    actor: Actor


class Appeared(Event):
    actor: Actor


class StatusGained(Event):
    actor: Actor
    status: str


class PhaseBegan(Event):
    actor: Actor


class Transformed(Event):
    actor: Actor


class AbilityUsed(Event):
    ability: str
    item: str | None


class AbilityGained(Event):
    ability: str


class Identified(Event):
    item: str


class SoundPlayed(Event):
    sound: str


class BombPlaced(Event):
    at: int


class Exploded(Event):
    tiles: list[int]
    big: bool


class Dropped(Event):
    at: int
    loot: Loot


class PickedUp(Event):
    loot: Loot


class Bought(Event):
    loot: Loot
    price: int
    currency: str


class TooPoor(Event):
    loot: Loot
    currency: str


class Lost(Event):
    item: str
    count: int


class Offered(Event):
    kind: Literal["items", "boons"]
    ids: list[str]


class BoonTaken(Event):
    boon: str


class BonusBegan(Event):
    """A synergy or a set."""

    kind: Literal["synergies", "sets"]
    id: str


class Crafted(Event):
    recipe: str
    first_time: bool


class Mixed(Event):
    """Something was made by rule."""

    loot: Loot


class GenesTold(Event):
    trends: list[tuple[str, float, float]]


class Culled(Event):
    trait: str


Refusal = Literal[
    "no_ability", "ability_locked", "not_ready", "no_charges", "cannot_pay", "needs_aim", "bad_aim",
    "not_now", "too_many_free",
    "no_room_to_dodge", "no_room_to_land", "stunned", "rooted", "not_carried", "cannot_drop",
    "no_room_to_carry", "nothing_to_take",
    "no_use", "no_use_for_ware", "nothing_to_salvage", "nothing_to_answer", "choose_first",
    "lacks_ingredients", "makes_nothing", "locked", "needs_key", "sealed", "unknown_id", "no_room_to_summon",
    "barred",
]  # fmt: skip


class Refused(Event):
    """A command that could not be done, and why."""

    reason: Refusal
    ware: Loot | None = None
    room_type: str = ""
    """Whose seal it is."""
    ability: str = ""
    item: str | None = None
    lacking: tuple[str, float] | None = None
    """A currency, and how much of it is needed."""


class GraveFound(Event):
    grave: Grave


class Said(Event):
    """A line that the content itself holds."""

    text: str


Opening = Literal["fight", "blast", "key", "condition", "seal_key", "unbarred"]


class DoorsChanged(Event):
    tiles: list[int]
    opened: bool
    by: Opening = "fight"


class SecretFound(Event):
    at: int


class RoomEntered(Event):
    room: int


class FightBegan(Event):
    room: int


class RoomCleared(Event):
    room: int


class Fled(Event):
    room: int


class ZoneEntered(Event):
    zone: str


class FloorEntered(Event):
    floor: str


class DeedDone(Event):
    deed: str


class RunEnded(Event):
    ending: Ending
