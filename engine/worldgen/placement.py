"""Where the rooms of zones go. Rooms and ways never touch by accident, so zones meet only at passages."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Protocol

from engine.model.content import Content
from engine.model.geometry import CARDINALS, EAST, Vector
from engine.model.kinds.floors import Floor, Zone, ZonePlan
from engine.model.randomness import Rng, stream
from engine.model.values import Bounds
from engine.worldgen.counts import RoomList, choose_rooms
from engine.worldgen.interiors import layout_pool, size_to_hold
from engine.worldgen.plan import MOST_ROOMS, GenerationError

TRIES_AT_EACH_SIZE, TRIES_AT_EACH_ZONE = 25, 4
SPOTS_TRIED = 40
GROWTH = (0, 20, 60, 200)
"""Tiles added to the map each way, for one round of tries after another."""
ROOMY_GROWTH, SLACK = (60, 200), 12
LINT_GROWTH = (0, 0)
PROOF_GROWTH = (*LINT_GROWTH, *GROWTH[1:])
PASSAGE, ZONES_APART = Bounds(5, 7), 2
WHOLE_CHAIN = Bounds(1, MOST_ROOMS)


class Zoned(Protocol):
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def zones(self) -> dict[str, ZonePlan]: ...


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def overlaps(self, other: "Box", margin: int = 0) -> bool:
        return (
            self.x - margin < other.x + other.width
            and other.x - margin < self.x + self.width
            and self.y - margin < other.y + other.height
            and other.y - margin < self.y + self.height
        )

    @property
    def middle(self) -> Vector:
        return self.x + self.width // 2, self.y + self.height // 2


@dataclass
class RoomSite:
    """A room, or all of a zone that has a generator, and the straight way to it from its parent."""

    type: str
    region: int
    box: Box
    parent: int = -1
    heading: Vector = (0, 0)
    lane: int = 0
    """The row or column that the way runs along."""
    way: Box = Box(0, 0, 0, 0)  # noqa: RUF009

    @property
    def is_plot(self) -> bool:
        return not self.type


def zone_order(outline: Zoned) -> list[str]:
    return sorted(outline.zones, key=lambda zone: (outline.zones[zone].order, zone))


def place_rooms(content: Content, floor: Floor, outline: Zoned, rng: Rng) -> tuple[list[RoomSite], int]:
    """Every room, and the one in which the main path ends. It cannot fail for a floor that passes lint."""
    found = (
        try_placing(content, floor, outline, rng, GROWTH)
        or try_placing(content, floor, outline, rng, ROOMY_GROWTH, slack=SLACK)
        or try_placing(content, floor, outline, proof_stream(), PROOF_GROWTH)
    )
    if found is None:
        raise GenerationError("the zones do not fit the map")
    return found


def proof_stream() -> Rng:
    """The one that lint places the rooms with, so that it is known to work."""
    return stream("lint")


def try_placing(
    content: Content, floor: Floor | None, outline: Zoned, rng: Rng, growth: tuple[int, ...], slack: int = 0
) -> tuple[list[RoomSite], int] | None:
    """`slack` lets ways run longer than `spacing`. Without a `floor`, rooms do not grow to hold layouts."""
    for extra in growth:
        for _ in range(TRIES_AT_EACH_SIZE):
            bounds = Box(1, 1, outline.width + extra - 2, outline.height + extra - 2)
            placer = _Placer(content, floor, bounds, rng, slack)
            with suppress(GenerationError):
                if (end := placer.place_zones(outline)) is not None:
                    return placer.sites, end
    return None


def _central(size: int) -> tuple[int, int]:
    return size // 2 - size // 6, size // 2 + size // 6


class _Placer:
    def __init__(self, content: Content, floor: Floor | None, bounds: Box, rng: Rng, slack: int) -> None:
        self.content, self.floor, self.bounds, self.rng, self.slack = content, floor, bounds, rng, slack
        self.sites: list[RoomSite] = []

    def place_zones(self, outline: Zoned) -> int | None:
        trunk: list[int] = []
        forks: list[int] = []
        for region, zone_id in enumerate(zone_order(outline)):
            zone, branch = self.content.zones[zone_id], outline.zones[zone_id].branch and bool(trunk)
            if zone.generator:
                rooms = RoomList([""], [], [], 0)
            else:
                rooms = choose_rooms(zone.rooms, WHOLE_CHAIN, zone.count, self.rng, on_grid=False)
            low, high = outline.zones[zone_id].rooms_in or WHOLE_CHAIN
            parents = (forks[low - 1 : high] or forks[-1:]) if branch else trunk[-1:]
            first = len(self.sites)
            for _ in range(TRIES_AT_EACH_ZONE):
                del self.sites[first:]
                if chain := self._place_zone(rooms, region, zone, parents):
                    break
            else:
                return None
            if not branch:
                trunk, forks = chain, chain[: max(1, len(chain) - rooms.finale)]
        return trunk[-1]

    def _place_zone(self, rooms: RoomList, region: int, zone: Zone, parents: list[int]) -> list[int]:
        """Its chain of rooms, or none if they do not fit. All its filler is on the chain."""
        types = rooms.chain
        chain: list[int] = []
        for room_type in types:
            if not self._add(room_type, region, zone, chain[-1:] or parents):
                return []
            chain.append(len(self.sites) - 1)
            # Dead ends come now, so that a zone's last rooms are also the last in its list.
            for dead_end in rooms.dead_ends if len(chain) == max(1, len(types) - rooms.finale) else ():
                if not self._add(dead_end, region, zone, chain):
                    return []
        return chain

    def _add(self, room_type: str, region: int, zone: Zone, parents: list[int]) -> bool:
        rng, bounds = self.rng, self.bounds
        width, height = rng.between(*zone.room_width), rng.between(*zone.room_height)
        if zone.generator:
            width, height = zone.generator.size(zone)
        elif self.floor:
            pool = layout_pool(self.content, self.floor.id, room_type, zone)
            width, height = size_to_hold(self.content, pool, width, height)
        if not parents:
            top = rng.between(bounds.y, max(bounds.y, bounds.height - height))
            self.sites.append(RoomSite(room_type, region, Box(bounds.x + 1, top, width, height)))
            return True
        spots = self._spots(parents, room_type, region, zone, width, height)
        fitting = list(islice(filter(self._is_clear, spots), 4))
        if not fitting:
            return False
        # Caves wander away from all that is built; packed rooms huddle with their own zone.
        kin = [site for site in self.sites if site.region == region] if zone.shape == "rectangles" else []
        middles = [each.box.middle for each in kin or self.sites]

        def remoteness(site: RoomSite) -> int:
            x, y = site.box.middle
            return sum(abs(x - other_x) + abs(y - other_y) for other_x, other_y in middles)

        self.sites.append(min(fitting, key=remoteness) if kin else max(fitting[:2], key=remoteness))
        return True

    def _spots(
        self, parents: list[int], room_type: str, region: int, zone: Zone, width: int, height: int
    ) -> Iterator[RoomSite]:
        """Places beside a parent that are on the map. A tight map takes many thousands of tries."""
        pick, between, (_, _, right, bottom) = self.rng.pick, self.rng.between, self.bounds
        doors_across, doors_down = _central(width), _central(height)
        for _ in range(SPOTS_TRIED):
            parent = self.sites[index := pick(parents)]
            (left, top, across, down), within_zone = parent.box, parent.region == region
            gap = between(*(zone.spacing if within_zone else PASSAGE)) + between(0, self.slack)
            # The way's box takes in its walls.
            half = (zone.corridor if within_zone else 1) // 2 + 1
            dx, dy = heading = pick(CARDINALS)
            if dx:
                lane = top + self._way_out(parent, 1)
                way = left + across if dx > 0 else left - gap, lane - half, gap, 2 * half + 1
                x, y = way[0] + gap if dx > 0 else way[0] - width, lane - between(*doors_down)
            else:
                lane = left + self._way_out(parent, 0)
                way = lane - half, top + down if dy > 0 else top - gap, 2 * half + 1, gap
                x, y = lane - between(*doors_across), way[1] + gap if dy > 0 else way[1] - height
            if 1 <= x <= right - width and 1 <= y <= bottom - height:
                if not (parent.is_plot and parent.heading == (-dx, -dy)):
                    yield RoomSite(
                        room_type, region, Box(x, y, width, height), index, heading, lane, Box(*way)
                    )

    def _way_out(self, site: RoomSite, axis: int) -> int:
        """How far along its side. A plot is left in the part that is far from where it was entered."""
        size = site.box.height if axis else site.box.width
        if not (site.is_plot and (onward := (site.heading if site.parent >= 0 else EAST)[axis])):
            return self.rng.between(*_central(size))
        far = self.rng.between(size * 11 // 20, size * 16 // 20)
        return far if onward > 0 else size - 1 - far

    def _is_clear(self, site: RoomSite) -> bool:
        box, way = site.box, site.way
        x, y, width, height = box
        left, top = min(x - ZONES_APART, way.x), min(y - ZONES_APART, way.y)
        right = max(x + width + ZONES_APART, way.x + way.width)
        bottom = max(y + height + ZONES_APART, way.y + way.height)
        # The latest are the nearest, and most of the others are too far away to need a closer look.
        for other in reversed(self.sites):
            x, y, width, height = other.box
            if x < right and y < bottom and left < x + width and top < y + height:
                margin = 0 if other.region == site.region else ZONES_APART
                if box.overlaps(other.box, margin) or way.overlaps(other.box):
                    return False
            x, y, width, height = other.way
            if x < right and y < bottom and left < x + width and top < y + height:
                if box.overlaps(other.way) or way.overlaps(other.way):
                    return False
        return True
