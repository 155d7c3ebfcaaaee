"""The hero's part of a step."""

from engine.logic.geometry import STILL, Vector, cardinal
from engine.model import moments
from engine.rules import events, inventory, shops
from engine.rules.attacks import hero_strike, place_bomb
from engine.rules.commands import Command
from engine.rules.doors import door_state, try_door
from engine.rules.enemies import TILE, touch
from engine.rules.game import Game
from engine.rules.loot import remove
from engine.rules.motion import relocate
from engine.rules.reactions import settle
from engine.rules.triggers import notify, notify_tile

DIAGONAL_TILE = 1414


def act(game: Game, command: Command) -> bool:
    """Whether time passes. In turns, a command that cannot be done costs nothing."""
    if game.real_time:
        _act_in_real_time(game, command)
        return True
    if command.action != "move":
        return _special(game, command)
    if command.aim != STILL:
        return _attack(game, cardinal(*command.aim))
    if command.move != STILL:
        return _walk(game, cardinal(*command.move))
    notify(game, moments.Waited, game.hero)
    return True


def _refuse(game: Game, reason: str) -> bool:
    game.events.append(events.Refused(reason))
    return False


def _special(game: Game, command: Command) -> bool:
    pile = inventory.pile_at(game, game.hero.at)
    meant = pile[command.nth - 1 : command.nth] if command.nth else pile
    loot = inventory.foremost(game, meant)
    match command.action:
        case "bomb":
            return place_bomb(game)
        case "dodge":
            return _dodge(game, cardinal(*command.move))
        case "salvage":
            pieces = [(game.hero.at, each) for each in meant if inventory.can_salvage(game, each)]
            return inventory.salvage(game, pieces[:1])
        case "salvage_worse":
            return inventory.salvage(game, inventory.worse_gear(game))
        case "take" if loot and loot.shop:
            shops.approach(game, loot)
            return False
        case "take" if loot and inventory.can_take(game, loot):
            remove(game, game.hero.at, loot)
            inventory.receive(game, loot)
            return True
        case "take":
            return _refuse(
                game, "You have no use for that now." if loot else "There is nothing here to take."
            )
    return _refuse(game, "There is nothing to answer.")


def _attack(game: Game, aim: Vector) -> bool:
    if game.sheet(game.hero).stunned:
        return _refuse(game, "You are stunned, and cannot attack.")
    hero_strike(game, aim)
    return True


def _walk(game: Game, way: Vector) -> bool:
    hero, terrain = game.hero, game.terrain
    to = hero.at + way[0] + way[1] * game.width
    if enemy := game.occupant.get(to):
        if not game.real_time:
            return _attack(game, way)
        touch(game, enemy)
        return True
    door = terrain.doors.get(to)
    if door and door_state(game, door) != "open":
        return try_door(game, door)
    if not door and not terrain.walkable[to]:
        notify_tile(game, moments.Used, to, hero)
        return terrain.usable(to)
    if game.sheet(hero).rooted:
        return _refuse(game, "You cannot walk.")
    if door and door.through is not None and door.through != hero.at:
        to = door.through
    hero.facing = cardinal(*way)
    relocate(game, hero, to, "walk")
    if ware := shops.ware_at(game, hero.at):
        shops.approach(game, ware)
    return True


def dodge_landing(game: Game, way: Vector) -> int | None:
    """The farthest free tile of a dodge. It passes enemies and hazards, but no wall, rock or pit."""
    dodge, sheet = game.hero_type.dodge, game.sheet(game.hero)
    reach = min(30, dodge.distance + sheet.dodge + (sheet.speed >= dodge.longer_at)) if dodge else 0
    at, landing = game.hero.at, None
    for _ in range(reach):
        at += way[0] + way[1] * game.width
        if not game.terrain.walkable[at]:
            break
        if at not in game.occupant:
            landing = at
    return landing


def _dodge(game: Game, way: Vector) -> bool:
    hero, dodge = game.hero, game.hero_type.dodge
    if dodge is None:
        return _refuse(game, "You cannot dodge.")
    if game.run.dodge_wait > 0:
        return _refuse(game, "Your dodge is not ready.")
    landing = dodge_landing(game, way)
    if landing is None:
        return _refuse(game, "There is no room to dodge that way.")
    side = way[0] + way[1] * game.width
    passed = next(filter(None, map(game.occupant.get, range(hero.at + side, landing, side))), None)
    # One step more, as this step's own recharge is still to come.
    game.run.dodge_wait = game.duration(dodge.recharge) + recharge_rate(game)
    hero.facing = way
    relocate(game, hero, landing, "dodge")
    notify(game, moments.Dodged, hero, passed)
    return True


def recharge_rate(game: Game) -> float:
    return game.step_ms * max(0.25, game.sheet(game.hero).speed / (game.hero_type.speed or 1))


def can_walk_next(game: Game) -> bool:
    """In real time: whether a move sent with the next step would take a tile."""
    return game.hero.stride + game.sheet(game.hero).speed * game.step_ms >= 0


def can_attack_next(game: Game) -> bool:
    return game.run.attack_wait <= game.sheet(game.hero).fire_rate * game.step_ms


def _act_in_real_time(game: Game, command: Command) -> None:
    run, hero = game.run, game.hero
    if command.action != "move":
        _special(game, command)
    sheet = game.sheet(hero)
    # Both clocks keep what is left over while in use, and stop at ready, so a tap acts at once.
    hero.stride += sheet.speed * game.step_ms
    while hero.stride >= 0 and command.move != STILL and command.action != "dodge" and not run.prompts:
        way, start = _slide(game, command.move), hero.at
        hero.stride -= DIAGONAL_TILE if all(way) else TILE
        _walk(game, way)
        settle(game)
        if hero.at == start or hero.hp <= 0:
            break
    hero.stride = min(0, hero.stride)
    run.attack_wait -= sheet.fire_rate * game.step_ms
    if command.aim != STILL and run.attack_wait <= 0 and not sheet.stunned and hero.hp > 0:
        hero_strike(game, command.aim)
        run.attack_wait += max(game.step_ms, game.duration(sheet.attacks[0][0].recovery))
    run.attack_wait = max(0, run.attack_wait)


def _slide(game: Game, way: Vector) -> Vector:
    """Where the hero really goes: along a wall that it meets aslant, and into a door it just misses."""
    terrain, at, width = game.terrain, game.hero.at, game.width
    dx, dy = way

    def is_door(to: int) -> bool:
        return to in terrain.doors and door_state(game, terrain.doors[to]) == "open"

    def is_open(to: int) -> bool:
        return bool(terrain.walkable[to]) or is_door(to)

    if dx and dy:
        across, down = at + dx, at + dy * width
        if at not in terrain.doors and not is_door(across) and not is_door(down):
            if terrain.walkable[across + dy * width] and (terrain.walkable[across] or terrain.walkable[down]):
                return way
        return (0, dy) if is_door(down) or (is_open(down) and not is_open(across)) else (dx, 0)
    ahead = at + dx + dy * width
    if not is_open(ahead) and ahead not in terrain.doors and not terrain.usable(ahead):
        for sx, sy in ((dy, dx), (-dy, -dx)):
            if terrain.safe[at + sx + sy * width] and is_door(ahead + sx + sy * width):
                return sx, sy
    return way
