"""Drawing the side panel."""

import math
from collections.abc import Sequence

from engine.model.texts import number_text
from engine.window.console.grid import Box, Grid, wrap_rows
from engine.window.console.minimap import WINDOW, draw_minimap
from engine.window.views.belt import SlotView
from engine.window.views.board.minimap import Minimap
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
from engine.window.views.rows import Row

FEWEST_LOG_LINES = 2


def panel_width(grid: Grid, is_slim: bool = False) -> int:
    return 20 if is_slim else 36 if grid.bounds.width >= 120 else 30


def draw_panel(grid: Grid, panel: Panel) -> dict[int, Box]:
    """Returns where each thing of the belt is."""
    width = panel_width(grid, panel.is_slim)
    whole = grid.bounds._replace(x=grid.bounds.right - width, width=width)
    return grid.redraw(whole, panel, lambda: _panel(grid, panel, whole))


def _chart(grid: Grid, minimap: Minimap, box: Box) -> None:
    grid.fill(box, VOID)
    draw_minimap(grid, minimap, box)


def _panel(grid: Grid, panel: Panel, whole: Box) -> dict[int, Box]:
    grid.fill(whole, PANEL)
    inner = whole.inset(1, 0)
    grid.text(panel.place, inner.x, 0, GOLD, inner.width)
    chart = Box(inner.x, 1, inner.width, WINDOW)
    grid.redraw(chart, panel.minimap, lambda: _chart(grid, panel.minimap, chart))
    gap = int(len(panel.meters) + len(panel.belt) + len(panel.worn) + 30 <= inner.height)
    y = _health(grid, panel, inner.below(chart.bottom + gap))
    y = _meters(grid, panel.meters, inner.below(y))
    y = _purse(grid, panel, inner.below(y))
    y = grid.show_rows(panel.condition, inner.below(y)._replace(height=6))
    y, slots = _belt(grid, panel.belt, inner.below(y + gap))
    kit = _kit(panel)
    # What is being looked at matters more than what is worn, which the character page has too.
    card = [*panel.foes, *panel.card]
    is_crowded = len(wrap_rows(card, inner.width)) + len(kit) + 1 > inner.bottom - y
    if not is_crowded:
        y = grid.show_lines(kit, inner.below(y))
        for x, icon in enumerate(panel.carried[: inner.width], inner.x):
            grid.put(x, y - 1, icon.glyph, readable(icon.color))
    foot = inner.below(min(y, inner.bottom - 1))
    grid.redraw(foot, (card, panel.log), lambda: _card_and_log(grid, card, panel.log, foot))
    return slots


def _health(grid: Grid, panel: Panel, area: Box) -> int:
    if not panel.as_hearts:
        label = f"{panel.hp:g} / {panel.max_hp:g}"
        grid.bar(area._replace(height=1), panel.hp / panel.max_hp, HEALTH, label, WHITE)
        return area.y + 1
    across = (area.width - 8) // 2
    for index in range(count := math.ceil(panel.max_hp)):
        left = panel.hp - index
        letter, color = ("♥", BAD) if left >= 1 else ("♡", BAD if left > 0 else EDGE)
        grid.put(area.x + index % across * 2, area.y + index // across, letter, color)
    grid.text(f"{panel.hp:g}/{panel.max_hp:g}", area.right, area.y, TEXT, align=1)
    return area.y + math.ceil(count / across)


def _meters(grid: Grid, meters: list[Meter], area: Box) -> int:
    for y, meter in enumerate(meters, area.y):
        name, color, value, most, style = meter
        amount = number_text(value) + ("" if most is None else f" / {number_text(most)}")
        if style == "bar":
            grid.bar(
                Box(area.x, y, area.width, 1), value / (most or 1), dimmed(color), f"{name} {amount}", WHITE
            )
            continue
        pips = meter.pips if style == "pips" else ""
        taken = grid.text(pips or amount, area.right, y, readable(color), area.width, align=1)
        grid.text(name, area.x, y, readable(color), area.width - taken - 1)
    return area.y + len(meters)


def _purse(grid: Grid, panel: Panel, area: Box) -> int:
    x, y = area.x, area.y
    for icon, text in panel.purse:
        if x > area.x and x + len(text) + 2 > area.right:
            x, y = area.x, y + 1
        grid.put(x, y, icon.glyph, readable(icon.color))
        x += 3 + grid.text(text, x + 2, y, width=area.right - x - 2)
    return y + bool(panel.purse)


def _belt(grid: Grid, belt: list[SlotView], area: Box) -> tuple[int, dict[int, Box]]:
    slots, shown = {}, belt if len(belt) <= MOST_SLOTS else belt[: MOST_SLOTS - 1]
    for index, (key, icon, name, terms, is_ready) in enumerate(shown):
        slots[index] = row = Box(area.x, area.y + index, area.width, 1)
        grid.fill(row, RAISED if is_ready else VOID)
        x = row.x + 1 + max(1, grid.text(key, row.x, row.y, GOLD if is_ready else DIM, 6))
        grid.put(x, row.y, icon.glyph, readable(icon.color) if is_ready else DIM)
        taken = grid.text(terms, row.right, row.y, CALM if is_ready else DIM, row.width * 3 // 5, align=1)
        grid.text(name, x + 2, row.y, TEXT if is_ready else DIM, row.right - x - taken - 3)
    if more := len(belt) - len(shown):
        grid.text(f"and {more} more", area.x, area.y + len(shown), DIM)
    return area.y + min(len(belt), MOST_SLOTS), slots


def _kit(panel: Panel) -> list[Row]:
    """A line for each thing that is worn, and a blank one for the glyphs of what is carried."""
    worn = [row._replace(text=f"  {row.text}") for row in panel.worn[:5]]
    return worn + [Row()] * bool(panel.carried)


def _card_and_log(grid: Grid, card: Sequence[Row], log: Sequence[Row], area: Box) -> None:
    grid.fill(area, PANEL)
    grid.repeat(area._replace(height=1), "─", EDGE)
    end = grid.show_rows(card, area.below(area.y + 1))
    fitting = area.bottom - end - bool(card)
    if fitting >= FEWEST_LOG_LINES and (recent := wrap_rows(log[-fitting:], area.width)[-fitting:]):
        top = area.bottom - len(recent)
        if card:
            grid.repeat(Box(area.x, top - 1, area.width, 1), "─", EDGE)
        grid.show_lines(recent, area.below(top))
