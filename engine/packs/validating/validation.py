"""Checking resolved values against schemas/, with each error traced back to where it was written."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from engine.model.content import KINDS
from engine.model.lookup import suggest
from engine.model.values import Leaf, short_id
from engine.packs.locations import SCHEMA_FOLDER
from engine.packs.reading.addresses import child
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Items, Node, Place, Scalar, Table, describe, is_broken, plain
from engine.packs.reading.shapes import MapOf, Record, Shape
from engine.packs.reading.wording import expected
from engine.packs.validating.screening import is_surely_valid

if TYPE_CHECKING:
    from jsonschema import ValidationError


@cache
def _definitions() -> dict[str, Any]:
    """The resolved schema's parts, with each `$ref` replaced by its target, which is quicker to follow."""
    parts: dict[str, Any] = json.loads((SCHEMA_FOLDER / "resolved.schema.json").read_bytes())["$defs"]

    def link(schema: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in schema:
            target: dict[str, Any] = parts[schema["$ref"].rpartition("/")[2]]
            return target
        schema.pop("description", None)
        schema.pop("default", None)
        for key in ("items", "additionalProperties", "propertyNames"):
            if isinstance(schema.get(key), dict):
                schema[key] = link(schema[key])
        if "properties" in schema:
            schema["properties"] = {name: link(each) for name, each in schema["properties"].items()}
        return schema

    for part in parts.values():
        link(part)
    return parts


def _errors(value: Any, class_name: str, partial: bool = False) -> Iterator["ValidationError"]:
    if not is_surely_valid(value, schema := _definitions()[class_name], partial):
        from jsonschema import Draft202012Validator

        errors = Draft202012Validator(schema).iter_errors(value)
        yield from (each for each in errors if not (partial and each.validator == "required"))


def _is_valid(value: Any, class_name: str) -> bool:
    return next(_errors(value, class_name), None) is None


def is_valid_content(data: dict[str, Any]) -> bool:
    """For resolved content that comes from a file, and not through the loader."""
    resolved = data.get("resolved")
    return (
        isinstance(resolved, dict)
        and isinstance(data.get("packs"), list)
        and all(_is_valid(pack, "Manifest") for pack in data["packs"])
        and all(kind in KINDS and isinstance(each, dict) for kind, each in resolved.items())
        and all(_is_valid(body, KINDS[k].__name__) for k in resolved for body in resolved[k].values())
    )


def validate(tree: Table, shape: Record, address: str, report: Report, partial: bool = False) -> bool:
    """Whether a value is sound. A partial one, such as a template, may lack required fields."""
    sound = True
    for error in _errors(plain(tree), shape.cls.__name__, partial):
        sound = False
        _report(error, tree, shape, address, report)
    return sound


def _report(error: "ValidationError", node: Node, shape: Shape, address: str, report: Report) -> None:
    opening = node.place
    for step in error.absolute_path:
        opening = node.keys.get(str(step), opening) if isinstance(node, Table) else opening
        if not (isinstance(node, Items) and not isinstance(child(shape, node, str(step))[0], Leaf)):
            address += f".{short_id(str(step))}"
        shape, below = child(shape, node, str(step))
        assert below is not None
        node = below
    if is_broken(node):
        return
    if error.validator == "required" and isinstance(shape, Record) and isinstance(node, Table):
        for key in (each for each in shape.required if each not in node.entries):
            message = f"{address}: the field `{key}` is missing"
            report.add(
                "missing-field", opening, message, f"Give it {expected(shape.fields[key].shape)}.", key
            )
    elif (
        "propertyNames" in error.relative_schema_path and isinstance(node, Table) and isinstance(shape, MapOf)
    ):
        key = str(error.instance)
        if key in node.entries and not is_broken(node.entries[key]):
            message = f"{address}: expected each key to be {expected(shape.key)}, got `{key[:60]}`"
            report.add("wrong-type", node.keys[key], message, suggest(key, shape.key.choices))
    elif error.validator == "maxLength":
        most, length = error.validator_value, len(str(error.instance))
        report.add(
            "limit",
            node.place,
            f"{address}: a text may be at most {most:,} characters, and this is {length:,}",
        )
    elif error.validator != "additionalProperties":
        code = "out-of-range" if error.validator in ("minimum", "maximum") else "wrong-type"
        if code == "out-of-range" and isinstance(shape, Leaf) and shape.form in ("whole", "span", "count"):
            if not float(error.instance).is_integer():  # type: ignore[arg-type]
                return
        message = f"{address}: expected {expected(shape)}, got {describe(node)}"
        # An operator may have been sound until a later pack changed what it works on.
        blamed = max(_writes(node), key=report.turn_of)
        message += (
            "" if blamed == node.place else f", after the `{getattr(node, 'operator', '')}` at {node.place}"
        )
        report.add(code, blamed, message, _hint(node, shape))


def _writes(node: Node) -> Iterator[Place]:
    """Where each part of a calculated value was written, the last first."""
    yield node.place
    while isinstance(node, Scalar) and node.operator.startswith("$") and node.earlier:
        node = node.earlier
        yield node.place


def _hint(node: Node, shape: Shape) -> str:
    if not isinstance(node, Scalar) or not isinstance(shape, Leaf):
        return ""
    if isinstance(node.value, int | float) and shape.high == 1 and 1 < node.value <= 100:
        return f"For a percentage write `{node.value:g}%`."
    if node.text.endswith("%") and shape.form in ("whole", "span", "count"):
        return f"To scale it, write `{{$multiply: {node.text[:20]}}}`."
    if node.text[:1] in ("“", "”", "‘", "’"):
        return 'Use straight quotes, as in "this".'
    if node.quoted and shape.form != "color" and re.fullmatch(r"[-+.\d]+|true|false", node.text):
        return "Leave off the quotes."
    if re.fullmatch(r"\d+\s*(-|–|—|\.\.|to)\s*\d+", node.text) and shape.form == "span":
        return "Write a range with a plain hyphen and no spaces, as in `3-6`."
    if re.fullmatch(r"\d+,\d+", node.text):
        return "Write decimals with a point, and no thousands separator."
    return suggest(node.text, shape.choices)
