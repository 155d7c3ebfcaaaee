"""Careful fighting in turns: each possible command is scored against the danger map."""

from collections.abc import Iterator

from engine.bots.adding import total
from engine.bots.appraisal import plain_bomb
from engine.bots.fighting.strikes import StrikeZones, is_open, steps_to_strike, zones_of
from engine.bots.routes import MOVES
from engine.model.amounts import evaluate
from engine.model.geometry import Vector
from engine.model.values import BOMBS
from engine.rules.combat.attacks import is_instant
from engine.rules.combat.damage import damage_dealt
from engine.rules.combat.danger import DangerMap
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value
from engine.rules.run.scope import preview
from engine.rules.state import Actor
from engine.rules.turns.abilities import landing_of, ready_on
from engine.rules.turns.enemies import aim_at
from engine.rules.turns.motion import TILE
from engine.rules.turns.pushing import push_distance
from engine.worldgen.distances import steps_or

# Scores are in points of damage dealt.
WOUND = 4
KILL = 3
HAZARD = 3
DODGE = 1.5
STEP = 0.35
CROWDING = 0.25
FIRST_BLOW, OUTNUMBERED = 1.5, 3
LOOK_AHEAD = 7


class TurnFight:
    """`caution` falls from 1 as a fight drags on."""

    def __init__(self, game: Game, foes: list[Actor], marks: DangerMap, caution: float) -> None:
        self.game, self.foes, self.marks, self.caution = game, foes, marks, caution
        self.hero, self.zones = game.hero, zones_of(game)
        self.sheet = game.sheets[game.hero]
        self.steps_left = steps_to_strike(game, self.zones, foes, at_least=2)
        self._escapes: dict[tuple[int, int], float] = {}

    def best(self) -> Command:
        return max(self.options(), key=lambda option: option[0])[1]

    def options(self) -> Iterator[tuple[float, Command]]:
        game, at = self.game, self.hero.at
        here, risk = self._standing(at), self._risk(at)
        for aim, victims in (
            {} if self.sheet.stunned else self.zones.clear_targets(game, at, self.foes)
        ).items():
            worth, silenced = 0.0, set()
            for victim in victims:
                gain, stopped = _blow(game, self.zones, victim, aim)
                worth += gain
                if stopped:
                    silenced.add(victim.id)
            yield here + worth - (self._risk(at, silenced) if silenced and risk else risk), Command(aim=aim)
        dodge = ready_on(game, "dodge") if risk else None
        for way, side in zip(game.map.ways, game.terrain.moves, strict=True):
            if not self.sheet.rooted and game.terrain.walkable[to := at + side] and is_open(game, to):
                yield self._standing(to) - self._risk(to), MOVES[way]
            if dodge and (landing := landing_of(game, dodge, way)):
                yield self._standing(landing) - self._risk(landing) - DODGE, Command("dodge", way)
        if worth := self._bomb():
            yield here + worth - risk, Command("bomb")
        yield here - risk - 0.05, WAIT

    def _standing(self, at: int) -> float:
        """How good a tile is to be on next turn, marks aside."""
        game, terrain = self.game, self.game.terrain
        score = -STEP * steps_or(self.steps_left, at, 30) if self.steps_left else 0
        if not terrain.safe[at] and at not in terrain.doors:
            score -= HAZARD * WOUND * self.caution
        if targets := self.zones.clear_targets(game, at, self.foes):
            score += 0.6 + 0.3 * any(
                foe.windup or foe.recovering for each in targets.values() for foe in each
            )
        if game.campaign.touch_hurts:
            score -= WOUND * self.caution * total(_can_touch(game, foe, at) for foe in self.foes)
        if game.settings.instant_attacks:
            score -= self.caution * self._exposure(at)
        exits = 0
        for side in terrain.sides:
            if terrain.safe[at + side] and at + side not in game.occupant:
                exits += 1
        if exits < 3 and (near := len([foe for foe in self.foes if game.map.steps(at, foe.at) <= 2])):
            score -= CROWDING * self.caution * (near - 0.5) * (3 - exits)
        return score

    def _exposure(self, at: int) -> float:
        """To attacks with no warning. One attacker is a fight, but let it come; more are to be avoided."""
        count = _instant_attackers(self.game, self.foes, at)
        walks_into_it = count and not _instant_attackers(self.game, self.foes, self.hero.at)
        return FIRST_BLOW * walks_into_it + OUTNUMBERED * max(0, count - 1)

    def _wound(self, at: int, turn: int, silenced: "set[int] | tuple[()]" = ()) -> float:
        """The damage that lands on a tile in a turn, counted from 1."""
        wound, span = 0.0, self.game.step_ms
        for mark in self.marks.get(at, ()):
            if mark.lands <= turn * span <= mark.ends and mark.attacker not in silenced:
                wound += max(1, mark.damage - self.sheet.defense)
        return wound

    def _risk(self, at: int, silenced: "set[int] | tuple[()]" = ()) -> float:
        if at not in self.marks:
            return 0
        later = any(m.ends > self.game.step_ms and m.attacker not in silenced for m in self.marks[at])
        wound = self._wound(at, 1, silenced) + (self._escape(at, 2) * 0.9 + 0.05 if later else 0)
        return wound * WOUND * (self.caution if wound < self.hero.hp else 100)

    def _escape(self, at: int, turn: int) -> float:
        """The least damage from this turn on, for a hero that begins it on this tile."""
        game, marks = self.game, self.marks
        if turn > LOOK_AHEAD or all(mark.ends <= (turn - 1) * game.step_ms for mark in marks.get(at, ())):
            return 0
        if (at, turn) not in self._escapes:
            ways = [at + side for side in game.terrain.moves if game.terrain.safe[at + side]]
            ways = [to for to in ways if game.occupant.get(to, self.hero) is self.hero]
            if any(to not in marks for to in ways):
                return 0
            least = min(self._wound(to, turn) + self._escape(to, turn + 1) + 0.02 for to in (at, *ways))
            self._escapes[at, turn] = least
        return self._escapes[at, turn]

    def _bomb(self) -> float:
        """A bomb is for those too slow to leave its blast. One is kept for secret doors."""
        game = self.game
        if game.stage.blasts or counter_value(game, BOMBS) < 2:
            return 0
        slow = [f for f in self.foes if game.sheet(f).speed < 4 and game.map.steps(f.at, self.hero.at) <= 2]
        if not (slow and (bomb := plain_bomb(game))):
            return 0
        if game.has_company and any(
            each not in self.foes and game.map.steps(each.at, self.hero.at) <= 4 for each in game.awake
        ):
            return 0
        damage = evaluate(bomb.damage, preview(game))
        hurt = total(
            min(foe.hp, damage) * (1 if game.sheet(foe).creature.is_ordinary else 1.5) for foe in slow
        )
        return hurt / 3 if hurt >= 1.5 * damage else 0


def _instant_attackers(game: Game, foes: list[Actor], at: int) -> float:
    return total(
        any(is_instant(game, each) and aim_at(game, foe.at, each, at) for each, _ in game.sheets[foe].attacks)
        for foe in foes
    )


def _can_touch(game: Game, foe: Actor, at: int) -> bool:
    sheet = game.sheets[foe]
    return bool(sheet.touch) and game.map.steps(at, foe.at) * TILE <= foe.stride + sheet.speed * game.step_ms


def _blow(game: Game, zones: StrikeZones, victim: Actor, aim: Vector) -> tuple[float, bool]:
    """What hitting a foe is worth, and whether that takes the hero out of its marks."""
    hero = game.hero
    dealt = damage_dealt(game, victim, zones.damage(game, victim), zones.attack.type, hero, hero.at)[0]
    at, side = victim.at, aim[0] + aim[1] * game.width
    for _ in range(push_distance(game, hero, victim, zones.push.distance) if zones.push else 0):
        tile = game.terrain.tile(at + side)
        if tile and tile.pit and game.sheet(victim).creature.is_ordinary:
            return victim.hp + KILL, True
        if at + side in game.occupant or not game.terrain.walkable[at + side]:
            dealt += evaluate(game.campaign.collision, preview(game))
            break
        at += side
        dealt += HAZARD * bool(tile and tile.hazard)
    if dealt >= victim.hp:
        return victim.hp + KILL, True
    moved_off = victim.windup is not None and hero.at - (at - victim.at) not in victim.windup.tiles
    return dealt * (1 if victim.origin == "room" else 0.6), moved_off
