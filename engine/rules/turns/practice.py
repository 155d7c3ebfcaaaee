"""Commands for trying content out. They take no time, and the window sends them only in practice."""

from collections.abc import Mapping

from engine.model.content import Content
from engine.model.lookup import UsageError, find_id
from engine.model.values import DUNGEON, Definition
from engine.rules.commands import Command
from engine.rules.creatures.sides import side_named
from engine.rules.creatures.spawning import bring_in, nearest_spawn_ground
from engine.rules.items.inventory import receive
from engine.rules.items.loot import make_loot
from engine.rules.items.tables import Prize
from engine.rules.progress.floors import go_to
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.worldgen.plan import Spawn

SUMMONING_DISTANCE = 3


def named_by(content: Content, action: str) -> Mapping[str, Definition]:
    return content.items if action == "give" else content.foes if action == "summon" else content.floors


def practise(game: Game, command: Command) -> None:
    try:
        named = find_id("", "".join(command.items[:1]), named_by(game.content, command.action))
    except UsageError:
        game.refuse("unknown_id")
        return
    if command.action == "give":
        for loot in make_loot(scope_of(game, game.hero), [Prize(named, 1, None)]):
            receive(game, loot)
    elif command.action == "summon":
        _summon(game, named)
    else:
        go_to(game, named)


def _summon(game: Game, kind: str) -> None:
    hero, room = game.hero, game.stage.room
    ahead = hero.at + SUMMONING_DISTANCE * (hero.facing[0] + hero.facing[1] * game.width)
    side = side_named(game, game.content.foes[kind].side or DUNGEON, DUNGEON)
    places = nearest_spawn_ground(game, room, ahead, 1)
    if places and (creature := bring_in(game, Spawn(kind, places[0]), room, side=side)):
        creature.origin = "summon"
    else:
        game.refuse("no_room_to_summon")
