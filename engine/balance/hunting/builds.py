"""The strongest three pieces to be given together, by dropping the weaker half again and again."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from engine.balance.intervals import ALPHA, Clustered, clipped
from engine.balance.playing.moves import Job
from engine.balance.playing.rematches import ARMS_A_TASK, Arm, Outcome, contest
from engine.balance.playing.workers import Workers
from engine.model.content import Content
from engine.model.families.lint import Key
from engine.model.randomness import nth_seed
from engine.model.values import short_id

Build = tuple[Key, ...]
SIZE = 3
SINGLES = ((30, 40), (60, 16), (120, 6))
TRIPLES = ((60, 12), (150, 5))
"""Each round's fights, and how many go on from it."""
FINAL_FIGHTS, FINAL_RUNS = 400, 10
MOST_RUNS = 100


class Builds:
    def __init__(self, content: Content, job: Job, seed: str, pieces: list[Key]) -> None:
        self.content, self.job, self.seed = content, replace(job, record=False), seed
        self.pieces = [each for each in pieces if each[0] in ("affixes", "boons", "items", "abilities")]
        self.final: dict[Build, Clustered] = {}
        self._runs = 0
        self._best_sample: dict[Build, tuple[float, str, int]] = {}

    def _fits(self, build: Build) -> bool:
        slots = [slot for kind, each in build if kind == "items" and (slot := self.content.items[each].slot)]
        return len(set(slots)) == len(slots) and len(set(build)) == len(build)

    def _designed(self, best: list[Key]) -> Iterator[Build]:
        """What makes a synergy or a set, filled up with the best single pieces."""
        by_id, content = {key[1]: key for key in self.pieces}, self.content
        groups = [each.needs for each in content.synergies.values()]
        groups += [each.pieces[: each.count] for each in content.sets.values()]
        for group in (each for each in groups if len(each) <= SIZE and by_id.keys() >= set(each)):
            build = tuple(by_id[each] for each in group)
            for piece in best:
                build = (*build, piece) if len(build) < SIZE and self._fits((*build, piece)) else build
            yield build

    def _fight(self, workers: Workers, scores: dict[Build, Clustered], fights: int, runs: int = 1) -> None:
        """On runs that no earlier round has had, so that the last is free of the luck that picked a build."""
        controls, label = dict[str, list[Outcome]](), f"Trying {len(scores)} builds"
        while (sum(map(len, controls.values())) < fights or len(controls) < runs) and len(
            controls
        ) < MOST_RUNS:
            # Two at a time whatever the workers, or the answer would depend on them.
            seeds = [nth_seed(self.seed, self._runs + each) for each in range(1 if fights < 60 else 2)]
            tasks = [(self.job, "fights", seed, [Arm()]) for seed in seeds]
            controls |= {
                s: found[0] for s, found in zip(seeds, workers.map(contest, self.content, tasks), strict=True)
            }
            self._runs += len(seeds)
        builds = list(scores)
        steps = [
            (s, builds[n : n + ARMS_A_TASK]) for s in controls for n in range(0, len(builds), ARMS_A_TASK)
        ]
        tasks = [(self.job, "fights", seed, [Arm(build) for build in some]) for seed, some in steps]
        for (seed, some), found in zip(steps, workers.do(label, contest, self.content, tasks), strict=True):
            for build, outcomes in zip(some, found, strict=True):
                gains = [
                    100 * (usual.cost - own.cost) for usual, own in zip(controls[seed], outcomes, strict=True)
                ]
                scores[build].add(sum(gains), len(gains), len(gains))
                if gains and (build not in self._best_sample or max(gains) > self._best_sample[build][0]):
                    self._best_sample[build] = max(gains), seed, gains.index(max(gains))

    def _narrow(
        self, workers: Workers, builds: list[Build], rounds: tuple[tuple[int, int], ...]
    ) -> list[Build]:
        scores = {build: Clustered() for build in builds}
        for fights, kept in rounds:
            if len(scores) > kept:
                self._fight(workers, scores, fights)
                scores = dict(sorted(scores.items(), key=lambda pair: -pair[1].value)[:kept])
        return list(scores)

    def search(self, workers: Workers) -> None:
        best = [piece for (piece,) in self._narrow(workers, [(each,) for each in self.pieces], SINGLES)]
        triples = [*filter(self._fits, combinations(best, min(SIZE, len(best)))), *self._designed(best)]
        if distinct := sorted({tuple(sorted(each)) for each in triples if each}):
            self.final = {build: Clustered(10) for build in self._narrow(workers, distinct, TRIPLES)}
            self._fight(workers, self.final, FINAL_FIGHTS, FINAL_RUNS)

    def found(self) -> Iterator[tuple[dict[str, Any], bytes]]:
        """The strongest first, each with a recording of the fight in which it saved most."""
        for build, score in sorted(self.final.items(), key=lambda pair: -pair[1].value):
            if score.samples:
                _, seed, place = self._best_sample[build]
                fight = contest(
                    self.content, replace(self.job, record=True), "fights", seed, [Arm(build)], place
                )
                row = {
                    "pieces": [short_id(each) for _, each in build],
                    "kinds": [kind for kind, _ in build],
                    "effect": score.value,
                    "ci": clipped(score.interval(ALPHA / len(self.final)), -200, 200),
                    "samples": score.samples,
                }
                yield row, fight[0][0].recording
