"""The map as the player knows it. What has not been seen is solid rock."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from engine.rules.run.game import Game
from engine.rules.run.terrain import Terrain
from engine.rules.space.doors import door_state
from engine.worldgen.plan import FLOOR, NOWHERE, WALL, FloorMap, Link, Region, Room

_SEEN = bytes([0, 255]).ljust(256, b"\0")


class KnownMap(NamedTuple):
    terrain: Terrain
    codes: bytes
    """For each tile's number on the real map, its number on this one."""
    made_for: tuple[object, ...]


_LATEST = WeakKeyDictionary[Terrain, KnownMap]()


def known_map(game: Game) -> KnownMap:
    """It is shared, so whoever would change it takes a copy."""
    stage, known = game.stage, _LATEST.get(game.terrain)
    state = (game.terrain.version, len(stage.opened), game.sheets[game.hero].reveals_secrets)
    if known is None or known.made_for != (*state, stage.seen):
        plan, codes = _known_plan(game)
        known = _LATEST[game.terrain] = KnownMap(Terrain(game.content, plan), codes, (*state, stage.seen[:]))
    return known


def _known_plan(game: Game) -> tuple[FloorMap, bytes]:
    """Rooms and links keep their numbers. Those that are not known are blank."""
    real, stage, seen = game.map, game.stage, game.stage.seen
    # Only the rows between the first and the last seen tile need any work.
    part = slice(max(0, seen.find(1)), seen.rfind(1) + 1)
    mask, size = int.from_bytes(seen[part].translate(_SEEN)), part.stop - part.start

    def masked(layer: bytearray, unseen: int) -> bytearray:
        whole = bytearray([unseen]) * len(layer)
        if layer:
            blank = int.from_bytes(whole[part])
            whole[part] = (blank ^ (blank ^ int.from_bytes(layer[part])) & mask).to_bytes(size)
        return whole

    tiles, room_map = masked(real.tiles, WALL), masked(real.room_map, NOWHERE)
    covered = {code for at, (_, code) in stage.passing_tiles.items() if seen[at]}
    palette = [
        "",
        "",
        *sorted(
            tile for code, tile in enumerate(real.palette) if tile and (code in tiles or code in covered)
        ),
    ]
    codes = bytes(
        [WALL, FLOOR, *(palette.index(tile) if tile in palette else FLOOR for tile in real.palette[2:])]
    ).ljust(256, b"\0")

    sees_secrets = game.sheets[game.hero].reveals_secrets
    doors = [
        door for door in real.doors if seen[door.at] and (sees_secrets or door_state(game, door) != "secret")
    ]
    doors = [
        door if door.through is None or seen[door.through] else replace(door, through=None) for door in doors
    ]
    links = {door.link: real.links[door.link] for door in doors}
    # A door shows the type of the room behind it.
    named = {room for link in links.values() for room in link.rooms}
    plan = FloorMap(
        real.floor,
        real.width,
        real.height,
        tiles.translate(codes),
        room_map,
        [_known_room(room, room_map, room.id in named) for room in real.rooms],
        [links.get(index) or Link((0, 0), "plain") for index in range(len(real.links))],
        doors,
        palette=palette,
        regions=[Region(each.zone, each.intensity) for each in real.regions],
        region_map=masked(real.region_map, 0),
        has_corridors=real.has_corridors,
        drawn=real.drawn,
    )
    return plan, codes


def _known_room(room: Room, room_map: bytearray, is_named: bool) -> Room:
    """It counts as furnished, so that nothing is built from the seed, and it has no waves to come."""
    if (first_seen := room_map.find(room.id)) < 0:
        return Room(room.id, room.type if is_named else "", 0, 0, 0, 0, furnished=True)
    centre = room.centre if room_map[room.centre] == room.id else first_seen
    return replace(room, furnished=True, centre=centre, prizes=[], waves=[])
