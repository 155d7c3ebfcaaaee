"""Every number of a definition, by its address, with the defaults filled in."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from engine.model.content import KINDS, Content
from engine.model.lookup import UsageError, suggest
from engine.model.values import Leaf, short_id
from engine.packs.reading.addresses import is_effect_list
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape, record_for, unbuild

Steps = tuple[str | int, ...]
Value = float | str
_NUMBERS = ("whole", "number", "amount", "count", "span")


class Spot(NamedTuple):
    address: tuple[str, ...] = ()
    patch: tuple[str, ...] = ()
    """The keys of a patch that reaches it, or reaches the list that must be written whole to change it."""
    whole_list: list[Any] | None = None
    within: Steps = ()

    def below(self, key: str, shown: bool = True) -> "Spot":
        address = (*self.address, short_id(key)) if shown else self.address
        if self.whole_list is None:
            return Spot(address, (*self.patch, key) if shown else self.patch)
        return Spot(address, self.patch, self.whole_list, (*self.within, key))


class Cell(NamedTuple):
    value: Value
    leaf: Leaf
    spot: Spot
    is_a_word: bool = False
    """It is all that follows a word, as in `movement.orbit`."""


Sheet = dict[str, dict[str, Cell]]
"""By full id, and by address."""


def _word_and_body(data: Any) -> tuple[str, Any]:
    return (data, {}) if isinstance(data, str) else next(iter(data.items()))


def _of_a_list(shape: ListOf, items: list[Any], spot: Spot) -> Iterator[Cell]:
    words = [_word_and_body(each) for each in items] if is_effect_list(shape) else []
    labels = [body.get("id", word) if isinstance(body, dict) else word for word, body in words]
    # A patch can name an effect only by a label that it alone has.
    if spot.whole_list is None and (not labels or len(set(labels)) < len(labels)):
        spot = spot._replace(whole_list=items)
    for index, item in enumerate(items):
        is_labelled = bool(labels) and labels.count(labels[index]) == 1
        inner = spot.below(labels[index] if is_labelled else str(index))
        inner = inner if spot.whole_list is None else inner._replace(within=(*spot.within, index))
        if is_labelled and isinstance(shape.item, Family):
            word, body = words[index]
            yield from _cells(shape.item.words[word], body, inner.below(word, shown=False))
        else:
            yield from _cells(shape.item, item, inner)


def _cells(shape: Shape, data: Any, spot: Spot) -> Iterator[Cell]:
    if data is None:
        return
    if isinstance(shape, Leaf):
        # A condition's formula is no number.
        if shape.form in _NUMBERS and spot.address[-1] != "check":
            yield Cell(data, shape, spot)
    elif isinstance(shape, Record):
        ruled_out = shape.alternatives if not data.keys().isdisjoint(shape.alternatives) else ()
        for name, field in shape.fields.items():
            default = None if name in ruled_out else unbuild(field.default)
            yield from _cells(field.shape, data.get(name, default), spot.below(name))
        for name in (each for each in data if shape.rest and each not in shape.fields):
            yield from _cells(shape.rest[1].value, data[name], spot.below(name))  # type: ignore[index]
    elif isinstance(shape, MapOf):
        for name, value in sorted(data.items()):
            yield from _cells(shape.value, value, spot.below(name))
    elif isinstance(shape, Family):
        word, body = _word_and_body(data)
        for cell in _cells(shape.words[word], body, inner := spot.below(word)):
            yield cell._replace(is_a_word=True) if cell.spot.address == inner.address else cell
    else:
        yield from _of_a_list(shape, data, spot)


def sheet_of(content: Content, kind: str) -> Sheet:
    if kind not in KINDS:
        raise UsageError(
            f"`{kind}` is not a kind. {suggest(kind, KINDS) or 'The kinds are ' + ', '.join(KINDS) + '.'}"
        )
    bodies, shape = content.resolved.get(kind, {}), record_for(KINDS[kind])
    return {
        full_id: {".".join(cell.spot.address): cell for cell in _cells(shape, bodies[full_id], Spot())}
        for full_id in sorted(bodies, key=short_id)
    }


def columns_of(sheet: Sheet) -> list[str]:
    """A definition's own numbers first, and then what is inside it. Of each, what is all 0 comes last."""
    columns = dict.fromkeys(address for cells in sheet.values() for address in cells)

    used = {
        address.rpartition(".")[0] or address
        for cells in sheet.values()
        for address in cells
        if cells[address].value
    }

    def place(address: str) -> tuple[bool, bool, str]:
        parent = address.rpartition(".")[0]
        return bool(parent), (parent or address) not in used, parent and address

    return sorted(columns, key=place)


def put(patch: dict[str, Any], spot: Spot, value: Value) -> None:
    *parents, last = spot.patch
    for key in parents:
        patch = patch.setdefault(key, {})
    if spot.whole_list is None:
        patch[last] = value
        return
    inner: Any = patch.setdefault(last, deepcopy(spot.whole_list))
    for step, after in zip(spot.within, spot.within[1:], strict=False):
        # A word that was written bare, or a mapping that was left to its defaults.
        if isinstance(inner, dict):
            inner.setdefault(step, {})
        inner[step] = {inner[step]: {}} if inner[step] == after else inner[step]
        inner = inner[step]
    inner[spot.within[-1]] = value
