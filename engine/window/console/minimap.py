"""Drawing the known rooms, small in the panel or large on the map screen."""

from collections import Counter

import numpy as np
import tcod.los

from engine.model.geometry import CARDINALS, sign
from engine.window.console.grid import Box, Grid, packed
from engine.window.console.pixels.glyphs import SPACE
from engine.window.console.pixels.lines import JUNCTIONS
from engine.window.views.board.minimap import CORNERS, Minimap
from engine.window.views.board.survey import Survey
from engine.window.views.palette import DIM, RAISED, TEXT, VOID, WARNING, WHITE, readable

WINDOW = 8
SMALL_STEP = (3, 1)
CLEARED, UNFINISHED, HERE = "#47445e", "#7a3b3b", "#b9b4d0"


def _boxes(minimap: Minimap, area: Box, whole: bool) -> dict[int, Box]:
    """In the panel, a window on rooms in cells follows the hero."""
    centres = minimap.centres
    lows, highs = ([pick(each[axis] for each in centres.values()) for axis in (0, 1)] for pick in (min, max))
    spans = [high - low for low, high in zip(lows, highs, strict=True)]
    steps: tuple[float, ...] = SMALL_STEP if area.width >= WINDOW * SMALL_STEP[0] else (2, 1)
    size = (2, 1)
    if not minimap.in_cells:
        size = (5, 1) if whole else size
        steps = ((area.width - size[0]) / max(70, spans[0]), (area.height - 1) / max(50, spans[1]))
    elif whole:
        steps = (max(3, min(10, area.width // (spans[0] + 1))), max(1, min(4, area.height // (spans[1] + 1))))
        size = (max(2, int(steps[0]) - 3), max(1, int(steps[1]) - 1))
    elif spans[0] < WINDOW - 1 and 2 * spans[1] < area.height and 4 * spans[0] + 3 <= area.width:
        steps, size = (4, 2), (3, 1)
    else:
        for axis in (axis for axis in (0, 1) if spans[axis] >= WINDOW):
            lows[axis] = min(
                max(centres[minimap.here][axis] - WINDOW // 2, lows[axis]), highs[axis] - WINDOW + 1
            )
            spans[axis] = WINDOW - 1
    left, top, _, _ = area.centred(round(spans[0] * steps[0]) + size[0], round(spans[1] * steps[1]) + size[1])
    return {
        index: Box(left + round((x - lows[0]) * steps[0]), top + round((y - lows[1]) * steps[1]), *size)
        for index, (x, y) in centres.items()
    }


def _middle(box: Box) -> tuple[int, int]:
    return box.x + (box.width - 1) // 2, box.y + box.height // 2


def _ground(grid: Grid, survey: Survey, box: Box) -> None:
    """Two dots a cell. Each is its brightest tile, as a trail is narrower than a dot."""
    rgba = survey.rgba
    ranked = rgba[..., :3].sum(axis=2, dtype=np.int64) << 32 | rgba.view("<u4")[..., 0]
    ranked[rgba[..., 3] == 0] = packed(VOID)
    for axis, dots in enumerate((2 * box.height, box.width)):
        ranked = np.maximum.reduceat(ranked, np.arange(dots) * ranked.shape[axis] // dots, axis)
    colors, part = ranked.astype(np.uint32), np.s_[box.y : box.bottom, box.x : box.right]
    grid.codes[part] = np.where(colors[::2] == colors[1::2], SPACE, ord("▀"))
    grid.ink[part], grid.paper[part] = colors[::2], colors[1::2]


def draw_minimap(grid: Grid, minimap: Minimap, area: Box, whole: bool = False) -> dict[int, Box]:
    boxes, grid.clip = _boxes(minimap, area, whole), area
    if minimap.survey:
        (left, top), (right, bottom) = (_middle(boxes.pop(each)) for each in CORNERS)
        _ground(grid, minimap.survey, Box(left, top, right - left + 1, bottom - top + 1))
    doors = Counter[int]()
    for near, far, is_shut in minimap.ways:
        (x, y), (to_x, to_y) = _middle(boxes[near]), _middle(boxes[far])
        letter = "─" if y == to_y else "│" if x == to_x else "·"
        for column, row in tcod.los.bresenham((x, y), (to_x, to_y)).tolist():
            grid.put(column, row, letter, WARNING if is_shut else DIM)
        if (heading := (sign(to_x - x), sign(to_y - y))) in CARDINALS:
            way = CARDINALS.index(heading)
            doors[near] |= 1 << way
            doors[far] |= 1 << (way + 2) % 4
    for index, landmark in minimap.landmarks.items():
        x, y = _middle(boxes.pop(index))
        if landmark.mark:
            grid.put(x, y, landmark.mark.glyph, readable(landmark.mark.color), VOID)
    for index, box in sorted(boxes.items(), key=lambda pair: pair[0] == minimap.here):
        room, is_here, (x, y) = minimap.rooms[index], index == minimap.here, _middle(box)
        paper = (UNFINISHED if room.is_unfinished else CLEARED) if room.is_visited else RAISED
        grid.fill(box, (WHITE if minimap.is_bright else HERE) if is_here else paper)
        # Rooms in rows that touch have no cell between them, so each shows its own doors.
        if box.width == 2 and minimap.in_cells:
            ink = VOID if is_here else TEXT if room.is_visited else DIM
            grid.text(JUNCTIONS[doors[index]] + " ─"[doors[index] >> 1 & 1], x, y, ink)
            x += 1
        if room.mark or is_here:
            letter = room.mark.glyph if room.mark else "@"
            grid.put(x, y, letter, VOID if is_here or not room.mark else readable(room.mark.color))
        elif whole and not room.is_visited:
            grid.put(x, y, "?", DIM)
        if room.dot and x < box.right - 1:
            grid.put(box.right - 1, box.y, room.dot.glyph, VOID if is_here else room.dot.color)
    grid.clip = grid.bounds
    return boxes
