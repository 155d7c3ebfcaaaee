"""Ways across what the hero has seen. The bots and the window's travel share them."""

from collections.abc import Collection, Container

from engine.rules.commands import Command
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state

Route = list[int]
"""Tiles to step on, the next one last."""

MOVES = {(dx, dy): Command(move=(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def find_route(
    game: Game,
    goals: Container[int],
    avoid: Collection[int] = (),
    to_unseen: bool = False,
    rashly: bool = False,
) -> Route | None:
    """The shortest way to a goal, which may be solid. It keeps off hazards and wares unless `rashly`."""
    terrain, seen, start, width = game.terrain, game.stage.seen, game.hero.at, game.width
    passable, doors = terrain.walkable if rashly else terrain.safe, terrain.doors
    piles = {} if rashly else game.stage.loot
    wares = [at for at, pile in piles.items() for loot in pile if loot.shop and at not in goals]
    came_from = dict.fromkeys((*avoid, *wares, start), start)
    frontier = [start]
    for at in frontier:
        for beside in (at - width, at + 1, at + width, at - 1):
            if beside not in came_from:
                if not seen[beside]:
                    if to_unseen and at != start:
                        return _trace(came_from, at, start)
                    continue
                came_from[beside] = at
                if beside in goals:
                    return _trace(came_from, beside, start)
                if passable[beside] or (beside in doors and door_state(game, doors[beside]) == "open"):
                    frontier.append(beside)
    return None


def _trace(came_from: dict[int, int], at: int, start: int) -> Route:
    route = []
    while at != start:
        route.append(at)
        at = came_from[at]
    return route


def next_move(game: Game, route: Route) -> Command | None:
    """Drops the part of a route that is walked. None at its end, or if the hero has left it."""
    at, width = game.hero.at, game.width
    if route and route[-1] == at:
        route.pop()
    elif len(route) > 1 and route[-2] == at:
        # A grid's door takes the hero two tiles at once.
        del route[-2:]
    if not route:
        return None
    gap = route[-1] - at
    return MOVES[gap, 0] if gap in (1, -1) else MOVES[0, gap // width] if gap in (width, -width) else None


def borders_unseen(game: Game, at: int) -> bool:
    return not all(game.stage.seen[at + side] for side in game.terrain.sides)
