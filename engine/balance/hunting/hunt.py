"""The search for loops: in each type of room, with each piece, and with handfuls of pieces together."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.balance.hunting.loops import Loop, loops_of_a_floor, loops_of_pieces
from engine.balance.hunting.riskless import riskless_wins
from engine.balance.playing.moves import Job
from engine.balance.playing.rematches import contest
from engine.balance.playing.workers import Workers
from engine.bots.appraisal import needs_a_trial
from engine.checks.analysis.fingerprints import available_in
from engine.checks.analysis.survey import parts_of
from engine.model.content import Content
from engine.model.families.lint import Key
from engine.model.randomness import nth_seed, stream

HANDFULS = 100
HANDFUL = 16
FLOOR_SEEDS = 6
"""Not every floor has every type of room."""
FIGHT_SEEDS = 4
_PIECES = ("abilities", "affixes", "boons", "curses", "items", "sets", "synergies")


def pieces_of(content: Content, campaign: str) -> list[Key]:
    """All that can be had, and that goes on working."""
    found = [(kind, each) for kind in _PIECES for each in available_in(content, campaign, kind)]
    items = content.items
    return [
        (k, x)
        for k, x in found
        if k != "items" or items[x].has_lasting_effect or items[x].use or items[x].attack
    ]


class Hunt:
    def __init__(self, content: Content, job: Job, seed: str) -> None:
        self.content, self.job, self.seed = content, replace(job, record=False), seed
        self.floors = (
            [job.floor] if job.floor else parts_of(content).floors_of(content.campaigns[job.campaign])
        )
        self.loops: list[Loop] = []
        self.is_complete = False
        self._seen: set[object] = set()

    def _note(self, found: Iterable[list[Loop]]) -> None:
        for loop in (each for loops in found for each in loops):
            # The same way to the same gain in another room is no news.
            if (
                sort := (loop.pieces, loop.how, *loop.gains, loop.where * ("win" in loop.gains))
            ) not in self._seen:
                self._seen.add(sort)
                self.loops.append(loop)

    def search(self, workers: Workers, handfuls: int | None = None) -> None:
        content, job, seed = self.content, self.job, self.seed
        rooms = [(job, floor, nth_seed(seed, each)) for each in range(FLOOR_SEEDS) for floor in self.floors]
        self._note(workers.do("Trying each room", loops_of_a_floor, content, rooms))
        pieces = pieces_of(content, job.campaign)
        acting = [(k, x) for k, x in pieces if k == "abilities" or needs_a_trial(content.kinds[k][x])]
        ends = dict.fromkeys((self.floors[0], self.floors[-1]))
        alone = [(job, floor, seed, (piece,)) for floor in ends for piece in acting]
        self._note(workers.do("Trying each piece", loops_of_pieces, content, alone))
        rest = [each for each in acting if all(loop.pieces != (each,) for loop in self.loops)]
        dice = stream(seed, "handfuls")
        drawn = (
            dice.sample(rest, dice.between(2, HANDFUL) if n % 4 == 0 else HANDFUL)
            for n in range(handfuls or HANDFULS)
        )
        distinct = dict.fromkeys(tuple(sorted(each)) for each in drawn if len(each) > 1)
        together = [(job, self.floors[n % len(self.floors)], seed, some) for n, some in enumerate(distinct)]
        self._note(workers.do("Trying pieces together", loops_of_pieces, content, together))
        self._seek_riskless_wins(workers, pieces)
        self.is_complete = True

    def _seek_riskless_wins(self, workers: Workers, pieces: list[Key]) -> None:
        content, job = self.content, self.job
        seeds = [nth_seed(self.seed, each) for each in range(FIGHT_SEEDS)]
        # With no arms this only brings the heroes, once, for all the workers.
        for _ in workers.do(
            "Bringing heroes", contest, content, [(job, "fights", each, []) for each in seeds]
        ):
            pass
        (plain,) = workers.map(riskless_wins, content, [(job, seeds, (), set())])
        self._note([plain])
        tasks = [(job, seeds, (piece,), {each.where for each in plain}) for piece in pieces]
        self._note(workers.do("Trying to win with no risk", riskless_wins, content, tasks))
