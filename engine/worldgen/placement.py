"""Where the rooms of zones go. Rooms and ways never touch by accident, so zones meet only at passages."""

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
PASSAGE = Bounds(5, 7)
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
        tried = (
            self._beside(rng.pick(parents), room_type, region, zone, width, height)
            for _ in range(SPOTS_TRIED)
        )
        fitting = list(islice(filter(self._fits, tried), 4))
        if not fitting:
            return False
        # Caves wander away from all that is built; packed rooms huddle with their own zone.
        kin = [site for site in self.sites if site.region == region] if zone.shape == "rectangles" else []
        crowd = kin or self.sites

        def remoteness(site: RoomSite) -> int:
            x, y = site.box.middle
            return sum(abs(x - each.box.middle[0]) + abs(y - each.box.middle[1]) for each in crowd)

        self.sites.append(min(fitting, key=remoteness) if kin else max(fitting[:2], key=remoteness))
        return True

    def _beside(
        self, parent: int, room_type: str, region: int, zone: Zone, width: int, height: int
    ) -> RoomSite:
        rng, start = self.rng, self.sites[parent].box
        within_zone = self.sites[parent].region == region
        gap = rng.between(*(zone.spacing if within_zone else PASSAGE)) + rng.between(0, self.slack)
        # The way's box takes in its walls.
        half = (zone.corridor if within_zone else 1) // 2 + 1
        dx, dy = heading = rng.pick(CARDINALS)

        def central(size: int) -> int:
            return rng.between(size // 2 - size // 6, size // 2 + size // 6)

        def across(size: int, onward: int) -> int:
            """A plot is left in the part that is far from where it was entered."""
            if not (self.sites[parent].is_plot and onward):
                return central(size)
            far = rng.between(size * 11 // 20, size * 16 // 20)
            return far if onward > 0 else size - 1 - far

        came = self.sites[parent].heading if self.sites[parent].parent >= 0 else EAST
        if dx:
            lane = start.y + across(start.height, came[1])
            way = Box(start.x + start.width if dx > 0 else start.x - gap, lane - half, gap, 2 * half + 1)
            box = Box(way.x + gap if dx > 0 else way.x - width, lane - central(height), width, height)
        else:
            lane = start.x + across(start.width, came[0])
            way = Box(lane - half, start.y + start.height if dy > 0 else start.y - gap, 2 * half + 1, gap)
            box = Box(lane - central(width), way.y + gap if dy > 0 else way.y - height, width, height)
        return RoomSite(room_type, region, box, parent, heading, lane, way)

    def _fits(self, site: RoomSite) -> bool:
        box, bounds = site.box, self.bounds
        if min(box.x, box.y) < 1 or box.x + box.width > bounds.width or box.y + box.height > bounds.height:
            return False
        parent = self.sites[site.parent]
        if parent.is_plot and site.heading == (-parent.heading[0], -parent.heading[1]):
            return False
        return not any(
            box.overlaps(other.box, 0 if other.region == site.region else 2)
            or box.overlaps(other.way)
            or site.way.overlaps(other.box)
            or site.way.overlaps(other.way)
            for other in self.sites
        )
