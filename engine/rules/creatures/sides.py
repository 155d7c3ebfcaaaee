"""Who is whose foe."""

from engine.rules.run.game import Game
from engine.rules.state import DUNGEON, HERO, Actor


def foes_of(game: Game, side: str) -> list[Actor]:
    """Of those that are awake. The hero comes first."""
    return [each for each in (game.hero, *game.awake) if each.side != side]


def choose_targets(game: Game) -> None:
    """Each creature takes its nearest foe, and the hero on a tie."""
    for actor in game.awake:
        if actor.side != DUNGEON or actor.target != HERO:
            break
    else:
        # All are against the hero alone, as they nearly always are.
        return
    for actor in game.awake:
        gaps = {foe.id: game.map.steps(actor.at, foe.at) for foe in foes_of(game, actor.side)}
        actor.target = min(gaps, key=gaps.__getitem__, default=None)
