"""Lint for what is drawn as text: layouts and sprites."""

from functools import lru_cache

from engine.checks.analysis.passes import MAP_KINDS, unless_passed
from engine.checks.analysis.survey import Parts, Survey
from engine.model.families.lint import Site
from engine.model.kinds.art import SPRITE_SHADES, SPRITE_SIDES, Sprite
from engine.model.kinds.places import ENEMY_MARK, FLOOR_MARK, PRIZE_MARK, WALL_MARK, Layout, Tile
from engine.model.moments import Used
from engine.model.pictures import check_picture, picture_rows
from engine.worldgen.distances import spread
from engine.worldgen.interiors import is_safe, layout_rows

GROUND_MARKS = FLOOR_MARK + PRIZE_MARK + ENEMY_MARK


def check(survey: Survey) -> None:
    unless_passed(survey, "layouts", MAP_KINDS, lambda: survey.each(Layout, _check_layout))
    unless_passed(survey, "sprites", ("sprites",), lambda: survey.each(Sprite, _check_sprite))


def flaw_in_pictures(parts: Parts) -> str:
    """For content that did not come through lint: a picture that could not be drawn at all."""
    pictures = [(site, layout.rows) for site, layout in parts.every(Layout)]
    pictures += [(site, sprite.rows or "") for site, sprite in parts.every(Sprite) if sprite.file is None]
    for site, picture in pictures:
        if len(widths := {len(row) for row in picture_rows(picture)}) != 1 or 0 in widths:
            return f"the picture of `{site.key[1]}` is empty or ragged"
    return ""


def _check_layout(survey: Survey, site: Site, layout: Layout) -> None:
    marks = (*GROUND_MARKS, WALL_MARK, *layout.legend)
    if not check_picture(survey, site.below("rows"), layout.rows, marks, "Add it to `legend`."):
        return
    rows = layout_rows(layout)
    rooms = survey.layout_rooms.get(layout.id, set())
    for width, height in sorted(rooms) or [(len(rows[0]) + 4, len(rows) + 4)]:
        tiles = tuple(
            survey.content.tiles[each] for mark, each in layout.legend.items() if mark in layout.rows
        )
        if problem := _cut_off(layout, tiles, width, height):
            survey.flag(
                "cut-off",
                site.below("rows"),
                problem,
                "Leave a way that avoids solid tiles, pits and hazards.",
            )
            return


@lru_cache(maxsize=1024)
def _cut_off(layout: Layout, drawn: tuple[Tile, ...], width: int, height: int) -> str:
    """What cannot be walked to when a layout stands in a room of this size."""
    rows, tiles = layout_rows(layout), {each.id: each for each in drawn}
    left, top = (width - len(rows[0])) // 2, (height - len(rows)) // 2
    passable = bytearray(bytes(width) + (b"\0" + b"\1" * (width - 2) + b"\0") * (height - 2) + bytes(width))
    usable = []
    legend = {mark: tiles[tile] for mark, tile in layout.legend.items() if mark in layout.rows}
    barred = {WALL_MARK} - legend.keys() | {mark for mark, tile in legend.items() if not is_safe(tile)}
    used = {m for m, tile in legend.items() if any(isinstance(t.when, Used) for t in tile.triggers.values())}
    for y, row in enumerate(rows, top):
        for at, mark in enumerate(row, y * width + left):
            passable[at] = mark not in barred
            if mark in used:
                usable.append(at)

    def place(at: int) -> str:
        return f"row {at // width - top + 1}, column {at % width - left + 1}"

    middle_row, middle = height // 2 * width, width // 2
    doorsteps = (width + middle, (height - 2) * width + middle, middle_row + 1, middle_row + width - 2)
    for at in doorsteps:
        if not passable[at]:
            return f"{place(at)} blocks a door"
    reached = spread(doorsteps[0], passable, width)
    stranded = [at for at, is_open in enumerate(passable) if is_open and at not in reached]
    stranded += [at for at in usable if not any(at + side in reached for side in (1, -1, width, -width))]
    return f"{place(stranded[0])} cannot be walked to from every door" if stranded else ""


def _check_sprite(survey: Survey, site: Site, sprite: Sprite) -> None:
    if sprite.rows is None:
        if sprite.file is None:
            survey.flag("missing-field", site, "a sprite needs `rows` or a `file`")
        return
    rows, (least, most), site = picture_rows(sprite.rows), SPRITE_SIDES, site.below("rows")
    marks = (".", *SPRITE_SHADES, *sprite.palette)
    if check_picture(survey, site, sprite.rows, marks, "Add it to `palette`.", most * sprite.frames):
        width, rest = divmod(len(rows[0]), sprite.frames)
        if rest:
            survey.flag("bad-picture", site, f"{len(rows[0])} columns are not {sprite.frames} equal frames")
        elif not (least <= width <= most and least <= len(rows) <= most):
            message = f"a sprite is {least} to {most} pixels a side, and this is {width} by {len(rows)}"
            survey.flag("bad-picture", site, message)
