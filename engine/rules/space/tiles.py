"""Changing tiles without burying anything or cutting anyone off."""

from engine.rules.run.game import Game
from engine.worldgen.plan import FLOOR


def change_tile(
    game: Game, at: int, tile_id: str | None, seconds: float | None = None, maker: int | None = None
) -> None:
    terrain, passing = game.terrain, game.stage.passing_tiles
    tile = game.content.tiles[tile_id] if tile_id else None
    if tile and (tile.solid or tile.pit) and terrain.walkable[at]:
        if at in game.occupant or at in game.stage.loot or not terrain.can_block(at, terrain.walkable):
            return
    if tile and seconds is None and terrain.safe[at] and (tile.hazard or tile.solid or tile.pit):
        if at in game.stage.loot or not terrain.can_block(at, terrain.safe):
            return
    if seconds is None:
        passing.pop(at, None)
    else:
        original = passing[at][1] if at in passing else game.map.tiles[at]
        renews = at in passing and game.map.tiles[at] == game.map.code_of(tile_id)
        passing[at] = (
            max(game.run.clock + game.duration(seconds), passing[at][0] if renews else 0),
            original,
        )
    if maker is None or tile is None:
        game.stage.makers.pop(at, None)
    else:
        game.stage.makers[at] = maker
    terrain.set_tile(at, game.map.code_of(tile_id))


def restore_tiles(game: Game) -> None:
    passing = game.stage.passing_tiles
    for at in [at for at, (due, _) in passing.items() if due <= game.run.clock]:
        original = passing.pop(at)[1]
        game.stage.makers.pop(at, None)
        game.terrain.set_tile(at, FLOOR)
        if original != FLOOR:
            change_tile(game, at, game.map.palette[original])
