"""Fighting by playing each likely move out on a fork, which shows where pushes and stray blows lead."""

from engine.bots.fighting.fighters import CarefulFighter
from engine.bots.fighting.real_time import RealTimeFight
from engine.bots.fighting.trials import Judge, played_out
from engine.bots.fighting.turns import TurnFight
from engine.bots.routes import Route
from engine.rules.commands import Command
from engine.rules.run.game import Game

AHEAD_MS = 2000
MOST_MOVES = 6
MOST_WALKS = 4
INSTINCT = 0.15
"""The weight of a move's own score, which settles near ties in favour of getting on with it."""


class Planner(CarefulFighter):
    def choose(self, game: Game, plan: TurnFight | RealTimeFight) -> Command:
        # What is put off for a turn looks as good two seconds on, so a fight that drags is fought plainly.
        if plan.caution < 1 or not plan.foes:
            return super().choose(game, plan)
        judge = Judge(game, plan.foes)

        def after_move(option: tuple[float, Command]) -> float:
            ending = played_out(game, option[1], self.rehearsal(), AHEAD_MS)
            return judge.worth(ending) + INSTINCT * option[0]

        def after_walk(option: tuple[float, Route]) -> float:
            double = CarefulFighter(tries_things=False)
            double.next_decision = self.next_decision
            first = double.set_off(game, plan.foes, option[1][:])
            return judge.worth(played_out(game, first, double.command, AHEAD_MS // 2)) + INSTINCT * option[0]

        if isinstance(plan, TurnFight):
            moves = sorted(plan.options(), key=lambda option: -option[0])
            return max(moves[:MOST_MOVES], key=after_move)[1]
        walks = sorted(plan.options(), key=lambda option: -option[0])
        return self.set_off(game, plan.foes, max(walks[:MOST_WALKS], key=after_walk)[1])
