"""The full map, and travel to a room picked on it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.rules.doors import room_behind
from engine.rules.game import Game
from engine.window.canvas import Canvas, Rect
from engine.window.inputs import Input, Pointer, Press
from engine.window.keys import WAYS
from engine.window.minimap import draw_minimap
from engine.window.palette import DIM, GOLD, VOID, readable
from engine.window.rows import BLANK, Row, draw_rows, heading
from engine.window.screens.base import Screen
from engine.window.screens.page import draw_frame
from engine.window.sprites import Icon
from engine.window.travel import heart_of

if TYPE_CHECKING:
    from engine.window.app import App

LEGEND_WIDTH = 260
_STATES = {"unexplored": "Not cleared", "combat": "A fight", "cleared": "Cleared", "peaceful": "Quiet"}


class ChartScreen(Screen):
    floats = True

    def __init__(self, app: "App", game: Game, walk_to: Callable[[set[int]], None]) -> None:
        super().__init__(app)
        self.game, self.walk_to, self.chosen = game, walk_to, game.stage.room
        self.boxes: dict[int, Rect] = {}

    def handle(self, given: Input) -> None:
        match given:
            case Pointer():
                under = next((room for room, box in self.boxes.items() if box.holds(given.x, given.y)), None)
                self.chosen = self.chosen if under is None else under
                if given.click and under is not None:
                    self._travel()
            case Press() if given.action in WAYS and self.boxes:
                self._choose_toward(*WAYS[given.action])
            case Press(action="confirm"):
                self._travel()
            case Press(repeat=False) if given.action:
                self.close()

    def _choose_toward(self, dx: int, dy: int) -> None:
        x, y = self.boxes[self.chosen].middle
        gaps = {room: (box.middle[0] - x, box.middle[1] - y) for room, box in self.boxes.items()}
        costs = {
            r: gx * dx + gy * dy + 2 * abs(gx * dy - gy * dx)
            for r, (gx, gy) in gaps.items()
            if gx * dx + gy * dy > 1
        }
        self.chosen = min(costs, key=costs.__getitem__, default=self.chosen)

    def _travel(self) -> None:
        game, room = self.game, self.game.map.rooms[self.chosen]
        self.close()
        if game.stage.rooms[room.id].visited:
            self.walk_to(heart_of(game, room))
        else:
            doors = {door.at for door in game.map.doors if room.id in (door.room, room_behind(game, door))}
            self.walk_to(doors | {at for at in game.map.inside(room) if game.terrain.safe[at]})

    def draw(self, canvas: Canvas) -> None:
        game, key = self.game, self.app.bindings.label
        footer = f"↑↓←→ pick a room   {key('confirm')} travel   {key('back')} close"
        area = draw_frame(canvas, canvas.bounds.inset(30), game.floor.name, footer)
        chart = area._replace(width=area.width - LEGEND_WIDTH - 20)
        canvas.fill(chart, VOID)
        self.boxes = draw_minimap(canvas, game, chart.inset(12), 0, whole=True)
        canvas.outline(self.boxes[self.chosen].inset(-7), GOLD, 2)
        state, room = game.stage.rooms[self.chosen], game.map.rooms[self.chosen]
        rows = [
            heading(game.type_of(room.id).name),
            Row(_STATES[state.state] if state.visited else "Not visited"),
        ]
        if room.zone is not None and state.visited:
            rows.append(Row(game.content.zones[game.map.regions[room.zone].zone].name, DIM))
        kinds = dict.fromkeys(game.type_of(each) for each in self.boxes)
        legend = [
            Row(each.name, readable(each.color), Icon(each.glyph, each.color))
            for each in kinds
            if each.glyph != " "
        ]
        rows += [BLANK, *legend, Row("Something lies there", DIM, Icon("•", GOLD))]
        draw_rows(canvas, rows, area._replace(x=area.right - LEGEND_WIDTH, width=LEGEND_WIDTH))
