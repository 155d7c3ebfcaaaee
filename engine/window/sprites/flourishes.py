"""Drawing what briefly moves over the map."""

import math
from itertools import pairwise

from engine.window.sprites.canvas import BODY, HEADING
from engine.window.sprites.viewport import Viewport
from engine.window.views.board.motion import Curtain, Fading, Figure, Flourish, Glow, Ripple, Trail
from engine.window.views.palette import VOID, WHITE


def draw_flourish(view: Viewport, flourish: Flourish, along: float) -> None:
    canvas, is_calm = view.canvas, view.scene.is_calm
    match flourish:
        case Glow(tiles, color, strength):
            for at in filter(view.shows, tiles):
                canvas.fill(view.rect(at).inset(view.tile * 0.2 * along), color, strength * (1 - along))
        case Ripple(at, color) if view.shows(at):
            grown = 0 if is_calm else view.tile * (0.3 - 0.7 * along)
            canvas.outline(view.rect(at).inset(grown), color, view.tile / 12, 1 - along)
        case Figure(at, text, color, nth) if view.shows(at):
            rect = view.rect(at)
            x, y = rect.middle[0], rect.y - 4 + 22 * (nth % 3) - (0 if is_calm else 22 * along**0.5)
            size, alpha = HEADING if view.tile > 40 else BODY, min(1, 3 - 3 * along)
            for shift, ink in ((2, VOID), (0, color)):
                canvas.text(text, x + shift, y + shift, ink, size, align=0.5, bold=True, alpha=alpha)
        case Fading(at, icon) if view.shows(at):
            rect = view.rect(at)
            canvas.icon(icon, rect.x, rect.y, view.tile, 1 - along, flat="" if is_calm else WHITE)
            for spoke in range(0 if is_calm else 8):
                dx, dy = (
                    trig(spoke * math.pi / 4 + at) * along * view.tile * 0.8 for trig in (math.cos, math.sin)
                )
                canvas.fill(
                    rect._replace(x=rect.x + dx, y=rect.y + dy).inset(view.tile * 0.45), icon.color, 1 - along
                )
        case Trail(points, color, is_beam, size, stripes):
            thickness = view.tile * (0.3 if is_beam else 0.07) * size * (1 - along)
            # Each colour lies within the one before.
            inks = (color, *stripes, WHITE) if is_beam else (color,)
            for start, end in pairwise(points):
                for index, ink in enumerate(inks):
                    canvas.line(
                        view.point(start), view.point(end), ink, thickness * (1 - index / (len(inks) - 0.5))
                    )
        case Curtain(darkness, lifts):
            canvas.fill(view.area, VOID, darkness * (1 - along))
            if lifts:
                canvas.fill(view.area._replace(height=view.area.height * (1 - along) ** 3), VOID)
