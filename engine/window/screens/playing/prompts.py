"""The screens that answer a run's prompts, and the one that picks from a pile."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.model.kinds.places import Answer
from engine.model.texts import filled
from engine.rules.commands import Action, Command
from engine.rules.heredity.breeding import trends
from engine.rules.items.gear import compare
from engine.rules.items.inventory import pile_at
from engine.rules.items.knowledge import is_identified
from engine.rules.progress.prompts import asking_scope
from engine.rules.run.game import Game
from engine.rules.state import Loot
from engine.text.messages import prompt_title
from engine.text.names import loot_name, seen_as
from engine.text.phrases import sentence
from engine.window.input.devices import Input, Press
from engine.window.screens.base import Close, Next
from engine.window.screens.menu import Entry, Menu
from engine.window.shell import Shell
from engine.window.views.belt import rivals_of
from engine.window.views.cards.genes import trend_text
from engine.window.views.cards.loot import combinations, loot_card, loot_row
from engine.window.views.cards.things import bearer_card, flavour, prose_for
from engine.window.views.palette import DIM, readable
from engine.window.views.rows import BLANK, Row, heading, icon_of

CANCEL = Command("cancel")


def loot_entry(game: Game, loot: Loot, pick: Callable[[], Next] | None = None) -> Entry:
    row = loot_row(game, loot)
    worn = (
        loot.gear
        and game.content.items[loot.item].slot in game.run.gear
        and is_identified(game, game.content.items[loot.item])
    )
    verdict = sentence(compare(game.content, game.run, loot.gear).verdict) if loot.gear and worn else ""
    return Entry(row.text, pick, verdict, loot_card(game, loot), row.icon, row.color)


class MapMenu(Menu):
    """It stands over the map alone, so that the panel can still be read."""

    list_width, detail_width, dim, numbered = 360, 420, 0.0, True
    spares_panel = True

    def reloaded(self) -> Next:
        return self.close()


class PromptScreen(MapMenu):
    def __init__(
        self, shell: Shell, game: Game, send: Callable[[Command], None], otherwise: Callable[[str], Next]
    ) -> None:
        super().__init__(shell)
        self.game, self.prompt, self._send, self._otherwise = game, game.run.prompts[0], send, otherwise
        self.title, self.can_leave = prompt_title(game, self.prompt), self.prompt.can_cancel
        question = game.content.questions.get(self.prompt.subject)
        self.intro = (
            [Row(self._filled(question.description), DIM)] if question and question.description else []
        )

    def _filled(self, text: str) -> str:
        return filled(text, asking_scope(self.game, self.prompt))

    def answer(self, command: Command) -> Next:
        return Close(self, partial(self._send, command))

    def leave(self) -> Next:
        return self.answer(CANCEL) if self.can_leave else self._otherwise("back")

    def handle(self, given: Input) -> Next:
        if isinstance(given, Press) and given.action in ("quit", "character", "help", "workshop"):
            return self._otherwise(given.action)
        return super().handle(given)

    def entries(self) -> list[Entry]:
        entries = [loot_entry(self.game, loot) for loot in self.prompt.loot] or [
            self._named(name) for name in self.prompt.ids
        ]
        for index, entry in enumerate(entries):
            entry.pick = partial(self.answer, Command("choose", choice=index))
        return entries + [Entry("Leave it", self.leave, color=DIM)] * self.can_leave

    def _named(self, name: str) -> Entry:
        content = self.game.content
        if self.prompt.kind == "question":
            return self._answer(name, content.questions[self.prompt.subject].answers.get(name))
        if self.prompt.kind == "cull":
            trait, prose = content.traits[name], prose_for(self.game, you=False)
            trend = next((trend_text(self.game, x) for x in trends(self.game) if x.trait == name), trait.name)
            return Entry(
                trend,
                detail=[*map(Row, prose.explained(trait)), *flavour(trait)],
                color=readable(trait.color),
            )
        thing = content.boons[name] if self.prompt.kind == "boon" else content.items[name]
        detail = bearer_card(self.game, thing) + combinations(self.game, name)
        return Entry(thing.name, detail=detail, icon=icon_of(content, thing), color=readable(thing.color))

    def _answer(self, name: str, answer: Answer | None) -> Entry:
        if answer is None:
            return Entry(name)
        prose, text = prose_for(self.game), self._filled(answer.text)
        does = prose.or_its_rule(answer, sentence(prose.effects(answer.do)))
        rows = [Row(does), *(Row(line, DIM) for line in prose.statuses_named())]
        return Entry(
            text, detail=[heading(text), BLANK, *([Row("Who knows?", DIM)] if answer.hidden else rows)]
        )


class SwapMenu(MapMenu):
    """For taking something that there is no room for."""

    def __init__(
        self, shell: Shell, game: Game, wanted: Loot, take: Command, send: Callable[[Command], None]
    ) -> None:
        super().__init__(shell)
        self.game, self.wanted, self._take, self._send = game, wanted, take, send
        self.title = f"Make room for {loot_name(game, wanted)}?"

    def _swap(self, item: str) -> None:
        self._send(Command("drop", items=(item,)))
        if self.wanted in (pile := pile_at(self.game, self.game.hero.at)):
            self._send(replace(self._take, nth=pile.index(self.wanted) + 1))

    def entries(self) -> list[Entry]:
        game, entries = self.game, []
        gained = [heading("You take"), *bearer_card(game, seen_as(game, self.wanted.item))]
        for item in rivals_of(game, self.wanted):
            row, swap = loot_row(game, Loot(item)), partial(Close, self, partial(self._swap, item))
            detail = [*gained, BLANK, heading("You leave here"), *bearer_card(game, seen_as(game, item))]
            entries.append(Entry(f"Drop {row.text}", swap, "", detail, row.icon, row.color))
        return [*entries, Entry("Keep what you have", self.close, color=DIM)]


class PileMenu(MapMenu):
    """`choices` are places in the pile, from 1."""

    def __init__(
        self, shell: Shell, game: Game, action: Action, choices: list[int], send: Callable[[Command], Next]
    ) -> None:
        super().__init__(shell)
        self.game, self.action, self.choices, self._send = game, action, choices, send
        self.title, self.verb = f"{action.title()} which?", action

    def _act_on(self, nth: int) -> Next:
        return Close(self, partial(self._send, Command(self.action, nth=nth)))

    def entries(self) -> list[Entry]:
        pile = pile_at(self.game, self.game.hero.at)
        return [loot_entry(self.game, pile[nth - 1], partial(self._act_on, nth)) for nth in self.choices]
