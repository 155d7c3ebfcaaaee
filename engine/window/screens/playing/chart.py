"""The full map, and travel to a room picked on it."""

from collections.abc import Callable

from engine.rules.run.game import Game
from engine.rules.space.doors import room_behind
from engine.window.input.devices import Input, Pointer, Press
from engine.window.input.keys import WAYS
from engine.window.input.travel import heart_of
from engine.window.screens.base import Close, Next, Screen
from engine.window.shell import Shell
from engine.window.views.board.minimap import LOOT_DOT, minimap_of
from engine.window.views.board.survey import survey_of
from engine.window.views.display import ChartView, View
from engine.window.views.palette import DIM, readable
from engine.window.views.rows import BLANK, Icon, Row, heading, icon_of

_STATES = {"unexplored": "Not cleared", "combat": "A fight", "cleared": "Cleared", "peaceful": "Quiet"}


class ChartScreen(Screen):
    floats = True

    def __init__(self, shell: Shell, game: Game, walk_to: Callable[[set[int]], None]) -> None:
        super().__init__(shell)
        self.game, self.walk_to, self.chosen = game, walk_to, game.stage.room
        self.minimap = minimap_of(game, 0).over(survey_of(game))

    def handle(self, given: Input) -> Next:
        match given:
            case Pointer():
                under = given.over.room
                self.chosen = self.chosen if under is None else under
                if given.click and under is not None:
                    return Close(self, self._travel)
            case Press() if given.action in WAYS:
                self._choose_toward(*WAYS[given.action])
            case Press(action="confirm"):
                return Close(self, self._travel)
            case Press(repeat=False) if given.action:
                return self.close()
        return None

    def _choose_toward(self, dx: int, dy: int) -> None:
        x, y = self.minimap.rooms[self.chosen].centre
        gaps = {index: (room.centre[0] - x, room.centre[1] - y) for index, room in self.minimap.rooms.items()}
        costs = {
            r: gx * dx + gy * dy + 2 * abs(gx * dy - gy * dx)
            for r, (gx, gy) in gaps.items()
            if gx * dx + gy * dy > 0
        }
        self.chosen = min(costs, key=costs.__getitem__, default=self.chosen)

    def _travel(self) -> None:
        game, room = self.game, self.game.map.rooms[self.chosen]
        if game.stage.rooms[room.id].visited:
            self.walk_to(heart_of(game, room))
        else:
            doors = {door.at for door in game.map.doors if room.id in (door.room, room_behind(game, door))}
            self.walk_to(doors | {at for at in game.map.inside(room) if game.terrain.safe[at]})

    def view(self) -> View:
        game, key = self.game, self.shell.bindings.label
        footer = f"↑↓←→ pick a room   {key('confirm')} travel   {key('back')} close"
        state, room = game.stage.rooms[self.chosen], game.map.rooms[self.chosen]
        rows = [
            heading(game.type_of(room.id).name),
            Row(_STATES[state.state] if state.visited else "Not visited"),
        ]
        if room.zone is not None and state.visited:
            rows.append(Row(game.content.zones[game.map.regions[room.zone].zone].name, DIM))
        kinds = dict.fromkeys(game.type_of(each) for each in self.minimap.rooms)
        legend = [
            Row(each.name, readable(each.color), Icon(each.glyph, each.color))
            for each in kinds
            if each.glyph != " "
        ]
        landmarks = (tile for at, tile in game.terrain.landmarks() if game.stage.seen[at])
        legend += [Row(x.name, readable(x.color), icon_of(game.content, x)) for x in dict.fromkeys(landmarks)]
        rows += [BLANK, *legend, Row("Something lies there", DIM, LOOT_DOT)]
        return ChartView(game.floor.name, self.minimap, self.chosen, rows, footer)
