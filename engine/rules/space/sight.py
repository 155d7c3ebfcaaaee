"""What the hero sees: its whole room, or a field of view, as the floor's `sight` says."""

from collections.abc import Sequence
from functools import lru_cache

from engine.model.kinds.places import Tile
from engine.rules.creatures.sides import foes_of
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state
from engine.rules.state import Actor


def in_view(game: Game) -> set[int]:
    terrain = game.terrain
    by_room = game.sees_by_rooms
    key = game.stage.room if by_room else (game.hero.at, terrain.version, len(game.stage.opened))
    if terrain.view is None or terrain.view[0] != key:
        tiles = set() if by_room else _field_of_view(game, game.sight or game.floor.corridor_sight)
        if by_room or (not game.sight and terrain.room_at(game.hero.at)):
            tiles.update(game.map.places_of(game.room))
        terrain.view = (key, tiles)
    return terrain.view[1]


def foes_in_view(game: Game) -> list[Actor]:
    foes = foes_of(game, game.hero.side)
    if not foes or game.sees_by_rooms:
        return foes
    view = in_view(game)
    return [foe for foe in foes if foe.at in view]


def _frame(game: Game, radius: int, is_day: bool) -> tuple[range, int]:
    """Where each row round the hero starts, and its length. By day it is as wide as a window is."""
    width, (sideways, radius) = (
        game.width,
        ((radius + 2) * 3 // 2, radius + 2) if is_day else (radius, radius),
    )
    y, x = divmod(game.hero.at, width)
    top, left = max(0, y - radius), max(0, x - sideways)
    starts = range(top * width + left, min(len(game.map.tiles), (y + radius + 1) * width), width)
    return starts, min(width, x + sideways + 1) - left


def _field_of_view(game: Game, radius: int) -> set[int]:
    width, terrain, is_day = game.width, game.terrain, game.is_day
    starts, across = _frame(game, radius, is_day)
    (y, x), (top, left) = divmod(game.hero.at, width), divmod(corner := starts[0], width)
    window = bytearray().join([terrain.transparent[start : start + across] for start in starts])
    for at, door in terrain.doors.items():
        if 0 <= at // width - top < len(starts) and 0 <= at % width - left < across:
            is_clear = door_state(game, door) in ("open", "locked")
            window[(at // width - top) * across + at % width - left] = is_clear
    return set(
        _lit(
            bytes(window),
            across,
            corner,
            width,
            (y - top, x - left),
            across + len(starts) if is_day else radius,
        )
    )


@lru_cache(maxsize=1024)
def _lit(
    window: bytes, across: int, corner: int, width: int, eye: tuple[int, int], radius: int
) -> Sequence[int]:
    """A fight goes to and fro over the same few tiles."""
    # Imported here, so that commands and campaigns with no field of view do not pay for them.
    import numpy as np
    import tcod.constants
    import tcod.map

    clear = np.frombuffer(window, np.uint8).reshape(-1, across).astype(bool)
    rows, columns = np.nonzero(
        tcod.map.compute_fov(clear, eye, 0, True, tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    )
    near = (rows - eye[0]) ** 2 + (columns - eye[1]) ** 2 <= radius * radius + radius
    return tuple((rows * width + columns + corner)[near].tolist())


def look_around(game: Game) -> None:
    """Adds what is in view to what is remembered."""
    seen, plan = game.stage.seen, game.map
    for at in in_view(game):
        seen[at] = 1
    if game.is_day:
        starts, across = _frame(game, game.sight, True)
        outdoors = bytes(game.daylit).ljust(256, b"\0")
        for row in (slice(start, start + across) for start in starts):
            shown = plan.region_map[row].translate(outdoors) if plan.regions else b"\1" * across
            seen[row] = (int.from_bytes(seen[row]) | int.from_bytes(shown)).to_bytes(across)
    for at, tile in game.terrain.landmarks():
        if not seen[at] and is_in_sight(game, at, tile):
            seen[at] = 1


def is_in_sight(game: Game, at: int, landmark: Tile) -> bool:
    """Nothing hides a landmark, but where it is not day it shows only within its own zone."""
    (dx, dy), plan = game.map.vector(game.hero.at, at), game.map
    may_show = game.is_day or not plan.regions or plan.region_map[at] == plan.region_map[game.hero.at]
    return may_show and dx * dx + dy * dy <= landmark.seen_from**2
