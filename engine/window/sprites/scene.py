"""Drawing the map, and all that is on it."""

from functools import partial

from engine.model.geometry import octant
from engine.window.sprites.canvas import SMALL, TINY, Canvas, Rect
from engine.window.sprites.flourishes import draw_flourish
from engine.window.sprites.ground import GroundPicture
from engine.window.sprites.pictures import foot_ring, hatching
from engine.window.sprites.viewport import Viewport
from engine.window.views.board.glances import ARROWS
from engine.window.views.board.scene import CreatureView, DoorView, PileView, Scene
from engine.window.views.board.shots import ShotsView
from engine.window.views.board.tiles import pointers, walls_by_signs
from engine.window.views.palette import (
    BAD,
    CALM,
    DANGER,
    DIM,
    GOLD,
    GOOD,
    TEXT,
    VOID,
    WARNING,
    WHITE,
    readable,
)
from engine.window.views.rows import Icon

POINTER = 38
_SIGNS = {
    "winding_up": (Icon("!", WHITE), DANGER, 0.9),
    "recovering": (Icon("✶", GOLD), VOID, 0.9),
    "asleep": (Icon("z", DIM), VOID, 0),
}
"""Each with the colour and the strength of its backing."""


_STANCES = {"ally": Icon("♥", GOOD), "talks": Icon("…", WHITE)}


def draw_scene(
    canvas: Canvas, ground: GroundPicture, scene: Scene, area: Rect, covered: Rect | None = None
) -> Viewport:
    """`covered` will be drawn over, so no sign of a landmark is put there."""
    view = Viewport(canvas, area, scene)
    canvas.clip(area)
    ground.draw(view)
    for at in filter(view.shows, walls_by_signs(scene)):
        canvas.fill(view.rect(at), VOID, 0.7)
    for door in (each for each in scene.doors if view.shows(each.at)):
        _door(view, door)
    for at in filter(view.shows, scene.marks):
        # Thin stripes are lost on sunlit ground.
        if scene.ground.day is not None:
            canvas.fill(view.rect(at), VOID, 0.4)
        _stripes(view, at)
        if all(each.at != at for each in scene.creatures):
            _mark_labels(view, at)
    dotted = [view.point((x + 0.42, y + 0.42)) for x, y in map(view.spot, scene.shot_ways)]
    canvas.dots(dotted, view.tile * 0.16, DANGER, 0.6)
    piles = [each for each in scene.piles if view.shows(each.at)]
    for pile in piles:
        _pile(view, pile)
    for bomb in (each for each in scene.bombs if view.shows(each.at)):
        canvas.icon(bomb.icon, *view.rect(bomb.at)[:2], view.tile, flat=WHITE if bomb.is_flashing else "")
    for shots in scene.shots:
        _shots(view, shots)
    creatures = [each for each in scene.creatures if view.shows(each.at)]
    # Before any creature, so that a name hides none.
    for creature in creatures:
        _name(view, creature)
    for creature in creatures:
        _creature(view, creature)
    # Again, faintly, over whoever stands on one: that is where a mark matters most.
    for creature in (each for each in creatures if each.at in scene.marks):
        _stripes(view, creature.at, 0.6 if creature.is_hero else 0.4)
        _corner_labels(view, creature.at, creature.is_hero)
    _pointers(view, covered)
    for pile in piles:
        if (price := pile.price) and _is_whole(view, pile.at):
            rect = view.rect(pile.at)
            canvas.text(
                price.text,
                rect.middle[0],
                rect.bottom,
                price.color,
                width=view.tile * 2,
                align=0.5,
                backed=True,
            )
    for creature in creatures:
        _badges(view, creature)
    for flourish, along in scene.flourishes:
        draw_flourish(view, flourish, along)
    if scene.cursor is not None and view.shows(scene.cursor):
        canvas.outline(view.rect(scene.cursor), WHITE, 2)
    canvas.clip(None)
    return view


def _door(view: Viewport, door: DoorView) -> None:
    canvas, rect = view.canvas, view.rect(door.at)
    if not door.is_secret and not door.icon.sprite:
        canvas.fill(rect, VOID)
    is_clear = door.is_secret or door.at in view.scene.ground.lit
    canvas.icon(door.icon, rect.x, rect.y, view.tile, 1 if is_clear else 0.45)
    size = max(24 if view.scene.framing.room else 18, view.tile * 0.5)
    top = min(rect.y, view.area.bottom - 2 * size) if _is_whole(view, door.at) else rect.y
    for index, sign in enumerate(filter(None, (door.behind, door.promise))):
        badge = Rect(min(rect.right - size * 0.8, view.area.right - size), top + index * size, size, size)
        canvas.fill(badge, VOID)
        canvas.outline(badge, readable(sign.color), 2)
        canvas.icon(sign, badge.x, badge.y, size)


def _stripes(view: Viewport, at: int, alpha: float = 1) -> None:
    canvas, rect, is_soon = view.canvas, view.rect(at), view.scene.marks[at].is_soon
    make = partial(hatching, view.pixels, DANGER if is_soon else WARNING, is_soon)
    canvas.put(canvas.texture((view.pixels, is_soon), make), rect.x, rect.y, alpha)


def _mark_labels(view: Viewport, at: int) -> None:
    canvas, rect, (_, countdown, damage, owners) = view.canvas, view.rect(at), view.scene.marks[at]
    if not view.is_roomy:
        _corner_labels(view, at, in_full=True)
        return
    canvas.text(countdown, rect.x + view.tile / 7, rect.y + view.tile / 11, WARNING, bold=True, backed=True)
    canvas.text(damage, rect.right - 5, rect.bottom - 21, WHITE, SMALL, align=1, bold=True, backed=True)
    _owners(canvas, owners, rect.x + 4, rect.bottom - 21)


def _owners(canvas: Canvas, owners: tuple[Icon, ...], x: float, y: float) -> None:
    for index, owner in enumerate(owners[:2]):
        canvas.fill(place := Rect(x + 16 * index, y, 16, 16), VOID, 0.85)
        canvas.icon(owner, place.x, place.y, 16)


def _corner_labels(view: Viewport, at: int, in_full: bool) -> None:
    """Small, and backed no wider than the letters, so that whatever is on the tile still shows."""
    canvas, rect, size = view.canvas, view.rect(at), SMALL if view.is_roomy else TINY
    _, countdown, damage, owners = view.scene.marks[at]
    height, letter = canvas.line_height(size), canvas.letter_width(size)
    for text, color, x, y in (
        (countdown, WARNING, rect.x, rect.y),
        (damage * in_full, WHITE, rect.right - len(damage) * letter, rect.bottom - height),
    ):
        canvas.fill(Rect(x, y + 1, len(text) * letter, height - 2), VOID, 0.8)
        canvas.text(text, x, y, color, size, bold=True)
    if in_full and view.is_roomy:
        _owners(canvas, owners, rect.x, rect.bottom - 16)


def _is_whole(view: Viewport, at: int) -> bool:
    """A tile that the edge cuts has no labels."""
    rect = view.rect(at).inset(1)
    return view.area.holds(rect.x, rect.y) and view.area.holds(rect.right, rect.bottom)


def _pile(view: Viewport, pile: PileView) -> None:
    canvas, rect = view.canvas, view.rect(pile.at)
    size = view.tile * 0.75 if view.pixels % 64 == 0 else view.tile
    place = rect.centred(size, size)
    canvas.icon(pile.icon, place.x, place.y, size, 1 if pile.at in view.scene.ground.lit else 0.5)
    if not _is_whole(view, pile.at):
        return
    if pile.others:
        canvas.text(f"+{pile.others}", rect.x + 2, rect.y, CALM, SMALL, bold=True, backed=True)
    if pile.rarity:
        canvas.icon(pile.rarity, rect.x + view.tile * 0.6, rect.y + view.tile * 0.6, view.tile * 0.42)
    elif pile.amount > 1:
        canvas.text(str(pile.amount), rect.right, rect.bottom - 17, TEXT, SMALL, align=1, bold=True)


def _pointers(view: Viewport, covered: Rect | None) -> None:
    (x, y), inside = view.area.middle, view.area.inset(POINTER * 0.95)
    for (dx, dy), icon in pointers(view.scene, inside.width / view.tile / 2, inside.height / view.tile / 2):
        place = Rect(x + dx * view.tile, y + dy * view.tile, 0, 0).centred(POINTER, POINTER)
        if covered and covered.inset(-POINTER).holds(*place.middle):
            place = place._replace(y=covered.bottom + POINTER / 2)
        view.canvas.fill(place, VOID, 0.7)
        view.canvas.outline(place, GOLD)
        view.canvas.icon(icon, place.x + 3, place.y + 3, POINTER - 6)
        way = octant(round(dx * 10), round(dy * 10))
        tip = place._replace(x=place.x + way[0] * POINTER * 0.68, y=place.y + way[1] * POINTER * 0.68)
        view.canvas.icon(Icon(ARROWS[way], GOLD), *tip.centred(20, 20)[:2], 20)


def _shots(view: Viewport, shots: ShotsView) -> None:
    # The hero's are smaller as well as cooler, to tell them apart without colour.
    size = 0.75 * shots.size if shots.is_friendly else 1.25
    texture = view.canvas.icon_texture(shots.icon, view.tile * size)
    for x, y in shots.spots:
        view.canvas.put(texture, *view.point((x - size / 2, y - size / 2)))


def _creature(view: Viewport, creature: CreatureView) -> None:
    canvas, rect, size = (
        view.canvas,
        view.square(creature.spot),
        view.tile * (1.5 if creature.is_large else 1),
    )
    left, top, flip = rect.middle[0] - size / 2, rect.bottom - size, creature.facing[0] < 0
    if creature.elite_name:
        for dx, dy in ((-2, 0), (2, 0), (0, -2), (0, 2)):
            canvas.icon(creature.icon, left + dx, top + dy, size, flip=flip, flat=GOLD)
    flat = WHITE if creature.is_flashing else ""
    canvas.icon(creature.icon, left, top, size, 0.45 if creature.is_faint else 1, flip, flat)
    if creature.held and not creature.is_faint:
        canvas.icon(
            creature.held, left + size * (-0.1 if flip else 0.6), top + size * 0.28, size / 2, flip=flip
        )
    if creature.stance == "ally":
        canvas.put(
            canvas.texture(("ring", view.pixels), partial(foot_ring, view.pixels, WHITE)), rect.x, rect.y
        )


def _badges(view: Viewport, creature: CreatureView) -> None:
    canvas, rect, unit = view.canvas, view.square(creature.spot), view.tile / 16
    size = max(14, view.tile * 0.36)
    for index, status in enumerate(creature.statuses[:3]):
        canvas.icon(status, rect.x - 2, rect.y + index * size, size)
        if (stacks := creature.stacks[index]) > 1:
            canvas.text(
                str(stacks), rect.x + size - 4, rect.y + index * size, WHITE, SMALL, bold=True, backed=True
            )
    if sign := _STANCES.get(creature.stance):
        canvas.fill(place := Rect(rect.right - size, rect.bottom - size, size, size), VOID, 0.9)
        canvas.icon(sign, place.x, place.y, size)
    if creature.has_shield:
        dx, dy = creature.facing
        plate = rect.centred(
            *((unit * 4,) * 2 if dx and dy else (unit * (1 if dx else 12), unit * (1 if dy else 12)))
        )
        canvas.bar(plate._replace(x=plate.x + dx * 7.5 * unit, y=plate.y + dy * 7.5 * unit), 1, CALM)
    if creature.state:
        sign, backing, alpha = _SIGNS[creature.state]
        canvas.fill(place := Rect(rect.right - size, rect.y + unit, size, size), backing, alpha)
        canvas.icon(sign, place.x, place.y, size)
    if creature.health is not None:
        bar = Rect(rect.x + 2 * unit, rect.y - unit, 12 * unit, max(3, unit))
        canvas.bar(bar, creature.health, GOOD if creature.health > 0.5 else BAD)


def _name(view: Viewport, creature: CreatureView) -> None:
    canvas, rect, unit = view.canvas, view.square(creature.spot), view.tile / 16
    if name := creature.elite_name:
        width = 330
        half = min(width, len(name.text) * canvas.letter_width(SMALL)) / 2 + 4
        x = min(max(rect.middle[0], view.area.x + half), view.area.right - half)
        canvas.text(
            name.text,
            x,
            rect.y - unit - 20,
            name.color,
            SMALL,
            width=width,
            align=0.5,
            backed=not view.scene.marks,
        )
