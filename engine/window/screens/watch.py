"""Watching a bot or a recording."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.rules.events import Event
from engine.rules.game import Game
from engine.window.canvas import Canvas
from engine.window.inputs import Input, Pointer, Press
from engine.window.keys import WAYS
from engine.window.palette import GOLD
from engine.window.run_view import RunView
from engine.window.screens.base import Screen
from engine.window.screens.ending import EndScreen
from engine.window.screens.pause import open_page

if TYPE_CHECKING:
    from engine.window.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)
TURN_SECONDS = 0.16
MOST_STEPS_A_FRAME = 40


class WatchScreen(Screen):
    """`advance` plays one step, and gives None when there are no more. `status` is shown above the map."""

    def __init__(
        self, app: "App", game: Game, advance: Callable[[], list[Event] | None], status: Callable[[], str]
    ) -> None:
        super().__init__(app)
        self.advance, self.status = advance, status
        self.view = RunView(game, app.play_cue)
        self.speed, self.paused, self.over = SPEEDS.index(1), False, False
        self._next_step = app.now + 0.5
        self.view.animator.reduced = app.settings.reduced_motion
        self.view.take(game.events, app.now)

    def handle(self, given: Input) -> None:
        match given:
            case Pointer():
                self.view.point_at(given.x, given.y)
            case Press(action="back" | "quit"):
                self.close()
            case Press(action="dodge" | "confirm", repeat=False):
                self.paused = not self.paused
            case Press(action="wait"):
                self.paused = True
                self._step()
            case Press() if given.action in WAYS or given.key in ("EQUALS", "KP_PLUS", "MINUS", "KP_MINUS"):
                dx, dy = WAYS.get(given.action, (-1 if "MINUS" in given.key else 1, 0))
                self.speed = max(0, min(len(SPEEDS) - 1, self.speed + dx - dy))
            case Press():
                open_page(self.app, self.view, given.action)

    def _step(self) -> None:
        happened = None if self.view.game.run.ending else self.advance()
        self.over = happened is None
        self.view.take(happened or [], self.app.now)

    def update(self) -> float:
        now, game = self.app.now, self.view.game
        seconds = (game.step_ms / 1000 if game.real_time else TURN_SECONDS) / SPEEDS[self.speed]
        self._next_step = max(self._next_step, now - min(0.1, seconds * MOST_STEPS_A_FRAME))
        while self._next_step <= now and not (self.paused or self.over):
            self._next_step += seconds
            self._step()
        if self.over and game.run.ending and now >= self.view.animator.busy_until:
            self.app.push(EndScreen(self.app, self.view, self.close))
        due = self.view.next_change(now)
        return due if self.paused or self.over else min(due, self._next_step - now)

    def draw(self, canvas: Canvas) -> None:
        if self is not self.app.screens[-1]:
            self.view.settle()
        key = self.app.bindings.label
        controls = (
            f"{key('dodge')}\xa0pause  ←→\xa0speed  {key('wait')}\xa0one\xa0step  {key('back')}\xa0quit"
        )
        area = self.view.draw(canvas, self.app.now, controls).area
        pace = "ended" if self.over else "paused" if self.paused else f"×{SPEEDS[self.speed]:g}"
        canvas.text(
            f"{self.status()}  {pace}", area.right - 12, 8, GOLD, width=area.width - 24, align=1, backed=True
        )
