"""Who is whose foe, and changing sides."""

from engine.model.values import DUNGEON, HERO_SIDE, NEUTRAL, OWN_SIDE
from engine.rules.run.game import Game
from engine.rules.state import HERO, Actor, are_foes
from engine.worldgen.distances import FAR


def side_named(game: Game, name: str, giver: str) -> str:
    """`giver` is the side of whoever summons, or gives the status."""
    return giver if name == OWN_SIDE else game.hero.side if name == HERO_SIDE else name


def _turned_to(actor: Actor) -> str:
    turned = [each.turns_to for each in actor.statuses.values() if each.turns_to]
    return turned[-1] if turned else actor.own_side


def is_foe_of(game: Game, side: str, actor: Actor) -> bool:
    """A status with a `side` only disguises the hero, who keeps its own allies and foes."""
    if actor is game.hero and actor.statuses and side != actor.side:
        return are_foes(side, _turned_to(actor))
    return are_foes(side, actor.side)


def foes_of(game: Game, side: str) -> list[Actor]:
    """Of those that are awake. The hero comes first."""
    foes = [each for each in game.awake if side != each.side != NEUTRAL] if side != NEUTRAL else []
    return [game.hero, *foes] if is_foe_of(game, side, game.hero) else foes


def is_companion(game: Game, actor: Actor) -> bool:
    """On the hero's side for good, and going where the hero goes."""
    return actor.own_side == game.hero.side and game.content.foes[actor.kind].follows


def choose_targets(game: Game) -> None:
    """Each creature takes its nearest foe, and the hero on a tie."""
    hero = game.hero
    for actor in game.awake:
        if actor.side != DUNGEON or actor.target != HERO:
            break
    else:
        # All are against the hero alone, as they nearly always are.
        if hero.side == HERO_SIDE and not (hero.statuses and _turned_to(hero) != HERO_SIDE):
            return
    for actor in game.awake:
        if actor.roams:
            continue
        foes = [each for each in foes_of(game, actor.side) if not each.intangible]
        if actor.own_side == hero.side:
            # Or an ally would run off after whatever is awake on the floor.
            near = game.terrain.distances(hero.at, safely=False)
            foes = [foe for foe in foes if near[foe.at] != FAR]
        gaps = {foe.id: game.map.steps(actor.at, foe.at) - game.sheets[foe].qualities.lure for foe in foes}
        actor.target = min(gaps, key=gaps.__getitem__, default=None)


def take_side(game: Game, actor: Actor) -> None:
    """To be called when its statuses or its own side change. One that changes sides drops its attack."""
    if actor is not game.hero and actor.side != (side := _turned_to(actor)):
        actor.side, actor.windup, game.has_company = side, None, True
        choose_targets(game)
