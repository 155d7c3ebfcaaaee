"""The title screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from engine.bots.appraisal import GUESS
from engine.bots.players import make_bot
from engine.model.kinds.campaigns import Campaign
from engine.rules.stepping import start_run, step
from engine.storage.files import StorageError
from engine.storage.saves import Save, list_saves
from engine.window.help import help_rows
from engine.window.input.devices import Input, Press
from engine.window.screens import records
from engine.window.screens.base import Close, Next, Open, Quit, Screen
from engine.window.screens.launch import continue_run
from engine.window.screens.menu import Entry, Menu
from engine.window.screens.mods import ModsMenu
from engine.window.screens.new_run import SetupMenu, choose_a_hero, lock_rows
from engine.window.screens.options import OptionsMenu
from engine.window.screens.page import Page
from engine.window.shell import Shell
from engine.window.views.display import TitleView, View
from engine.window.views.palette import BAD, DIM, GOLD
from engine.window.views.rows import BLANK, Row, heading
from engine.window.views.run import Presenter

PREVIEW_STEPS = 300


def preview_of(shell: Shell, campaign: Campaign) -> Presenter:
    """A moment from a first fight, played by a bot."""
    # It guesses at gear and tries no abilities, as trials would hold up the first frame.
    game, bot = start_run(shell.content, campaign.id, "title"), make_bot("unaided", "title", GUESS)
    for _ in range(PREVIEW_STEPS):
        if len(game.stage.shots) > 1 or (len(game.awake) > 1 and any(foe.windup for foe in game.awake)):
            break
        step(game, bot.command(game))
    return Presenter(game, shell.play_cue)


class TitleScreen(Menu):
    floats = False

    def __init__(self, shell: Shell, record: Path | None = None) -> None:
        super().__init__(shell)
        self.record, self._told = record, set[str]()
        self._previews: dict[Campaign, Presenter | None] = {}
        self._campaigns: dict[int, Campaign] = {}

    def leave(self) -> Next:
        self.index = len(self.listed) - 1
        return None

    def handle(self, given: Input) -> Next:
        if isinstance(given, Press) and given.action == "quit":
            return Quit()
        if isinstance(given, Press) and given.action == "help":
            return Open(Page(self.shell, "Help", help_rows(self.shell.bindings)))
        return super().handle(given)

    def _open(self, make: Callable[[Shell], Screen]) -> Next:
        try:
            screen = make(self.shell)
            if isinstance(screen, Menu):
                screen.entries()
        except StorageError as error:
            self.shell.problems.append(str(error))
            return None
        return Open(screen)

    def entries(self) -> list[Entry]:
        shell, (saves, problems) = self.shell, list_saves()
        shell.problems += [each for each in problems if each not in self._told]
        self._told.update(problems)
        entries = []
        if len(saves) == 1:
            entries.append(
                Entry(
                    "Continue",
                    partial(continue_run, shell, *saves[0], self.record),
                    detail=_about(saves[0][1]),
                )
            )
        elif saves:
            detail = [Row(f"{len(saves)} runs are under way.")]
            entries.append(
                Entry("Continue", lambda: Open(SavesMenu(shell, saves, self.record)), detail=detail)
            )
        self._campaigns = dict(enumerate(shell.content.campaign_list(), len(entries)))
        for each in self._campaigns.values():
            about, pace = (
                [heading(each.name), Row(each.description)],
                "real time" if each.real_time else "turns",
            )
            if each.unlock and (lock := self._lock_of(each)):
                entries.append(Entry(each.name, None, "locked", about + lock, color=DIM))
            else:
                entries.append(
                    Entry(
                        each.name, partial(choose_a_hero, shell, each, self.record), pace, about, color=GOLD
                    )
                )
        screens: list[tuple[str, Callable[[Shell], Screen], str]] = [
            (
                "Seed and curses",
                partial(SetupMenu, record=self.record),
                "Play a seed that was shared" + ", or add heat" * bool(shell.content.curses) + ".",
            ),
            ("Unlocks", records.unlocks_page, "What all that is locked asks for, and your deeds."),
            ("Hall of Ancestors", records.Hall, "Every finished run, as a leaderboard."),
            ("Bestiary", records.Bestiary, "All that you have killed."),
            ("Recipes", records.recipes_page, "What you have learnt to make."),
            ("Mods", ModsMenu, "In use: " + ", ".join(pack.name or pack.id for pack in shell.content.packs)),
            ("Settings", OptionsMenu, "Sound, display, hints and keys."),
        ]
        screens = [each for each in screens if each[0] != "Recipes" or shell.content.recipes]
        entries += [
            Entry(label, partial(self._open, make), detail=[Row(about)]) for label, make, about in screens
        ]
        return [*entries, Entry("Quit", Quit)]

    @contextmanager
    def _surviving(self, campaign: Campaign) -> Iterator[None]:
        """Whatever a mod does to a campaign, the player must get to the Mods page to turn it off."""
        try:
            yield
        except Exception as error:
            if (problem := f"{campaign.name} cannot be played: {error}") not in self._told:
                self._told.add(problem)
                self.shell.problems.append(problem)

    def _lock_of(self, campaign: Campaign) -> list[Row]:
        with self._surviving(campaign):
            return lock_rows(self.shell.trial_run(campaign), campaign)
        return [Row("It cannot be played.", BAD)]

    def still_for(self) -> float:
        return 0 if self.shell.problems else super().still_for()

    def update(self) -> Next:
        shell = self.shell
        if not (self.listed and shell.problems):
            return None
        problems, shell.problems = shell.problems, []
        return Open(
            Page(shell, "Please note", [row for each in problems for row in (Row(each, BAD), BLANK)][:-1])
        )

    def view(self) -> View:
        shell, listing, pack = self.shell, self.listing(), self.shell.content.packs[0]
        campaign = self._campaigns.get(self.index) or next(iter(self._campaigns.values()), None)
        if campaign and campaign not in self._previews:
            self._previews[campaign] = None
            with self._surviving(campaign):
                self._previews[campaign] = preview_of(shell, campaign)
        preview = shown.scene(shell.now) if campaign and (shown := self._previews[campaign]) else None
        return TitleView(
            pack.name or pack.id,
            listing,
            preview,
            f"↑↓ pick   {shell.bindings.label('confirm')} choose   ? help",
        )


def _about(save: Save) -> list[Row]:
    packs = ", ".join(pack.id for pack in save.packs)
    return [
        heading(save.title),
        Row(f"Health {save.run.hero.hp:g}   Seed {save.run.seed}", is_typed=True),
        Row(f"Packs: {packs}", DIM),
    ]


class SavesMenu(Menu):
    title, list_width, detail_width = "Continue", 460, 360

    def __init__(self, shell: Shell, saves: list[tuple[Path, Save]], record: Path | None) -> None:
        super().__init__(shell)
        self.saves, self.record = saves, record

    def _continue(self, path: Path, save: Save) -> Next:
        return Close(self, partial(continue_run, self.shell, path, save, self.record))

    def entries(self) -> list[Entry]:
        return [
            Entry(save.title, partial(self._continue, path, save), detail=_about(save))
            for path, save in self.saves
        ]
