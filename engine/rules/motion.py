"""Moving actors: steps, pushes, dashes and teleports."""

from typing import Literal

from engine.logic.amounts import evaluate
from engine.logic.geometry import Vector, cardinal
from engine.logic.randomness import Rng
from engine.model import moments
from engine.model.creatures import Boss, Miniboss
from engine.model.values import Bounds
from engine.rules import events
from engine.rules.combat import COLLISION, batter, hurt, kill
from engine.rules.game import Game
from engine.rules.inventory import pick_up
from engine.rules.rooms import hero_arrived
from engine.rules.scope import Scope
from engine.rules.spawning import free_ground, wake_room
from engine.rules.state import HERO, NO_ROOM, Actor, Windup
from engine.rules.triggers import notify, notify_tile
from engine.worldgen.plan import FLOOR


def aim_windup(game: Game, windup: Windup) -> None:
    """Marks a wind-up's tiles. Its id seeds any scatter, so that the marks keep their shape if moved."""
    area, clear = game.content.attacks[windup.attack].area, game.terrain.clear
    grounded = 0 <= windup.centre < len(clear) and (
        clear[windup.centre] or windup.centre in game.terrain.doors
    )
    rng = Rng(windup.id * 0x9E3779B97F4A7C15 % 2**64)
    windup.tiles = (
        game.terrain.area(area, windup.centre, cardinal(*windup.aim), rng) if area and grounded else []
    )


def relocate(
    game: Game, actor: Actor, to: int, how: Literal["walk", "dodge", "push", "dash", "teleport"]
) -> None:
    start = actor.at
    game.occupant[to] = game.occupant.pop(start)
    actor.at = to
    game.events.append(events.Moved(actor, start, to, how))
    if actor.windup:
        actor.windup.centre += to - start
        aim_windup(game, actor.windup)
    if game.map.tiles[to] > FLOOR:
        notify_tile(game, moments.SteppedOn, to, actor)
    if actor.id == HERO:
        hero_arrived(game)
        if to in game.stage.loot and actor.hp > 0:
            pick_up(game)
    if how == "walk":
        notify(game, moments.Moved, actor)


def falls_in_pits(game: Game, actor: Actor) -> bool:
    return actor.id != HERO and not isinstance(game.content.foes[actor.kind], Boss | Miniboss)


def push_distance(game: Game, pusher: Actor | None, victim: Actor, distance: int) -> int:
    return min(30, distance + (game.sheet(pusher).push if pusher else 0) - game.sheet(victim).weight)


def push(scope: Scope, victim: Actor, way: Vector, distance: int, stop_at: int | None = None) -> None:
    game, pusher = scope.game, scope.owner
    distance = push_distance(game, pusher, victim, distance)
    if victim.dead or distance <= 0 or game.is_shut_out(victim.home):
        return
    if pusher is game.hero or (scope.credit is game.hero and victim is not game.hero):
        game.pushed_by_hero.add(victim.id)
    if not victim.awake and victim.home != NO_ROOM:
        wake_room(game, victim.home)
    if pusher:
        notify(game, moments.Pushed, pusher, victim)
    notify(game, moments.WasPushed, victim, pusher)
    for _ in range(distance):
        ahead = victim.at + way[0] + way[1] * game.width
        tile = game.terrain.tile(ahead)
        if ahead == stop_at:
            return
        if tile and tile.pit and falls_in_pits(game, victim):
            game.events.append(events.Moved(victim, victim.at, ahead, "push"))
            victim.fallen, fall = True, Scope(game, None, victim, at=ahead, cause=tile.id)
            # The hero's share is in `pushed_by_hero`, which leaves it a kill by the room as well.
            fall.credit = None if scope.credit is game.hero else scope.credit
            kill(fall, victim)
            return
        if ahead in game.occupant or not game.terrain.walkable[ahead]:
            _collide(scope, victim, ahead)
            return
        relocate(game, victim, ahead, "push")


def _collide(scope: Scope, victim: Actor, obstacle: int) -> None:
    game = scope.game
    crash = Scope(game, None, victim, at=obstacle, cause=scope.cause if victim.id == HERO else COLLISION)
    crash.credit, damage = scope.credit, evaluate(game.campaign.collision, scope)
    for actor in (victim, game.occupant.get(obstacle)):
        if actor and actor is not scope.owner:
            hurt(crash, actor, damage)
    batter(crash, [obstacle])


def teleport(scope: Scope, actor: Actor, distance: Bounds) -> None:
    game = scope.game
    home = actor.home if actor.id != HERO else game.stage.room if game.room_state.locked else NO_ROOM
    steps = game.terrain.field(game.hero.at, safely=False)
    ground = free_ground(game, home)
    if ground and not actor.dead and not game.is_shut_out(actor.home):

        def miss(at: int) -> int:
            return max(distance.low - steps[at], steps[at] - distance.high, 0)

        best = min(map(miss, ground))
        relocate(game, actor, scope.rng.pick([at for at in ground if miss(at) == best]), "teleport")


def dash(scope: Scope, actor: Actor, landing: int | None) -> None:
    """To the free mark that is nearest a landing place, or else the farthest that nothing stands before."""
    game = scope.game
    if actor.dead or game.sheet(actor).rooted:
        return
    ground = game.terrain.field(actor.at, safely=False)
    free = [at for at in scope.marks if at in ground and at not in game.occupant]
    if landing is not None:
        free = game.map.nearest(free, landing)[:1] or _beside(game, actor, landing, ground)
    else:
        barred = [game.map.steps(actor.at, at) for at in scope.marks if at not in free and at != actor.at]
        free = game.map.nearest(
            [a for a in free if game.map.steps(actor.at, a) < min(barred, default=99)], actor.at
        )
    if free:
        relocate(game, actor, free[-1], "dash")


def _beside(game: Game, actor: Actor, landing: int, ground: dict[int, int]) -> list[int]:
    """The safe tile nearest a place that is taken, on the side that someone comes from, if that is closer."""
    steps = game.map.steps
    closer = (at for at in ground if steps(at, landing) < steps(actor.at, landing))
    free = [at for at in closer if game.terrain.safe[at] and at not in game.occupant]
    return sorted(free, key=lambda at: (steps(at, landing), ground[at], at))[:1]
