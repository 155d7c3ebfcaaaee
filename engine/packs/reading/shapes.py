"""The model's classes, read as a tree of shapes that the loader, the schemas and the docs all follow."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import get_annotations
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, cast, get_args, get_origin, get_type_hints

import msgspec

from engine.model.families.word import Word
from engine.model.values import BY_ITS_WORD, BY_THEIR_IDS, RANGE, Bounds, Definition, Leaf, Model
from engine.words.registry import words_of

Builder = Callable[[Any], Any] | None
"""From plain data to the model. None where the data is taken as it is."""


@dataclass(frozen=True)
class ListOf:
    item: "Shape"


@dataclass(frozen=True)
class MapOf:
    key: Leaf
    value: "Shape"


class Field(msgspec.Struct, frozen=True):
    attribute: str
    shape: "Shape"
    required: bool
    default: Any
    only: type[Word] | None = None
    """Where the words of a family share one attribute: the word that this field is."""

    def value_in(self, record: Model) -> Any:
        held = getattr(record, self.attribute)
        return held if self.only is None or type(held) is self.only else None


@dataclass(frozen=True)
class Record:
    cls: type[Model]

    @cached_property
    def _declared(self) -> dict[str, tuple["Shape", Leaf | None]]:
        return {name: each for owner in self.cls.__mro__[::-1] for name, each in _declared_in(owner).items()}

    @cached_property
    def fields(self) -> dict[str, Field]:
        names = self.cls.__struct_fields__
        defaults = dict(zip(reversed(names), reversed(self.cls.__struct_defaults__), strict=False))
        fields: dict[str, Field] = {}
        for name in names:
            shape, mark = self._declared[name]
            if mark is BY_ITS_WORD:
                words: dict[str, Any] = words_of(cast(Any, shape).cls)
                fields |= {
                    word: Field(name, record_for(cls), False, None, cls) for word, cls in words.items()
                }
            elif mark is None:
                default = defaults.get(name, msgspec.NODEFAULT)
                if hasattr(default, "factory"):
                    default = default.factory()
                required = default is msgspec.NODEFAULT
                fields[name.rstrip("_")] = Field(name, shape, required, None if required else default)
        if issubclass(self.cls, Definition):
            del fields["id"]
        return fields

    @cached_property
    def rest(self) -> tuple[str, MapOf] | None:
        """The mapping that takes the keys which are not fields, and its attribute."""
        for name, (shape, mark) in self._declared.items():
            if mark is BY_THEIR_IDS:
                return name, cast(MapOf, shape)
        return None

    @cached_property
    def alternatives(self) -> tuple[str, ...]:
        """Fields of which at most one is given."""
        return (*self.cls.alternatives, *(key for key, field in self.fields.items() if field.only))

    @cached_property
    def required(self) -> list[str]:
        return [key for key, field in self.fields.items() if field.required]

    @cached_property
    def _builders(self) -> dict[str, tuple[str, Builder]]:
        return {key: (field.attribute, _builder(field.shape)) for key, field in self.fields.items()}

    def build(self, data: dict[str, Any], **values: Any) -> Any:
        builders = self._builders
        if rest := self.rest:
            values[rest[0]] = build(rest[1], {k: v for k, v in data.items() if k not in builders})
            data = {k: v for k, v in data.items() if k in builders}
        for key, value in data.items():
            attribute, builder = builders[key]
            values[attribute] = builder(value) if builder else value
        return self.cls(**values)


@dataclass(frozen=True)
class Family:
    """A choice of one word."""

    cls: type[Word]

    @cached_property
    def classes(self) -> dict[str, type[Word]]:
        return words_of(self.cls)

    @cached_property
    def words(self) -> dict[str, "Shape"]:
        """What follows each word's colon."""
        records = {word: record_for(cls) for word, cls in self.classes.items()}
        return {w: r.fields["value"].shape if "value" in r.fields else r for w, r in records.items()}

    @cached_property
    def bare(self) -> list[str]:
        return [
            word for word, shape in self.words.items() if isinstance(shape, Record) and not shape.required
        ]

    def build(self, data: str | dict[str, Any]) -> Any:
        ((word, body),) = {data: {}}.items() if isinstance(data, str) else data.items()
        record = record_for(self.classes[word])
        return record.build({"value": body} if "value" in record.fields else body)


Shape = Leaf | ListOf | MapOf | Record | Family


@cache
def record_for(cls: type[Model]) -> Record:
    return Record(cls)


@cache
def _declared_in(owner: type) -> dict[str, tuple[Shape, Leaf | None]]:
    """The shape and the mark of each field of one class, without its bases, which many classes share."""
    names, annotations = getattr(owner, "__struct_fields__", ()), get_annotations(owner)
    declared = {}
    for name in filter(annotations.__contains__, names):
        if _has_a_quoted_name(hint := annotations[name]):
            alone, scope = SimpleNamespace(__annotations__={name: hint}), vars(sys.modules[owner.__module__])
            hint = get_type_hints(alone, scope, include_extras=True)[name]
        mark = getattr(hint, "__metadata__", [None])[0]
        is_marked = mark is BY_ITS_WORD or mark is BY_THEIR_IDS
        declared[name] = (shape_of(get_args(hint)[0]), mark) if is_marked else (shape_of(hint), None)
    return declared


def _has_a_quoted_name(hint: Any) -> bool:
    """Few have, and `get_type_hints` is slow."""
    inner = getattr(hint, "__args__", ())
    return isinstance(hint, str | ForwardRef) or any(map(_has_a_quoted_name, inner))


@cache
def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        leaf: Leaf = arguments[1]
        return leaf
    if origin in (Union, UnionType):
        (only,) = (argument for argument in arguments if argument is not NoneType)
        return shape_of(only)
    if origin is Literal:
        return Leaf("choice", choices=arguments)
    if origin is list:
        return ListOf(shape_of(arguments[0]))
    if origin is dict:
        key = shape_of(arguments[0])
        assert isinstance(key, Leaf)
        return MapOf(key, shape_of(arguments[1]))
    if hint in (str, bool):
        return Leaf("text" if hint is str else "flag")
    return Family(hint) if Word in hint.__bases__ else record_for(hint)


def build(shape: Shape, data: Any) -> Any:
    """Valid plain data as model objects."""
    return builder(data) if (builder := _builder(shape)) else data


def _builder(shape: Shape) -> Builder:
    if isinstance(shape, Leaf):
        return _bounds if shape.form == "span" else int if shape.form == "whole" else None
    if isinstance(shape, ListOf):
        item = _builder(shape.item)
        return (lambda data: [*map(item, data)]) if item else list
    if not isinstance(shape, MapOf):
        return shape.build
    # Sorted, so that the order in which entries were written never changes a roll.
    if value := _builder(shape.value):
        return lambda data: {key: value(data[key]) for key in sorted(data)}
    return lambda data: dict(sorted(data.items()))


def _bounds(data: int | str) -> Bounds:
    ends = RANGE.fullmatch(str(data))
    return Bounds(int(ends[1]), int(ends[2])) if ends else Bounds(int(data), int(data))


def unbuild(value: Any) -> Any:
    """A model value as the plain data that would be written for it."""
    if isinstance(value, Bounds):
        return value.low if value.low == value.high else str(value)
    if not isinstance(value, Model):
        return value
    fields = record_for(type(value)).fields
    held = {key: field.value_in(value) for key, field in fields.items()}
    body = {key: unbuild(each) for key, each in held.items() if each != fields[key].default}
    if not isinstance(value, Word):
        return body
    return {value.word: body.get("value", body)} if body else value.word
