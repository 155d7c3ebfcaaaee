"""Turning a creature into another, or onto another side for good."""

from engine.model.amounts import half_up
from engine.rules import events
from engine.rules.creatures.sides import side_named, take_side
from engine.rules.creatures.spawning import enlist, wake, wake_room
from engine.rules.run.game import Game
from engine.rules.state import NO_ROOM, Actor


def transform(game: Game, actor: Actor, kind: str) -> None:
    """It keeps its share of health, its statuses, and the traits that it rolled."""
    content, before = game.content, game.sheets[actor]
    if actor is game.hero:
        game.hero_type = content.heroes[kind]
    else:
        rolled = [each for each in actor.traits if each not in content.foes[actor.kind].traits]
        actor.traits = list(dict.fromkeys([*content.foes[kind].traits, *rolled]))
        actor.phase, actor.windup, actor.recovering = 0, None, False
        actor.intangible = content.foes[kind].intangible
    share, actor.kind = actor.hp / before.max_hp, kind
    game.restat(actor, heal=False)
    set_health(game, actor, share * game.sheets[actor].max_hp)
    game.events.append(events.Transformed(actor))
    if actor is not game.hero and (side := content.foes[kind].side):
        change_side(game, actor, side_named(game, side, actor.own_side))


def set_health(game: Game, actor: Actor, amount: float) -> None:
    """Never to nothing, and never past the maximum."""
    step = game.campaign.health_step
    actor.hp = min(game.sheets[actor].max_hp, max(step, half_up(amount / step) * step))
    game.exchange.forget(actor)


def change_side(game: Game, actor: Actor, side: str) -> None:
    was_counted, actor.own_side = game.is_enemy(actor), side
    take_side(game, actor)
    if not game.is_enemy(actor):
        game.scratch.rooms_with_losses |= {actor.home} if was_counted else set()
        wake(game, actor)
        enlist(game, actor)
    elif not was_counted:
        if actor.home != NO_ROOM and game.stage.rooms[actor.home].state != "cleared":
            wake_room(game, actor.home)
        wake(game, actor)
