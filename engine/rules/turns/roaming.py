"""Creatures at large: they wander, notice a foe by sight, and in time give it up."""

from math import sqrt

from engine.model.kinds.settings import Roaming
from engine.rules.creatures.sides import is_foe_of
from engine.rules.creatures.spawning import rouse, wake
from engine.rules.run.game import Game
from engine.rules.space.sight import in_view
from engine.rules.state import HERO, NO_ROOM, Actor
from engine.rules.turns.motion import TILE, walk

STRAIGHT_ON = 0.75
FLIGHT = 0.6
"""Of `notice`: how near something that it fears may come."""


def roam(game: Game, rule: Roaming) -> None:
    """They heed one another only near the hero, so that a hunt is not over before anyone sees it."""
    lookout = _Lookout(game, rule)
    for actor in game.stage.enemies[:]:
        if not actor.roams or actor.dead:
            continue
        foe = lookout.foe_of(actor)
        if not (foe or actor.awake) and _stir(game, rule, actor, lookout.threat_to(actor)):
            # It has had its move, but what it now sees counts.
            if foe := lookout.foe_of(actor):
                actor.busy_until = game.run.clock + 1
        if foe:
            actor.target, actor.alert_until = foe.id, game.run.clock + game.duration(rule.memory)
            if not actor.awake:
                (rouse if foe is game.hero else wake)(game, actor)
        elif actor.awake:
            _lose_interest(game, actor)


class _Lookout:
    """Who sees whom in one step."""

    def __init__(self, game: Game, rule: Roaming) -> None:
        self.game, self.notice, self.view = game, rule.notice, in_view(game)
        seen = (each for each in game.stage.enemies if each.at in self.view and (each.awake or each.roams))
        self.about = [game.hero, *(each for each in seen if not each.intangible)]
        self._foes: dict[tuple[str, str], list[Actor]] = {}
        self._threats: dict[str, list[Actor]] = {}

    def foe_of(self, actor: Actor) -> Actor | None:
        game = self.game
        if actor.at not in self.view and game.map.steps(actor.at, game.hero.at) > 2 * self.notice:
            return None
        if (foes := self._foes.get((actor.kind, actor.side))) is None:
            prey = game.content.foes[actor.kind].hunts
            foes = self._foes[actor.kind, actor.side] = [
                each
                for each in self.about
                if is_foe_of(game, actor.side, each) or (prey and not game.sheets[each].tags.isdisjoint(prey))
            ]
        return self._nearest(actor, foes, self.notice)

    def threat_to(self, actor: Actor) -> Actor | None:
        if actor.at not in self.view or not (feared := self.game.content.foes[actor.kind].fears):
            return None
        if actor.kind not in self._threats:
            sheets = self.game.sheets
            self._threats[actor.kind] = [
                each for each in self.about if not sheets[each].tags.isdisjoint(feared)
            ]
        return self._nearest(actor, self._threats[actor.kind], round(self.notice * FLIGHT))

    def _nearest(self, actor: Actor, others: list[Actor], reach: int) -> Actor | None:
        game, width, within = self.game, self.game.width, reach * reach + reach
        y, x = divmod(actor.at, width)
        near = [
            (sqrt(gap) - game.sheets[each].qualities.lure, each.id, each)
            for each in others
            if (gap := (dx := each.at % width - x) * dx + (dy := each.at // width - y) * dy) <= within
        ]
        for _, _, other in sorted(near) if len(near) > 1 else near:
            is_face_to_face = other is game.hero and actor.at in self.view
            if other is not actor and not other.dead:
                if is_face_to_face or game.terrain.in_line(actor.at, other.at, by_eye=True):
                    return other
        return None


def _lose_interest(game: Game, actor: Actor) -> None:
    """Only those that are awake keep time, so it stays so until its wind-up and its statuses have run out."""
    if game.run.clock >= actor.alert_until or game.actor(actor.target) is None:
        actor.target = None
        if not (actor.windup or any(each.until for each in actor.statuses.values())):
            actor.awake, actor.recovering, actor.stride = False, False, 0
            actor.target = HERO if is_foe_of(game, actor.side, game.hero) else None
            game.awake = [each for each in game.awake if each is not actor]


def _stir(game: Game, rule: Roaming, actor: Actor, threat: Actor | None) -> bool:
    """Whether it walked."""
    sheet = game.sheets[actor]
    if sheet.rooted or sheet.stunned or not sheet.creature.is_ordinary:
        return False
    actor.stride += sheet.speed * game.step_ms * (1 if threat else rule.wander)
    if actor.stride < TILE:
        return False
    actor.stride %= TILE
    if not (sheet.movement and sheet.movement.walks):
        return False
    to = _away_from(game, actor, threat) if threat else _onward(game, rule, actor)
    if to is not None:
        walk(game, actor, to, game.map.vector(actor.at, to))
    return to is not None


def _free_ways(game: Game, actor: Actor) -> list[int]:
    safe, occupant = game.terrain.safe, game.occupant
    return [to for side in game.terrain.moves if safe[to := actor.at + side] and to not in occupant]


def _away_from(game: Game, actor: Actor, threat: Actor) -> int | None:
    """It stops every third step, so that it can be caught."""
    actor.paces += 1
    farthest = game.map.nearest([actor.at, *_free_ways(game, actor)], threat.at)[-1]
    return farthest if farthest != actor.at and actor.paces % 3 else None


def _onward(game: Game, rule: Roaming, actor: Actor) -> int | None:
    plan, rng = game.map, game.run.rng
    ahead = actor.at + actor.facing[0] + actor.facing[1] * plan.width
    goes_on = game.terrain.safe[ahead] and ahead not in game.occupant and rng.chance(STRAIGHT_ON)
    ways = [ahead] if goes_on else _free_ways(game, actor)
    if rule.strays is not None and actor.home != NO_ROOM:
        leash = max(rule.strays, plan.steps(actor.at, actor.post) - 1)
        ways = [to for to in ways if plan.steps(to, actor.post) <= leash]
    return rng.pick(ways) if len(ways) > 1 else next(iter(ways), None)
