"""Intervals. They are 95%, unless an `alpha` shares that 5% out among several looks or candidates."""

from math import ceil, sqrt

ALPHA = 0.05
Interval = tuple[float, float]
UNBOUNDED: Interval = (-1e308, 1e308)
"""JSON has no infinity."""
WIDEST_EFFECT = 200
"""In points, either way. An interval that reaches it says nothing."""
FEWEST_TO_AGREE = 6
"""Fewer all go one way by luck alone more often than one time in twenty."""
SETTLED_RATE = 0.05
"""A rate that is known to within this, either way, is settled."""
LOOK_SHARES = (0.1, 0.2, 0.3, 0.2)


def normal_bound(alpha: float = ALPHA) -> float:
    from scipy.special import ndtri

    return float(ndtri(1 - alpha / 2))


def student_bound(freedom: int, alpha: float = ALPHA) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - alpha / 2))


def share_of_look(look: int) -> float:
    """Of the 5%, for each look at a growing sample, from 0. However many there are, they sum to 1."""
    return (
        LOOK_SHARES[look] if look < len(LOOK_SHARES) else LOOK_SHARES[-1] / 2 ** (look + 1 - len(LOOK_SHARES))
    )


def share_of_candidates(p_values: list[float]) -> float:
    """Of the 5%, for each of these, so that no more than 5% of what is declared is expected to be wrong.

    These are Benjamini and Yekutieli's intervals, for those that Benjamini and Hochberg's test picks.
    """
    from scipy.stats import false_discovery_control

    return max(1, int((false_discovery_control([*map(float, p_values)]) <= ALPHA).sum())) / len(p_values)


def half_width(interval: "Interval | list[float]") -> float:
    return interval[1] / 2 - interval[0] / 2


def runs_to_settle(variance: float, within: float = SETTLED_RATE) -> int:
    """For a mean whose runs vary so, rounded up to tens."""
    return 10 * ceil(normal_bound() ** 2 * variance / within**2 / 10)


def share_interval(hits: float, total: float, alpha: float = ALPHA) -> Interval:
    """Wilson's score interval, which stays honest near 0% and 100%."""
    if not total:
        return 0, 1
    z = normal_bound(alpha)
    middle = (hits + z * z / 2) / (total + z * z)
    half = z * sqrt(max(0, hits * (total - hits)) / total + z * z / 4) / (total + z * z)
    return (middle - half if hits else 0), (middle + half if hits < total else 1)


def paired_share_interval(gained: int, lost: int, pairs: int) -> Interval:
    """Agresti and Min's interval for the change in a share, from the pairs that changed each way."""
    up, down, total = gained + 0.5, lost + 0.5, pairs + 2
    middle, half = (up - down) / total, normal_bound() * sqrt(up + down - (up - down) ** 2 / total) / total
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
        variance = max(0, self.squares - self.total * self.value) / max(1, self.count - 1)
        if self.count < FEWEST_TO_AGREE and variance < 1e-9:
            return UNBOUNDED
        half = student_bound(self.count - 1) * sqrt(variance / self.count)
        return self.value - half, self.value + half


class Clustered:
    """A weighted mean of samples that come in groups. The fights of one hero are alike, and count as one."""

    def __init__(self, step: float = 0) -> None:
        """Two samples of the size `step` are imagined, to allow for a rare event that was not seen."""
        self.step, self.groups, self.samples = step, 0, 0
        self._total = self._weight = self._totals = self._products = self._weights = 0.0

    def add(self, total: float, weight: float, samples: int) -> None:
        if weight:
            self.groups, self.samples = self.groups + 1, self.samples + samples
            self._total, self._weight = self._total + total, self._weight + weight
            self._totals += total * total
            self._products += total * weight
            self._weights += weight * weight

    @property
    def value(self) -> float:
        return self._total / self._weight if self._weight else 0.0

    @property
    def variance(self) -> float:
        """Of the mean."""
        if self.groups < 2:
            return 0
        scatter = self._totals - 2 * self.value * self._products + self.value**2 * self._weights
        seen = max(0, scatter) * self.groups / (self.groups - 1) / self._weight**2
        return seen + 2 * (self.step / self.samples) ** 2

    def interval(self, alpha: float = ALPHA) -> Interval:
        if self.groups < 2:
            return UNBOUNDED
        half = student_bound(self.groups - 1, alpha) * sqrt(self.variance)
        return self.value - half, self.value + half

    def p_value(self) -> float:
        """Against a mean of 0."""
        from scipy.special import stdtr

        return (
            2 * float(stdtr(self.groups - 1, -abs(self.value) / sqrt(self.variance))) if self.variance else 1
        )

    def share_interval(self) -> Interval:
        """Wilson's, on as many samples as these are worth."""
        share = min(1, self.value)
        worth = share * (1 - share) / self.variance if self.variance > 1e-12 else self.groups
        worth = max(self.groups, min(self.samples, worth))
        return share_interval(share * worth, worth)


def clipped(interval: Interval, low: float, high: float) -> list[float]:
    return [max(low, interval[0]), min(high, interval[1])]
