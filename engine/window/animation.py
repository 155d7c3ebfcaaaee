"""Brief motion laid over the state. The rules never wait for it."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from engine.rules import events
from engine.rules.game import Game
from engine.rules.state import HERO, Actor
from engine.window.canvas import BODY, HEADING
from engine.window.cards import actor_icon, loot_color
from engine.window.palette import BAD, CALM, DANGER, DIM, GOLD, GOOD, VOID, WARNING, WHITE
from engine.window.viewport import Spot, Viewport, spot_of

Painter = Callable[[Viewport, float], None]
"""It is given how far along it is, from 0 to 1."""
WALK, LUNGE, FLASH, SHAKE = 0.09, 0.13, 0.12, 0.18
MOST_EFFECTS = 120


class _Effect(NamedTuple):
    start: float
    seconds: float
    paint: Painter


class _Slide(NamedTuple):
    start: float
    seconds: float
    origin: Spot


class Animator:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced = False
        self.busy_until = 0.0
        self._effects: list[_Effect] = []
        self._slides: dict[int, _Slide] = {}
        self._lunges: dict[int, float] = {}
        self._flashes: dict[int, float] = {}
        self._shaken = -1.0

    def spot(self, game: Game, actor: Actor) -> Spot:
        x, y = spot_of(game, actor.at)
        if (slide := self._slides.get(actor.id)) and (
            left := 1 - (self.now - slide.start) / slide.seconds
        ) > 0:
            return x + (slide.origin[0] - x) * min(1, left), y + (slide.origin[1] - y) * min(1, left)
        return x, y

    def lean(self, actor: Actor) -> Spot:
        along = (self.now - self._lunges.get(actor.id, -1)) / LUNGE
        reach = 0.3 * math.sin(math.pi * along) if 0 < along < 1 else 0
        return actor.facing[0] * reach, actor.facing[1] * reach

    def is_flashing(self, actor: Actor) -> bool:
        return self.now - self._flashes.get(actor.id, -1) < FLASH

    @property
    def shake(self) -> Spot:
        left = 1 - (self.now - self._shaken) / SHAKE
        return (
            (5 * left * math.sin(self.now * 90), 3 * left * math.cos(self.now * 70))
            if 0 < left <= 1
            else (0, 0)
        )

    def draw(self, view: Viewport) -> None:
        self._effects = [
            each for each in self._effects[-MOST_EFFECTS:] if self.now < each.start + each.seconds
        ]
        for start, seconds, paint in self._effects:
            paint(view, max(0, (self.now - start) / seconds))

    def _add(self, seconds: float, paint: Painter) -> None:
        self._effects.append(_Effect(self.now, seconds, paint))
        self.busy_until = max(self.busy_until, self.now + seconds)

    def watch(self, game: Game, happened: list[events.Event]) -> None:
        for event in happened:
            self._watch(game, event)
        if happened:
            self.busy_until = max(self.busy_until, self.now + SHAKE)

    def _watch(self, game: Game, event: events.Event) -> None:
        match event:
            case events.Moved():
                self._move(game, event)
            case events.Struck():
                if event.tiles and not self.reduced:
                    self._lunges[event.actor.id] = self.now
                self._glow(event.tiles, WHITE if event.actor.id == HERO else DANGER, 0.16, 0.4)
            case events.Exploded():
                self._glow(event.tiles, GOLD if event.big else WARNING, 0.35, 0.8)
                self._shaken = self.now if event.big and not self.reduced else self._shaken
            case events.Hurt():
                note = {"exposed": "!", "shielded": " blocked"}.get(event.note, "")
                color = (
                    BAD
                    if event.actor.id == HERO
                    else {"exposed": GOLD, "shielded": DIM}.get(event.note, WHITE)
                )
                self._number(game, event.actor, f"{event.amount:g}{note}", color)
                if not self.reduced:
                    self._flashes[event.actor.id] = self.now
                    self._shaken = self.now if event.actor.id == HERO else self._shaken
            case events.Healed():
                self._number(game, event.actor, f"+{event.amount:g}", GOOD)
            case events.Died():
                self._fade_out(game, event.actor)
            case events.Appeared() | events.PhaseBegan():
                self._ring(event.actor.at, game.sheet(event.actor).color)
            case events.Dropped():
                self._ring(event.at, loot_color(game.content, event.loot))
            case events.SecretFound():
                self._ring(event.at, GOLD)
            case events.DoorsChanged():
                for at in event.tiles:
                    self._ring(at, GOOD if event.opened else DANGER)
            case events.ShotFlew():
                self._trail(event, CALM if event.cause == game.hero.kind else DANGER)
            case events.RoomEntered() if not game.map.regions:
                self._effects.clear()
                self._slides.clear()
                self._curtain(0.14, 0.6)
            case events.FloorEntered():
                self._slides.clear()

    def descend(self) -> None:
        """The dark draws back from the top, as if the hero were sinking into view."""

        def paint(view: Viewport, along: float) -> None:
            area = view.area
            view.canvas.fill(area, VOID, 1 - along)
            view.canvas.fill(area._replace(height=area.height * (1 - along) ** 3), VOID)

        if not self.reduced:
            self._add(0.7, paint)

    def _curtain(self, seconds: float, darkness: float) -> None:
        if not self.reduced:
            self._add(seconds, lambda view, along: view.canvas.fill(view.area, VOID, darkness * (1 - along)))

    def _move(self, game: Game, event: events.Moved) -> None:
        actor, origin = event.actor, spot_of(game, event.start)
        if event.how == "teleport":
            self._slides.pop(actor.id, None)
            for at in (event.start, event.end):
                self._ring(at, CALM)
        elif not self.reduced or game.real_time:
            # From where it is drawn now, so that steps in a row run together.
            if (slide := self._slides.get(actor.id)) and (
                left := 1 - (self.now - slide.start) / slide.seconds
            ) > 0:
                origin = (
                    origin[0] + (slide.origin[0] - origin[0]) * left,
                    origin[1] + (slide.origin[1] - origin[1]) * left,
                )
            pace = (
                min(0.16, 1 / max(1, game.sheet(actor).speed))
                if game.real_time and event.how == "walk"
                else WALK
            )
            self._slides[actor.id] = _Slide(self.now, pace * (1.4 if event.how != "walk" else 1), origin)

    def _glow(self, tiles: list[int], color: str, seconds: float, strength: float) -> None:
        def paint(view: Viewport, along: float) -> None:
            for at in filter(view.shows, tiles):
                view.canvas.fill(view.rect(at).inset(view.tile * 0.2 * along), color, strength * (1 - along))

        if tiles:
            self._add(seconds, paint)

    def _ring(self, at: int, color: str) -> None:
        def paint(view: Viewport, along: float) -> None:
            if view.shows(at):
                grown = 0 if self.reduced else view.tile * (0.3 - 0.7 * along)
                view.canvas.outline(view.rect(at).inset(grown), color, view.tile / 12, 1 - along)

        self._add(0.45, paint)

    def _number(self, game: Game, actor: Actor, text: str, color: str) -> None:
        at = actor.at
        # Numbers of one moment stand side by side.
        aside = sum(each.start == self.now and each.seconds == 0.7 for each in self._effects) % 3

        def paint(view: Viewport, along: float) -> None:
            rect = view.rect(at)
            x, y = rect.middle[0] + (0, 14, -14)[aside], rect.y - 4 - (0 if self.reduced else 22 * along**0.5)
            size, alpha = HEADING if view.tile > 40 else BODY, min(1, 3 - 3 * along)
            for shift, ink in ((2, VOID), (0, color)) if view.shows(at) else ():
                view.canvas.text(text, x + shift, y + shift, ink, size, align=0.5, bold=True, alpha=alpha)

        self._add(0.7, paint)

    def _fade_out(self, game: Game, actor: Actor) -> None:
        icon, at = actor_icon(game, actor), actor.at

        def paint(view: Viewport, along: float) -> None:
            rect = view.rect(at)
            if view.shows(at):
                view.canvas.icon(
                    icon, rect.x, rect.y, view.tile, 1 - along, flat="" if self.reduced else WHITE
                )
                for spoke in range(0 if self.reduced else 8):
                    dx, dy = (
                        trig(spoke * math.pi / 4 + at) * along * view.tile * 0.8
                        for trig in (math.cos, math.sin)
                    )
                    speck = rect._replace(x=rect.x + dx, y=rect.y + dy).inset(view.tile * 0.45)
                    view.canvas.fill(speck, icon.color, 1 - along)

        self._add(0.3, paint)

    def _trail(self, event: events.ShotFlew, color: str) -> None:
        def paint(view: Viewport, along: float) -> None:
            thickness = view.tile * (0.3 if event.beam else 0.07) * (1 - along)
            for start, end in pairwise(event.points):
                view.canvas.line(view.point(start), view.point(end), color, thickness)
                if event.beam:
                    view.canvas.line(view.point(start), view.point(end), WHITE, thickness / 3)

        self._add(0.18, paint)
