"""Careful fighting in real time: each short walk that fits before the next decision is scored."""

from engine.bots.adding import total
from engine.bots.fighting.strikes import is_open, steps_to_strike, zones_of
from engine.bots.routes import Route
from engine.rules.combat.danger import DangerMap
from engine.rules.run.game import Game
from engine.rules.state import Actor
from engine.worldgen.distances import steps_or

DECISION_MS = 250
LONGEST_WALK = 3
LIKED_RANGE = 4
WOUND = 30
AIMED = 2.5
STEP = 0.5
CLOSENESS = 1.5


class RealTimeFight:
    """`caution` falls from 1 as a fight drags on."""

    def __init__(self, game: Game, foes: list[Actor], marks: DangerMap, caution: float) -> None:
        self.game, self.foes, self.marks, self.caution = game, foes, marks, caution
        self.zones, sheet = zones_of(game), game.sheets[game.hero]
        self.steps_left = steps_to_strike(game, self.zones, foes, LIKED_RANGE)
        speed = 0 if sheet.rooted else sheet.speed
        self.tile_ms = 1000 / speed if speed else 1e9
        self.first_ms = max(game.step_ms, -game.hero.stride / speed) if speed else 1e9
        self._standings: dict[int, float] = {}

    def best(self) -> Route:
        return max(self.options(), key=lambda option: option[0])[1]

    def options(self) -> list[tuple[float, Route]]:
        return self._walks([], self.game.hero.at, 0, 0)

    def _walks(
        self, walked: list[int], at: int, arrived: float, cost: float
    ) -> list[tuple[float, list[int]]]:
        game = self.game
        stay = cost + self._wound(at, arrived, DECISION_MS + game.step_ms) + self._trapped(at)
        options = [(self._standing(at) - stay * WOUND * self.caution - 0.02 * len(walked), walked)]
        leaves = self.first_ms + len(walked) * self.tile_ms
        if leaves <= DECISION_MS and len(walked) < LONGEST_WALK:
            cost += self._wound(at, arrived, leaves - game.step_ms) if leaves > game.step_ms else 0
            for side in game.terrain.sides:
                to = at + side
                if game.terrain.walkable[to] and is_open(game, to) and to not in walked:
                    toll = (not game.terrain.safe[to]) + 0.2 * self._touch(to)
                    options += self._walks([to, *walked], to, leaves, cost + toll)
        return options

    def _wound(self, at: int, start: float, end: float) -> float:
        slack = self.game.step_ms
        hits = (
            m.damage for m in self.marks.get(at, ()) if m.lands <= end + slack and m.ends >= start - 2 * slack
        )
        return max((max(0.5, damage) for damage in hits), default=0)

    def _trapped(self, at: int) -> float:
        """The cost of marks that land after the next decision: little, if there is time to walk out."""
        later = [mark for mark in self.marks.get(at, ()) if mark.lands > DECISION_MS]
        if not later:
            return 0
        soonest, terrain = min(mark.lands for mark in later), self.game.terrain
        frontier, steps = {at}, 0
        while steps * self.tile_ms < soonest - DECISION_MS and steps < 6:
            frontier = {a + side for a in frontier for side in terrain.sides if terrain.safe[a + side]}
            steps += 1
            if any(each not in self.marks for each in frontier):
                return 0.04 * steps
        return 0.7 * max(0.5, *(mark.damage for mark in later))

    def _touch(self, at: int) -> float:
        """How likely a foe is to reach a tile before the next decision has taken effect."""
        game, chance = self.game, 0.0
        for foe in self.foes:
            idle = foe.windup is not None or foe.busy_until > game.run.clock + DECISION_MS
            covers = 0 if idle else (foe.stride + game.sheet(foe).speed * (DECISION_MS + 50)) / 1000
            chance += game.map.steps(at, foe.at) <= covers
        return chance

    def _standing(self, at: int) -> float:
        if at not in self._standings:
            game = self.game
            score = -STEP * steps_or(self.steps_left, at, 40) if self.steps_left else 0
            if aims := self.zones.clear_targets(game, at, self.foes):
                score += AIMED + 0.2 * max(map(len, aims.values()))
            gaps = [game.map.steps(at, foe.at) for foe in self.foes]
            too_near = [(LIKED_RANGE - gap) ** 2 for gap in gaps if gap < LIKED_RANGE]
            danger = CLOSENESS * total(too_near) / 3 if self.zones.shot else 0
            if min(gaps, default=99) <= LIKED_RANGE + 1:
                danger += 0.4 * total(not game.terrain.safe[at + side] for side in game.terrain.sides)
            danger += WOUND * (
                0.6 * self._touch(at) + (not game.terrain.safe[at] and at not in game.terrain.doors)
            )
            self._standings[at] = score - danger * self.caution
        return self._standings[at]
