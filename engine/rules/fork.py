"""A copy of a game to step and throw away. It holds only what the player knows, and rolls its own dice."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from engine.model.randomness import stream
from engine.rules.run.game import Game
from engine.rules.space.known import KnownMap, known_map
from engine.rules.space.sight import in_view
from engine.rules.state import Actor, Blast, Run, Stage
from engine.worldgen.plan import FloorMap

FORK_IDS = 2**32
"""A fork's new ids start from a multiple of this. Ids seed scattered marks, so the real ones are a roll."""

_NO_MAP = FloorMap.solid("", 0, 0, [])
_ENCODER, _DECODER = msgspec.msgpack.Encoder(), msgspec.msgpack.Decoder(Run)


def fork(game: Game, variant: int = 0) -> Game:
    """Forks of one game with the same `variant`, from 0 to 65,535, roll alike."""
    run, known = game.run, known_map(game)
    stage, enemies = _known_stage(game, known)
    copied = _DECODER.decode(_ENCODER.encode(replace(run, stage=stage, prompts=run.prompts[:1])))
    copied.seed = f"fork/{variant}"
    copied.rng = stream(copied.seed, run.clock)
    copied.last_id = (run.last_id // FORK_IDS + 1) * FORK_IDS + (variant << 16)
    plan = known.terrain.plan
    copied.stage.map = plan = replace(plan, tiles=plan.tiles[:], palette=plan.palette[:])
    copied.stage.seen = game.stage.seen[:]

    terrain = known.terrain.copy_for(plan)
    terrain.version, terrain.view = game.terrain.version, game.terrain.view
    twin = Game(game.content, copied, terrain, [*map(game.sheet, (game.hero, *enemies))])
    twin.salt = copied.last_id
    # What a seal waits for may lie in rooms that are not known.
    twin.seals = []
    return twin


def _known_stage(game: Game, known: KnownMap) -> tuple[Stage, list[Actor]]:
    """It shares its parts with the real one, and has no map yet."""
    stage, seen, view = game.stage, game.stage.seen, in_view(game)
    enemies = [each for each in stage.enemies if each.at in view]
    return Stage(
        _NO_MAP,
        stage.rooms,
        bytearray(),
        stage.room,
        stage.region,
        enemies,
        {at: pile for at, pile in stage.loot.items() if seen[at]},
        [shot for shot in stage.shots if shot.at in view],
        [*stage.blasts, *_marks_of_the_unseen(game, view)],
        stage.opened,
        {at: (due, known.codes[code]) for at, (due, code) in stage.passing_tiles.items() if seen[at]},
        stage.tile_timers,
        counters=stage.counters,
        makers={at: maker for at, maker in stage.makers.items() if seen[at]},
    ), enemies


def _marks_of_the_unseen(game: Game, view: set[int]) -> Iterator[Blast]:
    """The player sees where such an attack will land, but not who makes it."""
    for enemy in game.awake:
        if enemy.at not in view and (windup := enemy.windup):
            if tiles := [at for at in windup.tiles if at in view]:
                kind = game.content.attacks[windup.attack].type
                yield Blast(windup.id, tiles[0], tiles, windup.damage, kind, "", windup.due)
