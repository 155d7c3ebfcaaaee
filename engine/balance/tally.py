"""Totals over many runs. Their size does not grow with the number of runs."""

from collections import Counter, defaultdict
from hashlib import sha256
from typing import Any

from engine.balance.intervals import Interval, Mean, share_interval
from engine.balance.runs import Job, Result
from engine.checks.analysis.survey import parts_of
from engine.model.content import FOE_KINDS, Content
from engine.model.values import short_id

MOST_FAILURES = 20
EXPECTED_KINDS = (*FOE_KINDS, "room_types", "traits", "items", "affixes", "boons")


def _shown(counts: dict[str, Any]) -> dict[str, Any]:
    return {
        short_id(key): value for key, value in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    }


class Tally:
    def __init__(self, content: Content, job: Job) -> None:
        self.content, self.job = content, job
        self.outcomes = Counter[str]()
        self.steps, self.cpu_seconds = 0, 0.0
        self.deaths_by_floor, self.deaths_by_cause = Counter[str](), Counter[str]()
        self.damage: dict[str, float] = defaultdict(float)
        self.trail: dict[tuple[str, int], tuple[Mean, Mean]] = defaultdict(lambda: (Mean(), Mean()))
        self.bought, self.unaffordable = Counter[str](), Counter[str]()
        self.offered, self.picked, self.won_with = Counter[str](), Counter[str](), Counter[str]()
        self.met: set[str] = set()
        self.failures: list[Result] = []
        self._hash = sha256()

    def add(self, result: Result) -> None:
        self.outcomes[result.outcome] += 1
        self.steps += result.steps
        self.cpu_seconds += result.cpu_seconds
        self._hash.update(f"{result.digest};".encode())
        self.met.update(result.met, result.offered)
        if result.outcome in ("stalled", "crashed"):
            self.failures += [result][: MOST_FAILURES - len(self.failures)]
            return
        if result.outcome == "lost":
            self.deaths_by_floor[result.floor] += 1
            self.deaths_by_cause[result.cause] += 1
        else:
            self.won_with.update(result.picked)
        for source, amount in result.damage.items():
            self.damage[source] += amount
        for floor, fights, health, coins in result.trail:
            self.trail[floor, fights][0].add(health)
            self.trail[floor, fights][1].add(coins)
        self.bought.update(result.bought)
        self.unaffordable.update(result.unaffordable)
        self.offered.update(result.offered)
        self.picked.update(result.picked)

    @property
    def runs(self) -> int:
        return self.outcomes.total()

    @property
    def finished(self) -> int:
        """A stalled or crashed run is neither a win nor a loss."""
        return self.outcomes["won"] + self.outcomes["lost"]

    def measure(self, metric: str) -> tuple[float, Interval]:
        if metric == "stalled":
            return self.outcomes["stalled"], (self.outcomes["stalled"], self.outcomes["stalled"])
        hits, total = self.outcomes["won"], self.finished
        if metric != "win_rate":
            deaths = self.deaths_by_floor if metric == "worst_floor_share" else self.deaths_by_cause
            hits, total = max(deaths.values(), default=0), deaths.total()
        return hits / total if total else 0.0, share_interval(hits, total)

    @property
    def floors(self) -> list[str]:
        return [self.job.floor] if self.job.floor else self.content.campaigns[self.job.campaign].floor_order

    def never_appeared(self) -> dict[str, list[str]]:
        """Of what the campaign refers to, and of the combinations that could be made from that."""
        content, parts = self.content, parts_of(self.content)
        roots = [("campaigns", self.job.campaign), *(("floors", floor) for floor in self.floors)]
        leads_elsewhere = ("campaigns", "floors", "deeds", "curses")
        reached = {key for root in roots for key in parts.reached_from(root, leads_elsewhere)}
        ids = {full_id for _, full_id in reached}
        expected = {key for key in reached if key[0] in EXPECTED_KINDS}
        # A variant's `counts_as` names a type without bringing it in.
        plans = [each.rooms for each in content.floors.values() if each.id in ids]
        plans += [each.rooms for each in content.zones.values() if each.id in ids]
        placed = {name for rooms in plans for name in rooms}
        expected -= {("room_types", each) for each in content.room_types if each not in placed}
        expected |= {("recipes", each.id) for each in content.recipes.values() if ids.issuperset(each.needs)}
        expected |= {
            ("synergies", each.id) for each in content.synergies.values() if ids.issuperset(each.needs)
        }
        expected |= {("sets", each.id) for each in content.sets.values() if ids.issuperset(each.pieces)}
        absent: dict[str, list[str]] = defaultdict(list)
        for kind, full_id in sorted(expected):
            if f"{'enemies' if kind in FOE_KINDS else kind}/{full_id}" not in self.met:
                absent[kind].append(short_id(full_id))
        return dict(absent)

    def _picks(self, kind: str) -> dict[str, dict[str, Any]]:
        return {
            short_id(key.partition("/")[2]): {
                "offered": offered,
                "picked": (picked := self.picked[key]),
                "pick_rate": picked / offered,
                "win_rate": self.won_with[key] / picked if picked else None,
                "win_rate_ci": list(share_interval(self.won_with[key], picked)),
            }
            for key, offered in sorted(self.offered.items())
            if key.startswith(f"{kind}/")
        }

    def as_json(self) -> dict[str, Any]:
        rate, interval = self.measure("win_rate")
        order = {floor: index for index, floor in enumerate(self.floors)}
        trail = sorted(self.trail.items(), key=lambda pair: (order.get(pair[0][0], 0), pair[0][1]))
        return {
            "runs": self.runs,
            "wins": self.outcomes["won"],
            "win_rate": rate,
            "win_rate_ci": list(interval),
            "stalled": self.outcomes["stalled"],
            "crashed": self.outcomes["crashed"],
            "steps": self.steps,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "deaths_by_floor": _shown(self.deaths_by_floor),
            "deaths_by_cause": _shown(self.deaths_by_cause),
            "digest": self._hash.hexdigest()[:16],
            "damage_by_source": _shown(self.damage),
            "along_the_run": [
                {
                    "floor": short_id(floor),
                    "fights": fights,
                    "runs": hp.count,
                    "health": hp.value,
                    "coins": coins.value,
                }
                for (floor, fights), (hp, coins) in trail
            ],
            "bought": _shown(self.bought),
            "unaffordable": _shown(self.unaffordable),
            "items": self._picks("items"),
            "boons": self._picks("boons"),
            "never_appeared": self.never_appeared(),
            "failures": [
                {
                    "seed": each.seed,
                    "outcome": each.outcome,
                    "floor": short_id(each.floor),
                    "error": each.cause,
                }
                for each in self.failures
            ],
        }
