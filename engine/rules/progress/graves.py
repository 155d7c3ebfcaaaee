"""The grave of the last ancestor, and whatever killed them."""

from engine.model.values import NEUTRAL
from engine.rules import events
from engine.rules.creatures.spawning import place_enemy, take_the_spoils, wake
from engine.rules.items.loot import scatter
from engine.rules.run.game import Game
from engine.rules.space.tiles import change_tile
from engine.rules.state import Grave, Loot
from engine.worldgen.plan import Spawn


def dig_grave(game: Game) -> None:
    grave, tile = game.run.legacy.grave, game.campaign.grave
    if grave is None or tile is None or grave.floor != game.floor.id or game.stage.visit:
        return
    spot = game.map.nearest(game.terrain.reachable(game.hero.at), game.hero.at - 3 - game.width)[0]
    change_tile(game, spot, tile)
    game.events.append(events.GraveFound(grave))
    if grave.gear:
        scatter(game, [Loot(grave.gear.item, 1, grave.gear)], spot + game.width)
    _post_the_nemesis(game, grave, spot)


def _post_the_nemesis(game: Game, grave: Grave, spot: int) -> None:
    """It is nobody's foe until its trait makes it so. A boss or a miniboss keeps to its own room."""
    culprit, rule = grave.culprit, game.campaign.nemesis
    if not (culprit and rule and game.content.foes[culprit.kind].is_ordinary):
        return
    taken = {spot, *game.occupant, *game.stage.loot}
    for at in game.map.nearest(set(game.terrain.reachable(game.hero.at)) - taken, spot - 1)[:1]:
        spawn = Spawn(culprit.kind, at, [*culprit.traits, rule.trait])
        nemesis = place_enemy(game, spawn, game.stage.room, "nemesis", NEUTRAL)
        nemesis.genome = culprit.genome
        take_the_spoils(game, nemesis, grave)
        wake(game, nemesis)
