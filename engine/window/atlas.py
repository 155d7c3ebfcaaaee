"""Whole floors as a picture, for `engine map --png`. It needs no window."""

import math
from collections.abc import Sequence
from textwrap import fill

import numpy as np
from PIL import Image, ImageDraw

from engine.model.content import Content
from engine.model.values import NEUTRAL, short_id
from engine.packs.font import font
from engine.packs.terminal import printable
from engine.window.views.board.survey import grid_of, tile_colors
from engine.window.views.filling import in_words
from engine.window.views.palette import BAD, CALM, DIM, GOLD, TEXT, VOID, WARNING, WHITE, readable, rgb
from engine.worldgen.plan import WALL, FloorMap

CAPTION = 56
_DOORS = {"plain": WHITE, "sealed": BAD, "keyed": WARNING, "secret": CALM, "shortcut": DIM, "one_way": DIM}


def draw_floors(content: Content, floors: Sequence[tuple[str, FloorMap]]) -> Image.Image:
    scale = 8 if len(floors) == 1 else 4
    pictures = [_floor(content, seed, plan, scale) for seed, plan in floors]
    width, height = (max(picture.size[axis] for picture in pictures) + 16 for axis in (0, 1))
    across = math.ceil(math.sqrt(len(pictures)))
    sheet = Image.new("RGB", (width * across, height * math.ceil(len(pictures) / across)), VOID)
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % across * width + 8, index // across * height + 8))
    return sheet


def _tiles(content: Content, plan: FloorMap) -> Image.Image:
    codes, regions = grid_of(plan.tiles, plan), grid_of(plan.region_map, plan) if plan.regions else 0
    pixels = (tile_colors(content, plan) * 1.3).clip(0, 255).astype(np.uint8)
    is_open = np.pad(codes != WALL, 1)
    near_open = np.lib.stride_tricks.sliding_window_view(is_open, (3, 3)).any(axis=(2, 3))
    by_day = np.array([bool(content.zones[each.zone].daylight) for each in plan.regions] or [False])[regions]
    pixels[~near_open & ~by_day] = rgb(VOID)
    pixels[(codes == WALL) & by_day] //= 2
    for door in plan.doors:
        pixels[divmod(door.at, plan.width)] = rgb(_DOORS[plan.links[door.link].kind])
    return Image.fromarray(pixels)


def _floor(content: Content, seed: str, plan: FloorMap, scale: int) -> Image.Image:
    image = Image.new("RGB", (max(320, plan.width * scale), plan.height * scale + CAPTION), VOID)
    image.paste(
        _tiles(content, plan).resize((plan.width * scale, plan.height * scale), Image.Resampling.NEAREST),
        (0, CAPTION),
    )
    draw = ImageDraw.Draw(image)

    def point(at: int) -> tuple[float, float]:
        return (at % plan.width + 0.5) * scale, (at // plan.width + 0.5) * scale + CAPTION

    def label(text: str, x: float, y: float, color: str, size: int) -> None:
        half = draw.textlength(text := printable(text)[:30], font(size)) / 2
        place = (min(max(x, half), image.width - half), y)
        draw.text(place, text, color, font(size), "mm", stroke_width=2, stroke_fill=VOID)

    draw.line([point(plan.middle(plan.rooms[room])) for room in plan.main_path], GOLD, scale // 4)
    for spawn in (*plan.guards, *(spawn for room in plan.rooms for wave in room.waves[:1] for spawn in wave)):
        draw.circle(point(spawn.at), scale * 0.45, CALM if content.foes[spawn.enemy].side == NEUTRAL else BAD)
    for cache in plan.caches:
        draw.circle(point(cache.at), scale * 0.45, GOLD)
    for room in plan.rooms:
        room_type = content.room_types[room.type]
        if room_type.glyph != " ":
            label(
                short_id(room_type.known_as), *point(plan.middle(room)), readable(room_type.color), scale + 7
            )
    for number, region in enumerate(plan.regions, 1):
        x, y = point(plan.middle(first := plan.rooms[region.rooms[0]]))
        label(str(number), x, y - first.height * scale / 3, WHITE, scale + 12)
    names = ", ".join(f"{n} {content.zones[each.zone].name}" for n, each in enumerate(plan.regions, 1))
    names, name = (printable(in_words(each, content)) for each in (names, content.floors[plan.floor].name))
    draw.multiline_text((0, 22), fill(names, image.width // 8, max_lines=2), DIM, font(13))
    draw.text((0, 2), f"{name}, seed {printable(seed)}", TEXT, font(15))
    return image
