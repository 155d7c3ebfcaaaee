"""One definition, gone through field by field for its parts and for what it names."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress
from operator import is_not
from typing import Any, NamedTuple

from msgspec.structs import astuple

from engine.model.families.lint import Key, Site
from engine.model.values import Definition, Leaf, Model
from engine.packs.building import MOST_REMEMBERED
from engine.packs.reading.shapes import Family, ListOf, MapOf, Shape, record_for

_ONLY_NAMES = frozenset(
    (
        "if", "unlock", "seal", "from", "counts_as", "needs", "pieces", "immune", "take", "cure", "currency",
        "cost", "recharge", "identify", "show_if", "ranks", "goal_if",
    )
)  # fmt: skip
"""Fields and words that name a definition without bringing it into play."""


class Notes(NamedTuple):
    key: Key
    parts: list[tuple[Site, Model]]
    names: list[tuple[Leaf, str, str]]
    """Each id, and the definition's field by which it is brought into play, if it is."""
    texts: list[tuple[Site, str]]
    """Those that are more than ASCII."""
    formulas: list[tuple[Site, str]]


Path = tuple[str | int, ...]
Visitor = Callable[[Notes, Any, Path, bool], None]
"""It takes a value, its path, and whether what it names is brought into play."""
_Step = tuple[Path, bool, Visitor]
"""What a field adds to the path, whether it may bring, and its visitor."""


@lru_cache(maxsize=MOST_REMEMBERED)
def notes_on(kind: str, definition: Definition) -> Notes:
    """They depend on no other definition, so a reload takes them again only of what has changed."""
    notes = Notes((kind, definition.id), [], [], [], [])
    _visit_record(notes, definition, (), True)
    return notes


def _visit_record(notes: Notes, record: Any, path: Path, brings: bool) -> None:
    notes.parts.append((Site(notes.key, path), record))
    (defaults, steps, rest), values = _plan_for(record.__class__), astuple(record)
    if rest:
        rest[1](notes, getattr(record, rest[0]), path, brings)
    # Most fields are at their defaults, and this passes over those with no loop in Python.
    for value, step in compress(zip(values, steps, strict=True), map(is_not, values, defaults)):
        if step and (value or value == ""):
            step[2](notes, value, path + step[0], brings and step[1])


@cache
def _plan_for(cls: type[Model]) -> tuple[list[Any], list[_Step | None], tuple[str, Visitor] | None]:
    """The default and the step of each attribute, and what takes the keys that are not fields."""
    record = record_for(cls)
    defaults = {field.attribute: field.default for field in record.fields.values()}
    steps: dict[str, _Step] = {}
    for name, field in record.fields.items():
        if field.only:
            steps[field.attribute] = (), True, _visit_word
        elif visitor := _visitor(field.shape):
            steps[field.attribute] = () if name == "value" else (name,), name not in _ONLY_NAMES, visitor
    rest = (record.rest[0], _mapping_visitor(record.rest[1])) if record.rest else None
    return [*map(defaults.get, cls.__struct_fields__)], [*map(steps.get, cls.__struct_fields__)], rest


def _visitor(shape: Shape) -> Visitor | None:
    """None if there is nothing to note."""
    if isinstance(shape, Leaf):
        if shape.kinds:
            return lambda notes, value, path, brings: notes.names.append(
                (shape, value, str(path[0]) if brings else "")
            )
        return _OF_FORMS.get(shape.form)
    if isinstance(shape, ListOf):
        return _list_visitor(item) if (item := _visitor(shape.item)) else None
    if isinstance(shape, MapOf):
        return _mapping_visitor(shape)
    return _visit_word if isinstance(shape, Family) else _visit_record


def _list_visitor(visit_item: Visitor) -> Visitor:
    def visit(notes: Notes, items: list[Any], path: Path, brings: bool) -> None:
        for index, item in enumerate(items):
            visit_item(notes, item, (*path, index), brings)

    return visit


def _mapping_visitor(shape: MapOf) -> Visitor:
    visit_key, visit_value = _visitor(shape.key), _visitor(shape.value)

    def visit(notes: Notes, entries: dict[str, Any], path: Path, brings: bool) -> None:
        for name, value in entries.items():
            if visit_key:
                visit_key(notes, name, path, brings)
            if visit_value:
                visit_value(notes, value, (*path, name), brings)

    return visit


def _visit_word(notes: Notes, word: Any, path: Path, brings: bool) -> None:
    _visit_record(notes, word, (*path, word.word), brings and word.word not in _ONLY_NAMES)


def _visit_text(notes: Notes, text: str, path: Path, _: bool) -> None:
    if not text.isascii():
        notes.texts.append((Site(notes.key, path), text))


def _visit_amount(notes: Notes, amount: float | str, path: Path, _: bool) -> None:
    if isinstance(amount, str):
        notes.formulas.append((Site(notes.key, path), amount))


_OF_FORMS: dict[str, Visitor] = {
    "text": _visit_text,
    "glyph": _visit_text,
    "amount": _visit_amount,
    "count": _visit_amount,
}
