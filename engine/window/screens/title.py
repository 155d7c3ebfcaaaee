"""The title screen, and choosing a seed and curses."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.bots.players import make_bot
from engine.model.floors import Campaign
from engine.rules.stepping import start_run, step
from engine.storage.files import StorageError
from engine.storage.saves import Save, list_saves
from engine.window.canvas import SMALL, TITLE, Canvas, Rect
from engine.window.cards import bearer_card
from engine.window.inputs import Input, Press, Typed
from engine.window.launch import continue_run, new_run
from engine.window.palette import BAD, DIM, EDGE, GOLD, PANEL, TEXT
from engine.window.rows import BLANK, Row, draw_rows, heading
from engine.window.run_view import RunView
from engine.window.screens import records
from engine.window.screens.base import NEVER, Screen
from engine.window.screens.menu import Entry, Menu
from engine.window.screens.options import ModsMenu, OptionsMenu
from engine.window.screens.page import Page
from engine.window.screens.pause import help_rows

if TYPE_CHECKING:
    from engine.window.app import App

SIDE = 460
LONGEST_SEED = 40
PREVIEW_STEPS = 300


def preview_of(app: "App", campaign: Campaign) -> RunView:
    """A moment from a first fight, played by a bot."""
    game, bot = start_run(app.content, campaign.id, "title"), make_bot("careful", "title")
    for _ in range(PREVIEW_STEPS):
        if len(game.stage.shots) > 1 or (len(game.awake) > 1 and any(foe.windup for foe in game.awake)):
            break
        step(game, bot.command(game))
    return RunView(game, app.play_cue)


class TitleScreen(Menu):
    floats = False

    def __init__(self, app: "App", record: Path | None = None) -> None:
        super().__init__(app)
        self.record, self._told = record, set[str]()
        self._previews: dict[Campaign, RunView] = {}
        self._campaigns: dict[int, Campaign] = {}

    def leave(self) -> None:
        self.index = len(self.listed) - 1

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.action == "quit":
            self.app.quit()
        elif isinstance(given, Press) and given.action == "help":
            self.app.push(Page(self.app, "Help", help_rows(self.app.bindings)))
        else:
            super().handle(given)

    def _opener(self, make: Callable[["App"], Screen]) -> Callable[[], None]:
        def open_it() -> None:
            try:
                screen = make(self.app)
                if isinstance(screen, Menu):
                    screen.entries()
                self.app.push(screen)
            except StorageError as error:
                self.app.problems.append(str(error))

        return open_it

    def entries(self) -> list[Entry]:
        app, (saves, problems) = self.app, list_saves()
        app.problems += [each for each in problems if each not in self._told]
        self._told.update(problems)
        entries = []
        if len(saves) == 1:
            entries.append(
                Entry(
                    "Continue", partial(continue_run, app, *saves[0], self.record), detail=_about(saves[0][1])
                )
            )
        elif saves:
            detail = [Row(f"{len(saves)} runs are under way.")]
            entries.append(
                Entry("Continue", lambda: app.push(SavesMenu(app, saves, self.record)), detail=detail)
            )
        self._campaigns = dict(enumerate(app.content.campaign_list(), len(entries)))
        for each in self._campaigns.values():
            begin, pace = (
                partial(new_run, app, each, record=self.record),
                "real time" if each.real_time else "turns",
            )
            entries.append(
                Entry(each.name, begin, pace, [heading(each.name), Row(each.description)], color=GOLD)
            )
        screens: list[tuple[str, Callable[[App], Screen], str]] = [
            (
                "Seed and curses",
                partial(SetupMenu, record=self.record),
                "Play a seed that was shared, or add heat.",
            ),
            ("Unlocks", records.unlocks_page, "What each locked floor asks for, and your deeds."),
            ("Hall of Ancestors", records.Hall, "Every finished run, as a leaderboard."),
            ("Bestiary", records.Bestiary, "All that you have killed."),
            ("Recipes", records.recipes_page, "What you have learnt to make."),
            ("Mods", ModsMenu, "In use: " + ", ".join(pack.name or pack.id for pack in app.content.packs)),
            ("Settings", OptionsMenu, "Sound, display, hints and keys."),
        ]
        entries += [Entry(label, self._opener(make), detail=[Row(about)]) for label, make, about in screens]
        return [*entries, Entry("Quit", app.quit)]

    def update(self) -> float:
        app = self.app
        if self.listed and app.problems:
            app.push(
                Page(
                    app, "Please note", [row for each in app.problems for row in (Row(each, BAD), BLANK)][:-1]
                )
            )
            app.problems = []
        return NEVER

    def draw(self, canvas: Canvas) -> None:
        entry, bounds, content = self.listed[self.index], canvas.bounds, self.app.content
        stage = Rect(SIDE, 0, bounds.width - SIDE, bounds.height)
        if campaign := self._campaigns.get(self.index) or next(iter(self._campaigns.values()), None):
            if campaign not in self._previews:
                self._previews[campaign] = preview_of(self.app, campaign)
            self._previews[campaign].draw_map(
                canvas, stage._replace(height=stage.height - 110).inset(20), self.app.now
            )
        draw_rows(canvas, entry.detail, Rect(stage.x + 50, stage.bottom - 104, stage.width - 100, 90))
        canvas.fill(Rect(0, 0, SIDE, bounds.height), PANEL)
        canvas.fill(Rect(SIDE, 0, 1, bounds.height), EDGE)
        name = content.packs[0].name or content.packs[0].id
        size = min(TITLE, max(20, TITLE * 10 / len(name)))
        canvas.text(name, 44, 130 - canvas.line_height(size), TEXT, size, width=SIDE - 60, bold=True)
        canvas.fill(Rect(48, 138, SIDE - 96, 2), GOLD)
        self.draw_entries(canvas, Rect(40, 180, SIDE - 80, bounds.height - 240))
        canvas.text(
            f"↑↓ pick   {self.app.bindings.label('confirm')} choose   ? help",
            52,
            bounds.bottom - 40,
            DIM,
            SMALL,
        )


def _about(save: Save) -> list[Row]:
    packs = ", ".join(pack.id for pack in save.packs)
    return [
        heading(save.title),
        Row(f"Health {save.run.hero.hp:g}   Seed {save.run.seed}"),
        Row(f"Packs: {packs}", DIM),
    ]


class SavesMenu(Menu):
    title, list_width, detail_width = "Continue", 460, 360

    def __init__(self, app: "App", saves: list[tuple[Path, Save]], record: Path | None) -> None:
        super().__init__(app)
        self.saves, self.record = saves, record

    def _continue(self, path: Path, save: Save) -> None:
        self.close()
        continue_run(self.app, path, save, self.record)

    def entries(self) -> list[Entry]:
        return [
            Entry(save.title, partial(self._continue, path, save), detail=_about(save))
            for path, save in self.saves
        ]


class SetupMenu(Menu):
    title, list_width, detail_width = "Seed and curses", 460, 420

    def __init__(self, app: "App", record: Path | None) -> None:
        super().__init__(app)
        self.record, self.campaigns = record, app.content.campaign_list()
        self.seed, self.curses = "", set[str]()

    def _type(self, typing: bool) -> None:
        self.takes_any_key = typing
        (self.app.window.start_text_input if typing else self.app.window.stop_text_input)()

    def handle(self, given: Input) -> None:
        if not self.takes_any_key:
            super().handle(given)
            return
        if isinstance(given, Typed):
            self.seed = (self.seed + given.text)[:LONGEST_SEED]
        elif isinstance(given, Press) and given.key == "BACKSPACE":
            self.seed = self.seed[:-1]
        elif (
            isinstance(given, Press)
            and not given.repeat
            and given.key.startswith(("RETURN", "KP_ENTER", "ESCAPE", "pad"))
        ):
            self._type(False)
        self.refresh()

    def footer(self) -> str:
        return "Type a seed.   Enter done" if self.takes_any_key else super().footer()

    def _turn(self, change: int) -> None:
        self.campaigns, self.curses = self.campaigns[change:] + self.campaigns[:change], set()

    def _begin(self) -> None:
        self.close()
        new_run(
            self.app,
            self.campaigns[0],
            self.seed.strip() or None,
            curses=sorted(self.curses),
            record=self.record,
        )

    def entries(self) -> list[Entry]:
        if not self.campaigns:
            return []
        campaign, content = self.campaigns[0], self.app.content
        seed = f"{self.seed[-22:]}_" if self.takes_any_key else self.seed or "random"
        entries = [
            Entry("Campaign", value=campaign.name, detail=[Row(campaign.description)], adjust=self._turn),
            Entry(
                "Seed",
                partial(self._type, True),
                seed,
                [Row("Any text. The same seed gives the same floors.")],
            ),
        ]
        game = start_run(content, campaign.id) if campaign.curses else None
        for curse in (content.curses[each] for each in campaign.curses):
            taken, toggle = (
                curse.id in self.curses,
                partial(self.curses.symmetric_difference_update, {curse.id}),
            )
            detail = bearer_card(game, curse) if game else []
            entries.append(
                Entry(f"[{'x' if taken else ' '}] {curse.name}", toggle, f"heat {curse.heat}", detail)
            )
        heat = sum(content.curses[each].heat for each in self.curses)
        bonus = f"Heat {heat}: score ×{1 + heat * campaign.score.per_heat:g}"
        return [*entries, Entry("Begin", self._begin, bonus if heat else "", color=GOLD)]
