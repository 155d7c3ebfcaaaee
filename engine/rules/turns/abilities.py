"""The dodge and the bomb: all that the hero can do but walk, strike and handle things."""

from engine.model import moments
from engine.model.amounts import evaluate
from engine.model.geometry import Vector
from engine.rules import events
from engine.rules.combat.blasts import set_blast
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.rules.run.triggers import notify
from engine.rules.turns.motion import relocate

BOMB = "bomb"


def place_bomb(game: Game) -> bool:
    if game.run.purse["bombs"] <= 0:
        return game.refuse("no_bombs")
    game.run.purse["bombs"] -= 1
    bomb, scope = game.campaign.bomb, scope_of(game, game.hero, cause=BOMB)
    tiles = scope.tiles(bomb.area, "self")
    blast = set_blast(scope, game.hero.at, tiles, evaluate(bomb.damage, scope), bomb.type, bomb.fuse)
    blast.breaks = blast.bomb = True
    game.events.append(events.BombPlaced(game.hero.at))
    notify(game, moments.PlacedBomb, game.hero)
    return True


def dodge_landing(game: Game, way: Vector) -> int | None:
    """The farthest free tile of a dodge. It passes enemies and hazards, but no wall, rock or pit."""
    dodge, sheet = game.hero_type.dodge, game.sheets[game.hero]
    reach = min(30, dodge.distance + sheet.dodge + (sheet.speed >= dodge.longer_at)) if dodge else 0
    at, landing = game.hero.at, None
    for _ in range(reach):
        at += way[0] + way[1] * game.width
        if not game.terrain.walkable[at]:
            break
        if at not in game.occupant:
            landing = at
    return landing


def dodge(game: Game, way: Vector) -> bool:
    hero, rule = game.hero, game.hero_type.dodge
    if rule is None:
        return game.refuse("no_dodge")
    if game.run.dodge_wait > 0:
        return game.refuse("dodge_not_ready")
    landing = dodge_landing(game, way)
    if landing is None:
        return game.refuse("no_room_to_dodge")
    side = way[0] + way[1] * game.width
    passed = next(filter(None, map(game.occupant.get, range(hero.at + side, landing, side))), None)
    # One step more, as this step's own recharge is still to come.
    game.run.dodge_wait = game.duration(rule.recharge) + recharge_rate(game)
    hero.facing = way
    relocate(game, hero, landing, "dodge")
    notify(game, moments.Dodged, hero, passed)
    return True


def recharge_rate(game: Game) -> float:
    return game.step_ms * max(0.25, game.sheets[game.hero].speed / (game.hero_type.speed or 1))


def recharge(game: Game) -> None:
    game.run.dodge_wait = max(0, game.run.dodge_wait - recharge_rate(game))
