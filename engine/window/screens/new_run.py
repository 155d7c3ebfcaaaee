"""Choosing a hero, a seed and curses for a new run."""

from functools import partial
from pathlib import Path

from engine.model.content import UNLOCKABLE_KINDS
from engine.model.families.condition import holds
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import HeroType
from engine.rules.run.game import Game
from engine.rules.run.kit import Unlockable, is_unlocked
from engine.rules.run.scope import preview
from engine.rules.stepping import start_run
from engine.window.input.devices import Input, Press, Typed
from engine.window.screens.base import Close, Next, Open
from engine.window.screens.launch import new_run
from engine.window.screens.menu import Entry, Menu
from engine.window.shell import Shell
from engine.window.views.cards.creatures import hero_card
from engine.window.views.cards.locks import unlock_rows
from engine.window.views.cards.things import bearer_card
from engine.window.views.palette import DIM, GOLD, TEXT, WARNING
from engine.window.views.rows import Row, icon_of


def lock_rows(game: Game, thing: Unlockable) -> list[Row]:
    """Empty if it is unlocked."""
    return (
        []
        if is_unlocked(game, thing)
        else [Row("Locked. It asks:", WARNING), *unlock_rows(game, thing.unlock)]
    )


def choose_a_hero(shell: Shell, campaign: Campaign, record: Path | None) -> Next:
    if len(campaign.roster) == 1:
        return new_run(shell, campaign, record=record)
    return Open(HeroMenu(shell, campaign, record))


def _about_a_hero(game: Game, hero: HeroType) -> list[Row]:
    own = start_run(game.content, game.campaign.id, legacy=game.run.legacy, hero=hero.id)
    return lock_rows(game, hero) + hero_card(own)


class HeroMenu(Menu):
    detail_width, verb = 560, "begin"

    def __init__(self, shell: Shell, campaign: Campaign, record: Path | None) -> None:
        super().__init__(shell)
        self.campaign, self.record, self.title = campaign, record, f"{campaign.name}: choose a hero"

    def reloaded(self) -> Next:
        return self.close()

    def entries(self) -> list[Entry]:
        shell, entries = self.shell, []
        game = shell.trial_run(self.campaign)
        for hero in map(shell.content.heroes.__getitem__, self.campaign.roster):
            is_open = is_unlocked(game, hero)
            begin = partial(
                Close, self, partial(new_run, shell, self.campaign, record=self.record, hero=hero.id)
            )
            entries.append(
                Entry(
                    hero.name,
                    begin if is_open else None,
                    "" if is_open else "locked",
                    _about_a_hero(game, hero),
                    icon_of(shell.content, hero),
                    TEXT if is_open else DIM,
                )
            )
        return entries


LONGEST_SEED = 40


class SetupMenu(Menu):
    title, list_width, detail_width = "Seed and curses", 460, 420

    def __init__(self, shell: Shell, record: Path | None) -> None:
        super().__init__(shell)
        self.record, self._hero = record, 0
        self.campaigns = [each for each in shell.content.campaign_list() if shell.is_open(each)]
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
        self._hero = 0

    def _next_hero(self, change: int) -> None:
        self._hero += change

    def _chosen_hero(self, game: Game) -> HeroType:
        heroes = [game.content.heroes[each] for each in game.campaign.roster]
        heroes = [each for each in heroes if is_unlocked(game, each)] or heroes
        return heroes[self._hero % len(heroes)]

    def _begin(self) -> Next:
        seed, curses = self.seed.strip() or None, sorted(self.curses)
        hero = self._chosen_hero(self.shell.trial_run(self.campaigns[0])).id
        return Close(
            self,
            partial(
                new_run, self.shell, self.campaigns[0], seed, curses=curses, record=self.record, hero=hero
            ),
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
        game = self.shell.trial_run(campaign)
        if len(campaign.roster) > 1:
            hero = self._chosen_hero(game)
            entries.insert(
                1, Entry("Hero", None, hero.name, _about_a_hero(game, hero), adjust=self._next_hero)
            )
        for curse in (content.curses[each] for each in campaign.curses):
            taken, toggle = (
                curse.id in self.curses,
                partial(self.curses.symmetric_difference_update, {curse.id}),
            )
            if lock := lock_rows(game, curse):
                entries.append(
                    Entry(f"    {curse.name}", None, "locked", lock + bearer_card(game, curse), color=DIM)
                )
            else:
                entries.append(
                    Entry(
                        f"[{'x' if taken else ' '}] {curse.name}",
                        toggle,
                        f"heat {curse.heat}",
                        bearer_card(game, curse),
                    )
                )
        heat = sum(content.curses[each].heat for each in self.curses)
        bonus = f"Heat {heat}: score ×{1 + heat * campaign.score.per_heat:g}"
        return [*entries, Entry("Begin", self._begin, bonus if heat else "", self._ranks(game), color=GOLD)]

    def _ranks(self, game: Game) -> list[Row]:
        """Each, with what it opens, and whether these curses reach it."""
        content, rows = game.content, []
        game.run.curses = sorted(self.curses)
        for deed in map(content.deeds.__getitem__, game.campaign.ranks):
            is_reached, is_done = holds(deed.if_, preview(game)), game.has_done(deed.id)
            state = "won" if is_done else "this run" if is_reached else "needs more heat"
            opens = [
                each.name
                for kind in UNLOCKABLE_KINDS
                for each in content.kinds[kind].values()
                if each.unlock and each.unlock.earned() == ("deeds", deed.id)
            ]
            rows += [
                Row(f"{deed.name}: {state}", GOLD if is_reached else TEXT, bold=True),
                Row(deed.description, DIM),
            ]
            rows += [Row(f"Opens {', '.join(dict.fromkeys(opens))}")] * bool(opens)
        return rows
