"""Drawing the known rooms, small in the panel or large on the map screen."""

from tcod.sdl.render import ScaleMode

from engine.window.sprites.canvas import Canvas, Rect
from engine.window.views.board.minimap import CORNERS, Minimap
from engine.window.views.board.motion import Spot
from engine.window.views.board.survey import Survey
from engine.window.views.palette import DIM, RAISED, VOID, WARNING, WHITE

WINDOW = 8
CLEARED, UNFINISHED, UNVISITED = "#5d5a78", "#7a3b3b", "#55516e"


def _boxes(minimap: Minimap, area: Rect, whole: bool) -> dict[int, Rect]:
    """In the panel, a window on rooms in cells follows the hero."""
    centres = minimap.centres
    left, top = (min(centre[axis] for centre in centres.values()) for axis in (0, 1))
    across, down = (
        max(centre[axis] for centre in centres.values()) - low for axis, low in ((0, left), (1, top))
    )
    middle = [left + across / 2, top + down / 2]
    if not minimap.in_cells:
        unit = min(area.width / max(70, across + 20), area.height / max(50, down + 16))
        step, size = (unit, unit), (max(8, 7 * unit), max(7, 5.5 * unit))
    else:
        columns, rows = (max(WINDOW, across + 1), max(WINDOW, down + 1)) if whole else (WINDOW, WINDOW)
        step = (min(area.width / columns, area.height / rows * 1.4), area.height / rows)
        size = (step[0] * 0.78, step[1] * 0.78)
        for axis, (low, span) in enumerate(((left, across), (top, down))) if not whole else ():
            first = min(max(centres[minimap.here][axis] - WINDOW // 2, low), low + span - WINDOW + 1)
            middle[axis] = middle[axis] if span < WINDOW else first + (WINDOW - 1) / 2
    boxes = {}
    for index, (x, y) in centres.items():
        spot = Rect(
            area.middle[0] + (x - middle[0]) * step[0], area.middle[1] + (y - middle[1]) * step[1], 0, 0
        )
        boxes[index] = spot.centred(*size)
    return boxes


def _ground(canvas: Canvas, survey: Survey, first: Spot, last: Spot) -> None:
    rgba = survey.rgba
    texture = canvas.texture((rgba.shape, rgba.tobytes()), lambda: rgba)
    texture.scale_mode = ScaleMode.NEAREST
    place = canvas.pixels(Rect(*first, last[0] - first[0], last[1] - first[1]))
    canvas.renderer.copy(texture, None, place)


def draw_minimap(canvas: Canvas, minimap: Minimap, area: Rect, whole: bool = False) -> dict[int, Rect]:
    boxes = _boxes(minimap, area, whole)
    canvas.clip(area)
    if minimap.survey:
        _ground(canvas, minimap.survey, *(boxes.pop(each).middle for each in CORNERS))
    for near, far, is_shut in minimap.ways:
        canvas.line(boxes[near].middle, boxes[far].middle, WARNING if is_shut else DIM, 5 if whole else 2)
    for index, landmark in minimap.landmarks.items():
        size, box = 32.0 if whole else 16.0, boxes.pop(index)
        if landmark.mark:
            canvas.icon(landmark.mark, *box.centred(size, size)[:2], size)
    for index, box in sorted(boxes.items(), key=lambda pair: pair[0] == minimap.here):
        room = minimap.rooms[index]
        canvas.fill(box, (UNFINISHED if room.is_unfinished else CLEARED) if room.is_visited else VOID)
        if room.is_unfinished or not room.is_visited:
            canvas.outline(box, DIM if room.is_visited else UNVISITED, 2 if whole else 1)
        if room.mark:
            size = min(box.height * 1.15, 40)
            canvas.fill(box.inset(1), RAISED, 0.7 * room.is_visited)
            canvas.icon(room.mark, *box.centred(size, size)[:2], size)
        if room.dot:
            size = min(box.height * 0.9, 32)
            canvas.icon(room.dot, box.right - size * 0.75, box.y - size * 0.25, size)
        if index == minimap.here:
            canvas.outline(
                box.inset(-2 if whole else -1), WHITE, 3 if whole else 2, 1 if minimap.is_bright else 0.5
            )
    canvas.clip(None)
    return boxes
