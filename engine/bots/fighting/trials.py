"""Using abilities and items that a bot has never seen, by trying each on a fork."""

from collections.abc import Callable, Iterator, Sequence

from engine.bots.adding import total
from engine.bots.fighting.judging import Judge
from engine.model.geometry import STILL
from engine.rules.commands import WAIT, Command
from engine.rules.events import Hurt
from engine.rules.fork import fork
from engine.rules.items.knowledge import is_identified
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, usables_of
from engine.rules.run.scope import Scope
from engine.rules.state import Actor
from engine.rules.stepping import step
from engine.rules.turns.abilities import scope_for, why_unready

MOST_AIMS = 6
AHEAD_MS = 1000
BLOWS = 500
"""In the judge's points, for all of the hero's health, on top of its own price for wounds.

Or it would trade for speed the health that it walks to save.
"""
SPENT_ITEM, SPENT_CHARGE, ANY_USE = 2, 1, 0.3
Policy = Callable[[Game], Command]


def use_command(game: Game, usable: Usable, at: int | None) -> Command:
    return Command("use", items=(usable.id,), at=None if at is None else game.map.vector(game.hero.at, at))


def untried(game: Game) -> list[Usable]:
    """All but the short forms, which the bots know by heart."""
    if not (written := game.content.kinds["abilities"]):
        return []
    return [each for each in usables_of(game) if each.ability.id in written and not why_unready(game, each)]


def aims_of(game: Game, usable: Usable, foes: list[Actor]) -> list[Command]:
    aim, hero, steps = usable.ability.aim, game.hero.at, game.map.steps
    places: Sequence[int | None] = [None]
    if aim and aim.picks != "nothing":
        open_to_it = aim.places(game)
        nearest = game.map.nearest([foe.at for foe in foes], hero)
        if aim.picks == "tile" and open_to_it:
            # On or toward the foes, beside the hero, and as far from them as can be.
            wanted = [game.map.nearest(open_to_it, at)[0] for at in nearest[:3]]
            free = [at for at in open_to_it if game.terrain.safe[at] and at not in game.occupant]
            wanted += game.map.nearest(free, nearest[0])[:1] if nearest else []
            wanted += game.map.nearest(free, hero)[:1]
            wanted += sorted(free, key=lambda at: -total(steps(at, each) for each in nearest))[:1]
        else:
            wanted = sorted(open_to_it, key=lambda at: min((steps(at, each) for each in nearest), default=0))
        places = [*dict.fromkeys(wanted)][:MOST_AIMS]
    commands = (use_command(game, usable, at) for at in places)
    return [each for each in commands if isinstance(scope_for(game, usable, STILL, each.at), Scope)]


def _playing_on(twin: Game, policy: Policy, until: int) -> Iterator[Game]:
    while twin.run.clock < until and not (twin.run.ending or twin.run.prompts):
        before = twin.run.clock
        step(twin, policy(twin))
        if twin.run.clock == before:
            step(twin, WAIT)
        yield twin


def playing_out(game: Game, first: Command, policy: Policy, ahead_ms: int, variant: int) -> Iterator[Game]:
    """One fork, after each of its steps."""
    step(twin := fork(game, variant), first)
    yield twin
    yield from _playing_on(twin, policy, game.run.clock + ahead_ms)


class _Trial:
    """A command on a fork. It can be judged at once, and again after the fork has been played on."""

    def __init__(self, judge: Judge, game: Game, command: Command) -> None:
        self.judge, self.command, self._until = judge, command, game.run.clock + AHEAD_MS
        step(twin := fork(game), command)
        self._twin, self._hurt = twin, _just_lost(twin)

    def worth(self) -> float:
        return self.judge.worth(self._twin) - BLOWS * self._hurt / self.judge.max_hp

    def worth_later(self, policy: Policy) -> float:
        for twin in _playing_on(self._twin, policy, self._until):
            self._hurt += _just_lost(twin)
        return self.worth()


def _just_lost(game: Game) -> float:
    return total([each.amount for each in game.events if type(each) is Hurt and each.actor is game.hero])


def best_use(
    game: Game, usables: list[Usable], foes: list[Actor], planned: Command, policy: Callable[[], Policy]
) -> Command | None:
    """A use that comes out better than what was planned. `policy` makes a player for the turns after it."""
    judge, best, most, usual = Judge(game, foes), None, 0.0, None
    for usable in usables:
        commands = aims_of(game, usable, foes)
        if commands and usable.item and not is_identified(game, usable.item):
            # A fork would tell what it is. A player would try it while all is well.
            if game.hero.hp > judge.max_hp / 2 and bool(foes) == bool(usable.ability.aim):
                return commands[0]
        elif commands:
            trials = [_Trial(judge, game, each) for each in commands]
            trial = max(trials, key=_Trial.worth) if len(trials) > 1 else trials[0]
            ahead = policy if foes else lambda: lambda _: WAIT
            usual = _Trial(judge, game, planned).worth_later(ahead()) if usual is None else usual
            price = ANY_USE + SPENT_ITEM * bool(usable.item) + SPENT_CHARGE * bool(usable.ability.charges)
            if (gain := trial.worth_later(ahead()) - usual - price) > most:
                best, most = trial.command, gain
    return best
