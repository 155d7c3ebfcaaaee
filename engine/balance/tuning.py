"""Searching some values for a target, by bisection along one line through their ranges."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product
from math import isfinite
from pathlib import Path
from typing import Any, get_args

from engine.model.kinds.scenarios import Metric
from engine.model.lookup import UsageError, suggest
from engine.model.values import BASE_PACK
from engine.packs.loader import Loaded
from engine.packs.merging.installed import Installed
from engine.packs.starter import id_for
from engine.packs.writing import as_yaml
from engine.storage.files import write_output

MOST_HALVINGS = 40
MOST_CORNERS = 10
NEAR_ENOUGH = 0.01
METRICS = [each for each in get_args(Metric) if each != "stalled"]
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


def read_range(text: str, loaded: Loaded, tag: str | None = None) -> Range:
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
        raise UsageError(
            f"`{metric}` is not a metric. {suggest(metric, METRICS) or 'Use ' + ', '.join(METRICS)}"
        )
    if not equals or not 0 <= _number(value) <= 1:
        raise UsageError(f"--target takes a share from 0 to 1, as in {metric}=0.4 or {metric}=40%.")
    return metric, _number(value)


def write_mod(folder: Path, tuned_on: Loaded, ranges: Sequence[Range], values: Values, purpose: str) -> None:
    """It requires the packs that can be found by id. Its patch waits for any other, which comes by path."""
    installed, ids = Installed().packs, [pack.id for pack in tuned_on.packs]
    by_path = [p.id for p in tuned_on.packs if p.id != BASE_PACK and p.id not in installed]
    pack_id = id_for(folder.resolve().name)
    manifest = {
        "id": f"{pack_id}_tuned" if pack_id in ids else pack_id,
        "description": purpose,
        "version": "1.0.0",
        "format": 1,
        "requires": {each: "*" for each in ids if each not in by_path},
    }
    patch: dict[str, Any] = {}
    for each, value in zip(ranges, values, strict=True):
        *parents, last = each.address.split(".")
        inner = patch
        for key in parents:
            inner = inner.setdefault(key, {"$where": {"tag": each.tag}} if key == "*" and each.tag else {})
        inner[last] = value
    write_output(folder / "mod.yaml", as_yaml(manifest | ({"after": by_path} if by_path else {})).encode())
    write_output(
        folder / "tuned.yaml",
        as_yaml(({"only_with": by_path} if by_path else {}) | {"patch": patch}).encode(),
    )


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
        return min(self.tried, key=lambda values: abs(self.tried[values] - target))
