"""What having each thing causes. It is given to a hero, who then plays the same fight as without it."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from msgspec.structs import replace

from engine.balance.intervals import (
    ALPHA,
    WIDEST_EFFECT,
    Clustered,
    Interval,
    clipped,
    half_width,
    share_of_candidates,
    share_of_look,
)
from engine.balance.playing.moves import Job
from engine.balance.playing.rematches import Arm, Ground, contest
from engine.balance.playing.workers import Workers
from engine.balance.questions.candidates import SCALES, Candidate
from engine.balance.questions.pairing import Pairing
from engine.bots.giving import blank_for
from engine.checks.analysis.fingerprints import available_in
from engine.model import moments
from engine.model.content import KINDS, Content
from engine.model.kinds.scenarios import RANKED_KINDS
from engine.model.lookup import UsageError, suggest
from engine.model.randomness import nth_seed
from engine.model.values import short_id

LEAST_WORK = 8
"""A few candidates may take as much as this many would."""
MOST_RUNS = 2560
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
        self.is_one_look, self._share = False, 1.0
        self._pairing = Pairing(content, self.job, seed)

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
                affordable = (allowed - self._pairing.work) / self._pairing.work_a_run(len(active))
                wanted = min(wanted, had + int(affordable))
            if wanted <= had * 1.2:
                for each in active:
                    each.is_done = each.has_had_its_share = True
                continue
            for each in active:
                each.looks += 1
            done = sum(each.is_done for each in self.candidates)
            label = f"{done} of {len(self.candidates)} are done. Going on to {wanted:,} runs"
            self._pairing.play(workers, label, active, wanted)
            self._retire(active)

    def _retire(self, active: list[Candidate]) -> None:
        self._allow_for_the_others()
        for each in active:
            if self.may_move_on and each.ground == "fights" and not each.changed and each is not self.placebo:
                each.start_on("floors")
            else:
                each.is_done = self.is_one_look or each.is_settled(self.interval(each))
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
        peers = [each for each in self.candidates if each.control == candidate.control]
        others, interval = (
            [each.effect.value for each in peers if each is not candidate],
            self.interval(candidate),
        )
        if len(others) < 2 or interval[0] <= 0 <= interval[1]:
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
            else clipped(interval, -WIDEST_EFFECT, WIDEST_EFFECT),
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
