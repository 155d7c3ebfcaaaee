"""Ways across what the hero has seen. The bots and the window's travel share them."""

from collections.abc import Collection
from math import inf

from engine.model.geometry import EIGHT_WAYS
from engine.rules.commands import Command
from engine.rules.items.shops import ware_at
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state
from engine.rules.turns.company import wants_a_word
from engine.worldgen.tile_sets import around, beside, shortest_way, tile_set, tiles_of_layer, without

Route = list[int]
"""Tiles to step on, the next one last."""

MOVES = {(dx, dy): Command(move=(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


_STEPS = [MOVES[way] for way in EIGHT_WAYS]


def find_route(
    game: Game,
    goals: Collection[int],
    avoid: Collection[int] = (),
    to_unseen: bool = False,
    rashly: bool = False,
) -> Route | None:
    """The shortest way to a goal, which may be solid. It shuns hazards, wares and talkers unless `rashly`.

    With `to_unseen`, a tile beside one that was never seen is a goal too.
    """
    if game.has_company and not rashly:
        avoid = {*avoid, *(e.at for e in game.stage.enemies if e.at not in goals and wants_a_word(game, e))}
    if not (to_unseen or game.map.diagonals) and (route := _direct_route(game, goals, avoid, rashly)):
        return route
    terrain, seen, width, diagonals = game.terrain, game.stage.seen, game.width, game.map.diagonals
    # Only the part of the map round what was seen, as the search is quicker on less.
    first, last = max(0, seen.find(1) - width - 1), seen.rfind(1) + width + 2
    wares = [] if rashly else [at for at in game.stage.loot if at not in goals and ware_at(game, at)]
    doors = [at for at, door in terrain.doors.items() if seen[at] and door_state(game, door) == "open"]
    known, barred = tiles_of_layer(seen[first:last]), tile_set([*avoid, *wares], first)
    passable = tiles_of_layer((terrain.walkable if rashly else terrain.safe)[first:last]) | tile_set(
        doors, first
    )
    unseen = without((around if diagonals else beside)(known, width), known | barred) if to_unseen else 0
    allowed = without(known, barred)
    way = shortest_way(
        game.hero.at - first, passable & allowed, tile_set(goals, first) & allowed, unseen, width, diagonals
    )
    return way and [first + at for at in way if seen[first + at]]


def _direct_route(game: Game, goals: Collection[int], avoid: Collection[int], rashly: bool) -> Route:
    """Most ways have nothing in them. This is the one that the search would find, or else it is empty."""
    terrain, seen, width, at = game.terrain, game.stage.seen, game.width, game.hero.at
    best: tuple[float, bytes] = (inf, b"")
    for goal in goals:
        dx, dy = goal % width - at % width, goal // width - at // width
        if 0 < (steps := abs(dx) + abs(dy)) <= best[0]:
            # Its steps as sides, which are numbered clockwise from north.
            best = min(best, (steps, b"\0" * -dy + b"\1" * dx + b"\2" * dy + b"\3" * -dx))
    passable, route = terrain.walkable if rashly else terrain.safe, []
    for side in best[1]:
        at += terrain.sides[side]
        is_clear = at in goals or (
            passable[at] and (rashly or at not in game.stage.loot or not ware_at(game, at))
        )
        if not (is_clear and seen[at]) or at in avoid:
            return []
        route.append(at)
    return route[::-1]


def next_move(game: Game, route: Route) -> Command | None:
    """Drops the part of a route that is walked. None at its end, or if the hero has left it."""
    at, sides = game.hero.at, game.terrain.moves
    if route and route[-1] == at:
        route.pop()
    elif len(route) > 1 and route[-2] == at:
        # A grid's door takes the hero two tiles at once.
        del route[-2:]
    return _STEPS[sides.index(gap)] if route and (gap := route[-1] - at) in sides else None


def borders_unseen(game: Game, at: int) -> bool:
    return not all(game.stage.seen[at + side] for side in game.terrain.moves)
