"""The parts that views are made of: icons, rows of text and themes."""

from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from engine.model.content import Content
from engine.model.kinds.art import Sprite, Theme
from engine.model.values import Look, Visible
from engine.rules.run.game import Game
from engine.window.views.palette import GOLD, TEXT
from engine.worldgen.plan import FloorMap


class Icon(NamedTuple):
    glyph: str
    color: str
    sprite: Sprite | None = None
    file: bytes = b""
    """The PNG that its sprite is cut from."""


def icon_of(content: Content, thing: Look | Visible, color: str | None = None) -> Icon:
    """Content from a recording has no files, so what was drawn from one falls back on its glyph."""
    sprite, file = content.sprites.get(thing.sprite or ""), content.files.get(("sprites", thing.sprite or ""))
    return Icon(
        thing.glyph, color or thing.color, sprite if sprite and (file or sprite.rows) else None, file or b""
    )


class Row(NamedTuple):
    text: str = ""
    color: str = TEXT
    icon: Icon | None = None
    bold: bool = False
    is_typed: bool = False
    """It holds what the player typed, so braces in it are not formulas."""


BLANK = Row()


def heading(text: str) -> Row:
    return Row(text, GOLD, bold=True)


@lru_cache(maxsize=8192)
def wrapped(row: Row, columns: int, icon_columns: int) -> tuple[Row, ...]:
    first = " " * (icon_columns if row.icon else 0)
    indent = len(row.text) - len(row.text.lstrip(" ·✓"))
    lines = wrap(
        row.text[:2000], max(columns, 8), initial_indent=first, subsequent_indent=first + " " * min(indent, 6)
    )
    return tuple(
        row._replace(text=line, icon=None if i else row.icon) for i, line in enumerate(lines or [""])
    )


_PLAIN = Theme()


def theme_of(content: Content, plan: FloorMap, region: int | None = None) -> Theme:
    zone = content.zones[plan.regions[region].zone] if region is not None and plan.regions else None
    return content.themes.get((zone and zone.theme) or content.floors[plan.floor].theme or "", _PLAIN)


def theme_at(game: Game, at: int) -> Theme:
    return theme_of(game.content, game.map, game.map.region_map[at] if game.map.regions else None)
