"""The known rooms of a floor, and the ways between them."""

import math
from typing import NamedTuple

from engine.model.geometry import Vector
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state
from engine.window.views.board.survey import Survey
from engine.window.views.palette import GOLD
from engine.window.views.rows import Icon, icon_of
from engine.worldgen.plan import MOST_ROOMS

PULSE_SECONDS = 0.6
LOOT_DOT = Icon("•", GOLD)
CORNERS = MOST_ROOMS, MOST_ROOMS + 1
"""The numbers among `centres` of a survey's first and last tiles."""


class RoomView(NamedTuple):
    centre: Vector
    is_visited: bool
    is_unfinished: bool
    mark: Icon | None
    dot: Icon | None = None
    """Something lies there, and its `mark` is taken."""


class Minimap(NamedTuple):
    rooms: dict[int, RoomView]
    ways: list[tuple[int, int, bool]]
    """Two rooms, and whether the way between them is shut for more than a fight."""
    in_cells: bool
    """Centres count rooms, and not tiles."""
    here: int
    is_bright: bool
    landmarks: dict[int, RoomView]
    """By numbers that no room has."""
    survey: Survey | None = None

    @property
    def centres(self) -> dict[int, Vector]:
        corners = zip(CORNERS, self.survey[:2], strict=True) if self.survey else ()
        return {index: each.centre for index, each in (self.rooms | self.landmarks).items()} | dict(corners)

    def over(self, survey: Survey | None) -> "Minimap":
        """The ground then shows the ways, and only one that is shut or untried keeps its line."""
        untried = {index for index, room in self.rooms.items() if not room.is_visited}
        ways = [(near, far, is_shut) for near, far, is_shut in self.ways if is_shut or untried & {near, far}]
        return self._replace(ways=ways, survey=survey) if survey else self


def minimap_of(game: Game, now: float) -> Minimap:
    rooms, ways = _known_rooms(game)
    with_loot = {
        game.map.room_map[at]
        for at, pile in game.stage.loot.items()
        if not all(each.shop or (each.gear and each.dropped) for each in pile)
    }
    return Minimap(
        {index: _room(game, index, index in with_loot) for index in rooms},
        [(near, far, door not in ("open", "locked")) for near, far, door in ways],
        game.room.cell is not None,
        game.stage.room,
        math.floor(now / PULSE_SECONDS) % 2 == 0,
        {
            -at: RoomView(game.map.vector(0, at), False, False, icon_of(game.content, tile))
            for at, tile in game.terrain.landmarks()
            if game.stage.seen[at] and game.room.cell is None
        },
    )


def _room(game: Game, index: int, has_loot: bool) -> RoomView:
    room, state, room_type = game.map.rooms[index], game.stage.rooms[index], game.type_of(index)
    mark = None if room_type.glyph == " " else Icon(room_type.glyph, room_type.color)
    dot = LOOT_DOT if state.visited and has_loot else None
    unfinished = state.state in ("unexplored", "combat") and bool(game.enemies_of(index))
    return RoomView(
        room.cell or game.map.vector(0, game.map.middle(room)),
        state.visited,
        unfinished,
        mark or dot,
        mark and dot,
    )


def _known_rooms(game: Game) -> tuple[set[int], list[tuple[int, int, str]]]:
    """The rooms that were visited or that a known way leads to, and those ways with their states."""
    stage, doors = game.stage, {door.link: door for door in game.map.doors}
    rooms = {index for index, state in enumerate(stage.rooms) if state.visited}
    ways: list[tuple[int, int, str]] = []
    for index, link in enumerate(game.map.links):
        if not rooms.isdisjoint(link.rooms):
            if (state := door_state(game, doors[index]) if index in doors else "open") != "secret":
                ways.append((*link.rooms, state))
    return rooms | {room for near, far, _ in ways for room in (near, far)}, ways
