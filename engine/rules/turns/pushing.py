"""Pushes and pulls, and what stops them."""

from engine.model import moments
from engine.model.amounts import evaluate
from engine.model.geometry import Vector
from engine.rules import events
from engine.rules.combat.damage import COLLISION, break_tiles, hurt, kill
from engine.rules.creatures.spawning import rouse
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope, scope_of
from engine.rules.run.triggers import notify
from engine.rules.state import NO_ROOM, Actor
from engine.rules.turns.motion import relocate


def push_distance(game: Game, pusher: Actor | None, victim: Actor, distance: int) -> int:
    return min(30, distance + (game.sheet(pusher).push if pusher else 0) - game.sheet(victim).weight)


def push(
    scope: Scope, victim: Actor, way: Vector, distance: int, hurts: bool = True, stop_at: int | None = None
) -> None:
    game, pusher = scope.game, scope.owner
    distance = push_distance(game, pusher, victim, distance)
    if victim.dead or victim.intangible or distance <= 0 or game.is_shut_out(victim.home):
        return
    if pusher is game.hero or (scope.credit is game.hero and victim is not game.hero):
        game.scratch.pushed_by_hero |= {victim.id}
    if not victim.awake and (victim.home != NO_ROOM or victim.roams):
        rouse(game, victim)
    if pusher:
        notify(game, moments.Pushed, pusher, victim)
    notify(game, moments.WasPushed, victim, pusher)
    for _ in range(distance):
        ahead = victim.at + way[0] + way[1] * game.width
        tile = game.terrain.tile(ahead)
        if ahead == stop_at:
            return
        if tile and tile.pit and game.sheet(victim).creature.is_ordinary:
            game.events.append(events.Moved(victim, victim.at, ahead, "push"))
            victim.fallen, fall = True, scope_of(game, None, victim, at=ahead, cause=tile.id)
            # The hero's share is in `pushed_by_hero`, which leaves it a kill by the room as well.
            fall.credit = None if scope.credit is game.hero else scope.credit
            kill(fall, victim, "pit")
            return
        if ahead in game.occupant or not game.terrain.walkable[ahead]:
            if hurts:
                _collide(scope, victim, ahead)
            return
        relocate(game, victim, ahead, "push")


def _collide(scope: Scope, victim: Actor, obstacle: int) -> None:
    game = scope.game
    crash = scope_of(game, None, victim, at=obstacle, cause=scope.cause if victim is game.hero else COLLISION)
    crash.credit, damage = scope.credit, evaluate(game.campaign.collision, scope)
    for actor in (victim, game.occupant.get(obstacle)):
        if actor and actor is not scope.owner:
            hurt(crash, actor, damage, how="collision")
    break_tiles(crash, [obstacle])
