"""Journey floors: placed rooms carved into one large map."""

from typing import Annotated

from engine.model.amounts import half_up
from engine.model.content import Content
from engine.model.families.lint import Lint, Site
from engine.model.kinds.floors import Floor, Generator, Section, Zone, ZonePlan
from engine.model.randomness import Rng
from engine.model.values import Leaf, ZoneId
from engine.worldgen.fitting import counts_problem
from engine.worldgen.placement import (
    LINT_GROWTH,
    PROOF_GROWTH,
    WHOLE_CHAIN,
    Box,
    RoomSite,
    place_rooms,
    proof_stream,
    try_placing,
    zone_order,
)
from engine.worldgen.plan import FLOOR, MOST_ROOMS, Door, FloorMap, Link, Region, Room, Spawn, link_kind
from engine.worldgen.population import MOST_IN_A_WAVE

MapSide = Annotated[int, Leaf("whole", 20, 400)]


class Journey(Generator):
    """One large map of zones, joined by passages."""

    width: MapSide = 150
    """Tiles. On a seed whose zones find no room, the map grows."""
    height: MapSide = 100
    """Tiles."""
    sight: Annotated[int, Leaf("whole", 3, 20)] = 9
    """How far the hero sees, unless the floor gives its own `sight`."""
    zones: dict[ZoneId, ZonePlan]
    """Its zones."""

    @property
    def usual_sight(self) -> int:
        return self.sight

    def generate(self, content: Content, floor: Floor, rng: Rng) -> FloorMap:
        sites, end = place_rooms(content, floor, self, rng)
        width = max(self.width, *(site.box.x + site.box.width + 1 for site in sites))
        height = max(self.height, *(site.box.y + site.box.height + 1 for site in sites))
        plan = FloorMap.solid(floor.id, width, height, [])
        plan.regions = [Region(zone, float(self.zones[zone].intensity)) for zone in zone_order(self)]
        plan.has_corridors = True
        plan.region_map = bytearray(width * height)
        zones = [content.zones[region.zone] for region in plan.regions]
        for index, site in enumerate(sites):
            zone = zones[site.region]
            walled = zone.shape == "rectangles" or content.room_types[site.type].locks != "never"
            room = Room(index, site.type, *site.box, zone=site.region, walled=walled)
            plan.rooms.append(room)
            plan.regions[site.region].rooms.append(index)
            _paint(plan, plan.region_map, site.box, site.region)
            _paint(plan, plan.room_map, site.box, index)
            if zone.shape == "caves":
                _hollow_cave(plan, room, rng)
            else:
                _paint(plan, plan.tiles, Box(room.x + 1, room.y + 1, room.width - 2, room.height - 2), FLOOR)
            if site.parent >= 0:
                _join(content, plan, site, room, zones, rng)
        while end >= 0:
            plan.main_path.insert(0, end)
            end = sites[end].parent
        return plan

    def sections(self, content: Content, floor: Floor) -> list[Section]:
        return [
            Section(
                ("zones", zone.id),
                zone.rooms,
                (zone.room_width.high, zone.room_height.high),
                zone,
                is_branch=index > 0 and self.zones[zone.id].branch,
            )
            for index, zone in enumerate(map(content.zones.__getitem__, zone_order(self)))
        ]

    def check(self, lint: Lint, site: Site) -> None:
        floor = lint.content.floors[site.key[1]]
        zones = [lint.content.zones[zone] for zone in self.zones]
        if not zones:
            lint.flag("cannot-fit", site.below("zones"), "a journey needs at least one zone")
            return
        if any(counts_problem(zone.rooms, WHOLE_CHAIN, zone.count) for zone in zones):
            return
        suspects = [site.below("width"), site.below("height")]
        fields = ("count", "room_width", "room_height", "spacing", "corridor")
        suspects += [Site(("zones", zone.id), (field,)) for zone in zones for field in fields]
        least_area = sum(zone.count.low * zone.room_width.low * zone.room_height.low for zone in zones)
        problem = f"the zones' rooms do not fit a map of {self.width} by {self.height}"
        if sum(zone.count.high for zone in zones) > MOST_ROOMS:
            problem = f"there could be more than {MOST_ROOMS} rooms"
        elif least_area < self.width * self.height / 2:

            def fits(grown_for: Floor | None, growth: tuple[int, ...]) -> bool:
                return bool(try_placing(lint.content, grown_for, self, proof_stream(), growth))

            # Rooms that grow to hold their layouts may take a larger map than was asked for.
            if fits(floor, LINT_GROWTH) or (fits(None, LINT_GROWTH) and fits(floor, PROOF_GROWTH)):
                return
        lint.flag(
            "cannot-fit",
            lint.latest(suspects),
            problem,
            "Make the map larger, or the rooms fewer or smaller.",
        )

    def advise(self, lint: Lint, site: Site) -> None:
        lint.warn_if_idle(site.above(), "rooms", "a journey's rooms are those of its zones", site)
        lint.warn_if_idle(site.below("zones", zone_order(self)[0]), "branch", "it is the first zone")
        if lint.content.floors[site.key[1]].sight is not None:
            lint.warn_if_idle(
                site, "sight", "the floor's own `sight` takes its place", site.above().below("sight")
            )
        for zone, plan in self.zones.items():
            crowd = half_up(lint.content.zones[zone].population.high * (1 + plan.intensity))
            population, intensity = (
                Site(("zones", zone), ("population",)),
                site.below("zones", zone, "intensity"),
            )
            lint.warn_if_over(population, crowd, MOST_IN_A_WAVE, "enemies come in one wave", intensity)


def _paint(plan: FloorMap, layer: bytearray, box: Box, value: int) -> None:
    for y in range(box.y, box.y + box.height):
        start = y * plan.width + box.x
        layer[start : start + box.width] = bytes([value]) * box.width


def _hollow_cave(plan: FloorMap, room: Room, rng: Rng) -> None:
    """Overlapping ovals, each centred inside the first, so that the cave is in one piece."""
    half_width, half_height = room.width / 2 - 1, room.height / 2 - 1
    ovals = [(0.0, 0.0, 0.68)]
    ovals += [
        (rng.random() * 1.1 - 0.55, rng.random() * 1.1 - 0.55, 0.3 + rng.random() * 0.2) for _ in range(9)
    ]
    for at in plan.inside(room):
        x = (at % plan.width - room.x + 0.5 - room.width / 2) / half_width
        y = (at // plan.width - room.y + 0.5 - room.height / 2) / half_height
        if any((x - cx) ** 2 + (y - cy) ** 2 < radius * radius for cx, cy, radius in ovals):
            plan.tiles[at] = FLOOR


def _join(content: Content, plan: FloorMap, site: RoomSite, room: Room, zones: list[Zone], rng: Rng) -> None:
    parent, zone, kind = plan.rooms[site.parent], zones[site.region], link_kind(content.room_types[site.type])
    dx, dy = site.heading
    ahead, aside = dx + dy * plan.width, plan.width if dx else 1
    is_passage = parent.zone != room.zone
    ends = [(each, each.walled or (kind != "plain" and each is parent)) for each in (parent, room)]
    breadth = 1 if is_passage or any(has_door for _, has_door in ends) else zone.corridor

    def on_lane(each: Room) -> int:
        y, x = divmod(plan.middle(each), plan.width)
        return site.lane * plan.width + x if dx else y * plan.width + site.lane

    lane = list(range(on_lane(parent), on_lane(room) + ahead, ahead))
    outside = [at for at in lane if plan.room_map[at] not in (parent.id, room.id)]
    walls = (outside[0] - ahead, outside[-1] + ahead)
    _paint(plan, plan.region_map, site.way, site.region)
    # A wide way that runs beside a walled room's wall must not eat into it.
    kept_walls = {at for each in (parent, room) if each.walled for at in plan.rim_of(each)}
    for at in lane:
        owner = None if at in outside or at in walls else plan.rooms[plan.room_map[at]]
        wide = breadth if owner is None else zones[owner.zone or 0].corridor
        for shift in range(-(wide // 2), wide - wide // 2):
            if (place := at + shift * aside) not in kept_walls:
                plan.tiles[place] = FLOOR
    for (each, has_door), at in zip(ends, walls, strict=True):
        if has_door:
            plan.doors.append(Door(at, each.id, len(plan.links)))
            plan.tiles[at] = 0
    plan.links.append(Link((parent.id, room.id), kind))
    if is_passage:
        gate = len(outside) // 2
        for at in outside[:gate]:
            for shift in (-aside, 0, aside):
                plan.region_map[at + shift] = parent.zone or 0
        plan.tiles[outside[gate]] = plan.code_of(zone.entrance)
        if rng.chance(zone.guard_chance) and (guard := rng.weighted(zone.guards)):
            plan.guards.append(Spawn(guard, outside[gate]))
