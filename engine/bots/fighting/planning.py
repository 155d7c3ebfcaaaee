"""Fighting by playing each likely move out on a fork, which shows where pushes and stray blows lead."""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations
from statistics import fmean
from typing import TypeVar

from engine.bots.adding import total
from engine.bots.fighting.fighters import CarefulFighter
from engine.bots.fighting.real_time import RealTimeFight
from engine.bots.fighting.trials import playing_out
from engine.bots.fighting.turns import TurnFight
from engine.bots.routes import MOVES, Route
from engine.model.geometry import CARDINALS
from engine.rules.commands import Command
from engine.rules.run.game import Game

AHEAD_MS = 2000
WHOLE_HEALTH = 60
SUMMON = 0.5
MOST_OPTIONS = 6
SECOND_LOOKS = 2
"""With other dice, so that it does not bank on one fork's luck."""
WORTH_A_CHANGE = 0.3
"""Keeping away looks safe for as far as it can see, so it leaves its first thought only for a clear gain."""
_Move = TypeVar("_Move")


def _worth(game: Game, future: Iterator[Game]) -> float:
    """In blows. The foes' health counts for as long as they have it, so that sooner is better."""
    sheet, standing = game.sheets[game.hero], []
    for twin in future:
        foes = (each for each in twin.awake if twin.is_enemy(each))
        standing.append(total(each.hp * (1 if each.bound_to is None else SUMMON) for each in foes))
        if not (standing[-1] or twin.stage.blasts or twin.stage.shots):
            break
    steps = AHEAD_MS // game.step_ms // (2 if game.real_time else 1)
    left = (total(standing) / steps + standing[-1]) / 2 / max(1, sheet.power)
    return WHOLE_HEALTH * (twin.hero.hp / sheet.max_hp - (twin.hero.hp <= 0)) - left


def _likeliest(options: Iterable[tuple[float, _Move]]) -> list[_Move]:
    return [move for _, move in sorted(options, key=lambda option: -option[0])[:MOST_OPTIONS]]


def _flanks(plan: TurnFight) -> Iterator[tuple[Command, ...]]:
    """Two steps round a corner, from where a push would go another way."""
    game, at, found = plan.game, plan.hero.at, set()
    ways = (
        [*zip(CARDINALS, game.terrain.sides, strict=True)]
        if plan.zones.push and not plan.sheet.rooted
        else []
    )
    for (first, side), (second, turn) in permutations(ways, 2):
        path = at + side, at + side + turn
        if path[1] not in found and all(
            game.terrain.safe[each] and each not in game.occupant for each in path
        ):
            if plan.zones.targets(game, path[1], plan.foes):
                found.add(path[1])
                yield MOVES[first], MOVES[second]


def _best_of(options: list[_Move], worth: Callable[[_Move, int], float]) -> _Move:
    first, *others = options
    worths = [worth(move, 0) for move in others]
    if not others or max(worths) <= worth(first, 0) + WORTH_A_CHANGE:
        return first
    rival = others[worths.index(max(worths))]
    gain = fmean(worth(rival, variant) - worth(first, variant) for variant in range(1, 1 + SECOND_LOOKS))
    return rival if gain > WORTH_A_CHANGE else first


class Planner(CarefulFighter):
    def choose(self, game: Game, plan: TurnFight | RealTimeFight) -> Command:
        if plan.caution < 1 or not plan.foes:
            return super().choose(game, plan)

        def after_moves(moves: tuple[Command, ...], variant: int) -> float:
            script, rehearse = list(moves[1:]), self.rehearsal()

            def policy(twin: Game) -> Command:
                return script.pop(0) if script else rehearse(twin)

            return _worth(game, playing_out(game, moves[0], policy, AHEAD_MS, variant))

        def after_walk(walk: Route, variant: int) -> float:
            double = CarefulFighter(tries_things=False)
            double.next_decision = self.next_decision
            first = double.set_off(game, plan.foes, walk[:])
            return _worth(game, playing_out(game, first, double.command, AHEAD_MS // 2, variant))

        if isinstance(plan, TurnFight):
            return _best_of([*((each,) for each in _likeliest(plan.options())), *_flanks(plan)], after_moves)[
                0
            ]
        return self.set_off(game, plan.foes, _best_of(_likeliest(plan.options()), after_walk))
