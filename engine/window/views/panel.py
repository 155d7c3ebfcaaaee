"""The side panel: minimap, health, purse, gear, what is being looked at, the log and the controls."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.model.content import Content, per_content
from engine.model.stats import changes
from engine.rules.run.game import Game
from engine.rules.state import Affliction, Loot
from engine.rules.turns.abilities import recharge_rate
from engine.text.phrases import plural
from engine.window.views.cards import loot_row
from engine.window.views.minimap import Minimap, minimap_of
from engine.window.views.palette import CALM, DIM, GOLD, TEXT, readable
from engine.window.views.rows import Icon, Row, icon_of

MOST_HEARTS = 24
_PURSE = {"coins": Icon("$", GOLD), "bombs": Icon("ó", TEXT), "keys": Icon("⌐", GOLD)}


class Panel(NamedTuple):
    place: str
    minimap: Minimap
    purse: list[tuple[Icon, str]]
    hp: float
    max_hp: float
    as_hearts: bool
    condition: list[Row]
    """Its stats, its dodge and its statuses."""
    worn: list[Row]
    carried: list[Icon]
    card: Sequence[Row]
    log: Sequence[Row]
    controls: str


def panel_of(game: Game, card: Sequence[Row], log: Sequence[Row], controls: str, now: float) -> Panel:
    content, run, region, max_hp = game.content, game.run, game.stage.region, game.sheet(game.hero).max_hp
    worn = (run.gear[slot] for slot in sorted(run.gear, key=lambda slot: content.slots[slot].order))
    carried = [*(content.boons[boon] for boon in run.boons), *(content.items[item] for item in run.items)]
    return Panel(
        place=game.floor.name if region is None else content.zones[game.map.regions[region].zone].name,
        minimap=minimap_of(game, now),
        purse=[
            (_purse_icon(content, kind), f"{count} {kind[:-1] if count == 1 else kind}")
            for kind, count in run.purse.items()
        ],
        hp=game.hero.hp,
        max_hp=max_hp,
        as_hearts=game.campaign.health == "hearts" and max_hp <= MOST_HEARTS,
        condition=_condition(game),
        worn=[loot_row(content, Loot(gear.item, 1, gear)) for gear in worn],
        carried=[icon_of(content, thing) for thing in carried],
        card=card,
        log=log,
        controls=controls,
    )


@per_content
def _purse_icon(content: Content, kind: str) -> Icon:
    """That of the item which is worth exactly one."""
    units = (item for item in content.items.values() if item.purse and changes(item.purse) == {kind: 1})
    return next((icon_of(content, item) for item in units), _PURSE[kind])


def _condition(game: Game) -> list[Row]:
    sheet = game.sheet(game.hero)
    rows = [Row(f"Power {sheet.power:g}  Defense {sheet.defense:g}  Speed {sheet.speed:g}", DIM)]
    if game.hero_type.dodge:
        steps = math.ceil(game.run.dodge_wait / recharge_rate(game))
        wait = f"{steps * game.step_ms / 1000:.1f} s" if game.real_time else plural(steps, "turn")
        rows.append(Row(f"Dodge in {wait}", DIM) if steps else Row("Dodge ready", CALM))
    for status, affliction in list(game.hero.statuses.items())[:3]:
        kind = game.content.statuses[status]
        rows.append(
            Row(
                f"{kind.name}{time_left(game, affliction)}", readable(kind.color), icon_of(game.content, kind)
            )
        )
    return rows


def time_left(game: Game, affliction: Affliction) -> str:
    if affliction.until is None:
        return f" ({affliction.rooms} rooms)" if affliction.rooms else ""
    left = max(0, affliction.until - game.run.clock)
    return f" ({math.ceil(left / 1000)} s)" if game.real_time else f" ({left // game.step_ms})"
