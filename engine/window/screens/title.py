"""The title screen, and choosing a seed and curses."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.bots.players import make_bot
from engine.model.kinds.campaigns import Campaign
from engine.rules.stepping import start_run, step
from engine.storage.files import StorageError
from engine.storage.saves import Save, list_saves
from engine.window.hints import help_rows
from engine.window.input.devices import Input, Press, Typed
from engine.window.screens import records
from engine.window.screens.base import Close, Next, Open, Quit, Screen
from engine.window.screens.launch import continue_run, new_run
from engine.window.screens.menu import Entry, Menu
from engine.window.screens.options import ModsMenu, OptionsMenu
from engine.window.screens.page import Page
from engine.window.shell import Shell
from engine.window.views.cards import bearer_card
from engine.window.views.display import TitleView, View
from engine.window.views.palette import BAD, DIM, GOLD
from engine.window.views.rows import BLANK, Row, heading
from engine.window.views.run import Presenter

LONGEST_SEED = 40
PREVIEW_STEPS = 300


def preview_of(shell: Shell, campaign: Campaign) -> Presenter:
    """A moment from a first fight, played by a bot."""
    game, bot = start_run(shell.content, campaign.id, "title"), make_bot("careful", "title")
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
        self._previews: dict[Campaign, Presenter] = {}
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
            begin, pace = (
                partial(new_run, shell, each, record=self.record),
                "real time" if each.real_time else "turns",
            )
            entries.append(
                Entry(each.name, begin, pace, [heading(each.name), Row(each.description)], color=GOLD)
            )
        screens: list[tuple[str, Callable[[Shell], Screen], str]] = [
            (
                "Seed and curses",
                partial(SetupMenu, record=self.record),
                "Play a seed that was shared, or add heat.",
            ),
            ("Unlocks", records.unlocks_page, "What each locked floor asks for, and your deeds."),
            ("Hall of Ancestors", records.Hall, "Every finished run, as a leaderboard."),
            ("Bestiary", records.Bestiary, "All that you have killed."),
            ("Recipes", records.recipes_page, "What you have learnt to make."),
            ("Mods", ModsMenu, "In use: " + ", ".join(pack.name or pack.id for pack in shell.content.packs)),
            ("Settings", OptionsMenu, "Sound, display, hints and keys."),
        ]
        entries += [
            Entry(label, partial(self._open, make), detail=[Row(about)]) for label, make, about in screens
        ]
        return [*entries, Entry("Quit", Quit)]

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
            self._previews[campaign] = preview_of(shell, campaign)
        preview = self._previews[campaign].scene(shell.now) if campaign else None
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
        Row(f"Health {save.run.hero.hp:g}   Seed {save.run.seed}"),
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


class SetupMenu(Menu):
    title, list_width, detail_width = "Seed and curses", 460, 420

    def __init__(self, shell: Shell, record: Path | None) -> None:
        super().__init__(shell)
        self.record, self.campaigns = record, shell.content.campaign_list()
        self.seed, self.curses = "", set[str]()

    def _type(self, typing: bool) -> None:
        self.takes_any_key = self.takes_text = typing

    def handle(self, given: Input) -> Next:
        if not self.takes_any_key:
            return super().handle(given)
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
        return None

    def footer(self) -> str:
        return "Type a seed.   Enter done" if self.takes_any_key else super().footer()

    def _turn(self, change: int) -> None:
        self.campaigns, self.curses = self.campaigns[change:] + self.campaigns[:change], set()

    def _begin(self) -> Next:
        seed, curses = self.seed.strip() or None, sorted(self.curses)
        return Close(
            self, partial(new_run, self.shell, self.campaigns[0], seed, curses=curses, record=self.record)
        )

    def entries(self) -> list[Entry]:
        if not self.campaigns:
            return []
        campaign, content = self.campaigns[0], self.shell.content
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
