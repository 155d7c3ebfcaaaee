"""Triggers, sorted by the moment that they wait for."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from engine.model.content import Content, per_content
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.floors import Floor
from engine.model.kinds.modifiers import DeedType, Trigger
from engine.model.kinds.places import RoomType, Tile
from engine.model.values import Definition


class Listener(Struct, frozen=True):
    key: str
    trigger: Trigger
    source: Definition
    deed: DeedType | None
    """Its source, if that is a deed."""


Listeners = dict[type, list[Listener]]


def listeners_of(sources: Iterable[tuple[Definition, dict[str, Trigger]]]) -> Listeners:
    found: Listeners = defaultdict(list)
    copies: dict[str, int] = defaultdict(int)
    for source, triggers in sources:
        for name, trigger in triggers.items():
            key = f"{type(source).__name__}/{source.id}/{name}"
            copies[key] += 1
            found[type(trigger.when)].append(
                Listener(
                    f"{key}/{copies[key]}", trigger, source, source if isinstance(source, DeedType) else None
                )
            )
    return dict(found)


def joined(first: Listeners, second: Listeners) -> Listeners:
    both = second | first
    for moment in first.keys() & second.keys():
        both[moment] = first[moment] + second[moment]
    return both


@lru_cache(maxsize=1024)
def listeners_of_tile(tile: Tile) -> Listeners:
    return listeners_of([(tile, tile.triggers)])


@per_content
def surroundings(content: Content, campaign: Campaign, floor: Floor, room_type: RoomType) -> Listeners:
    """The triggers that the hero carries for where it is, and for the deeds."""
    deeds = content.deeds.values()
    sources: list[tuple[Definition, dict[str, Trigger]]]
    sources = [(each, each.triggers) for each in (campaign, floor, room_type)]
    sources += [(deed, deed.triggers) for deed in deeds]
    return listeners_of(sources + [(d, {"": Trigger(when=d.when, if_=d.if_, do=[])}) for d in deeds])
