"""What tells the player which keys to press: the controls line, hints, and where a dodge would land."""

from typing import TYPE_CHECKING

from engine.logic.geometry import CARDINALS
from engine.rules.danger import Mark
from engine.rules.game import Game
from engine.rules.hero import dodge_landing
from engine.rules.inventory import can_salvage, pile_at
from engine.window.canvas import Rect
from engine.window.hints import hints_for
from engine.window.keys import AIMS, MOVES
from engine.window.palette import CALM, GOLD, TEXT
from engine.window.rows import Row, draw_lines, wrap_rows
from engine.window.sprites import Icon
from engine.window.viewport import Viewport

if TYPE_CHECKING:
    from engine.window.app import App

HINT_MS, REAL_TIME_HINT_MS = 750, 5000
SHORTEST_HINT_SECONDS = 3
LOOK_EVERY_MS = 250


class Guide:
    def __init__(self, app: "App") -> None:
        self.app, self.hint, self._name = app, "", ""
        self._until = self._looked = -LOOK_EVERY_MS
        self._shown_at = 0.0
        self._read: dict[str, float] = {}
        """Seconds that each hint was up before it stopped applying."""

    def advise(self, game: Game, marks: dict[int, list[Mark]]) -> None:
        """A hint stays a few turns, while it applies. One that left too soon to be read comes back."""
        app, clock = self.app, game.run.clock
        if game.real_time and clock < self._looked + LOOK_EVERY_MS:
            return
        self._looked = clock
        applying = dict(hints_for(game, marks, app.bindings)) if app.settings.hints else {}
        if self.hint:
            read = self._read.get(self._name, 0) + app.now - self._shown_at
            if self._name in applying and (clock < self._until or read < SHORTEST_HINT_SECONDS):
                return
            self._read[self._name], self.hint = read, ""
        unread = {name for name, seconds in self._read.items() if seconds < SHORTEST_HINT_SECONDS}
        for name, text in applying.items():
            if name in unread or name not in app.settings.hints_seen:
                if name not in app.settings.hints_seen:
                    app.change_settings(hints_seen=[*app.settings.hints_seen, name])
                self._name, self.hint, self._shown_at = name, text, app.now
                self._until = clock + (REAL_TIME_HINT_MS if game.real_time else HINT_MS)
                return

    def controls(self, game: Game) -> str:
        keys = self.app.bindings
        pairs = [(keys.cluster(MOVES), "move")]
        pairs += [(keys.cluster(AIMS), "shoot")] if game.real_time else [(keys.label("wait"), "wait")]
        pairs += [(keys.label("dodge"), "dodge")] if game.hero_type.dodge else []
        pairs += [(keys.label(action), action) for action in ("bomb", "map")]
        if game.real_time:
            pairs += [(keys.label("back"), "pause"), (keys.label("quit"), "quit")]
        else:
            pairs += [(keys.label("inspect"), "inspect"), (keys.label("character"), "self")]
        # No-break spaces keep a key beside its job.
        return "  ".join(f"{key}\xa0{job}" for key, job in [*pairs, ("?", "help")])

    def actions(self, game: Game) -> list[Row]:
        pile, key = pile_at(game, game.hero.at), self.app.bindings.label
        if not any(loot.gear or loot.shop for loot in pile):
            return []
        verb = "choose" if len(pile) > 1 else "buy" if pile[0].shop else "take"
        salvage = f"  {key('salvage')} salvage" if any(can_salvage(game, loot) for loot in pile) else ""
        return [Row(f"{key('confirm')} {verb}{salvage}", GOLD)]

    def draw(self, view: Viewport, dodging: bool) -> None:
        game, canvas = view.game, view.canvas
        for way, arrow in zip(CARDINALS, "↑→↓←", strict=True) if dodging and game.run.dodge_wait <= 0 else ():
            if landing := dodge_landing(game, way):
                canvas.outline(rect := view.rect(landing).inset(view.tile / 8), CALM, 3)
                canvas.icon(Icon(arrow, CALM), rect.x, rect.y, rect.width)
        if self.hint:
            width = view.area.width / 2 - 76
            lines = wrap_rows(canvas, [Row(self.hint, TEXT)], width)
            box = Rect(
                view.area.right - width - 18, view.area.y + 16, width, len(lines) * canvas.line_height()
            )
            canvas.box(box.inset(-7), 0.92)
            canvas.outline(box.inset(-7), CALM)
            draw_lines(canvas, lines, box)
