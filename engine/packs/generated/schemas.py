"""JSON Schema from the model, in two views: what an author may write, and what must result."""

from typing import Any

from engine.model.content import KINDS
from engine.model.manifest import Manifest
from engine.model.values import ID_PATTERN, Leaf
from engine.packs.generated.docstrings import class_text, field_texts
from engine.packs.reading.addresses import is_effect_list
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape, shape_of, unbuild
from engine.packs.reading.wording import expected
from engine.packs.validating.scalars import NUMERIC_FORMS

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_ANY_SCALAR = ["string", "number", "boolean", "null"]
_PERCENT = r"^[-+]?[0-9]*\.?[0-9]+ ?%$"
# `$` also matches before a final newline in Python, so these end with a lookahead.
_END = r"(?![\s\S])"
_LEAVES: dict[str, Schema] = {
    "text": {"type": "string", "maxLength": 2000},
    "picture": {"type": "string", "maxLength": 160_000},
    "path": {"type": "string", "maxLength": 500},
    "name": {"type": "string", "pattern": f"^{ID_PATTERN}{_END}"},
    "ref": {"type": "string"},
    "glyph": {"type": "string", "pattern": rf"^[^\u0000-\u001f]{_END}"},
    "color": {"type": "string", "pattern": f"^#([0-9a-fA-F]{{3}}){{1,2}}{_END}"},
    "flag": {"type": "boolean"},
    "whole": {"type": "integer"},
    "number": {"type": "number"},
    "span": {"type": ["integer", "string"], "pattern": f"^[0-9]{{1,9}}-[0-9]{{1,9}}{_END}"},
    "amount": {"type": ["number", "string"]},
    "count": {"type": ["integer", "string"]},
}


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


class _ResolvedView:
    def __init__(self) -> None:
        self.parts: dict[str, Schema] = {}

    def of(self, shape: Shape) -> Schema:
        if isinstance(shape, Leaf):
            return self.leaf(shape)
        if isinstance(shape, ListOf):
            return self.list_of(shape)
        if isinstance(shape, MapOf):
            return self.map_of(shape)
        name = shape.cls.__name__
        if name not in self.parts:
            self.parts[name] = {}
            body = self.record(shape) if isinstance(shape, Record) else self.family(shape)
            self.parts[name] = {"description": class_text(shape.cls)} | body
        return {"$ref": f"#/$defs/{name}"}

    def leaf(self, leaf: Leaf) -> Schema:
        if leaf.form == "choice":
            return {"enum": list(leaf.choices)}
        return _LEAVES[leaf.form] | ({} if leaf.low is None else {"minimum": leaf.low, "maximum": leaf.high})

    def list_of(self, shape: ListOf) -> Schema:
        return {"type": "array", "items": self.of(shape.item)}

    def map_of(self, shape: MapOf) -> Schema:
        keys = {} if shape.key.form == "ref" else {"propertyNames": self.leaf(shape.key)}
        return {"type": "object", "additionalProperties": self.of(shape.value)} | keys

    def fields(self, record: Record) -> Schema:
        texts = field_texts(record.cls)
        properties = {}
        for key, field in record.fields.items():
            default = unbuild(field.default)
            properties[key] = {"description": texts[key]} | self.of(field.shape)
            if default not in (None, "", [], {}):
                properties[key]["default"] = default
        return properties

    def record(self, record: Record) -> Schema:
        required = {"required": record.required} if record.required else {}
        return _closed(self.fields(record)) | self.rest(record) | required

    def rest(self, record: Record) -> Schema:
        return {"additionalProperties": self.of(record.rest[1].value)} if record.rest else {}

    def words(self, family: Family) -> Schema:
        return {
            word: {"description": class_text(family.classes[word])} | self.of(body)
            for word, body in family.words.items()
        }

    def family(self, family: Family) -> Schema:
        schema = _closed(self.words(family)) | {"minProperties": 1, "maxProperties": 1}
        if family.bare:
            schema |= {"type": ["object", "string"], "pattern": f"^({'|'.join(family.bare)})$"}
        return schema


class _AuthoringView(_ResolvedView):
    """Any field may be left to a parent, or changed by an operator."""

    def operators(self, shape: Shape) -> Schema:
        operators: Schema = {"$replace": {"description": "Replaces the whole value, with no merging."}}
        if isinstance(shape, Leaf) and shape.form in NUMERIC_FORMS:
            number = {"type": ["number", "string"]}
            operators["$add"] = {"description": "Adds to the value, or to both ends of a range."} | number
            operators["$multiply"] = {
                "description": "Multiplies the value, or both ends of a range."
            } | number
        if isinstance(shape, ListOf):
            entries = {"anyOf": [super().list_of(shape), self.of(shape.item)]}
            operators["$append"] = {"description": "Adds entries at the end."} | entries
        if isinstance(shape, ListOf | MapOf | Record):
            operators["$remove"] = {"description": "Takes out these entries or keys."}
        return operators

    def leaf(self, leaf: Leaf) -> Schema:
        name = "numeric_operator" if leaf.form in NUMERIC_FORMS else "operator"
        self.parts[name] = _closed(self.operators(leaf)) | {"minProperties": 1}
        schema = super().leaf(leaf)
        if leaf.form in ("text", "glyph", "picture", "path", "name", "ref"):
            schema["type"] = _ANY_SCALAR
        if leaf.form == "number":
            schema |= {"type": ["number", "string"], "pattern": _PERCENT}
        if leaf.form == "ref":
            schema["pattern"] = f"^({ID_PATTERN}:)?{ID_PATTERN}$"
        if "pattern" in schema:
            schema["patternErrorMessage"] = f"Expected {expected(leaf)}."
        return {"anyOf": [schema, {"$ref": f"#/$defs/{name}"}]}

    def list_of(self, shape: ListOf) -> Schema:
        changes = _closed(self.operators(shape))
        if is_effect_list(shape) and isinstance(shape.item, Family):
            if "EffectChanges" not in self.parts:
                self.parts["EffectChanges"] = {}
                changes["properties"] |= self.words(shape.item)
                self.parts["EffectChanges"] = changes | {"additionalProperties": {"type": "object"}}
            changes = {"$ref": "#/$defs/EffectChanges"}
        return {"anyOf": [super().list_of(shape), changes]}

    def map_of(self, shape: MapOf) -> Schema:
        return {
            "type": ["object", "null"],
            "properties": self.operators(shape),
            "additionalProperties": self.of(shape.value),
        }

    def record(self, record: Record) -> Schema:
        properties = self.fields(record) | self.operators(record)
        if record.cls in KINDS.values():
            properties |= {
                "extends": {"description": "The id of a definition to start from.", "type": "string"},
                "abstract": {"description": "Makes this a template, only for `extends`.", "type": "boolean"},
                "$where": {"description": 'Under `"*"`: only definitions with this tag.'}
                | _closed({"tag": {"description": "The tag.", "type": "string"}}),
            }
        return _closed(properties) | self.rest(record) | {"type": ["object", "null"]}

    def family(self, family: Family) -> Schema:
        mapping = _closed(self.words(family) | self.operators(family)) | {
            "minProperties": 1,
            "maxProperties": 1,
        }
        if not family.bare:
            return mapping
        texts = [class_text(family.classes[word]) for word in family.bare]
        return {"anyOf": [{"type": "string", "enum": family.bare, "enumDescriptions": texts}, mapping]}


class _ManifestView(_ResolvedView):
    def leaf(self, leaf: Leaf) -> Schema:
        return super().leaf(leaf) | ({"type": _ANY_SCALAR} if leaf.form == "text" else {})


def _kinds(view: _ResolvedView, types: str | list[str]) -> Schema:
    return {
        kind: {"description": class_text(cls), "type": types, "additionalProperties": view.of(shape_of(cls))}
        for kind, cls in KINDS.items()
    }


def _document(title: str, body: Schema, view: _ResolvedView) -> Schema:
    return {"$schema": _DIALECT, "title": title} | body | {"$defs": dict(sorted(view.parts.items()))}


def all_schemas() -> dict[str, Schema]:
    """Each file of schemas/, by name."""
    resolved, authoring, manifest = _ResolvedView(), _AuthoringView(), _ManifestView()
    resolved.of(shape_of(Manifest))
    kinds = _kinds(authoring, ["object", "null"])
    extras = {
        "patch": {"description": "Changes to definitions of other packs, by kind and id."}
        | _closed(kinds)
        | {"type": ["object", "null"]},
        "only_with": {
            "description": "This document applies only when these packs are loaded, and then after them.",
            "type": ["string", "array"],
            "items": {"type": "string"},
        },
    }
    spare = {"^x-": {"description": "Ignored: a place to keep YAML anchors."}}
    file = _closed(kinds | extras) | {"type": ["object", "null"], "patternProperties": spare}
    return {
        "resolved.schema.json": _document(
            "Resolved Hollowdeep content", _closed(_kinds(resolved, "object")), resolved
        ),
        "content.schema.json": _document("A Hollowdeep content file", file, authoring),
        "mod.schema.json": _document("A Hollowdeep mod.yaml", manifest.record(Record(Manifest)), manifest),
    }
