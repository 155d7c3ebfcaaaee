"""The screens that answer a run's prompts, and the one that picks from a pile."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.model.texts import filled
from engine.rules import events
from engine.rules.commands import Action, Command
from engine.rules.items.crafting import MOST_INGREDIENTS, ingredients, match_recipe
from engine.rules.items.gear import compare
from engine.rules.items.inventory import pile_at
from engine.rules.items.knowledge import is_identified
from engine.rules.progress.prompts import asking_scope
from engine.rules.run.game import Game
from engine.rules.state import Loot
from engine.text.messages import prompt_title, refusal_text
from engine.text.names import seen_as
from engine.text.phrases import sentence
from engine.window.input.devices import Input, Press
from engine.window.screens.base import Close, Next
from engine.window.screens.menu import Entry, Menu
from engine.window.shell import Shell
from engine.window.views.cards import bearer_card, combinations, loot_card, loot_row, prose_for, recipe_rows
from engine.window.views.palette import BAD, DIM, GOLD, readable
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
            answer = content.questions[self.prompt.subject].answers.get(name)
            does = sentence(prose_for(self.game).effects(answer.do)) if answer else ""
            does, text = (
                "Who knows?" if answer and answer.hidden else does,
                self._filled(answer.text if answer else name),
            )
            return Entry(text, detail=[Row(text), BLANK, Row(does, DIM)])
        thing = content.boons[name] if self.prompt.kind == "boon" else content.items[name]
        detail = bearer_card(self.game, thing) + combinations(self.game, name)
        return Entry(thing.name, detail=detail, icon=icon_of(content, thing), color=readable(thing.color))


class CraftScreen(PromptScreen):
    numbered, verb = False, "add or choose"

    def __init__(
        self, shell: Shell, game: Game, send: Callable[[Command], None], otherwise: Callable[[str], Next]
    ) -> None:
        super().__init__(shell, game, send, otherwise)
        self.mix = Counter[str]()
        self.result = Row("Put two or three things together. A mix that makes nothing costs nothing.", DIM)

    def _add(self, item: str, change: int) -> None:
        """Past the most that there is, it starts again from none."""
        full = self.mix[item] >= ingredients(self.game)[item] or self.mix.total() >= MOST_INGREDIENTS
        self.mix[item] = 0 if full and change > 0 else max(0, self.mix[item] + change)

    def _combine(self) -> Next:
        items = tuple(self.mix.elements())
        if match_recipe(self.game.content, items):
            return self.answer(Command("craft", items=items))
        self.result = Row(refusal_text(self.game, events.Refused("makes_nothing")), BAD)
        self.mix.clear()
        return None

    def entries(self) -> list[Entry]:
        game, content, have = self.game, self.game.content, ingredients(self.game)
        names = " + ".join(seen_as(game, item).name for item in self.mix.elements())
        self.intro = [Row(f"In the mix: {names}", GOLD) if names else self.result]
        known = [recipe for recipe in content.recipes.values() if game.knows(recipe.id)]
        recipes = (
            [BLANK, heading("Recipes you know"), *(recipe_rows(content, each)[0] for each in known)]
            if known
            else []
        )
        needed = {item for recipe in content.recipes.values() for item in recipe.needs}
        entries = []
        for item in (seen_as(game, each) for each in have):
            if item.slot or item.id in needed or item.imbues:
                entries.append(
                    Entry(
                        item.name + " (worn)" * bool(item.slot),
                        partial(self._add, item.id, 1),
                        f"{self.mix[item.id]} of {have[item.id]}",
                        bearer_card(game, item) + recipes,
                        icon_of(content, item),
                        adjust=partial(self._add, item.id),
                    )
                )
        entries.append(
            Entry(
                "Combine", self._combine if names else None, detail=recipes[1:], color=GOLD if names else DIM
            )
        )
        return [*entries, Entry("Leave", self.leave, detail=recipes[1:], color=DIM)]


class PileMenu(MapMenu):
    """`choices` are places in the pile, from 1."""

    def __init__(
        self, shell: Shell, game: Game, action: Action, choices: list[int], send: Callable[[Command], None]
    ) -> None:
        super().__init__(shell)
        self.game, self.action, self.choices, self._send = game, action, choices, send
        self.title, self.verb = f"{action.title()} which?", action

    def _act_on(self, nth: int) -> Next:
        return Close(self, partial(self._send, Command(self.action, nth=nth)))

    def entries(self) -> list[Entry]:
        pile = pile_at(self.game, self.game.hero.at)
        return [loot_entry(self.game, pile[nth - 1], partial(self._act_on, nth)) for nth in self.choices]
