"""Whether stored data that is well formed is also something that the rules could have made."""

from collections.abc import Iterable, Iterator

import msgspec

from engine.rules.state import HERO, NO_ROOM, Actor, Run, Stage
from engine.worldgen.plan import MOST_ROOMS, NOWHERE, WALL, FloorMap

LARGEST_NUMBER = 2**53


def flaw_in(run: Run) -> str:
    """The first thing that is wrong, or nothing. Each test may rely on those before it."""
    tests = (_of_numbers(run), _of_the_map(run.stage.map), _of_the_stage(run.stage), _of_the_run(run))
    return next((what for part in tests for what, holds in part if not holds), "")


def _are_in(indices: Iterable[int | None], size: int, lowest: int = 0) -> bool:
    return all(each is None or lowest <= each < size for each in indices)


def _numbers(value: object) -> Iterator[float]:
    if isinstance(value, int | float):
        yield value
    for each in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    ):
        yield from _numbers(each)


def _of_numbers(run: Run) -> Iterator[tuple[str, bool]]:
    plain = msgspec.to_builtins(run)
    yield "its random state", 0 <= plain.pop("rng")["state"] < 2**64
    yield "the size of its numbers", all(abs(each) < LARGEST_NUMBER for each in _numbers(plain))


def _of_the_map(plan: FloorMap) -> Iterator[tuple[str, bool]]:
    width, size, rooms = plan.width, plan.width * plan.height, len(plan.rooms)
    yield "its map's size", width > 2 < plan.height and len(plan.tiles) == len(plan.room_map) == size
    rim = plan.tiles[:width] + plan.tiles[-width:] + plan.tiles[::width] + plan.tiles[width - 1 :: width]
    yield (
        "its tiles",
        max(plan.tiles) < len(plan.palette) and 2 <= len(plan.palette) <= 256 and max(rim) == WALL,
    )
    yield "its rooms", 0 < rooms <= MOST_ROOMS and _are_in(set(plan.room_map) - {NOWHERE}, rooms)
    yield "its zones", len(plan.region_map) == (size if plan.regions else 0)
    yield "its zones", _are_in({*plan.region_map, *(room.zone for room in plan.rooms)}, len(plan.regions))
    yield "its zones", all(0 <= each.intensity <= 1 and _are_in(each.rooms, rooms) for each in plan.regions)
    for index, room in enumerate(plan.rooms):
        across = 0 <= room.x < room.x + room.width <= width
        down = 0 <= room.y < room.y + room.height <= plan.height
        built = room.furnished or min(room.width, room.height) >= 7
        yield f"room {index}", room.id == index and across and down and built
        spots = [*room.prizes, *room.posts, *(spawn.at for wave in room.waves for spawn in wave)]
        yield f"room {index}", _are_in(spots, size - width, width) and 0 <= room.centre < size - width
        yield f"room {index}", _are_in(room.cell or (), MOST_ROOMS)
    yield "its ways", _are_in([*plan.main_path, *(room for link in plan.links for room in link.rooms)], rooms)
    doors = {door.at for door in plan.doors}
    for door in plan.doors:
        leads = door.through is None or door.through in doors
        yield "its doors", 0 <= door.room < rooms and 0 <= door.link < len(plan.links) and leads
    yield "its doors", _are_in([*doors, *(guard.at for guard in plan.guards)], size - width, width)


def _of_the_stage(stage: Stage) -> Iterator[tuple[str, bool]]:
    plan = stage.map
    width, size = plan.width, len(plan.tiles)
    yield "what was seen", len(stage.seen) == size and 0 <= stage.room < len(plan.rooms) == len(stage.rooms)
    yield "its zones", _are_in([stage.region], len(plan.regions))
    yield "its doors", _are_in([*stage.opened, *(room.entrance for room in stage.rooms)], len(plan.links))
    yield "its loot", _are_in(stage.loot, size - width, width) and all(stage.loot.values())
    yield "its tiles", _are_in([*stage.passing_tiles, *stage.makers], size - width, width)
    yield "its tiles", _are_in((code for _, code in stage.passing_tiles.values()), len(plan.palette))
    for shot in stage.shots:
        on_its_tile = abs(shot.at % width + 0.5 - shot.x) < 1 and abs(shot.at // width + 0.5 - shot.y) < 1
        flies = abs(shot.dx**2 + shot.dy**2 - 1) < 0.01 and 1 <= shot.speed <= 100 and 0 <= shot.range <= 60
        yield "its shots", width <= shot.at < size - width and on_its_tile and flies and shot.home >= 0
    for blast in stage.blasts:
        yield "its blasts", _are_in([blast.at, *blast.tiles], size)


def _of_a_creature(actor: Actor, plan: FloorMap) -> bool:
    size, windup = len(plan.tiles), actor.windup
    return (
        plan.width <= actor.at < size - plan.width
        and 0 <= actor.post < size
        and NO_ROOM <= actor.home < len(plan.rooms)
        and actor.hp >= 0
        and -2000 < actor.stride < 1000
        and _are_in(actor.facing, 2, -1)
        and (windup is None or _are_in(windup.tiles, size))
    )


def _of_the_run(run: Run) -> Iterator[tuple[str, bool]]:
    plan, hero, actors = run.stage.map, run.hero, [run.hero, *run.stage.enemies]
    yield "its hero", hero.id == HERO and hero.home == NO_ROOM and hero.awake and not hero.windup
    yield "its hero", hero.side == hero.own_side and hero.target is None
    yield "its hero", hero.hp > 0 or run.ending is not None
    yield (
        "its creatures",
        all(_of_a_creature(each, plan) and not each.dead and each.target != each.id for each in actors),
    )
    yield "its creatures", all(HERO < each.id <= run.last_id and each.hp > 0 for each in run.stage.enemies)
    yield (
        "its creatures",
        len(actors) == len({each.id for each in actors}) == len({each.at for each in actors}),
    )
    doors = {door.at for door in plan.doors}
    yield "its creatures", all(plan.tiles[each.at] != WALL or each.at in doors for each in actors)
    yield "its cooldowns", all(wait > 0 for wait in run.waits.values())
    for prompt in run.prompts:
        yield (
            "its prompts",
            0 <= prompt.at < len(plan.tiles) and (prompt.kind != "unseal" or prompt.at in doors),
        )
        sells = prompt.kind != "buy" or all(loot.shop for loot in prompt.loot)
        yield (
            "its prompts",
            sells and not (prompt.ids if prompt.kind in ("offer", "buy", "craft") else prompt.loot),
        )
        if asker := prompt.asker:
            parties = filter(None, (asker.owner, asker.other))
            yield "its prompts", all(_of_a_creature(each, plan) for each in parties)
            yield "its prompts", _are_in([*asker.marks, asker.aimed], len(plan.tiles))
