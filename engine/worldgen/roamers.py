"""A floor whose creatures roam: its doors stand open, and groups are strewn over it."""

from itertools import islice

from engine.model.content import Content
from engine.model.geometry import CLOSE
from engine.model.kinds.settings import Settings
from engine.model.randomness import Rng, stream
from engine.worldgen.interiors import safe_codes
from engine.worldgen.plan import FLOOR, NOWHERE, Door, FloorMap, Spawn
from engine.worldgen.population import group_of

MOST_ROAMERS = 1000
SPOTS_TRIED = 400
QUIET_START = 12
"""None begins within this many steps of the hero."""


def open_up(content: Content, plan: FloorMap, settings: Settings) -> None:
    """Rooms that will never lock stop holding their creatures, and their plain doors become ground."""
    if not (settings.roaming and settings.roaming.doors):
        return
    for room in plan.rooms:
        kind = content.room_types.get(room.type)
        may_lock = kind is None or (kind.locks != "never" and (kind.fight != "none" or plan.drawn))
        room.walled &= settings.locks and may_lock
    plan.has_corridors |= not all(room.walled for room in plan.rooms)
    for door in plan.doors:
        if plan.links[door.link].kind == "plain" and can_stand_open(plan, door):
            plan.tiles[door.at] = FLOOR


def can_stand_open(plan: FloorMap, door: Door) -> bool:
    rooms = (door.room,) if door.through is None else plan.links[door.link].rooms
    return not any(plan.rooms[each].walled for each in rooms)


def strew_roamers(content: Content, plan: FloorMap, seed: str) -> None:
    """To be called once every room is furnished."""
    floor = content.floors[plan.floor]
    lists: list[tuple[int | None, dict[str, tuple[int, int]]]] = [(None, dict(floor.roamers))]
    lists += [(index, dict(content.zones[each.zone].roamers)) for index, each in enumerate(plan.regions)]
    if not any(groups for _, groups in lists):
        return
    rng, ground = stream(seed, plan.floor, "roamers"), _OpenGround(content, plan)
    for region, groups in lists:
        for encounter, count in groups.items():
            for _ in range(rng.between(*count)):
                enemies = group_of(content, encounter, rng)[: max(0, MOST_ROAMERS - len(plan.guards))]
                for enemy, at in zip(enemies, ground.take(len(enemies), region, rng), strict=False):
                    plan.guards.append(Spawn(enemy, at, roams=True))


class _OpenGround:
    def __init__(self, content: Content, plan: FloorMap) -> None:
        self.plan, self.free = plan, plan.tiles.translate(safe_codes(content, plan))
        waiting = (spawn for room in plan.rooms for wave in room.waves for spawn in wave)
        for at in (*(each.at for each in (*plan.guards, *waiting)), *(door.at for door in plan.doors)):
            self.free[at] = 0

    def _suits(self, at: int, region: int | None) -> bool:
        plan = self.plan
        if (
            not (0 <= at < len(self.free) and self.free[at])
            or plan.steps(at, plan.rooms[0].centre) < QUIET_START
        ):
            return False
        is_outside = plan.room_map[at] == NOWHERE or not plan.rooms[plan.room_map[at]].walled
        return is_outside and (region is None or plan.region_map[at] == region)

    def take(self, count: int, region: int | None, rng: Rng) -> list[int]:
        """Places that lie together. There are fewer if the ground is crowded."""
        for _ in range(SPOTS_TRIED if count else 0):
            if self._suits(middle := rng.between(0, len(self.free) - 1), region):
                close = (middle + dx + dy * self.plan.width for dx, dy in CLOSE)
                places = list(islice((at for at in close if self._suits(at, region)), count))
                for at in places:
                    self.free[at] = 0
                return places
        return []
