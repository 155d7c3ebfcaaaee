"""Rules that content wrote for players. A name in angle brackets stands for a number of the definition."""

import re
from collections.abc import Iterator
from typing import Any

from engine.model.content import Content, per_content
from engine.model.families.word import Word
from engine.model.values import Model, bare_id
from engine.text.phrases import Phrases

PLACEHOLDER = re.compile(r"<([a-z_][a-z0-9_]*(?:\.[a-z0-9_]+)*)>")
_TIMES = frozenset(("seconds", "cooldown", "delay", "fuse", "every", "ticks", "windup", "recovery"))
_SHARES = frozenset(("chance", "health_below"))
_FOLLOWED = {
    "apply": ("statuses",),
    "status": ("statuses",),
    "to": ("tiles",),
    "enemy": ("enemies",),
    "use": ("attacks", "abilities"),
    "routine": ("routines",),
}
"""Fields that name a definition whose numbers count too, and its kinds."""
_TEXTS = frozenset(("id", "name", "description", "rule", "text"))

Trail = tuple[str, ...]


def _below(part: object) -> Iterator[tuple[Trail, Any]]:
    if isinstance(part, Model):
        # A rule tells of what usually happens.
        for field in sorted(type(part).__struct_fields__, key=lambda field: field == "else_"):
            if field not in _TEXTS:
                yield (() if field == "value" else (field.rstrip("_"),)), getattr(part, field)
    elif isinstance(part, dict):
        yield from (((bare_id(name),), each) for name, each in part.items())
    elif isinstance(part, list):
        yield from (((), each) for each in part)


def _numbers(content: Content, owner: Model) -> Iterator[tuple[Trail, float | str]]:
    """In the order written, and then those of the definitions that it names."""
    waiting: list[tuple[Trail, Model]] = [((), owner)]

    def walk(trail: Trail, part: object) -> Iterator[tuple[Trail, float | str]]:
        if isinstance(part, Word):
            trail = (*trail, *filter(None, (getattr(part, "id", None), part.word)))
        if isinstance(part, str) and trail and trail[-1] in _FOLLOWED:
            for named in filter(None, (content.kinds[kind].get(part) for kind in _FOLLOWED[trail[-1]])):
                if all(named is not each for _, each in waiting):
                    waiting.append(((bare_id(part),), named))
        elif isinstance(part, int | float | str) and not isinstance(part, bool):
            yield trail, part
        for steps, each in _below(part):
            yield from walk((*trail, *steps), each)

    for trail, each in waiting:
        yield from walk(trail, each)


def _matches(names: list[str], trail: Trail) -> bool:
    steps = iter(trail[:-1])
    return trail[-1:] == (names[-1],) and all(name in steps for name in names[:-1])


@per_content
def number_named(content: Content, owner: Model, placeholder: str) -> float | str | None:
    """The first that is not 0, of those whose address has these names in this order and ends in the last."""
    names = placeholder.split(".")
    return next(
        (number for trail, number in _numbers(content, owner) if number and _matches(names, trail)), None
    )


def unknown_placeholders(content: Content, owner: Model, rule: str) -> list[str]:
    return [each for each in PLACEHOLDER.findall(rule) if number_named(content, owner, each) is None]


def written_rule(prose: Phrases, owner: Model) -> str | None:
    """None if it has none, or if a patch has taken away a number that it gives."""
    rule: str | None = getattr(owner, "rule", None)
    if rule is None or unknown_placeholders(prose.content, owner, rule):
        return None

    def in_words(found: re.Match[str]) -> str:
        number, last = number_named(prose.content, owner, found[1]), found[1].rpartition(".")[2]
        assert number is not None
        if isinstance(number, str):
            return prose.amount(number)
        return (
            prose.time(number)
            if last in _TIMES
            else f"{number:.0%}"
            if last in _SHARES
            else f"{abs(number):g}"
        )

    return PLACEHOLDER.sub(in_words, rule).replace("very 1 turn", "very turn")
