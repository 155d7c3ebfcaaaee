"""A page of text that scrolls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.window.canvas import HEADING, SMALL, Canvas, Rect
from engine.window.inputs import Input, Pointer, Press, Wheel
from engine.window.keys import WAYS
from engine.window.palette import DIM, EDGE, GOLD, VOID
from engine.window.rows import Row, draw_lines, wrap_rows
from engine.window.screens.base import Screen

if TYPE_CHECKING:
    from engine.window.app import App

PADDING, HEAD, FOOT = 24, 44, 30


def draw_frame(canvas: Canvas, box: Rect, title: str, footer: str, dim: float = 0.7) -> Rect:
    """A titled box. Returns the space inside it."""
    canvas.fill(canvas.bounds, VOID, dim)
    canvas.box(box)
    inner = box.inset(PADDING)
    canvas.text(title, inner.x, inner.y - 6, GOLD, HEADING, width=inner.width, bold=True)
    canvas.text(footer, inner.x, inner.bottom - 8, DIM, SMALL, width=inner.width)
    return Rect(inner.x, inner.y + HEAD - 6, inner.width, inner.height - HEAD - FOOT + 14)


def framed_height(inside: float) -> float:
    return inside + 2 * PADDING + HEAD + FOOT - 14


def draw_scrollbar(canvas: Canvas, area: Rect, first: int, shown: int, total: int) -> None:
    if total > shown:
        track = Rect(area.right + 6, area.y, 4, area.height)
        canvas.fill(track, EDGE)
        canvas.fill(
            track._replace(y=track.y + track.height * first / total, height=track.height * shown / total), DIM
        )


class Page(Screen):
    floats = True

    def __init__(
        self, app: "App", title: str, rows: Sequence[Row], width: float = 900, from_end: bool = False
    ) -> None:
        super().__init__(app)
        self.title, self.rows, self.width = title, rows, width
        self.first, self._shown = 10**6 if from_end else 0, 1

    def handle(self, given: Input) -> None:
        match given:
            case Wheel():
                self.first += 3 * given.lines
            case Press(key="PAGEUP" | "PAGEDOWN"):
                self.first += self._shown * (1 if given.key == "PAGEDOWN" else -1)
            case Press() if given.action in WAYS:
                dx, dy = WAYS[given.action]
                self.first += 3 * dy + self._shown * dx
            case Press(repeat=False) if given.action:
                self.close()
            case Pointer(click=True):
                self.close()

    def draw(self, canvas: Canvas) -> None:
        lines, step = wrap_rows(canvas, self.rows, self.width - 2 * PADDING), canvas.line_height()
        self._shown = min(len(lines), int((canvas.bounds.height - framed_height(40)) / step))
        self.first = max(0, min(self.first, len(lines) - self._shown))
        scrolls = "↑↓ scroll   " if len(lines) > self._shown else ""
        box = canvas.bounds.centred(self.width, framed_height(self._shown * step))
        area = draw_frame(canvas, box, self.title, f"{scrolls}{self.app.bindings.label('back')} close")
        draw_lines(canvas, lines[self.first : self.first + self._shown], area)
        draw_scrollbar(canvas, area, self.first, self._shown, len(lines))
