"""Working out the formulas in braces, in all the text of a view."""

from typing import Any, TypeVar, cast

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


def filled_view(view: _V, content: Content, game: Game | None) -> _V:
    """With no run to read them from, they are put into words."""

    def fill(text: str) -> str:
        return (
            filled(text, preview(game)) if game else with_formulas_as(text, content, Phrases(content).amount)
        )

    def visit(part: Any) -> Any:
        if isinstance(part, list):
            return [visit(each) for each in part]
        if (
            not hasattr(part, "_fields")
            or isinstance(part, Minimap | Icon)
            or getattr(part, "is_typed", False)
        ):
            return part
        fields = zip(part._fields, part, strict=True)
        return part._make(fill(v) if isinstance(v, str) and k in _TEXTS else visit(v) for k, v in fields)

    return cast(_V, visit(view)) if has_formulas_in_texts(content) else view
