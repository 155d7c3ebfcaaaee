"""Holding the content to its `targets`. Those that need the same runs share them."""

from collections.abc import Callable, Iterable
from math import hypot, inf
from typing import Any, get_args

from msgspec.structs import replace

from engine.balance.hunting.hunt import Hunt
from engine.balance.playing.moves import Job
from engine.balance.playing.workers import Workers
from engine.balance.questions.fights import Fights
from engine.balance.questions.ranking import Ranking
from engine.balance.questions.tally import Tally
from engine.model.content import Content
from engine.model.kinds.scenarios import BalanceTarget, FightMetric, RankMetric
from engine.model.values import short_id

_AddCommands = Callable[[list[dict[str, str]], Job], None]
_VERDICTS = {"harmful": ("harms",), "idle": ("untested", "no_effect")}


def job_of(target: BalanceTarget) -> Job:
    return Job(
        target.campaign,
        target.floor,
        target.bot,
        hero=target.hero,
        arrived=target.arrived,
        curses=tuple(target.curses),
    )


def _counted(ids: list[str]) -> dict[str, Any]:
    return {"value": len(ids), "ci": [len(ids)] * 2, "which": ids}


def _unfinished(tallies: Iterable[Tally], counts_stalls: bool) -> dict[str, str]:
    """A stalled or crashed run would hide a loss, so it fails whatever does not count stalls itself."""
    count = sum(each.outcomes["crashed"] + each.outcomes["stalled"] * counts_stalls for each in tallies)
    return {"problem": f"{count} of its runs stalled or crashed"} if count else {}


def _why_unmet(target: BalanceTarget, is_possible: bool) -> str:
    fight = f"`{short_id(target.fight)}`" if target.fight else "a fight"
    where = f"on `{short_id(target.floor)}`" if target.floor else f"in `{short_id(target.campaign)}`"
    if is_possible:
        return f"No hero came to {fight} {where}. Try more runs, or a better bot."
    return f"{fight} is never met {where}: no room there can hold it. Check the target's `fight` and `floor`."


class Targets:
    def __init__(
        self, content: Content, workers: Workers, seed: str, runs: int | None, add_commands: _AddCommands
    ) -> None:
        self.content, self.workers, self.seed, self.runs = content, workers, seed, runs
        self.add_commands = add_commands
        self._answers: dict[object, dict[str, Any]] = {}
        self._tallies: dict[tuple[Job, int], Tally] = {}

    def judge(self, target: BalanceTarget) -> dict[str, Any]:
        runs, metric = self.runs or target.runs, target.metric
        if metric in get_args(FightMetric):
            found = self._of_fights(target, runs)
        elif metric in get_args(RankMetric):
            found = self._of_a_ranking(target, runs)
        elif metric in ("lead", "hero_spread"):
            found = self._of_a_gap(target, runs)
        else:
            found = self._of_a_hunt(target, runs) if metric == "loops" else self._of_runs(target, runs)
        low, high, value = target.at_least, target.at_most, found["value"]
        least, most = -inf if low is None else low - 1e-9, inf if high is None else high + 1e-9
        in_range, (below, above) = least <= value <= most, found["ci"]
        found["settled"] = not (below < least <= above or below <= most < above)
        row = {"id": short_id(target.id), "metric": metric, "runs": runs, "which": [], "failures": []}
        row |= {"measured": True} | found
        return row | {"at_least": low, "at_most": high, "met": in_range and not row.get("problem")}

    def _tally(self, job: Job, runs: int, label: str) -> Tally:
        if (tally := self._tallies.get((job, runs))) is None:
            tally = self._tallies[job, runs] = Tally(self.content, job)
            for result in self.workers.show(
                self.workers.play(self.content, job, self.seed, runs), runs, label
            ):
                tally.add(result)
        return tally

    def _failures(self, tally: Tally) -> list[dict[str, str]]:
        """A target may play several bots or heroes, so each run's command comes from its own job."""
        self.add_commands(failures := tally.failed_runs(), tally.job)
        return failures

    def _of_runs(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        tally = self._tally(self._job_for(target, target.hero), runs, target.name)
        value, interval = tally.measure(target.metric)
        found = {"value": value, "ci": list(interval), "failures": self._failures(tally)}
        return found | _unfinished([tally], target.metric != "stalled")

    def _job_for(self, target: BalanceTarget, hero: str | None) -> Job:
        """The first hero is the same whether or not it is named."""
        is_first = hero == self.content.campaigns[target.campaign].roster[0]
        return replace(job_of(target), hero=None if is_first else hero)

    def _of_a_gap(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        """Between two bots' win rates, or between the best hero's and the worst's."""
        if target.metric == "lead":
            job = self._job_for(target, target.hero)
            jobs = {str(bot): replace(job, bot=bot) for bot in (target.bot, target.over)}
        else:
            roster = self.content.campaigns[target.campaign].roster
            jobs = {short_id(hero): self._job_for(target, hero) for hero in roster}
        tallies = {name: self._tally(job, runs, target.name) for name, job in jobs.items()}
        rates = [(*tally.measure("win_rate"), name) for name, tally in tallies.items()]
        rates = rates if target.metric == "lead" else sorted(rates, reverse=True)
        (high, above, first), (low, below, last) = rates[0], rates[-1]
        # Newcombe's interval for a difference of two shares.
        gap = high - low
        ci = [gap - hypot(high - above[0], below[1] - low), gap + hypot(above[1] - high, low - below[0])]
        failures = [each for tally in tallies.values() for each in self._failures(tally)]
        found = {"value": gap, "ci": ci, "which": [first, last], "failures": failures}
        return found | _unfinished(tallies.values(), True)

    def _of_fights(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        if (key := (job_of(target), runs, target.fight)) not in self._answers:
            fights = Fights(self.content, job_of(target), self.seed, target.fight)
            fights.measure(self.workers, most_runs=runs)
            self._answers[key] = fights.as_json()
        answer = self._answers[key]
        if not (rows := answer["fights"]):
            problem = _why_unmet(target, is_possible=bool(answer["unmet"]))
            return {"value": 0, "ci": [0, 1], "runs": answer["runs"], "problem": problem, "measured": False}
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
        judged = [row for row in rows if row["id"] not in map(short_id, target.but)]
        if target.metric in _VERDICTS:
            return _counted([row["id"] for row in judged if row["verdict"] in _VERDICTS[target.metric]])
        if target.metric == "outliers":
            return _counted([row["id"] for row in judged if row["outlier"]])
        row = rows[-1 if target.metric == "least_effect" else 0]
        return {"value": row["effect"], "ci": row["ci"], "which": [row["id"]]}

    def _of_a_hunt(self, target: BalanceTarget, runs: int) -> dict[str, Any]:
        hunt = Hunt(self.content, job_of(target), self.seed)
        hunt.search(self.workers, runs)
        return _counted([each.name for each in hunt.loops])
