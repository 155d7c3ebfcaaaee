"""What having each thing causes. It is given to a hero, who then plays the same fight as without it."""

from collections.abc import Iterator
from statistics import fmean, median
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.balance.intervals import (
    ALPHA,
    Clustered,
    Interval,
    clipped,
    half_width,
    share_of_candidates,
    share_of_look,
)
from engine.balance.playing.moves import Job
from engine.balance.playing.rematches import Arm, Ground, Outcome, contest
from engine.balance.playing.workers import Workers
from engine.bots.giving import blank_for
from engine.checks.analysis.fingerprints import available_in
from engine.model import moments
from engine.model.content import KINDS, Content
from engine.model.kinds.scenarios import RANKED_KINDS
from engine.model.lookup import UsageError, suggest
from engine.model.randomness import nth_seed
from engine.model.values import short_id


class Scale(NamedTuple):
    unit: str
    margin: float
    """An effect within this of nothing is none."""
    step: float
    """How far one sample usually moves, when it does."""
    first_look: int
    fights_each: int
    """The work that one candidate may take, on average, unless there is a budget."""


_HEALTH = Scale("points of health saved in a fight", 0.5, 10, 10, 1600)
SCALES: dict[Ground, Scale] = {
    "fights": _HEALTH,
    "floors": _HEALTH,
    "runs": Scale("points of win rate", 5, 100, 40, 10_000),
}
LEAST_WORK = 8
"""A few candidates may take as much as this many would."""
CONTROL_WORK = 3
"""For each of its fights, with the run that brought the hero there."""
MOST_RUNS = 2560
ARMS_A_TASK = 4
LEFT_OVER = 0.05
FAR_OUT = 4.5
"""In median deviations of the others, which is about three standard ones."""
_BETWEEN_FIGHTS = (
    *(moments.ClearedFloor, moments.EnteredFloor, moments.Won),
    *(moments.Bought, moments.Crafted, moments.FoundSecret, moments.PickedUp),
)


def ranked_kind(given: str) -> str:
    """In the singular too, as one says it."""
    for kind in RANKED_KINDS:
        if given in (kind, kind[:-1], kind[:-2], f"{kind[:-3]}y"):
            return kind
    why = "cannot be ranked" if given in KINDS else "is not a kind"
    hint = "`engine fights` measures foes. " * (given in ("enemies", "minibosses", "bosses", "encounters"))
    hint = hint or f"{suggest(given, RANKED_KINDS)} ".lstrip()
    raise UsageError(f"`{given}` {why}. {hint}These can be ranked: {', '.join(RANKED_KINDS)}.")


def _works_between_fights(thing: object) -> bool:
    triggers = getattr(thing, "triggers", {}).values()
    return getattr(thing, "reveals_secrets", False) or any(type(t.when) in _BETWEEN_FIGHTS for t in triggers)


def _fights_in(outcomes: list[Outcome]) -> int:
    return sum(max(1, each.fights) for each in outcomes)


class Candidate:
    def __init__(self, full_id: str, arm: Arm, control: Arm, ground: Ground) -> None:
        self.id, self.arm, self.control = full_id, arm, control
        self.is_the_yardstick = False
        """The hero that the others are measured against."""
        self.start_on(ground)

    def start_on(self, ground: Ground) -> None:
        self.ground, self.scale, self.effect = ground, SCALES[ground], Clustered(SCALES[ground].step)
        self.by_run: list[tuple[float, int]] = []
        self.looks = self.tried = self.fired = self.changed = 0
        self.is_done = self.has_had_its_share = False
        self._left_over = 0.0
        self.best: tuple[float, int, int] | None = None
        """The sample in which it did most, with its run and its place there."""

    def add(self, given: list[Outcome], controls: list[Outcome]) -> None:
        total, weight = 0.0, 0
        for place, (own, usual) in enumerate(zip(given, controls, strict=True)):
            gain = 100 * (own.won - usual.won if self.ground == "runs" else usual.cost - own.cost)
            total += -gain if own.flipped else gain
            weight += max(1, usual.fights) if self.ground == "floors" else 1
            differs = own.turns != usual.turns or abs(own.cost - usual.cost) > 1e-9
            self.changed += differs
            self.fired += differs or own.has_acted
            self._left_over += (
                0 if differs else (own.belongings - usual.belongings) * (-1 if own.flipped else 1)
            )
            if (differs or own.has_acted) and not own.flipped and (not self.best or abs(gain) > self.best[0]):
                self.best = abs(gain), len(self.by_run), place
        self.tried += len(given)
        self.by_run.append((total, weight))
        self.effect.add(total, weight, weight)

    @property
    def leaves_something(self) -> bool:
        """Where play went the same, the hero ended with more or less of something besides health."""
        return abs(self._left_over) > LEFT_OVER * max(1, self.tried - self.changed)

    def verdict(self, interval: Interval) -> str:
        if interval[0] > 0 or interval[1] < 0:
            return "helps" if interval[0] > 0 else "harms"
        if self.is_the_yardstick:
            return "no_effect"
        if self.effect.samples and not self.fired:
            return "untested"
        is_small = max(map(abs, interval)) <= self.scale.margin
        # With the same dice, play that never once went otherwise leaves no noise to allow for.
        is_idle = not self.changed and self.fired >= self.scale.first_look
        return "no_effect" if (is_small or is_idle) and not self.leaves_something else "unsettled"


class Ranking:
    def __init__(
        self, content: Content, job: Job, seed: str, kind: str, only: list[str], ground: Ground | None = None
    ) -> None:
        self.content, self.job, self.seed, self.kind = content, replace(job, record=False), seed, kind
        campaign = content.campaigns[job.campaign]
        ids = [content.hero_for(campaign, x).id if kind == "heroes" else content.find(kind, x) for x in only]
        if not (ids := list(dict.fromkeys(ids)) or available_in(content, job.campaign, kind)):
            raise UsageError(f"{campaign.name} has no {kind} to rank.")
        if kind == "heroes" and ground not in (None, "runs"):
            raise UsageError("A hero cannot be handed to another, so heroes are ranked `--on runs`.")
        self.ground: Ground = "runs" if kind == "heroes" else ground or "fights"
        self.may_move_on = ground is None and self.ground == "fights"
        self.candidates = [self._candidate(each) for each in ids]
        for each in self.candidates:
            each.is_the_yardstick = kind == "heroes" and each.id == (job.hero or campaign.roster[0])
        self.placebo = Candidate("placebo", Arm(other_dice=True), Arm(), self.ground)
        self.is_one_look, self.work, self._share = False, 0, 1.0
        self._controls: dict[tuple[Ground, Arm, int], list[Outcome]] = {}

    def _candidate(self, full_id: str) -> Candidate:
        thing = self.content.kinds[self.kind][full_id]
        slot = getattr(thing, "slot", None)
        ground = "floors" if self.may_move_on and _works_between_fights(thing) else self.ground
        control = Arm((("items", blank_for(slot)),)) if slot else Arm()
        return Candidate(full_id, Arm(((self.kind, full_id),), flips=True), control, ground)

    def _share_of(self, looks: int) -> float:
        return 1 if self.is_one_look else share_of_look(max(0, looks - 1))

    def _allow_for_the_others(self) -> None:
        rows = (self.placebo, *self.candidates)
        self._share = share_of_candidates(
            [min(1, x.effect.p_value() / self._share_of(x.looks)) for x in rows]
        )

    def interval(self, candidate: Candidate) -> Interval:
        return candidate.effect.interval(ALPHA * self._share * self._share_of(candidate.looks))

    def measure(self, workers: Workers, runs: int | None = None, most_runs: int = MOST_RUNS) -> None:
        """With a number of `runs`, exactly so many. Without, it doubles them for each that is unsettled."""
        self.is_one_look, scale = bool(runs), SCALES[self.ground]
        allowed = scale.fights_each * max(LEAST_WORK, len(self.candidates))
        while active := [each for each in (self.placebo, *self.candidates) if not each.is_done]:
            # One that has moved on to floors catches up before the others go further.
            active = [each for each in active if each.looks == min(other.looks for other in active)]
            had = len(active[0].by_run)
            wanted = runs or min(most_runs, max(scale.first_look, 2 * had))
            if had and workers.budget is None:
                played = [_fights_in(each) for each in self._controls.values()]
                work_a_run = max(1, fmean(played)) * (len(active) + CONTROL_WORK)
                wanted = min(wanted, had + int((allowed - self.work) / work_a_run))
            if wanted <= had * 1.2:
                for each in active:
                    each.is_done = each.has_had_its_share = True
                continue
            self._look(workers, active, wanted)
            self._retire(active)

    def _look(self, workers: Workers, active: list[Candidate], runs: int) -> None:
        numbers = range(min(len(each.by_run) for each in active), runs)
        controls = [
            (ground, arm, number)
            for ground, arm in dict.fromkeys((each.ground, each.control) for each in active)
            for number in numbers
            if (ground, arm, number) not in self._controls
        ]
        batches: list[tuple[Ground, list[Candidate], int]] = []
        for number in numbers:
            for ground in SCALES:
                here = [each for each in active if each.ground == ground and len(each.by_run) <= number]
                size = ARMS_A_TASK if ground == "fights" else 1
                batches += [
                    (ground, here[first : first + size], number) for first in range(0, len(here), size)
                ]
        for each in active:
            each.looks += 1
        # A run's controls go a little ahead of the rest, so that no two workers play it for its arrivals.
        lead = 2 * workers.count
        steps: list[Any] = sorted([*controls, *batches], key=lambda s: s[2] - lead * isinstance(s[1], Arm))
        tasks = [
            (
                self.job,
                ground,
                nth_seed(self.seed, n),
                [who] if isinstance(who, Arm) else [c.arm for c in who],
            )
            for ground, who, n in steps
        ]
        label = f"{sum(each.is_done for each in self.candidates)} of {len(self.candidates)} {self.kind} done"
        for (ground, who, n), found in zip(
            steps, workers.do(label, contest, self.content, tasks), strict=True
        ):
            if isinstance(who, Arm):
                self._controls[ground, who, n] = found[0]
                self.work += CONTROL_WORK * _fights_in(found[0])
                continue
            for each, outcomes in zip(who, found, strict=True):
                each.add(outcomes, self._controls[ground, each.control, n])
                self.work += _fights_in(outcomes)

    def _retire(self, active: list[Candidate]) -> None:
        self._allow_for_the_others()
        for each in active:
            if self.may_move_on and each.ground == "fights" and not each.changed and each is not self.placebo:
                each.start_on("floors")
                continue
            interval = self.interval(each)
            is_small = max(map(abs, interval)) <= each.scale.margin
            is_settled = (
                each.verdict(interval) != "unsettled" or is_small or (each.fired and not each.changed)
            )
            each.is_done = self.is_one_look or bool(is_settled)
        if len(tied := self.leaders()) > 1 and not self.is_one_look:
            self._race(*tied)
        self.placebo.is_done |= 2 * sum(each.is_done for each in self.candidates) > len(self.candidates)

    def _race(self, leader: Candidate, *rivals: Candidate) -> None:
        """Of a few, those that tie for the top go on. Of many, the best only catches up with its rivals."""
        close = [each for each in rivals if half_width(self._gap(leader, each)) > each.scale.margin]
        if len(self.candidates) <= LEAST_WORK:
            for each in (leader, *close) if close else ():
                each.is_done = each.has_had_its_share
        elif any(each.looks > leader.looks for each in close):
            leader.is_done = leader.has_had_its_share

    def _gap(self, first: Candidate, second: Candidate) -> Interval:
        """On the runs that both had, which is much tighter than their two intervals suggest."""
        gap = Clustered(first.scale.step)
        for (ahead, weight), (behind, _) in zip(first.by_run, second.by_run, strict=False):
            gap.add(ahead - behind, weight, weight)
        return gap.interval(ALPHA / len(self.candidates) * self._share_of(min(first.looks, second.looks)))

    def leaders(self) -> list[Candidate]:
        """The most helpful, and those that cannot be told from it."""
        helpful = [each for each in self.candidates if each.verdict(self.interval(each)) == "helps"]
        helpful.sort(key=lambda each: -each.effect.value)
        return helpful[:1] + [each for each in helpful[1:] if self._gap(helpful[0], each)[0] <= 0]

    def _is_outlier(self, candidate: Candidate) -> bool:
        peers = (
            each for each in self.candidates if each is not candidate and each.control == candidate.control
        )
        others = [each.effect.value for each in peers]
        if len(others) < 2 or candidate.verdict(interval := self.interval(candidate)) not in (
            "helps",
            "harms",
        ):
            return False
        middle = median(others)
        fence = max(FAR_OUT * median(abs(each - middle) for each in others), 2 * candidate.scale.margin)
        return abs(candidate.effect.value - middle) > fence and not interval[0] <= middle <= interval[1]

    def recordings(self) -> Iterator[tuple[str, bytes]]:
        """Of the sample in which each did most."""
        for each in self.candidates:
            if each.best:
                job, seed = replace(self.job, record=True), nth_seed(self.seed, each.best[1])
                found = contest(self.content, job, each.ground, seed, [each.arm], each.best[2])
                yield short_id(each.id), found[0][0].recording

    def _row(self, candidate: Candidate) -> dict[str, Any]:
        verdict = candidate.verdict(interval := self.interval(candidate))
        return {
            "id": short_id(candidate.id),
            "effect": candidate.effect.value,
            "ci": [0.0, 0.0]
            if verdict == "no_effect" and not candidate.changed
            else clipped(interval, -200, 200),
            "fired": candidate.fired,
            "verdict": verdict,
            "outlier": candidate is not self.placebo and self._is_outlier(candidate),
            "judged_on": candidate.ground,
            "samples": candidate.tried,
            "leaves_something": candidate.leaves_something,
        }

    def as_json(self) -> dict[str, Any]:
        self._allow_for_the_others()
        return {
            "kind": self.kind,
            "unit": SCALES[self.ground].unit,
            "margin": SCALES[self.ground].margin,
            "rows": sorted(map(self._row, self.candidates), key=lambda row: (-row["effect"], row["id"])),
            "placebo": self._row(self.placebo),
            "leaders": [short_id(each.id) for each in self.leaders()],
        }
