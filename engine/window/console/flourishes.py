"""Drawing what briefly moves over the map."""

from collections.abc import Iterable

import numpy as np

from engine.window.console.viewport import Viewport
from engine.window.views.board.motion import Curtain, Fading, Figure, Flourish, Glow, Ripple, Trail
from engine.window.views.palette import VOID, WHITE, dimmed, rgb

Washes = dict[int, tuple[float, float, float, float]]
"""For a tile: the red, green and blue that are added to its paper, and the share of that which is kept."""


def draw_flourishes(view: Viewport) -> None:
    """A fight lays dozens of washes, so they are mixed first and applied at once."""
    washes: Washes = {}
    for flourish, along in view.scene.flourishes:
        match flourish:
            case Glow(tiles, color, strength):
                _wash(washes, tiles, color, strength * (1 - along))
            case Ripple(at, color):
                _wash(washes, [at], color, 0.5 * (1 - along))
            case Fading(at, icon):
                _wash(washes, [at], icon.color, 0.5 * (1 - along))
    if tiles := [*filter(view.shows, washes)]:
        cells, terms = view.cells_of(tiles), np.array([washes[at] for at in tiles], np.float32)[:, None, None]
        papers = view.grid.paper[cells][..., None].view(np.uint8)
        papers[..., :3] = papers[..., :3] * terms[..., 3:] + terms[..., :3]
        view.grid.paper[cells] = papers.view("<u4")[..., 0]
    for flourish, along in view.scene.flourishes:
        _draw(view, flourish, along)


def _wash(washes: Washes, tiles: Iterable[int], color: str, share: float) -> None:
    (red, green, blue), rest = rgb(color), 1 - share
    for at in tiles:
        r, g, b, kept = washes.get(at, (0, 0, 0, 1))
        washes[at] = r * rest + red * share, g * rest + green * share, b * rest + blue * share, kept * rest


def _draw(view: Viewport, flourish: Flourish, along: float) -> None:
    grid, is_calm = view.grid, view.scene.is_calm
    match flourish:
        case Figure(at, text, color, nth) if view.shows(at):
            block = view.block(at)
            x = block.x + block.width // 2 + (0, 3, -3)[nth % 3]
            grid.text(text, x, block.y - 1 - (along > 0.4 and not is_calm), color, align=0.5, paper=VOID)
        case Fading(at, icon) if view.shows(at):
            is_flashing = along < 0.4 and not is_calm
            view.glyph(view.block(at), icon.glyph, WHITE if is_flashing else dimmed(icon.color))
        case Trail(points, color, is_beam):
            grid.tint_cells(view.cells_along(points), color, (0.9 if is_beam else 0.45) * (1 - along))
        case Curtain(lifts=True):
            grid.fill(view.box._replace(height=round(view.box.height * (1 - along) ** 3)), VOID)
