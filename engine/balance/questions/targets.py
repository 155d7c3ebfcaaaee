"""Holding the content to its `targets`. Those that need the same runs share them."""

from typing import Any, get_args

from engine.balance.hunting.hunt import Hunt
from engine.balance.playing.moves import Job
from engine.balance.playing.workers import Workers
from engine.balance.questions.fights import Fights
from engine.balance.questions.ranking import Ranking
from engine.balance.questions.tally import Tally
from engine.model.content import Content
from engine.model.kinds.scenarios import BalanceTarget, FightMetric, RankMetric
from engine.model.values import short_id

_VERDICTS = {"harmful": ("harms",), "idle": ("untested", "no_effect")}


def job_of(target: BalanceTarget) -> Job:
    return Job(target.campaign, target.floor, target.bot, hero=target.hero, arrived=target.arrived)


def _counted(ids: list[str]) -> dict[str, Any]:
    return {"value": len(ids), "ci": [len(ids)] * 2, "which": ids}


class Targets:
    def __init__(self, content: Content, workers: Workers, seed: str, runs: int | None) -> None:
        self.content, self.workers, self.seed, self.runs = content, workers, seed, runs
        self._answers: dict[object, dict[str, Any]] = {}
        self._tallies: dict[tuple[Job, int], Tally] = {}

    def judge(self, target: BalanceTarget) -> dict[str, Any]:
        runs, metric = self.runs or target.runs, target.metric
        if metric in get_args(FightMetric):
            found = self._of_fights(target, runs)
        elif metric in get_args(RankMetric):
            found = self._of_a_ranking(target, runs)
        else:
            found = self._of_a_hunt(target, runs) if metric == "loops" else self._of_runs(target, runs)
        low, high, value = target.at_least, target.at_most, found["value"]
        in_range = (low is None or value >= low - 1e-9) and (high is None or value <= high + 1e-9)
        row = {"id": short_id(target.id), "metric": metric, "runs": runs, "which": [], "failures": []} | found
        return row | {"at_least": low, "at_most": high, "met": in_range and not row.get("problem")}

    def _of_runs(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        if (tally := self._tallies.get((job := job_of(target), runs))) is None:
            tally = self._tallies[job, runs] = Tally(self.content, job)
            for result in self.workers.show(
                self.workers.play(self.content, job, self.seed, runs), runs, target.name
            ):
                tally.add(result)
        value, interval = tally.measure(target.metric)
        # A stalled or crashed run would hide a loss, so it fails whatever does not count stalls itself.
        unfinished = tally.outcomes["crashed"] + tally.outcomes["stalled"] * (target.metric != "stalled")
        found = {"value": value, "ci": list(interval), "failures": tally.as_json()["failures"]}
        return found | {"problem": f"{unfinished} of its runs stalled or crashed"} if unfinished else found

    def _of_fights(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        if (key := (job_of(target), runs, target.fight)) not in self._answers:
            fights = Fights(self.content, job_of(target), self.seed, target.fight)
            fights.measure(self.workers, most_runs=runs)
            self._answers[key] = fights.as_json()
        answer = self._answers[key]
        if not (rows := answer["fights"]):
            return {
                "value": 0,
                "ci": [0, 1],
                "runs": answer["runs"],
                "problem": "no hero came to such a fight",
            }
        worst = max(rows, key=lambda row: row[target.metric])
        found = {"value": worst[target.metric], "ci": worst[f"{target.metric}_ci"], "which": [worst["id"]]}
        stalled = sum(row["stalled"] for row in rows)
        return (
            found | {"runs": answer["runs"]} | ({"problem": f"{stalled} fights stalled"} if stalled else {})
        )

    def _of_a_ranking(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        if (key := (job_of(target), runs, target.rank, *target.only)) not in self._answers:
            ranking = Ranking(self.content, job_of(target), self.seed, target.rank or "", target.only)
            ranking.measure(self.workers, most_runs=runs)
            self._answers[key] = ranking.as_json()
        rows = self._answers[key]["rows"]
        if target.metric in _VERDICTS:
            return _counted([row["id"] for row in rows if row["verdict"] in _VERDICTS[target.metric]])
        if target.metric == "outliers":
            return _counted([row["id"] for row in rows if row["outlier"]])
        row = rows[-1 if target.metric == "least_effect" else 0]
        return {"value": row["effect"], "ci": row["ci"], "which": [row["id"]]}

    def _of_a_hunt(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        hunt = Hunt(self.content, job_of(target), self.seed)
        hunt.search(self.workers, runs)
        return _counted([each.name for each in hunt.loops])
