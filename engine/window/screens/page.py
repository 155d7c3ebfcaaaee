"""Pages of text that scroll."""

from collections.abc import Sequence

from engine.window.hints import help_rows
from engine.window.input.devices import Input, Pointer, Press, Wheel
from engine.window.input.keys import SLOTS, WAYS
from engine.window.screens.base import Close, Next, Open, Screen
from engine.window.shell import Shell
from engine.window.views.display import PageView, Scroll, View
from engine.window.views.pages import character_rows, summary_rows
from engine.window.views.palette import DIM
from engine.window.views.rows import Row
from engine.window.views.run import Presenter


class Page(Screen):
    floats = True

    def __init__(
        self, shell: Shell, title: str, rows: Sequence[Row], width: float = 900, from_end: bool = False
    ) -> None:
        super().__init__(shell)
        self.title, self.rows, self.width = title, rows, width
        self.scroll = Scroll(10**6 if from_end else 0)

    def handle(self, given: Input) -> Next:
        scroll = self.scroll
        match given:
            case Wheel():
                scroll.first += 3 * given.lines
            case Press(key="PAGEUP" | "PAGEDOWN"):
                scroll.first += scroll.shown * (1 if given.key == "PAGEDOWN" else -1)
            case Press() if given.action in WAYS:
                dx, dy = WAYS[given.action]
                scroll.first += 3 * dy + scroll.shown * dx
            case Press(repeat=False) if given.action:
                return self.close()
            case Pointer(click=True):
                return self.close()
        return None

    def view(self) -> View:
        return PageView(
            self.title, self.rows, f"{self.shell.bindings.label('back')} close", self.width, self.scroll
        )


class EndScreen(Page):
    """Closing it closes the `run` under it too."""

    def __init__(self, shell: Shell, presenter: Presenter, run: Screen) -> None:
        game, ending = presenter.game, presenter.game.run.ending
        super().__init__(
            shell, "Victory" if ending and ending.won else "You died", summary_rows(game, presenter.log), 820
        )
        self._run = run

    def handle(self, given: Input) -> Next:
        # Keys that are still being pressed from the fight must not close it.
        if isinstance(given, Press) and given.action in ("bomb", "wait", "dodge", "salvage", *SLOTS):
            return None
        return super().handle(given)

    def close(self) -> Next:
        return Close(self._run)


def open_page(shell: Shell, presenter: Presenter, action: str) -> Next:
    if action == "help":
        return Open(Page(shell, "Help", help_rows(shell.bindings)))
    if action == "character":
        return Open(Page(shell, presenter.game.hero_type.name, character_rows(presenter.game)))
    if action == "history":
        return Open(
            Page(shell, "History", presenter.log or [Row("Nothing has happened yet.", DIM)], from_end=True)
        )
    return None
