"""What state a door is in, and opening the ones that are shut."""

from typing import Literal

from engine.logic.conditions import holds
from engine.logic.prose import Prose
from engine.model import moments
from engine.model.places import Seal
from engine.rules import events
from engine.rules.game import Game
from engine.rules.scope import Scope, stock
from engine.rules.state import Prompt
from engine.rules.triggers import notify
from engine.worldgen.plan import Door

DoorState = Literal["open", "locked", "sealed", "keyed", "secret"]


def door_state(game: Game, door: Door) -> DoorState:
    kind = game.map.links[door.link].kind
    if kind != "plain" and door.link not in game.stage.opened:
        return kind
    room = game.stage.rooms[door.room]
    if not room.locked:
        return "open"
    way_in_is_open = game.type_of(door.room).locks == "all_but_entrance" and not room.barred
    return "open" if way_in_is_open and door.link == room.entrance else "locked"


def room_behind(game: Game, door: Door) -> int:
    near, far = game.map.links[door.link].rooms
    return far if door.room == near else near


def seal_of(game: Game, link: int) -> Seal | None:
    return game.type_of(game.map.links[link].rooms[1]).seal


def doors_in_state(game: Game, room: int, state: DoorState) -> list[int]:
    return [door.at for door in game.map.doors if door.room == room and door_state(game, door) == state]


def open_link(game: Game, link: int, note: str = "") -> None:
    game.stage.opened.append(link)
    game.events.append(
        events.DoorsChanged([door.at for door in game.map.doors if door.link == link], True, note)
    )


def reveal_secret(game: Game, door: Door) -> None:
    if door_state(game, door) == "secret":
        open_link(game, door.link)
        game.events.append(events.SecretFound(door.at))
        notify(game, moments.FoundSecret, game.hero)


def check_seals(game: Game) -> None:
    for index in game.sealed_links:
        if index not in game.stage.opened:
            seal = seal_of(game, index)
            if seal is None or holds(seal.until, Scope(game, game.hero)):
                open_link(game, index, "A seal gives way.")


def try_door(game: Game, door: Door) -> bool:
    """The hero pushes at a door that is not open. True if that took a turn."""
    state, purse = door_state(game, door), game.run.purse
    if state == "secret":
        return False
    reason = "The door is locked until the fight ends."
    if not game.stage.rooms[door.room].locked:
        reason = "The door needs a key."
        if state == "keyed" and purse["keys"]:
            purse["keys"] -= 1
            open_link(game, door.link, "The key turns.")
            return True
        if state == "sealed" and (seal := seal_of(game, door.link)):
            game.stirred = True
            reason = f"Sealed: {Prose(game.content).condition(seal.until)}"
            key = seal.key and game.content.items[seal.key]
            if key and stock(game, key.id):
                game.run.prompts.append(Prompt("unseal", f"Spend the {key.name}?", door.at, ids=[key.id]))
                return False
            reason += f", or bring a {key.name}." if key else "."
    game.events.append(events.Refused(reason))
    return False
