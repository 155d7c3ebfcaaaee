"""Who waits in a room, and where."""

from itertools import filterfalse

from engine.model.amounts import half_up
from engine.model.content import Content
from engine.model.kinds.floors import Floor, Zone
from engine.model.kinds.places import Elite, RoomType
from engine.model.randomness import Rng, stream
from engine.worldgen.plan import FloorMap, Room, Spawn

MOST_IN_A_WAVE = 40


def fight_pool(floor: Floor, room_type: RoomType, zone: Zone | None) -> dict[str, float]:
    """The encounters, the minibosses or the boss that such a room draws from, by weight."""
    if room_type.fight == "encounter":
        return room_type.encounters or (zone.encounters if zone else {}) or floor.encounters
    if room_type.fight == "miniboss":
        return floor.minibosses
    return {floor.boss: 1} if room_type.fight == "boss" and floor.boss else {}


def zone_of(content: Content, plan: FloorMap, room: Room) -> Zone | None:
    return None if room.zone is None else content.zones[plan.regions[room.zone].zone]


def fights_of(content: Content, plan: FloorMap, room: Room) -> dict[str, float]:
    zone = zone_of(content, plan, room)
    return fight_pool(content.floors[plan.floor], content.room_types[room.type], zone)


def first_fight(content: Content, plan: FloorMap, room: Room, seed: str) -> str | None:
    """Which of them it drew first."""
    return _dice(plan, room, seed).weighted(fights_of(content, plan, room))


def _dice(plan: FloorMap, room: Room, seed: str) -> Rng:
    return stream(seed, plan.floor, "enemies", room.id)


def populate(content: Content, plan: FloorMap, room: Room, ground: list[int], seed: str) -> list[list[Spawn]]:
    room_type, floor = content.room_types[room.type], content.floors[plan.floor]
    if room_type.fight == "none":
        return []
    rng, banned = _dice(plan, room, seed), plan.near_doors(room.id)
    if room.id == 0:
        banned |= set(plan.nearest(ground, room.centre)[:25])
    allowed = list(filterfalse(banned.__contains__, ground)) or ground[-1:]
    posts = [at for at in room.posts if at in allowed]
    waves = []
    for _ in range(room_type.waves):
        enemies = _group(content, plan, room, room_type, rng)[:MOST_IN_A_WAVE]
        if room_type.fight == "encounter":
            places = rng.sample(posts, len(enemies))
            if len(places) < len(enemies):
                places += rng.sample(
                    list(filterfalse(places.__contains__, allowed)), len(enemies) - len(places)
                )
        else:
            places = posts[:1] or plan.nearest(allowed, room.centre)[:1]
        wave = [Spawn(enemy, at) for enemy, at in zip(enemies, places, strict=False)]
        for spawn in wave if room_type.fight == "encounter" else ():
            spawn.is_bred = floor.gene_pool is not None
            if count := sum(map(rng.chance, [floor.trait_chance] * floor.max_traits)):
                spawn.traits = rng.weighted_sample(floor.traits, count)
            _intensify(floor, plan, spawn, rng)
        if wave:
            waves.append(wave)
    if room_type.elite and waves:
        _promote(max(waves[-1], key=lambda spawn: content.foes[spawn.enemy].hp), room_type.elite, floor, rng)
    return waves


def _intensify(floor: Floor, plan: FloorMap, spawn: Spawn, rng: Rng) -> None:
    if rng.chance(floor.intensity.traits * intensity_at(plan, spawn.at)):
        others = {trait: weight for trait, weight in floor.traits.items() if trait not in spawn.traits}
        gained = rng.weighted_sample(others, 1)
        spawn.traits, spawn.gained = spawn.traits + gained, len(gained)


def intensity_at(plan: FloorMap, at: int) -> float:
    return plan.regions[plan.region_map[at]].intensity if plan.regions else 0


def group_of(content: Content, encounter: str | None, rng: Rng) -> list[str]:
    members = content.encounters[encounter].enemies if encounter else {}
    return [enemy for enemy, count in members.items() for _ in range(rng.between(*count))]


def _promote(spawn: Spawn, elite: Elite, floor: Floor, rng: Rng) -> None:
    spawn.elite, spawn.gained = True, 0
    spawn.traits = rng.weighted_sample(floor.traits, rng.between(*elite.traits))
    if elite.trait:
        spawn.traits.insert(0, elite.trait)


def _group(content: Content, plan: FloorMap, room: Room, room_type: RoomType, rng: Rng) -> list[str]:
    pool = fights_of(content, plan, room)
    if room_type.fight != "encounter":
        enemy = content.floors[plan.floor].boss if room_type.fight == "boss" else rng.weighted(pool)
        return [enemy] if enemy else []
    region = None if room.zone is None else plan.regions[room.zone]
    zone = content.zones[region.zone] if region else None

    def encounter() -> list[str]:
        return group_of(content, rng.weighted(pool), rng)

    enemies = encounter()
    if zone is None or region is None:
        return enemies
    wanted = half_up(rng.between(*zone.population) * (1 + region.intensity))
    for _ in range(wanted):
        if len(enemies) >= wanted:
            break
        more = encounter()
        enemies += rng.sample(more, wanted - len(enemies))
    return rng.sample(enemies, wanted)
