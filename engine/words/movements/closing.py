"""Ways of coming at a target."""

from engine.model.families.movement import Movement
from engine.rules.turns.walking import Walk


class Chase(Movement):
    """Takes the shortest way to its target, going round its allies."""

    reads = "chases you"
    closes_in = True

    def next_tile(self, walk: Walk) -> int | None:
        return walk.chase()


class Charge(Movement):
    """Seeks its target's row or column, to attack along it."""

    reads = "lines up with you"
    closes_in = True

    def next_tile(self, walk: Walk) -> int | None:
        at = walk.walker.at
        if walk.sees_goal() and walk.off_line(at) and walk.steps[at] > 2:
            return walk.least(lambda to: 2 * walk.off_line(to) + walk.steps[to])
        return walk.chase()


class Guard(Movement):
    """Stands between its target and its nearest ally. With no ally, it chases."""

    reads = "guards its allies"
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        game, walker, plan = walk.game, walk.walker, walk.game.map
        allies = [
            each.at
            for each in game.awake
            if each.side == walker.side and not isinstance(game.sheet(each).movement, Guard)
        ]
        if not allies or walk.steps[walker.at] <= 2:
            return walk.chase()
        ward = plan.nearest(allies, walker.at)[0]
        return walk.least(
            lambda to: walk.steps[to] + plan.steps(to, ward) + abs(plan.steps(to, ward) - 2) / 2
        )
