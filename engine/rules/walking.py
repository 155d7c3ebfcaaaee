"""Where each movement word takes an enemy next."""

from collections.abc import Callable

from engine.model import movement
from engine.rules.game import Game
from engine.rules.state import Actor

DETOUR_WITHIN = 7


def next_tile(game: Game, enemy: Actor, how: movement.Movement) -> int | None:
    """None to stay. It is the hero's own tile when a chaser would walk into it."""
    if isinstance(how, movement.Stay):
        return None
    terrain, hero, at = game.terrain, game.hero.at, enemy.at
    steps, passable = terrain.field(hero), terrain.safe
    if at not in steps:
        steps, passable = terrain.field(hero, safely=False), terrain.walkable
        if at not in steps:
            return None
    occupant = game.occupant
    ways = [to for side in terrain.sides if passable[to := at + side] and to not in occupant and to in steps]
    if isinstance(how, movement.Wander):
        return game.run.rng.pick(ways) if ways else None
    cost = None if isinstance(how, movement.Chase) else _cost(game, enemy, how, steps)
    if cost is None:
        return _chase(game, enemy, steps, ways, passable)
    best = min(ways, key=cost, default=None)
    return best if best is not None and cost(best) < cost(at) else None


def _cost(
    game: Game, enemy: Actor, how: movement.Movement, steps: dict[int, int]
) -> Callable[[int], float] | None:
    """How much an enemy dislikes each tile. None if it simply chases."""
    plan, hero = game.map, game.hero.at

    def off_line(at: int) -> int:
        dx, dy = plan.vector(at, hero)
        return min(abs(dx), abs(dy))

    match how:
        case movement.Flee():
            enemy.paces += 1
            return (lambda at: -steps[at]) if enemy.paces % 3 else lambda _: 0
        case movement.Guard():
            allies = [
                each.at for each in game.awake if not isinstance(game.sheet(each).movement, movement.Guard)
            ]
            if allies and steps[enemy.at] > 2:
                ward = plan.nearest(allies, enemy.at)[0]
                return lambda at: steps[at] + plan.steps(at, ward) + abs(plan.steps(at, ward) - 2) / 2
        case movement.KeepDistance() | movement.Orbit() | movement.Charge() if not game.terrain.in_line(
            enemy.at, hero
        ):
            return None
        case movement.KeepDistance():
            keep = how.value
            # It backs off on every other step only, so that it can be run down.
            enemy.paces += 1
            if steps[enemy.at] < keep and enemy.paces % 2:
                return lambda _: 0
            return lambda at: 2 * max(0, abs(steps[at] - keep) - 1) + min(off_line(at), 3) + (steps[at] < 2)
        case movement.Orbit():
            radius, spin = how.value, 1 if (enemy.id + enemy.paces) % 2 else -1
            x, y = plan.vector(hero, enemy.at)

            def circling(at: int) -> float:
                dx, dy = plan.vector(hero, at)
                turned = spin * (x * dy - y * dx) / max(1, abs(x) + abs(y))
                return float(abs((dx * dx + dy * dy) ** 0.5 - radius) * 0.6 - turned)

            beside = (enemy.at + side for side in game.terrain.sides)
            if not any(
                at in steps and at not in game.occupant and circling(at) < circling(enemy.at) for at in beside
            ):
                enemy.paces += 1
            return circling
        case movement.Charge() if off_line(enemy.at) and steps[enemy.at] > 2:
            return lambda at: 2 * off_line(at) + steps[at]
    return None


def _chase(
    game: Game, enemy: Actor, steps: dict[int, int], ways: list[int], passable: bytearray
) -> int | None:
    distance, hero = steps[enemy.at], game.hero.at
    if distance == 1:
        return hero
    closer = [to for to in ways if steps[to] < distance]
    if len(closer) > 1:
        return game.map.nearest(closer, hero)[0]
    if closer or distance > DETOUR_WITHIN:
        return closer[0] if closer else None
    # Its allies are in the way: look for a short way round them.
    first = {to: to for to in ways}
    frontier = ways
    for _ in range(distance + 3):
        reached = []
        for at in frontier:
            if steps.get(at) == 1:
                return first[at]
            for side in game.terrain.sides:
                if passable[to := at + side] and to not in first and to not in game.occupant:
                    first[to] = first[at]
                    reached.append(to)
        frontier = reached
    return None
