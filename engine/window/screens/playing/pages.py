"""The pages of a run: an echo, the ending, and those that a key opens."""

from collections.abc import Callable

from engine.model.content import Content
from engine.model.kinds.creatures import Boss
from engine.rules import events
from engine.rules.run.game import Game
from engine.window.help import help_rows
from engine.window.input.devices import Input, Pointer, Press
from engine.window.input.keys import SLOTS
from engine.window.screens.base import Close, Next, Open, Screen
from engine.window.screens.page import Page
from engine.window.shell import Shell
from engine.window.views.pages import character_rows, summary_rows
from engine.window.views.palette import CALM, DIM
from engine.window.views.rows import BLANK, Row, heading, icon_of
from engine.window.views.run import Presenter


def echoes_in(game: Game, happened: list[events.Event]) -> list[Boss]:
    dead = (each.actor for each in happened if isinstance(each, events.Died) and game.is_enemy(each.actor))
    return [kind for each in dead if isinstance(kind := game.content.foes[each.kind], Boss) and kind.echo]


class EchoScreen(Page):
    """A boss's echo, with nothing else in sight. The keys of the fight do not close it."""

    floats = False

    def __init__(self, shell: Shell, content: Content, boss: Boss) -> None:
        rows = [Row(boss.name, DIM, icon_of(content, boss)), BLANK, Row(boss.echo, CALM), BLANK]
        super().__init__(shell, "An echo", rows, 640)

    def handle(self, given: Input) -> Next:
        is_meant = isinstance(given, Press) and given.action in ("confirm", "back")
        return super().handle(given) if is_meant or isinstance(given, Pointer) else None

    def footer(self) -> str:
        return f"{self.shell.bindings.label('confirm')} carry it"


class EndScreen(Page):
    """Closing it closes the `run` under it too."""

    def __init__(
        self, shell: Shell, presenter: Presenter, run: Screen, again: Callable[[], Next] | None = None
    ) -> None:
        game, ending = presenter.game, presenter.game.run.ending
        counters = shell.session.counters_at_start if shell.session else game.run.legacy.counters
        rows = summary_rows(game, presenter.log, counters)
        super().__init__(shell, "Victory" if ending and ending.won else "You died", rows, 820)
        self._run, self._again = run, again

    def handle(self, given: Input) -> Next:
        # Keys that are still being pressed from the fight must not close it.
        if isinstance(given, Press) and given.action in ("bomb", "wait", "dodge", "salvage", *SLOTS):
            return None
        if self._again and isinstance(given, Press) and given.action == "confirm" and not given.repeat:
            return Close(self._run, self._again)
        return super().handle(given)

    def footer(self) -> str:
        return f"{self.shell.bindings.label('confirm')} another run   " * bool(self._again) + super().footer()

    def close(self) -> Next:
        return Close(self._run)


def open_page(shell: Shell, presenter: Presenter, action: str) -> Next:
    if action == "help":
        return Open(Page(shell, "Help", help_rows(shell.bindings, presenter.game)))
    if action == "character":
        # The panel may have had to cut the card short.
        card, title = presenter.card(), presenter.game.hero_type.name
        rows = [*card, BLANK, heading(title)] * bool(card) + character_rows(presenter.game)
        return Open(Page(shell, "In full" if card else title, rows))
    if action == "history":
        return Open(
            Page(shell, "History", presenter.log or [Row("Nothing has happened yet.", DIM)], from_end=True)
        )
    return None
