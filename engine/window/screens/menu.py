"""A list to pick from, with a description of the chosen entry beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.window.canvas import BODY, SMALL, Canvas, Rect
from engine.window.inputs import Input, Pointer, Press, Wheel
from engine.window.keys import WAYS
from engine.window.palette import DIM, EDGE, GOLD, RAISED, TEXT
from engine.window.rows import Row, draw_rows, wrap_rows
from engine.window.screens.base import Screen
from engine.window.screens.page import PADDING, draw_frame, draw_scrollbar, framed_height
from engine.window.sprites import Icon

if TYPE_CHECKING:
    from engine.window.app import App

ENTRY_HEIGHT = 30
GUTTER = 28


@dataclass
class Entry:
    label: str
    pick: Callable[[], object] | None = None
    value: str = ""
    detail: Sequence[Row] = ()
    icon: Icon | None = None
    color: str = TEXT
    adjust: Callable[[int], object] | None = None
    """Called with -1 for left and 1 for right."""


class Menu(Screen):
    """Subclasses give `entries`, which is asked again after each choice."""

    floats = True
    title = ""
    intro: Sequence[Row] = ()
    list_width, detail_width = 380.0, 0.0
    dim = 0.7
    numbered = False
    can_leave = True
    verb = "choose"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.index = self._first = 0
        self._entries: list[Entry] | None = None
        self._places: dict[int, Rect] = {}

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    @property
    def listed(self) -> list[Entry]:
        if self._entries is None:
            self._entries = self.entries() or [Entry("Nothing yet", color=DIM)]
            self.index = min(self.index, len(self._entries) - 1)
        return self._entries

    def refresh(self) -> None:
        self._entries = None

    uncovered = reloaded = refresh

    def leave(self) -> None:
        self.close()

    def handle(self, given: Input) -> None:
        entries = self.listed
        match given:
            case Pointer():
                under = next(
                    (index for index, rect in self._places.items() if rect.holds(given.x, given.y)), None
                )
                self.index = self.index if under is None else min(under, len(entries) - 1)
                if given.click and under is not None:
                    self._pick()
            case Wheel():
                self.index = max(0, min(len(entries) - 1, self.index + given.lines))
            case Press() if given.action in WAYS:
                dx, dy = WAYS[given.action]
                self.index = (self.index + dy) % len(entries)
                if dx and (adjust := entries[self.index].adjust):
                    adjust(dx)
                    self.refresh()
            case Press(repeat=True):
                pass
            case Press(action="confirm"):
                self._pick()
            case Press(action="back") | Press(key="pad B"):
                self.leave()
            case Press() if self.numbered and given.key in (
                digits := [f"N{n + 1}" for n in range(len(entries))]
            ):
                self.index = digits.index(given.key)
                self._pick()

    def _pick(self) -> None:
        entry = self.listed[self.index]
        if entry.pick:
            entry.pick()
        elif entry.adjust:
            entry.adjust(1)
        self.refresh()

    def footer(self) -> str:
        key, entry = self.app.bindings.label, self.listed[self.index]
        parts = [f"{key('confirm')} {self.verb}"] if entry.pick else []
        parts += ["←→ change"] if entry.adjust else []
        return "   ".join([*parts, *([f"{key('back')} back"] if self.can_leave else [])])

    def place(self, canvas: Canvas, width: float, height: float) -> Rect:
        return canvas.bounds.centred(width, height)

    def draw(self, canvas: Canvas) -> None:
        entries, step = self.listed, canvas.line_height()
        width = self.list_width + (self.detail_width + GUTTER if self.detail_width else 0)
        intro = min(8, len(wrap_rows(canvas, self.intro, width))) * step + (12 if self.intro else 0)
        details = (
            len(wrap_rows(canvas, each.detail, self.detail_width))
            for each in entries[:40]
            if self.detail_width
        )
        inside = max(len(entries) * ENTRY_HEIGHT, max(details, default=0) * step) + intro
        box = self.place(canvas, width + 2 * PADDING, min(framed_height(inside), canvas.bounds.height - 40))
        area = draw_frame(canvas, box, self.title, self.footer(), self.dim)
        draw_rows(canvas, self.intro, area._replace(height=intro))
        area = area.below(area.y + intro)
        self.draw_entries(canvas, area._replace(width=self.list_width))
        if self.detail_width:
            canvas.fill(Rect(area.x + self.list_width + GUTTER / 2 + 2, area.y, 1, area.height), EDGE)
            detail, rows = (
                area._replace(x=area.right - self.detail_width, width=self.detail_width),
                entries[self.index].detail,
            )
            fits = len(wrap_rows(canvas, rows, detail.width)) * step <= detail.height + 1
            draw_rows(canvas, rows, detail, BODY if fits else SMALL)

    def draw_entries(self, canvas: Canvas, area: Rect) -> None:
        entries, shown = self.listed, max(1, int(area.height / ENTRY_HEIGHT + 0.01))
        self._first = max(0, min(max(self._first, self.index - shown + 1), self.index, len(entries) - shown))
        self._places = {}
        for index, entry in list(enumerate(entries))[self._first : self._first + shown]:
            rect = Rect(area.x, area.y + (index - self._first) * ENTRY_HEIGHT, area.width, ENTRY_HEIGHT)
            self._places[index], x, y = rect, rect.x + 12, rect.middle[1] - canvas.line_height() / 2
            if index == self.index:
                canvas.fill(rect, RAISED)
                canvas.fill(rect._replace(width=4), GOLD)
            if self.numbered:
                x += canvas.text(f"{index + 1} ", x, y, DIM)
            if entry.icon:
                canvas.icon(entry.icon, x, rect.y + 3, 24)
                x += 32
            taken = canvas.text(entry.value, rect.right - 8, y, DIM, width=rect.width * 0.5, align=1)
            canvas.text(
                entry.label, x, y, entry.color, width=rect.right - x - taken - 16, bold=index == self.index
            )
        draw_scrollbar(canvas, area, self._first, shown, len(entries))


class Confirm(Menu):
    """A yes or a no. A `wary` one starts on no, for what cannot be undone."""

    dim, list_width = 0.35, 440

    def __init__(
        self,
        app: "App",
        title: str,
        yes: str,
        then: Callable[[], object],
        intro: Sequence[Row] = (),
        wary: bool = False,
    ) -> None:
        super().__init__(app)
        self.title, self.intro, self._yes, self._then = title, intro, yes, then
        self.index = int(wary)

    def entries(self) -> list[Entry]:
        def agree() -> None:
            self.close()
            self._then()

        return [Entry(self._yes, agree), Entry("No", self.close)]
