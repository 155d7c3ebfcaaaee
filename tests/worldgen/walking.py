"""Where a hero can get to on a generated map, worked out apart from the engine."""

from engine.worldgen.interiors import is_fixture, is_safe


def walkable_from_the_start(content, plan, shut=()):
    """Through every door but those of the `shut` kinds."""
    safe = [False, True, *(is_safe(content.tiles[tile]) for tile in plan.palette[2:])]
    doors = {door.at: plan.links[door.link].kind not in shut for door in plan.doors}
    reached = {plan.rooms[0].centre}
    waiting = [*reached]
    for at in waiting:
        for beside in (at + 1, at - 1, at + plan.width, at - plan.width):
            if beside not in reached and doors.get(beside, safe[plan.tiles[beside]]):
                reached.add(beside)
                waiting.append(beside)
    return reached


def check_whole(content, plan):
    """Every room, door, creature, prize and fixture can be walked to, and no walled room leaks."""
    reached, doors = walkable_from_the_start(content, plan), {door.at for door in plan.doors}
    spawns = [*plan.guards, *(spawn for room in plan.rooms for wave in room.waves for spawn in wave)]
    places = [*(each.at for each in (*spawns, *plan.caches)), *doors]
    places += [at for room in plan.rooms for at in (room.centre, *room.prizes)]
    assert not set(places) - reached
    for code, tile in enumerate(plan.palette):
        at = -1
        while tile and is_fixture(content.tiles[tile]) and (at := plan.tiles.find(code, at + 1)) >= 0:
            assert not reached.isdisjoint((at + 1, at - 1, at + plan.width, at - plan.width))
    walls = {at for room in plan.rooms if room.walled for at in plan.rim_of(room)} - doors
    assert not any(plan.tiles[at] for at in walls)
    assert all(max(link.rooms) < len(plan.rooms) for link in plan.links) and plan.main_path[0] == 0
    return reached
