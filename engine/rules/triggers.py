"""Queuing the triggers that hear a moment. `reactions.settle` runs them."""

from engine.model import moments
from engine.model.effects import Effect
from engine.model.modifiers import StatusType
from engine.rules.game import Game, Reaction
from engine.rules.scope import Scope
from engine.rules.sheets import Listener
from engine.rules.state import HERO, Actor
from engine.worldgen.plan import FLOOR

DEEPEST_CHAIN = 16
UNNAMED = (HERO, "")
"""In a chain: effects that no trigger holds, such as an item's or an answer's."""
HERO_DIED = (HERO, "died")
"""In a chain: the rest answers the hero's death, and so may undo it."""
_NOBODY: list[Listener] = []


def queue(game: Game, do: list[Effect], scope: Scope) -> None:
    if do and len(game.chain) < DEEPEST_CHAIN:
        game.pending.append(Reaction(do, scope, None, (*game.chain, UNNAMED)))


def listeners(game: Game, actor: Actor, moment: type) -> list[Listener]:
    own = game.sheet(actor).listeners.get(moment, _NOBODY)
    return own + game.surroundings[moment] if actor.id == HERO and moment in game.surroundings else own


def notify(game: Game, moment: type, owner: Actor, other: Actor | None = None, amount: float = 0) -> None:
    if moment in game.sheet(owner).listeners or moment in game.surroundings:
        for listener in listeners(game, owner, moment):
            fire(game, listener, owner, other, amount)


def fire(game: Game, listener: Listener, owner: Actor, other: Actor | None = None, amount: float = 0) -> None:
    source = listener.source
    is_status = type(source) is StatusType
    scope = Scope(game, owner, other, amount, 0, source.id if is_status or owner.id == HERO else owner.kind)
    if is_status and (affliction := owner.statuses.get(source.id)):
        scope.giver = game.creditor(affliction.credit, affliction.from_hero)
        scope.credit = game.hero if scope.giver is game.hero else owner
        scope.hero_side |= affliction.from_hero
    _enqueue(game, listener, scope, owner.id)


def notify_tile(game: Game, moment: type, at: int, other: Actor | None) -> None:
    for listener in game.terrain.listeners[game.map.tiles[at]].get(moment, ()):
        fire_tile(game, listener, at, other)


def fire_tile(game: Game, listener: Listener, at: int, other: Actor | None) -> None:
    scope = Scope(game, None, other, at=at, cause=listener.source.id)
    scope.credit = game.actor(game.stage.makers[at]) if at in game.stage.makers else None
    _enqueue(game, listener, scope, -at)


def _enqueue(game: Game, listener: Listener, scope: Scope, owner: int) -> None:
    """A trigger never answers what it set off itself, so every chain ends."""
    link = (owner, listener.key)
    if link not in game.chain and len(game.chain) < DEEPEST_CHAIN:
        dying = (HERO_DIED,) if owner == HERO and type(listener.trigger.when) is moments.Died else ()
        game.pending.append(Reaction(listener.trigger.do, scope, listener, (*game.chain, *dying, link)))


def notify_wound(game: Game, victim: Actor, attacker: Actor | None, before: float) -> None:
    notify(game, moments.WasHurt, victim, attacker, before - victim.hp)
    for listener in listeners(game, victim, moments.HealthBelow):
        when = listener.trigger.when
        assert isinstance(when, moments.HealthBelow)
        if 0 < victim.hp < when.value * game.sheet(victim).max_hp <= before:
            fire(game, listener, victim, attacker, before - victim.hp)


def _is_due(game: Game, timers: dict[str, int], key: str, listener: Listener) -> bool:
    when = listener.trigger.when
    assert isinstance(when, moments.Every)
    now, due = game.run.clock, timers.get(key)
    if due is None or due <= now:
        period = max(game.step_ms, game.duration(when.value))
        # A timer that was not running counts from the step before, as it has already seen this one.
        fires = due == now or (due is None and period == game.step_ms)
        timers[key] = now + period - (0 if fires else game.step_ms)
        return fires
    return False


def tick(game: Game, actor: Actor) -> None:
    """Fires the `every` triggers of an actor and of the tile under it."""
    every = moments.Every
    if every in game.sheet(actor).listeners or every in game.surroundings:
        for listener in listeners(game, actor, every):
            if _is_due(game, actor.timers, listener.key, listener):
                fire(game, listener, actor, None if actor.id == HERO else game.hero)
    if (code := game.map.tiles[actor.at]) > FLOOR:
        for listener in game.terrain.listeners[code].get(every, ()):
            if _is_due(game, actor.timers, listener.key, listener):
                fire_tile(game, listener, actor.at, actor)
