"""Named random streams. The generator is our own so that a seed means the same in every Python."""

import re
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

import msgspec

_T = TypeVar("_T")
_BLANK_HASH = blake2b(digest_size=8)


class Rng(msgspec.Struct):
    """A 64-bit linear congruential generator, read from its top bits."""

    state: int = 0

    def random(self) -> float:
        self.state = state = (self.state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return (state >> 11) * 2.0**-53

    def chance(self, odds: float) -> bool:
        return odds >= 1 or (odds > 0 and self.random() < odds)

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1)) if high > low else low

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self.random() * len(options))]

    def sample(self, options: Sequence[_T], count: int) -> list[_T]:
        left = list(options)
        picked: list[_T] = []
        while left and len(picked) < count:
            picked.append(left.pop(int(self.random() * len(left))))
        return picked

    def weighted(self, weights: Mapping[_T, float]) -> _T | None:
        """One key, or None if nothing has any weight."""
        mark = self.random() * sum(weights.values())
        last = None
        for option, weight in weights.items():
            if weight > 0:
                last = option
                mark -= weight
                if mark < 0:
                    break
        return last

    def weighted_sample(self, weights: Mapping[_T, float], count: int) -> list[_T]:
        picked: list[_T] = []
        left = dict(weights)
        while len(picked) < count and (option := self.weighted(left)) is not None:
            picked.append(option)
            del left[option]
        return picked


def stream(seed: str, *names: object) -> Rng:
    text = seed + "\0%s" * len(names) % names
    hashed = _BLANK_HASH.copy()
    hashed.update(text.encode("utf-8", "surrogatepass"))
    return Rng(int.from_bytes(hashed.digest()))


def nth_seed(first: str, index: int) -> str:
    """Whole numbers count up. Any other seed gains a suffix."""
    if re.fullmatch("-?[0-9]{1,18}", first):
        return str(int(first) + index) if index else first
    return f"{first}/{index}" if index else first
