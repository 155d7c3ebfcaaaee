"""Abilities and usable items, as the player sees them: their keys, costs, charges and cooldowns."""

import math
from typing import NamedTuple

from engine.model.geometry import STILL
from engine.model.kinds.abilities import Ability
from engine.rules.items.inventory import room_for
from engine.rules.items.knowledge import is_identified
from engine.rules.items.paying import holding
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, charges_left, usables_of
from engine.rules.run.scope import Scope
from engine.rules.state import Loot
from engine.rules.turns.abilities import bill_for, cooling_rate, scope_for, why_unready
from engine.text.names import quantity, seen_as, usable_name
from engine.text.phrases import plural
from engine.window.views.cards.things import bearer_card, prose_for
from engine.window.views.palette import DIM, readable
from engine.window.views.rows import Icon, Row, icon_of

MOST_PIPS = 8


class SlotView(NamedTuple):
    key: str
    icon: Icon
    name: str
    terms: str
    is_ready: bool


class Belt:
    """Which thing each number key stands for. A thing keeps its key while the hero has it."""

    def __init__(self) -> None:
        self._ids: list[str | None] = []

    def slots(self, game: Game) -> dict[int, Usable]:
        held = {each.id: each for each in usables_of(game) if each.item or not each.ability.key}
        self._ids = [each if each in held else None for each in self._ids]
        for name in (each for each in held if each not in self._ids):
            if None in self._ids:
                self._ids[self._ids.index(None)] = name
            else:
                self._ids.append(name)
        return {index: held[name] for index, name in enumerate(self._ids) if name}


def rivals_of(game: Game, loot: Loot) -> list[str]:
    """What could be dropped to make room for it. Nothing, if it has room."""
    items, wanted = game.content.items, game.content.items[loot.item]
    carried = [] if room_for(game, wanted) else map(items.__getitem__, game.run.items)
    return [x.id for x in carried if x.can_be_dropped and (x.use if wanted.use else x.abilities)]


def usable_icon(game: Game, usable: Usable) -> Icon:
    thing = seen_as(game, usable.item.id) if usable.item else usable.ability
    has_a_look = thing.sprite or thing.glyph != "?" or usable.item
    return icon_of(game.content, thing) if has_a_look else Icon("•", readable(thing.color))


def wait_text(game: Game, ability: Ability) -> str:
    """Empty if it is not cooling down."""
    if not (left := game.run.waits.get(ability.handle)):
        return ""
    if not (rate := cooling_rate(game, ability)):
        return "stopped"
    steps = math.ceil(left / rate)
    return f"in {steps * game.step_ms / 1000:.1f} s" if game.real_time else f"in {plural(steps, 'turn')}"


def terms_text(game: Game, usable: Usable, in_full: bool = False) -> str:
    ability, item = usable
    parts = [f"×{game.run.items[item.id]}"] if item else []
    if item is None or is_identified(game, item):
        costs = bill_for(game, Usable(ability))
        for currency, amount in costs.items():
            cost = quantity(game.content, currency, amount)
            parts.append(f"costs {cost} (of {holding(game, currency):g})" if in_full else cost)
        if most := ability.charges:
            left = charges_left(game, ability)
            parts.append("●" * left + "○" * (most - left) if most <= MOST_PIPS else f"{left}/{most}")
    return "  ".join(filter(None, [*parts, wait_text(game, ability)]))


def slot_view(game: Game, usable: Usable, key: str) -> SlotView:
    """One with charges is lit while it has enough, even where it has no use: dark would read as spent."""
    ability = usable.ability
    is_aimed = ability.aim and ability.aim.picks != "nothing"
    is_ready = not why_unready(game, usable) and bool(
        is_aimed or ability.charges or isinstance(scope_for(game, usable, STILL, None), Scope)
    )
    return SlotView(
        key, usable_icon(game, usable), usable_name(game, usable), terms_text(game, usable), is_ready
    )


def usable_card(game: Game, usable: Usable) -> list[Row]:
    if usable.item:
        return bearer_card(game, seen_as(game, usable.item.id))
    ability, prose = usable.ability, prose_for(game)
    lines = [prose.ability(ability), *prose.statuses_named()]
    title = Row(ability.name, readable(ability.color), usable_icon(game, usable), bold=True)
    return [title, *map(Row, lines), *([Row(ability.description, DIM)] if ability.description else [])]
