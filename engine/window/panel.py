"""The side panel: minimap, health, purse, gear, what is being looked at, the log and the controls."""

import math
from collections.abc import Sequence

from engine.logic.prose import changes
from engine.model.content import Content
from engine.rules.game import Game
from engine.rules.hero import recharge_rate
from engine.rules.state import Affliction, Loot
from engine.window.canvas import BODY, SMALL, Canvas, Rect
from engine.window.cards import loot_row
from engine.window.minimap import draw_minimap
from engine.window.palette import BAD, CALM, DIM, EDGE, GOLD, PANEL, TEXT, VOID, WHITE, readable
from engine.window.rows import Row, draw_lines, draw_rows, wrap_rows
from engine.window.sprites import Icon, icon_of

PANEL_WIDTH = 320
MARGIN = 12
MOST_HEARTS = 24
FEWEST_LOG_LINES = 3
HEALTH = "#c93a42"
_PURSE = {"coins": Icon("$", GOLD), "bombs": Icon("ó", TEXT), "keys": Icon("⌐", GOLD)}


def draw_panel(
    canvas: Canvas, game: Game, card: Sequence[Row], log: Sequence[Row], controls: str, now: float
) -> None:
    whole = Rect(canvas.bounds.right - PANEL_WIDTH, 0, PANEL_WIDTH, canvas.bounds.height)
    canvas.fill(whole, PANEL)
    canvas.fill(whole._replace(width=1), EDGE)
    inner = whole.inset(MARGIN)
    chart = Rect(inner.right - 152, inner.y, 152, 116)
    canvas.fill(chart, VOID)
    canvas.outline(chart, EDGE)
    draw_minimap(canvas, game, chart.inset(3), now)
    _place_and_purse(canvas, game, Rect(inner.x, inner.y, inner.width - chart.width - 6, chart.height))
    y = _health(canvas, game, inner.below(chart.bottom + 10))
    y = _kit(canvas, game, inner.below(y))
    keys = wrap_rows(canvas, [Row(controls, DIM)], inner.width, SMALL)
    keys = [line._replace(text=line.text.replace("\xa0", " ")) for line in keys]
    foot = inner.bottom - len(keys) * canvas.line_height(SMALL)
    draw_lines(canvas, keys, inner.below(foot), SMALL)
    _rule(canvas, inner, foot - 6)
    _card_and_log(canvas, card, log, Rect(inner.x, y + 12, inner.width, foot - 10 - y - 12))
    _rule(canvas, inner, y + 6)


def _rule(canvas: Canvas, inner: Rect, y: float) -> None:
    canvas.fill(Rect(inner.x, y, inner.width, 1), EDGE)


def _purse_icon(content: Content, kind: str) -> Icon:
    """That of the item which is worth exactly one."""
    units = (item for item in content.items.values() if item.purse and changes(item.purse) == {kind: 1})
    return content.derived(
        (kind, Icon), lambda: next((icon_of(content, item) for item in units), _PURSE[kind])
    )


def _place_and_purse(canvas: Canvas, game: Game, area: Rect) -> None:
    region = game.stage.region
    name = game.floor.name if region is None else game.content.zones[game.map.regions[region].zone].name
    draw_rows(canvas, [Row(name, GOLD, bold=True)], area._replace(height=2.1 * canvas.line_height()))
    for index, (kind, count) in enumerate(game.run.purse.items()):
        y = area.bottom - 72 + index * 24
        canvas.icon(_purse_icon(game.content, kind), area.x, y, 24)
        canvas.text(f"{count} {kind[:-1] if count == 1 else kind}", area.x + 30, y + 3, width=area.width - 30)


def _hearts(canvas: Canvas, hp: float, max_hp: float, area: Rect) -> float:
    size, across = 24, int(area.width // 24)
    for index in range(math.ceil(max_hp)):
        x, y = area.x + index % across * size, area.y + index // across * size - 4
        canvas.icon(Icon("♡", DIM), x - 4, y - 4, size + 10)
        if (full := min(1, hp - index)) > 0:
            canvas.clip(Rect(x - 4, y - 4, (size + 10) * full, size + 10))
            canvas.icon(Icon("♥", BAD), x - 4, y - 4, size + 10)
            canvas.clip(None)
    return area.y + math.ceil(max_hp / across) * size + 2


def _health(canvas: Canvas, game: Game, area: Rect) -> float:
    hero, sheet = game.hero, game.sheet(game.hero)
    if game.campaign.health == "hearts" and sheet.max_hp <= MOST_HEARTS:
        y = _hearts(canvas, hero.hp, sheet.max_hp, area)
    else:
        canvas.bar(bar := area._replace(height=22), hero.hp / sheet.max_hp, HEALTH)
        canvas.text(f"{hero.hp:g} / {sheet.max_hp:g}", bar.middle[0], bar.y + 1, WHITE, align=0.5, bold=True)
        y = bar.bottom + 6
    stats = f"Power {sheet.power:g}  Defense {sheet.defense:g}  Speed {sheet.speed:g}"
    rows = [Row(stats, DIM)]
    if game.hero_type.dodge:
        steps = math.ceil(game.run.dodge_wait / recharge_rate(game))
        wait = (
            f"{steps * game.step_ms / 1000:.1f} s" if game.real_time else f"{steps} turn{'s' * (steps > 1)}"
        )
        rows.append(Row(f"Dodge in {wait}", DIM) if steps else Row("Dodge ready", CALM))
    for status, affliction in list(hero.statuses.items())[:3]:
        kind = game.content.statuses[status]
        rows.append(
            Row(
                f"{kind.name}{time_left(game, affliction)}", readable(kind.color), icon_of(game.content, kind)
            )
        )
    return draw_rows(canvas, rows, Rect(area.x, y, area.width, 6 * canvas.line_height(SMALL)), SMALL) + 4


def time_left(game: Game, affliction: Affliction) -> str:
    if affliction.until is None:
        return f" ({affliction.rooms} rooms)" if affliction.rooms else ""
    left = max(0, affliction.until - game.run.clock)
    return f" ({math.ceil(left / 1000)} s)" if game.real_time else f" ({left // game.step_ms})"


def _kit(canvas: Canvas, game: Game, area: Rect) -> float:
    content, run, y = game.content, game.run, area.y
    for slot in sorted(run.gear, key=lambda slot: content.slots[slot].order)[:5]:
        row = loot_row(content, Loot(run.gear[slot].item, 1, run.gear[slot]))
        assert row.icon
        canvas.icon(row.icon, area.x, y + 1, 16)
        canvas.text(row.text, area.x + 24, y, row.color, width=area.width - 24)
        y += canvas.line_height()
    carried = [*(content.boons[boon] for boon in run.boons), *(content.items[item] for item in run.items)]
    across = int(area.width // 21)
    for index, thing in enumerate(carried[: 2 * across]):
        canvas.icon(icon_of(content, thing), area.x + index % across * 21, y + 3 + index // across * 21, 16)
    return y + min(2, math.ceil(len(carried) / across)) * 21


def _card_and_log(canvas: Canvas, card: Sequence[Row], log: Sequence[Row], area: Rect) -> None:
    step = canvas.line_height(SMALL)
    room = area._replace(height=area.height - FEWEST_LOG_LINES * step - 10)
    lines = wrap_rows(canvas, card, area.width)
    size = BODY if len(lines) * canvas.line_height() <= room.height else SMALL
    end = draw_rows(canvas, card, room, size) + 10 if card else area.y
    fitting = int((area.bottom - end) / step)
    recent = wrap_rows(canvas, log[-fitting:], area.width, SMALL)[-fitting:] if fitting > 0 else []
    top = area.bottom - len(recent) * step
    if card and recent:
        _rule(canvas, area, top - 5)
    draw_lines(canvas, recent, area.below(top), SMALL)
