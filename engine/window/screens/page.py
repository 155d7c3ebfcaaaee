"""Pages of text that scroll."""

from collections.abc import Sequence

from engine.window.input.devices import Input, Pointer, Press, Wheel
from engine.window.input.keys import WAYS
from engine.window.screens.base import Next, Screen
from engine.window.shell import Shell
from engine.window.views.display import PageView, Scroll, View
from engine.window.views.rows import Row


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

    def footer(self) -> str:
        return f"{self.shell.bindings.label('back')} close"

    def view(self) -> View:
        return PageView(self.title, self.rows, self.footer(), self.width, self.scroll)
