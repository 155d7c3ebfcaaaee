"""Drawing on the console. Measures are in cells."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from engine.packs.terminal import printable
from engine.window.console.pixels.glyphs import SPACE, Glyphs
from engine.window.views.palette import EDGE, PANEL, TEXT, VOID, readable, rgb
from engine.window.views.rows import Row, wrapped

ICON_COLUMNS = 2
_T = TypeVar("_T")
Cells = tuple[NDArray[np.intp], NDArray[np.intp]]
"""Their rows and their columns. Drawing on many at once costs little more than on one."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def below(self, y: int) -> "Box":
        return Box(self.x, y, self.width, self.bottom - y)

    def centred(self, width: int, height: int) -> "Box":
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


@lru_cache(maxsize=4096)
def packed(color: str) -> int:
    """As a console holds it."""
    return int.from_bytes((*rgb(color), 255), "little")


@lru_cache(maxsize=4096)
def _codes(text: str, most: int) -> NDArray[np.uint32]:
    text = printable(normalize("NFC", text).replace("\n", " ").replace("\xa0", " "))
    text = text if len(text) <= most else f"{text[: most - 1]}…"[:most]
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def wrap_rows(rows: Sequence[Row], width: int) -> list[Row]:
    return [line for row in rows for line in wrapped(row, width, ICON_COLUMNS)]


class Grid:
    def __init__(self, columns: int, rows: int, glyphs: Glyphs) -> None:
        self.console, self.glyphs = Console(columns, rows), glyphs
        self.bounds = self.clip = Box(0, 0, columns, rows)
        self.cells = self.console.rgba.view("<u4").reshape(rows, columns, 3)
        """Each one's code, ink and paper. These views of the console are far quicker than its methods."""
        self.codes, self.ink, self.paper = self.cells.transpose(2, 0, 1)
        self._drawn: dict[Box, tuple[object, NDArray[np.uint32], object]] = {}

    def lines(self) -> list[str]:
        """The screen as text. A large glyph reads as its letter, in the first cell that it touches."""
        pieces = self.glyphs.stands_for
        return ["".join(pieces.get(code) or chr(code) for code in row) for row in self.codes.tolist()]

    def within(self, box: Box) -> tuple[slice, slice]:
        (x, y, width, height), (left, top, columns, rows) = box, self.clip
        return (
            slice(max(y, top), max(top, min(y + height, top + rows))),
            slice(max(x, left), max(left, min(x + width, left + columns))),
        )

    def fill(self, box: Box, color: str) -> None:
        part = self.within(box)
        self.codes[part], self.paper[part] = SPACE, packed(color)

    def tint(self, box: Box, color: str, share: float, ink_too: bool = False) -> None:
        part, weight = self.within(box), round(256 * min(1, max(0, share)))
        for layer in (self.paper, self.ink)[: 1 + ink_too]:
            layer[part] = blend(layer[part], packed(color), weight)

    def tint_cells(self, cells: Cells, color: str, share: float) -> None:
        self.paper[cells] = blend(self.paper[cells], packed(color), round(256 * share))

    def put(self, x: int, y: int, letter: str, color: str, paper: str = "") -> None:
        if self.clip.holds(x, y):
            self.codes[y, x], self.ink[y, x] = ord(printable(letter)), packed(color)
            if paper:
                self.paper[y, x] = packed(paper)

    def repeat(self, box: Box, letter: str, color: str) -> None:
        part = self.within(box)
        self.codes[part], self.ink[part] = ord(letter), packed(color)

    def large(self, box: Box, letter: str, color: str) -> None:
        """One glyph over a block of cells."""
        rows, columns = part = self.within(box)
        if rows.stop > rows.start and columns.stop > columns.start:
            pieces = self.glyphs.spread(printable(letter), box.width, box.height)
            self.codes[part] = pieces[
                rows.start - box.y : rows.stop - box.y, columns.start - box.x : columns.stop - box.x
            ]
            self.ink[part] = packed(color)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        color: str = TEXT,
        width: int = 999,
        align: float = 0,
        paper: str = "",
    ) -> int:
        """One line, cut to `width` and kept inside the clip. `align` is 0 to 1. Returns its length."""
        clip = self.clip
        codes = _codes(text, max(0, min(width, clip.width if align else clip.right - x)))
        if (length := len(codes)) and clip.y <= y < clip.bottom:
            x = max(clip.x, min(x - int(length * align), clip.right - length))
            self.codes[y, x : x + length], self.ink[y, x : x + length] = codes, packed(color)
            if paper:
                self.paper[y, x : x + length] = packed(paper)
        return length

    def frame(self, box: Box, color: str = EDGE) -> None:
        self.fill(box, PANEL)
        for y, corners in ((box.y, "┌┐"), (box.bottom - 1, "└┘")):
            self.repeat(Box(box.x, y, box.width, 1), "─", color)
            for x, corner in zip((box.x, box.right - 1), corners, strict=True):
                self.repeat(Box(x, box.y + 1, 1, box.height - 2), "│", color)
                self.put(x, y, corner, color)

    def bar(self, box: Box, share: float, color: str, label: str, ink: str) -> None:
        self.fill(box, EDGE)
        full = round(box.width * max(0, min(1, share)))
        self.fill(box._replace(width=max(full, share > 0)), color)
        self.text(label, box.x + box.width // 2, box.y, ink, box.width, align=0.5)

    def show_lines(self, lines: Sequence[Row], box: Box) -> int:
        """Wrapped lines, as many as fit. Returns where they end."""
        shown = lines[: max(0, box.height)]
        for y, line in enumerate(shown, box.y):
            is_cut = y == box.bottom - 1 and len(lines) > len(shown)
            self.text(line.text + " …" * is_cut, box.x, y, line.color, box.width)
            if line.icon:
                self.put(box.x, y, line.icon.glyph, readable(line.icon.color))
        return box.y + len(shown)

    def show_rows(self, rows: Sequence[Row], box: Box) -> int:
        return self.show_lines(wrap_rows(rows, box.width), box)

    def redraw(self, box: Box, shows: object, draw: Callable[[], _T]) -> _T:
        """`draw` fills the box. While it `shows` the same thing, what it drew is copied instead."""
        part, last = self.within(box), self._drawn.get(box)
        if last and last[0] == shows:
            self.cells[part] = last[1]
        else:
            result = draw()
            last = self._drawn[box] = shows, self.cells[part].copy(), result
        return cast(_T, last[2])

    def clear(self) -> None:
        self.clip = self.bounds
        self.fill(self.bounds, VOID)


@lru_cache(maxsize=4096)
def _blend_terms(toward: int, weight: int) -> tuple[np.uint16, NDArray[np.uint16]]:
    return np.uint16(256 - weight), np.array(list(toward.to_bytes(4, "little")), np.uint16) * np.uint16(
        weight
    )


def blend(colors: NDArray[np.uint32], toward: int, weight: int) -> NDArray[np.uint32]:
    """`weight` is out of 256."""
    kept, added = _blend_terms(toward, weight)
    channels = colors[..., None].view(np.uint8) * kept + added
    return (channels >> 8).astype(np.uint8).view("<u4")[..., 0]
