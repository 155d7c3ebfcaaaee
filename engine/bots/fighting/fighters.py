"""A bot's conduct in a fight: reckless, or careful."""

from collections import Counter
from collections.abc import Callable

from engine.bots.adding import total
from engine.bots.fighting.real_time import DECISION_MS, RealTimeFight
from engine.bots.fighting.strikes import approach, is_fruitless, walk_back, zones_of
from engine.bots.fighting.trials import Policy, best_use, untried
from engine.bots.fighting.turns import TurnFight
from engine.bots.routes import Route, next_move
from engine.model.geometry import STILL, Vector
from engine.rules.combat.danger import DangerMap, danger_map
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable
from engine.rules.space.sight import in_view
from engine.rules.state import Actor

MOST_USES_A_ROOM = 100
SPELL_MS, CHASE_MS = 10_000, 20_000
PATIENCE = 12
"""Decisions without hurting anyone, after which a careful bot begins to accept wounds."""
Overlooks = Callable[[int], bool]
"""Whether it fails to see an attack, by the attack's id."""


class Fighter:
    """Fights, and never avoids danger."""

    def __init__(self) -> None:
        self.next_decision = 0
        self.last_seen: dict[int, int] = {}
        self.walk: Route = []
        self._chosen_way: Route = []
        self.aims: dict[int, Vector] = {}
        self._unhurt_since: tuple[float, int] = (0, 0)
        """The foes' health, and when it came to that."""

    def command(self, game: Game) -> Command:
        """For a game in which there is nothing to do but fight."""
        if game.real_time and game.run.clock < self.next_decision:
            return self.carry_on(game)
        self.next_decision, self.walk, self.aims = game.run.clock + DECISION_MS, [], {}
        return self.fight(game) or WAIT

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

    def carry_on(self, game: Game) -> Command:
        """Between decisions in real time, it does what it had planned."""
        move = next_move(game, self.walk) or WAIT
        return Command(move=move.move, aim=self.aims.get(game.hero.at, STILL)) if self.aims else move

    def set_off(self, game: Game, foes: list[Actor], walk: Route) -> Command:
        self.walk, self.aims, zones = walk, {}, zones_of(game)
        for at in (game.hero.at, *walk[-3:]):
            if targets := zones.clear_targets(game, at, foes):
                nearness = {
                    aim: min(game.map.steps(at, foe.at) for foe in hit) for aim, hit in targets.items()
                }
                self.aims[at] = min(nearness, key=nearness.__getitem__)
        return self.carry_on(game)

    def _gets_nowhere(self, game: Game, foes: list[Actor]) -> bool:
        """A fight outside any room has no clock of the room's to go by."""
        if (health := total(each.hp for each in foes)) != self._unhurt_since[0] and foes:
            self._unhurt_since = health, game.run.clock
        return is_fruitless(game) or (
            not game.room_state.locked and game.run.clock - self._unhurt_since[1] > CHASE_MS
        )

    def _unstick(self, game: Game, foes: list[Actor]) -> Command | None:
        """For a foe that mirrors each move. By spells, it skips a turn now and then, or keeps to one way."""
        zones, clock = zones_of(game), game.run.clock
        if not clock // SPELL_MS % 2 or zones.targets(game, game.hero.at, foes):
            self._chosen_way = []
            return WAIT if clock % (5 * DECISION_MS) == 0 else None
        if not next_move(game, self._chosen_way) and (found := approach(game, zones, foes)):
            self._chosen_way = walk_back(game, found[1], found[0])
        return None if game.sheets[game.hero].rooted else next_move(game, self._chosen_way)

    def fight(self, game: Game) -> Command | None:
        foes, zones = self.known_foes(game), zones_of(game)
        if targets := zones.clear_targets(game, game.hero.at, foes):
            if game.real_time:
                return self.set_off(game, foes, [])
            aim = max(targets, key=lambda aim: len(targets[aim])) if len(targets) > 1 else next(iter(targets))
            return WAIT if game.sheets[game.hero].stunned else Command(aim=aim)
        if not (found := approach(game, zones, foes)):
            return None
        walk = walk_back(game, found[1], found[0])
        if game.real_time:
            return self.set_off(game, foes, walk)
        if game.sheets[game.hero].rooted:
            return WAIT
        return (self._gets_nowhere(game, foes) and self._unstick(game, foes)) or next_move(game, walk)


class CarefulFighter(Fighter):
    """Reads the danger map, and uses abilities and items."""

    def __init__(self, overlooks: Overlooks | None = None, tries_things: bool = True) -> None:
        super().__init__()
        self.overlooks, self.tries_things = overlooks, tries_things
        self.foes_health, self.idle = 0.0, 0
        self._last_tried: object = None
        self._next_trial = 0
        self._uses: Counter[tuple[int, int]] = Counter()

    def rehearsal(self) -> Policy:
        """Itself, for playing a fork on: it overlooks the same attacks, and tries nothing more."""
        return CarefulFighter(self.overlooks, tries_things=False).command

    def _use(self, game: Game, ready: list[Usable], foes: list[Actor], planned: Command) -> Command | None:
        """A misjudged use must not hold it for ever, so it makes only so many in one room."""
        room = (len(game.run.cleared), game.stage.room)
        if ready and self._uses[room] < MOST_USES_A_ROOM:
            if use := best_use(game, ready, foes, planned, self.rehearsal):
                self._uses[room] += 1
                self.next_decision = 0
                return use
        return None

    def _use_in_a_fight(
        self, game: Game, foes: list[Actor], planned: Command, is_marked: bool
    ) -> Command | None:
        """Trials are slow. After one that found nothing it lets a turn pass, unless it is about to be hit."""
        if not self.tries_things or (game.run.clock < self._next_trial and not is_marked):
            return None
        use = self._use(game, untried(game), foes, planned)
        self._next_trial = 0 if use else game.run.clock + 2 * DECISION_MS
        return use

    def use_between_fights(self, game: Game) -> Command | None:
        """Of what needs no aim. It looks again only when something has changed."""
        if not (self.tries_things and game.content.kinds["abilities"]):
            return None
        run = game.run
        now = (
            game.stage.room,
            game.hero.hp,
            len(game.stage.loot),
            [*run.items.items()],
            [*run.waits],
            [*run.spent.values()],
        )
        if now == self._last_tried:
            return None
        use = self._use(game, [each for each in untried(game) if not each.ability.aim], [], WAIT)
        self._last_tried = None if use else now
        return use

    def _marks(self, game: Game) -> DangerMap:
        marks = danger_map(game)
        if not (self.overlooks and marks):
            return marks
        threats = {mark.threat for each in marks.values() for mark in each}
        missed = {threat for threat in threats if self.overlooks(threat)}
        kept = ((at, [mark for mark in each if mark.threat not in missed]) for at, each in marks.items())
        return {at: each for at, each in kept if each} if missed else marks

    def _caution(self, foes: list[Actor]) -> float:
        health = total(foe.hp for foe in foes if foe.origin != "summon" or foe.bound_to is None)
        self.idle = 0 if health < self.foes_health or not foes else self.idle + 1
        self.foes_health = health
        return max(0.02, min(1, 2 - self.idle / PATIENCE))

    def choose(self, game: Game, plan: TurnFight | RealTimeFight) -> Command:
        return self.set_off(game, plan.foes, plan.best()) if isinstance(plan, RealTimeFight) else plan.best()

    def fight(self, game: Game) -> Command | None:
        foes, marks, at = self.known_foes(game), self._marks(game), game.hero.at
        plan = (RealTimeFight if game.real_time else TurnFight)(game, foes, marks, self._caution(foes))
        if not plan.steps_left and not any(game.map.steps(at, each) <= 3 for each in marks):
            return None
        is_stuck = self._gets_nowhere(game, foes) and not game.real_time and at not in marks
        planned = (is_stuck and self._unstick(game, foes)) or self.choose(game, plan)
        return self._use_in_a_fight(game, foes, planned, at in marks) or planned
