"""Drawing what briefly moves over the map."""

from engine.window.console.viewport import Viewport
from engine.window.views.board.motion import Curtain, Fading, Figure, Flourish, Glow, Ripple, Trail
from engine.window.views.palette import VOID, WHITE, dimmed


def draw_flourish(view: Viewport, flourish: Flourish, along: float) -> None:
    grid, is_calm = view.grid, view.scene.is_calm
    match flourish:
        case Glow(tiles, color, strength):
            grid.tint_cells(view.cells_of(tiles), color, strength * (1 - along))
        case Ripple(at, color) if view.shows(at):
            grid.tint(view.block(at), color, 0.5 * (1 - along))
        case Figure(at, text, color, nth) if view.shows(at):
            block = view.block(at)
            x, y = (
                block.x + block.width // 2 + (0, 3, -3)[nth % 3],
                block.y - 1 - (along > 0.4 and not is_calm),
            )
            grid.text(text, x, y, color, align=0.5, paper=VOID)
        case Fading(at, icon) if view.shows(at):
            view.glyph(
                view.block(at), icon.glyph, WHITE if along < 0.4 and not is_calm else dimmed(icon.color)
            )
            grid.tint(view.block(at), icon.color, 0.5 * (1 - along))
        case Trail(points, color, is_beam):
            grid.tint_cells(view.cells_along(points), color, (0.9 if is_beam else 0.45) * (1 - along))
        case Curtain(lifts=True):
            grid.fill(view.box._replace(height=round(view.box.height * (1 - along) ** 3)), VOID)
