"""A quick reading of a schema, which can only say that a value is surely valid.

Nearly all content is valid, and jsonschema takes longer to import than this takes to pass the base pack.
Whatever this does not pass goes to jsonschema, which has the last word and says what is wrong.
"""

import re
from typing import Any

_TYPES = {
    str: ("string",),
    bool: ("boolean",),
    int: ("integer", "number"),
    float: ("number",),
    list: ("array",),
    dict: ("object",),
}
KEYWORDS = frozenset(
    (
        "type", "enum", "pattern", "maxLength", "minimum", "maximum", "items", "properties", "required",
        "additionalProperties", "propertyNames", "minProperties", "maxProperties",
    )
)  # fmt: skip


def is_surely_valid(value: Any, schema: dict[str, Any], partial: bool = False) -> bool:
    """The schema has its `$ref`s linked. A `partial` value may lack what is `required`."""
    kind = type(value)
    if kind not in _TYPES or not KEYWORDS.issuperset(schema):
        return False
    if (types := schema.get("type")) and types not in _TYPES[kind]:
        if type(types) is str or not any(each in types for each in _TYPES[kind]):
            return False
    if "enum" in schema:
        return kind is str and value in schema["enum"] and len(schema) == 1
    if kind is str:
        matches = "pattern" not in schema or re.search(schema["pattern"], value)
        return bool(matches) and len(value) <= schema.get("maxLength", len(value))
    if kind is list:
        return all(is_surely_valid(each, schema.get("items", {}), partial) for each in value)
    if kind is dict:
        return _is_a_valid_mapping(value, schema, partial)
    return kind is bool or bool(schema.get("minimum", value) <= value <= schema.get("maximum", value))


def _is_a_valid_mapping(value: dict[str, Any], schema: dict[str, Any], partial: bool) -> bool:
    if not schema.get("minProperties", 0) <= len(value) <= schema.get("maxProperties", len(value)):
        return False
    if not partial and any(key not in value for key in schema.get("required", ())):
        return False
    named, others = schema.get("properties", {}), schema.get("additionalProperties", {})
    for key, each in value.items():
        below = named.get(key, others)
        if below is False or not is_surely_valid(each, below, partial):
            return False
        if "propertyNames" in schema and not is_surely_valid(key, schema["propertyNames"]):
            return False
    return True
