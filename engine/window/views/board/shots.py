"""How shots look, by what their shooters carry."""

import math
from collections import defaultdict
from typing import NamedTuple

from engine.model.values import Look
from engine.rules.run.game import Game
from engine.rules.state import Actor, Shot
from engine.window.views.palette import CALM, DANGER
from engine.window.views.rows import Icon, icon_of, theme_at

MUZZLE = 0.55
MOST_IN_A_TAIL, TAIL_GAP = 4, 0.34
SIZES = (0.5, 2.5)


class ShotStyle(NamedTuple):
    icon: Icon
    size: float = 1
    tail: tuple[str, ...] = ()
    """Its other colours."""


class ShotsView(NamedTuple):
    icon: Icon
    is_friendly: bool
    spots: list[tuple[float, float]]
    size: float = 1


def style_of(game: Game, shooter: Actor | None) -> ShotStyle:
    """Of a shot on the hero's side."""
    sheet, look, size = shooter and game.sheet(shooter), theme_at(game, game.hero.at).shot, 1.0
    changes = [each.shot_look for each in (sheet.creature, *sheet.carried) if each.shot_look] if sheet else []
    for change in changes:
        look, size = change.over(look), size * change.size
    *tail, color = dict.fromkeys(each.color for each in changes if each.color) or [CALM]
    size = min(max(size, SIZES[0]), SIZES[1])
    return ShotStyle(icon_of(game.content, look, color), size, tuple(tail[::-1][:MOST_IN_A_TAIL]))


def shots_in_view(game: Game, lit: set[int]) -> list[ShotsView]:
    """Those of foes come last, so that nothing hides them."""
    by_shooter: dict[int | None, list[Shot]] = defaultdict(list)
    for shot in game.stage.shots:
        if shot.at in lit and not shot.beam:
            by_shooter[shot.owner if shot.side == game.hero.side else None].append(shot)
    hostile, views = by_shooter.pop(None, []), []
    plain: Look = theme_at(game, game.hero.at).shot
    for owner, shots in by_shooter.items():
        icon, size, tail = style_of(game, game.actor(owner))
        for place, color in enumerate(tail, 1):
            spots = [_spot(game, each, place * TAIL_GAP * math.sqrt(size)) for each in shots]
            views.append(ShotsView(icon_of(game.content, plain, color), True, spots, 0.8))
        views.append(ShotsView(icon, True, [_spot(game, each) for each in shots], size))
    spots = [_spot(game, each) for each in hostile]
    return [*views, ShotsView(icon_of(game.content, plain, DANGER), False, spots)]


def _spot(game: Game, shot: Shot, behind: float = 0) -> tuple[float, float]:
    """One that is still on its shooter is shown at the muzzle."""
    if (holder := game.occupant.get(shot.at)) and holder.id == shot.owner:
        y, x = divmod(shot.at, game.width)
        return x + 0.5 + shot.dx * MUZZLE, y + 0.5 + shot.dy * MUZZLE
    return (shot.x - shot.dx * behind, shot.y - shot.dy * behind) if behind else (shot.x, shot.y)
