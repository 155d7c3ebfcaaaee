"""How hard each encounter, miniboss and boss is, for the heroes who meet it.

A room draws its fight without regard to who comes. So any hero who came to it can stand in for those who
met any of its fights, and a rare encounter costs no more to measure than a common one.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.balance.intervals import ALPHA, Clustered, clipped, half_width, student_bound
from engine.balance.playing.arrivals import Arrival, arrivals_of
from engine.balance.playing.moves import Job
from engine.balance.playing.rematches import Arm, Outcome, play_fight
from engine.balance.playing.workers import Workers
from engine.checks.analysis.survey import parts_of
from engine.model.content import Content
from engine.model.randomness import nth_seed, stream
from engine.model.values import short_id
from engine.worldgen.population import fight_pool

PRECISION = 0.03
FEWEST_HEROES = 20
RUNS_A_LOOK = 5
MOST_RUNS = 600
ON_ONE_FLOOR = {"encounter": 2, "miniboss": 4, "boss": 6}
ON_THE_LAST = {"encounter": 2, "miniboss": 4, "boss": 10}
ON_THE_WAY = {"encounter": 1, "miniboss": 2, "boss": 3}
"""Rematches for each hero. A boss varies more, and a hero is dear at the last floor, but free on the way."""
USUAL_LOSS = 0.1
FEWEST_TO_BLAME = 4


class FightKey(NamedTuple):
    floor: str
    kind: str
    id: str


class Samples(Struct):
    """One hero's rematches of one fight."""

    key: FightKey
    odds: float
    """How many times its run could expect to meet that fight."""
    outcomes: list[Outcome]


def _rematch(
    content: Content, job: Job, seed: str, key: FightKey, rooms: list[Arrival], number: int
) -> Outcome:
    dice = f"{seed}/{key.floor}/{key.id}/{number}"
    room = stream(dice, "room").weighted({n: each.odds[key.id] for n, each in enumerate(rooms)})
    return play_fight(content, job, rooms[room or 0], dice, Arm(), key.id)


def _rooms_by_fight(content: Content, job: Job, seed: str) -> dict[FightKey, list[Arrival]]:
    rooms = defaultdict(list)
    for arrival in arrivals_of(content, job, seed):
        for fight in arrival.odds:
            rooms[FightKey(arrival.floor, arrival.kind, fight)].append(arrival)
    return rooms


def sample_fights(
    content: Content, job: Job, seed: str, settled: set[FightKey], only: str | None
) -> list[Samples]:
    on_the_way = content.campaigns[job.campaign].floor_order[:-1]

    def times(key: FightKey) -> int:
        usual = ON_ONE_FLOOR if job.floor else ON_THE_WAY
        return (usual if key.floor in on_the_way else ON_THE_LAST)[key.kind]

    return [
        Samples(
            key,
            sum(each.odds[key.id] for each in rooms),
            [_rematch(content, job, seed, key, rooms, number) for number in range(times(key))],
        )
        for key, rooms in _rooms_by_fight(content, job, seed).items()
        if key not in settled and only in (None, key.id)
    ]


def record_fight(content: Content, job: Job, seed: str, key: FightKey, number: int) -> bytes:
    rooms = _rooms_by_fight(content, job, seed)[key]
    return _rematch(content, replace(job, record=True), seed, key, rooms, number).recording


class _Row:
    def __init__(self) -> None:
        self.lost, self.died, self.turns = Clustered(USUAL_LOSS), Clustered(), Clustered()
        self.health, self.stalled = Clustered(), 0
        self.damage: dict[str, float] = defaultdict(float)
        self.by: dict[str, dict[str, Clustered]] = {
            each: defaultdict(lambda: Clustered(USUAL_LOSS)) for each in ("weapon", "hero")
        }
        self.worst: tuple[float, Job, str, int] | None = None

    def add(self, samples: Samples, job: Job, seed: str) -> None:
        outcomes, each_weighs = samples.outcomes, samples.odds / len(samples.outcomes)

        def add_to(mean: Clustered, values: list[float]) -> None:
            mean.add(each_weighs * sum(values), each_weighs * len(values), len(values))

        losses = [max(0, each.health_lost) for each in outcomes]
        add_to(self.lost, losses)
        add_to(self.health, [each.health_before for each in outcomes])
        add_to(self.died, [each.died for each in outcomes])
        add_to(self.turns, [each.turns for each in outcomes])
        add_to(self.by["hero"][job.hero or ""], losses)
        for weapon in {each.weapon for each in outcomes}:
            add_to(
                self.by["weapon"][weapon],
                [x for x, o in zip(losses, outcomes, strict=True) if o.weapon == weapon],
            )
        for source, amount in (pair for each in outcomes for pair in each.damage.items()):
            self.damage[source] += each_weighs * amount
        self.stalled += sum(not (each.won or each.died) for each in outcomes)
        if self.worst is None or max(losses) > self.worst[0]:
            self.worst = max(losses), job, seed, losses.index(max(losses))

    @property
    def is_settled(self) -> bool:
        return self.lost.groups >= FEWEST_HEROES and half_width(self.lost.interval()) <= PRECISION

    def damage_shares(self) -> dict[str, float]:
        total, ranked = sum(self.damage.values()), sorted(self.damage.items(), key=lambda x: (-x[1], x[0]))
        return {short_id(source): amount / total for source, amount in ranked if amount}

    def sufferer(self, sort: str, comparisons: int) -> dict[str, Any] | None:
        """Who loses most. It is `clear` if that is not just the worst luck among so many."""
        groups = {
            name: mean for name, mean in sorted(self.by[sort].items()) if mean.groups >= FEWEST_TO_BLAME
        }
        if len(groups) < 2:
            return None
        name = max(groups, key=lambda each: groups[each].value)
        worst, rest = groups.pop(name), list(groups.values())
        weights = [each.samples / sum(other.samples for other in rest) for each in rest]
        others = sum(weight * each.value for weight, each in zip(weights, rest, strict=True))
        doubt = worst.variance + sum(
            weight**2 * each.variance for weight, each in zip(weights, rest, strict=True)
        )
        bound = student_bound(worst.groups - 1, ALPHA / comparisons / (len(rest) + 1))
        return {
            "id": short_id(name) or None,
            "health_lost": worst.value,
            "others": others,
            "suspect": worst.value - others > student_bound(worst.groups - 1) * sqrt(doubt),
            "clear": worst.value - others > bound * sqrt(doubt),
        }


class Fights:
    def __init__(self, content: Content, job: Job, seed: str, only: str | None = None) -> None:
        self.content, self.job, self.seed, self.only = content, replace(job, record=False), seed, only
        self.heroes = [job.hero] if job.hero else content.campaigns[job.campaign].roster
        self.rows: dict[FightKey, _Row] = defaultdict(_Row)
        self.runs = 0

    def expected(self) -> set[FightKey]:
        content, found = self.content, set()
        floors = parts_of(content).floors_of(content.campaigns[self.job.campaign])
        for floor in map(content.floors.__getitem__, [self.job.floor] if self.job.floor else floors):
            for section in floor.sections(content):
                for room_type in map(content.room_types.__getitem__, section.rooms):
                    pool = fight_pool(floor, room_type, section.zone)
                    found |= {FightKey(floor.id, room_type.fight, each) for each in pool if pool[each]}
        return {each for each in found if self.only in (None, each.id)}

    def measure(self, workers: Workers, runs: int | None = None, most_runs: int = MOST_RUNS) -> None:
        """With a number of `runs`, exactly so many. Without, until every fight is settled."""
        steps: Iterator[object]
        if runs:
            steps = workers.show(self._play(workers, runs, set()), runs, "Playing")
        else:
            steps = workers.show(
                self._settle(workers, most_runs), len(self.expected()), "Settling the fights", is_steady=False
            )
        for _ in steps:
            pass

    def _settle(self, workers: Workers, most_runs: int) -> Iterator[FightKey]:
        expected, settled = self.expected(), set[FightKey]()
        for _ in self._play(workers, most_runs if expected else 0, settled):
            for key, row in self.rows.items() if self.runs % RUNS_A_LOOK == 0 else ():
                if key not in settled and row.is_settled:
                    settled.add(key)
                    yield key
            if expected <= settled:
                return

    def _play(self, workers: Workers, runs: int, settled: set[FightKey]) -> Iterator[None]:
        """What workers had begun of a fight that has since settled is dropped, or they would count."""
        tasks = ((*self._run(number), set(settled), self.only) for number in range(runs))
        for found in workers.map(sample_fights, self.content, tasks, may_stop=True):
            for samples in (each for each in found if each.key not in settled):
                self.rows[samples.key].add(samples, *self._run(self.runs))
            self.runs += 1
            yield

    def _run(self, number: int) -> tuple[Job, str]:
        return replace(self.job, hero=self.heroes[number % len(self.heroes)]), nth_seed(self.seed, number)

    def recordings(self) -> Iterator[tuple[str, bytes]]:
        """Of the rematch of each fight that went worst."""
        for key, row in self.rows.items():
            if row.worst:
                _, job, seed, number = row.worst
                yield (
                    f"{short_id(key.floor)}-{short_id(key.id)}",
                    record_fight(self.content, job, seed, key, number),
                )

    def as_json(self) -> dict[str, Any]:
        order = parts_of(self.content).floors_of(self.content.campaigns[self.job.campaign])

        def place(key: FightKey) -> tuple[int, float, str]:
            lost = self.rows[key].lost.value if key in self.rows else 0
            return order.index(key.floor) if key.floor in order else 0, -lost, key.id

        def named(key: FightKey) -> dict[str, Any]:
            return {"id": short_id(key.id), "floor": short_id(key.floor), "kind": key.kind}

        fights = [
            named(key)
            | {
                "samples": row.lost.samples,
                "death_rate": row.died.value,
                "death_rate_ci": list(row.died.share_interval()),
                "health_lost": row.lost.value,
                "health_lost_ci": clipped(row.lost.interval(), 0, 1),
                "damage_by_source": row.damage_shares(),
                "turns": row.turns.value,
                "health_before": row.health.value,
                "heroes": row.lost.groups,
                "settled": row.is_settled,
                "stalled": row.stalled,
                "worst_weapon": row.sufferer("weapon", len(self.rows)),
                "worst_hero": row.sufferer("hero", len(self.rows)),
            }
            for key in sorted(self.rows, key=place)
            if (row := self.rows[key])
        ]
        unmet = [named(key) for key in sorted(self.expected().difference(self.rows), key=place)]
        return {"fights": fights, "unmet": unmet, "runs": self.runs}
