"""Queuing the triggers that hear a moment, and running them until none is left."""

from collections import defaultdict
from typing import cast

from engine.model import moments
from engine.model.families.effect import Effect
from engine.model.families.moment import Moment
from engine.model.geometry import Vector
from engine.model.kinds.items import Affix
from engine.model.kinds.modifiers import StatusType
from engine.rules import events
from engine.rules.run.game import Game
from engine.rules.run.kit import refill
from engine.rules.run.listeners import Listener
from engine.rules.run.scope import Scope, scope_of
from engine.rules.run.tracing import Hindrance
from engine.rules.state import HERO, Actor
from engine.worldgen.plan import FLOOR, NOWHERE

MOST_REACTIONS = 1000
"""In one step. The rest are dropped."""
MOST_TICKS = 400
"""Tiles that tick in one step. Those nearest the hero go first."""
DEEPEST_CHAIN = 16

UNNAMED = (HERO, "")
"""In a chain: effects that no trigger holds, such as an item's or an answer's."""

HERO_DIED = (HERO, "died")
"""In a chain: the rest answers the hero's death, and so may undo it."""


def settle(game: Game) -> None:
    scratch = game.scratch
    # The list grows as it is read.
    for do, scope, listener, chain in scratch.pending:
        scratch.chain = chain
        scratch.reactions += 1
        if scratch.reactions > MOST_REACTIONS:
            if listener and game.tracer:
                game.tracer.trigger_held_back(listener, scope, "too_many")
            break
        if game.has_formulas:
            game.follow_formulas()
        if (chosen := do if listener is None else _answer_of(listener, scope)) is not None:
            scratch.seals_may_open = True
            if chosen:
                scope.apply(chosen)
    scratch.pending.clear()
    scratch.chain = ()


def _answer_of(listener: Listener, scope: Scope) -> list[Effect] | None:
    """None if it does not fire."""
    game, owner, trigger, deed = scope.game, scope.owner, listener.trigger, listener.deed
    if deed and game.has_done(deed.id):
        return _held_back(listener, scope, "deed_done")
    # The dead still answer the blow that killed them, but time has stopped for them.
    if type(trigger.when) is moments.Every and owner and owner.hp <= 0:
        return _held_back(listener, scope, "dead")
    if trigger.cooldown:
        timers = owner.timers if owner else game.stage.tile_timers
        key = f"{listener.key}/cooldown/{'' if scope.at is None else scope.at}"
        if timers.get(key, 0) > game.run.clock:
            return _held_back(listener, scope, "cooldown")
    if game.tracer:
        game.tracer.trigger_tried(listener, scope)
    if trigger.if_ and not trigger.if_.holds(scope):
        return trigger.else_ or None
    if trigger.cooldown:
        timers[key] = game.run.clock + game.duration(trigger.cooldown)
    if deed and trigger.when is deed.when:
        game.run.deeds.append(deed.id)
        game.events.append(events.DeedDone(deed.id))
    return trigger.do


def _held_back(listener: Listener, scope: Scope, by: Hindrance) -> list[Effect] | None:
    if tracer := scope.game.tracer:
        tracer.trigger_held_back(listener, scope, by)
    return None


def queue(game: Game, do: list[Effect], scope: Scope) -> None:
    if do and len(game.scratch.chain) < DEEPEST_CHAIN:
        game.scratch.pending.append((do, scope, None, (*game.scratch.chain, UNNAMED)))


def notify(
    game: Game, moment: type[Moment], owner: Actor, other: Actor | None = None, amount: float = 0
) -> None:
    """Announces a moment to one creature's triggers."""
    # One that died before a prompt was answered, or on another floor, is a stranger to this one.
    heard = game.listeners[owner] if owner in game.listeners else game.sheet(owner).listeners
    if moment in heard:
        for listener in heard[moment]:
            _fire(game, listener, owner, other, amount)


def _fire(game: Game, listener: Listener, owner: Actor, other: Actor | None, amount: float = 0) -> None:
    source = listener.source
    if listener.refills:
        # At once, so that the triggers of the same moment find it ready.
        refill(game, listener.refills)
        return
    if type(source) is not StatusType:
        scope = scope_of(game, owner, other, amount, None, source.id if owner is game.hero else owner.kind)
        if type(source) is Affix:
            scope.roll = source.roll
    else:
        scope = scope_of(game, owner, other, amount, None, source.id)
        if affliction := owner.statuses.get(source.id):
            scope.giver, scope.side = game.actor(affliction.credit), affliction.side
            scope.blamed = affliction.credit
            scope.credit = game.hero if scope.giver is game.hero else owner
    _enqueue(game, listener, scope, owner.id)


def notify_tile(game: Game, moment: type[Moment], at: int, other: Actor | None) -> None:
    for listener in game.terrain.listeners[game.map.tiles[at]].get(moment, ()):
        _fire_tile(game, listener, at, other)


def _fire_tile(game: Game, listener: Listener, at: int, other: Actor | None) -> None:
    scope = scope_of(game, None, other, at=at, cause=listener.source.id)
    if at in game.stage.makers:
        scope.blamed = game.stage.makers[at]
        scope.credit = game.actor(scope.blamed)
    _enqueue(game, listener, scope, -at)


def _enqueue(game: Game, listener: Listener, scope: Scope, owner: int) -> None:
    """A trigger never answers what it set off itself, so every chain ends."""
    link, chain = (owner, listener.key), game.scratch.chain
    if not chain or (link not in chain and len(chain) < DEEPEST_CHAIN):
        if owner == HERO and type(listener.trigger.when) is moments.Died:
            chain += (HERO_DIED,)
        game.scratch.pending.append((listener.trigger.do, scope, listener, (*chain, link)))
    else:
        _held_back(listener, scope, "own_chain" if link in chain else "too_deep")


def notify_wound(game: Game, victim: Actor, attacker: Actor | None, before: float) -> None:
    heard, lost = game.listeners[victim], before - victim.hp
    for listener in heard.get(moments.WasHurt, ()):
        _fire(game, listener, victim, attacker, lost)
    for listener in heard.get(moments.HealthBelow, ()):
        when = listener.trigger.when
        assert isinstance(when, moments.HealthBelow)
        if 0 < victim.hp < when.value * game.sheets[victim].max_hp <= before:
            _fire(game, listener, victim, attacker, lost)
        elif game.tracer:
            _held_back(
                listener, scope_of(game, victim, attacker, lost), "not_crossed" if victim.hp > 0 else "dead"
            )


def notify_wearing_off(game: Game, owner: Actor, statuses: list[str]) -> None:
    for listener in game.listeners[owner].get(moments.WoreOff, ()):
        if type(listener.source) is StatusType and listener.source.id in statuses:
            _fire(game, listener, owner, None)


def notify_of_item(
    game: Game, moment: type[Moment], item: str | None, other: Actor | None = None, amount: float = 0
) -> None:
    """To the hero, with the item that the moment is about."""
    earlier = len(game.scratch.pending)
    notify(game, moment, game.hero, other, amount)
    for _, scope, _, _ in game.scratch.pending[earlier:]:
        scope.item = item


def notify_of_attack(game: Game, attacker: Actor, other: Actor | None, aim: Vector) -> None:
    """With no `other` to go by, its triggers aim as it did. A facing would lose a diagonal."""
    earlier = len(game.scratch.pending)
    notify(game, moments.Attacked, attacker, other)
    for _, scope, _, _ in game.scratch.pending[earlier:] if other is None else ():
        scope.aim = aim


def _is_due(game: Game, timers: dict[str, int], key: str, listener: Listener) -> bool:
    when = listener.trigger.when
    assert isinstance(when, moments.Every)
    now, due = game.run.clock, timers.get(key)
    if due is None or due <= now:
        period = max(game.step_ms, game.duration(when.value))
        # A timer that was not running counts from the step before, as it has already seen this one.
        fires = due == now or (period == game.step_ms and (due is None or not game.run.timers_stick))
        timers[key] = now + period - (0 if fires else game.step_ms)
        return fires
    return False


def tick(game: Game) -> None:
    """Fires the `every` triggers of each creature that is awake, and of the tile under it."""
    tiles = game.map.tiles
    if moments.Every in game.listeners[game.hero] or tiles[game.hero.at] > FLOOR:
        _tick(game, game.hero)
    for actor in game.awake:
        if moments.Every in game.listeners[actor] or tiles[actor.at] > FLOOR:
            _tick(game, actor)


def _tick(game: Game, actor: Actor) -> None:
    for listener in game.listeners[actor].get(moments.Every, ()):
        if _is_due(game, actor.timers, listener.key, listener):
            _fire(game, listener, actor, game.actor(actor.target))
    if (code := game.map.tiles[actor.at]) > FLOOR:
        for listener in game.terrain.listeners[code].get(moments.Every, ()):
            if _is_due(game, actor.timers, listener.key, listener):
                _fire_tile(game, listener, actor.at, actor)


def tick_tiles(game: Game) -> None:
    """They go by the run's clock, so all of one kind tick together. A room that the hero is not in sleeps."""
    plan, due = game.map, defaultdict(list)
    for code, heard in enumerate(game.terrain.listeners):
        for listener in heard.get(moments.Ticks, ()):
            period = max(game.step_ms, game.duration(cast(moments.Ticks, listener.trigger.when).value))
            for at in () if game.run.clock % period else plan.places_with(code):
                if plan.room_map[at] == NOWHERE or not game.is_shut_out(plan.room_map[at]):
                    due[at].append(listener)
    settle(game)
    for at in plan.nearest(due, game.hero.at)[:MOST_TICKS]:
        for listener in due[at]:
            _fire_tile(game, listener, at, game.occupant.get(at))
    # A large cloud must not use up what the rest of the step may do.
    counts = game.scratch.reactions, game.scratch.inner_lists
    settle(game)
    game.scratch.reactions, game.scratch.inner_lists = counts
