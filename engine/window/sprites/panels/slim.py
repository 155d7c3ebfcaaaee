"""The essentials of the panel, over the edges of a map that fills the window."""

from engine.window.sprites.canvas import SMALL, Canvas, Rect
from engine.window.sprites.panels.full import draw_health
from engine.window.sprites.panels.minimap import draw_minimap
from engine.window.sprites.paragraphs import draw_lines, wrap_rows
from engine.window.views.palette import CALM, DIM, EDGE, GOLD, RAISED, TEXT, VOID
from engine.window.views.panel import MOST_SLOTS, Panel
from engine.window.views.rows import Row

SIDE = 114
"""How far in it reaches at the top corners. That is a usual room's wall, and the margin beside it."""
COLUMN, GAP, SLOT, CARD = 64, 5, 48, 340


def draw_slim_panel(canvas: Canvas, panel: Panel, shows_controls: bool) -> dict[int, Rect]:
    """Returns where each thing of the belt is."""
    whole = canvas.bounds
    canvas.fill(chart := Rect(whole.right - SIDE, 0, SIDE, 96), VOID, 0.85)
    canvas.outline(chart, EDGE)
    draw_minimap(canvas, panel.minimap, chart.inset(3))
    _carried(canvas, panel, Rect(whole.right - COLUMN - GAP, chart.bottom + GAP, COLUMN, whole.height - 130))
    canvas.fill(
        corner := Rect(0, 0, SIDE, 8 + 24 * -(-panel.max_hp // 4) if panel.as_hearts else 34), VOID, 0.85
    )
    y = draw_health(canvas, panel._replace(condition=[]), corner.inset(7))
    for icon, text in panel.purse:
        canvas.icon(icon, GAP, y, 32)
        canvas.text(text.split()[0], GAP + 34, y + 7, TEXT, bold=True)
        y += 34
    y, slots = _belt(canvas, panel, y + GAP)
    for row, icon in ((each, each.icon) for each in panel.condition if each.icon):
        canvas.icon(icon, GAP + (COLUMN - 24) / 2, y, 24)
        lines = wrap_rows(
            canvas, [Row(row.text.replace("(", "").replace(")", ""), row.color)], COLUMN + GAP, SMALL
        )
        y = draw_lines(canvas, lines[:3], Rect(GAP, y + 24, COLUMN + GAP, 60), SMALL) + GAP
    foot = whole.bottom - canvas.line_height(SMALL) - 2
    if shows_controls:
        controls = panel.controls.replace("\xa0", " ")
        canvas.text(
            controls, whole.right - GAP, foot, TEXT, SMALL, width=whole.width / 2 - 30, align=1, backed=True
        )
    if lines := wrap_rows(canvas, panel.card, CARD):
        height = min(len(lines) * canvas.line_height(), whole.height / 2)
        canvas.box(
            (card := Rect(whole.right - SIDE - CARD - 14, foot - 34 - height, CARD, height)).inset(-8), 0.9
        )
        draw_lines(canvas, lines, card)
    return slots


def _belt(canvas: Canvas, panel: Panel, y: float) -> tuple[float, dict[int, Rect]]:
    slots = {}
    for index, (key, icon, _, terms, is_ready) in enumerate(panel.belt[:MOST_SLOTS]):
        slots[index] = slot = Rect(GAP + (COLUMN - SLOT) / 2, y, SLOT, SLOT)
        canvas.fill(slot, RAISED if is_ready else VOID)
        canvas.outline(slot, GOLD if is_ready else EDGE, 2)
        canvas.icon(icon, slot.x + 8, y + 8, 32, 1 if is_ready else 0.4)
        canvas.text(key, slot.x + 4, y + 1, GOLD if is_ready else DIM, SMALL, bold=True)
        canvas.text(
            terms, slot.middle[0], slot.bottom + 2, CALM if is_ready else DIM, SMALL, width=COLUMN, align=0.5
        )
        y = slot.bottom + canvas.line_height(SMALL) + 2 * GAP
    return y, slots


def _carried(canvas: Canvas, panel: Panel, area: Rect) -> None:
    icons = [*(row.icon for row in panel.worn if row.icon), *panel.carried]
    size = 32 if len(icons) <= 2 * (area.height // 32) else 16
    across = int(area.width // size)
    for index, icon in enumerate(icons[: across * int(area.height // size)]):
        canvas.icon(icon, area.x + index % across * size, area.y + index // across * size, size)
