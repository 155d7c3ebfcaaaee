"""Drawing any view on the console, and finding what the mouse is over."""

import math
from collections.abc import Sequence
from typing import assert_never

from tcod.sdl.render import Renderer

from engine.window.console.frames import draw_chart, draw_menu, draw_page, draw_reload, draw_title
from engine.window.console.grid import Box, Grid
from engine.window.console.ground import Ground
from engine.window.console.pixels.glyphs import Glyphs
from engine.window.console.pixels.painter import Painter
from engine.window.console.pixels.sheets import Sheet
from engine.window.console.pixels.targets import target_for
from engine.window.console.run import draw_run
from engine.window.console.viewport import Viewport
from engine.window.views.display import ChartView, MenuView, PageView, Pointed, ReloadView, TitleView, View
from engine.window.views.run import RunView

USUAL, ROOMY, CRAMPED = (128, 40), (100, 36), (80, 30)
"""Columns and rows: with the font, and what a tileset must leave to be enlarged, or not to be shrunk."""


def _cell_size(window: tuple[int, int], sheet: Sheet | None) -> tuple[int, int]:
    def scale(cell: tuple[int, int], cells: tuple[int, int]) -> float:
        return min(window[axis] / (cell[axis] * cells[axis]) for axis in (0, 1))

    if sheet:
        height, width = next(iter(sheet.values())).shape
        factor = int(scale((width, height), ROOMY)) or min(1, scale((width, height), CRAMPED))
    else:
        (width, height), factor = (10, 18), scale((10, 18), USUAL)
    return max(2, int(width * factor)), max(2, int(height * factor))


class ConsoleDisplay:
    still_for = math.inf

    def __init__(self, renderer: Renderer, sheet: Sheet | None = None) -> None:
        self.renderer, self._sheet = renderer, sheet
        self.viewport: Viewport | None = None
        self._ground = Ground()
        self._entries: dict[int, Box] = {}
        self._rooms: dict[int, Box] = {}
        self._fit()

    def _fit(self) -> None:
        self._size = width, height = self.renderer.output_size
        cell_width, cell_height = _cell_size(self._size, self._sheet)
        columns, rows = max(CRAMPED[0], width // cell_width), max(CRAMPED[1], height // cell_height)
        self.grid = Grid(columns, rows, Glyphs(cell_width, cell_height, self._sheet))
        self.corner = max(0, width - columns * cell_width) // 2, max(0, height - rows * cell_height) // 2
        self.forget_textures()

    def draw(self, views: Sequence[View], now: float = 0) -> None:
        if self.renderer.output_size != self._size:
            self._fit()
        self.grid.clear()
        self.viewport, self._entries, self._rooms = None, {}, {}
        for view in views:
            self._draw_view(view)
        self._painter.paint()

    def _draw_view(self, view: View) -> None:
        grid = self.grid
        match view:
            case RunView():
                self.viewport, self._entries = draw_run(grid, self._ground, view)
            case MenuView():
                self._entries = draw_menu(grid, view)
            case TitleView():
                self._entries = draw_title(grid, self._ground, view)
            case PageView():
                draw_page(grid, view)
            case ChartView():
                self._rooms = draw_chart(grid, view)
            case ReloadView():
                draw_reload(grid, view)
            case _:
                assert_never(view)

    def present(self) -> None:
        self.renderer.present()

    def pointed_at(self, x: float, y: float) -> Pointed:
        (x, y), glyphs = self.renderer.coordinates_from_window((x, y)), self.grid.glyphs
        cell = int((x - self.corner[0]) // glyphs.width), int((y - self.corner[1]) // glyphs.height)
        entry, room = (
            next((key for key, box in boxes.items() if box.holds(*cell)), None)
            for boxes in (self._entries, self._rooms)
        )
        return Pointed(self.viewport.tile_under(*cell) if self.viewport else None, entry, room)

    def forget_textures(self) -> None:
        console, glyphs = self.grid.console, self.grid.glyphs
        size = console.width * glyphs.width, console.height * glyphs.height
        self._painter = Painter(console, glyphs, target_for(self.renderer, (*self.corner, *size)))
