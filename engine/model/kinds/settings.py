"""How a floor is played, whatever made its map. A campaign says it for all its floors."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from engine.model.values import Definition, Distance, Leaf, Model, Seconds, Share

Camera = Literal["room", "follow", "map"]


class Roaming(Model):
    """Creatures that do not wait in a room. It holds for all but those of rooms that lock, and guards."""

    notice: Distance = 8
    """One goes for a foe that it sees this near."""
    memory: Seconds = 2
    """It follows a foe that it has lost sight of for this long."""
    wander: Share = 0.5
    """The share of its speed at which it walks about while it has no foe. Bosses and minibosses stay."""
    strays: Distance | None = None
    """One that belongs to a room wanders at most this many steps from where it began."""
    doors: bool = True
    """They pass through open doors. If false, those of a room with doors wait in it."""


class Place(Definition):
    """What a floor and a campaign can both say. The floor's word counts."""

    sight: Annotated[int, Leaf("whole", 0, 20)] | None = None
    """How far the hero sees. At 0 it sees the whole room that it is in. The default is the generator's."""
    daylight: bool | None = None
    """It is day: the land shows as far as the window reaches, and only creatures can be hidden."""
    locks: bool | None = None
    """Doors lock for fights, as each room type says. If false, none does."""
    roaming: Roaming | None = None
    """Creatures walk about, and notice foes by sight."""
    diagonals: bool | None = None
    """Everyone moves and aims eight ways, and a diagonal is one step."""
    instant_attacks: bool | None = None
    """An enemy's attack with `windup: 0` lands with no warning. It does not also walk in that step."""


class Settings(NamedTuple):
    sight: int | None = None
    daylight: bool = False
    locks: bool = True
    roaming: Roaming | None = None
    diagonals: bool = False
    instant_attacks: bool = False


@lru_cache(maxsize=256)
def settings_of(*places: Place | None) -> Settings:
    """A later one wins."""
    said = ((name, getattr(place, name)) for place in places if place for name in Settings._fields)
    return Settings(**{name: value for name, value in said if value is not None})
