"""Drawing a run: the map, the panel, and the words that lie over the map."""

from engine.window.sprites.canvas import BODY, HEADING, SMALL, Canvas, Rect
from engine.window.sprites.ground import GroundPicture
from engine.window.sprites.panels.full import PANEL_WIDTH, draw_panel
from engine.window.sprites.panels.slim import SIDE, draw_slim_panel
from engine.window.sprites.paragraphs import draw_lines, wrap_rows
from engine.window.sprites.scene import draw_scene
from engine.window.sprites.viewport import Viewport
from engine.window.views.board.aiming import AimView, Outcome
from engine.window.views.palette import BAD, CALM, GOLD, TEXT, VOID, WHITE
from engine.window.views.rows import Row
from engine.window.views.run import BossBar, RunView


def draw_run(canvas: Canvas, ground: GroundPicture, run: RunView) -> tuple[Viewport, dict[int, Rect]]:
    """Also returns where each thing of the belt is."""
    is_slim = run.panel.is_slim
    area = canvas.bounds._replace(width=canvas.bounds.width - (0 if is_slim else PANEL_WIDTH))
    view = draw_scene(canvas, ground, run.scene, area)
    area = area._replace(x=SIDE, width=area.width - 2 * SIDE) if is_slim else area
    if run.boss:
        _boss_bar(canvas, area, run.boss)
    _notices(canvas, area, run.notices, run.in_a_fight)
    if run.banner:
        _banner(canvas, area, run.banner, run.in_a_fight)
    if run.aim:
        _aim(view, run.aim, area)
    slots = draw_slim_panel(canvas, run.panel, not run.banner) if is_slim else draw_panel(canvas, run.panel)
    for at, arrow in run.landings:
        canvas.outline(rect := view.rect(at).inset(view.tile / 8), CALM, 3)
        canvas.icon(arrow, rect.x, rect.y, rect.width, 0.35 if at in run.glance.labels else 1)
    _outcome(view, run.glance)
    if run.hint:
        _hint(canvas, area, run.hint, SMALL if run.in_a_fight else BODY)
    canvas.text(run.caption, area.right - 12, 8, GOLD, width=area.width - 24, align=1, backed=True)
    return view, slots


def _outcome(view: Viewport, outcome: Outcome) -> None:
    canvas, (tiles, labels, moves, *_), size = view.canvas, outcome, HEADING - 4
    canvas.clip(view.area)
    for at in filter(view.shows, set(tiles)):
        canvas.fill(view.rect(at).inset(1), GOLD, 0.3)
    for start, end, icon in moves:
        canvas.line(view.rect(start).middle, view.rect(end).middle, WHITE, 2)
        canvas.icon(icon, *view.rect(end)[:2], view.tile, 0.4)
    for at, label in labels.items():
        rect = view.rect(at)
        y = rect.bottom - 20 - canvas.line_height(size)
        canvas.text(label.text, rect.middle[0], y, label.color, size, align=0.5, bold=True, backed=True)
    canvas.clip(None)


def _aim(view: Viewport, aim: AimView, area: Rect) -> None:
    canvas = view.canvas
    canvas.clip(view.area)
    for at in filter(view.shows, aim.places):
        canvas.outline(view.rect(at).inset(3), CALM, 1, 0.55)
    canvas.outline(view.rect(aim.cursor), WHITE, 3)
    _outcome(view, aim.outcome)
    canvas.text(
        aim.heading,
        area.right - 12,
        8,
        GOLD,
        width=area.width / 2 - 60,
        align=1,
        bold=True,
        backed=True,
    )


def _boss_bar(canvas: Canvas, area: Rect, boss: BossBar) -> None:
    # Left of the middle, so that it never hides a door.
    box = Rect(area.x + 10, area.y + 10, area.width / 2 - 60, 46)
    canvas.box(box, 0.9)
    taken = canvas.text(f"{boss.hp:g}/{boss.max_hp:g}", box.right - 10, box.y + 6, TEXT, SMALL, align=1)
    canvas.text(boss.name, box.x + 10, box.y + 4, boss.color, width=box.width - taken - 30, bold=True)
    canvas.bar(Rect(box.x + 10, box.y + 28, box.width - 20, 9), boss.hp / boss.max_hp, BAD)


def _notices(canvas: Canvas, area: Rect, notices: list[Row], in_a_fight: bool) -> None:
    """In a fight, only as much as lies on the wall. The log has it all."""
    size, most = (SMALL, 3) if in_a_fight else (BODY, 6)
    lines = wrap_rows(canvas, notices, area.width / 2 - 76, size)
    if lines := (wrap_rows(canvas, notices[-1:], area.width / 2 - 76, size) if lines[most:] else lines)[
        :most
    ]:
        height = len(lines) * canvas.line_height(size)
        longest = max(len(line.text) for line in lines) * canvas.letter_width(size)
        box = Rect(area.x + 18, area.bottom - 12 - height, longest, height)
        canvas.box(box.inset(-6), 0.88)
        draw_lines(canvas, lines, box, size)


def _banner(canvas: Canvas, area: Rect, row: Row, in_a_fight: bool) -> None:
    middle, top, widest = area.middle[0], area.y + 72, area.width - 60
    if in_a_fight:
        # Down on the wall, where it hides no enemy and no mark.
        middle, top, widest = area.x + area.width * 0.76, area.bottom - 46, area.width * 0.4
    length = min(widest, len(row.text) * canvas.letter_width(HEADING))
    canvas.fill(Rect(middle - length / 2 - 20, top - 5, length + 40, 38), VOID, 0.8)
    canvas.text(row.text, middle, top, row.color, HEADING, width=length + 1, align=0.5, bold=True)


def _hint(canvas: Canvas, area: Rect, hint: str, size: float) -> None:
    width = area.width / 2 - 76
    lines = wrap_rows(canvas, [Row(hint)], width, size)
    box = Rect(area.right - width - 18, area.y + 12, width, len(lines) * canvas.line_height(size))
    canvas.box(box.inset(-7), 0.92)
    canvas.outline(box.inset(-7), CALM)
    draw_lines(canvas, lines, box, size)
