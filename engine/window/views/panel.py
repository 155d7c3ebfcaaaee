"""The side panel: minimap, health, counters, abilities, gear, a card, the log and the controls."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.model.kinds.numbers import Counter
from engine.model.values import PURSE
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, abilities_of, is_charged
from engine.rules.run.resources import counter_value, steady_value
from engine.rules.state import Loot
from engine.text.names import quantity, seen_as
from engine.window.views.belt import SlotView, terms_text
from engine.window.views.board.minimap import Minimap, minimap_of
from engine.window.views.cards.creatures import stacks_text, stats_rows, time_left
from engine.window.views.cards.loot import loot_row, worn_in_order
from engine.window.views.cards.things import is_shown
from engine.window.views.palette import CALM, DIM, readable
from engine.window.views.rows import Icon, Row, icon_of

MOST_HEARTS, MOST_PIPS, MOST_METERS, MOST_SLOTS = 24, 12, 6, 9


class Meter(NamedTuple):
    """A counter that shows."""

    name: str
    color: str
    value: float
    most: float | None
    style: Literal["number", "bar", "pips"]

    @property
    def pips(self) -> str:
        return "●" * int(self.value) + "○" * (int(self.most or self.value) - int(self.value))


class Panel(NamedTuple):
    place: str
    minimap: Minimap
    purse: list[tuple[Icon, str]]
    hp: float
    max_hp: float
    as_hearts: bool
    meters: list[Meter]
    condition: list[Row]
    """Its stats, its dodge and its statuses."""
    belt: list[SlotView]
    worn: list[Row]
    carried: list[Icon]
    card: Sequence[Row]
    log: Sequence[Row]
    controls: str
    foes: Sequence[Row] = ()
    """No card takes its place."""
    is_slim: bool = False
    """It leaves the window to the map."""


def panel_of(
    game: Game, card: Sequence[Row], log: Sequence[Row], controls: str, now: float, belt: list[SlotView]
) -> Panel:
    content, run, region, max_hp = game.content, game.run, game.stage.region, game.sheet(game.hero).max_hp
    carried = [
        *(content.boons[boon] for boon in run.boons),
        *(seen_as(game, item) for item in run.items if not content.items[item].use),
    ]
    counters = sorted(
        (each for each in content.counters.values() if is_shown(game, each)), key=lambda each: each.order
    )
    purse = [each for each in counters if each.id in PURSE and each.show == "number"]
    return Panel(
        place=game.floor.name if region is None else content.zones[game.map.regions[region].zone].name,
        minimap=minimap_of(game, now),
        purse=[
            (icon_of(content, each), quantity(content, each.id, counter_value(game, each.id)))
            for each in purse
        ],
        meters=[_meter(game, each) for each in counters if each not in purse][:MOST_METERS],
        belt=belt,
        hp=game.hero.hp,
        max_hp=max_hp,
        as_hearts=game.campaign.health == "hearts" and max_hp <= MOST_HEARTS,
        condition=_condition(game),
        worn=[loot_row(game, Loot(gear.item, 1, gear)) for gear in worn_in_order(game)],
        carried=[icon_of(content, thing) for thing in carried],
        card=card,
        log=log,
        controls=controls,
        is_slim=game.campaign.panel == "slim",
    )


def _meter(game: Game, counter: Counter) -> Meter:
    value, style = counter_value(game, counter.id), counter.show or "number"
    most = None if counter.max is None else steady_value(game, counter.max)
    too_many = style == "pips" and not 0 <= value <= (most or value) <= MOST_PIPS
    if too_many or (style == "bar" and not most):
        style = "number"
    return Meter(counter.name, counter.color, value, most, style)


def _condition(game: Game) -> list[Row]:
    rows = [Row(each, DIM) for each in stats_rows(game)]
    for ability in (each for each in abilities_of(game) if each.key and (each.cooldown or each.charges)):
        is_ready, terms = is_charged(game, ability), terms_text(game, Usable(ability))
        rows.append(
            Row(" ".join(filter(None, (ability.name, "ready" * is_ready, terms))), CALM if is_ready else DIM)
        )
    for status, affliction in list(game.hero.statuses.items())[:3]:
        kind = game.content.statuses[status]
        text = f"{kind.name}{stacks_text(game.hero, status)}{time_left(game, affliction)}"
        rows.append(Row(text, readable(kind.color), icon_of(game.content, kind)))
    for curse in map(game.content.curses.__getitem__, game.run.passing_curses):
        rows.append(Row(curse.name, readable(curse.color), icon_of(game.content, curse)))
    return rows
