"""What a fork has come to, in points. An ordinary foe has 6 of them, and its death gives 3."""

from math import log1p
from statistics import mean

from engine.bots.adding import total
from engine.bots.appraisal import GUESS, shown_counters, stats_worth
from engine.model.kinds.modifiers import StatusType
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value
from engine.rules.run.sheets import Sheet
from engine.rules.state import Actor, Loot

FOE, KILL, DEATH = 6, 3, 1000
WOUNDS, DEEP_WOUNDS = 15, 45
"""All of the hero's health, and what it adds that the last of it matters most."""
ALLY, STATUS, GOOD_THING, COUNTER = 4, 0.6, 2, 2


class Judge:
    """Of the forks of one game at one moment."""

    def __init__(self, game: Game, foes: list[Actor]) -> None:
        self._sheet = sheet = game.sheets[game.hero]
        usual_health = mean([game.sheet(foe).max_hp for foe in foes] or [1])
        self.usual_health = min(usual_health, 6 * max(1, sheet.power))
        self.max_hp, self.in_a_fight = sheet.max_hp, bool(foes)
        # Forks share the game's loot and its hero's sheet, so each of those is valued once.
        self._shared_loot = {id(loot) for pile in game.stage.loot.values() for loot in pile}
        self._of_shared: dict[int, float] = {}

    def worth(self, game: Game) -> float:
        if ending := game.run.ending:
            return DEATH if ending.won else -DEATH
        hero, sheet = game.hero, game.sheets[game.hero]
        lost = 1 - hero.hp / self.max_hp
        points = -WOUNDS * lost - DEEP_WOUNDS * max(0, lost) ** 2
        points += total([self._creature(game, each) for each in game.stage.enemies])
        points += self._carried(game, sheet) + stats_worth(game.hero_type, hero.bonus)
        for dose in hero.statuses.values() if self.in_a_fight else ():
            points += GOOD_THING if dose.side == hero.side else -GOOD_THING
        points += GOOD_THING * (len(game.run.prompts) + len(game.run.identified) + len(game.run.abilities))
        points += GOOD_THING / 2 * total(game.run.items.values())
        for pile in game.stage.loot.values():
            for loot in pile:
                points += self._of_shared[id(loot)] if id(loot) in self._of_shared else self._loot(game, loot)
        counted = [counter_value(game, each) for each in shown_counters(game.content)]
        return points + total([COUNTER * log1p(each) for each in counted if each > 0])

    def _loot(self, game: Game, loot: Loot) -> float:
        worth = 0 if loot.shop else max(0, GUESS.gain_from(game, loot)) / 2
        if id(loot) in self._shared_loot:
            self._of_shared[id(loot)] = worth
        return worth

    def _carried(self, game: Game, sheet: Sheet) -> float:
        if id(sheet) in self._of_shared:
            return self._of_shared[id(sheet)]
        # What only lasts a while is of no use between fights.
        lasting = [each for each in sheet.carried if self.in_a_fight or not isinstance(each, StatusType)]
        worth = total([GUESS.modifier_worth(game, each) for each in lasting])
        if sheet is self._sheet:
            self._of_shared[id(sheet)] = worth
        return worth

    def _creature(self, game: Game, actor: Actor) -> float:
        size, side = FOE * actor.hp / self.usual_health + KILL, game.hero.side
        if not game.is_enemy(actor):
            return min(2 * ALLY, ALLY + size / 4) if actor.side == side else ALLY
        doses = actor.statuses.values()
        hampered = STATUS * total([min(5, x.stacks) for x in doses if x.side == side]) if doses else 0
        return hampered - size - game.sheets[actor].power / 2 + KILL * (actor.side != actor.own_side)
