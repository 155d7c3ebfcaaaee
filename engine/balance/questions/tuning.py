"""Searching some values for a target, by bisection along one line through their ranges."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product
from math import ceil, isfinite, log2
from typing import Any, get_args

from engine.balance.intervals import SETTLED_RATE, half_width, runs_to_settle
from engine.balance.questions.tally import Tally
from engine.balance.sheets.cells import sheet_of
from engine.model.content import Content
from engine.model.kinds.scenarios import RunMetric
from engine.model.lookup import UsageError, suggest
from engine.model.values import short_id
from engine.packs.loader import Loaded
from engine.packs.merging.catalog import id_space

MOST_HALVINGS = 40
MOST_CORNERS = 10
NEAR_ENOUGH = 0.01
METRICS = [each for each in get_args(RunMetric) if each != "stalled"]
_FOR_A_DEATH_RATE = (
    "A floor's death rate is 1 - win_rate, so for 30% deaths use "
    "`--floor ID --arrived --target win_rate=70%`."
)
Values = tuple[float, ...]


@dataclass(frozen=True)
class Range:
    address: str
    low: float
    high: float
    whole: bool
    tag: str | None = None
    """Narrows the address's `*`."""

    def at(self, share: float) -> float:
        value = self.low + (self.high - self.low) * share
        return round(value) if self.whole else float(f"{value:.4g}")


def read_ranges(texts: list[str], loaded: Loaded, tag: str | None) -> list[Range]:
    if tag and not any("*" in each for each in texts):
        raise UsageError("--where narrows a `*`, and no --vary has one.")
    return [_read_range(each, loaded, tag) for each in texts]


def _read_range(text: str, loaded: Loaded, tag: str | None = None) -> Range:
    found = re.fullmatch(r"\s*([^=]+?)\s*=\s*(-?[0-9.]+?%?)\s*\.\.\s*(-?[0-9.]+%?)\s*", text)
    if found is None:
        raise UsageError(f"--vary takes ADDRESS=LOW..HIGH, as in enemies.NAME.hp=4..12, not `{text}`.")
    address, low, high = found[1].replace('"', "").replace("'", ""), _number(found[2]), _number(found[3])
    if low >= high:
        raise UsageError(f"--vary {address}: the range must run from low to high.")
    path, _, operator = address.partition(".$")
    if "*" not in path:
        loaded.find(path)
    elif tag:
        kind = path.partition(".")[0]
        tags = {each for body in loaded.resolved.get(kind, {}).values() for each in body.get("tags", ())}
        if tag not in tags:
            raise UsageError(f"--where: none of the {kind} has the tag `{tag}`. {suggest(tag, tags)}".strip())
    typed_whole = re.fullmatch(r"[-0-9]+", found[2] + found[3]) is not None
    return Range(address, low, high, typed_whole and operator != "multiply" and (low, high) != (0, 1), tag)


def _number(text: str) -> float:
    try:
        number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        number = float("nan")
    if not isfinite(number):
        raise UsageError(f"`{text}` is not a number.")
    return number


def read_target(text: str) -> tuple[str, float]:
    metric, equals, value = (part.strip() for part in text.partition("="))
    if metric not in METRICS:
        hint = _FOR_A_DEATH_RATE if "death" in metric else suggest(metric, METRICS)
        raise UsageError(
            f"`{metric}` is not a metric that tune takes. It takes {', '.join(METRICS)}. {hint}".strip()
        )
    if not equals or not 0 <= _number(value) <= 1:
        raise UsageError(f"--target takes a share from 0 to 1, as in {metric}=0.4 or {metric}=40%.")
    return metric, _number(value)


def patch_for(ranges: Sequence[Range], values: Values) -> dict[str, Any]:
    patch: dict[str, Any] = {}
    for each, value in zip(ranges, values, strict=True):
        *parents, last = each.address.split(".")
        inner = patch
        for key in parents:
            inner = inner.setdefault(key, {"$where": {"tag": each.tag}} if key == "*" and each.tag else {})
        inner[last] = value
    return patch


def settings_for(ranges: Sequence[Range], before: Loaded, after: Content) -> list[str]:
    """`--set`s that give the tuned content. They name each number, as a `--set` has no `--where`."""
    kinds = dict.fromkeys(kind for each in ranges for kind in id_space(each.address.partition(".")[0]))
    old, new = (
        {
            (kind, full_id, address): cell.value
            for kind in kinds
            for full_id, cells in sheet_of(content, kind).items()
            for address, cell in cells.items()
        }
        for content in (before.content, after)
    )
    changed = {key for key, value in new.items() if value != old.get(key)}
    return [
        f"{kind}.{short_id(full_id)}.{address}={value}"
        for (kind, full_id, address), value in new.items()
        # A child that kept its value would otherwise follow its parent.
        if changed & {(kind, full_id, address), (*before.parents.get((kind, full_id), ("", "")), address)}
    ]


def usual_steps(ranges: Sequence[Range], runs: int) -> int:
    """The ends, the halvings until values or results can no longer differ, and the fresh seeds."""
    finest = max(each.high - each.low if each.whole else 1 / NEAR_ENOUGH for each in ranges)
    ends = 2 if len(ranges) == 1 else 2 * len(ranges) + 2
    return ends + ceil(log2(min(finest, 2 * runs))) + 1


def certainty(tally: Tally, metric: str, goal: float) -> dict[str, Any]:
    """How far from the goal the truth may lie, and what it would take to pin it down."""
    (_, total), interval = tally.counts(metric), tally.measure(metric)[1]
    is_settled = bool(total) and half_width(interval) <= SETTLED_RATE
    share = min(0.9, max(0.1, goal))
    needed = runs_to_settle(share * (1 - share) * tally.runs / max(1, total))
    return {
        "within": max(goal - interval[0], interval[1] - goal),
        "settled": is_settled,
        "runs_to_settle": tally.runs if is_settled else max(needed, 10 * (tally.runs // 10 + 2)),
    }


class Search:
    """`measure` plays the same seeds each time, so that two points differ by their values alone."""

    def __init__(self, ranges: Sequence[Range], measure: Callable[[Values], float]) -> None:
        self.ranges, self._measure = ranges, measure
        self.tried: dict[Values, float] = {}

    def _try(self, shares: Sequence[float]) -> float:
        values = tuple(each.at(share) for each, share in zip(self.ranges, shares, strict=True))
        if values not in self.tried:
            self.tried[values] = self._measure(values)
        return self.tried[values]

    def _raises(self, index: int) -> bool:
        """Whether the measure rises with one value. Where the others drown it out, they are moved aside."""
        others = len(self.ranges) - 1
        corners = islice(
            chain([(0.0,) * others, (1.0,) * others], product((0.0, 1.0), repeat=others)), MOST_CORNERS
        )
        for rest in ((0.5,) * others, *corners):
            low, high = (self._try([*rest[:index], end, *rest[index:]]) for end in (0, 1))
            if low != high:
                return high > low
        return True

    def nearest(self, target: float) -> Values:
        rising = [self._raises(index) for index in range(len(self.ranges))]

        def along(share: float) -> list[float]:
            return [share if rises else 1 - share for rises in rising]

        low, high = 0.0, 1.0
        least, most = self._try(along(low)), self._try(along(high))
        for _ in range(MOST_HALVINGS if least < target < most else 0):
            # Once no value lies between the ends, these are all tried already, and cost nothing.
            middle = (low + high) / 2
            found = self._try(along(middle))
            if abs(found - target) <= NEAR_ENOUGH:
                break
            low, high = (middle, high) if found < target else (low, middle)
        return self.best(target)

    def best(self, target: float) -> Values:
        return min(self.tried, key=lambda values: abs(self.tried[values] - target))
