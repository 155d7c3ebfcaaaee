"""Two simulations on the same seeds, compared run by run."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from engine.balance.intervals import (
    FEWEST_TO_AGREE,
    SETTLED_RATE,
    Interval,
    Mean,
    paired_share_interval,
    runs_to_settle,
)
from engine.balance.playing.notes import Result
from engine.balance.questions.tally import Tally

_MEASURES: dict[str, Callable[[Result], float]] = {
    "floors_cleared": lambda result: result.floors_cleared,
    "damage_taken": lambda result: sum(result.damage.values()),
    "steps": lambda result: result.steps,
}


class Comparison:
    def __init__(self, before: Tally, after: Tally) -> None:
        self.before, self.after = before, after
        self.pairs = self.gained = self.lost = self.differing = self.played_differently = 0
        self.changes = {name: Mean() for name in _MEASURES}
        self._moved = Counter[str]()
        self._floors_are_wins = True

    def add(self, old: Result, new: Result) -> None:
        self.before.add(old)
        self.after.add(new)
        self.differing += old.outcome != new.outcome
        if {old.outcome, new.outcome} <= {"won", "lost"}:
            self.pairs += 1
            self.played_differently += old.digest != new.digest
            self.gained += (old.outcome, new.outcome) == ("lost", "won")
            self.lost += (old.outcome, new.outcome) == ("won", "lost")
            for name, measure in _MEASURES.items():
                self.changes[name].add(measure(new) - measure(old))
                self._moved[name] += measure(new) != measure(old)
            more_wins = (new.outcome == "won") - (old.outcome == "won")
            self._floors_are_wins &= new.floors_cleared - old.floors_cleared == more_wins

    def _interval(self, name: str, of_wins: Interval) -> Interval:
        """Held to the same standard as the win rate, so that the same deaths get one verdict."""
        if name == "floors_cleared" and self._floors_are_wins and self._moved[name]:
            return of_wins
        low, high = self.changes[name].interval
        return (low, high) if self._moved[name] >= FEWEST_TO_AGREE else (min(low, 0), max(high, 0))

    def as_json(self) -> dict[str, Any]:
        same = self.pairs >= FEWEST_TO_AGREE and not self.played_differently
        low, high = (0.0, 0.0) if same else paired_share_interval(self.gained, self.lost, self.pairs)
        change = (self.gained - self.lost) / max(1, self.pairs)
        is_settled = low > 0 or high < 0 or max(-low, high) <= SETTLED_RATE
        # Enough to show a change of this size four times in five, or to show that there is next to none.
        within = max(0.7 * abs(change), SETTLED_RATE - abs(change))
        needed = runs_to_settle((self.gained + self.lost + 1) / (self.pairs + 2), within)
        return {
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "win_rate_change": change,
            "win_rate_change_ci": [low, high],
            "settled": is_settled,
            "runs_to_settle": self.pairs if is_settled else max(needed, 10 * (self.pairs * 3 // 20 + 1)),
            "runs_that_differ": self.differing,
            "runs_played_differently": self.played_differently,
            "changes": {
                name: {"mean": m.value, "ci": list(self._interval(name, (low, high)))}
                for name, m in self.changes.items()
            },
        }
