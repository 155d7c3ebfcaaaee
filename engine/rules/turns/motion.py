"""Moving creatures: steps, leaps, dashes and teleports."""

from engine.model import moments
from engine.model.geometry import Vector
from engine.model.values import Bounds
from engine.rules import events
from engine.rules.combat.attacks import aim_windup, touch
from engine.rules.creatures.spawning import free_ground
from engine.rules.items.inventory import pick_up
from engine.rules.progress.rooms import hero_arrived
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope
from engine.rules.run.triggers import notify, notify_tile
from engine.rules.state import Actor
from engine.worldgen.distances import FAR, Distances
from engine.worldgen.plan import FLOOR

TILE = 1000
"""A tile, in the units of a creature's `stride`."""


def relocate(game: Game, actor: Actor, to: int, how: events.Gait) -> None:
    start, occupant = actor.at, game.occupant
    del occupant[start]
    occupant[to], actor.at = actor, to
    arrived(game, actor, start, how)


def arrived(game: Game, actor: Actor, start: int, how: events.Gait) -> None:
    """Every move of every creature ends here."""
    to = actor.at
    game.events.append(events.Moved(actor, start, to, how))
    if actor.windup:
        actor.windup.centre += to - start
        aim_windup(game, actor.windup)
    if game.map.tiles[to] > FLOOR:
        notify_tile(game, moments.SteppedOn, to, actor)
    if actor is game.hero:
        hero_arrived(game)
        if to in game.stage.loot and actor.hp > 0:
            pick_up(game)
    if moments.Moved in game.listeners[actor] and how == "walk":
        notify(game, moments.Moved, actor)


def walk(game: Game, walker: Actor, to: int, facing: Vector) -> None:
    """Onto a tile, or into whoever stands there."""
    walker.facing = facing
    if to not in game.occupant:
        relocate(game, walker, to, "walk")
    elif game.campaign.has_touch:
        touch(game, walker, game.occupant[to])


def teleport(scope: Scope, actor: Actor, distance: Bounds) -> None:
    game = scope.game
    home = game.stage.room if actor is game.hero and game.room_state.locked else actor.home
    steps = game.terrain.distances(game.hero.at, safely=False)
    ground = free_ground(game, home, in_order=True)
    if ground and not actor.dead and not game.is_shut_out(actor.home):

        def miss(at: int) -> int:
            return max(distance.low - steps[at], steps[at] - distance.high, 0)

        best = min(map(miss, ground))
        relocate(game, actor, scope.rng.pick([at for at in ground if miss(at) == best]), "teleport")


def can_move_to(game: Game, actor: Actor, to: int) -> bool:
    """Only where it could walk with no door, so that nobody leaves a locked room or is stranded."""
    if actor.dead or game.is_shut_out(actor.home):
        return False
    return bool(game.terrain.walkable[to]) and game.terrain.distances(actor.at, safely=False)[to] != FAR


def farthest_free(game: Game, start: int, way: Vector, reach: int) -> int | None:
    """It passes creatures and hazards, but no wall, rock or pit."""
    at, landing = start, None
    for _ in range(reach):
        at += way[0] + way[1] * game.width
        if not game.terrain.walkable[at]:
            break
        if at not in game.occupant:
            landing = at
    return landing


def dash(scope: Scope, actor: Actor, landing: int | None) -> None:
    """To the free mark that is nearest a landing place, or else the farthest that nothing stands before."""
    game = scope.game
    if actor.dead or game.sheet(actor).rooted:
        return
    ground = game.terrain.distances(actor.at, safely=False)
    free = [at for at in scope.marks if ground[at] != FAR and at not in game.occupant]
    if landing is not None:
        free = game.map.nearest(free, landing)[:1] or _beside(game, actor, landing, ground)
    else:
        barred = [game.map.steps(actor.at, at) for at in scope.marks if at not in free and at != actor.at]
        free = game.map.nearest(
            [a for a in free if game.map.steps(actor.at, a) < min(barred, default=99)], actor.at
        )
    if free:
        relocate(game, actor, free[-1], "dash")


def _beside(game: Game, actor: Actor, landing: int, ground: Distances) -> list[int]:
    """The safe tile nearest a place that is taken, on the side that someone comes from, if that is closer."""
    steps = game.map.steps
    closer = (
        at for at in game.terrain.reachable(actor.at, False) if steps(at, landing) < steps(actor.at, landing)
    )
    free = [at for at in closer if game.terrain.safe[at] and at not in game.occupant]
    return sorted(free, key=lambda at: (steps(at, landing), ground[at], at))[:1]
