"""Ways of staying out of reach, or of paying a target no heed."""

from engine.model.families.movement import Movement
from engine.model.values import Distance
from engine.rules.turns.walking import Walk


class KeepDistance(Movement):
    """Stays about this many tiles from its target, in line with it where it can."""

    value: Distance

    reads = "keeps its distance"
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        if not walk.sees_goal():
            return walk.chase()
        walker, steps, keep = walk.walker, walk.steps, self.value
        # It backs off on every other step only, so that it can be run down.
        walker.paces += 1
        if steps[walker.at] < keep and walker.paces % 2:
            return None

        def unease(at: int) -> int:
            too_far, off_line = abs(steps[at] - keep) - 1, walk.off_line(at)
            return (2 * too_far if too_far > 0 else 0) + (off_line if off_line < 3 else 3) + (steps[at] < 2)

        return walk.least(unease)


class Orbit(Movement):
    """Circles its target at this distance."""

    value: Distance

    reads = "circles you"
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        if not walk.sees_goal():
            return walk.chase()
        walker, plan = walk.walker, walk.game.map
        spin = 1 if (walker.id + walker.paces) % 2 else -1
        x, y = plan.vector(walk.goal, walker.at)

        def circling(at: int) -> float:
            dx, dy = plan.vector(walk.goal, at)
            turned = spin * (x * dy - y * dx) / max(1, abs(x) + abs(y))
            return float(abs((dx * dx + dy * dy) ** 0.5 - self.value) * 0.6 - turned)

        to = walk.least(circling)
        if to is None:
            # It turns round.
            walker.paces += 1
        return to


class Flee(Movement):
    """Runs from its target, stopping every third step so that it can be caught."""

    reads = "runs from you"
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        walk.walker.paces += 1
        return walk.least(lambda to: -walk.steps[to]) if walk.walker.paces % 3 else None


class Wander(Movement):
    """Walks at random."""

    reads = "wanders"
    needs_target = False
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        return walk.game.run.rng.pick(walk.ways) if walk.ways else None


class Stay(Movement):
    """Never walks."""

    reads = "stays where it is"
    walks = False
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        return None
