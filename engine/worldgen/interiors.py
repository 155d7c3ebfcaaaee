"""A room's inside, built when it is first needed. Each room has its own random stream."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from engine.model import moments
from engine.model.content import Content, per_content
from engine.model.families.effect import within
from engine.model.geometry import CLOSE
from engine.model.kinds.floors import Zone
from engine.model.kinds.modifiers import Trigger
from engine.model.kinds.places import ENEMY_MARK, FLOOR_MARK, PRIZE_MARK, WALL_MARK, Layout, Tile
from engine.model.pictures import picture_rows
from engine.model.randomness import Rng, stream
from engine.worldgen.distances import FAR, distances_in_drawing, drawing_of, spread
from engine.worldgen.plan import FLOOR, NOWHERE, WALL, FloorMap, Room
from engine.worldgen.population import populate, zone_of


def is_safe(tile: Tile) -> bool:
    return not (tile.solid or tile.pit or tile.hazard)


def _may_be_sought(trigger: Trigger) -> bool:
    return any(each.is_sought or each.runs for each in within([*trigger.do, *trigger.else_]))


def is_fixture(tile: Tile) -> bool:
    """Whether it is there to be gone to, as stairs or a chest are. No generator loses one or cuts it off."""
    return any(
        isinstance(trigger.when, moments.Used)
        or (isinstance(trigger.when, moments.SteppedOn) and _may_be_sought(trigger))
        for trigger in tile.triggers.values()
    )


@lru_cache(maxsize=1024)
def layout_rows(layout: Layout) -> list[str]:
    return picture_rows(layout.rows)


def layout_fits(layout: Layout, width: int, height: int) -> bool:
    rows = layout_rows(layout)
    return len(rows) <= height - 2 and len(rows[0]) <= width - 2


def smallest_layout(content: Content, pool: dict[str, float]) -> Layout | None:
    layouts = (content.layouts[name] for name, weight in pool.items() if weight)
    return min(layouts, key=lambda each: len("".join(layout_rows(each))), default=None)


def size_to_hold(content: Content, pool: dict[str, float], width: int, height: int) -> tuple[int, int]:
    """A room's size, grown if none of its layouts would fit."""
    if any(weight and layout_fits(content.layouts[name], width, height) for name, weight in pool.items()):
        return width, height
    rows = layout_rows(layout) if (layout := smallest_layout(content, pool)) else [""]
    return max(width, len(rows[0]) + 2), max(height, len(rows) + 2)


def layout_pool(content: Content, floor_id: str, room_type_id: str, zone: Zone | None) -> dict[str, float]:
    room_type = content.room_types[room_type_id]
    if (
        room_type.layouts
        or room_type.fight == "none"
        or (zone and zone.shape == "caves" and not zone.generator)
    ):
        return room_type.layouts
    return (zone.layouts if zone else {}) or content.floors[floor_id].layouts


def furnish(content: Content, plan: FloorMap, room: Room, seed: str) -> None:
    if room.is_drawn:
        safe = safe_codes(content, plan)
        ground = [at for at in plan.inside(room) if safe[plan.tiles[at]]]
    else:
        ground = _build(content, plan, room, seed)
    middle = plan.middle(room)
    close = (at for dx, dy in CLOSE if (at := middle + dx + dy * plan.width) in ground)
    room.centre = next(close, None) or plan.closest(ground, middle)
    room.prizes = [at for at in room.prizes if at in ground]
    room.waves = populate(content, plan, room, ground, seed)
    room.furnished = True


def _build(content: Content, plan: FloorMap, room: Room, seed: str) -> list[int]:
    """Returns the safe ground."""
    rng = stream(seed, plan.floor, "room", room.id)
    zone = zone_of(content, plan, room)
    if plan.room_map[plan.middle(room)] == NOWHERE:
        # A generator may leave a plain rectangle to be carved when it is needed.
        own, bare = bytes([room.id]) * room.width, bytes([FLOOR]) * (room.width - 2)
        for row in plan.rows_of(room):
            plan.room_map[row] = own
        for row in plan.rows_of(room, 1):
            plan.tiles[row] = bare
    if zone:
        for tile, share in zone.scatter.items():
            for at in _clearing(plan, room):
                if rng.chance(share):
                    plan.tiles[at] = plan.code_of(tile)
    repeats = content.floors[plan.floor].repeats_layouts
    name = rng.weighted(_layouts_for(content, plan, room)) if repeats else _dealt(content, plan, room, seed)
    if name:
        posts, drawn = _stamp(plan, room, content.layouts[name], rng)
    else:
        # A saved room may be too small for what its type has been given since. It still gets the fixtures.
        unfit = smallest_layout(content, layout_pool(content, plan.floor, room.type, zone))
        marks = [mark for _, _, mark in _drawn(unfit, 1, 1) if mark in unfit.legend] if unfit else []
        posts, drawn = [], [(plan.middle(room), unfit.legend[mark]) for mark in marks if unfit]
    ground = _connect(content, plan, room)
    fixtures = _fixtures(content)
    for at, tile in drawn:
        if tile in fixtures:
            ground = _keep_in_reach(content, content.tiles[tile], plan, room, at, ground)
    room.posts = posts
    return ground


def _layouts_for(content: Content, plan: FloorMap, room: Room) -> dict[str, float]:
    zone = zone_of(content, plan, room)
    return _fitting_layouts(content, plan.floor, room.type, zone, room.width, room.height)


def _dealt(content: Content, plan: FloorMap, room: Room, seed: str) -> str | None:
    """The whole deal is made anew, so that the route changes nothing. Those with least choice go first."""
    rng, taken = stream(seed, plan.floor, "layouts"), set[str | None]()
    pools = {each.id: _layouts_for(content, plan, each) for each in plan.rooms}
    for index in sorted(pools, key=lambda index: len(pools[index])):
        fresh = {name: weight for name, weight in pools[index].items() if weight and name not in taken}
        taken.add(name := rng.weighted(fresh or pools[index]))
        if index == room.id:
            break
    return name


@per_content
def _fitting_layouts(
    content: Content, floor_id: str, room_type: str, zone: Zone | None, width: int, height: int
) -> dict[str, float]:
    pool = layout_pool(content, floor_id, room_type, zone)
    return {
        name: weight for name, weight in pool.items() if layout_fits(content.layouts[name], width, height)
    }


def _clearing(plan: FloorMap, room: Room) -> list[int]:
    """Bare floor away from the room's rim, so that its ways keep their width."""
    return [at for at in plan.places_of(room, 2) if plan.tiles[at] == FLOOR]


def _stamp(plan: FloorMap, room: Room, layout: Layout, rng: Rng) -> tuple[list[int], list[tuple[int, str]]]:
    """Draws a layout in the middle of a room, and returns its places for enemies and its tiles."""
    rows = layout_rows(layout)
    flips = (rng.pick((1, -1)), rng.pick((1, -1))) if layout.mirror else (1, 1)
    corner = (
        (room.y + (room.height - len(rows)) // 2) * plan.width + room.x + (room.width - len(rows[0])) // 2
    )
    posts, drawn, codes = [], [], dict[str, int]()
    for x, y, mark in _drawn(layout, *flips):
        at = corner + y * plan.width + x
        if tile := layout.legend.get(mark):
            if tile not in codes:
                codes[tile] = plan.code_of(tile)
            plan.tiles[at] = codes[tile]
            drawn.append((at, tile))
        else:
            plan.tiles[at] = WALL if mark == WALL_MARK else FLOOR
            if mark == PRIZE_MARK:
                room.prizes.append(at)
            elif mark == ENEMY_MARK:
                posts.append(at)
    return posts, drawn


@lru_cache(maxsize=1024)
def _drawn(layout: Layout, across: int, down: int) -> list[tuple[int, int, str]]:
    """All of a layout that is not bare floor."""
    rows = enumerate(layout_rows(layout)[::down])
    marks = ((x, y, mark) for y, row in rows for x, mark in enumerate(row[::across]))
    return [each for each in marks if each[2] != FLOOR_MARK or FLOOR_MARK in layout.legend]


@per_content
def _fixtures(content: Content) -> set[str]:
    return {tile.id for tile in content.tiles.values() if is_fixture(tile)}


@per_content
def _safe_tiles(content: Content) -> set[str]:
    return {tile.id for tile in content.tiles.values() if is_safe(tile)}


def safe_codes(content: Content, plan: FloorMap) -> bytes:
    """For `translate`: 1 for each of the map's tiles that is safe to stand on."""
    return bytes([0, 1, *map(_safe_tiles(content).__contains__, plan.palette[2:])]).ljust(256, b"\0")


def _connect(content: Content, plan: FloorMap, room: Room) -> list[int]:
    """Clears a path from each way in, walls up what is cut off, and returns the safe ground."""
    width, tiles, rows = plan.width, plan.tiles, plan.rows_of(room, 1)
    safe = safe_codes(content, plan)
    entries = _entries(plan, room, safe) or plan.nearest(plan.inside(room), plan.middle(room))[:1]
    for at in entries:
        if not safe[tiles[at]]:
            tiles[at] = FLOOR
    if offsets := _ground_in_one_piece(drawing_of(tiles, rows).translate(safe), room.width - 1, width):
        corner = rows[0].start
        return [corner + offset for offset in offsets]
    inside, passable = plan.inside(room), bytearray(len(tiles))
    for row in rows:
        passable[row] = tiles[row].translate(safe)
    reached = spread(entries[0], passable, width)
    for at in (
        *entries,
        *room.prizes,
        *plan.nearest([a for a in inside if passable[a]], plan.middle(room))[:1],
    ):
        goal = plan.closest(reached, at)
        while at not in reached:
            if not passable[at]:
                tiles[at], passable[at] = FLOOR, 1
            dx, dy = plan.vector(at, goal)
            at += (1 if dx > 0 else -1) if dx else (width if dy > 0 else -width)
        reached = spread(entries[0], passable, width)
    for at in inside:
        if passable[at] and at not in reached:
            tiles[at] = WALL
    return sorted(reached)


@lru_cache(maxsize=2048)
def _ground_in_one_piece(drawing: bytes, across: int, width: int) -> Sequence[int]:
    """Its offsets on a map of this width, or none if some is cut off. Most rooms are drawn like another."""
    steps = array("H", distances_in_drawing(drawing.index(1), drawing, across))
    reached = array(
        "I", [at // across * width + at % across for at, count in enumerate(steps) if count != FAR]
    )
    return reached if len(reached) == drawing.count(1) else ()


def _keep_in_reach(
    content: Content, tile: Tile, plan: FloorMap, room: Room, at: int, ground: list[int]
) -> list[int]:
    """Moves a fixture that was cut off or cleared away to the nearest fit place. Returns the ground."""
    code, sides = plan.code_of(tile.id), (-plan.width, 1, plan.width, -1)
    if plan.tiles[at] == code and any(at + side in ground for side in (0, *sides)):
        return ground
    taken = {*_entries(plan, room, safe_codes(content, plan)), *room.prizes}
    codes = {code for code, name in enumerate(plan.palette) if name in _fixtures(content)}
    fixed = [each for each in plan.inside(room) if plan.tiles[each] in codes and each != at]
    plan.tiles[at] = WALL if plan.tiles[at] == code else plan.tiles[at]
    for place in plan.nearest(
        [each for each in ground if plan.tiles[each] == FLOOR and each not in taken], at
    ):
        left = [each for each in ground if each != place or is_safe(tile)]
        passable = bytearray(len(plan.tiles))
        for each in left:
            passable[each] = 1
        hems_in = any(place - each in sides and not any(passable[each + s] for s in sides) for each in fixed)
        if left and not hems_in and len(spread(left[0], passable, plan.width)) == len(left):
            plan.tiles[place] = code
            return left
    # All the ground is needed as a way, so it goes in a niche beside it.
    niches = {each + side for each in ground for side in sides}.intersection(plan.inside(room))
    for place in plan.nearest(sorted(niches - {*ground, *fixed}), at)[:1]:
        plan.tiles[place] = code
    return ground


def _entries(plan: FloorMap, room: Room, safe: bytes) -> list[int]:
    """The tiles just inside each door or opening."""
    width = plan.width
    openings = [door.at for door in plan.doors if door.room == room.id == plan.room_map[door.at]]
    if plan.has_corridors:
        openings += sorted(at for at in plan.rim_of(room) if safe[plan.tiles[at]])
    left, right, top, bottom = room.x + 1, room.x + room.width - 2, room.y + 1, room.y + room.height - 2
    entries = []
    for at in openings:
        x, y = at % width, at // width
        entries.append(at + (x < left) - (x > right) + ((y < top) - (y > bottom)) * width)
    return entries
