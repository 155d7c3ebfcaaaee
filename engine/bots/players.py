"""The four bots. They see only what a player sees, know no content by id, and decide every 250 ms."""

from collections import Counter
from typing import Protocol

from engine.bots.choices import answer_prompt
from engine.bots.errands import Errands
from engine.bots.real_time import DECISION_MS, RealTimeFight
from engine.bots.routes import MOVES, Route, next_move
from engine.bots.strikes import approach, is_fruitless, walk_back, zones_of
from engine.bots.trials import Policy, best_use, untried
from engine.bots.turns import TurnFight
from engine.model.geometry import CARDINALS, STILL, Vector
from engine.model.randomness import Rng, stream
from engine.rules.combat.danger import DangerMap, danger_map
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game
from engine.rules.space.sight import in_view
from engine.rules.state import Actor

OVERLOOKED = 0.15
MOST_USES_A_ROOM = 100
PATIENCE = 12
"""Decisions without hurting anyone, after which a careful bot begins to accept wounds."""


class Bot(Protocol):
    def command(self, game: Game) -> Command: ...


def _breaks_step(game: Game) -> bool:
    """A foe that moves whenever the hero does may never end up beside it, unless the hero skips a turn."""
    return game.run.clock % (5 * DECISION_MS) == 0 and is_fruitless(game)


class RandomBot:
    """Presses keys."""

    KEYS = (
        *(MOVES[way] for way in CARDINALS * 8),
        *(Command(aim=way) for way in CARDINALS),
        *(Command("dodge", way) for way in CARDINALS),
        *(Command("bomb"), Command("take"), Command("salvage"), WAIT),
    )

    def __init__(self, seed: str) -> None:
        self.rng, self.held = stream(seed, "bot"), WAIT

    def command(self, game: Game) -> Command:
        if game.run.prompts:
            return self.rng.pick((Command("cancel"), Command("choose", choice=self.rng.between(0, 2))))
        if game.run.clock % DECISION_MS and self.held.action == "move":
            return self.held
        uses = [Command("use", way, items=(each.id,)) for each in untried(game) for way in CARDINALS]
        self.held = self.rng.pick((*self.KEYS, *uses) if uses else self.KEYS)
        return self.held


class RecklessBot:
    """Fights, and never avoids danger."""

    thrifty = False

    def __init__(self, seed: str) -> None:
        self.rng = stream(seed, "bot")
        self.errands: Errands | None = None
        self.next_decision = 0
        self.last_seen: dict[int, int] = {}
        self.walk: Route = []
        self.aims: dict[int, Vector] = {}

    def command(self, game: Game) -> Command:
        if game.run.prompts:
            if game.real_time:
                # Or it would go on pushing at whatever asked.
                self.walk.clear()
            return answer_prompt(game, self.thrifty)
        if game.real_time:
            if game.run.clock < self.next_decision:
                return self._carry_on(game)
            self.next_decision = game.run.clock + DECISION_MS
        errands, stage = self.errands, game.stage
        if errands is None or errands.stage is not stage or errands.game is not game:
            errands = self.errands = Errands(game, self.rng, self.thrifty)
        if (game.awake or stage.blasts or stage.shots) and (command := self.fight(game)):
            errands.route.clear()
            return command
        if self.thrifty and (use := self.use_between_fights(game)):
            self.walk = []
            return use
        command = errands.command()
        if game.real_time:
            self.walk, self.aims = errands.route, {}
        return command

    def use_between_fights(self, game: Game) -> Command | None:
        return None

    def known_foes(self, game: Game) -> list[Actor]:
        """Those in view, and those that are still where they were last seen."""
        foes = game.awake
        if game.has_company:
            # One that is charmed still holds the doors shut, and so is the last to be fought.
            foes = [each for each in foes if each.side not in game.friendly] or [*filter(game.is_enemy, foes)]
        if game.sees_by_rooms:
            return foes
        view = in_view(game)
        self.last_seen.update((foe.id, foe.at) for foe in foes if foe.at in view)
        return [foe for foe in foes if self.last_seen.get(foe.id) == foe.at]

    def _carry_on(self, game: Game) -> Command:
        """Between decisions in real time, it does what it had planned."""
        move = next_move(game, self.walk) or WAIT
        return Command(move=move.move, aim=self.aims.get(game.hero.at, STILL)) if self.aims else move

    def _set_off(self, game: Game, foes: list[Actor], walk: Route) -> Command:
        self.walk, self.aims, zones = walk, {}, zones_of(game)
        for at in (game.hero.at, *walk[-3:]):
            if targets := zones.clear_targets(game, at, foes):
                nearness = {
                    aim: min(game.map.steps(at, foe.at) for foe in hit) for aim, hit in targets.items()
                }
                self.aims[at] = min(nearness, key=nearness.__getitem__)
        return self._carry_on(game)

    def fight(self, game: Game) -> Command | None:
        foes, zones = self.known_foes(game), zones_of(game)
        if targets := zones.clear_targets(game, game.hero.at, foes):
            if game.real_time:
                return self._set_off(game, foes, [])
            aim = max(targets, key=lambda aim: len(targets[aim])) if len(targets) > 1 else next(iter(targets))
            return WAIT if game.sheets[game.hero].stunned else Command(aim=aim)
        if not (found := approach(game, zones, foes)):
            return None
        walk = walk_back(game, found[1], found[0])
        if game.real_time:
            return self._set_off(game, foes, walk)
        return WAIT if game.sheets[game.hero].rooted or _breaks_step(game) else next_move(game, walk)


class CarefulBot(RecklessBot):
    """Looks ahead on the danger map, and uses all that it finds. It can overlook a share of attacks."""

    thrifty = True

    def __init__(self, seed: str, overlooked: float = 0) -> None:
        super().__init__(seed)
        self.overlooked, self.salt = overlooked, stream(seed, "overlooks").state
        self.foes_health, self.idle = 0.0, 0
        self.tries_things = True
        self._last_tried: object = None
        self._uses: Counter[tuple[int, int]] = Counter()

    def _rehearsal(self) -> Policy:
        """Itself, for playing a fork on: it overlooks the same attacks, and tries nothing more."""
        double = CarefulBot("", self.overlooked)
        double.salt, double.tries_things = self.salt, False

        def command(game: Game) -> Command:
            if game.real_time and game.run.clock < double.next_decision:
                return double._carry_on(game)
            double.next_decision, double.walk, double.aims = game.run.clock + DECISION_MS, [], {}
            return double.fight(game) or WAIT

        return command

    def _use(self, game: Game, foes: list[Actor], planned: Command) -> Command | None:
        """A misjudged use must not hold it for ever, so it makes only so many in one room."""
        room = (len(game.run.cleared), game.stage.room)
        if self.tries_things and untried(game) and self._uses[room] < MOST_USES_A_ROOM:
            if use := best_use(game, foes, planned, self._rehearsal):
                self._uses[room] += 1
                self.next_decision = 0
                return use
        return None

    def use_between_fights(self, game: Game) -> Command | None:
        """It looks again only when something has changed."""
        if not (ready := untried(game)):
            return None
        now = (game.stage.room, game.hero.hp, len(game.stage.loot), game.run.items.copy(), ready)
        use = None if now == self._last_tried else self._use(game, [], WAIT)
        self._last_tried = None if use else now
        return use

    def _marks(self, game: Game) -> DangerMap:
        marks = danger_map(game)
        if not (self.overlooked and marks):
            return marks
        threats = {mark.threat for each in marks.values() for mark in each}
        missed = {threat for threat in threats if self.overlooks(threat)}
        kept = ((at, [mark for mark in each if mark.threat not in missed]) for at, each in marks.items())
        return {at: each for at, each in kept if each} if missed else marks

    def overlooks(self, threat: int) -> bool:
        return Rng((threat * 0x9E3779B97F4A7C15 ^ self.salt) % 2**64).random() < self.overlooked

    def _caution(self, foes: list[Actor]) -> float:
        health = sum(foe.hp for foe in foes if foe.origin != "summon" or foe.bound_to is None)
        self.idle = 0 if health < self.foes_health or not foes else self.idle + 1
        self.foes_health = health
        return max(0.02, min(1, 2 - self.idle / PATIENCE))

    def fight(self, game: Game) -> Command | None:
        foes, marks, at = self.known_foes(game), self._marks(game), game.hero.at
        plan = (RealTimeFight if game.real_time else TurnFight)(game, foes, marks, self._caution(foes))
        if not plan.steps_left and not any(game.map.steps(at, each) <= 3 for each in marks):
            return None
        if isinstance(plan, RealTimeFight):
            planned = self._set_off(game, foes, plan.best())
        else:
            planned = WAIT if _breaks_step(game) and at not in marks else plan.best()
        return self._use(game, foes, planned) or planned


def make_bot(name: str, seed: str) -> Bot:
    if name in ("careful", "average"):
        return CarefulBot(seed, OVERLOOKED if name == "average" else 0)
    return RecklessBot(seed) if name == "reckless" else RandomBot(seed)
