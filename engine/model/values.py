"""The plain values that fields hold, and the bases of every definition."""

import re
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Self, dataclass_transform

import msgspec

BASE_PACK = "base"
BIGGEST = 1_000_000
ID_PATTERN = "[a-z][a-z0-9_]*"
RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")


@dataclass(frozen=True)
class Leaf:
    """How a scalar is written, attached to a type with `Annotated`."""

    form: str
    low: float | None = None
    high: float | None = None
    kinds: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    is_steady: bool = False
    """A formula that is worked out again whenever it is read, and so may not roll."""


BY_ITS_WORD = Leaf("word")
"""Marks a field that is not written itself: each word of its family is a field in its place."""


BY_THEIR_IDS = Leaf("ids")
"""Marks a mapping that is not written itself: its keys stand among the other fields."""


class Bounds(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


def ref(*kinds: str) -> Leaf:
    return Leaf("ref", kinds=kinds)


Name = Annotated[str, Leaf("name")]
Glyph = Annotated[str, Leaf("glyph")]
Color = Annotated[str, Leaf("color")]
Picture = Annotated[str, Leaf("picture")]
PackPath = Annotated[str, Leaf("path")]
Whole = Annotated[int, Leaf("whole", 0, BIGGEST)]
Positive = Annotated[int, Leaf("whole", 1, BIGGEST)]
Order = Annotated[int, Leaf("whole", -BIGGEST, BIGGEST)]
Distance = Annotated[int, Leaf("whole", 0, 30)]
Number = Annotated[float, Leaf("number", -BIGGEST, BIGGEST)]
Weight = Annotated[float, Leaf("number", 0, BIGGEST)]
Seconds = Annotated[float, Leaf("number", 0, 3600)]
Speed = Annotated[float, Leaf("number", 0, 100)]
Share = Annotated[float, Leaf("number", 0, 1)]
Span = Annotated[Bounds, Leaf("span", 0, 100)]
# A number, or the text of a range or a formula.
Amount = Annotated[float | str, Leaf("amount", -BIGGEST, BIGGEST)]
Count = Annotated[float | str, Leaf("count", 0, 9999)]
Odds = Annotated[float | str, Leaf("amount", 0, 1)]


def steady(low: float = -BIGGEST, high: float = BIGGEST, form: str = "amount") -> Leaf:
    return Leaf(form, low, high, is_steady=True)


Formula = Annotated[float | str, steady()]

AbilityId = Annotated[str, ref("abilities")]
AffixId = Annotated[str, ref("affixes")]
AttackId = Annotated[str, ref("attacks")]
BoonId = Annotated[str, ref("boons")]
BossId = Annotated[str, ref("bosses")]
CampaignId = Annotated[str, ref("campaigns")]
CounterId = Annotated[str, ref("counters")]
CurseId = Annotated[str, ref("curses")]
DamageTypeId = Annotated[str, ref("damage_types")]
DeedId = Annotated[str, ref("deeds")]
DisguiseId = Annotated[str, ref("disguises")]
EncounterId = Annotated[str, ref("encounters")]
EnemyId = Annotated[str, ref("enemies", "minibosses", "bosses")]
FloorId = Annotated[str, ref("floors")]
GenePoolId = Annotated[str, ref("gene_pools")]
HeroId = Annotated[str, ref("heroes")]
ItemId = Annotated[str, ref("items")]
LayoutId = Annotated[str, ref("layouts")]
MinibossId = Annotated[str, ref("minibosses")]
QuestionId = Annotated[str, ref("questions")]
RarityId = Annotated[str, ref("rarities")]
RoomTypeId = Annotated[str, ref("room_types")]
RoutineId = Annotated[str, ref("routines")]
ShopId = Annotated[str, ref("shops")]
SlotId = Annotated[str, ref("slots")]
SoundId = Annotated[str, ref("sounds")]
SpriteId = Annotated[str, ref("sprites")]
StatusId = Annotated[str, ref("statuses")]
TableId = Annotated[str, ref("reward_tables")]
ThemeId = Annotated[str, ref("themes")]
TileId = Annotated[str, ref("tiles")]
TraitId = Annotated[str, ref("traits")]
VoiceId = Annotated[str, ref("voices")]
ZoneId = Annotated[str, ref("zones")]


@dataclass_transform(kw_only_default=True)
class _ModelMeta(msgspec.StructMeta):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> "_ModelMeta":
        # Compared by identity, so that any part of the model can key a cache.
        return super().__new__(cls, name, bases, namespace, frozen=True, kw_only=True, eq=False)


class Model(metaclass=_ModelMeta):
    """A mapping with fixed fields. A trailing underscore is left off in YAML: `if_` is `if`."""

    if TYPE_CHECKING:
        __struct_fields__: ClassVar[tuple[str, ...]]
        __struct_defaults__: ClassVar[tuple[Any, ...]]

    alternatives: ClassVar[tuple[str, ...]] = ()
    """Fields of which at most one is given; writing one replaces the others."""
    grows_from: ClassVar[dict[str, str]] = {}
    """Lists that are not written, but that `$append` takes to hold the value of another field."""

    def changed(self, **fields: Any) -> Self:
        return type(self)(**{name: getattr(self, name) for name in type(self).__struct_fields__} | fields)


class Definition(Model):
    """One entry of a kind. The loader fills in `id`."""

    id: str = ""
    name: str = ""
    """What players see. The default is made from the id."""
    description: str = ""
    """A line of flavour or explanation, for players."""


class Look(Model):
    """How something is drawn."""

    glyph: Glyph = "?"
    """One character, shown where there is no sprite."""
    color: Color = "#c8c8c8"
    """The glyph's colour, and the sprite's shades 1 to 5."""
    sprite: SpriteId | None = None
    """Its picture."""


class Visible(Definition):
    """A definition that is drawn."""

    glyph: Glyph = "?"
    """One character, shown where there is no sprite."""
    color: Color = "#c8c8c8"
    """The glyph's colour, and the sprite's shades 1 to 5."""
    sprite: SpriteId | None = None
    """Its picture."""


class Guise(Model):
    """A change of look. What it leaves out stays, but a new `glyph` with no `sprite` is drawn as such."""

    glyph: Glyph | None = None
    """A new character."""
    color: Color | None = None
    """A new colour."""
    sprite: SpriteId | None = None
    """A new picture."""

    def over(self, look: Look | Visible) -> Look:
        sprite = self.sprite or (None if self.glyph else look.sprite)
        return Look(glyph=self.glyph or look.glyph, color=self.color or look.color, sprite=sprite)


def short_id(full_id: str) -> str:
    """An id as output shows it."""
    return full_id.removeprefix(f"{BASE_PACK}:")


def bare_id(full_id: str) -> str:
    return full_id.rpartition(":")[2]


PURSE = COINS, BOMBS, KEYS = ("coins", "bombs", "keys")
"""The counters that every game has. They belong to no pack."""
HEALTH = "health"
"""What a price or a cost may be in, beside items and counters."""
HERO_SIDE, DUNGEON, NEUTRAL, OWN_SIDE = "hero", "dungeon", "neutral", "self"

CARRIED_KINDS = ("items", "affixes", "boons", "curses", "synergies", "sets")
CarriedId = Annotated[str, ref(*CARRIED_KINDS)]

PresentId = Annotated[str, ref("enemies", "minibosses", "bosses", "items", "tiles")]


@lru_cache(maxsize=256)
def text_id(text: str) -> str:
    """What state holds in place of a text of the content that has no id of its own."""
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]
