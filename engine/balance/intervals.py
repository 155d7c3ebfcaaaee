"""95% intervals."""

from math import sqrt

Z = 1.959964
Interval = tuple[float, float]
UNBOUNDED: Interval = (-1e308, 1e308)
"""JSON has no infinity."""
FEWEST_TO_AGREE = 6
"""Fewer all go one way by luck alone more often than one time in twenty."""


def share_interval(hits: int, total: int) -> Interval:
    """Wilson's score interval, which stays honest near 0% and 100%."""
    if not total:
        return 0, 1
    middle = (hits + Z * Z / 2) / (total + Z * Z)
    half = Z * sqrt(hits * (total - hits) / total + Z * Z / 4) / (total + Z * Z)
    return (middle - half if hits else 0), (middle + half if hits < total else 1)


def paired_share_interval(gained: int, lost: int, pairs: int) -> Interval:
    """Agresti and Min's interval for the change in a share, from the pairs that changed each way."""
    up, down, total = gained + 0.5, lost + 0.5, pairs + 2
    middle, half = (up - down) / total, Z * sqrt(up + down - (up - down) ** 2 / total) / total
    low, high = max(-1, middle - half), min(1, middle + half)
    return (low, high) if gained + lost >= FEWEST_TO_AGREE else (min(low, 0), max(high, 0))


class Mean:
    """A running mean."""

    def __init__(self) -> None:
        self.count, self.total, self.squares = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0

    @property
    def interval(self) -> Interval:
        """Student's. A few values that happen to agree say nothing of the spread."""
        from scipy.special import stdtrit

        variance = max(0, self.squares - self.total * self.value) / max(1, self.count - 1)
        if self.count < FEWEST_TO_AGREE and variance < 1e-9:
            return UNBOUNDED
        half = float(stdtrit(self.count - 1, 0.975)) * sqrt(variance / self.count)
        return self.value - half, self.value + half
