"""The card of whatever is on a tile."""

from engine.model.kinds.places import Promise, Tile
from engine.rules.progress.rooms import promise_of
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.space.doors import door_state, room_behind, seal_of
from engine.rules.space.sight import in_view
from engine.rules.state import HERO
from engine.text.prose import Prose
from engine.window.views.cards.creatures import foe_card
from engine.window.views.cards.loot import pile_card
from engine.window.views.cards.things import prose_for
from engine.window.views.palette import DIM, TEXT, readable
from engine.window.views.rows import Row, icon_of
from engine.worldgen.plan import Door

_DOORS = {
    "open": "Open.",
    "locked": "Locked until the fight ends.",
    "keyed": "It costs a key.",
    "barred": "Too high to climb.",
}


def place_card(game: Game, at: int) -> list[Row]:
    """Whatever is on a tile that has been seen. Empty for bare floor and walls."""
    if (actor := game.occupant.get(at)) and actor.id != HERO and at in in_view(game):
        return foe_card(game, actor)
    if pile := game.stage.loot.get(at):
        return pile_card(game, pile)
    if tile := game.terrain.tile(at):
        return _tile_card(game, tile, game.terrain.usable(at))
    door = game.terrain.doors.get(at)
    return _door_card(game, door) if door and door_state(game, door) != "secret" else []


def _tile_card(game: Game, tile: Tile, is_usable: bool) -> list[Row]:
    rows, prose = (
        [Row(tile.name, readable(tile.color), icon_of(game.content, tile), bold=True)],
        prose_for(game, you=False),
    )
    rows += [Row(tile.description, DIM)] if tile.description else []
    told = [each for each in tile.triggers.values() if each.rule or not is_usable]
    rows += map(Row, filter(None, map(prose.trigger, told)))
    rows += [Row(line, DIM) for line in prose.statuses_named()]
    return rows + [Row("Walk into it to use it.")] * is_usable


def promise_behind(game: Game, door: Door) -> Promise | None:
    """Of the room that a door leads into, from outside it and until it is cleared."""
    room = door.room if door.through is None else room_behind(game, door)
    is_waiting = game.stage.rooms[room].state != "cleared" and game.map.room_map[game.hero.at] != room
    return promise_of(game, room) if is_waiting else None


def _door_card(game: Game, door: Door) -> list[Row]:
    content, state, link = game.content, door_state(game, door), game.map.links[door.link]
    behind, seal = game.type_of(room_behind(game, door)), seal_of(game, door.link)
    terms = _DOORS.get(state, "Sealed until:")
    if state == "open" and link.kind == "one_way":
        terms = "A drop. You cannot come back this way."
    elif state == "barred" and link.kind == "shortcut":
        terms = (
            "Barred. Walk into it to lift the bar."
            if door.room == link.rooms[1]
            else "Barred, on the other side."
        )
    rows = [Row(f"Door: {behind.name}", TEXT, bold=True), Row(terms)]
    if state == "sealed" and seal:
        rows += map(Row, Prose(content).progress(seal.until, preview(game)))
        rows += [Row(f"Or spend a {content.items[seal.key].name}.")] if seal.key else []
    if promise := promise_behind(game, door):
        rows.append(Row(f"Reward: {promise.name}", readable(promise.color), icon_of(content, promise)))
    return rows + ([Row(behind.description, DIM)] if behind.description else [])
