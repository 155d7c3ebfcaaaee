"""The pause menu, and the pages that it leads to: help, the character and the history."""

from functools import partial
from typing import TYPE_CHECKING

from engine.model.creatures import Boss
from engine.model.modifiers import Bearer
from engine.rules.game import Game
from engine.rules.hero import recharge_rate
from engine.window.cards import bearer_card, gear_card, recipe_rows
from engine.window.inputs import Input, Press
from engine.window.keys import ACTIONS, AIMS, MOVES, Bindings
from engine.window.palette import CALM, DIM
from engine.window.panel import time_left
from engine.window.rows import BLANK, Row, heading
from engine.window.run_view import RunView
from engine.window.screens.menu import Confirm, Entry, Menu
from engine.window.screens.options import OptionsMenu
from engine.window.screens.page import Page

if TYPE_CHECKING:
    from engine.window.app import App
    from engine.window.screens.play import PlayScreen


def help_rows(keys: Bindings) -> list[Row]:
    def line(key: str, job: str) -> Row:
        return Row(f"{key:26} {job}")

    jobs = [name for name in ACTIONS if name not in MOVES and name not in AIMS]
    return [
        heading("Fights"),
        Row("Every attack marks its tiles first, and lands on whoever stands there, enemies too."),
        Row("Dense stripes land at once; thin ones show how many turns are left. Nothing misses."),
        Row("! is winding up. ✶ is recovering, and may take extra damage. A blue bar is a shield."),
        BLANK,
        heading("Keys"),
        line(
            keys.cluster(MOVES) + (", HJKL, number pad" if "west" not in keys.rebound else ""),
            "Move, or attack what is there",
        ),
        line(keys.cluster(AIMS), "Move in turns; shoot in real time"),
        line("Shift and a direction", "Attack in place, in turns"),
        *(line(keys.labels(name) + ", ?" * (name == "help"), ACTIONS[name].name) for name in jobs),
        line("Mouse", "Point to inspect; click to walk or attack"),
        Row("Settings lists the gamepad's buttons, and rebinds any key.", DIM),
    ]


def character_rows(game: Game) -> list[Row]:
    content, run, sheet = game.content, game.run, game.sheet(game.hero)
    rows = [
        Row(
            f"Health {game.hero.hp:g}/{sheet.max_hp:g}   Power {sheet.power:g}   "
            f"Defense {sheet.defense:g}   Speed {sheet.speed:g}"
        ),
        Row(f"Seed {run.seed}   {sum(run.kills.values())} kills", DIM),
    ]
    if dodge := game.hero_type.dodge:
        seconds = game.duration(dodge.recharge) / recharge_rate(game) * game.step_ms / 1000
        recharge = f"{seconds:.1f} s" if game.real_time else f"{seconds * 4:.1f} turns"
        rows.append(
            Row(
                f"The dodge recharges in {recharge}. "
                f"Speed shortens that, and at {dodge.longer_at:g} adds a tile.",
                DIM,
            )
        )

    def section(title: str, cards: list[list[Row]]) -> None:
        if cards:
            rows.extend([BLANK, heading(title)])
        for first, *rest in cards:
            rows.extend([first, *(row._replace(text=f"   {row.text}") for row in rest)])

    def cards(things: list[Bearer]) -> list[list[Row]]:
        return [bearer_card(game, thing) for thing in things]

    section(
        "Worn", [gear_card(game, run.gear[s]) for s in sorted(run.gear, key=lambda s: content.slots[s].order)]
    )
    section("Boons", cards([content.boons[each] for each in run.boons]))
    section(
        "Synergies and sets",
        cards([*(content.synergies[s] for s in run.synergies), *(content.sets[s] for s in run.sets)]),
    )
    section(
        "Statuses",
        [bearer_card(game, content.statuses[s], time_left(game, a)) for s, a in game.hero.statuses.items()],
    )
    section("Curses", cards([content.curses[each] for each in run.curses]))
    section(
        "Carried", [bearer_card(game, content.items[i], f" ×{n}" * (n > 1)) for i, n in run.items.items()]
    )
    section(
        "Recipes",
        [recipe_rows(content, each)[:1] for each in content.recipes.values() if game.knows(each.id)],
    )
    section("Echoes", [[row] for row in echoes(game)])
    return rows


def echoes(game: Game) -> list[Row]:
    beaten = (game.content.foes.get(kind) for kind in game.run.kills)
    return [Row(foe.echo, CALM) for foe in beaten if isinstance(foe, Boss) and foe.echo]


def open_page(app: "App", view: RunView, action: str) -> None:
    if action == "help":
        app.push(Page(app, "Help", help_rows(app.bindings)))
    elif action == "character":
        app.push(Page(app, view.game.hero_type.name, character_rows(view.game)))
    elif action == "history":
        app.push(Page(app, "History", view.log or [Row("Nothing has happened yet.", DIM)], from_end=True))


class PauseMenu(Menu):
    title = "Paused"

    def __init__(self, app: "App", play: "PlayScreen") -> None:
        super().__init__(app)
        self.play = play
        self.intro = [Row(f"Seed {play.game.run.seed}", DIM)]

    def _abandon(self) -> None:
        self.play.session.finish()
        self.play.close()

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.action in ("quit", "character", "history", "help"):
            self.play.open(given.action)
        else:
            super().handle(given)

    def entries(self) -> list[Entry]:
        app, play, key = self.app, self.play, self.app.bindings.label
        pages = [
            Entry(a.title(), partial(open_page, app, play.view, a), key(a))
            for a in ("character", "history", "help")
        ]
        entries = [
            Entry("Go on", self.close, key("back")),
            *pages,
            Entry("Settings", lambda: app.push(OptionsMenu(app))),
        ]
        if play.session.save is None:
            return [*entries, Entry("Quit", app.quit, key("quit"))]
        abandon = Confirm(app, "Abandon this run?", "Yes, end it", self._abandon, wary=True)
        return [
            *entries,
            Entry("Save and go to the title", play.close),
            Entry("Save and quit", app.quit, key("quit")),
            Entry("Abandon the run", lambda: app.push(abandon)),
        ]
