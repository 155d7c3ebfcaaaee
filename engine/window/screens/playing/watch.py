"""Watching a bot or a recording."""

from collections.abc import Callable

from engine.rules.events import Event
from engine.rules.run.game import Game
from engine.window.input.devices import Input, Pointer, Press
from engine.window.input.keys import WAYS
from engine.window.screens.base import Next, Open, Screen
from engine.window.screens.playing.pages import EndScreen, open_page
from engine.window.shell import Shell
from engine.window.views.display import View
from engine.window.views.run import Presenter

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)
TURN_SECONDS = 0.16
MOST_STEPS_A_FRAME = 40


class WatchScreen(Screen):
    """`advance` plays one step, and gives None when there are no more. `status` is shown above the map."""

    def __init__(
        self, shell: Shell, game: Game, advance: Callable[[], list[Event] | None], status: Callable[[], str]
    ) -> None:
        super().__init__(shell)
        self.advance, self.status = advance, status
        self.presenter = Presenter(game, shell.play_cue)
        self.speed, self.paused, self.over = SPEEDS.index(1), False, False
        self._next_step = shell.now + 0.5
        self.presenter.animator.reduced = shell.settings.reduced_motion
        self.presenter.take(game.events, shell.now)

    def handle(self, given: Input) -> Next:
        match given:
            case Pointer():
                self.presenter.looking_at = given.over.tile
            case Press(action="back" | "quit"):
                return self.close()
            case Press(action="dodge" | "confirm", repeat=False):
                self.paused = not self.paused
            case Press(action="wait"):
                self.paused = True
                self._step()
            case Press() if given.action in WAYS or given.key in ("EQUALS", "KP_PLUS", "MINUS", "KP_MINUS"):
                dx, dy = WAYS.get(given.action, (-1 if "MINUS" in given.key else 1, 0))
                self.speed = max(0, min(len(SPEEDS) - 1, self.speed + dx - dy))
            case Press():
                return open_page(self.shell, self.presenter, given.action)
        return None

    def run_shown(self) -> Game:
        return self.presenter.game

    def covered(self) -> None:
        super().covered()
        self.presenter.settle()

    def _step(self) -> None:
        happened = None if self.presenter.game.run.ending else self.advance()
        self.over = happened is None
        self.presenter.take(happened or [], self.shell.now)

    def update(self) -> Next:
        now, game = self.shell.now, self.presenter.game
        seconds = (game.step_ms / 1000 if game.real_time else TURN_SECONDS) / SPEEDS[self.speed]
        self._next_step = max(self._next_step, now - min(0.1, seconds * MOST_STEPS_A_FRAME))
        while self._next_step <= now and not (self.paused or self.over):
            self._next_step += seconds
            self._step()
        if self.over and game.run.ending and now >= self.presenter.animator.busy_until:
            return Open(EndScreen(self.shell, self.presenter, self))
        return None

    def still_for(self) -> float:
        now = self.shell.now
        due = self.presenter.next_change(now)
        return due if self.paused or self.over else min(due, self._next_step - now)

    def view(self) -> View:
        key = self.shell.bindings.label
        controls = (
            f"{key('dodge')}\xa0pause  ←→\xa0speed  {key('wait')}\xa0one\xa0step  {key('back')}\xa0quit"
        )
        pace = "ended" if self.over else "paused" if self.paused else f"×{SPEEDS[self.speed]:g}"
        return self.presenter.view(self.shell.now, controls)._replace(caption=f"{self.status()}  {pace}")
