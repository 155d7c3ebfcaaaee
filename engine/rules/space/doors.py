"""What state a door is in, and opening the ones that are shut."""

from typing import Literal

from engine.model import moments
from engine.model.kinds.places import RoomType, Seal
from engine.model.values import KEYS
from engine.rules import events
from engine.rules.run.game import Game
from engine.rules.run.resources import add_to_counter, counter_value, stock
from engine.rules.run.scope import scope_of
from engine.rules.run.triggers import notify
from engine.rules.state import Prompt
from engine.worldgen.plan import FLOOR, Door
from engine.worldgen.roamers import can_stand_open

DoorState = Literal["open", "locked", "sealed", "keyed", "secret", "barred"]


def door_state(game: Game, door: Door) -> DoorState:
    link = game.map.links[door.link]
    if link.kind == "one_way":
        if game.stage.room != link.rooms[0]:
            return "barred"
    elif link.kind != "plain" and door.link not in game.stage.opened:
        return "barred" if link.kind == "shortcut" else link.kind
    room = game.stage.rooms[door.room]
    if not room.locked:
        return "open"
    way_in_is_open = game.type_of(door.room).locks == "all_but_entrance" and not room.barred
    return "open" if way_in_is_open and door.link == room.entrance else "locked"


def room_behind(game: Game, door: Door) -> int:
    near, far = game.map.links[door.link].rooms
    return far if door.room == near else near


def guarded_type(game: Game, link: int) -> RoomType:
    """That of the room which is the farther from the start."""
    return game.type_of(game.map.links[link].rooms[1])


def seal_of(game: Game, link: int) -> Seal | None:
    return guarded_type(game, link).seal


def doors_in_state(game: Game, room: int, state: DoorState) -> list[int]:
    return [door.at for door in game.map.doors if door.room == room and door_state(game, door) == state]


def open_link(game: Game, link: int, by: events.Opening) -> None:
    game.stage.opened.append(link)
    if (roaming := game.settings.roaming) and roaming.doors:
        for door in game.map.doors:
            if door.link == link and can_stand_open(game.map, door):
                game.terrain.set_tile(door.at, FLOOR)
    game.events.append(
        events.DoorsChanged([door.at for door in game.map.doors if door.link == link], True, by)
    )


def reveal_secret(game: Game, door: Door) -> None:
    if door_state(game, door) == "secret":
        open_link(game, door.link, "blast")
        game.events.append(events.SecretFound(door.at))
        notify(game, moments.FoundSecret, game.hero)


def check_seals(game: Game) -> None:
    for index, seal in game.seals:
        if index not in game.stage.opened:
            if seal is None or seal.until.holds(scope_of(game, game.hero)):
                open_link(game, index, "condition")


def try_door(game: Game, door: Door) -> bool:
    """The hero pushes at a door that is not open. True if that took a turn."""
    state = door_state(game, door)
    if state == "secret":
        return False
    if game.stage.rooms[door.room].locked:
        return game.refuse("locked")
    if state == "barred":
        link = game.map.links[door.link]
        if link.kind != "shortcut" or door.room != link.rooms[1]:
            return game.refuse("barred")
        open_link(game, door.link, "unbarred")
        return True
    if state == "keyed" and counter_value(game, KEYS) >= 1:
        add_to_counter(game, KEYS, -1)
        open_link(game, door.link, "key")
        return True
    if state != "sealed" or (seal := seal_of(game, door.link)) is None:
        return game.refuse("needs_key")
    game.scratch.seals_may_open = True
    if seal.key and stock(game, seal.key):
        game.run.prompts.append(Prompt("unseal", door.at, ids=[seal.key]))
    else:
        game.events.append(events.Refused("sealed", room_type=guarded_type(game, door.link).id))
    return False
