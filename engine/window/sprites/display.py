"""Drawing any view, and finding what the mouse is over."""

from collections.abc import Sequence
from typing import assert_never

from tcod.sdl.render import Renderer

from engine.window.sprites.canvas import Canvas, Rect
from engine.window.sprites.frames import draw_chart, draw_menu, draw_page, draw_reload, draw_title
from engine.window.sprites.ground import GroundPicture
from engine.window.sprites.run import draw_run
from engine.window.sprites.viewport import Viewport
from engine.window.views.display import ChartView, MenuView, PageView, Pointed, ReloadView, TitleView, View
from engine.window.views.run import RunView


class SpriteDisplay:
    def __init__(self, renderer: Renderer) -> None:
        self.canvas = Canvas(renderer)
        self.viewport: Viewport | None = None
        self._ground = GroundPicture()
        self._entries: dict[int, Rect] = {}
        self._rooms: dict[int, Rect] = {}

    def draw(self, views: Sequence[View], now: float = 0) -> None:
        canvas = self.canvas
        canvas.begin(now)
        self.viewport, self._entries, self._rooms = None, {}, {}
        for view in views:
            match view:
                case RunView():
                    self.viewport, self._entries = draw_run(canvas, self._ground, view)
                case MenuView():
                    self._entries = draw_menu(canvas, view)
                case TitleView():
                    self._entries = draw_title(canvas, self._ground, view)
                case PageView():
                    draw_page(canvas, view)
                case ChartView():
                    self._rooms = draw_chart(canvas, view)
                case ReloadView():
                    draw_reload(canvas, view)
                case _:
                    assert_never(view)

    @property
    def still_for(self) -> float:
        return self.canvas.still_for

    def present(self) -> None:
        self.canvas.renderer.present()

    def pointed_at(self, x: float, y: float) -> Pointed:
        x, y = (each / self.canvas.scale for each in self.canvas.renderer.coordinates_from_window((x, y)))
        entry, room = (
            next((key for key, rect in boxes.items() if rect.holds(x, y)), None)
            for boxes in (self._entries, self._rooms)
        )
        return Pointed(self.viewport.tile_under(x, y) if self.viewport else None, entry, room)

    def forget_textures(self) -> None:
        self.canvas.forget_textures()
