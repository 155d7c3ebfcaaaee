"""What a movement word has to choose from."""

from collections.abc import Callable

from msgspec import Struct

from engine.rules.run.game import Game
from engine.rules.state import Actor
from engine.worldgen.distances import FAR, Distances


class Walk(Struct, gc=False):
    """One creature's next step."""

    game: Game
    walker: Actor
    goal: int
    """Where its target stands."""
    steps: Distances
    """From the goal."""
    passable: bytearray
    ways: list[int]
    """The free tiles beside it."""

    def off_line(self, at: int) -> int:
        """How many steps a tile is from the goal's row or column."""
        width = self.game.width
        across, down = abs(self.goal % width - at % width), abs(self.goal // width - at // width)
        return across if across < down else down

    def sees_goal(self) -> bool:
        return self.game.terrain.in_line(self.walker.at, self.goal)

    def least(self, cost: Callable[[int], float]) -> int | None:
        """The way that costs least, if that is less than staying."""
        best, lowest = None, cost(self.walker.at)
        for to in self.ways:
            if (price := cost(to)) < lowest:
                best, lowest = to, price
        return best

    def chase(self) -> int | None:
        """The shortest way. Beside the goal, that is the goal itself."""
        steps, closer = self.steps, []
        distance = steps[self.walker.at]
        if distance == 1:
            return self.goal
        for to in self.ways:
            if steps[to] < distance:
                closer.append(to)
        if closer:
            return closer[0] if len(closer) == 1 else self.game.map.closest(closer, self.goal)
        return (
            None if distance > self.game.content.foes[self.walker.kind].detour else self._detour(distance + 3)
        )

    def _detour(self, longest: int) -> int | None:
        """The first step of a short way round those who are in the way."""
        game, frontier = self.game, self.ways
        if all(self.steps[at := self.goal + side] != 1 or at in game.occupant for side in game.terrain.moves):
            return None
        first = {to: to for to in frontier}
        for _ in range(longest):
            reached = []
            for at in frontier:
                if self.steps[at] == 1:
                    return first[at]
                for side in game.terrain.moves:
                    if self.passable[to := at + side] and to not in first and to not in game.occupant:
                        first[to] = first[at]
                        reached.append(to)
            frontier = reached
        return None


def next_tile(game: Game, walker: Actor, how: Callable[[Walk], int | None], goal: int) -> int | None:
    """None to stay, as it does when there is no way to the goal."""
    terrain, at, occupant = game.terrain, walker.at, game.occupant
    steps, passable = terrain.distances(goal), terrain.safe
    if steps[at] == FAR:
        steps, passable = terrain.distances(goal, safely=False), terrain.walkable
        if steps[at] == FAR:
            return None
    ways = []
    for side in terrain.moves:
        if steps[to := at + side] != FAR and to not in occupant:
            ways.append(to)
    return how(Walk(game, walker, goal, steps, passable, ways))
