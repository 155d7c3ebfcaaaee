"""What the hero sees: its whole room, or a field of view, as the floor's `sight` says."""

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


def _field_of_view(game: Game, radius: int) -> set[int]:
    # Imported here, so that commands and campaigns with no field of view do not pay for them.
    import numpy as np
    import tcod.constants
    import tcod.map

    width, terrain = game.width, game.terrain
    y, x = divmod(game.hero.at, width)
    top, left = max(0, y - radius), max(0, x - radius)
    whole = np.frombuffer(terrain.transparent, np.uint8).reshape(-1, width)
    window = whole[top : y + radius + 1, left : x + radius + 1].astype(bool)
    for at, door in terrain.doors.items():
        if abs(at // width - y) <= radius and abs(at % width - x) <= radius:
            window[at // width - top, at % width - left] = door_state(game, door) in ("open", "locked")
    lit = tcod.map.compute_fov(window, (y - top, x - left), 0, True, tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    rows, columns = np.nonzero(lit)
    near = (rows + top - y) ** 2 + (columns + left - x) ** 2 <= radius * radius + radius
    return set(((rows + top) * width + columns + left)[near].tolist())


def look_around(game: Game) -> None:
    """Adds what is in view to what is remembered."""
    seen = game.stage.seen
    for at in in_view(game):
        seen[at] = 1
