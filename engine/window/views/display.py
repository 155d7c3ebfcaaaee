"""What a screen can ask to be shown, and what a look must do to show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from engine.window.views.board.minimap import Minimap
from engine.window.views.board.scene import Scene
from engine.window.views.rows import Icon, Row
from engine.window.views.run import RunView


class EntryView(NamedTuple):
    label: str
    value: str
    detail: Sequence[Row]
    icon: Icon | None
    color: str


@dataclass
class Scroll:
    """Kept by a screen and corrected by the look, which alone knows how much fits."""

    first: int = 0
    shown: int = 1

    def fit(self, shown: int, total: int, chosen: int | None = None) -> slice:
        """Returns the part that shows, which holds what is `chosen`."""
        first = self.first if chosen is None else min(max(self.first, chosen - shown + 1), chosen)
        self.first, self.shown = max(0, min(first, total - shown)), shown
        return slice(self.first, self.first + shown)


class Listing(NamedTuple):
    entries: Sequence[EntryView]
    chosen: int
    is_numbered: bool
    scroll: Scroll


class MenuView(NamedTuple):
    title: str
    intro: Sequence[Row]
    listing: Listing
    footer: str
    list_width: float
    """In units, of which the window is at least 1280 wide."""
    detail_width: float
    dim: float
    """How far what is under it is darkened."""
    spares_panel: bool


class PageView(NamedTuple):
    title: str
    rows: Sequence[Row]
    footer: str
    width: float
    scroll: Scroll


class ChartView(NamedTuple):
    title: str
    minimap: Minimap
    chosen: int
    legend: Sequence[Row]
    footer: str


class TitleView(NamedTuple):
    name: str
    listing: Listing
    preview: Scene | None
    footer: str


class ReloadView(NamedTuple):
    """With no errors, it says that the content was reloaded."""

    errors: Sequence[Row]


View = RunView | MenuView | PageView | ChartView | TitleView | ReloadView


class Pointed(NamedTuple):
    """What is under the mouse, of the views that were last drawn. In a run, an `entry` is one of the belt."""

    tile: int | None = None
    entry: int | None = None
    room: int | None = None


class Display(Protocol):
    """A look."""

    def draw(self, views: Sequence[View], now: float = 0) -> None:
        """One frame, the lowest view first. With no `now`, pictures stay on their first frame."""

    @property
    def still_for(self) -> float:
        """Seconds until a picture that was last drawn changes by itself."""

    def present(self) -> None: ...

    def pointed_at(self, x: float, y: float) -> Pointed:
        """For a place in the window, as SDL gives it."""

    def forget_textures(self) -> None: ...
