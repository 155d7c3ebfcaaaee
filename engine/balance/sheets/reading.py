"""A sheet as a spreadsheet program saves it, read back as the cells that were changed."""

import csv
import re
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from math import isclose
from pathlib import Path
from typing import NamedTuple, get_args
from unicodedata import normalize

from engine.balance.csv_text import GUARD
from engine.balance.sheets.cells import Cell, Sheet, Spot, Value
from engine.model.lookup import UsageError, find_id
from engine.model.values import Leaf, Seconds, Speed, short_id

MOST_PROBLEMS = 20
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?%?", re.IGNORECASE)
_PACK = re.compile(r"\w+:")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_DATE = re.compile(r"\d+([-/.])\d+\1\d+|\d+[-. ]+[A-Za-z]{3}\.?([- ]\d+)?|[A-Z][a-z]{2}[- ]\d+")


class Change(NamedTuple):
    id: str
    address: str
    old: Value | None
    new: Value
    spot: Spot
    place: str
    """Its row and its column."""


class SheetError(UsageError):
    def __init__(self, path: Path, problems: list[str]) -> None:
        self.problems = problems
        more = [f"and {len(problems) - MOST_PROBLEMS} more"] * (len(problems) > MOST_PROBLEMS)
        lines = [f"{path}, {each}" for each in problems[:MOST_PROBLEMS]]
        super().__init__("\n".join([*lines, *more, "Nothing was written."]))


def is_same(old: Value | None, new: Value | None) -> bool:
    if isinstance(old, int | float) and isinstance(new, int | float):
        return isclose(old, new, rel_tol=1e-9, abs_tol=1e-12)
    return str(old).replace(" ", "") == str(new).replace(" ", "")


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _tidied(text: str) -> str:
    return normalize("NFKC", text).replace("−", "-").replace("–", "-").strip().removeprefix(GUARD).strip()


def _table(path: Path) -> tuple[list[list[str]], int, str]:
    """The rows, which of them is the header, and the delimiter."""
    # Ids and numbers are ASCII, so a note in another encoding does no harm.
    text = path.read_bytes().decode("utf-8-sig", errors="replace")
    if "\0" in text:
        raise UsageError(f"{path} is not CSV text, or is UTF-16. Save it as CSV, in UTF-8.")
    found = []
    for delimiter in ",;\t":
        try:
            rows = [
                [*map(_tidied, row)] for row in csv.reader(StringIO(text, newline=""), delimiter=delimiter)
            ]
        except csv.Error as error:
            raise UsageError(f"{path} cannot be read as CSV: {error}.") from None
        heads = (number for number, row in enumerate(rows) if "id" in map(str.lower, row))
        found += [(len(rows[number]), rows, number, delimiter) for number in heads][:1]
    if not found:
        raise UsageError(f"{path} has no header: no row has a cell that says `id`.")
    return max(found, key=lambda each: each[0])[1:]


class SheetReader:
    def __init__(self, path: Path, kind: str, sheet: Sheet) -> None:
        self.kind, self.sheet = kind, sheet
        self.problems: list[str] = []
        self.ignored: list[str] = []
        rows, header, self._delimiter = _table(path)
        self._heads, self._body = rows[header], [*enumerate(rows[header + 1 :], header + 2)]
        self._id = [each.lower() for each in self._heads].index("id")
        self._known = {address: cell for cells in sheet.values() for address, cell in cells.items()}
        self._columns = dict(self._read_heads(header + 1))
        if not (self._columns or self.problems):
            self.problems.append(f"row {header + 1}: no column is a number of the {kind}.")

    def _read_heads(self, number: int) -> Iterator[tuple[int, str]]:
        seen = set()
        for column, head in enumerate(self._heads):
            place, address = f"row {number}, column {_letters(column)}", head.lower()
            # As anywhere, an id may go without its pack if that is clear.
            meant = [each for each in self._known if _PACK.sub("", each) == address]
            address = meant[0] if len(meant) == 1 else address
            has_numbers = any(_NUMBER.fullmatch(row[column]) for _, row in self._body if column < len(row))
            if address in seen:
                self.problems.append(f"{place}: `{head}` is there twice.")
            elif address in self._known:
                seen.add(address)
                yield column, address
            elif has_numbers and (
                near := get_close_matches(address, self._known.keys() - {*self._heads}, 1, 0.8)
            ):
                self.problems.append(f"{place}: the {self.kind} have no `{head}`. Did you mean `{near[0]}`?")
            elif head and column != self._id:
                self.ignored.append(head)

    def _value(self, text: str, cell: Cell, old: Value | None) -> Value:
        if _NUMBER.fullmatch(digits := re.sub(r"(?<=\d) (?=\d{3}|%)", "", text)):
            number = float(digits.replace(",", ".").removesuffix("%")) / (100 if digits[-1] == "%" else 1)
            if text != old:
                _check_is_no_change(digits, number, cell.leaf, old)
            mark = grouped[1] if (grouped := _THOUSANDS.fullmatch(digits)) else ""
            if mark and (mark == ",") != (self._delimiter == ";") and not is_same(cell.value, number):
                if is_same(cell.value, thousands := round(number * 1000)):
                    return thousands
                raise ValueError(f"`{text}` may mean {number:g} or {thousands}. Write {thousands} or {text}0")
            return int(number) if number.is_integer() else round(number, 12)
        if _DATE.fullmatch(text) and not is_same(cell.value, text):
            raise ValueError(f"`{text}` looks like a date that the spreadsheet made. Type a range as '2-4")
        if cell.leaf.form in ("whole", "number") or text[0] in "=#":
            raise ValueError(f"`{text[:40]}` is not a number")
        return text

    def _row(self, number: int, full_id: str, row: list[str]) -> Iterator[Change]:
        for column, address in self._columns.items():
            place, text = (
                f"row {number}, column {_letters(column)} (`{address}`)",
                "".join(row[column : column + 1]),
            )
            own = self.sheet[full_id].get(address)
            cell, old = own or self._known[address], own.value if own else None
            try:
                if not text and own:
                    raise ValueError(f"it is empty. Write {old} to leave it as it is")
                if text and not own and not _can_be_added(address, cell, self.sheet[full_id]):
                    what = address if cell.is_a_word else address.rpartition(".")[0]
                    raise ValueError(f"`{short_id(full_id)}` has no `{what}`, and a sheet cannot add one")
                if text and not is_same(old, new := self._value(text, cell, old)):
                    yield Change(full_id, address, old, new, cell.spot, place)
            except ValueError as error:
                self.problems.append(f"{place}: {error}.")

    def changes(self) -> list[Change]:
        found, rows_of = list[Change](), dict[str, int]()
        for number, row in self._body:
            given, place = (
                "".join(row[self._id : self._id + 1]),
                f"row {number}, column {_letters(self._id)} (`id`)",
            )
            cells = [row[column] for column in self._columns if column < len(row) and row[column]]
            try:
                full_id = find_id(self.kind, given, self.sheet) if given else ""
            except UsageError as error:
                # A line of remarks has no numbers, and the header may have been sorted in or repeated.
                if any(map(_NUMBER.fullmatch, cells)):
                    self.problems.append(f"{place}: {error}")
                continue
            if full_id in rows_of:
                self.problems.append(f"{place}: `{given}` is in row {rows_of[full_id]} too.")
            elif full_id and any(map(_NUMBER.fullmatch, row[len(self._heads) :])):
                self.problems.append(
                    f"row {number}: it has more cells than the header. Write decimals with a point."
                )
            elif full_id:
                rows_of[full_id] = number
                found += self._row(number, full_id, row)
            elif any(map(_NUMBER.fullmatch, cells)):
                self.problems.append(f"{place}: the row has numbers, and no id.")
        if not (rows_of or self.problems):
            self.problems.append(f"below the header: no row names one of the {self.kind}.")
        return found


def _is_a_share(leaf: Leaf, old: Value | None, new: float) -> bool:
    """Stats and formulas may hold a share or any other number, so there its size must tell."""
    if leaf.form not in ("number", "amount") or leaf in (*get_args(Seconds), *get_args(Speed)):
        return False
    if leaf.high is not None and leaf.high <= 1:
        return True
    return not isinstance(old, str) and abs(old or 0) < 1 and abs(new) <= 1


def _check_is_no_change(text: str, number: float, leaf: Leaf, old: Value | None) -> None:
    """`200%` and `+3` read as changes to the old value, but would take its place."""
    if text.startswith("+") and old:
        other, operator = f"{number:g} more than {old}", "$add"
    elif text.endswith("%") and old is not None and not _is_a_share(leaf, old, number):
        other, operator = f"{text} of {old}", "$multiply"
    else:
        return
    raise ValueError(
        f"`{text}` may mean {number:g}, or {other}. "
        f"Write the plain number that you want, or use `{operator}` in a mod"
    )


def _can_be_added(address: str, cell: Cell, own: dict[str, Cell]) -> bool:
    """A price or a weight can. An attack or an effect would come of a slip into the next row."""
    parent = address.rpartition(".")[0]
    has_the_parent = "." not in parent or any(each.startswith(f"{parent}.") for each in own)
    return has_the_parent and not cell.is_a_word and cell.spot.whole_list is None
