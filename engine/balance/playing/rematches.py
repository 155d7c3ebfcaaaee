"""Playing a fight, a floor or a run again, with other dice, other foes, or a gift for the hero."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.balance.playing.arrivals import Arrival, Doorstep, arrivals_of, legs_of, way_in
from engine.balance.playing.moves import Job, answer_prompts, moves, start
from engine.balance.playing.notes import TURN_MS, health_share, weapon_of
from engine.bots.appraisal import belongings_worth
from engine.bots.fighting.real_time import DECISION_MS
from engine.bots.giving import Watch, give, has, take_away, with_stand_ins
from engine.bots.players import Bot, make_bot
from engine.bots.recipes import Lore
from engine.model.content import Content
from engine.model.families.lint import Key
from engine.model.randomness import stream
from engine.model.values import BIGGEST
from engine.rules import events
from engine.rules.creatures.spawning import dismiss, place_enemy, wake_room
from engine.rules.run.game import Game
from engine.rules.run.kit import granted_to_the_hero
from engine.rules.stepping import conclude
from engine.storage.recordings import Recorder
from engine.worldgen.population import first_fight, populate

LONGEST_FIGHT = 1000
"""Decisions, after which it has stalled."""
AFTERMATH_MS = 2000
"""For shots and blasts that outlive the last enemy."""
MOST_REDRAWS = 20_000
ARMS_A_TASK = 4
"""For a `contest`, so that it takes about a second."""
DEATH = 0.25
"""What a death costs beyond the health that was left, as a share of the maximum."""
Ground = Literal["fights", "floors", "runs"]


class Arm(Struct, frozen=True):
    """What is different this time."""

    gifts: tuple[Key, ...] = ()
    flips: bool = False
    """A hero who has the one gift already plays without it."""
    other_dice: bool = False


class Outcome(Struct):
    health_lost: float = 0
    """A share of the maximum, less what was healed."""
    health_before: float = 1
    was_hurt: bool = False
    damage: dict[str, float] = {}
    """Of a fight, by cause, in shares of the maximum."""
    died: bool = False
    won: bool = False
    turns: float = 0
    fights: int = 1
    belongings: float = 0
    has_acted: bool = False
    flipped: bool = False
    weapon: str = ""
    recording: bytes = b""

    @property
    def cost(self) -> float:
        return self.health_lost + DEATH * self.died


class _Rematch:
    def __init__(self, game: Game, job: Job, dice: str, arm: Arm, lore: Lore | None = None) -> None:
        self.game, self.job, self.outcome, self._withheld = game, job, Outcome(), ""
        dice = f"{dice} again" if arm.other_dice else dice
        self.bot, game.run.rng = make_bot(job.bot, dice, lore=lore), stream(dice, "combat")
        self._watch = game.tracer = Watch(game.content, arm.gifts[0]) if arm.flips else None
        self.outcome.health_before = health_share(game)
        for key in arm.gifts:
            self._hand_over(key, arm.flips)
        self.outcome.weapon = weapon_of(game)

    def _hand_over(self, key: Key, flips: bool) -> None:
        game = self.game
        is_its_own = key[0] == "abilities" and key[1] in granted_to_the_hero(game)
        if not (is_its_own or has(game, key)):
            give(game, key)
        elif flips and is_its_own:
            self.outcome.flipped, self._withheld = True, game.content.abilities[key[1]].handle
        elif flips:
            self.outcome.flipped = True
            take_away(game, key)
        # After health was rounded to a new maximum, and before what an item does as it is picked up.
        self.outcome.health_before = health_share(game)
        if game.scratch.pending:
            conclude(game)

    def begin(self, doorstep: Doorstep | None) -> None:
        game = self.game
        self._clock, self._belongings = game.run.clock, belongings_worth(game)
        # A gift may have opened one, which would swallow the step through the door.
        if doorstep and doorstep.command[:6] not in ("", "choose"):
            answer_prompts(game, self.bot.command)
        self.recorder = Recorder(game) if self.job.record else None
        if doorstep:
            doorstep.cross(game, self.recorder)
        self.withhold()

    def withhold(self) -> None:
        if self._withheld:
            self.game.run.waits[self._withheld] = BIGGEST

    def note_hurt(self, event: events.Hurt) -> None:
        self.outcome.was_hurt, damage = True, self.outcome.damage
        share = event.amount / self.game.sheets[self.game.hero].max_hp
        damage[event.cause] = damage.get(event.cause, 0) + share

    def finish(self, won: bool) -> Outcome:
        game, outcome = self.game, self.outcome
        outcome.health_lost, outcome.died = outcome.health_before - health_share(game), game.hero.hp <= 0
        outcome.turns = (game.run.clock - self._clock) / TURN_MS
        outcome.belongings = belongings_worth(game) - self._belongings
        outcome.won, outcome.has_acted = won and not outcome.died, bool(self._watch and self._watch.has_acted)
        outcome.recording = self.recorder.encoded() if self.recorder else b""
        return outcome


def _fill_again(game: Game, index: int, dice: str, fight: str | None) -> None:
    """With one wave of this fight, or of any that the room could hold."""
    content, plan, room = game.content, game.map, game.map.rooms[index]
    for sleeper in [each for each in game.stage.enemies if each.home == index]:
        dismiss(game, sleeper)
    game.scratch.rooms_with_losses = frozenset()
    seeds = (f"{dice}/{each}" for each in range(MOST_REDRAWS))
    seed = next((each for each in seeds if fight in (None, first_fight(content, plan, room, each))), dice)
    ground = sorted(game.terrain.reachable(room.centre)) if room.furnished else []
    ground = [at for at in ground if plan.room_map[at] == index and at not in game.occupant]
    room.waves = populate(content, plan, room, ground, seed)[:1] if ground else []
    if room.waves and game.type_of(index).starts == "on_entry":
        for number, spawn in enumerate(room.waves.pop()):
            place_enemy(game, spawn, index, f"{index}/{number}")
    if game.stage.rooms[index].state == "combat":
        wake_room(game, index)
        conclude(game)


def play_fight(
    content: Content,
    job: Job,
    arrival: Arrival,
    dice: str,
    arm: Arm,
    fight: str | None = None,
    bot: Bot | None = None,
) -> Outcome:
    game = arrival.doorstep.restore(with_stand_ins(content))
    rematch = _Rematch(game, job, dice, arm)
    _fill_again(game, arrival.room, dice, fight)
    rematch.begin(arrival.doorstep)
    run, room, stage = game.run, game.stage.rooms[arrival.room], game.stage
    playing, over_at = moves(game, bot or rematch.bot, rematch.recorder), None
    for _ in range(LONGEST_FIGHT * DECISION_MS // game.step_ms):
        if room.state in ("cleared", "peaceful") or game.stage is not stage:
            over_at = run.clock if over_at is None else over_at
            if run.prompts or not (stage.shots or stage.blasts) or run.clock >= over_at + AFTERMATH_MS:
                break
        rematch.withhold()
        if (move := next(playing, None)) is None:
            break
        for event in move[1]:
            if type(event) is events.Hurt and event.actor is game.hero:
                rematch.note_hurt(event)
    return rematch.finish(over_at is not None or bool(run.ending))


def _play_on(
    content: Content, job: Job, seed: str, entry: Doorstep | None, arm: Arm, one_floor: bool
) -> Outcome:
    content = with_stand_ins(content)
    if entry:
        game = entry.restore(content)
    else:
        # A curse may change the enemies that the first floor places at once.
        curses = [full_id for kind, full_id in arm.gifts if kind == "curses"]
        game, chooser = start(content, job, seed, curses), make_bot(job.bot, seed)
        arm = Arm() if curses else arm
        # Or the weapon that is offered at the start would take the gift's place.
        answer_prompts(game, chooser.command)
    rematch = _Rematch(game, job, seed, arm, entry.lore.copy() if entry else None)
    rematch.begin(entry)
    stage, rematch.outcome.fights = game.stage, int(game.room_state.state == "combat")
    for _, happened in moves(game, rematch.bot, rematch.recorder):
        rematch.withhold()
        rematch.outcome.fights += sum(type(each) is events.FightBegan for each in happened)
        if one_floor and game.stage is not stage:
            break
    return rematch.finish(bool(game.run.ending or (one_floor and game.stage is not stage)))


def _play_run(content: Content, job: Job, seed: str, arm: Arm) -> Outcome:
    if heroes := [full_id for kind, full_id in arm.gifts if kind == "heroes"]:
        job, arm = replace(job, hero=heroes[0]), Arm()
    entry = way_in(content, job, seed) if job.arrived else None
    return _play_on(content, job, seed, entry, arm, bool(job.floor))


def contest(
    content: Content, job: Job, ground: Ground, seed: str, arms: list[Arm], only: int | None = None
) -> list[list[Outcome]]:
    """For each arm, the same fights or floors of one run, or that run. `only` picks one of them."""
    picked = slice(None) if only is None else slice(only, only + 1)
    if ground == "runs":
        return [[_play_run(content, job, seed, arm)] for arm in arms]
    if ground == "floors":
        legs, job = [*enumerate(legs_of(content, job, seed))][picked], replace(job, arrived=False)
        return [
            [
                _play_on(content, job, f"{seed}/floor {n}" if n else seed, leg.entry, arm, True)
                for n, leg in legs
            ]
            for arm in arms
        ]
    arrivals = [*enumerate(arrivals_of(content, job, seed))][picked]
    return [
        [play_fight(content, job, each, f"{seed}/fight {n}", arm) for n, each in arrivals] for arm in arms
    ]
