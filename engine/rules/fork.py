"""A copy of a game to step and throw away. It holds only what the player knows, and rolls its own dice."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from engine.model.randomness import stream
from engine.rules.run.game import Game
from engine.rules.run.terrain import Terrain
from engine.rules.space.known import KnownMap, known_map
from engine.rules.space.sight import in_view
from engine.rules.state import Blast, Legacy, RoomState, Run, Stage, Windup
from engine.worldgen.plan import WALL, FloorMap

FORK_IDS = 2**32
"""A fork's new ids start from a multiple of this. Ids seed scattered marks, so the real ones are a roll."""

_NO_MAP = FloorMap.solid("", 0, 0, [])
_NO_LEGACY = Legacy()
_ENCODER, _DECODER = msgspec.msgpack.Encoder(), msgspec.msgpack.Decoder(Run)


def fork(game: Game, variant: int = 0) -> Game:
    """Forks of one game with the same `variant`, from 0 to 65,535, roll alike."""
    run, known, view = game.run, known_map(game), in_view(game)
    enemies = [each for each in game.stage.enemies if each.at in view]
    moving = Stage(_NO_MAP, [], bytearray(), enemies=enemies)
    moving.shots = [shot for shot in run.stage.shots if shot.at in view]
    moving.blasts = [*run.stage.blasts, *_marks_of_the_unseen(game, view)]
    light = replace(run, stage=moving, gear={}, prompts=run.prompts[:1], parents={}, legacy=_NO_LEGACY)
    copied = _DECODER.decode(_ENCODER.encode(light))
    copied.gear, copied.seed = dict(run.gear), f"fork/{variant}"
    copied.legacy = replace(run.legacy, counters=dict(run.legacy.counters))
    copied.rng = stream(copied.seed, run.clock)
    copied.last_id = (run.last_id // FORK_IDS + 1) * FORK_IDS + (variant << 16)
    _add_what_was_seen(copied.stage, run.stage, known)

    terrain = Terrain(game.content, copied.stage.map, like=known.terrain)
    terrain.version, terrain.view = game.terrain.version, game.terrain.view
    _trim_marks(copied.stage, terrain)
    twin = Game(game.content, copied, terrain, [*map(game.sheets.__getitem__, (game.hero, *enemies))])
    twin.salt, twin.has_more_to_see = copied.last_id, False
    # What a seal waits for may lie in rooms that are not known.
    twin.seals = []
    return twin


def _add_what_was_seen(stage: Stage, real: Stage, known: KnownMap) -> None:
    """Copied part by part, as it is large and plain. A field that is not named here starts empty."""
    plan, seen = known.terrain.plan, real.seen
    stage.map, stage.seen = replace(plan, tiles=plan.tiles[:], palette=plan.palette[:]), seen[:]
    stage.rooms = [
        replace(each, counters=each.counters.copy())
        if each.visited or each.state == "combat"
        else RoomState()
        for each in real.rooms
    ]
    stage.room, stage.region, stage.opened, stage.visit = real.room, real.region, real.opened[:], real.visit
    stage.tile_timers, stage.counters = real.tile_timers.copy(), real.counters.copy()
    stage.loot = {at: pile[:] for at, pile in real.loot.items() if seen[at]}
    if real.passing_tiles or real.makers:
        stage.passing_tiles = {
            at: (due, known.codes[code]) for at, (due, code) in real.passing_tiles.items() if seen[at]
        }
        stage.makers = {at: maker for at, maker in real.makers.items() if seen[at]}


def _trim_marks(stage: Stage, terrain: Terrain) -> None:
    """Or they would tell of a secret door, or of ground that was never seen."""
    tiles, doors = stage.map.tiles, terrain.doors
    marks: list[Blast | Windup] = [*stage.blasts, *[each.windup for each in stage.enemies if each.windup]]
    for marked in marks:
        marked.tiles = [at for at in marked.tiles if tiles[at] != WALL or at in doors]


def _marks_of_the_unseen(game: Game, view: set[int]) -> Iterator[Blast]:
    """The player sees where such an attack will land, but not who makes it."""
    for enemy in game.awake:
        if enemy.at not in view and (windup := enemy.windup):
            if tiles := [at for at in windup.tiles if at in view]:
                kind = game.content.attacks[windup.attack].type
                yield Blast(windup.id, tiles[0], tiles, windup.damage, kind, "", windup.due)
