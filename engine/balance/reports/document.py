"""An answer, laid out once for both the terminal and the browser."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import TextWrapper
from typing import NamedTuple

from engine.balance.intervals import WIDEST_EFFECT
from engine.model.content import Content
from engine.model.values import BASE_PACK
from engine.packs.terminal import printable

WIDTH = 110
MOST_NAMED = 8


class Named(NamedTuple):
    """The terminal shows the id, which is what one types next. A page has room for the name too."""

    id: str
    name: str

    @property
    def is_plain(self) -> bool:
        """The id can be told from the name."""
        return "_".join(self.name.lower().replace("-", " ").split()) == self.id


Cell = str | Named
Row = Sequence[Cell]


@dataclass
class Table:
    title: str
    heads: Sequence[str]
    rows: Sequence[Row]
    note: str = ""
    most: int = 1000
    """Rows in the terminal."""


@dataclass
class Chart:
    title: str
    draw: Callable[[], str]


@dataclass
class Section:
    title: str
    parts: Sequence[Table | Chart]


@dataclass
class Document:
    title: str
    findings: list[str]
    sections: list[Section] = field(default_factory=list)
    method: str = ""


def named(content: Content, short: str, *kinds: str) -> Named:
    return Named(short, printable(content.name_of(short if ":" in short else f"{BASE_PACK}:{short}", kinds)))


def share(value: float, interval: Sequence[float], digits: int = 1) -> str:
    return f"{value:.{digits}%} ({interval[0]:.{digits}%} to {interval[1]:.{digits}%})"


def signed(value: float, interval: Sequence[float], digits: int = 2) -> str:
    if max(map(abs, interval)) >= WIDEST_EFFECT:
        return f"{value:+.{digits}f} (too few runs)"
    return f"{value:+.{digits}f} ({interval[0]:+.{digits}f} to {interval[1]:+.{digits}f})"


def listed(names: Sequence[str]) -> str:
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _wrapped(text: str, start: str = "", indent: int = 2) -> str:
    """An id or a path is never broken."""
    wrapper = TextWrapper(
        max(WIDTH, indent + 40), start, " " * indent, break_long_words=False, break_on_hyphens=False
    )
    return wrapper.fill(text) or start.rstrip()


def _table_lines(table: Table) -> Iterator[str]:
    rows = [
        table.heads,
        *([c if isinstance(c, str) else c.id for c in row] for row in table.rows[: table.most]),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield f"\n{table.title}"
    for row in rows:
        start = "  " + "".join(f"{cell:{width}}  " for cell, width in zip(row[:-1], widths, strict=False))
        yield _wrapped(row[-1], start, len(start))
    if len(table.rows) > table.most:
        yield f"  and {len(table.rows) - table.most} more"
    if table.note:
        yield _wrapped(table.note, "  ")


def as_text(document: Document) -> str:
    lines = [*map(_wrapped, document.findings)]
    for part in (part for section in document.sections for part in section.parts):
        if isinstance(part, Table) and part.rows and part.most:
            lines += _table_lines(part)
    return "\n".join([*lines, *(["", _wrapped(document.method, indent=0)] if document.method else [])])
