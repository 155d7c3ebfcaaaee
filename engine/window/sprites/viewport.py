"""Which tiles are on screen, and where."""

import math

from engine.model.kinds.art import SPRITE_SIZE
from engine.window.sprites.canvas import Canvas, Rect
from engine.window.views.board.motion import Spot
from engine.window.views.board.scene import Scene

LARGEST_TILE, ROOMY_TILE = 80, 48


class Viewport:
    def __init__(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        self.canvas, self.area, self.scene = canvas, area, scene
        self.plan, (room, reach, hero, focus, shake) = scene.ground.plan, scene.framing
        across, down = (room.width, room.height) if room else (2 * reach + 2,) * 2
        fit = max(1, int(min(area.width / across, area.height / down, LARGEST_TILE) * canvas.scale))
        # Whole multiples of a sprite are crisp, and worth a small margin.
        crisp = fit - fit % SPRITE_SIZE
        self.pixels = crisp if crisp >= 0.85 * fit else fit
        self.tile = tile = self.pixels / canvas.scale
        self.is_roomy = tile >= ROOMY_TILE
        """A tile has space for labels at their usual size."""
        if room:
            centre = (room.x + room.width / 2, room.y + room.height / 2)
            self.window = (room.x, room.y, room.width, room.height)
        else:
            centre = (focus[0] + 0.5, focus[1] + 0.5)
            columns, rows = math.ceil(area.width / tile) + 4, math.ceil(area.height / tile) + 4
            x, y = self.spot(hero)
            self.window = (x - columns // 2, y - rows // 2, columns, rows)
        self.left = round((area.middle[0] - centre[0] * tile + shake[0]) * canvas.scale) / canvas.scale
        self.top = round((area.middle[1] - centre[1] * tile + shake[1]) * canvas.scale) / canvas.scale

    def spot(self, at: int) -> tuple[int, int]:
        return at % self.plan.width, at // self.plan.width

    def point(self, spot: Spot) -> Spot:
        return self.left + spot[0] * self.tile, self.top + spot[1] * self.tile

    def square(self, spot: Spot) -> Rect:
        return Rect(self.left + spot[0] * self.tile, self.top + spot[1] * self.tile, self.tile, self.tile)

    def rect(self, at: int) -> Rect:
        return self.square(self.spot(at))

    def shows(self, at: int) -> bool:
        (x, y), (left, top, columns, rows) = self.spot(at), self.window
        return left <= x < left + columns and top <= y < top + rows and bool(self.scene.ground.seen[at])

    def tile_under(self, x: float, y: float) -> int | None:
        column, row = math.floor((x - self.left) / self.tile), math.floor((y - self.top) / self.tile)
        at, plan = row * self.plan.width + column, self.plan
        on_map = self.area.holds(x, y) and 0 <= column < plan.width and 0 <= row < plan.height
        return at if on_map and self.shows(at) else None
