"""Getting a room ready: its inside, its loot and its sleepers."""

from engine.rules.creatures.spawning import place_enemy
from engine.rules.items.loot import roll_loot
from engine.rules.items.shops import wares_of
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.rules.state import Loot
from engine.worldgen.interiors import furnish, is_fixture
from engine.worldgen.plan import Room


def prepare(game: Game, room: Room) -> None:
    """Builds a room's inside, and lays out its loot and its sleepers."""
    if room.furnished:
        return
    furnish(game.content, game.map, room, game.seed)
    game.terrain.refresh(slice(room.y * game.width, (room.y + room.height) * game.width))
    lay_out(game, room)
    if room.waves and game.type_of(room.id).starts == "on_entry":
        for index, spawn in enumerate(room.waves.pop(0)):
            if spawn.at not in game.occupant:
                place_enemy(game, spawn, room.id, f"{room.id}/{index}")


def lay_out(game: Game, room: Room) -> None:
    room_type = game.type_of(room.id)
    if not (room_type.shop or room_type.loot):
        return
    scope = scope_of(game, game.hero, rng=game.stream("stock", room.id))
    scope.found_at = room.centre
    goods: list[Loot] = wares_of(scope, game.content.shops[room_type.shop]) if room_type.shop else []
    goods += roll_loot(scope, room_type.loot) if room_type.loot else []
    places = list(room.prizes)
    if len(places) < len(goods):
        # Every other tile, so that one ware can be reached without touching the next.
        ground = [at for at in game.terrain.search(room.centre) if game.map.room_map[at] == room.id]
        spaced = [
            at
            for at in ground
            if at not in places and at != game.hero.at and not any(_parity(game, room, at))
        ]
        places += (
            game.map.nearest(spaced, room.centre) if room.walled else scope.rng.sample(spaced, len(goods))
        )
    for loot, at in zip(goods, places, strict=False):
        game.stage.loot.setdefault(at, []).append(loot)
        stand = room_type.stand and game.content.tiles[room_type.stand]
        if stand and not (
            stand.solid or stand.pit or ((under := game.terrain.tile(at)) and is_fixture(under))
        ):
            game.terrain.set_tile(at, game.map.code_of(stand.id))


def _parity(game: Game, room: Room, at: int) -> tuple[int, int]:
    dx, dy = game.map.vector(room.centre, at)
    return dx % 2, dy % 2
