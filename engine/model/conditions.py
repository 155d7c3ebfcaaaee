"""Condition words."""

from typing import Annotated

from engine.model.values import (
    Amount,
    CampaignId,
    DeedId,
    FloorId,
    Name,
    Odds,
    Positive,
    RoomTypeId,
    StatusId,
    Word,
    ref,
)

CarriedId = Annotated[str, ref("items", "affixes", "boons", "curses", "synergies", "sets")]
PresentId = Annotated[str, ref("enemies", "minibosses", "bosses", "items", "tiles")]


class Condition(Word):
    """Something that holds or does not. It is about `self` unless it says otherwise."""


class All(Condition):
    """Every one of these holds."""

    value: list[Condition]


class Any(Condition):
    """One or more of these holds."""

    value: list[Condition]


class Not(Condition):
    """This does not hold."""

    value: Condition


class AtLeast(Condition):
    """Enough of these hold."""

    count: Positive
    """How many must hold."""
    of: list[Condition]
    """The conditions."""


class Chance(Condition):
    """Holds this often, such as `25%`."""

    value: Odds


class Check(Condition):
    """This formula is true, or not zero."""

    value: Amount


class Cleared(Condition):
    """This floor was cleared, in this run or an earlier one."""

    value: FloorId


class Deed(Condition):
    """This deed was done, in this run or an earlier one."""

    value: DeedId


class RoomsCleared(Condition):
    """Every room of this type on the floor is cleared."""

    value: RoomTypeId


class InCampaign(Condition):
    """The run is of this campaign."""

    value: CampaignId


class HasTag(Condition):
    """Has this tag, from its definition or from anything that it carries."""

    value: Name


class HasStatus(Condition):
    """Has this status now."""

    value: StatusId


class HasItem(Condition):
    """The hero carries or wears this item, affix, boon, curse, synergy or set."""

    value: CarriedId


class InRoom(Condition):
    """The hero's room holds this enemy, this tile, or this item on the ground."""

    value: PresentId


class Other(Condition):
    """This holds of the event's other party, as in `other: {has_tag: undead}`."""

    value: Condition


class Hero(Condition):
    """This holds of the hero."""

    value: Condition
