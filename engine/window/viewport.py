"""Which tiles are on screen, and where."""

import math

from engine.model.art import SPRITE_SIZE, Theme
from engine.model.content import Content
from engine.rules.game import Game
from engine.window.canvas import Canvas, Rect
from engine.worldgen.plan import FloorMap

Spot = tuple[float, float]
"""A place on the map, in tiles."""
LARGEST_TILE = 80
_PLAIN = Theme()


def theme_of(content: Content, plan: FloorMap, region: int | None = None) -> Theme:
    zone = content.zones[plan.regions[region].zone] if region is not None and plan.regions else None
    return content.themes.get((zone and zone.theme) or content.floors[plan.floor].theme or "", _PLAIN)


def theme_at(game: Game, at: int) -> Theme:
    return theme_of(game.content, game.map, game.map.region_map[at] if game.map.regions else None)


def spot_of(game: Game, at: int) -> Spot:
    return at % game.width, at // game.width


class Viewport:
    """It snaps to the room on a grid, and follows `focus` on a journey."""

    def __init__(self, canvas: Canvas, area: Rect, game: Game, focus: Spot, shake: Spot = (0, 0)) -> None:
        self.canvas, self.area, self.game = canvas, area, game
        room, journey = game.room, game.floor.journey if game.map.regions else None
        across, down = (2 * journey.sight + 2,) * 2 if journey else (room.width, room.height)
        fit = max(1, int(min(area.width / across, area.height / down, LARGEST_TILE) * canvas.scale))
        # Whole multiples of a sprite are crisp, and worth a small margin.
        crisp = fit - fit % SPRITE_SIZE
        self.pixels = crisp if crisp >= 0.85 * fit else fit
        self.tile = tile = self.pixels / canvas.scale
        if journey:
            centre = (focus[0] + 0.5, focus[1] + 0.5)
            columns, rows = math.ceil(area.width / tile) + 4, math.ceil(area.height / tile) + 4
            x, y = spot_of(game, game.hero.at)
            self.window = (int(x) - columns // 2, int(y) - rows // 2, columns, rows)
        else:
            centre = (room.x + room.width / 2, room.y + room.height / 2)
            self.window = (room.x, room.y, room.width, room.height)
        self.left = round((area.middle[0] - centre[0] * tile + shake[0]) * canvas.scale) / canvas.scale
        self.top = round((area.middle[1] - centre[1] * tile + shake[1]) * canvas.scale) / canvas.scale

    def point(self, spot: Spot) -> Spot:
        return self.left + spot[0] * self.tile, self.top + spot[1] * self.tile

    def square(self, spot: Spot) -> Rect:
        return Rect(self.left + spot[0] * self.tile, self.top + spot[1] * self.tile, self.tile, self.tile)

    def rect(self, at: int) -> Rect:
        return self.square(spot_of(self.game, at))

    def shows(self, at: int) -> bool:
        (x, y), (left, top, columns, rows) = spot_of(self.game, at), self.window
        return left <= x < left + columns and top <= y < top + rows and bool(self.game.stage.seen[at])

    def tile_under(self, x: float, y: float) -> int | None:
        column, row = math.floor((x - self.left) / self.tile), math.floor((y - self.top) / self.tile)
        at, plan = row * self.game.width + column, self.game.map
        on_map = self.area.holds(x, y) and 0 <= column < plan.width and 0 <= row < plan.height
        return at if on_map and self.shows(at) else None
