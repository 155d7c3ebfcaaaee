"""The known rooms of a floor, small in the panel or large on the map screen."""

import math

from engine.rules.doors import door_state
from engine.rules.game import Game
from engine.window.canvas import Canvas, Rect
from engine.window.palette import DIM, GOLD, RAISED, VOID, WARNING, WHITE
from engine.window.sprites import Icon

WINDOW = 8
CLEARED, UNFINISHED, UNVISITED = "#5d5a78", "#7a3b3b", "#55516e"
PULSE_SECONDS = 0.6


def known_rooms(game: Game) -> tuple[set[int], list[tuple[int, int, str]]]:
    """The rooms that were visited or that a known way leads to, and those ways with their states."""
    stage, doors = game.stage, {door.link: door for door in game.map.doors}
    rooms = {index for index, state in enumerate(stage.rooms) if state.visited}
    ways: list[tuple[int, int, str]] = []
    for index, link in enumerate(game.map.links):
        state = door_state(game, doors[index]) if index in doors else "open"
        if state != "secret" and any(stage.rooms[room].visited for room in link.rooms):
            ways.append((*link.rooms, state))
    return rooms | {room for near, far, _ in ways for room in (near, far)}, ways


def room_boxes(game: Game, rooms: set[int], area: Rect, whole: bool) -> dict[int, Rect]:
    """A grid's window follows the hero. A journey's rooms are plotted by their centres."""
    plan = game.map
    centres = {i: plan.rooms[i].cell or divmod(plan.middle(plan.rooms[i]), plan.width)[::-1] for i in rooms}
    left, top = (min(centre[axis] for centre in centres.values()) for axis in (0, 1))
    across, down = (
        max(centre[axis] for centre in centres.values()) - low for axis, low in ((0, left), (1, top))
    )
    middle = [left + across / 2, top + down / 2]
    if plan.regions:
        unit = min(area.width / max(70, across + 20), area.height / max(50, down + 16))
        step, size = (unit, unit), (max(8, 7 * unit), max(7, 5.5 * unit))
    else:
        columns, rows = (max(WINDOW, across + 1), max(WINDOW, down + 1)) if whole else (WINDOW, WINDOW)
        step = (min(area.width / columns, area.height / rows * 1.4), area.height / rows)
        size = (step[0] * 0.78, step[1] * 0.78)
        for axis, (low, span) in enumerate(((left, across), (top, down))) if not whole else ():
            first = min(max(centres[game.stage.room][axis] - WINDOW // 2, low), low + span - WINDOW + 1)
            middle[axis] = middle[axis] if span < WINDOW else first + (WINDOW - 1) / 2
    boxes = {}
    for index, (x, y) in centres.items():
        spot = Rect(
            area.middle[0] + (x - middle[0]) * step[0], area.middle[1] + (y - middle[1]) * step[1], 0, 0
        )
        boxes[index] = spot.centred(*size)
    return boxes


def draw_minimap(canvas: Canvas, game: Game, area: Rect, now: float, whole: bool = False) -> dict[int, Rect]:
    rooms, ways = known_rooms(game)
    boxes = room_boxes(game, rooms, area, whole)
    canvas.clip(area)
    for near, far, door in ways:
        canvas.line(
            boxes[near].middle,
            boxes[far].middle,
            DIM if door in ("open", "locked") else WARNING,
            5 if whole else 2,
        )
    for index, box in sorted(boxes.items(), key=lambda pair: pair[0] == game.stage.room):
        state, room_type = game.stage.rooms[index], game.type_of(index)
        unfinished = state.state in ("unexplored", "combat") and bool(game.enemies_of(index))
        canvas.fill(box, (UNFINISHED if unfinished else CLEARED) if state.visited else VOID)
        if unfinished or not state.visited:
            canvas.outline(box, DIM if state.visited else UNVISITED, 2 if whole else 1)
        mark = Icon(room_type.glyph, room_type.color)
        if mark.glyph == " " and state.visited and _has_loot(game, index):
            mark = Icon("•", GOLD)
        if mark.glyph != " ":
            size = min(box.height * 1.15, 40)
            canvas.fill(box.inset(1), RAISED, 0.7 * state.visited)
            canvas.icon(mark, *box.centred(size, size)[:2], size)
        if index == game.stage.room:
            bright = math.floor(now / PULSE_SECONDS) % 2 == 0
            canvas.outline(box.inset(-2 if whole else -1), WHITE, 3 if whole else 2, 1 if bright else 0.5)
    canvas.clip(None)
    return boxes


def _has_loot(game: Game, room: int) -> bool:
    return any(
        game.map.room_map[at] == room and not all(loot.gear for loot in pile)
        for at, pile in game.stage.loot.items()
    )
