"""Drawing the side panel."""

import math

from engine.model.texts import number_text
from engine.window.sprites.canvas import BODY, SMALL, Canvas, Rect
from engine.window.sprites.panels.minimap import draw_minimap
from engine.window.sprites.paragraphs import draw_lines, draw_rows, wrap_rows
from engine.window.views.belt import SlotView
from engine.window.views.palette import (
    BAD,
    CALM,
    DIM,
    EDGE,
    GOLD,
    HEALTH,
    PANEL,
    RAISED,
    TEXT,
    VOID,
    WHITE,
    dimmed,
    readable,
)
from engine.window.views.panel import MOST_SLOTS, Meter, Panel
from engine.window.views.rows import Icon, Row, heading

PANEL_WIDTH = 320
MARGIN = 12
FEWEST_LOG_LINES = 3
LONG_CARD = 6
"""In rows. A longer one takes the room of the log, and of the names of what is worn."""


def draw_panel(canvas: Canvas, panel: Panel) -> dict[int, Rect]:
    """Returns where each thing of the belt is."""
    whole = Rect(canvas.bounds.right - PANEL_WIDTH, 0, PANEL_WIDTH, canvas.bounds.height)
    canvas.fill(whole, PANEL)
    canvas.fill(whole._replace(width=1), EDGE)
    inner = whole.inset(MARGIN)
    chart = Rect(inner.right - 152, inner.y, 152, 116)
    canvas.fill(chart, VOID)
    canvas.outline(chart, EDGE)
    draw_minimap(canvas, panel.minimap, chart.inset(3))
    _place_and_purse(canvas, panel, Rect(inner.x, inner.y, inner.width - chart.width - 6, chart.height))
    y = draw_health(canvas, panel, inner.below(chart.bottom + 10))
    y, slots = _belt(canvas, panel.belt, inner.below(y))
    y = _kit(canvas, panel, inner.below(y))
    keys = wrap_rows(canvas, [Row(panel.controls, DIM)], inner.width, SMALL)
    keys = [line._replace(text=line.text.replace("\xa0", " ")) for line in keys]
    foot = inner.bottom - len(keys) * canvas.line_height(SMALL)
    draw_lines(canvas, keys, inner.below(foot), SMALL)
    _rule(canvas, inner, foot - 6)
    _card_and_log(canvas, panel, Rect(inner.x, y + 12, inner.width, foot - 10 - y - 12))
    _rule(canvas, inner, y + 6)
    return slots


def _rule(canvas: Canvas, inner: Rect, y: float) -> None:
    canvas.fill(Rect(inner.x, y, inner.width, 1), EDGE)


def _place_and_purse(canvas: Canvas, panel: Panel, area: Rect) -> None:
    draw_rows(canvas, [heading(panel.place)], area._replace(height=2.1 * canvas.line_height()))
    for index, (icon, text) in enumerate(panel.purse):
        y = area.bottom - 72 + index * 24
        canvas.icon(icon, area.x, y, 24)
        canvas.text(text, area.x + 30, y + 3, width=area.width - 30)


def _hearts(canvas: Canvas, hp: float, max_hp: float, area: Rect) -> float:
    size, across = 24, int(area.width // 24)
    for index in range(math.ceil(max_hp)):
        x, y = area.x + index % across * size, area.y + index // across * size - 4
        canvas.icon(Icon("♡", DIM), x - 4, y - 4, size + 10)
        if (full := min(1, hp - index)) > 0:
            canvas.clip(Rect(x - 4, y - 4, (size + 10) * full, size + 10))
            canvas.icon(Icon("♥", BAD), x - 4, y - 4, size + 10)
            canvas.clip(None)
    return area.y + math.ceil(max_hp / across) * size + 2


def draw_health(canvas: Canvas, panel: Panel, area: Rect) -> float:
    if panel.as_hearts:
        y = _hearts(canvas, panel.hp, panel.max_hp, area)
    else:
        canvas.bar(bar := area._replace(height=22), panel.hp / panel.max_hp, HEALTH)
        canvas.text(f"{panel.hp:g} / {panel.max_hp:g}", bar.middle[0], bar.y + 1, WHITE, align=0.5, bold=True)
        y = bar.bottom + 6
    y = _meters(canvas, panel.meters, area.below(y))
    return (
        draw_rows(canvas, panel.condition, Rect(area.x, y, area.width, 6 * canvas.line_height(SMALL)), SMALL)
        + 4
    )


def _meters(canvas: Canvas, meters: list[Meter], area: Rect) -> float:
    y, step = area.y, canvas.line_height(SMALL)
    for meter in (each for each in meters if each.style != "number"):
        name, color, value, most, style = meter
        if style == "bar":
            canvas.bar(bar := Rect(area.x, y, area.width, step), value / (most or 1), dimmed(color))
            canvas.text(
                f"{name} {value:g} / {most:g}",
                bar.middle[0],
                y,
                WHITE,
                SMALL,
                width=area.width,
                align=0.5,
                bold=True,
            )
        else:
            taken = canvas.text(meter.pips or "0", area.right, y, readable(color), SMALL, align=1)
            canvas.text(name, area.x, y, readable(color), SMALL, width=area.width - taken - 8)
        y += step + 4
    numbers = [each for each in meters if each.style == "number"]
    for index, (name, color, value, most, _) in enumerate(numbers):
        text = f"{name} {number_text(value)}" + ("" if most is None else f"/{number_text(most)}")
        canvas.text(
            text,
            area.x + index % 2 * area.width / 2,
            y + index // 2 * step,
            readable(color),
            SMALL,
            width=area.width / 2 - 4,
        )
    return y + math.ceil(len(numbers) / 2) * step


def _belt(canvas: Canvas, belt: list[SlotView], area: Rect) -> tuple[float, dict[int, Rect]]:
    step, slots = canvas.line_height(SMALL) + 3, {}
    shown = belt if len(belt) <= MOST_SLOTS else belt[: MOST_SLOTS - 1]
    for index, (key, icon, name, terms, is_ready) in enumerate(shown):
        slots[index] = row = Rect(area.x, area.y + index * step, area.width, step - 2)
        canvas.fill(row, RAISED if is_ready else VOID)
        x = (
            row.x
            + 8
            + max(
                canvas.letter_width(SMALL),
                canvas.text(key, row.x + 4, row.y, GOLD if is_ready else DIM, SMALL, width=60, bold=True),
            )
        )
        canvas.icon(icon, x, row.y, 16, 1 if is_ready else 0.45)
        taken = canvas.text(terms, row.right - 4, row.y, CALM if is_ready else DIM, SMALL, width=196, align=1)
        canvas.text(name, x + 20, row.y, TEXT if is_ready else DIM, SMALL, width=row.right - x - taken - 28)
    if more := len(belt) - len(shown):
        canvas.text(f"and {more} more", area.x + 4, area.y + len(shown) * step, DIM, SMALL)
    return area.y + min(len(belt), MOST_SLOTS) * step + 2 * bool(belt), slots


def _kit(canvas: Canvas, panel: Panel, area: Rect) -> float:
    y, across = area.y, int(area.width // 21)
    is_short_of_room = panel.foes or len(panel.card) > LONG_CARD
    icons = [*(row.icon for row in panel.worn if row.icon and is_short_of_room), *panel.carried]
    for row in () if is_short_of_room else panel.worn[:5]:
        if row.icon:
            canvas.icon(row.icon, area.x, y + 1, 16)
        canvas.text(row.text, area.x + 24, y, row.color, width=area.width - 24)
        y += canvas.line_height()
    for index, icon in enumerate(icons[: 2 * across]):
        canvas.icon(icon, area.x + index % across * 21, y + 3 + index // across * 21, 16)
    return y + min(2, math.ceil(len(icons) / across)) * 21


def _card_and_log(canvas: Canvas, panel: Panel, area: Rect) -> None:
    step, log = canvas.line_height(SMALL), panel.log
    card = [*panel.foes, *panel.card]
    # Looking something up in a fight takes the log's room.
    is_crowded = panel.foes and panel.card
    kept_for_log = 0 if is_crowded or len(panel.card) > LONG_CARD else FEWEST_LOG_LINES * step + 10
    room = area._replace(height=area.height - kept_for_log)
    lines = wrap_rows(canvas, card, area.width)
    size = BODY if len(lines) * canvas.line_height() <= room.height else SMALL
    end = draw_rows(canvas, panel.foes, room, size)
    if is_crowded:
        _rule(canvas, area, end + 3)
    end = draw_rows(canvas, panel.card, room.below(end + 7 * bool(is_crowded)), size) + 10 * bool(card)
    fitting = int((area.bottom - end) / step)
    recent = wrap_rows(canvas, log[-fitting:], area.width, SMALL)[-fitting:] if fitting > 0 else []
    top = area.bottom - len(recent) * step
    if card and recent:
        _rule(canvas, area, top - 5)
    draw_lines(canvas, recent, area.below(top), SMALL)
