"""Adding up to the same last bit in every Python, as a bot's choice between near equals turns on that bit."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def total(amounts: Iterable[float]) -> float:
    """From left to right. `sum` makes up for rounding from Python 3.12 on, and does not before."""
    return reduce(add, amounts, 0.0)
