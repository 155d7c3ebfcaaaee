"""Commands, as the hero carries them out."""

from engine.model import moments
from engine.model.geometry import STILL, Vector
from engine.rules import events
from engine.rules.combat.attacks import strike_at_once
from engine.rules.commands import Command
from engine.rules.items import inventory, salvaging, shops
from engine.rules.items.loot import remove
from engine.rules.run.game import Game
from engine.rules.run.triggers import notify, notify_tile
from engine.rules.space.doors import door_state, try_door
from engine.rules.state import Actor
from engine.rules.turns.abilities import use_by_command
from engine.rules.turns.company import swap, wants_a_word
from engine.rules.turns.motion import walk
from engine.rules.turns.practice import practise


def act_in_turns(game: Game, command: Command) -> bool:
    """Whether time passes. A command that cannot be done costs nothing."""
    if command.action != "move":
        return do_action(game, command)
    if command.aim != STILL:
        return _attack(game, game.map.way(*command.aim))
    dx, dy = way = command.move
    if dx or dy:
        return step_toward(game, game.map.way(dx, dy) if dx * dx + dy * dy != 1 else way)
    notify(game, moments.Waited, game.hero)
    return True


def do_action(game: Game, command: Command) -> bool:
    pile = inventory.pile_at(game, game.hero.at)
    meant = pile[command.nth - 1 : command.nth] if command.nth else pile
    loot = inventory.foremost(game, meant)
    match command.action:
        case "use" | "bomb":
            return use_by_command(game, command)
        case "dodge":
            return use_by_command(game, Command("dodge", game.map.way(*command.move)))
        case "give" | "summon" | "go_to":
            practise(game, command)
            return False
        case "drop":
            return inventory.put_down(game, "".join(command.items[:1]))
        case "salvage":
            pieces = [(game.hero.at, each) for each in meant if salvaging.can_salvage(game, each)]
            return salvaging.salvage(game, pieces[:1])
        case "salvage_worse":
            return salvaging.salvage(game, salvaging.worse_gear(game))
        case "take" if loot and loot.shop:
            shops.approach(game, loot)
            return False
        case "take" if loot and inventory.can_take(game, loot):
            remove(game, game.hero.at, loot)
            inventory.receive(game, loot)
            return True
        case "take" if loot and not inventory.room_for(game, game.content.items[loot.item]):
            game.events.append(events.Refused("no_room_to_carry", item=loot.item))
            return False
        case "take":
            return game.refuse("no_use" if loot else "nothing_to_take")
    return game.refuse("nothing_to_answer")


def _attack(game: Game, aim: Vector) -> bool:
    if (sheet := game.sheets[game.hero]).stunned:
        return game.refuse("stunned")
    strike_at_once(game, game.hero, sheet.attacks[0][0], aim)
    return True


def _walk_into_a_friend(game: Game, friend: Actor, way: Vector) -> bool:
    hero = game.hero
    if wants_a_word(game, friend):
        notify(game, moments.Used, friend, hero)
        return True
    if game.sheets[hero].rooted:
        return game.refuse("rooted")
    hero.facing = game.map.way(*way)
    swap(game, hero, friend, "walk")
    if ware := shops.ware_at(game, hero.at):
        shops.approach(game, ware)
    return True


def step_toward(game: Game, way: Vector) -> bool:
    hero = game.hero
    to = hero.at + way[0] + way[1] * game.width
    if to in game.occupant:
        if game.occupant[to].side in game.friendly:
            return _walk_into_a_friend(game, game.occupant[to], way)
        if not game.real_time:
            return _attack(game, way)
        walk(game, hero, to, hero.facing)
        return True
    if not game.terrain.walkable[to]:
        if (door := game.terrain.doors.get(to)) is None:
            notify_tile(game, moments.Used, to, hero)
            return game.terrain.usable(to)
        if door_state(game, door) != "open":
            return try_door(game, door)
        if door.through is not None and door.through != hero.at:
            to = door.through
    if hero.statuses and game.sheets[hero].rooted:
        return game.refuse("rooted")
    walk(game, hero, to, game.map.way(*way) if game.real_time else way)
    if hero.at in game.stage.loot and (ware := shops.ware_at(game, hero.at)):
        shops.approach(game, ware)
    return True
