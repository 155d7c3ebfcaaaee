"""Working out the formulas in braces, in all the text of a view."""

from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

import msgspec

from engine.model.content import Content, per_content
from engine.model.texts import BRACES, filled, is_formula, with_formulas_as
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.text.phrases import Phrases
from engine.window.views.board.minimap import Minimap
from engine.window.views.rows import Icon

_V = TypeVar("_V")
_TEXTS = frozenset(("text", "label", "title", "name", "place", "heading"))
"""The fields of views that hold what packs wrote."""


@per_content
def has_formulas_in_texts(content: Content) -> bool:
    in_braces = BRACES.findall(msgspec.json.encode(content.resolved).decode())
    # Most are JSON's own braces, which open on a key.
    return any(is_formula(each) for each in in_braces if each[0] != '"')


@cache
def _fields_with_text(kind: Any) -> list[tuple[int, bool]]:
    """Those that are text, or may hold a view that has some. Most of a scene has none, and is passed by."""
    if not hasattr(kind, "_fields") or kind in (Minimap, Icon):
        return []
    hints = get_type_hints(kind)
    fields = enumerate(kind._fields)
    return [(index, name in _TEXTS) for index, name in fields if name in _TEXTS or _has_text(hints[name])]


def _has_text(hint: Any) -> bool:
    return bool(_fields_with_text(hint)) or any(map(_has_text, get_args(hint)))


def in_words(text: str, content: Content) -> str:
    """For where there is no run to read its formulas from."""
    return with_formulas_as(text, content, Phrases(content).amount)


def filled_view(view: _V, content: Content, game: Game | None) -> _V:
    def fill(text: str) -> str:
        if "{" not in text:
            return text
        return filled(text, preview(game)) if game else in_words(text, content)

    def visit(part: Any) -> Any:
        if isinstance(part, list):
            return [visit(each) for each in part]
        kind: type = type(part)
        if not (fields := _fields_with_text(kind)) or getattr(part, "is_typed", False):
            return part
        values = list(part)
        for index, is_text in fields:
            value = values[index]
            values[index] = fill(value) if is_text and isinstance(value, str) else visit(value)
        return part._make(values)

    return cast(_V, visit(view)) if has_formulas_in_texts(content) else view
