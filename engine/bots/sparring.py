"""Measuring what a thing does, in a few short fights with and without it.

The foes are made here, and not taken from the content. So a bot learns nothing of a floor that it has not
seen, and a change to an enemy does not reshuffle what bots like, which would blur a comparison.
"""

from collections.abc import Callable
from itertools import cycle
from statistics import fmean, variance
from typing import Any, NamedTuple

from engine.bots.appraisal import STATS, belongings_worth
from engine.bots.fighting.fighters import CarefulFighter, Overlooks
from engine.bots.giving import give, restat_keeping, with_more, with_stand_ins
from engine.checks.scenarios import draw_scenario
from engine.model import moments
from engine.model.content import Content, per_content
from engine.model.families.lint import Key
from engine.model.kinds.scenarios import Scenario
from engine.rules.commands import WAIT
from engine.rules.fork import FORK_IDS
from engine.rules.progress.rooms import hero_arrived
from engine.rules.run.game import Game
from engine.rules.run.triggers import notify
from engine.rules.stepping import conclude, step

BOUTS = 24
LONGEST_MS = 30_000
BLOW = 0.1
"""The share of the hero's health that a foe's attack takes."""
USUAL_LOSS = 0.2
HEALTH_SAVED, TIME_SAVED = 16, 20
"""The worth of saving a bout's usual loss of health, and all of its time."""
FIGHTS_TO_COME = 8
SPREAD = 5
"""How far worths lie apart. A measure that is vague beside this is drawn toward nothing."""
MOST_WORTH = 100


def _foe(attack: str, cooldown: float, **fields: Any) -> dict[str, Any]:
    return {"hp": 1, "power": 0, "attacks": {f"engine_trial:{attack}": {"cooldown": cooldown}}, **fields}


_ATTACKS = {
    "jab": {"area": {"line": 1}},
    "thrust": {"area": {"line": 3}, "windup": 0.5, "recovery": 0.5},
    "slam": {"area": {"radius": 2}, "windup": 0.5, "recovery": 0.75},
    "shot": {"range": 6, "do": [{"shoot": {"range": 7}}]},
}
# By its mark: each foe, and about how many of the hero's blows it takes.
_FOES = {
    "b": (_foe("jab", 0), 2.4),
    "l": (_foe("thrust", 1, speed=3), 3),
    "a": (_foe("shot", 1.5, speed=3, movement={"keep_distance": 4}), 1.8),
    "G": (_foe("slam", 1.25, speed=2, weight=1), 7),
}
_ROOMS = (
    "...........|..#....b...|.......l...|@..........|......b....|..#.....a..|...........",
    "....a......|......#....|........b..|@..........|....#...b..|......b....|...........",
    "...........|...#...#...|......b....|@......G...|...........|...#...#...|...........",
    "........l..|...........|...##......|@.......b..|......##...|...........|....l...a..",
)
_FLOOR = "engine_trial:floor"
_BETWEEN_FIGHTS = (moments.ClearedFloor, moments.EnteredFloor, moments.Bought, moments.Crafted)
"""Each comes about once in `FIGHTS_TO_COME`."""


@per_content
def _ring(content: Content) -> Content:
    more: dict[str, Any] = {
        "attacks": {f"engine_trial:{name}": body for name, body in _ATTACKS.items()},
        "enemies": {f"engine_trial:{mark}": body for mark, (body, _) in _FOES.items()},
        "floors": {_FLOOR: {"depth": 2}},
    }
    return with_more(with_stand_ins(content), more)


def _every_third(start: int) -> Overlooks:
    """Evenly, as luck in what is overlooked would drown what is measured. A fork's own are all seen."""
    pattern, decided = cycle([place == start % 3 for place in range(3)]), dict[int, bool]()

    def overlooks(threat: int) -> bool:
        if threat not in decided and 0 <= threat < FORK_IDS:
            decided[threat] = next(pattern)
        return decided.get(threat, False)

    return overlooks


class _Bout(NamedTuple):
    health_lost: float
    milliseconds: int
    belongings: float


Change = Callable[[Game], None]


class Sparring:
    """Bouts for one hero of one campaign, as `outfit` dresses it."""

    def __init__(self, game: Game, outfit: Callable[[Game, int], None]) -> None:
        self.ring, self.outfit = _ring(game.content), outfit
        self.campaign, self.hero = game.campaign.id, game.hero_type.id
        self._usual = [self._bout(number, lambda game: None) for number in range(BOUTS)]

    def worth_of(self, key: Key) -> float:
        """Of what it does. The stats that the rules read are left out, as they have a price."""

        def hand_over(game: Game) -> None:
            hero, before = game.hero, game.sheets[game.hero]
            share = hero.hp / before.max_hp
            give(game, key)
            for stat in (*STATS, "max_hp"):
                added = game.sheets[hero].stats[stat] - before.stats[stat]
                hero.bonus[stat] = hero.bonus.get(stat, 0) - added
            restat_keeping(game, share)

        return self.worth_after(hand_over)

    def worth_after(self, change: Change) -> float:
        usual_time, gains = max(1, fmean(each.milliseconds for each in self._usual)), []
        for number, usual in enumerate(self._usual):
            changed = self._bout(number, change)
            gain = HEALTH_SAVED * (usual.health_lost - changed.health_lost) / USUAL_LOSS
            gain += TIME_SAVED * (usual.milliseconds - changed.milliseconds) / usual_time
            gains.append(gain + FIGHTS_TO_COME * (changed.belongings - usual.belongings))
        worth, doubt = fmean(gains), variance(gains) / BOUTS
        trust = (SPREAD**2 + worth**2) / (SPREAD**2 + worth**2 + 4 * doubt)
        return max(-MOST_WORTH, min(MOST_WORTH, worth * trust))

    def _set_up(self, number: int) -> Game:
        rows = _ROOMS[(number + number // 8) % len(_ROOMS)].split("|")[:: -1 if number % 5 > 2 else 1]
        scenario = Scenario(
            name="",
            campaign=self.campaign,
            hero=self.hero,
            floor=_FLOOR,
            room="\n".join(rows),
            legend={mark: f"engine_trial:{mark}" for mark in _FOES},
            seed=f"bout {number}",
        )
        game = draw_scenario(self.ring, scenario)
        game.run.legacy.all_unlocked, game.run.legacy.deeds = True, list(self.ring.deeds)
        self.outfit(game, number)
        # Hurt, so that healing counts, and in some bouts enough for what waits on low health.
        restat_keeping(game, (0.8, 0.8, 0.55)[number % 3])
        sheet = game.sheets[game.hero]
        for foe in game.stage.enemies:
            # Unevenly, so that a little more damage sometimes saves a blow.
            blows = _FOES[foe.kind[-1]][1] * (0.7 + 0.6 * game.stream("health").random())
            foe.bonus = {
                "max_hp": round(max(1, sheet.power) * blows) - 1,
                "power": BLOW * sheet.max_hp + sheet.defense,
            }
            game.restat(foe)
        return game

    def _bout(self, number: int, change: Change) -> _Bout:
        game, fighter = self._set_up(number), CarefulFighter(_every_third(number))
        run, health, most = game.run, game.hero.hp, game.sheets[game.hero].max_hp
        change(game)
        belongings = belongings_worth(game)
        hero_arrived(game)
        conclude(game)
        for _ in range(2 * LONGEST_MS // game.step_ms):
            if run.ending or run.clock >= LONGEST_MS or game.room_state.state != "combat":
                break
            run.prompts.clear()
            before = run.clock
            step(game, fighter.command(game))
            if run.clock == before:
                step(game, WAIT)
        if not run.ending:
            for moment in () if number % FIGHTS_TO_COME else _BETWEEN_FIGHTS:
                notify(game, moment, game.hero)
            conclude(game)
        left = game.hero.hp if game.hero.hp > 0 else -USUAL_LOSS * most
        time = run.clock if game.hero.hp > 0 else max(run.clock, LONGEST_MS // 4)
        return _Bout((health - left) / most, time, belongings_worth(game) - belongings)
