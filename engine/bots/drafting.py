"""Choosing for a build: a boon is tried with what the hero has, and a piece counts for what it leads to."""

from engine.bots.measures import Measured, key_of
from engine.bots.sparring import Sparring
from engine.model.kinds.modifiers import Boon, Modifier
from engine.rules.run.game import Game
from engine.rules.run.resources import carried_ids

CHANCE_OF_A_PIECE = 0.3
LEAST_BONUS = 2
"""One that waits on its own pieces shows nothing when it is tried alone."""


class Drafting(Measured):
    def __init__(self) -> None:
        self._with_this_build: tuple[object, Sparring] | None = None

    def modifier_worth(self, game: Game, modifier: Modifier) -> float:
        content, worth = game.content, super().modifier_worth(game, modifier)
        bonuses: list[tuple[Modifier, list[str], int]] = [
            *((each, each.needs, len(each.needs)) for each in content.synergies.values()),
            *((each, each.pieces, each.count) for each in content.sets.values()),
        ]
        for bonus, pieces, count in bonuses:
            if modifier.id in pieces:
                lacking = max(0, count - len(carried_ids(game).union([modifier.id]).intersection(pieces)))
                worth += max(LEAST_BONUS, super().modifier_worth(game, bonus)) * CHANCE_OF_A_PIECE**lacking
        return worth

    def behaviour_worth(self, game: Game, modifier: Modifier) -> float:
        alone = super().behaviour_worth(game, modifier)
        if not isinstance(modifier, Boon):
            return alone
        # Half of each, as one set of bouts is a rough measure.
        return (alone + self._sparring(game).worth_of(key_of(modifier))) / 2

    def _sparring(self, game: Game) -> Sparring:
        run, bonus = game.run, dict(game.hero.bonus)
        gear, items, boons = dict(run.gear), dict(run.items), run.boons[:]
        build = gear, items, boons, bonus

        def outfit(double: Game, bout: int) -> None:
            double.run.gear, double.run.items, double.run.boons = dict(gear), dict(items), boons[:]
            double.hero.bonus = dict(bonus)

        if self._with_this_build is None or self._with_this_build[0] != build:
            self._with_this_build = build, Sparring(game, outfit)
        return self._with_this_build[1]
