"""Allies and bystanders: keeping up with the hero, making way, and being talked to."""

from engine.model import moments
from engine.model.values import NEUTRAL
from engine.rules import events
from engine.rules.creatures.sides import is_companion
from engine.rules.creatures.spawning import beside_the_hero
from engine.rules.run.game import Game
from engine.rules.state import Actor
from engine.rules.turns.motion import arrived, relocate
from engine.worldgen.distances import FAR


def keep_up(game: Game) -> None:
    """An ally that could not walk to the hero, as when a door is between them, comes beside it."""
    steps = game.terrain.distances(game.hero.at, safely=False)
    for ally in game.awake:
        if steps[ally.at] == FAR and is_companion(game, ally):
            for at in beside_the_hero(game)[:1]:
                ally.windup = None
                relocate(game, ally, at, "teleport")


def wants_a_word(game: Game, actor: Actor) -> bool:
    return actor.side == NEUTRAL and moments.Used in game.listeners[actor]


def makes_way(game: Game, actor: Actor) -> bool:
    """Whether the hero changes places with it by walking into it."""
    return actor is not game.hero and actor.side in game.friendly and not wants_a_word(game, actor)


def swap(game: Game, first: Actor, second: Actor, how: events.Gait = "swap") -> None:
    """`how` is the first's. Only the hero may stand in a doorway, so the other then goes beside it."""
    here, there = first.at, second.at
    if second is game.hero:
        first, second, here, there = second, first, there, here
    if here in game.terrain.doors:
        if not (free := [at for at in beside_the_hero(game) if at != there]):
            return
        relocate(game, second, free[0], "swap")
        relocate(game, first, there, how)
        return
    # Both are in place before either arrives, as arriving may wake a room or put one to sleep.
    game.occupant[here], game.occupant[there], first.at, second.at = second, first, there, here
    arrived(game, second, there, "swap")
    arrived(game, first, here, how)
