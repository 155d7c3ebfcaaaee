"""What every screen can do. A screen gives a view to be shown, and returns what should happen next."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from engine.rules.run.game import Game
from engine.window.input.devices import Input
from engine.window.shell import Shell
from engine.window.views.display import View

NEVER = 3600.0


@dataclass(frozen=True)
class _Change:
    screen: "Screen"
    then: "Callable[[], Next] | None" = None
    """Called once the change is made."""


class Open(_Change):
    """Puts a screen on top."""


class Close(_Change):
    """Closes a screen, and all that is above it."""


class BackTo(_Change):
    """Closes all that is above a screen."""


class Quit:
    """Closes every screen."""


Next = Open | Close | BackTo | Quit | None


class Screen(ABC):
    floats = False
    """The screen under it is shown too."""
    takes_any_key = False
    takes_text = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.is_on_top = True

    @abstractmethod
    def handle(self, given: Input) -> Next: ...

    @abstractmethod
    def view(self) -> View: ...

    def update(self) -> Next:
        """Called on the top screen before a frame."""
        return None

    def run_shown(self) -> Game | None:
        """What the formulas in texts are read from, on this screen and on those above it."""
        return None

    def still_for(self) -> float:
        """Seconds until it needs another frame."""
        return NEVER

    def close(self) -> Next:
        return Close(self)

    def covered(self) -> None:
        self.is_on_top = False

    def uncovered(self) -> None:
        self.is_on_top = True

    def closed(self) -> None:
        self.is_on_top = False

    def reloaded(self) -> Next:
        """The shell has new content."""
        return None
