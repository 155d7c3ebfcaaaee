"""What is on the map: doors, marked danger, loot, creatures and shots."""

import math
from functools import partial

from engine.model.creatures import Boss, Miniboss
from engine.rules import shops
from engine.rules.danger import Mark
from engine.rules.doors import door_state, room_behind
from engine.rules.game import Game
from engine.rules.inventory import foremost
from engine.rules.sight import in_view
from engine.rules.state import HERO, Actor, Loot
from engine.window.animation import Animator
from engine.window.canvas import BODY, SMALL, Rect
from engine.window.cards import actor_icon, actor_name, loot_color, loot_icon
from engine.window.palette import BAD, CALM, DANGER, DIM, GOLD, GOOD, TEXT, VOID, WARNING, WHITE, readable
from engine.window.sprites import Icon, hatching, icon_of
from engine.window.viewport import Viewport, theme_at

SOON_MS = 250
MUZZLE = 0.55


def draw_scene(view: Viewport, animator: Animator, marks: dict[int, list[Mark]]) -> None:
    game = view.game
    lit = in_view(game)
    _doors(view, lit)
    struck = _marks(view, marks, lit)
    piles = {at: pile for at, pile in game.stage.loot.items() if view.shows(at)}
    for at, pile in piles.items():
        _pile(view, at, pile, at in lit)
    _bombs(view)
    _shots(view, lit)
    actors = sorted(
        (each for each in (game.hero, *game.stage.enemies) if each.at in lit), key=lambda each: each.at
    )
    places = [_creature(view, animator, actor) for actor in actors]
    # Again, faintly, over whoever stands on one: that is where a mark matters most.
    for actor in actors:
        if actor.at in struck:
            _stripes(view, actor.at, struck[actor.at], 0.8 if actor.id == HERO else 0.4)
    for at in piles:
        if ware := shops.ware_at(game, at):
            _price(view, at, ware)
    for actor, rect in zip(actors, places, strict=True):
        _badges(view, actor, rect)
    animator.draw(view)


def _doors(view: Viewport, lit: set[int]) -> None:
    game, canvas = view.game, view.canvas
    for door in game.map.doors:
        if not view.shows(door.at):
            continue
        state, theme, rect = door_state(game, door), theme_at(game, door.at), view.rect(door.at)
        if state == "secret":
            if game.sheet(game.hero).reveals_secrets:
                canvas.icon(Icon("≈", GOLD), rect.x, rect.y, view.tile)
            continue
        icon = icon_of(game.content, getattr(theme, f"door_{state}"), theme.wall.color)
        if canvas.glyphs_only or not icon.sprite:
            canvas.fill(rect, VOID)
        canvas.icon(icon, rect.x, rect.y, view.tile, 1 if door.at in lit else 0.45)
        far_side = game.map.links[door.link].rooms[1] if game.map.regions else room_behind(game, door)
        if (behind := game.type_of(far_side)).glyph != " ":
            size = max(18, view.tile * 0.42)
            badge = Rect(rect.right - size * 0.8, rect.y + (view.tile - size) * 0.05, size, size)
            badge = badge._replace(x=min(badge.x, view.area.right - size))
            canvas.fill(badge, VOID, 0.9)
            canvas.outline(badge, behind.color)
            canvas.icon(icon_of(game.content, behind), badge.x, badge.y, size)


def _marks(view: Viewport, marks: dict[int, list[Mark]], lit: set[int]) -> dict[int, int]:
    """Returns when each striped tile is struck. In real time a shot's way is only dotted."""
    game, struck, dotted = view.game, {}, []
    for at in lit.intersection(marks):
        if strikes := [mark.lands for mark in marks[at] if not (mark.flies and game.real_time)]:
            struck[at] = min(strikes)
            _stripes(view, at, struck[at])
        else:
            dotted.append(view.point((at % game.width + 0.42, at // game.width + 0.42)))
    view.canvas.dots(dotted, view.tile * 0.16, DANGER, 0.6)
    return struck


def _stripes(view: Viewport, at: int, lands: float, alpha: float = 1) -> None:
    canvas, rect, game = view.canvas, view.rect(at), view.game
    soon = lands <= SOON_MS
    color = DANGER if soon else WARNING
    canvas.put(
        canvas.texture((view.pixels, soon), partial(hatching, view.pixels, color, soon)),
        rect.x,
        rect.y,
        alpha,
    )
    if not soon and not game.real_time:
        turns = str(math.ceil(lands / game.step_ms))
        canvas.text(
            turns, rect.x + view.tile / 7, rect.y + view.tile / 11, WARNING, BODY, bold=True, backed=True
        )


def _pile(view: Viewport, at: int, pile: list[Loot], lit: bool) -> None:
    canvas, content, rect = view.canvas, view.game.content, view.rect(at)
    loot = foremost(view.game, pile) or pile[0]
    size = view.tile * 0.75 if view.pixels % 64 == 0 else view.tile
    place = rect.centred(size, size)
    canvas.icon(loot_icon(content, loot), place.x, place.y, size, 1 if lit else 0.5)
    if len(pile) > 1:
        canvas.text(f"+{len(pile) - 1}", rect.x + 2, rect.y, CALM, SMALL, bold=True, backed=True)
    if loot.gear and loot.gear.rarity:
        mark = Icon(content.rarities[loot.gear.rarity].glyph, loot_color(content, loot))
        canvas.icon(mark, rect.x + view.tile * 0.6, rect.y + view.tile * 0.6, view.tile * 0.42)
    elif loot.count > 1:
        canvas.text(str(loot.count), rect.right, rect.bottom - 17, TEXT, SMALL, align=1, bold=True)


def _price(view: Viewport, at: int, ware: Loot) -> None:
    game, rect = view.game, view.rect(at)
    currency = shops.currency_name(game, ware)
    text = f"{shops.price_of(game, ware)}{'$' if currency == 'coins' else ' ' + currency}"
    color = GOLD if shops.can_afford(game, ware) else DIM
    view.canvas.text(
        text, rect.middle[0], rect.bottom, color, BODY, width=view.tile * 2, align=0.5, backed=True
    )


def _bombs(view: Viewport) -> None:
    game = view.game
    for blast in game.stage.blasts:
        if blast.bomb and view.shows(blast.at):
            burnt = 1 - (blast.due - game.run.clock) / max(1, game.duration(game.campaign.bomb.fuse))
            icon, rect = icon_of(game.content, theme_at(game, blast.at).bomb), view.rect(blast.at)
            view.canvas.icon(
                icon, rect.x, rect.y, view.tile, flat=WHITE if int(burnt * burnt * 13) % 2 else ""
            )


def _creature(view: Viewport, animator: Animator, actor: Actor) -> Rect:
    game, canvas = view.game, view.canvas
    (x, y), (dx, dy) = animator.spot(game, actor), animator.lean(actor)
    rect, icon = view.square((x + dx, y + dy)), actor_icon(game, actor)
    size = view.tile * (1.5 if _is_large(game, actor) else 1)
    left, top, flip = rect.middle[0] - size / 2, rect.bottom - size, actor.facing[0] < 0
    blinks = actor.id == HERO and game.run.clock < game.run.safe_until
    if actor.elite:
        for ox, oy in ((-2, 0), (2, 0), (0, -2), (0, 2)):
            canvas.icon(icon, left + ox, top + oy, size, flip=flip, flat=GOLD)
    flat = WHITE if animator.is_flashing(actor) else ""
    canvas.icon(icon, left, top, size, 0.45 if blinks or actor.hp <= 0 else 1, flip, flat)
    return rect


def _shots(view: Viewport, lit: set[int]) -> None:
    game, canvas = view.game, view.canvas
    look = theme_at(game, game.hero.at).shot
    # The hero's are smaller as well as cooler, to tell them apart without colour.
    for by_hero, color, size in ((False, DANGER, 1.25), (True, CALM, 0.75)):
        texture = canvas.icon_texture(icon_of(game.content, look, color), view.tile * size)
        for shot in game.stage.shots:
            if (shot.owner == HERO) == by_hero and shot.at in lit and not shot.beam:
                # One that is still on its shooter is drawn at the muzzle.
                ahead = MUZZLE if (holder := game.occupant.get(shot.at)) and holder.id == shot.owner else 0
                x, y = (
                    (shot.at % game.width + 0.5, shot.at // game.width + 0.5) if ahead else (shot.x, shot.y)
                )
                canvas.put(
                    texture, *view.point((x + shot.dx * ahead - size / 2, y + shot.dy * ahead - size / 2))
                )


def _is_large(game: Game, actor: Actor) -> bool:
    return isinstance(game.sheet(actor).creature, Boss | Miniboss)


def _sign(enemy: Actor) -> Icon | None:
    if enemy.windup:
        return Icon("!", WHITE)
    return Icon("✶", GOLD) if enemy.recovering else None if enemy.awake else Icon("z", DIM)


def _badges(view: Viewport, actor: Actor, rect: Rect) -> None:
    game, canvas, sheet, unit = view.game, view.canvas, view.game.sheet(actor), view.tile / 16
    size = max(14, view.tile * 0.36)
    for index, status in enumerate(list(actor.statuses)[:3]):
        canvas.icon(
            icon_of(game.content, game.content.statuses[status]), rect.x - 2, rect.y + index * size, size
        )
    if actor.id == HERO:
        return
    if sheet.shield and not (actor.recovering or sheet.stunned):
        dx, dy = actor.facing
        plate = rect.centred(unit * (1 if dx else 12), unit * (1 if dy else 12))
        canvas.bar(plate._replace(x=plate.x + dx * 7.5 * unit, y=plate.y + dy * 7.5 * unit), 1, CALM)
    if sign := _sign(actor):
        place = Rect(rect.right - size, rect.y + unit, size, size)
        canvas.fill(place, DANGER if actor.windup else VOID, 0.9 * actor.awake)
        canvas.icon(sign, place.x, place.y, size)
    if not _is_large(game, actor) and (actor.hp < sheet.max_hp or actor.elite or not game.real_time):
        bar = Rect(rect.x + 2 * unit, rect.y - unit, 12 * unit, max(3, unit))
        canvas.bar(bar, actor.hp / sheet.max_hp, GOOD if actor.hp > sheet.max_hp / 2 else BAD)
    if actor.elite:
        name, width = actor_name(game, actor), 330
        half = min(width, len(name) * canvas.letter_width(SMALL)) / 2 + 4
        x = min(max(rect.middle[0], view.area.x + half), view.area.right - half)
        canvas.text(
            name, x, rect.y - unit - 20, readable(sheet.color), SMALL, width=width, align=0.5, backed=True
        )
