"""What a fact must have."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ClassVar

from engine.model.families.moment import Context
from engine.model.families.word import SomeProse, SomeScope, require_parts

COUNTER = re.compile(r"\bcounter\.(\w+)(?:\.(\w+))?")
ANY_COUNTER = "counter.ID"
FACTS: dict[str, type["Fact"]] = {}
"""By the name that a formula gives it."""
_NAME = re.compile(r"\b[a-z_]+(?:\.\w+)+")


class Fact:
    """A number that a formula can read. Its docstring is its line in the reference."""

    name: ClassVar[str]
    owners: ClassVar[tuple[str, ...]]
    """What may stand before the dot."""
    reads: ClassVar[str]
    lowest: ClassVar[float] = 0
    """Lint takes it that the fact can be this, or anything above."""
    idioms: ClassVar[dict[str, str]] = {}
    """Comparisons that have a plainer way of being said."""
    is_base: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if not vars(cls).get("is_base"):
            require_parts(cls)
            for owner in cls.owners:
                if FACTS.setdefault(f"{owner}.{cls.name}", cls) is not cls:
                    raise TypeError(f"There is already a fact `{owner}.{cls.name}`.")

    def __init__(self, written: str) -> None:
        self.written = written
        self.owner = written.partition(".")[0]

    @abstractmethod
    def read(self, scope: SomeScope) -> float: ...

    def describe(self, prose: SomeProse) -> str:
        return self.reads

    def why_zero(self, context: Context) -> str:
        return ""


def is_fact(written: str) -> bool:
    return written in FACTS or bool(COUNTER.fullmatch(written))


@lru_cache(maxsize=4096)
def fact_named(written: str) -> Fact:
    return FACTS[ANY_COUNTER if COUNTER.fullmatch(written) else written](written)


def facts_in(amount: object) -> list[Fact]:
    names = _NAME.findall(amount) if isinstance(amount, str) else []
    return [fact_named(name) for name in dict.fromkeys(names) if is_fact(name)]


def with_facts_as(formula: str, text_of: Callable[[Fact], str]) -> str:
    return _NAME.sub(lambda found: text_of(fact_named(found[0])) if is_fact(found[0]) else found[0], formula)


def zero_facts(amount: object, context: Context) -> Iterator[str]:
    for fact in facts_in(amount):
        if reason := fact.why_zero(context):
            yield f"`{fact.written}` is always 0, as {reason}"
