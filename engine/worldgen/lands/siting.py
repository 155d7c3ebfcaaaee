"""Where the rooms and the set pieces of a plot go, and which room hangs from which."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from engine.model.content import Content
from engine.model.geometry import Vector
from engine.model.kinds.floors import Floor, Piece, RoomPlan, Zone
from engine.model.randomness import Rng
from engine.model.values import Bounds
from engine.worldgen.counts import choose_rooms, count_bounds
from engine.worldgen.interiors import layout_pool, layout_rows, size_to_hold
from engine.worldgen.lands.plot import Gate
from engine.worldgen.lands.space import Size, Space, gap_between
from engine.worldgen.placement import WHOLE_CHAIN, Box

ZIGZAG = 0.28
"""How far the main path swings to each side, as a share of the plot."""


class Brief(NamedTuple):
    """What is asked of a plot."""

    content: Content
    floor: Floor
    zone: Zone | None
    size: Size
    rooms: dict[str, RoomPlan]
    total: Bounds
    room_width: Bounds
    room_height: Bounds
    pieces: dict[str, Piece]
    space: Callable[[Size, int, Size, Rng], Space]
    """For so many boxes, of at least that size."""


@dataclass
class Spot:
    what: str
    """A room type, or for a piece its layout."""
    box: Box
    parent: int = -1
    is_finale: bool = False
    is_dead_end: bool = False


class Siting(NamedTuple):
    rooms: list[Spot]
    """The first is the start, and the `last` rooms come last."""
    pieces: list[Spot]
    end: int
    axis: tuple[Vector, Vector]
    """Where the main path comes from, and where it goes."""


def site(brief: Brief, gates: Sequence[Gate], rng: Rng) -> Siting | None:
    """None if they do not fit. Filler is left out where there is no space for it, down to the least count."""
    listed = choose_rooms(brief.rooms, WHOLE_CHAIN, brief.total, rng, on_grid=False)
    total = len(listed.chain) + len(listed.dead_ends)
    deepest = max((each.rooms_in.high for each in gates if each.rooms_in), default=0)
    chain, filler = _shortened(
        brief, listed.chain, max(deepest + listed.finale, int(1.5 * math.sqrt(total)) + 1)
    )
    pieces = wanted_pieces(brief.pieces, rng)
    space = brief.space(brief.size, total + len(pieces), (brief.room_width.low, brief.room_height.low), rng)

    def room(room_type: str, near: Vector | None = None) -> Spot | None:
        pool = layout_pool(brief.content, brief.floor.id, room_type, brief.zone)
        least = size_to_hold(brief.content, pool, brief.room_width.low, brief.room_height.low)
        name = rng.weighted(pool)
        rows = layout_rows(brief.content.layouts[name]) if name else [""]
        wanted = (
            max(least[0], len(rows[0]) + 2, rng.between(*brief.room_width)),
            max(least[1], len(rows) + 2, rng.between(*brief.room_height)),
        )
        box = space.take(wanted, least, near)
        return box and Spot(room_type, box)

    axis = _axis(brief.size, gates, rng)
    targets, placed = _waypoints(brief.size, axis, len(chain), rng), {}
    # The two ends first, so that they are at the ends.
    for index in dict.fromkeys((0, *range(len(chain) - 1, 0, -1))):
        placed[index] = room(chain[index], targets[index])
    path = [spot for index in range(len(chain)) if (spot := placed[index])]
    dead_ends = [spot for each in listed.dead_ends if (spot := room(each))]
    stamped = place_pieces(brief.content, pieces, space)
    # Once one finds no space, the rest would not either.
    others = [*filter(None, takewhile(bool, map(room, filler)))]
    counts = Counter(each.what for each in (*path, *dead_ends, *others))
    is_short = any(counts[each] < count_bounds(brief.rooms[each]).low for each in filler)
    lacks_some = (len(path), len(dead_ends), len(stamped)) != (len(chain), len(listed.dead_ends), len(pieces))
    if is_short or lacks_some or counts.total() < brief.total.low:
        return None
    rooms, end = _as_a_tree(path, listed.finale, others, dead_ends)
    return Siting(rooms, stamped, end, axis)


def wanted_pieces(pieces: dict[str, Piece], rng: Rng) -> list[str]:
    present = {name: piece for name, piece in pieces.items() if rng.chance(piece.chance)}
    return [name for name, piece in present.items() for _ in range(rng.between(*piece.count))]


def place_pieces(content: Content, pieces: list[str], space: Space) -> list[Spot]:
    """Each has a ring of bare floor round it, so that none cuts anything off."""
    sizes = ((len(rows[0]) + 2, len(rows) + 2) for rows in (layout_rows(content.layouts[x]) for x in pieces))
    boxes = (space.take(size, size, None) for size in sizes)
    return [Spot(name, box) for name, box in zip(pieces, boxes, strict=True) if box]


def _shortened(brief: Brief, path: list[str], length: int) -> tuple[list[str], list[str]]:
    """The main path, and the filler that is taken out of it, evenly."""
    fill = [index for index, each in enumerate(path) if brief.rooms[each].place == "fill"]
    spare = min(len(fill), len(path) - length)
    out = {fill[(2 * number + 1) * len(fill) // (2 * spare)] for number in range(spare)}
    return [each for index, each in enumerate(path) if index not in out], [path[i] for i in sorted(out)]


def _axis(size: Size, gates: Sequence[Gate], rng: Rng) -> tuple[Vector, Vector]:
    spots = {each.role: each.spot for each in gates}

    def opposite(spot: Vector) -> Vector:
        return size[0] - 1 - spot[0], size[1] - 1 - spot[1]

    if start := spots.get("entry"):
        return start, spots.get("exit") or opposite(start)
    x, y = (rng.pick((0, length - 1)) for length in size)
    anywhere = (x, rng.between(0, size[1] - 1)) if size[0] >= size[1] else (rng.between(0, size[0] - 1), y)
    end = spots.get("exit") or anywhere
    if branch := spots.get("branch"):
        # As far from both as can be.
        corners = [(x, y) for x in (0, size[0] - 1) for y in (0, size[1] - 1)]
        return max(corners, key=lambda at: min(gap_between(at, end), gap_between(at, branch))), end
    return opposite(end), end


def _waypoints(size: Size, axis: tuple[Vector, Vector], count: int, rng: Rng) -> list[Vector]:
    (x, y), (to_x, to_y) = axis
    side, runs_across, points = rng.pick((-1, 1)), abs(to_x - x) >= abs(to_y - y), []
    for index in range(count):
        along, side = index / max(1, count - 1), -side
        swing = side * ZIGZAG * (0 < index < count - 1)
        dx, dy = (0.0, swing * size[1]) if runs_across else (swing * size[0], 0.0)
        points.append((int(x + (to_x - x) * along + dx), int(y + (to_y - y) * along + dy)))
    return points


def _as_a_tree(
    path: list[Spot], finale: int, others: list[Spot], dead_ends: list[Spot]
) -> tuple[list[Spot], int]:
    """Filler joins the nearest room that is already joined, the nearest first."""
    body = max(1, len(path) - finale)
    rooms = path[:body]
    for index, spot in enumerate(rooms):
        spot.parent, spot.is_finale = index - 1, len(path) == finale

    def nearest(spot: Spot, among: int) -> tuple[int, int]:
        return min((gap_between(spot.box.middle, rooms[i].box.middle), i) for i in range(among))

    middles = [each.box.middle for each in others]
    waiting = {number: nearest(spot, body) for number, spot in enumerate(others)}
    while waiting:
        number = min(waiting, key=waiting.__getitem__)
        others[number].parent, (x, y) = waiting.pop(number)[1], middles[number]
        for each, (best, _) in waiting.items():
            if (gap := (middles[each][0] - x) ** 2 + (middles[each][1] - y) ** 2) < best:
                waiting[each] = gap, len(rooms)
        rooms.append(others[number])
    for spot in dead_ends:
        spot.parent, spot.is_dead_end = nearest(spot, body + len(others))[1], True
        rooms.append(spot)
    end = body - 1
    for spot in path[body:]:
        spot.parent, spot.is_finale, end = end, True, len(rooms)
        rooms.append(spot)
    return rooms, end
