from engine.model.families.movement import Movement
from engine.rules.turns.walking import Walk


class Drift(Movement):
    """Goes south while it can."""

    reads = "drifts south"
    closes_in = False

    def next_tile(self, walk: Walk) -> int | None:
        return to if (to := walk.walker.at + walk.game.width) in walk.ways else None
