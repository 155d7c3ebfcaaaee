"""What the hero sees: the whole room on a grid, and a field of view on a journey."""

from engine.rules.doors import door_state
from engine.rules.game import Game


def in_view(game: Game) -> set[int]:
    journey = game.floor.journey if game.map.regions else None
    key = (game.hero.at, game.terrain.version, len(game.stage.opened)) if journey else (game.stage.room, 0, 0)
    if game.view is None or game.view[0] != key:
        tiles = _field_of_view(game, journey.sight) if journey else set(game.map.places_of(game.room))
        game.view = (key, tiles)
    return game.view[1]


def _field_of_view(game: Game, radius: int) -> set[int]:
    # Imported here, so that commands and campaigns with no journey do not pay for them.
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
