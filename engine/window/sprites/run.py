"""Drawing a run: the map, the panel, and the words that lie over the map."""

from engine.window.sprites.canvas import BODY, HEADING, SMALL, TINY, Canvas, Rect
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

HINT_MARGIN = 7


def draw_run(canvas: Canvas, ground: GroundPicture, run: RunView) -> tuple[Viewport, dict[int, Rect]]:
    """Also returns where each thing of the belt is."""
    is_slim = run.panel.is_slim
    area = canvas.bounds._replace(width=canvas.bounds.width - (0 if is_slim else PANEL_WIDTH))
    board, area = area, area._replace(x=SIDE, width=area.width - 2 * SIDE) if is_slim else area
    hint_size = SMALL if run.in_a_fight else BODY
    hint, hint_box = _wrapped_hint(canvas, area, run.hint, hint_size)
    view = draw_scene(canvas, ground, run.scene, board, hint_box.inset(-HINT_MARGIN) if hint else None)
    if run.boss:
        _boss_bar(canvas, area, run.boss)
    aims = [Row(each) for each in (run.wave, run.goal) if each]
    for index, line in enumerate(wrap_rows(canvas, aims, area.width / 2 - 76) if aims else ()):
        y = area.y + (64 if run.boss else 12) + index * canvas.line_height()
        canvas.text(line.text, area.x + 16, y, GOLD, bold=True, backed=True)
    _notices(canvas, area, run.notices, run.in_a_fight)
    if run.banner:
        _banner(canvas, area, run.banner, run.in_a_fight)
    if run.aim:
        _aim(view, run.aim, area)
    slots = draw_slim_panel(canvas, run.panel, not run.banner) if is_slim else draw_panel(canvas, run.panel)
    for at, arrow in run.landings:
        canvas.outline(rect := view.rect(at).inset(view.tile / 8), arrow.color, 3)
        canvas.icon(arrow, rect.x, rect.y, rect.width, 0.35 if at in run.glance.labels else 1)
    _outcome(view, run.glance)
    if hint:
        canvas.box(hint_box.inset(-HINT_MARGIN), 0.92)
        canvas.outline(hint_box.inset(-HINT_MARGIN), CALM)
        draw_lines(canvas, hint, hint_box, hint_size)
    canvas.text(run.caption, area.right - 12, 8, GOLD, width=area.width - 24, align=1, backed=True)
    return view, slots


def _outcome(view: Viewport, outcome: Outcome) -> None:
    canvas, (tiles, labels, moves, *_) = view.canvas, outcome
    canvas.clip(view.area)
    for at in filter(view.shows, set(tiles)):
        canvas.fill(view.rect(at).inset(1), GOLD, 0.3)
    for start, end, icon in moves:
        canvas.line(view.rect(start).middle, view.rect(end).middle, WHITE, 2)
        canvas.icon(icon, *view.rect(end)[:2], view.tile, 0.4)
    for at, label in labels.items():
        _label(view, at, label)
    canvas.clip(None)


def _label(view: Viewport, at: int, label: Row) -> None:
    """At its tile's foot, clear of a face, a bar and a sign. One too wide spills away from the hero."""
    canvas, rect, hero = view.canvas, view.rect(at), view.rect(view.scene.framing.hero)
    size = BODY if view.is_roomy else TINY
    width, height = len(label.text) * canvas.letter_width(size), canvas.line_height(size)
    x, y = rect.middle[0] - width / 2, rect.bottom - height
    if rect.y == hero.y and rect.x != hero.x:
        x = max(x, hero.right) if rect.x > hero.x else min(x, hero.x - width)
    canvas.fill(Rect(x, y + 2, width + 1, height - 4), VOID, 0.85)
    canvas.text(label.text, x, y, label.color, size, bold=True)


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
    """One too long for a line is smaller, and wraps. In a fight it lies on the wall, off the marks."""
    widest = area.width * 0.4 if in_a_fight else area.width - 60
    size = HEADING if len(row.text) <= canvas.columns(widest, HEADING) else BODY
    lines, step = wrap_rows(canvas, [row], widest, size), canvas.line_height(size)
    length, height = max(len(each.text) for each in lines) * canvas.letter_width(size), len(lines) * step
    middle, top = area.middle[0], area.y + 72
    if in_a_fight:
        middle, top = area.x + area.width * 0.76, area.bottom - 18 - height
    canvas.fill(Rect(middle - length / 2 - 20, top - 5, length + 40, height + 10), VOID, 0.8)
    for index, line in enumerate(lines):
        canvas.text(line.text, middle, top + index * step, row.color, size, align=0.5, bold=True)


def _wrapped_hint(canvas: Canvas, area: Rect, hint: str, size: float) -> tuple[list[Row], Rect]:
    width = area.width / 2 - 76
    lines = wrap_rows(canvas, [Row(hint)], width, size) if hint else []
    return lines, Rect(area.right - width - 18, area.y + 12, width, len(lines) * canvas.line_height(size))
