"""The map as the player knows it. What has not been seen is solid rock."""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from engine.rules.run.game import Game
from engine.rules.run.terrain import Terrain
from engine.rules.space.doors import door_state
from engine.worldgen.plan import FLOOR, WALL, FloorMap, Link, Region, Room

_ALL_BITS = bytes([0, 255]).ljust(256, b"\0")
_INVERSE = bytes(range(255, -1, -1))
_NO_LINK = Link((0, 0), "plain")


class KnownMap:
    """Rooms and links keep their numbers, and those that are not known are blank. Forks take copies."""

    terrain: Terrain
    codes: bytes
    """For each tile's number on the real map, its number on this one."""

    def __init__(self) -> None:
        self._seen, self._doors_for, self._version = bytearray(), (-1, False), -1

    def update(self, game: Game) -> None:
        doors_for = len(game.stage.opened), game.sheets[game.hero].reveals_secrets
        if self._seen != game.stage.seen or self._doors_for != doors_for:
            self._seen, self._doors_for, self._version = game.stage.seen[:], doors_for, -1
            self._span = slice(max(0, self._seen.find(1)), self._seen.rfind(1) + 1)
            self._mask = int.from_bytes(self._seen[self._span].translate(_ALL_BITS))
            self._outline = self._rooms_and_doors(game)
        if self._version != game.terrain.version:
            self._version = game.terrain.version
            self._lay_tiles(game)

    def _masked(self, layer: bytearray) -> bytearray:
        """0 wherever nothing was seen."""
        whole, part = bytearray(len(layer)), layer[self._span]
        whole[self._span] = (int.from_bytes(part) & self._mask).to_bytes(len(part))
        return whole

    def _rooms_and_doors(self, game: Game) -> FloorMap:
        real, seen, sees_secrets = game.map, self._seen, self._doors_for[1]
        room_map = self._masked(real.room_map.translate(_INVERSE)).translate(_INVERSE)
        doors = [
            door if door.through is None or seen[door.through] else replace(door, through=None)
            for door in real.doors
            if seen[door.at] and (sees_secrets or door_state(game, door) != "secret")
        ]
        links = {door.link: real.links[door.link] for door in doors}
        # A door shows the type of the room behind it.
        named = {room for link in links.values() for room in link.rooms}
        return FloorMap(
            real.floor,
            real.width,
            real.height,
            bytearray(),
            room_map,
            [_known_room(room, room_map, room.id in named) for room in real.rooms],
            [links.get(index, _NO_LINK) for index in range(len(real.links))],
            doors,
            regions=[Region(each.zone, each.intensity) for each in real.regions],
            region_map=self._masked(real.region_map),
            has_corridors=real.has_corridors,
            drawn=real.drawn,
            diagonals=real.diagonals,
        )

    def _lay_tiles(self, game: Game) -> None:
        """With a palette of its own, as the real one tells of tiles that were never seen."""
        real, tiles = game.map.palette, self._masked(game.map.tiles)
        covered = {code for at, (_, code) in game.stage.passing_tiles.items() if self._seen[at]}
        palette = [
            "",
            "",
            *sorted([tile for code, tile in enumerate(real) if tile and (code in tiles or code in covered)]),
        ]
        codes = [palette.index(tile) if tile in palette else FLOOR for tile in real[2:]]
        self.codes = bytes([WALL, FLOOR, *codes]).ljust(256, b"\0")
        self.terrain = Terrain(
            game.content, replace(self._outline, tiles=tiles.translate(self.codes), palette=palette)
        )


_KNOWN = WeakKeyDictionary[Terrain, KnownMap]()


def known_map(game: Game) -> KnownMap:
    known = _KNOWN.get(game.terrain) or _KNOWN.setdefault(game.terrain, KnownMap())
    known.update(game)
    return known


def _known_room(room: Room, room_map: bytearray, is_named: bool) -> Room:
    """It counts as furnished, so that nothing is built from the seed, and it has no waves to come."""
    if not room.furnished or (first_seen := room_map.find(room.id)) < 0:
        return Room(room.id, room.type if is_named else "", 0, 0, 0, 0, furnished=True)
    centre = room.centre if room_map[room.centre] == room.id else first_seen
    return replace(room, centre=centre, prizes=[], waves=[], posts=[])
