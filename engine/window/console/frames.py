"""Drawing menus, pages and the other screens that are mostly words."""

from engine.window.console.grid import Box, Grid, wrap_rows
from engine.window.console.ground import Ground
from engine.window.console.minimap import draw_minimap
from engine.window.console.panel import panel_width
from engine.window.console.scene import draw_scene
from engine.window.views.display import ChartView, Listing, MenuView, PageView, ReloadView, Scroll, TitleView
from engine.window.views.palette import BAD, DIM, EDGE, GOLD, GOOD, PANEL, RAISED, TEXT, VOID, readable

UNITS_A_COLUMN = 9
SIDE, HEAD = 3, 2
"""From a frame's edge to what is in it."""
GUTTER, LEGEND_WIDTH, MOST_INTRO = 3, 26, 8


def _frame(grid: Grid, box: Box, title: str, footer: str, dim: float = 0.7) -> Box:
    """A titled box. Returns the space inside it."""
    grid.tint(grid.bounds, VOID, dim, ink_too=True)
    grid.frame(box, DIM)
    grid.text(f" {title} ", box.x + SIDE - 1, box.y, GOLD, box.width - 2 * SIDE + 2)
    if footer:
        grid.text(f" {footer} ", box.x + SIDE - 1, box.bottom - 1, DIM, box.width - 2 * SIDE + 2)
    return box.inset(SIDE, HEAD)


def _scrollbar(grid: Grid, area: Box, scroll: Scroll, total: int) -> None:
    first, shown = scroll.first, scroll.shown
    if total > shown:
        grid.repeat(track := Box(area.right + 1, area.y, 1, area.height), "│", EDGE)
        length = max(1, area.height * shown // total)
        top = area.y + round((area.height - length) * first / (total - shown))
        grid.repeat(track._replace(y=top, height=length), "█", DIM)


def draw_page(grid: Grid, page: PageView) -> None:
    width, scroll = min(int(page.width / UNITS_A_COLUMN), grid.bounds.width - 2), page.scroll
    lines = wrap_rows(page.rows, width - 2 * SIDE)
    part = scroll.fit(min(len(lines), grid.bounds.height - 2 * HEAD - 2), len(lines))
    footer = "↑↓ scroll   " * (len(lines) > scroll.shown) + page.footer
    area = _frame(grid, grid.bounds.centred(width, scroll.shown + 2 * HEAD), page.title, footer)
    grid.show_lines(lines[part], area)
    _scrollbar(grid, area, scroll, len(lines))


def draw_menu(grid: Grid, menu: MenuView) -> dict[int, Box]:
    """Returns where each entry that shows is."""
    entries, gutter = menu.listing.entries, GUTTER * bool(menu.detail_width)
    space = grid.bounds._replace(width=grid.bounds.width - panel_width(grid) * menu.spares_panel)
    wanted = max((menu.list_width + menu.detail_width) / UNITS_A_COLUMN + gutter, len(menu.footer))
    width = int(min(wanted, space.width - 2 * SIDE - 2))
    detail_width = int((width - gutter) * menu.detail_width / (menu.list_width + menu.detail_width))
    intro = wrap_rows(menu.intro, width)
    above = min(MOST_INTRO, len(intro)) + bool(intro)
    details = (len(wrap_rows(each.detail, detail_width)) for each in entries[:40] if detail_width)
    height = min(max(len(entries), max(details, default=0)) + above + 2 * HEAD, space.height - 2)
    area = _frame(grid, space.centred(width + 2 * SIDE, height), menu.title, menu.footer, menu.dim)
    grid.show_lines(intro, area._replace(height=MOST_INTRO))
    area = area.below(area.y + above)
    if detail_width:
        detail = area._replace(x=area.right - detail_width, width=detail_width)
        grid.repeat(Box(detail.x - 2, area.y, 1, area.height), "│", EDGE)
        grid.show_rows(entries[menu.listing.chosen].detail, detail)
    return _listing(grid, menu.listing, area._replace(width=width - detail_width - gutter))


def _listing(grid: Grid, listing: Listing, area: Box, step: int = 1) -> dict[int, Box]:
    entries, chosen, is_numbered, scroll = listing
    part = scroll.fit(max(1, area.height // step), len(entries), chosen)
    places = {}
    for index, entry in enumerate(entries[part], part.start):
        row = places[index] = Box(area.x - 1, area.y + (index - part.start) * step, area.width + 1, 1)
        x = area.x + 1
        if index == chosen:
            grid.fill(row, RAISED)
            grid.put(row.x, row.y, "►", GOLD)
        if is_numbered:
            x += grid.text(f"{index + 1} ", x, row.y, DIM)
        if entry.icon:
            grid.put(x, row.y, entry.icon.glyph, readable(entry.icon.color))
            x += 2
        taken = grid.text(entry.value, row.right - 1, row.y, DIM, row.width // 2, align=1)
        grid.text(entry.label, x, row.y, entry.color, row.right - x - taken - 1 - bool(taken))
    _scrollbar(grid, area, scroll, len(entries))
    return places


def draw_chart(grid: Grid, chart: ChartView) -> dict[int, Box]:
    area = _frame(grid, grid.bounds.inset(2, 1), chart.title, chart.footer)
    grid.fill(plot := area._replace(width=area.width - LEGEND_WIDTH - GUTTER), VOID)
    boxes = draw_minimap(grid, chart.minimap, plot.inset(2, 0), whole=True)
    chosen = boxes[chart.chosen]
    grid.repeat(chosen._replace(x=chosen.x - 1, width=1), "►", GOLD)
    grid.repeat(chosen._replace(x=chosen.right, width=1), "◄", GOLD)
    grid.show_rows(chart.legend, area._replace(x=area.right - LEGEND_WIDTH, width=LEGEND_WIDTH))
    return boxes


def draw_title(grid: Grid, ground: Ground, title: TitleView) -> dict[int, Box]:
    bounds, entries = grid.bounds, title.listing.entries
    side = bounds._replace(width=panel_width(grid) + 2)
    stage = Box(side.right, 0, bounds.width - side.width, bounds.height)
    if title.preview:
        draw_scene(grid, ground, title.preview, stage._replace(height=stage.height - 5))
    grid.show_rows(entries[title.listing.chosen].detail, stage.below(stage.bottom - 5).inset(4, 0))
    grid.fill(side, PANEL)
    inner = side.inset(3, 2)
    if (size := min(3, inner.width // max(1, len(title.name)))) > 1:
        for index, letter in enumerate(title.name):
            grid.large(Box(inner.x + index * size, inner.y + 3 - size, size, size), letter, TEXT)
    else:
        grid.text(title.name, inner.x, inner.y + 2, TEXT, inner.width)
    grid.repeat(Box(inner.x, inner.y + 3, inner.width, 1), "─", GOLD)
    grid.text(title.footer, side.x + 2, side.bottom - 2, DIM, side.width - 3)
    area = Box(inner.x, inner.y + 5, inner.width, inner.height - 6)
    return _listing(grid, title.listing, area, 2 if 2 * len(entries) <= area.height else 1)


def draw_reload(grid: Grid, reload: ReloadView) -> None:
    if not reload.errors:
        grid.text(" Reloaded ", 0, 0, GOOD, paper=VOID)
        return
    lines = wrap_rows(reload.errors, grid.bounds.width - 6)[:20]
    grid.frame(box := Box(1, 0, grid.bounds.width - 2, len(lines) + 2), BAD)
    grid.show_lines(lines, box.inset(2, 1))
