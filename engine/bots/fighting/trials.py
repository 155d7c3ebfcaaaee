"""Using abilities and items that a bot has never seen, by trying each on a fork."""

import math
from collections.abc import Callable, Iterator, Sequence
from statistics import mean

from engine.bots.adding import total
from engine.bots.appraisal import GUESS, stats_worth
from engine.model.geometry import STILL
from engine.model.kinds.modifiers import StatusType
from engine.rules.commands import WAIT, Command
from engine.rules.events import Hurt
from engine.rules.fork import fork
from engine.rules.items.knowledge import is_identified
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, usables_of
from engine.rules.run.resources import counter_value
from engine.rules.run.scope import Scope
from engine.rules.run.sheets import Sheet
from engine.rules.state import Actor, Loot
from engine.rules.stepping import step
from engine.rules.turns.abilities import scope_for, why_unready

MOST_AIMS = 6
AHEAD_MS = 1000
# Worths are in points, of which an ordinary foe has 6 and its death gives 3.
FOE, KILL, DEATH = 6, 3, 1000
WOUNDS, DEEP_WOUNDS = 15, 45
"""All of the hero's health, and what it adds that the last of it matters most."""
BLOWS = 500
"""What it adds for being hit on the way. Or it would trade for speed the health that it walks to save."""
ALLY, STATUS, GOOD_THING = 4, 0.6, 2
SPENT_ITEM, SPENT_CHARGE, SPENT_COUNTER, ANY_USE = 2, 1, 2, 0.3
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


class _Judge:
    """What a fork has come to, in points."""

    def __init__(self, game: Game, foes: list[Actor]) -> None:
        self.usual_health = mean([game.sheet(foe).max_hp for foe in foes] or [1])
        self.usual_health = min(self.usual_health, 6 * max(1, game.sheets[game.hero].power))
        self.max_hp, self.in_a_fight = game.sheets[game.hero].max_hp, bool(foes)
        self._counters = [each.id for each in game.content.counters.values() if each.show]
        # Forks share loot and sheets, and seldom change either.
        self._of_loot: dict[int, tuple[Loot, float]] = {}
        self._of_sheets: dict[Sheet, float] = {}

    def worth(self, game: Game) -> float:
        if ending := game.run.ending:
            return DEATH if ending.won else -DEATH
        hero, sheet = game.hero, game.sheets[game.hero]
        lost = 1 - hero.hp / self.max_hp
        points = -WOUNDS * lost - DEEP_WOUNDS * max(0, lost) ** 2
        points += total(self._creature(game, each) for each in game.stage.enemies)
        points += self._carried(game, sheet) + stats_worth(game.hero_type, hero.bonus)
        for dose in hero.statuses.values() if self.in_a_fight else ():
            points += GOOD_THING if dose.side == hero.side else -GOOD_THING
        points += GOOD_THING * (len(game.run.prompts) + len(game.run.identified) + len(game.run.abilities))
        points += GOOD_THING / 2 * total(game.run.items.values())
        for pile in game.stage.loot.values():
            for loot in pile:
                if id(loot) not in self._of_loot:
                    self._of_loot[id(loot)] = (
                        loot,
                        0 if loot.shop else max(0, GUESS.gain_from(game, loot)) / 2,
                    )
                points += self._of_loot[id(loot)][1]
        return points + total(
            SPENT_COUNTER * math.log1p(max(0, counter_value(game, x))) for x in self._counters
        )

    def _carried(self, game: Game, sheet: Sheet) -> float:
        if sheet not in self._of_sheets:
            # What only lasts a while is of no use between fights.
            lasting = [each for each in sheet.carried if self.in_a_fight or not isinstance(each, StatusType)]
            self._of_sheets[sheet] = total(GUESS.modifier_worth(game, each) for each in lasting)
        return self._of_sheets[sheet]

    def _creature(self, game: Game, actor: Actor) -> float:
        size = FOE * actor.hp / self.usual_health + KILL
        if not game.is_enemy(actor):
            return min(2 * ALLY, ALLY + size / 4) if actor.side == game.hero.side else ALLY
        doses = actor.statuses.values()
        hampered = STATUS * total(min(5, dose.stacks) for dose in doses if dose.side == game.hero.side)
        sheet = game.sheets[actor]
        return hampered - size - sheet.power / 2 + KILL * (actor.side != actor.own_side)


def playing_out(
    game: Game, first: Command, policy: Policy, ahead_ms: int, variant: int = 0
) -> Iterator[Game]:
    """One fork, after each of its steps."""
    twin, until = fork(game, variant), game.run.clock + ahead_ms
    step(twin, first)
    yield twin
    while twin.run.clock < until and not (twin.run.ending or twin.run.prompts):
        before = twin.run.clock
        step(twin, policy(twin))
        if twin.run.clock == before:
            step(twin, WAIT)
        yield twin


def _outcome(judge: _Judge, game: Game, first: Command, policy: Policy | None) -> float:
    """With no policy, of the step itself."""
    hurt = 0.0
    for twin in playing_out(game, first, policy or (lambda _: WAIT), AHEAD_MS if policy else 0):
        hurt += total(each.amount for each in twin.events if type(each) is Hurt and each.actor is twin.hero)
    return judge.worth(twin) - BLOWS * hurt / judge.max_hp


def best_use(
    game: Game, usables: list[Usable], foes: list[Actor], planned: Command, policy: Callable[[], Policy]
) -> Command | None:
    """A use that comes out better than what was planned. `policy` makes a player for the turns after it."""
    judge, best, most, usual = _Judge(game, foes), None, 0.0, None
    for usable in usables:
        commands = aims_of(game, usable, foes)
        if commands and usable.item and not is_identified(game, usable.item):
            # A fork would tell what it is. A player would try it while all is well.
            if game.hero.hp > judge.max_hp / 2 and bool(foes) == bool(usable.ability.aim):
                return commands[0]
        elif commands:
            if len(commands) > 1:
                commands.sort(key=lambda each: -_outcome(judge, game, each, None))
            ahead = policy if foes else lambda: lambda _: WAIT
            usual = _outcome(judge, game, planned, ahead()) if usual is None else usual
            price = ANY_USE + SPENT_ITEM * bool(usable.item) + SPENT_CHARGE * bool(usable.ability.charges)
            if (gain := _outcome(judge, game, commands[0], ahead()) - usual - price) > most:
                best, most = commands[0], gain
    return best
