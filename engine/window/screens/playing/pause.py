"""The pause menu."""

from collections.abc import Callable
from functools import partial

from engine.storage.session import Session
from engine.window.input.devices import Input, Press
from engine.window.screens.base import Close, Next, Open, Quit, Screen
from engine.window.screens.menu import Confirm, Entry, Menu
from engine.window.screens.options import OptionsMenu
from engine.window.views.palette import DIM
from engine.window.views.rows import Row


class PauseMenu(Menu):
    """`play` is the screen under it, and `open_for` gives what a key would open there."""

    title = "Paused"

    def __init__(self, play: Screen, session: Session, open_for: Callable[[str], Next]) -> None:
        super().__init__(play.shell)
        self.play, self.session, self.open_for = play, session, open_for
        self.intro = [Row(f"Seed {session.game.run.seed}", DIM, is_typed=True)]

    def _abandon(self) -> Next:
        self.session.finish()
        return Close(self.play)

    def _open(self, action: str) -> Next:
        """These two act on the run, so this menu gets out of their way."""
        return (
            Close(self, partial(self.open_for, action))
            if action in ("carried", "workshop")
            else self.open_for(action)
        )

    def handle(self, given: Input) -> Next:
        if isinstance(given, Press) and given.action in (
            "quit",
            "carried",
            "character",
            "history",
            "help",
            "workshop",
        ):
            return self._open(given.action)
        return super().handle(given)

    def entries(self) -> list[Entry]:
        shell, key = self.shell, self.shell.bindings.label
        entries = [
            Entry("Go on", self.close, key("back")),
            *(
                Entry(page.title(), partial(self._open, page), key(page))
                for page in (
                    "carried",
                    "character",
                    "history",
                    "help",
                    *["workshop"] * bool(self.session.trace),
                )
            ),
            Entry("Settings", lambda: Open(OptionsMenu(shell))),
        ]
        if self.session.save is None:
            return [*entries, Entry("Quit", Quit, key("quit"))]
        abandon = Confirm(shell, "Abandon this run?", "Yes, end it", self._abandon, wary=True)
        return [
            *entries,
            Entry("Save and go to the title", self.play.close),
            Entry("Save and quit", Quit, key("quit")),
            Entry("Abandon the run", lambda: Open(abandon)),
        ]
