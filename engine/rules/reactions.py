"""Running the queued triggers until none is left."""

from engine.logic.conditions import holds
from engine.model.modifiers import DeedType
from engine.model.moments import Every
from engine.rules import events
from engine.rules.effects import apply
from engine.rules.game import Game
from engine.rules.scope import Scope
from engine.rules.sheets import Listener

MOST_REACTIONS = 1000
"""In one step. The rest are dropped."""


def settle(game: Game) -> None:
    while game.pending:
        reaction = game.pending.popleft()
        scope, listener, game.chain = reaction.scope, reaction.listener, reaction.chain
        game.reactions += 1
        if game.reactions <= MOST_REACTIONS and (listener is None or _fires(game, listener, scope)):
            game.stirred = True
            apply(scope, reaction.do)
    game.chain = ()


def _fires(game: Game, listener: Listener, scope: Scope) -> bool:
    trigger, source = listener.trigger, listener.source
    if isinstance(source, DeedType) and game.has_done(source.id):
        return False
    # The dead still answer the blow that killed them, but time has stopped for them.
    if scope.owner and scope.owner.hp <= 0 and isinstance(trigger.when, Every):
        return False
    timers = scope.owner.timers if scope.owner else game.stage.tile_timers
    key = f"{listener.key}/cooldown/{scope.at}" if trigger.cooldown else ""
    if (key and timers.get(key, 0) > game.run.clock) or not holds(trigger.if_, scope):
        return False
    if key:
        timers[key] = game.run.clock + game.duration(trigger.cooldown)
    if isinstance(source, DeedType) and trigger.when is source.when:
        game.run.deeds.append(source.id)
        game.events.append(events.DeedDone(source.id))
    return True
