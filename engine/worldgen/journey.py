"""Journey floors: placed rooms carved into one large map."""

from engine.logic.randomness import Rng
from engine.model.content import Content
from engine.model.floors import Floor, Journey, Zone
from engine.worldgen.placement import Box, Site, place_rooms, zone_order
from engine.worldgen.plan import FLOOR, Door, FloorMap, Link, Region, Room, Spawn, link_kind


def journey_floor(content: Content, floor: Floor, journey: Journey, rng: Rng) -> FloorMap:
    sites, end = place_rooms(content, floor, journey, rng)
    width = max(journey.width, *(site.box.x + site.box.width + 1 for site in sites))
    height = max(journey.height, *(site.box.y + site.box.height + 1 for site in sites))
    plan = FloorMap.solid(floor.id, width, height, [])
    plan.regions = [Region(zone, float(journey.zones[zone].intensity)) for zone in zone_order(journey)]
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


def _join(content: Content, plan: FloorMap, site: Site, room: Room, zones: list[Zone], rng: Rng) -> None:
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
