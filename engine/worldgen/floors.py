"""Generating a floor, and reporting on one."""

from typing import Any

from engine.model.content import Content
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.settings import settings_of
from engine.model.randomness import stream
from engine.model.values import short_id
from engine.worldgen.interiors import furnish, is_safe
from engine.worldgen.plan import FloorMap, GenerationError
from engine.worldgen.roamers import open_up, strew_roamers


def plan_floor(content: Content, floor_id: str, seed: str, campaign: Campaign | None = None) -> FloorMap:
    """A floor's rooms and doors. Their insides wait for `furnish`."""
    floor, rng = content.floors[floor_id], stream(seed, floor_id, "plan")
    if floor.generator is None:
        raise GenerationError(f"{floor.name} has no generator")
    settings = settings_of(campaign, floor)
    # A room that will never lock needs no walls, and it may be the campaign that says so.
    told = floor if settings.locks else floor.changed(locks=False)
    plan: FloorMap = floor.generator.generate(content, told, rng)
    open_up(content, plan, settings)
    return plan


def whole_floor(content: Content, floor_id: str, seed: str) -> FloorMap:
    campaign = next((each for each in content.campaigns.values() if floor_id in each.floors), None)
    plan = plan_floor(content, floor_id, seed, campaign)
    for room in plan.rooms:
        furnish(content, plan, room, seed)
    strew_roamers(content, plan, seed)
    return plan


def tile_rows(content: Content, plan: FloorMap) -> list[str]:
    marks = b"#." + bytes(ord("." if is_safe(content.tiles[tile]) else "~") for tile in plan.palette[2:])
    text = plan.tiles.translate(marks.ljust(256))
    for door in plan.doors:
        text[door.at] = ord("+")
    return [text[start : start + plan.width].decode() for start in range(0, len(text), plan.width)]


def floor_json(content: Content, plan: FloorMap, seed: str) -> dict[str, Any]:
    return {
        "seed": seed,
        "width": plan.width,
        "height": plan.height,
        "tiles": tile_rows(content, plan),
        "rooms": [
            {
                "id": room.id,
                "type": short_id(content.room_types[room.type].known_as),
                "cell": room.cell and list(room.cell),
                "rect": [room.x, room.y, room.width, room.height],
                "zone": room.zone,
                "enemies": [short_id(spawn.enemy) for wave in room.waves for spawn in wave],
            }
            for room in plan.rooms
        ],
        "doors": [{"rooms": list(link.rooms), "kind": link.kind} for link in plan.links],
        "main_path": plan.main_path,
        "at_large": [short_id(spawn.enemy) for spawn in plan.guards],
        "zones": [
            {
                "type": content.zones[region.zone].type,
                "name": content.zones[region.zone].name,
                "intensity": region.intensity,
                "has_boss": any(content.room_types[plan.rooms[i].type].fight == "boss" for i in region.rooms),
                "rooms": region.rooms,
            }
            for region in plan.regions
        ],
    }
