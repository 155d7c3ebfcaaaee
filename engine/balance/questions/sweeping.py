"""The win rate at each of several values, on the same seeds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from engine.balance.intervals import ALPHA, Interval, Mean, half_width, share_interval
from engine.balance.playing.moves import Job
from engine.balance.playing.notes import Result
from engine.balance.playing.runs import play_run
from engine.balance.playing.workers import Workers
from engine.model.content import Content
from engine.model.randomness import nth_seed

LOOKS = (30, 60, 120)
SETTLED = 0.14
ROUND = 10
"""Runs for one point before the next has its turn, so that a sweep that is cut short has them all."""


def priced_ware(content: Content, address: str) -> str | None:
    """The item, if the address is that of its price in a shop."""
    match address.split("."):
        case ["shops", _, "prices", item, *_] if item != "*":
            return content.find("items", item)
    return None


def _known(mean: Mean) -> float | None:
    return mean.value if mean.count else None


class Sweep:
    def __init__(
        self, contents: Mapping[float, Content], jobs: list[Job], seed: str, ware: str | None = None
    ) -> None:
        self.contents, self.seed, self.ware = contents, seed, ware
        self.points = {(value, job): Counter[str]() for job in jobs for value in contents}
        self.cleared, self.bought = ({point: Mean() for point in self.points} for _ in range(2))
        self.looks = 1

    def _add(self, point: tuple[float, Job], result: Result) -> None:
        self.points[point][result.outcome] += 1
        if result.outcome not in ("stalled", "crashed"):
            self.cleared[point].add(result.floors_cleared)
            self.bought[point].add(sum(each.item == self.ware for each in result.purchases))

    def _interval(self, outcomes: Counter[str]) -> Interval:
        """All of them hold together 95 times in 100, at whichever look each stops."""
        alpha = ALPHA / len(self.points) / self.looks
        return share_interval(outcomes["won"], outcomes["won"] + outcomes["lost"], alpha)

    def measure(self, workers: Workers, runs: int | None) -> Iterator[tuple[float, Job, Result]]:
        looks, active, done = (runs,) if runs else LOOKS, list(self.points), 0
        self.looks = len(looks)
        for upto in looks:
            results = self._play(workers, active, range(done, upto))
            for value, job, result in workers.show(
                results, len(active) * (upto - done), f"Up to {upto:,} runs a value"
            ):
                self._add((value, job), result)
                yield value, job, result
            done, active = upto, [x for x in active if half_width(self._interval(self.points[x])) > SETTLED]

    def _play(
        self, workers: Workers, points: list[tuple[float, Job]], numbers: range
    ) -> Iterator[tuple[float, Job, Result]]:
        size = max(ROUND, 4 * workers.count)
        for first in range(0, len(numbers), size):
            for value, job in points:
                tasks = [(job, nth_seed(self.seed, each)) for each in numbers[first : first + size]]
                yield from ((value, job, each) for each in workers.map(play_run, self.contents[value], tasks))

    def as_json(self) -> dict[str, Any]:
        return {
            "points": [
                {
                    "value": value,
                    "bot": job.bot,
                    "win_rate": outcomes["won"] / max(1, outcomes["won"] + outcomes["lost"]),
                    "win_rate_ci": list(self._interval(outcomes)),
                    "runs": outcomes.total(),
                    "stalled": outcomes["stalled"],
                    "crashed": outcomes["crashed"],
                    "unfinished": outcomes["unfinished"],
                    "wins": outcomes["won"],
                    "floors_cleared": _known(self.cleared[value, job]),
                    "bought": _known(self.bought[value, job]) if self.ware else None,
                }
                for (value, job), outcomes in self.points.items()
                if outcomes
            ]
        }
