"""The crafting station. It shows what a mix will make before anything is lost."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.model.kinds.items import Item
from engine.rules.commands import Command
from engine.rules.items.crafting import (
    MOST_INGREDIENTS,
    imbued_by,
    ingredients,
    match_recipe,
    mix_by_rule,
    mixing_scope,
    recipes_here,
)
from engine.rules.run.game import Game
from engine.rules.state import Gear, Loot
from engine.text.names import loot_name, seen_as
from engine.window.screens.base import Next
from engine.window.screens.menu import Entry
from engine.window.screens.playing.prompts import PromptScreen
from engine.window.shell import Shell
from engine.window.views.cards.loot import gear_card, loot_card, recipe_rows
from engine.window.views.cards.things import bearer_card
from engine.window.views.palette import BAD, DIM, GOLD
from engine.window.views.rows import BLANK, Row, heading, icon_of


class CraftScreen(PromptScreen):
    numbered, verb = False, "add or choose"

    def __init__(
        self, shell: Shell, game: Game, send: Callable[[Command], None], otherwise: Callable[[str], Next]
    ) -> None:
        super().__init__(shell, game, send, otherwise)
        self.mix = Counter[str]()

    def _add(self, item: str, change: int) -> None:
        """Past the most that there is, it starts again from none."""
        full = self.mix[item] >= ingredients(self.game)[item] or self.mix.total() >= MOST_INGREDIENTS
        self.mix[item] = 0 if full and change > 0 else max(0, self.mix[item] + change)

    def _result(self, items: tuple[str, ...]) -> tuple[str, list[Row]]:
        """Its name and its card. Both are empty if the mix makes nothing."""
        game, content = self.game, self.game.content
        if found := match_recipe(game, items):
            recipe, affix = found
            loses = [row for gear in self._worn_among(items) for row in self._loss_rows(gear)]
            if not game.knows(recipe.id):
                about = "You have never made this. If it is gear you put it on, and drop what you wore."
                return "a discovery", [heading("A discovery"), Row(about), *loses]
            name = f"{content.affixes[affix].name} " * bool(affix) if affix else ""
            return name + content.items[recipe.makes].name, recipe_rows(content, recipe) + loses
        if gear := mix_by_rule(mixing_scope(game, items), items):
            return loot_name(game, made := Loot(gear.item, 1, gear)), loot_card(game, made)
        return "", []

    def _worn_among(self, items: tuple[str, ...]) -> list[Gear]:
        return [gear for gear in self.game.run.gear.values() if gear.item in items]

    def _loss_rows(self, gear: Gear) -> list[Row]:
        title, *does = (row for row in gear_card(self.game, gear) if row.color != DIM)
        lost = [Row(f"Lose: {row.text}", BAD) for row in does]
        return [BLANK, Row(f"It uses up your {title.text}.", BAD, bold=True), *lost]

    def _why_nothing(self, items: tuple[str, ...]) -> str:
        content, worn = self.game.content, self._worn_among(items)
        if len(items) == 1:
            return "Add something to it."
        essences = [each for each in map(content.items.__getitem__, items) if each.imbues and not each.slot]
        if self.game.campaign.mixing and len(items) == 2 and worn and essences:
            affix = imbued_by(essences[0], content.items[worn[0].item])
            if affix in worn[0].affixes:
                return f"It is already as {content.affixes[affix].name} as it can be made on this floor."
        return "No recipe takes just these."

    def _name_of(self, item: str) -> str:
        gear = next(iter(self._worn_among((item,))), None)
        return loot_name(self.game, Loot(item, 1, gear))

    def _card_of(self, item: Item) -> list[Row]:
        worn = self._worn_among((item.id,))
        return gear_card(self.game, worn[0]) if worn else bearer_card(self.game, item)

    def _say_what_is_mixed(self, items: tuple[str, ...], result: str) -> None:
        names = " + ".join(map(self._name_of, items))
        by_rule = " An essence goes with any gear, or with another." * bool(self.game.campaign.mixing)
        if not items:
            self.intro = [Row(f"Put two or three things together.{by_rule}", DIM)]
        elif result:
            self.intro = [Row(f"{names} → {result}", GOLD)]
        else:
            self.intro = [Row(f"{names} → nothing. {self._why_nothing(items)}")]

    def entries(self) -> list[Entry]:
        game, content, have = self.game, self.game.content, ingredients(self.game)
        result, card = self._result(items := tuple(self.mix.elements()))
        self._say_what_is_mixed(items, result)
        known = [recipe_rows(content, each)[0] for each in recipes_here(game) if game.knows(each.id)]
        recipes = [heading("Recipes you know"), *known] if known else []
        needed = {item for recipe in recipes_here(game) for item in recipe.needs}
        entries = [
            Entry(
                self._name_of(item.id) + " (worn)" * bool(item.slot),
                partial(self._add, item.id, 1),
                f"{self.mix[item.id]} of {have[item.id]}",
                card or [*self._card_of(item), BLANK, *recipes],
                icon_of(content, item),
                adjust=partial(self._add, item.id),
            )
            for item in (seen_as(game, each) for each in have)
            if item.slot or item.id in needed or item.imbues
        ]
        combine = partial(self.answer, Command("craft", items=items)) if result else None
        return [
            *entries,
            Entry("Combine", combine, detail=card or recipes, color=GOLD if result else DIM),
            Entry("Leave", self.leave, detail=recipes, color=DIM),
        ]
