"""Paragraphs: wrapped to a width, and drawn down a column."""

from collections.abc import Sequence

from engine.window.sprites.canvas import BODY, Canvas, Rect
from engine.window.views.rows import Row, wrapped

ICON_COLUMNS = 3


def wrap_rows(canvas: Canvas, rows: Sequence[Row], width: float, size: float = BODY) -> list[Row]:
    columns = canvas.columns(width, size)
    return [line for row in rows for line in wrapped(row, columns, ICON_COLUMNS)]


def draw_lines(canvas: Canvas, lines: Sequence[Row], rect: Rect, size: float = BODY) -> float:
    """Wrapped lines, as many as fit. Returns where they end."""
    y, step = rect.y, canvas.line_height(size)
    fitting = max(0, int(rect.height / step + 0.01))
    for index, line in enumerate(lines[:fitting]):
        cut = index == fitting - 1 and len(lines) > fitting
        if line.icon:
            canvas.icon(line.icon, rect.x, y + 1, step - 3)
        text = line.text.lstrip()
        indent = (len(line.text) - len(text)) * canvas.letter_width(size)
        canvas.text(
            text + " …" * cut,
            rect.x + indent,
            y,
            line.color,
            size,
            width=rect.width - indent + 1,
            bold=line.bold,
        )
        y += step
    return y


def draw_rows(canvas: Canvas, rows: Sequence[Row], rect: Rect, size: float = BODY) -> float:
    return draw_lines(canvas, wrap_rows(canvas, rows, rect.width, size), rect, size)
