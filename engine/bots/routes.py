"""Ways across what the hero has seen. The bots and the window's travel share them."""

from collections.abc import Collection
from functools import lru_cache

from engine.model.geometry import CARDINALS
from engine.rules.commands import Command
from engine.rules.items.shops import ware_at
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state
from engine.worldgen.tile_sets import beside, shortest_way, tile_set, tiles_of_layer, without

Route = list[int]
"""Tiles to step on, the next one last."""

MOVES = {(dx, dy): Command(move=(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def find_route(
    game: Game,
    goals: Collection[int],
    avoid: Collection[int] = (),
    to_unseen: bool = False,
    rashly: bool = False,
) -> Route | None:
    """The shortest way to a goal, which may be solid. It keeps off hazards and wares unless `rashly`.

    With `to_unseen`, a tile beside one that was never seen is a goal too.
    """
    if not to_unseen and (route := _direct_route(game, goals, avoid, rashly)):
        return route
    terrain, seen, width = game.terrain, game.stage.seen, game.width
    # Only the part of the map round what was seen, as the search is quicker on less.
    first, last = max(0, seen.find(1) - width), seen.rfind(1) + width + 1
    wares = [] if rashly else [at for at in game.stage.loot if at not in goals and ware_at(game, at)]
    doors = [at for at, door in terrain.doors.items() if seen[at] and door_state(game, door) == "open"]
    known, barred = tiles_of_layer(seen[first:last]), tile_set([*avoid, *wares], first)
    passable = tiles_of_layer((terrain.walkable if rashly else terrain.safe)[first:last]) | tile_set(
        doors, first
    )
    unseen = without(beside(known, width), known | barred) if to_unseen else 0
    allowed = without(known, barred)
    way = shortest_way(
        game.hero.at - first, passable & allowed, tile_set(goals, first) & allowed, unseen, width
    )
    return way and [first + at for at in way if seen[first + at]]


def _direct_route(game: Game, goals: Collection[int], avoid: Collection[int], rashly: bool) -> Route:
    """Most ways have nothing in them. This is the one that the search would find, or else it is empty."""
    width, at = game.width, game.hero.at
    y, x = divmod(at, width)
    gaps = [(goal % width - x, goal // width - y) for goal in goals if goal != at]
    steps = [abs(dx) + abs(dy) for dx, dy in gaps]
    fewest = min(steps, default=0)
    # Each as its steps, which are numbered clockwise from north.
    ways = [
        [0] * -dy + [1] * dx + [2] * dy + [3] * -dx
        for (dx, dy), count in zip(gaps, steps, strict=True)
        if count == fewest
    ]
    terrain, seen = game.terrain, game.stage.seen
    route: Route = []
    passable = terrain.walkable if rashly else terrain.safe
    for side in min(ways, default=()):
        at += terrain.sides[side]
        is_clear = at in goals or (
            passable[at] and (rashly or not (at in game.stage.loot and ware_at(game, at)))
        )
        if not (is_clear and seen[at]) or at in avoid:
            return []
        route.append(at)
    return route[::-1]


def next_move(game: Game, route: Route) -> Command | None:
    """Drops the part of a route that is walked. None at its end, or if the hero has left it."""
    at = game.hero.at
    if route and route[-1] == at:
        route.pop()
    elif len(route) > 1 and route[-2] == at:
        # A grid's door takes the hero two tiles at once.
        del route[-2:]
    return _moves_by_gap(game.width).get(route[-1] - at) if route else None


@lru_cache(maxsize=64)
def _moves_by_gap(width: int) -> dict[int, Command]:
    return {dx + dy * width: MOVES[dx, dy] for dx, dy in CARDINALS}


def borders_unseen(game: Game, at: int) -> bool:
    return not all(game.stage.seen[at + side] for side in game.terrain.sides)
