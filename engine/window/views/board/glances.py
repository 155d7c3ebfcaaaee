"""What an attack or a dodge would do each way, shown on the map before the player acts."""

from typing import NamedTuple

from engine.model.geometry import CARDINALS
from engine.rules import events
from engine.rules.commands import WAIT, Command
from engine.rules.fork import fork
from engine.rules.run.game import Game
from engine.rules.state import HERO
from engine.rules.stepping import step
from engine.window.views.board.aiming import Outcome
from engine.window.views.cards.creatures import actor_icon
from engine.window.views.palette import BAD, GOOD, WHITE
from engine.window.views.rows import Row

ARROWS = dict(zip(CARDINALS, "▲▶▼◀", strict=True))


class _Fate(NamedTuple):
    lost: float = 0
    dies: bool = False
    ends_at: int | None = None
    """Where it is pushed to, or for the hero where it dodges to."""


def _fates(game: Game, command: Command, variant: int = 0) -> dict[int, _Fate]:
    fates: dict[int, _Fate] = {}
    for event in step(fork(game, variant), command):
        if isinstance(event, events.Hurt | events.Died | events.Moved):
            fate = fates.get(event.actor.id, _Fate())
            if isinstance(event, events.Hurt):
                fate = fate._replace(lost=fate.lost + event.amount, dies=event.actor.hp <= 0)
            elif isinstance(event, events.Died):
                fate = fate._replace(dies=True)
            elif event.how not in ("walk", "dash"):
                fate = fate._replace(ends_at=event.end)
            fates[event.actor.id] = fate
    return {actor: fate for actor, fate in fates.items() if fate != _Fate()}


def glance(game: Game, dodging: bool) -> Outcome:
    """Of the whole turn, but only for those who would fare otherwise if the hero waited."""
    usual, shown = _fates(game, WAIT), Outcome([], {}, [], [])
    for way, arrow in ARROWS.items():
        command = Command("dodge", way) if dodging else Command(aim=way)
        fates = _fates(game, command)
        own = fates.pop(HERO, _Fate())
        changed = {actor: fate for actor, fate in fates.items() if fate != usual.get(actor)}
        again = _fates(game, command, 1) if changed else {}
        for actor_id, fate in changed.items():
            if actor := game.actor(actor_id):
                text = arrow + ("✗" if fate.dies else f"{fate.lost:g}" if fate.lost else "")
                color = BAD if actor.side in game.friendly else GOOD if fate.dies else WHITE
                _label(shown, actor.at, text + "?" * (again.get(actor_id) != fate), color)
                if fate.ends_at is not None:
                    shown.moves.append((actor.at, fate.ends_at, actor_icon(game, actor)))
        if dodging and own.ends_at is not None:
            _label(
                shown,
                own.ends_at,
                "✗" if own.dies else f"-{own.lost:g}" if own.lost else "safe",
                BAD if own.lost else GOOD,
            )
    return shown


def _label(shown: Outcome, at: int, text: str, color: str) -> None:
    earlier = shown.labels.get(at)
    shown.labels[at] = earlier._replace(text=f"{earlier.text} {text}") if earlier else Row(text, color)
