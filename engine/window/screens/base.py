"""What every screen can do."""

from typing import TYPE_CHECKING

from engine.window.canvas import Canvas
from engine.window.inputs import Input

if TYPE_CHECKING:
    from engine.window.app import App

NEVER = 3600.0


class Screen:
    floats = False
    """The screen under it is drawn first."""
    takes_any_key = False

    def __init__(self, app: "App") -> None:
        self.app = app

    def handle(self, given: Input) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self) -> float:
        """Called on the top screen before a frame. Returns the seconds until it needs another."""
        return NEVER

    def close(self) -> None:
        self.app.pop(self)

    def covered(self) -> None:
        """Another screen has opened above it."""

    def uncovered(self) -> None:
        """It is on top again."""

    def closed(self) -> None:
        """It has left the stack."""

    def reloaded(self) -> None:
        """The app has new content."""
