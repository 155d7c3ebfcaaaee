"""CSV in which a spreadsheet takes no text for a formula or a date."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from engine.packs.terminal import printable

GUARD = "'"
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_RISKY = re.compile(r"\s*[-=+@']|[0-9]+\s*[-/]\s*[0-9]+\Z")


def guarded(value: object) -> object:
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if not isinstance(value, str) or _NUMBER.fullmatch(value):
        return value
    return GUARD * bool(_RISKY.match(text := printable(value))) + text


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    csv.writer(out := StringIO(), lineterminator="\n").writerows(map(guarded, row) for row in rows)
    return out.getvalue()
