"""Playing the two sides of each pair. Candidates share the side that has no gift."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from engine.balance.playing.moves import Job
from engine.balance.playing.rematches import ARMS_A_TASK, Arm, Ground, Outcome, contest
from engine.balance.playing.workers import Workers
from engine.balance.questions.candidates import Candidate
from engine.model.content import Content
from engine.model.randomness import nth_seed

CONTROL_WORK = 3
"""For each of its fights, with the run that brought the hero there."""


class _Step(NamedTuple):
    run: int
    ground: Ground
    arms: list[Arm]
    candidates: list[Candidate]
    """Empty for a control."""


def _fights_in(outcomes: list[Outcome]) -> int:
    return sum(max(1, each.fights) for each in outcomes)


class Pairing:
    def __init__(self, content: Content, job: Job, seed: str) -> None:
        self.content, self.job, self.seed = content, job, seed
        self.work = 0
        """In fights. It stands for time, which would differ from one machine to the next."""
        self._controls: dict[tuple[Ground, Arm, int], list[Outcome]] = {}

    def work_a_run(self, candidates: int) -> float:
        return max(1, fmean(map(_fights_in, self._controls.values()))) * (candidates + CONTROL_WORK)

    def _steps(self, candidates: list[Candidate], runs: int) -> Iterator[_Step]:
        for run in range(runs):
            behind = [each for each in candidates if len(each.by_run) <= run]
            for ground, control in dict.fromkeys((each.ground, each.control) for each in behind):
                if (ground, control, run) not in self._controls:
                    yield _Step(run, ground, [control], [])
                own = [each for each in behind if (each.ground, each.control) == (ground, control)]
                size = ARMS_A_TASK if ground == "fights" else 1
                for some in (own[first : first + size] for first in range(0, len(own), size)):
                    yield _Step(run, ground, [each.arm for each in some], some)

    def play(self, workers: Workers, label: str, candidates: list[Candidate], runs: int) -> None:
        """Brings each up to so many runs."""
        # A run's controls go a little ahead of the rest, so that no two workers play it for its arrivals.
        lead = 2 * workers.count
        steps = sorted(
            self._steps(candidates, runs), key=lambda step: step.run - lead * (not step.candidates)
        )
        tasks = [(self.job, each.ground, nth_seed(self.seed, each.run), each.arms) for each in steps]
        for step, found in zip(steps, workers.do(label, contest, self.content, tasks), strict=True):
            self.work += sum(map(_fights_in, found)) * (1 if step.candidates else CONTROL_WORK)
            if not step.candidates:
                self._controls[step.ground, step.arms[0], step.run] = found[0]
            for candidate, outcomes in zip(step.candidates, found, strict=False):
                candidate.add(outcomes, self._controls[step.ground, candidate.control, step.run])
