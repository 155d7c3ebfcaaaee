"""Drawing menus, pages and the other screens that are mostly words."""

from engine.window.sprites.canvas import BODY, HEADING, SMALL, TITLE, Canvas, Rect
from engine.window.sprites.ground import GroundPicture
from engine.window.sprites.panels.full import PANEL_WIDTH
from engine.window.sprites.panels.minimap import draw_minimap
from engine.window.sprites.paragraphs import draw_lines, draw_rows, wrap_rows
from engine.window.sprites.scene import draw_scene
from engine.window.views.display import ChartView, Listing, MenuView, PageView, ReloadView, Scroll, TitleView
from engine.window.views.palette import BAD, DIM, EDGE, GOLD, GOOD, PANEL, RAISED, TEXT, VOID

ENTRY_HEIGHT, GUTTER = 30, 28
LEGEND_WIDTH, TITLE_SIDE = 260, 460
PADDING, HEAD, FOOT = 24, 44, 30


def _frame(canvas: Canvas, box: Rect, title: str, footer: str, dim: float = 0.7) -> Rect:
    """A titled box. Returns the space inside it."""
    canvas.fill(canvas.bounds, VOID, dim)
    canvas.box(box)
    inner = box.inset(PADDING)
    canvas.text(title, inner.x, inner.y - 6, GOLD, HEADING, width=inner.width, bold=True)
    canvas.text(footer, inner.x, inner.bottom - 8, DIM, SMALL, width=inner.width)
    return Rect(inner.x, inner.y + HEAD - 6, inner.width, inner.height - HEAD - FOOT + 14)


def _framed_height(inside: float) -> float:
    return inside + 2 * PADDING + HEAD + FOOT - 14


def _scrollbar(canvas: Canvas, area: Rect, scroll: Scroll, total: int) -> None:
    first, shown = scroll.first, scroll.shown
    if total > shown:
        track = Rect(area.right + 6, area.y, 4, area.height)
        canvas.fill(track, EDGE)
        canvas.fill(
            track._replace(y=track.y + track.height * first / total, height=track.height * shown / total), DIM
        )


def draw_page(canvas: Canvas, page: PageView) -> None:
    lines, scroll = wrap_rows(canvas, page.rows, page.width - 2 * PADDING), page.scroll
    step = canvas.line_height()
    part = scroll.fit(min(len(lines), int((canvas.bounds.height - _framed_height(40)) / step)), len(lines))
    scrolls = "↑↓ scroll   " if len(lines) > scroll.shown else ""
    box = canvas.bounds.centred(page.width, _framed_height(scroll.shown * step))
    area = _frame(canvas, box, page.title, scrolls + page.footer)
    draw_lines(canvas, lines[part], area)
    _scrollbar(canvas, area, scroll, len(lines))


def draw_menu(canvas: Canvas, menu: MenuView) -> dict[int, Rect]:
    """Returns where each entry that shows is."""
    entries, step = menu.listing.entries, canvas.line_height()
    width = menu.list_width + (menu.detail_width + GUTTER if menu.detail_width else 0)
    intro = min(8, len(wrap_rows(canvas, menu.intro, width))) * step + (12 if menu.intro else 0)
    details = (
        len(wrap_rows(canvas, each.detail, menu.detail_width)) for each in entries[:40] if menu.detail_width
    )
    inside = max(len(entries) * ENTRY_HEIGHT, max(details, default=0) * step) + intro
    space = canvas.bounds._replace(width=canvas.bounds.width - PANEL_WIDTH * menu.spares_panel)
    box = space.centred(width + 2 * PADDING, min(_framed_height(inside), space.height - 40))
    area = _frame(canvas, box, menu.title, menu.footer, menu.dim)
    draw_rows(canvas, menu.intro, area._replace(height=intro))
    area = area.below(area.y + intro)
    places = _listing(canvas, menu.listing, area._replace(width=menu.list_width))
    if menu.detail_width:
        canvas.fill(Rect(area.x + menu.list_width + GUTTER / 2 + 2, area.y, 1, area.height), EDGE)
        detail = area._replace(x=area.right - menu.detail_width, width=menu.detail_width)
        rows = entries[menu.listing.chosen].detail
        fits = len(wrap_rows(canvas, rows, detail.width)) * step <= detail.height + 1
        draw_rows(canvas, rows, detail, BODY if fits else SMALL)
    return places


def _listing(canvas: Canvas, listing: Listing, area: Rect) -> dict[int, Rect]:
    entries, chosen, is_numbered, scroll = listing
    part = scroll.fit(max(1, int(area.height / ENTRY_HEIGHT + 0.01)), len(entries), chosen)
    places = {}
    for index, entry in enumerate(entries[part], part.start):
        top = area.y + (index - part.start) * ENTRY_HEIGHT
        rect = places[index] = Rect(area.x, top, area.width, ENTRY_HEIGHT)
        x, y = rect.x + 12, rect.middle[1] - canvas.line_height() / 2
        if index == chosen:
            canvas.fill(rect, RAISED)
            canvas.fill(rect._replace(width=4), GOLD)
        if is_numbered:
            x += canvas.text(f"{index + 1} ", x, y, DIM)
        if entry.icon:
            canvas.icon(entry.icon, x, rect.y + 3, 24)
            x += 32
        taken = canvas.text(entry.value, rect.right - 8, y, DIM, width=rect.width * 0.5, align=1)
        canvas.text(entry.label, x, y, entry.color, width=rect.right - x - taken - 16, bold=index == chosen)
    _scrollbar(canvas, area, scroll, len(entries))
    return places


def draw_chart(canvas: Canvas, chart: ChartView) -> dict[int, Rect]:
    area = _frame(canvas, canvas.bounds.inset(30), chart.title, chart.footer)
    canvas.fill(plot := area._replace(width=area.width - LEGEND_WIDTH - 20), VOID)
    boxes = draw_minimap(canvas, chart.minimap, plot.inset(12), whole=True)
    canvas.outline(boxes[chart.chosen].inset(-7), GOLD, 2)
    draw_rows(canvas, chart.legend, area._replace(x=area.right - LEGEND_WIDTH, width=LEGEND_WIDTH))
    return boxes


def draw_title(canvas: Canvas, ground: GroundPicture, title: TitleView) -> dict[int, Rect]:
    bounds, side = canvas.bounds, TITLE_SIDE
    stage, entry = (
        Rect(side, 0, bounds.width - side, bounds.height),
        title.listing.entries[title.listing.chosen],
    )
    if title.preview:
        draw_scene(canvas, ground, title.preview, stage._replace(height=stage.height - 110).inset(20))
    draw_rows(canvas, entry.detail, Rect(stage.x + 50, stage.bottom - 104, stage.width - 100, 90))
    canvas.fill(Rect(0, 0, side, bounds.height), PANEL)
    canvas.fill(Rect(side, 0, 1, bounds.height), EDGE)
    size = min(TITLE, max(20, TITLE * 10 / len(title.name)))
    canvas.text(title.name, 44, 130 - canvas.line_height(size), TEXT, size, width=side - 60, bold=True)
    canvas.fill(Rect(48, 138, side - 96, 2), GOLD)
    canvas.text(title.footer, 52, bounds.bottom - 40, DIM, SMALL)
    return _listing(canvas, title.listing, Rect(40, 180, side - 80, bounds.height - 240))


def draw_reload(canvas: Canvas, reload: ReloadView) -> None:
    if not reload.errors:
        canvas.text("Reloaded", canvas.bounds.middle[0], 6, GOOD, bold=True, backed=True)
        return
    lines = wrap_rows(canvas, reload.errors, canvas.bounds.width - 60, SMALL)[:20]
    box = Rect(20, 16, canvas.bounds.width - 40, len(lines) * canvas.line_height(SMALL) + 20)
    canvas.box(box, 0.96)
    canvas.outline(box, BAD, 2)
    draw_lines(canvas, lines, box.inset(10), SMALL)
