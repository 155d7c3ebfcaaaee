"""What a bot knows of crafting: the recipes that it has made or read a hint of, and the mixes that failed."""

from collections import Counter
from itertools import combinations_with_replacement, product

from msgspec import Struct

from engine.bots.appraisal import Appraisal
from engine.model.randomness import Rng
from engine.rules.events import Said
from engine.rules.items.crafting import (
    imbued_by,
    ingredients,
    match_recipe,
    mix_by_rule,
    mixing_scope,
    recipes_here,
)
from engine.rules.items.loot import make_loot
from engine.rules.items.tables import Prize
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.state import Gear, Loot

Mix = tuple[str, ...]
EXPERIMENTS = 10
"""At one visit to a station."""
MOST_SORTS = 12
"""Of ingredient, that it thinks of mixing."""


def _made_by_rule(game: Game, mix: Mix) -> Gear | None:
    """As the station shows it."""
    if not game.campaign.mixing or len(mix) != 2 or match_recipe(game, mix):
        return None
    return mix_by_rule(mixing_scope(game, mix), mix)


class Lore(Struct):
    """All that a bot remembers from one floor to the next."""

    heard: set[str] = set()
    tried: set[Mix] = set()

    def copy(self) -> "Lore":
        return Lore(set(self.heard), set(self.tried))


class Cookbook:
    def __init__(self, appraisal: Appraisal, rng: Rng, lore: Lore) -> None:
        self.appraisal, self.rng, self._heard, self._tried = appraisal, rng, lore.heard, lore.tried
        self._visit, self._experiments = -1, 0

    def listen(self, game: Game) -> None:
        for event in game.events:
            if type(event) is Said:
                self._heard.add(event.text)

    def has_plans(self, game: Game) -> bool:
        return bool(self._best_known(game) or self._untried(game))

    def next_mix(self, game: Game) -> Mix:
        """The most useful thing that it knows how to make, or else a guess, which is free."""
        if mix := self._best_known(game):
            return mix
        if self._visit != game.run.clock:
            self._visit, self._experiments = game.run.clock, 0
        if self._experiments < EXPERIMENTS and (untried := self._untried(game)):
            self._experiments += 1
            self._tried.add(mix := self.rng.pick(untried))
        return mix

    def _untried(self, game: Game) -> list[Mix]:
        """Pairs before threes. It does not stake its gear, or anything of use, on a guess."""
        items, have = game.content.items, game.run.items
        spare = sorted(each for each in have if not (items[each].has_lasting_effect or items[each].use))
        for size in (2, 3) if game.content.recipes else ():
            mixes = combinations_with_replacement(spare[:MOST_SORTS], size)
            fresh = [m for m in mixes if m not in self._tried and all(m.count(i) <= have[i] for i in m)]
            if fresh := [m for m in fresh if not _made_by_rule(game, m)]:
                return fresh
        return []

    def _best_known(self, game: Game) -> Mix:
        have, content = ingredients(game), game.content
        best, most = Mix(), 0.5
        for recipe in recipes_here(game):
            if not (game.knows(recipe.id) or (recipe.hint and recipe.hint in self._heard)):
                continue
            needs, slot = Counter(recipe.needs), content.items[recipe.makes].slot
            if not needs <= have or any(content.items[item].slot not in (None, slot) for item in needs):
                continue
            made = make_loot(preview(game), [Prize(recipe.makes, 1, recipe.rarity)])[0]
            gain, extra = self.appraisal.gain_from(game, made), list[str]()
            for item in have - needs if made.gear else ():
                affix = imbued_by(content.items[item], content.items[recipe.makes])
                if affix and made.gear and affix not in made.gear.affixes and not extra:
                    if (added := self.appraisal.modifier_worth(game, content.affixes[affix])) > 0:
                        gain, extra = gain + added, [item]
            if gain > most:
                best, most = (*needs.elements(), *extra), gain
        essences = sorted(each for each in game.run.items if content.items[each].imbues)
        worn = [gear.item for gear in game.run.gear.values()]
        for mix in [*product(worn, essences), *combinations_with_replacement(essences, 2)]:
            if Counter(mix) <= have and (gear := _made_by_rule(game, mix)):
                if (gain := self.appraisal.gain_from(game, Loot(gear.item, 1, gear))) > most:
                    best, most = mix, gain
        return best
