"""Ways of playing that take no thought, and yet win without a scratch."""

from collections import defaultdict
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from engine.balance.hunting.loops import Loop
from engine.balance.playing.arrivals import Arrival, arrivals_of
from engine.balance.playing.moves import Job, walk_away
from engine.balance.playing.rematches import Arm, Outcome, play_fight
from engine.bots.appraisal import GUESS
from engine.bots.fighting.strikes import zones_of
from engine.bots.fighting.trials import aims_of, untried
from engine.bots.players import Bot, make_bot
from engine.model.content import Content
from engine.model.families.lint import Key
from engine.model.values import short_id
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game
from engine.storage.recordings import Recording

FEWEST_FIGHTS = 40
"""All of them must be won unhurt."""
Fights = list[tuple[Arrival, str | None]]


class _Standing:
    """It never moves."""

    def __init__(self, strikes: bool = False, uses: bool = False) -> None:
        self.strikes, self.uses, self._used_at = strikes, uses, -1

    def command(self, game: Game) -> Command:
        if game.run.prompts:
            return walk_away(game)
        foes = [each for each in game.awake if game.is_enemy(each)]
        for usable in untried(game) if self.uses and self._used_at != game.run.clock else ():
            for use in aims_of(game, usable, foes):
                self._used_at = game.run.clock
                return use
        aims = zones_of(game).targets(game, game.hero.at, foes) if self.strikes else {}
        return Command(aim=next(iter(aims))) if aims and not game.sheets[game.hero].stunned else WAIT


_CHARGING = "walking up and striking"
_WAYS: dict[str, Callable[[], Bot]] = {
    "standing still": _Standing,
    "standing and using abilities": lambda: _Standing(uses=True),
    "standing and striking": lambda: _Standing(strikes=True),
    _CHARGING: lambda: make_bot("reckless", "", GUESS),
}


def _play(
    content: Content, job: Job, fights: Fights, pieces: tuple[Key, ...], how: str, number: int
) -> Outcome:
    arrival, foe = fights[number % len(fights)]
    return play_fight(content, job, arrival, f"riskless/{number}", Arm(pieces), foe, _WAYS[how]())


def _always_wins(content: Content, job: Job, fights: Fights, pieces: tuple[Key, ...], how: str) -> bool:
    outcomes = (_play(content, job, fights, pieces, how, n) for n in range(max(FEWEST_FIGHTS, len(fights))))
    return all(each.won and not each.was_hurt and each.health_lost <= 0 for each in outcomes)


def riskless_wins(
    content: Content, job: Job, seeds: list[str], pieces: tuple[Key, ...], known: set[str]
) -> list[Loop]:
    """Against everything, or without a step against one boss. Those `known` to fall anyway are left out."""
    arrivals = [each for seed in seeds for each in arrivals_of(content, job, seed)]
    groups: dict[str, Fights] = defaultdict(list)
    everything = "everything"
    # The hardest first, as the first wound ends a trial.
    groups[everything] = [(each, None) for each in sorted(arrivals, key=lambda each: each.kind != "boss")]
    for arrival in (each for each in arrivals if each.kind != "encounter"):
        for foe in arrival.odds:
            groups[short_id(foe)].append((arrival, foe))
    found: list[Loop] = []
    for name, fights in groups.items():
        if fights and known.isdisjoint([name, everything]):
            ways = (how for how in _WAYS if name == everything or how != _CHARGING)
            if how := next((each for each in ways if _always_wins(content, job, fights, pieces, each)), None):
                recording = _play(content, replace(job, record=True), fights, pieces, how, 0).recording
                commands = msgspec.json.decode(recording, type=Recording).commands
                found.append(Loop({"win": 1}, commands, how, name, pieces, recording))
                known = known | {name}
    return found
