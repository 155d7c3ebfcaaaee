"""The summary of a finished run."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.logic.prose import Prose
from engine.rules.game import Game
from engine.rules.scope import preview
from engine.rules.state import Loot
from engine.storage.profile import ancestor_of
from engine.window.cards import loot_row
from engine.window.inputs import Input, Press
from engine.window.palette import BAD, DIM, GOLD, GOOD
from engine.window.rows import BLANK, Row, heading
from engine.window.run_view import RunView
from engine.window.screens.page import Page
from engine.window.screens.pause import echoes

if TYPE_CHECKING:
    from engine.window.app import App

LAST_WOUNDS = 4


def unlock_rows(game: Game, floor: str) -> list[Row]:
    condition = game.content.floors[floor].unlock
    lines = Prose(game.content).progress(condition, preview(game)) if condition else []
    return [Row(line, GOOD) if line.lstrip().startswith("✓") else Row(line) for line in lines]


def summary_rows(view: RunView) -> list[Row]:
    game, run, record = view.game, view.game.run, ancestor_of(view.game)
    content, locked = game.content, run.ending and run.ending.locked_floor
    if not record.won:
        wounds = [row for row in view.log if row.color == BAD][-LAST_WOUNDS:]
        rows = [
            Row(f"Killed by {record.cause} in {record.floor_name}.", BAD, bold=True),
            *(r._replace(color=DIM) for r in wounds),
        ]
    elif locked:
        rows = [Row(f"You cleared {record.floor_name}.", GOOD, bold=True), BLANK]
        rows += [
            heading(f"{content.floors[locked].name} is still shut. It asks:"),
            *unlock_rows(game, locked),
        ]
    else:
        rows = [
            Row(
                game.campaign.ending
                if game.campaign.ending and not run.single_floor
                else "You came through.",
                GOOD,
            )
        ]
    minutes, seconds = divmod(record.seconds, 60)
    length = f"{minutes}:{seconds:02}" if game.real_time else f"{run.clock // game.step_ms:,} turns"
    heat = f" with heat {record.heat}" if record.heat else ""
    rows += [BLANK, Row(f"Score {record.score:,}{heat}", GOLD, bold=True)]
    depth = f"Depth {record.depth}   " if len(game.campaign.floors) > 1 else ""
    rows.append(Row(f"{depth}{sum(run.kills.values())} kills   {length}   Seed {run.seed}"))
    carried = [Loot(gear.item, 1, gear) for gear in run.gear.values()]
    names = {
        "Boons": [content.boons[each].name for each in run.boons],
        "Carried": [content.items[each].name for each in run.items],
        "Deeds": [content.name_of(each, ["deeds"]) for each in run.deeds],
        "Recipes found": [content.name_of(each, ["recipes"]) for each in run.recipes],
    }
    kit = [loot_row(content, loot) for loot in carried] + [
        Row(f"{k}: {', '.join(v)}") for k, v in names.items() if v
    ]
    return rows + [row for part in (kit, echoes(game)) if part for row in (BLANK, *part)]


class EndScreen(Page):
    def __init__(self, app: "App", view: RunView, leave: Callable[[], None]) -> None:
        ending = view.game.run.ending
        super().__init__(app, "Victory" if ending and ending.won else "You died", summary_rows(view), 820)
        self._leave = leave

    def handle(self, given: Input) -> None:
        # Keys that are still being pressed from the fight must not close it.
        if not isinstance(given, Press) or given.action not in ("bomb", "wait", "dodge", "salvage"):
            super().handle(given)

    def close(self) -> None:
        self._leave()
