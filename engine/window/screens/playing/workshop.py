"""A modder's tools in a practice run: the trace, the counters, and a prompt that brings things in."""

from collections.abc import Callable
from functools import partial

from engine.checks.tracing.happenings import counters_of
from engine.checks.tracing.origins import Origins
from engine.checks.tracing.trace import Note, Trace
from engine.model.values import Visible, bare_id, short_id
from engine.packs.loader import Loaded
from engine.rules.commands import Action, Command
from engine.rules.run.game import Game
from engine.rules.turns.practice import named_by
from engine.window.input.devices import Input, Press, Typed
from engine.window.screens.base import Close, Next, Open, Screen
from engine.window.screens.menu import Entry, Menu
from engine.window.screens.page import Page
from engine.window.shell import Shell
from engine.window.views.palette import CALM, DIM, GOLD, GOOD, TEXT, WARNING
from engine.window.views.rows import Row, icon_of

LONGEST_FILTER, MOST_STEPS = 60, 200
_KEYS = {"UP": "north", "DOWN": "south", "RETURN": "confirm", "KP_ENTER": "confirm", "ESCAPE": "back"}


def trace_of(loaded: Loaded) -> Trace:
    return Trace(Origins(loaded), MOST_STEPS)


def _color(note: Note) -> str:
    return WARNING if note.is_a_setback else {"trigger": GOOD, "event": TEXT}.get(note.kind, CALM)


def trace_rows(trace: Trace) -> list[Row]:
    rows = []
    for number, command, notes in trace.steps:
        rows.append(Row(f"step {number}: {command}", GOLD, bold=True))
        for note in notes:
            *where, what = note.lines()
            rows += [Row(f"  {line}", DIM, is_typed=True) for line in where]
            rows.append(Row(f"  {what}", _color(note), is_typed=True))
    return rows or [Row("Nothing has happened yet.", DIM)]


def counter_rows(game: Game) -> list[Row]:
    values = counters_of(game)
    width = max(map(len, values))
    return [Row(f"{name:{width}}  {value:g}", TEXT if value else DIM) for name, value in values.items()]


class WorkshopMenu(Menu):
    title, numbered, dim, list_width = "Workshop", True, 0.35, 420

    def __init__(self, shell: Shell, game: Game, trace: Trace, send: Callable[[Command], None]) -> None:
        super().__init__(shell)
        self.game, self.trace, self.send = game, trace, send

    def handle(self, given: Input) -> Next:
        if isinstance(given, Press) and given.action == "workshop" and not given.repeat:
            return self.close()
        return super().handle(given)

    def reloaded(self) -> Next:
        return self.close()

    def _ask(self, title: str, action: Action) -> Next:
        return Open(Picker(self, self.game, title, action, self.send))

    def entries(self) -> list[Entry]:
        shell, run = self.shell, self.game.run
        prompts: dict[str, Action] = {
            "Give an item": "give",
            "Summon a creature": "summon",
            "Go to a floor": "go_to",
        }
        return [
            Entry("Trace", lambda: Open(Page(shell, "Trace", trace_rows(self.trace), 1220, from_end=True))),
            Entry("Counters", lambda: Open(Page(shell, "Counters", counter_rows(self.game), 620))),
            *(
                Entry(title, color=DIM)
                if run.prompts or run.ending
                else Entry(title, partial(self._ask, title, action))
                for title, action in prompts.items()
            ),
        ]


class Picker(Menu):
    """Typing narrows it. So letters are not controls here, and only the arrows move."""

    takes_text = takes_any_key = True
    list_width, dim = 700, 0.35

    def __init__(
        self, over: Screen, game: Game, title: str, action: Action, send: Callable[[Command], None]
    ) -> None:
        super().__init__(over.shell)
        self.over, self.game, self.title, self.action, self.send = over, game, title, action, send
        self._type("")

    def _type(self, typed: str) -> None:
        self.typed, self.index = typed[:LONGEST_FILTER], 0
        self.intro = [Row(f"Type to search: {self.typed}_", GOLD, is_typed=True)]
        self.refresh()

    def handle(self, given: Input) -> Next:
        match given:
            case Typed():
                self._type(self.typed + given.text)
            case Press(key="BACKSPACE"):
                self._type(self.typed[:-1])
            case Press() if given.key not in _KEYS and not given.key.startswith("pad"):
                pass
            case Press() if given.key in _KEYS:
                return super().handle(given._replace(action=_KEYS[given.key]))
            case _:
                return super().handle(given)
        return None

    def footer(self) -> str:
        return "↑↓ pick   Enter choose   Esc back"

    def _choose(self, full_id: str) -> Next:
        return Close(self.over, partial(self.send, Command(self.action, items=(full_id,))))

    def entries(self) -> list[Entry]:
        content, words = self.game.content, self.typed.casefold().split()
        found = [
            each
            for each in named_by(content, self.action).values()
            if all(word in f"{each.name} {short_id(each.id)}".casefold() for word in words)
        ]
        # A mod's own first, as those are what its author is trying.
        turns = {pack.id: turn for turn, pack in enumerate(content.packs)}
        found.sort(key=lambda each: (bare_id(each.id) not in words, -turns.get(each.id.partition(":")[0], 0)))
        return [
            Entry(
                each.name,
                partial(self._choose, each.id),
                short_id(each.id),
                icon=icon_of(content, each) if isinstance(each, Visible) else None,
            )
            for each in found
        ] or [Entry("Nothing matches", color=DIM)]
