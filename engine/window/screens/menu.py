"""A list to pick from, with a description of the chosen entry beside it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.window.input.devices import Input, Pointer, Press, Wheel
from engine.window.input.keys import WAYS
from engine.window.screens.base import Close, Next, Screen
from engine.window.shell import Shell
from engine.window.views.display import EntryView, Listing, MenuView, Scroll, View
from engine.window.views.palette import DIM, TEXT
from engine.window.views.rows import Icon, Row


@dataclass
class Entry:
    label: str
    pick: Callable[[], Next] | None = None
    value: str = ""
    detail: Sequence[Row] = ()
    icon: Icon | None = None
    color: str = TEXT
    adjust: Callable[[int], None] | None = None
    """Called with -1 for left and 1 for right."""


class Menu(Screen):
    """Subclasses give `entries`, which is asked again after each choice."""

    floats = True
    title = ""
    intro: Sequence[Row] = ()
    list_width, detail_width = 380.0, 0.0
    dim = 0.7
    numbered = False
    can_leave = True
    spares_panel = False
    verb = "choose"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.index, self._scroll = 0, Scroll()
        self._entries: list[Entry] | None = None

    @abstractmethod
    def entries(self) -> list[Entry]: ...

    @property
    def listed(self) -> list[Entry]:
        if self._entries is None:
            self._entries = self.entries() or [Entry("Nothing yet", color=DIM)]
            self.index = min(self.index, len(self._entries) - 1)
        return self._entries

    def refresh(self) -> None:
        self._entries = None

    def uncovered(self) -> None:
        super().uncovered()
        self.refresh()

    def reloaded(self) -> Next:
        self.refresh()
        return None

    def leave(self) -> Next:
        return self.close()

    def handle(self, given: Input) -> Next:
        entries = self.listed
        match given:
            case Pointer():
                under = given.over.entry
                self.index = self.index if under is None else min(under, len(entries) - 1)
                if given.click and under is not None:
                    return self._pick()
            case Wheel():
                self.index = max(0, min(len(entries) - 1, self.index + given.lines))
            case Press() if given.action in WAYS:
                dx, dy = WAYS[given.action]
                self.index = (self.index + dy) % len(entries)
                if dx and (adjust := entries[self.index].adjust):
                    adjust(dx)
                    self.refresh()
            case Press(repeat=True):
                pass
            case Press(action="confirm"):
                return self._pick()
            case Press(action="back") | Press(key="pad B"):
                return self.leave()
            case Press() if self.numbered and given.key in (
                digits := [f"N{n + 1}" for n in range(len(entries))]
            ):
                self.index = digits.index(given.key)
                return self._pick()
        return None

    def _pick(self) -> Next:
        entry = self.listed[self.index]
        step = entry.pick() if entry.pick else entry.adjust(1) if entry.adjust else None
        self.refresh()
        return step

    def footer(self) -> str:
        key, entry = self.shell.bindings.label, self.listed[self.index]
        parts = [f"{key('confirm')} {self.verb}"] if entry.pick else []
        parts += ["←→ change"] if entry.adjust else []
        return "   ".join([*parts, *([f"{key('back')} back"] if self.can_leave else [])])

    def listing(self) -> Listing:
        entries = [
            EntryView(each.label, each.value, each.detail, each.icon, each.color) for each in self.listed
        ]
        return Listing(entries, self.index, self.numbered, self._scroll)

    def view(self) -> View:
        return MenuView(
            self.title,
            self.intro,
            self.listing(),
            self.footer(),
            self.list_width,
            self.detail_width,
            self.dim,
            self.spares_panel,
        )


class Confirm(Menu):
    """A yes or a no. A `wary` one starts on no, for what cannot be undone."""

    dim, list_width = 0.35, 440

    def __init__(
        self,
        shell: Shell,
        title: str,
        yes: str,
        then: Callable[[], Next],
        intro: Sequence[Row] = (),
        wary: bool = False,
    ) -> None:
        super().__init__(shell)
        self.title, self.intro, self._yes, self._then = title, intro, yes, then
        self.index = int(wary)

    def entries(self) -> list[Entry]:
        return [Entry(self._yes, lambda: Close(self, self._then)), Entry("No", self.close)]
