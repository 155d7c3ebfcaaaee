"""The bots. They see only what a player sees, know no content by id, and decide every 250 ms."""

from typing import Protocol

from engine.bots.appraisal import Appraisal
from engine.bots.choices import Choices
from engine.bots.drafting import Drafting
from engine.bots.errands import Errands
from engine.bots.fighting.fighters import CarefulFighter, Fighter, Overlooks
from engine.bots.fighting.planning import Planner
from engine.bots.fighting.real_time import DECISION_MS
from engine.bots.fighting.trials import untried
from engine.bots.measures import Measured
from engine.bots.recipes import Lore
from engine.bots.routes import MOVES
from engine.model.geometry import CARDINALS, DIAGONALS
from engine.model.randomness import Rng, stream
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game

OVERLOOKED = 0.15


class Bot(Protocol):
    def command(self, game: Game) -> Command: ...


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
        uses += [MOVES[way] for way in DIAGONALS * 4 * game.map.diagonals]
        self.held = self.rng.pick((*self.KEYS, *uses) if uses else self.KEYS)
        return self.held


class Player:
    """Answers prompts, fights, and runs errands. Only one that fights with care shops and crafts."""

    def __init__(self, seed: str, fighter: Fighter, appraisal: Appraisal, lore: Lore) -> None:
        self.fighter, self.rng = fighter, stream(seed, "bot")
        self.choices = Choices(appraisal, stream(seed, "whim"), isinstance(fighter, CarefulFighter), lore)
        self.errands: Errands | None = None

    def command(self, game: Game) -> Command:
        fighter, choices = self.fighter, self.choices
        if choices.thrifty:
            choices.cookbook.listen(game)
        if game.run.prompts:
            if game.real_time:
                # Or it would go on pushing at whatever asked.
                fighter.walk.clear()
            return choices.answer(game)
        if game.real_time:
            if game.run.clock < fighter.next_decision:
                return fighter.carry_on(game)
            fighter.next_decision = game.run.clock + DECISION_MS
        errands, stage = self.errands, game.stage
        if errands is None or errands.stage is not stage or errands.game is not game:
            errands = self.errands = Errands(game, self.rng, choices)
        if (game.awake or stage.blasts or stage.shots) and (command := fighter.fight(game)):
            errands.route.clear()
            return command
        if choices.thrifty and (use := fighter.use_between_fights(game)):
            fighter.walk = []
            return use
        command = errands.command()
        if game.real_time:
            fighter.walk, fighter.aims = errands.route, {}
        return command


def _overlooking(seed: str) -> Overlooks:
    salt = stream(seed, "overlooks").state
    return lambda threat: Rng((threat * 0x9E3779B97F4A7C15 ^ salt) % 2**64).random() < OVERLOOKED


def make_bot(name: str, seed: str, appraisal: Appraisal | None = None, lore: Lore | None = None) -> Bot:
    if name == "planner":
        return Player(seed, Planner(), appraisal or Drafting(), lore or Lore())
    if name in ("careful", "average", "unaided"):
        fighter = CarefulFighter(_overlooking(seed) if name == "average" else None, name != "unaided")
        return Player(seed, fighter, appraisal or Measured(), lore or Lore())
    return Player(seed, Fighter(), appraisal or Measured(), Lore()) if name == "reckless" else RandomBot(seed)
