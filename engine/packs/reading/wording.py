"""How shapes are described to a modder."""

from engine.model.values import BIGGEST, Leaf
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape

_FORMS = {
    "text": "text",
    "name": "a snake_case name",
    "glyph": "one character",
    "color": 'a colour such as "#ff7733"',
    "picture": "rows of text",
    "path": "a file's path in the pack",
    "flag": "true or false",
    "whole": "a whole number",
    "number": "a number",
    "span": "a whole number or a range",
    "amount": "a number, a range or a formula",
    "count": "a whole number, a range or a formula",
}


def either(words: tuple[str, ...] | list[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}" if len(words) > 1 else "".join(words)


def _bounds(leaf: Leaf) -> str:
    if leaf.low is None or leaf.high is None or leaf.low == -BIGGEST:
        return ""
    return f" from {leaf.low:g} to {leaf.high:,.0f}"


def expected(shape: Shape) -> str:
    if isinstance(shape, Record):
        return "a mapping of fields"
    if isinstance(shape, MapOf):
        return "a mapping of named entries"
    if isinstance(shape, ListOf):
        return "a list"
    if isinstance(shape, Family):
        return f"one {shape.cls.word} word"
    options = [f"`{choice}`" for choice in shape.choices]
    if shape.kinds:
        options.append(f"an id among {either(shape.kinds)}")
    form = _FORMS.get(shape.form, "something else")
    return either(options) or (form.replace(", a range", "") if shape.is_steady else form) + _bounds(shape)
