"""A run as it is shown and heard: the map, the panel, notices and the log."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.bots.routes import foes_in_view
from engine.model.creatures import Boss, Miniboss
from engine.rules import events
from engine.rules.danger import danger_map
from engine.rules.game import Game
from engine.rules.inventory import pile_at
from engine.rules.shops import ware_at
from engine.window.animation import Animator
from engine.window.canvas import BODY, HEADING, SMALL, Canvas, Rect
from engine.window.cards import actor_icon, actor_name, next_move, pile_card, place_card
from engine.window.ground import Ground
from engine.window.narration import Remark, narrate
from engine.window.palette import BAD, TEXT, VOID, WHITE, readable
from engine.window.panel import PANEL_WIDTH, draw_panel
from engine.window.rows import Row, draw_lines, wrap_rows
from engine.window.scene import draw_scene
from engine.window.viewport import Viewport

NOTICE_SECONDS = 2
READING_SPEED = 16
"""Letters a second. A line that takes longer to read stays longer."""
MOST_NOTICES, MOST_LOG, MOST_FOES = 3, 1000, 6


class _Shown(NamedTuple):
    row: Row
    until: float


class RunView:
    def __init__(self, game: Game, play_cue: Callable[[Game, str], None]) -> None:
        self.game, self.play_cue = game, play_cue
        self.animator, self.ground = Animator(), Ground()
        self.marks = danger_map(game)
        self.log: list[Row] = []
        self.looking_at: int | None = None
        self.viewport: Viewport | None = None
        self._notices: list[_Shown] = []
        self._banner: _Shown | None = None

    def take(self, happened: list[events.Event], now: float) -> None:
        game, self.animator.now = self.game, now
        self.marks = danger_map(game)
        self.animator.watch(game, happened)
        if any(isinstance(event, events.FloorEntered) for event in happened):
            self.animator.descend()
        remarks = [remark for event in happened if (remark := narrate(game, event))]
        for cue in dict.fromkeys(remark.cue for remark in remarks if remark.cue):
            self.play_cue(game, cue)
        for remark in remarks:
            self.say(remark, now)

    def say(self, remark: Remark, now: float) -> None:
        if not remark.text:
            return
        row = Row(remark.text, remark.color)
        if not (remark.notice and self.log[-1:] == [row] and remark.cue == "refused"):
            self.log = [*self.log[-MOST_LOG:], row]
        shown = _Shown(
            row, now + max(NOTICE_SECONDS, len(row.text) / READING_SPEED if len(row.text) > 48 else 0)
        )
        if remark.banner:
            self._banner = shown
        elif remark.notice:
            self._notices = [*(each for each in self._notices if each.row != row), shown][-MOST_NOTICES:]

    def point_at(self, x: float, y: float) -> int | None:
        """Looks at the tile under the mouse, and returns it."""
        self.looking_at = self.viewport.tile_under(x, y) if self.viewport else None
        return self.looking_at

    def settle(self) -> None:
        """Ends what is in motion, which would otherwise freeze under a menu."""
        reduced, self.animator, self._banner = self.animator.reduced, Animator(), None
        self.animator.reduced = reduced

    def next_change(self, now: float) -> float:
        """How long until the picture changes by itself."""
        if now < self.animator.busy_until:
            return 0
        return min(
            (each.until - now for each in (*self._notices, self._banner) if each and each.until > now),
            default=9,
        )

    def draw_map(self, canvas: Canvas, area: Rect, now: float) -> Viewport:
        game, animator = self.game, self.animator
        animator.now = now
        view = self.viewport = Viewport(canvas, area, game, animator.spot(game, game.hero), animator.shake)
        canvas.clip(area)
        self.ground.draw(view)
        draw_scene(view, animator, self.marks)
        if self.looking_at is not None and view.shows(self.looking_at):
            canvas.outline(view.rect(self.looking_at), WHITE, 2)
        canvas.clip(None)
        return view

    def draw(self, canvas: Canvas, now: float, controls: str, actions: Sequence[Row] = ()) -> Viewport:
        """`actions` say what can be done with what is underfoot."""
        area = canvas.bounds._replace(width=canvas.bounds.width - PANEL_WIDTH)
        view = self.draw_map(canvas, area, now)
        self._draw_boss_bar(canvas, area)
        self._draw_notices(canvas, area, now)
        draw_panel(canvas, self.game, self._card(actions), self.log, controls, now)
        return view

    def _card(self, actions: Sequence[Row]) -> list[Row]:
        game = self.game
        if self.looking_at is not None and (card := place_card(game, self.looking_at)):
            return card
        if pile := pile_at(game, game.hero.at):
            return pile_card(game, pile, actions)
        wares = [at for at in game.stage.loot if ware_at(game, at) and game.map.steps(at, game.hero.at) <= 2]
        if wares:
            return place_card(game, game.map.nearest(wares, game.hero.at)[0])
        rows = []
        for foe in sorted(foes_in_view(game), key=lambda foe: foe.id)[:MOST_FOES]:
            sheet = game.sheet(foe)
            rows.append(
                Row(f"{actor_name(game, foe)} {foe.hp:g}/{sheet.max_hp:g}", TEXT, actor_icon(game, foe))
            )
            if not game.real_time:
                move = next_move(game, foe)
                rows.append(move._replace(text=f"   {move.text}"))
        return rows

    def _draw_boss_bar(self, canvas: Canvas, area: Rect) -> None:
        game = self.game
        for foe in [f for f in foes_in_view(game) if isinstance(game.sheet(f).creature, Boss | Miniboss)][:1]:
            sheet = game.sheet(foe)
            # Left of the middle, so that it never hides a door.
            box = Rect(area.x + 10, area.y + 10, area.width / 2 - 60, 46)
            canvas.box(box, 0.9)
            name = sheet.creature.name + (f": {sheet.phase.name}" if sheet.phase and sheet.phase.name else "")
            taken = canvas.text(
                f"{foe.hp:g}/{sheet.max_hp:g}", box.right - 10, box.y + 6, TEXT, SMALL, align=1
            )
            canvas.text(
                name, box.x + 10, box.y + 4, readable(sheet.color), width=box.width - taken - 30, bold=True
            )
            canvas.bar(Rect(box.x + 10, box.y + 28, box.width - 20, 9), foe.hp / sheet.max_hp, BAD)

    def _draw_notices(self, canvas: Canvas, area: Rect, now: float) -> None:
        self._notices = [each for each in self._notices if each.until > now]
        width = area.width / 2 - 76
        lines = wrap_rows(canvas, [each.row for each in self._notices], width)[-6:]
        if lines:
            height = len(lines) * canvas.line_height()
            longest = max(len(line.text) for line in lines) * canvas.letter_width()
            box = Rect(area.x + 18, area.bottom - 14 - height, longest, height)
            canvas.box(box.inset(-7), 0.88)
            draw_lines(canvas, lines, box, BODY)
        if self._banner and self._banner.until > now:
            self._draw_banner(canvas, area, self._banner.row)

    def _draw_banner(self, canvas: Canvas, area: Rect, row: Row) -> None:
        middle, top, widest = area.middle[0], area.y + 72, area.width - 60
        if foes_in_view(self.game):
            # Down on the wall, where it hides no enemy and no mark.
            middle, top, widest = area.x + area.width * 0.76, area.bottom - 46, area.width * 0.4
        length = min(widest, len(row.text) * canvas.letter_width(HEADING))
        canvas.fill(Rect(middle - length / 2 - 20, top - 5, length + 40, 38), VOID, 0.8)
        canvas.text(row.text, middle, top, row.color, HEADING, width=length + 1, align=0.5, bold=True)
