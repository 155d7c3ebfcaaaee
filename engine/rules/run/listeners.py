"""Triggers, sorted by the moment that they wait for."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from engine.model import moments
from engine.model.content import Content, per_content
from engine.model.kinds.abilities import Ability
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
    refills: Ability | None = None


Listeners = dict[type, list[Listener]]


def listeners_of(sources: Iterable[tuple[Definition, dict[str, Trigger]]]) -> Listeners:
    found: Listeners = defaultdict(list)
    copies: dict[str, int] = defaultdict(int)
    for source, triggers in sources:
        for name, trigger in sorted(triggers.items(), key=lambda named: named[1].order):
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
    """The triggers that the hero carries for where it is, for the deeds and for refills."""
    deeds = content.deeds.values()
    sources: list[tuple[Definition, dict[str, Trigger]]]
    sources = [(each, each.triggers) for each in (campaign, floor, room_type)]
    sources += [(deed, deed.triggers) for deed in deeds]
    sources += [(deed, {"": Trigger(when=deed.when, if_=deed.if_, do=[])}) for deed in deeds]
    return joined(_refills(content), listeners_of(sources))


@per_content
def _refills(content: Content) -> Listeners:
    """Of every ability, so that one which is put down for a while still refills."""
    found: Listeners = {}
    for ability in content.abilities.values():
        if when := ability.refill:
            listener = Listener(f"Ability/{ability.id}", Trigger(when=when, do=[]), ability, None, ability)
            found.setdefault(type(when), []).append(listener)
    return found


@per_content
def ticking_tiles(content: Content) -> set[str]:
    return {tile.id for tile in content.tiles.values() if moments.Ticks in listeners_of_tile(tile)}
