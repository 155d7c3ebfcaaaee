"""Carving a journey's placed rooms and plots into its map, and joining them."""

from collections.abc import Container
from typing import NamedTuple

from engine.model.content import Content
from engine.model.kinds.floors import Floor, Zone, ZonePlan
from engine.model.randomness import Rng
from engine.worldgen.lands.plot import Gate, Plot, path_to
from engine.worldgen.placement import Box, RoomSite
from engine.worldgen.plan import FLOOR, WALL, Door, FloorMap, Link, Room, Spawn, link_kind

FRAYED = 5
SURROUNDINGS = 18
"""The rock this far round a plot has its look, as that can be seen by day."""


class _End(NamedTuple):
    """Of a way: a room, or the gate of the plot that the room is in."""

    room: Room
    box: Box
    gate: Gate | None = None


def build_journey(
    content: Content,
    floor: Floor,
    plan: FloorMap,
    sites: list[RoomSite],
    end: int,
    plans: dict[str, ZonePlan],
    rng: Rng,
) -> None:
    plan.has_corridors, plan.region_map = True, bytearray(len(plan.tiles))
    zones = [content.zones[region.zone] for region in plan.regions]
    for site in (each for each in sites if each.is_plot):
        left, top = max(0, site.box.x - SURROUNDINGS), max(0, site.box.y - SURROUNDINGS)
        right = min(plan.width, site.box.x + site.box.width + SURROUNDINGS)
        bottom = min(plan.height, site.box.y + site.box.height + SURROUNDINGS)
        _paint(plan, plan.region_map, Box(left, top, right - left, bottom - top), site.region)
    starts: dict[int, _End] = {}
    """For each site, where the way to it starts."""
    for index, site in enumerate(sites):
        zone, children = zones[site.region], {n: each for n, each in enumerate(sites) if each.parent == index}
        _paint(plan, plan.region_map, site.box, site.region)
        plot = Plot(content, floor, plan, site.box, rng, site.region)
        if zone.generator:
            gates = {
                n: _gate_to(each, site.box, plans[zones[each.region].id]) for n, each in children.items()
            }
            entry = Gate(_on_the_rim(site, site.box, -1), "entry") if site.parent >= 0 else None
            plot.gates, first = [*filter(None, [entry]), *gates.values()], len(plan.rooms)
            zone.generator.fill(plot)
            own = _End(plan.rooms[first], site.box, entry)
            starts |= {n: _End(plan.rooms[gate.room], site.box, gate) for n, gate in gates.items()}
        else:
            own = _End(_carve_room(plot, site, zone), site.box)
            starts |= dict.fromkeys(children, own)
        if site.parent >= 0:
            _join(content, plan, site, (starts[index], own), zones, rng)
        if index == end:
            plan.main_path = path_to(plan, plot.end)
    plots = {each.region: each.box for each in sites if each.is_plot}
    for region, box in plots.items():
        _fray(plan, box, region, plots.keys(), rng)


def _fray(plan: FloorMap, box: Box, region: int, plots: Container[int], rng: Rng) -> None:
    """Mingles the walls round a plot with another's, so that no straight border shows."""
    for out in range(1, FRAYED + 1):
        left, top, right, bottom = (
            box.x - out,
            box.y - out,
            box.x + box.width + out - 1,
            box.y + box.height + out - 1,
        )
        ring = [(x, y) for x in range(left, right + 1) for y in (top, bottom)]
        for x, y in ring + [(x, y) for x in (left, right) for y in range(top + 1, bottom)]:
            if 0 <= x < plan.width and 0 <= y < plan.height and plan.tiles[at := y * plan.width + x] == WALL:
                if region != plan.region_map[at] in plots and rng.chance(1 - out / (FRAYED + 1)):
                    plan.region_map[at] = region


def _gate_to(child: RoomSite, box: Box, plan: ZonePlan) -> Gate:
    return Gate(
        _on_the_rim(child, box, 1),
        "branch" if plan.branch else "exit",
        plan.rooms_in if plan.branch else None,
    )


def _on_the_rim(site: RoomSite, box: Box, onward: int) -> tuple[int, int]:
    """Where the way to a site meets a box: that which it leaves, or with `onward` -1 that which it enters."""
    dx, dy = site.heading
    if dx:
        return (box.width - 1) * (dx == onward), site.lane - box.y
    return site.lane - box.x, (box.height - 1) * (dy == onward)


def _carve_room(plot: Plot, site: RoomSite, zone: Zone) -> Room:
    walled = zone.shape == "rectangles" or plot.content.room_types[site.type].locks != "never"
    room, plan = plot.add_room(site.type, site.box._replace(x=0, y=0), walled), plot.plan
    if zone.shape == "caves":
        _hollow_cave(plan, room, plot.rng)
    else:
        _paint(plan, plan.tiles, Box(room.x + 1, room.y + 1, room.width - 2, room.height - 2), FLOOR)
    plot.end = room.id
    return room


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


def _join(
    content: Content, plan: FloorMap, site: RoomSite, ends: tuple[_End, _End], zones: list[Zone], rng: Rng
) -> None:
    (parent, _, _), (room, _, _), zone = *ends, zones[site.region]
    (dx, dy), kind = site.heading, link_kind(content.room_types[room.type])
    ahead, aside = dx + dy * plan.width, plan.width if dx else 1
    is_passage, walled = parent.zone != room.zone, [each.room.walled and not each.gate for each in ends]
    has_doors = walled[0] or kind != "plain", walled[1]
    breadth = 1 if is_passage or any(has_doors) else zone.corridor

    def on_lane(end: _End) -> int:
        x, y = (end.box.x + end.gate.spot[0], end.box.y + end.gate.spot[1]) if end.gate else end.box.middle
        return site.lane * plan.width + x if dx else y * plan.width + site.lane

    lane = list(range(on_lane(ends[0]), on_lane(ends[1]) + ahead, ahead))
    outside = [at for at in lane if site.way.overlaps(Box(at % plan.width, at // plan.width, 1, 1))]
    walls = (outside[0] - ahead, outside[-1] + ahead)
    _paint(plan, plan.region_map, site.way, site.region)
    # A wide way that runs beside a walled room's wall must not eat into it.
    kept_walls = {
        at for end, is_walled in zip(ends, walled, strict=True) if is_walled for at in plan.rim_of(end.room)
    }
    for at in lane:
        owner = None if at in outside or at in walls else plan.rooms[plan.room_map[at]]
        wide = breadth if owner is None else zones[owner.zone or 0].corridor
        for shift in range(-(wide // 2), wide - wide // 2):
            if (place := at + shift * aside) not in kept_walls:
                plan.tiles[place] = FLOOR
    for end, has_door, at in zip(ends, has_doors, walls, strict=True):
        if has_door:
            plan.doors.append(Door(at, end.room.id, len(plan.links)))
            plan.tiles[at] = WALL
        if end.gate and end.gate.door:
            end.gate.door.link = len(plan.links)
    plan.links.append(Link((parent.id, room.id), kind))
    if is_passage:
        gate = len(outside) // 2
        for at in outside[:gate]:
            for shift in (-aside, 0, aside):
                plan.region_map[at + shift] = parent.zone or 0
        plan.tiles[outside[gate]] = plan.code_of(zone.entrance)
        if rng.chance(zone.guard_chance) and (guard := rng.weighted(zone.guards)):
            plan.guards.append(Spawn(guard, outside[gate]))
