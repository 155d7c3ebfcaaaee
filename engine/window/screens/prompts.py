"""The screens that answer a run's prompts."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.logic.phrases import sentence
from engine.rules.commands import Command
from engine.rules.crafting import MOST_INGREDIENTS, ingredients, match_recipe
from engine.rules.game import Game
from engine.rules.gear import compare
from engine.rules.state import Loot
from engine.window.canvas import Canvas, Rect
from engine.window.cards import bearer_card, combinations, loot_card, loot_row, prose_for, recipe_rows
from engine.window.inputs import Input, Press
from engine.window.palette import BAD, DIM, GOLD, readable
from engine.window.panel import PANEL_WIDTH
from engine.window.rows import BLANK, Row, heading
from engine.window.screens.menu import Entry, Menu
from engine.window.sprites import icon_of

if TYPE_CHECKING:
    from engine.window.app import App

CANCEL = Command("cancel")


def loot_entry(game: Game, loot: Loot, pick: Callable[[], object] | None = None) -> Entry:
    row = loot_row(game.content, loot)
    worn = loot.gear and game.content.items[loot.item].slot in game.run.gear
    verdict = compare(game.content, game.run, loot.gear).verdict if loot.gear and worn else ""
    return Entry(row.text, pick, verdict, loot_card(game, loot), row.icon, row.color)


class MapMenu(Menu):
    """It stands over the map alone, so that the panel can still be read."""

    list_width, detail_width, dim, numbered = 360, 420, 0.0, True

    def place(self, canvas: Canvas, width: float, height: float) -> Rect:
        return canvas.bounds._replace(width=canvas.bounds.width - PANEL_WIDTH).centred(width, height)

    def reloaded(self) -> None:
        self.close()


class PromptScreen(MapMenu):
    def __init__(
        self, app: "App", game: Game, send: Callable[[Command], None], otherwise: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.game, self.prompt, self._send, self._otherwise = game, game.run.prompts[0], send, otherwise
        self.title, self.can_leave = self.prompt.title, self.prompt.can_cancel
        question = game.content.questions.get(self.prompt.subject)
        self.intro = [Row(question.description, DIM)] if question and question.description else []

    def answer(self, command: Command) -> None:
        self.close()
        self._send(command)

    def leave(self) -> None:
        if self.can_leave:
            self.answer(CANCEL)
        else:
            self._otherwise("back")

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.action in ("quit", "character", "help"):
            self._otherwise(given.action)
        else:
            super().handle(given)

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
            return Entry(
                answer.text if answer else name,
                detail=[Row(answer.text if answer else name), BLANK, Row(does, DIM)],
            )
        thing = content.boons[name] if self.prompt.kind == "boon" else content.items[name]
        detail = bearer_card(self.game, thing) + combinations(self.game, name)
        return Entry(thing.name, detail=detail, icon=icon_of(content, thing), color=readable(thing.color))


class CraftScreen(PromptScreen):
    numbered, verb = False, "add or choose"

    def __init__(
        self, app: "App", game: Game, send: Callable[[Command], None], otherwise: Callable[[str], None]
    ) -> None:
        super().__init__(app, game, send, otherwise)
        self.mix = Counter[str]()
        self.result = Row("Put two or three things together. A mix that makes nothing costs nothing.", DIM)

    def _add(self, item: str, change: int) -> None:
        """Past the most that there is, it starts again from none."""
        full = self.mix[item] >= ingredients(self.game)[item] or self.mix.total() >= MOST_INGREDIENTS
        self.mix[item] = 0 if full and change > 0 else max(0, self.mix[item] + change)

    def _combine(self) -> None:
        items = tuple(self.mix.elements())
        if match_recipe(self.game.content, items):
            self.answer(Command("craft", items=items))
        else:
            self.result = Row("Nothing comes of it. You keep what you put in.", BAD)
            self.mix.clear()

    def entries(self) -> list[Entry]:
        game, content, have = self.game, self.game.content, ingredients(self.game)
        names = " + ".join(content.items[item].name for item in self.mix.elements())
        self.intro = [Row(f"In the mix: {names}", GOLD) if names else self.result]
        known = [recipe for recipe in content.recipes.values() if game.knows(recipe.id)]
        recipes = (
            [BLANK, heading("Recipes you know"), *(recipe_rows(content, each)[0] for each in known)]
            if known
            else []
        )
        needed = {item for recipe in content.recipes.values() for item in recipe.needs}
        entries = []
        for item in (content.items[each] for each in have):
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
