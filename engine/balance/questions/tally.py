"""Totals over many runs. Their size does not grow with the number of runs."""

from bisect import bisect_left
from collections import Counter, defaultdict
from hashlib import sha256
from itertools import accumulate
from typing import Any

from engine.balance.intervals import Interval, Mean, share_interval
from engine.balance.playing.moves import Job
from engine.balance.playing.notes import Result
from engine.checks.analysis.survey import parts_of
from engine.model.content import FOE_KINDS, Content
from engine.model.values import short_id

MOST_FAILURES = 20
HANDFUL = 10
RARELY_PICKED = 0.1
EXPECTED_KINDS = (*FOE_KINDS, "room_types", "traits", "items", "affixes", "boons")


def _shown(counts: dict[str, Any]) -> dict[str, Any]:
    return {
        short_id(key): value for key, value in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    }


class _Point:
    """The runs that came to one place in a floor."""

    def __init__(self) -> None:
        self.health, self.coins = Mean(), Mean()
        self.percents, self.purses = Counter[int](), Counter[int]()

    def add(self, health: float, coins: int) -> None:
        self.health.add(health)
        self.coins.add(coins)
        self.percents[round(100 * health)] += 1
        self.purses[coins] += 1

    def as_json(self) -> dict[str, Any]:
        return {
            "runs": self.health.count,
            "health": self.health.value,
            "coins": self.coins.value,
            "health_band": [each / 100 for each in _middle(self.percents)],
            "coins_band": _middle(self.purses),
        }


def _middle(counts: Counter[int]) -> list[int]:
    """From the tenth percentile to the ninetieth."""
    values = sorted(counts)
    so_far = list(accumulate(map(counts.__getitem__, values)))
    return [values[bisect_left(so_far, share * counts.total())] for share in (0.1, 0.9)]


class Tally:
    def __init__(self, content: Content, job: Job) -> None:
        self.content, self.job = content, job
        self.outcomes, self.depths = Counter[str](), Counter[int]()
        self.steps, self.cpu_seconds = 0, 0.0
        self.arrivals = Counter[str]()
        self.deaths_by_floor, self.deaths_by_cause = Counter[str](), Counter[str]()
        self.damage: dict[str, float] = defaultdict(float)
        self.trail: dict[tuple[str, int], _Point] = defaultdict(_Point)
        self.on_sale = Counter[str]()
        self.bought, self.unaffordable = Counter[str](), Counter[str]()
        self.offered, self.picked, self.won_with = Counter[str](), Counter[str](), Counter[str]()
        self.turns_in_fights = self.turns_against_one = 0
        self.uses, self.pools = Counter[str](), Counter[str]()
        self.genes: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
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
        else:
            self.depths[result.depth] += 1
        entered = [floor for floor, fights, _, _ in result.trail if not fights]
        if result.outcome not in ("won", "lost"):
            # It survived the floors that it left. Of the one that it was on, nothing is known.
            self.arrivals.update(entered[: max(result.floors_cleared, len(entered) - 1)])
            return
        self.arrivals.update(entered)
        if result.outcome == "lost":
            self.deaths_by_floor[result.floor] += 1
            self.deaths_by_cause[result.cause] += 1
        else:
            self.won_with.update(result.picked)
        for source, amount in result.damage.items():
            self.damage[source] += amount
        for floor, fights, health, coins in result.trail:
            self.trail[floor, fights].add(health, coins)
        for floor, shares in result.genes:
            self.pools[floor] += 1
            for gene, share in shares.items():
                self.genes[floor][gene] += share
        self.turns_in_fights += result.turns_in_fights
        self.turns_against_one += result.turns_against_one
        self.uses.update(result.uses)
        self.bought.update(each.item for each in result.purchases)
        self.on_sale.update(result.on_sale)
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

    def counts(self, metric: str) -> tuple[int, int]:
        """A share, as so many out of so many."""
        if metric == "worst_floor_death_rate":
            floors = [(self.deaths_by_floor[floor], count) for floor, count in self._arrivals().items()]
            known = [each for each in floors if each[1] >= HANDFUL] or floors
            return max(known, key=lambda each: each[0] / each[1], default=(0, 0))
        if metric == "last_enemy_share":
            return self.turns_against_one, self.turns_in_fights
        if metric == "win_rate":
            return self.outcomes["won"], self.finished
        deaths = self.deaths_by_floor if metric == "worst_floor_share" else self.deaths_by_cause
        return max(deaths.values(), default=0), deaths.total()

    def measure(self, metric: str) -> tuple[float, Interval]:
        if metric == "stalled":
            return self.outcomes["stalled"], (self.outcomes["stalled"], self.outcomes["stalled"])
        hits, total = self.counts(metric)
        return hits / total if total else 0.0, share_interval(hits, total)

    def _place_of(self, floor: str) -> tuple[int, str]:
        floors = self.floors
        return floors.index(floor) if floor in floors else len(floors), floor

    def _in_order(self) -> list[tuple[str, int]]:
        return sorted(self.trail, key=lambda place: (self._place_of(place[0]), place[1]))

    def _arrivals(self) -> dict[str, int]:
        return {floor: self.arrivals[floor] for floor in sorted(self.arrivals, key=self._place_of)}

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
        floors = (each for each in content.floors.values() if each.id in ids)
        placed = {name for floor in floors for section in floor.sections(content) for name in section.rooms}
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
        picks = {kind: self._picks(kind) for kind in ("items", "boons")}
        fewest = min(HANDFUL, self.finished / 4)
        return {
            "runs": self.runs,
            "wins": self.outcomes["won"],
            "win_rate": rate,
            "win_rate_ci": list(interval),
            "stalled": self.outcomes["stalled"],
            "crashed": self.outcomes["crashed"],
            "unfinished": self.outcomes["unfinished"],
            "steps": self.steps,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "depths": {str(depth): self.depths[depth] for depth in sorted(self.depths)},
            "deaths_by_floor": _shown(self.deaths_by_floor),
            "deaths_by_cause": _shown(self.deaths_by_cause),
            "digest": self._hash.hexdigest()[:16],
            "damage_by_source": _shown(self.damage),
            "floors": [
                {
                    "floor": short_id(floor),
                    "arrivals": count,
                    "deaths": (deaths := self.deaths_by_floor[floor]),
                    "death_rate": deaths / count,
                    "death_rate_ci": list(share_interval(deaths, count)),
                }
                for floor, count in self._arrivals().items()
            ],
            "along_the_run": [
                {"floor": short_id(floor), "fights": fights} | point.as_json()
                for floor, fights in self._in_order()
                if (point := self.trail[floor, fights]).health.count >= fewest
            ],
            "gene_pool": [
                {
                    "floor": short_id(floor),
                    "runs": runs,
                    "shares": _shown({gene: total / runs for gene, total in self.genes[floor].items()}),
                }
                for floor, runs in self.pools.items()
            ],
            "last_enemy_share": self.measure("last_enemy_share")[0],
            "uses": _shown(self.uses),
            "on_sale": _shown(self.on_sale),
            "bought": _shown(self.bought),
            "unaffordable": _shown(self.unaffordable),
            **picks,
            "untested": {
                kind: [name for name, each in found.items() if each["pick_rate"] < RARELY_PICKED]
                for kind, found in picks.items()
            },
            "never_appeared": self.never_appeared(),
            "failures": self.failed_runs(),
        }

    def failed_runs(self) -> list[dict[str, str]]:
        return [
            {"seed": each.seed, "outcome": each.outcome, "floor": short_id(each.floor), "error": each.cause}
            for each in self.failures
        ]
