"""Choosing one thing of the pile underfoot."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.rules.commands import Action, Command
from engine.rules.game import Game
from engine.rules.inventory import pile_at
from engine.window.screens.menu import Entry
from engine.window.screens.prompts import MapMenu, loot_entry

if TYPE_CHECKING:
    from engine.window.app import App


class PileMenu(MapMenu):
    """`choices` are places in the pile, from 1."""

    def __init__(
        self, app: "App", game: Game, action: Action, choices: list[int], send: Callable[[Command], None]
    ) -> None:
        super().__init__(app)
        self.game, self.action, self.choices, self._send = game, action, choices, send
        self.title, self.verb = f"{action.title()} which?", action

    def _act_on(self, nth: int) -> None:
        self.close()
        self._send(Command(self.action, nth=nth))

    def entries(self) -> list[Entry]:
        pile = pile_at(self.game, self.game.hero.at)
        return [loot_entry(self.game, pile[nth - 1], partial(self._act_on, nth)) for nth in self.choices]
