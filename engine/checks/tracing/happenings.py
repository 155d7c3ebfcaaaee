"""Events and counters in a modder's terms: ids, numbers and places."""

import re
from typing import Any

import msgspec

from engine.model.values import short_id
from engine.rules import events
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value
from engine.rules.state import HERO, Actor, Loot
from engine.text.messages import refusal_text

_PLACES = ("at", "start", "end")


def called(actor: Actor) -> str:
    return "the hero" if actor.id == HERO else f"{short_id(actor.kind)} #{actor.id}"


def spot(game: Game, at: int) -> str:
    """From the top left corner of the hero's room, as in a scenario's drawing."""
    x, y = game.map.vector(game.map.rows_of(game.room)[0].start, at)
    return f"({x}, {y})"


def event_name(event: events.Event) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()


def event_text(game: Game, event: events.Event) -> str:
    if isinstance(event, events.Refused):
        return f"refused: {refusal_text(game, event)}"
    values = msgspec.structs.asdict(event)
    if isinstance(event, events.WoundUp) and event.actor.windup:
        values["attack"] = event.actor.windup.attack
    if isinstance(event, events.PhaseBegan) and (phase := game.sheet(event.actor).phase):
        values["order"] = phase.order
    parts = [text for name, value in values.items() if (text := _field(game, name, value))]
    return event_name(event) + f": {', '.join(parts)}" * bool(parts)


def _field(game: Game, name: str, value: Any) -> str:
    if isinstance(value, Actor):
        return called(value)
    if isinstance(value, Loot):
        return short_id(value.item) + f" x{value.count}" * (value.count > 1)
    if isinstance(value, bool):
        return name if value else ""
    if value in (None, "") or name == "points":
        return ""
    if name in _PLACES:
        return f"{name} {spot(game, value)}"
    if name == "tiles":
        return (
            f"tiles {' '.join(spot(game, at) for at in value)}"
            if 0 < len(value) <= 4
            else f"{len(value)} tiles"
        )
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value).items()
        return ", ".join(filter(None, (_field(game, *each) for each in fields)))
    if isinstance(value, list):
        return " ".join(short_id(str(each)) for each in value)
    return f"{name} {short_id(value) if isinstance(value, str) else format(value, 'g')}"


def counters_of(game: Game) -> dict[str, float]:
    """Every counter, and of those that each creature has, each creature's."""
    values: dict[str, float] = {}
    for counter in game.content.counters.values():
        if counter.scope == "creature":
            for actor in (game.hero, *game.stage.enemies):
                values[f"{short_id(counter.id)} of {called(actor)}"] = counter_value(game, counter.id, actor)
        else:
            values[short_id(counter.id)] = counter_value(game, counter.id)
    return values
