"""Drawing a run: the map, the panel, and the words above and below the map."""

from engine.window.console.grid import Box, Grid, wrap_rows
from engine.window.console.ground import Ground
from engine.window.console.panel import draw_panel, panel_width
from engine.window.console.scene import draw_scene
from engine.window.console.viewport import Viewport
from engine.window.views.board.aiming import Outcome
from engine.window.views.palette import CALM, DIM, GOLD, HEALTH, PANEL, VOID, WHITE, dimmed, readable
from engine.window.views.rows import Row
from engine.window.views.run import RunView

MOST_NOTICE_LINES = 3


def draw_run(grid: Grid, ground: Ground, run: RunView) -> tuple[Viewport, dict[int, Box]]:
    """Also returns where each thing of the belt is."""
    whole = grid.bounds._replace(width=grid.bounds.width - panel_width(grid, run.panel.is_slim))
    keys = wrap_rows([Row(run.panel.controls, DIM)], whole.width - 2)
    area = whole._replace(height=whole.height - len(keys))
    above = _lines_above(run, area)
    view = draw_scene(grid, ground, run.scene, area, len(above) + bool(run.boss))
    grid.clip = area
    for at, arrow in run.landings:
        grid.tint(block := view.block(at), arrow.color, 0.3)
        view.glyph(block, arrow.glyph, arrow.color)
    if run.aim:
        grid.tint_cells(view.cells_of(run.aim.places), CALM, 0.14)
        grid.tint(view.block(run.aim.cursor), WHITE, 0.35)
    # Where a tile is one cell, a label would hide whom it is about.
    if run.aim or (run.glance.labels and view.height > 1):
        _outcome(view, run.aim.outcome if run.aim else run.glance)
    if boss := run.boss:
        bar, label = Box(area.x + 2, area.y, area.width - 4, 1), f"{boss.name}  {boss.hp:g}/{boss.max_hp:g}"
        grid.bar(bar, boss.hp / boss.max_hp, HEALTH, label, WHITE)
    for y, line in enumerate(above, area.y + bool(run.boss)):
        grid.text(f" {line.text} ", area.x + area.width // 2, y, line.color, align=0.5, paper=VOID)
    notices = wrap_rows(run.notices, area.width - 2)[-MOST_NOTICE_LINES:]
    for y, line in enumerate(notices, area.bottom - len(notices)):
        grid.text(f" {line.text} ", area.x, y, line.color, paper=VOID)
    grid.clip = grid.bounds
    grid.fill(foot := whole.below(area.bottom), PANEL)
    grid.show_lines(keys, foot.inset(1, 0))
    return view, draw_panel(grid, run.panel)


def _lines_above(run: RunView, area: Box) -> list[Row]:
    lines = [Row(text, GOLD) for text in (run.caption, run.wave, run.aim.heading if run.aim else "") if text]
    lines += [run.banner._replace(text=f"── {run.banner.text} ──")] if run.banner else []
    return wrap_rows([*lines, *([Row(run.hint, CALM)] if run.hint else [])], area.width - 4)


def _outcome(view: Viewport, outcome: Outcome) -> None:
    grid, (tiles, labels, moves, *_) = view.grid, outcome
    grid.tint_cells(view.cells_of(tiles), GOLD, 0.35)
    for start, end, icon in moves:
        middles = [(x + 0.5, y + 0.5) for x, y in map(view.spot, (start, end))]
        grid.tint_cells(view.cells_along(middles), WHITE, 0.25)
        view.glyph(view.block(end), icon.glyph, dimmed(readable(icon.color)))
    for at, label in labels.items():
        _label(view, at, label)


def _label(view: Viewport, at: int, label: Row) -> None:
    """At its tile's foot, or under a small tile. It goes above, or to the side, to keep off the hero."""
    block, hero, length = view.block(at), view.block(view.scene.framing.hero), len(label.text)
    x, y = block.x + block.width // 2 - length // 2, block.bottom - (view.height > 2)
    if block != hero and any(hero.holds(x + each, y) for each in range(length)):
        if block.y < hero.y:
            y = block.y - 1
        else:
            x = hero.right if block.x > hero.x else hero.x - length
    view.grid.text(label.text, x, y, label.color, paper=VOID)
