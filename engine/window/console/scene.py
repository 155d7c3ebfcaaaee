"""Drawing the map, and all that is on it."""

import numpy as np

from engine.model.geometry import DIAGONALS
from engine.window.console.flourishes import draw_flourishes
from engine.window.console.grid import Box, Grid, packed
from engine.window.console.ground import Ground
from engine.window.console.pixels.glyphs import SPACE
from engine.window.console.pixels.lines import RISING, STRIPE
from engine.window.console.viewport import Viewport
from engine.window.views.board.scene import LONGEST_NAME, CreatureView, DoorView, PileView, Scene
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
    darkened,
    dimmed,
    readable,
)

Badge = tuple[str, str, str]
"""A letter, its colour, and perhaps a colour behind it."""
_STATES: dict[str, Badge] = {
    "winding_up": ("!", WHITE, DANGER),
    "recovering": ("✶", GOLD, VOID),
    "asleep": ("z", DIM, ""),
}
_STANCES: dict[str, Badge] = {"ally": ("♥", GOOD, VOID), "talks": ("…", WHITE, VOID)}
_SHIELDS = {(0, -1): "▀", (1, 0): "▐", (0, 1): "▄", (-1, 0): "▌"} | dict(zip(DIAGONALS, "◥◢◣◤", strict=True))


def draw_scene(grid: Grid, ground: Ground, scene: Scene, area: Box, covered: int = 0) -> Viewport:
    """The first `covered` rows will be written over, so no sign of a landmark is put there."""
    view, grid.clip = Viewport(grid, area, scene), area
    ground.draw(view)
    for at in filter(view.shows, walls_by_signs(scene)):
        grid.tint(view.block(at), VOID, 0.6, ink_too=True)
    for door in (each for each in scene.doors if view.shows(each.at)):
        _door(view, door)
    if scene.shot_ways:
        _shot_ways(view)
    if scene.marks:
        _marks(view)
    piles = [each for each in scene.piles if view.shows(each.at)]
    for pile in piles:
        _pile(view, pile)
    for bomb in (each for each in scene.bombs if view.shows(each.at)):
        view.glyph(view.block(bomb.at), bomb.icon.glyph, WHITE if bomb.is_flashing else bomb.icon.color)
    for pile in piles:
        if pile.price:
            _label(
                view, view.block(pile.at), pile.price.text, pile.price.color, 2 * view.width, is_above=False
            )
    creatures = [each for each in scene.creatures if view.shows(each.at)]
    for creature in creatures:
        if name := creature.elite_name:
            _label(view, view.square(creature.spot), name.text, name.color, LONGEST_NAME, is_above=True)
    for creature in creatures:
        _creature(view, creature)
    _damage_to_the_hero(view)
    for shots in scene.shots:
        _shots(view, shots)
    draw_flourishes(view)
    hero = view.spot(scene.framing.hero)
    for (dx, dy), icon in pointers(scene, (view.window[2] - 1) // 2, (view.window[3] - 1) // 2):
        block = view.square((round(hero[0] + dx), round(hero[1] + dy)))
        grid.text(
            f"[{icon.glyph}]", block.x, max(block.y, area.y + covered), readable(icon.color), paper=VOID
        )
    if scene.cursor is not None and view.shows(scene.cursor):
        grid.tint(view.block(scene.cursor), WHITE, 0.3)
    grid.clip = grid.bounds
    return view


def _label(view: Viewport, block: Box, text: str, color: str, width: int, is_above: bool) -> None:
    """Where a tile is one row, it would hide a whole row of the map. The panel says the same."""
    if view.height > 1 or not is_above:
        y = block.y - 1 if is_above else block.bottom
        half = (min(len(text), width) + 1) // 2
        x = min(max(block.x + block.width // 2, view.area.x + half), view.area.right - half)
        view.grid.text(text, x, y, color, max(width, 4), align=0.5, paper=VOID)


def _badges(view: Viewport, block: Box, badges: list[Badge]) -> None:
    cells = view.badge_cells
    for (x, y), badge in zip(cells, badges, strict=False):
        view.grid.put(block.x + x, block.y + y, *badge)
    if not cells and badges and badges[0][2]:
        view.grid.tint(block, badges[0][2], 0.7)


def _door(view: Viewport, door: DoorView) -> None:
    block, is_lit = view.block(door.at), door.is_secret or door.at in view.scene.ground.lit
    if not door.is_secret:
        view.grid.fill(block, darkened(door.icon.color, 0.3 if is_lit else 0.15))
    view.glyph(block, door.icon.glyph, readable(door.icon.color) if is_lit else door.icon.color)
    _badges(view, block, [(x.glyph, readable(x.color), VOID) for x in (door.behind, door.promise) if x])


def _shot_ways(view: Viewport) -> None:
    ys, xs = np.divmod(view.scene.shot_ways, view.plan.width)
    middle = (view.box.x + view.margin + view.glyph_width // 2, view.box.y + view.height // 2)
    places = (np.stack([xs, ys], axis=1) - view.window[:2]) * (view.width, view.height) + middle
    view.grid.tint_cells(view.on_the_map(places), DANGER, 0.2)


def _marks(view: Viewport) -> None:
    """Stripes say so without colour, and more of them say that it is soon."""
    grid, marks = view.grid, view.scene.marks
    for is_soon, color, share in ((False, WARNING, 0.17), (True, DANGER, 0.42)):
        cells = ys, xs = view.cells_of(at for at, mark in marks.items() if mark.is_soon == is_soon)
        grid.tint_cells(cells, color, share)
        is_striped = (grid.codes[cells] == SPACE) & (is_soon or (ys + xs) % 3 == 0)
        grid.codes[cells] = np.where(is_striped, ord(STRIPE), grid.codes[cells])
        grid.ink[cells] = np.where(is_striped, packed(color), grid.ink[cells])
    for at, (_, countdown, damage, owners) in marks.items():
        if view.shows(at) and view.height > 1:
            block = view.block(at)
            damage = "" if at == view.scene.framing.hero else damage
            taken = grid.text(damage, block.right, block.bottom - 1, WHITE, block.width, align=1)
            for x, owner in zip(range(block.x, block.right - taken), owners, strict=False):
                grid.put(x, block.bottom - 1, owner.glyph, readable(owner.color))
        if countdown and view.shows(at):
            _badges(view, view.block(at), [(countdown if len(countdown) == 1 else "+", WHITE, "")])


def _damage_to_the_hero(view: Viewport) -> None:
    """Its glyph leaves one column of the tile, so a second digit goes on the next tile."""
    hero = view.scene.framing.hero
    if (mark := view.scene.marks.get(hero)) and view.height > 1:
        block = view.block(hero)
        view.grid.text(mark.damage.lstrip("-"), block.right - 1, block.bottom - 1, WHITE, paper=VOID)


def _pile(view: Viewport, pile: PileView) -> None:
    block, color = view.block(pile.at), readable(pile.icon.color)
    view.glyph(block, pile.icon.glyph, color if pile.at in view.scene.ground.lit else dimmed(color))
    badges: list[Badge] = [("+", CALM, "")] * bool(pile.others)
    if pile.rarity:
        badges.append((pile.rarity.glyph, readable(pile.rarity.color), ""))
    elif 1 < pile.amount < 10:
        badges.append((str(pile.amount), TEXT, ""))
    _badges(view, block, badges)


def _shots(view: Viewport, shots: ShotsView) -> None:
    if shots.spots:
        grid, box = view.grid, view.box
        ys, xs = view.on_the_map(
            (np.array(shots.spots) - view.window[:2]) * (view.width, view.height) + box[:2]
        )
        # An enemy's fills its cell, to tell the two apart without colour.
        grid.codes[ys, xs] = ord(shots.icon.glyph)
        grid.ink[ys, xs] = packed(shots.icon.color if shots.is_friendly else WHITE)
        if not shots.is_friendly:
            grid.paper[ys, xs] = packed(shots.icon.color)


def _creature(view: Viewport, creature: CreatureView) -> None:
    grid, block, color = view.grid, view.square(creature.spot), readable(creature.icon.color)
    mark = view.scene.marks.get(creature.at)
    if not mark:
        grid.repeat(block, " ", color)
        if view.scene.ground.day is not None:
            # Sunlit ground is too bright for a letter to stand out on.
            grid.tint(block, VOID, 0.65)
        is_great = creature.is_large or creature.elite_name
        grid.tint(block, GOLD if creature.elite_name else color, 0.24 if is_great else 0.08)
    ink = WHITE if creature.is_flashing else readable(dimmed(color)) if creature.is_faint else color
    view.glyph(block, creature.icon.glyph, ink)
    badges = [each for each in (_STATES.get(creature.state), _STANCES.get(creature.stance)) if each]
    badges += [(mark.countdown[:1], WARNING, VOID)] if mark and len(mark.countdown) == 1 else []
    if creature.has_shield and (plate := _SHIELDS.get(creature.facing)):
        badges += [] if _shield(view, block, creature.facing) else [(plate, CALM, VOID)]
    if creature.health is not None and creature.health < 1:
        level = RISING[min(7, max(0, int(creature.health * 8)))]
        badges.append((level, GOOD if creature.health > 0.5 else BAD, VOID))
    badges += [(each.glyph, readable(each.color), "") for each in creature.statuses]
    _badges(view, block, badges)


def _shield(view: Viewport, block: Box, facing: tuple[int, int]) -> bool:
    """A bar just outside the side that it guards. False if tiles are too small for that."""
    dx, dy = facing
    if view.height == 1 or (dx and dy):
        return False
    edge = Box(block.right if dx > 0 else block.x - 1, block.y, 1, block.height)
    edge = edge if dx else Box(block.x, block.bottom if dy > 0 else block.y - 1, block.width, 1)
    view.grid.repeat(edge, _SHIELDS[-dx, -dy], CALM)
    return True
