"""One thing that is being ranked: what its pairs of samples have shown so far."""

from typing import NamedTuple

from engine.balance.intervals import (
    FEWEST_TO_AGREE,
    Clustered,
    Interval,
)
from engine.balance.playing.rematches import Arm, Ground, Outcome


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
MOSTLY = 0.3
"""Of the samples that played the same. Loot that falls elsewhere goes either way, and stays below this."""


class Candidate:
    def __init__(self, full_id: str, arm: Arm, control: Arm, ground: Ground) -> None:
        self.id, self.arm, self.control = full_id, arm, control
        self.fired = 0
        self.is_the_yardstick = False
        """The hero that the others are measured against."""
        self.start_on(ground)

    def start_on(self, ground: Ground) -> None:
        self._fired_before = self.fired
        self.ground, self.scale, self.effect = ground, SCALES[ground], Clustered(SCALES[ground].step)
        self.by_run: list[tuple[float, int]] = []
        self.looks = self.tried = self.fired = self.changed = 0
        self.is_done = self.has_had_its_share = False
        self._left_over = 0
        self.best: tuple[float, int, int] | None = None
        """The sample in which it did most, with its run and its place there."""

    def add(self, given: list[Outcome], controls: list[Outcome]) -> None:
        total, weight = 0.0, 0
        for place, (own, usual) in enumerate(zip(given, controls, strict=True)):
            sign = -1 if own.flipped else 1
            gain = 100 * (own.won - usual.won if self.ground == "runs" else usual.cost - own.cost)
            total += sign * gain
            weight += max(1, usual.fights) if self.ground == "floors" else 1
            differs = own.turns != usual.turns or abs(own.cost - usual.cost) > 1e-9
            self.changed += differs
            self.fired += differs or own.has_acted
            if not differs and abs(more := own.belongings - usual.belongings) > 1e-9:
                self._left_over += sign if more > 0 else -sign
            if (differs or own.has_acted) and not own.flipped and (not self.best or abs(gain) > self.best[0]):
                self.best = abs(gain), len(self.by_run), place
        self.tried += len(given)
        self.by_run.append((total, weight))
        self.effect.add(total, weight, weight)

    @property
    def leaves_something(self) -> bool:
        """Where play went the same, the hero ended with more or less of something besides health."""
        return abs(self._left_over) >= max(FEWEST_TO_AGREE, MOSTLY * (self.tried - self.changed))

    def verdict(self, interval: Interval) -> str:
        if interval[0] > 0 or interval[1] < 0:
            return "helps" if interval[0] > 0 else "harms"
        if self.is_the_yardstick:
            return "no_effect"
        if self.effect.samples and not (self.fired or self._fired_before):
            return "untested"
        is_small = max(map(abs, interval)) <= self.scale.margin
        # With the same dice, play that never once went otherwise leaves no noise to allow for.
        is_idle = not self.changed and self.fired + self._fired_before >= self.scale.first_look
        return "no_effect" if (is_small or is_idle) and not self.leaves_something else "unsettled"

    def is_settled(self, interval: Interval) -> bool:
        """Or as near as more samples would bring it."""
        is_small = max(map(abs, interval)) <= self.scale.margin
        return self.verdict(interval) != "unsettled" or is_small or bool(self.fired and not self.changed)
