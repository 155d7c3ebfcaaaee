"""What a fact must have."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ClassVar

from engine.model.families.lint import Key
from engine.model.families.moment import Context
from engine.model.families.word import SomeContent, SomeProse, SomeScope, require_parts

ANY_ID = "ID"
"""As the last part of a fact's name, it stands for an id, with or without its pack."""
FACTS: dict[str, type["Fact"]] = {}
"""By the name that a formula gives it."""
NAME = re.compile(r"\b[a-z_]+(?:\.\w+)+")


class Fact:
    """A number that a formula can read. Its docstring is its line in the reference."""

    name: ClassVar[str]
    owners: ClassVar[tuple[str, ...]]
    """What may stand before the dot."""
    reads: ClassVar[str]
    kind: ClassVar[str] = ""
    """What its `ID` is among."""
    built_in: ClassVar[tuple[str, ...]] = ()
    """What else its `ID` may be."""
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
        self.stem = f"{self.owner}.{self.name}".removesuffix(ANY_ID)
        self.id = written.removeprefix(self.stem).replace(".", ":")

    @abstractmethod
    def read(self, scope: SomeScope) -> float: ...

    def text(self, scope: SomeScope) -> str | None:
        """What it is alone in a text's braces, if that is not its number."""
        return None

    def describe(self, prose: SomeProse) -> str:
        return self.reads

    def why_zero(self, context: Context) -> str:
        return ""

    def follows(self) -> Key | None:
        """The stat or the counter that it is worked out from, for lint to find circles."""
        return (self.kind, self.id) if self.kind in ("stats", "counters") else None

    def is_in(self, content: SomeContent) -> bool:
        return not self.kind or self.id in self.built_in or self.id in content.kinds[self.kind]


def _class_of(written: str) -> type[Fact] | None:
    parts = written.split(".")
    with_ids = (".".join([*parts[:-count], ANY_ID]) for count in (1, 2))
    return next(filter(None, map(FACTS.get, (written, *with_ids))), None) if parts[-1] != ANY_ID else None


def is_fact(written: str) -> bool:
    return _class_of(written) is not None


@lru_cache(maxsize=4096)
def fact_named(written: str) -> Fact:
    cls = _class_of(written)
    assert cls, written
    return cls(written)


def facts_in(amount: object) -> list[Fact]:
    names = NAME.findall(amount) if isinstance(amount, str) else []
    return [fact_named(name) for name in dict.fromkeys(names) if is_fact(name)]


def with_facts_as(formula: str, text_of: Callable[[Fact], str]) -> str:
    return NAME.sub(lambda found: text_of(fact_named(found[0])) if is_fact(found[0]) else found[0], formula)


def without_packs(formula: str, only: str = "") -> str:
    """With its ids as an author would write them. With `only`, those of other packs stay in full."""

    def short(fact: Fact) -> str:
        pack, _, name = fact.id.rpartition(":")
        return fact.stem.removesuffix("stat.") + name if pack and only in ("", pack) else fact.written

    return with_facts_as(formula, short)


def zero_facts(amount: object, context: Context) -> Iterator[str]:
    for fact in facts_in(amount):
        if reason := fact.why_zero(context):
            yield f"`{fact.written}` is always 0, as {reason}"
