"""Brief motion laid over the state. The rules never wait for it."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from engine.rules import events
from engine.rules.run.game import Game
from engine.rules.state import HERO, Actor
from engine.window.views.board.shots import style_of
from engine.window.views.cards.creatures import actor_icon
from engine.window.views.cards.loot import loot_color
from engine.window.views.palette import BAD, CALM, DANGER, DIM, GOLD, GOOD, WARNING, WHITE
from engine.window.views.rows import Icon

WALK, LUNGE, FLASH, SHAKE = 0.09, 0.13, 0.12, 0.18
MOST_FLOURISHES = 120


Spot = tuple[float, float]
"""A place on the map, in tiles."""


class Glow(NamedTuple):
    tiles: list[int]
    color: str
    strength: float


class Ripple(NamedTuple):
    at: int
    color: str


class Figure(NamedTuple):
    """A number that rises from a creature. Those of one moment stand side by side, by `nth`."""

    at: int
    text: str
    color: str
    nth: int


class Fading(NamedTuple):
    at: int
    icon: Icon


class Trail(NamedTuple):
    points: list[Spot]
    color: str
    is_beam: bool
    size: float = 1
    stripes: tuple[str, ...] = ()


def _trail(game: Game, flown: events.ShotFlew) -> Trail:
    shooter = game.actor(flown.owner)
    if shooter is None or shooter.side != game.hero.side:
        return Trail(flown.points, DANGER, flown.beam)
    icon, size, tail = style_of(game, shooter)
    return Trail(flown.points, icon.color, flown.beam, size, tail)


def _with_wounds_summed(happened: list[events.Event]) -> list[events.Event]:
    """One number for each creature, as those of a volley would lie on one another."""
    wounds: dict[int, events.Hurt] = {}
    for each in (each for each in happened if isinstance(each, events.Hurt)):
        earlier = wounds.get(each.actor.id)
        wounds[each.actor.id] = replace(each, amount=each.amount + earlier.amount) if earlier else each
    return [*(each for each in happened if not isinstance(each, events.Hurt)), *wounds.values()]


class Curtain(NamedTuple):
    """The map comes out of the dark. On a new floor the dark draws back from the top."""

    darkness: float
    lifts: bool = False


Flourish = Glow | Ripple | Figure | Fading | Trail | Curtain


def _spot_of(game: Game, at: int) -> Spot:
    return at % game.width, at // game.width


class _Timed(NamedTuple):
    start: float
    seconds: float
    flourish: Flourish


class _Slide(NamedTuple):
    start: float
    seconds: float
    origin: Spot


class Animator:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced = False
        self.busy_until = 0.0
        self._flourishes: list[_Timed] = []
        self._slides: dict[int, _Slide] = {}
        self._lunges: dict[int, float] = {}
        self._flashes: dict[int, float] = {}
        self._shaken = -1.0

    def spot(self, game: Game, actor: Actor) -> Spot:
        return self._on_its_way(actor, _spot_of(game, actor.at))

    def _on_its_way(self, actor: Actor, to: Spot) -> Spot:
        if (slide := self._slides.get(actor.id)) is None:
            return to
        (x, y), left = to, min(1, max(0, 1 - (self.now - slide.start) / slide.seconds))
        return x + (slide.origin[0] - x) * left, y + (slide.origin[1] - y) * left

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

    def flourishes(self) -> list[tuple[Flourish, float]]:
        """Each with how far along it is, from 0 to 1."""
        self._flourishes = [
            each for each in self._flourishes[-MOST_FLOURISHES:] if self.now < each.start + each.seconds
        ]
        return [
            (flourish, max(0, (self.now - start) / seconds)) for start, seconds, flourish in self._flourishes
        ]

    def _add(self, seconds: float, flourish: Flourish) -> None:
        self._flourishes.append(_Timed(self.now, seconds, flourish))
        self.busy_until = max(self.busy_until, self.now + seconds)

    def watch(self, game: Game, happened: list[events.Event]) -> None:
        for event in _with_wounds_summed(happened) if game.real_time else happened:
            self._watch(game, event)
        if not self.reduced and any(isinstance(event, events.FloorEntered) for event in happened):
            self._add(0.7, Curtain(1, lifts=True))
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
                note = {"exposed": "!", "shielded": " (shield)"}.get(event.note, "")
                color = (
                    BAD
                    if event.actor.id == HERO
                    else {"exposed": GOLD, "shielded": DIM}.get(event.note, WHITE)
                )
                self._number(event.actor, f"{event.amount:g}{note}", color)
                if not self.reduced:
                    self._flashes[event.actor.id] = self.now
                    self._shaken = self.now if event.actor.id == HERO else self._shaken
            case events.Absorbed():
                self._number(event.actor, f"({event.amount:g})", CALM)
            case events.Healed():
                self._number(event.actor, f"+{event.amount:g}", GOOD)
            case events.Died() | events.Left():
                self._add(0.3, Fading(event.actor.at, actor_icon(game, event.actor)))
            case events.Appeared() | events.PhaseBegan() | events.Transformed() | events.Turned():
                self._ring(event.actor.at, game.sheet(event.actor).color)
            case events.Dropped():
                self._ring(event.at, loot_color(game, event.loot))
            case events.SecretFound():
                self._ring(event.at, GOLD)
            case events.DoorsChanged():
                for at in event.tiles:
                    self._ring(at, GOOD if event.opened else DANGER)
            case events.ShotFlew():
                self._add(0.18, _trail(game, event))
            case events.RoomEntered() if game.camera == "room":
                self._flourishes.clear()
                self._slides.clear()
                if not self.reduced:
                    self._add(0.14, Curtain(0.6))
            case events.FloorEntered():
                self._slides.clear()

    def _move(self, game: Game, event: events.Moved) -> None:
        actor = event.actor
        if event.how == "teleport":
            self._slides.pop(actor.id, None)
            for at in (event.start, event.end):
                self._ring(at, CALM)
        elif not self.reduced or game.real_time:
            # From where it is drawn now, so that steps in a row run together.
            origin = self._on_its_way(actor, _spot_of(game, event.start))
            pace = (
                min(0.16, 1 / max(1, game.sheet(actor).speed))
                if game.real_time and event.how == "walk"
                else WALK
            )
            self._slides[actor.id] = _Slide(self.now, pace * (1.4 if event.how != "walk" else 1), origin)

    def _glow(self, tiles: list[int], color: str, seconds: float, strength: float) -> None:
        if tiles:
            self._add(seconds, Glow(tiles, color, strength))

    def _ring(self, at: int, color: str) -> None:
        self._add(0.45, Ripple(at, color))

    def _number(self, actor: Actor, text: str, color: str) -> None:
        fresh = (each.flourish for each in self._flourishes if each.start == self.now)
        nth = sum(isinstance(each, Figure) and each.at == actor.at for each in fresh)
        self._add(0.7, Figure(actor.at, text, color, nth))
