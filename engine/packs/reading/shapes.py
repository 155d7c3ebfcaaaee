"""The model's classes, read as a tree of shapes that the loader, the schemas and the docs all follow."""

from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, cast, get_args, get_origin, get_type_hints

import msgspec

from engine.model.families.word import Word
from engine.model.values import BY_ITS_WORD, BY_THEIR_IDS, RANGE, Bounds, Definition, Leaf, Model
from engine.words.registry import words_of


@dataclass(frozen=True)
class ListOf:
    item: "Shape"


@dataclass(frozen=True)
class MapOf:
    key: Leaf
    value: "Shape"


@dataclass(frozen=True)
class Field:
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
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.cls, include_extras=True)

    @cached_property
    def fields(self) -> dict[str, Field]:
        hints, blank = self._hints, self.cls.__struct_fields__
        defaults = dict(zip(reversed(blank), reversed(self.cls.__struct_defaults__), strict=False))
        fields: dict[str, Field] = {}
        for name in blank:
            if BY_ITS_WORD in get_args(hints[name]):
                words: dict[str, Any] = words_of(get_args(get_args(hints[name])[0])[0])
                fields |= {
                    word: Field(name, record_for(cls), False, None, cls) for word, cls in words.items()
                }
                continue
            if BY_THEIR_IDS in get_args(hints[name]):
                continue
            default = defaults.get(name, msgspec.NODEFAULT)
            if hasattr(default, "factory"):
                default = default.factory()
            required = default is msgspec.NODEFAULT
            fields[name.rstrip("_")] = Field(
                name, shape_of(hints[name]), required, None if required else default
            )
        if issubclass(self.cls, Definition):
            del fields["id"]
        return fields

    @cached_property
    def rest(self) -> tuple[str, MapOf] | None:
        """The mapping that takes the keys which are not fields, and its attribute."""
        for name, hint in self._hints.items():
            if BY_THEIR_IDS in get_args(hint):
                return name, cast(MapOf, shape_of(get_args(hint)[0]))
        return None

    @cached_property
    def alternatives(self) -> tuple[str, ...]:
        """Fields of which at most one is given."""
        return (*self.cls.alternatives, *(key for key, field in self.fields.items() if field.only))

    @cached_property
    def required(self) -> list[str]:
        return [key for key, field in self.fields.items() if field.required]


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


Shape = Leaf | ListOf | MapOf | Record | Family


@cache
def record_for(cls: type[Model]) -> Record:
    return Record(cls)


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


def build(shape: Shape, data: Any, **extra: Any) -> Any:
    """Valid plain data as model objects."""
    if isinstance(shape, Leaf):
        if shape.form == "span":
            ends = RANGE.fullmatch(str(data))
            return Bounds(int(ends[1]), int(ends[2])) if ends else Bounds(int(data), int(data))
        return int(data) if shape.form == "whole" else data
    if isinstance(shape, Record):
        fields = shape.fields
        if shape.rest:
            extra[shape.rest[0]] = build(shape.rest[1], {k: v for k, v in data.items() if k not in fields})
            data = {k: v for k, v in data.items() if k in fields}
        return shape.cls(**{fields[k].attribute: build(fields[k].shape, v) for k, v in data.items()}, **extra)
    if isinstance(shape, MapOf):
        # Sorted, so that the order in which entries were written never changes a roll.
        return {key: build(shape.value, data[key]) for key in sorted(data)}
    if isinstance(shape, ListOf):
        return [build(shape.item, item) for item in data]
    ((word, body),) = {data: {}}.items() if isinstance(data, str) else data.items()
    record = record_for(shape.classes[word])
    return build(record, {"value": body} if "value" in record.fields else body)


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
