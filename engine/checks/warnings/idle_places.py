"""Lint for fields of tiles, rooms, zones, floors and campaigns that do nothing beside the others."""

from collections import defaultdict

from engine.checks.analysis.survey import Survey
from engine.model import moments
from engine.model.families.lint import Site
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.floors import Floor, RoomPlan, Zone
from engine.model.kinds.places import RoomType, Tile
from engine.words.effects.rooms import StartFight


def check(survey: Survey) -> None:
    _check_tiles(survey)
    _check_room_types(survey)
    _check_floors(survey)
    _check_zones(survey)
    _check_campaigns(survey)


def _check_tiles(survey: Survey) -> None:
    for site, tile in survey.own(Tile):
        if tile.hazard and (tile.solid or tile.pit):
            survey.warn_if_idle(site, "hazard", "nobody can step onto this tile")


def _check_room_types(survey: Survey) -> None:
    placed = {site.path[-1] for site, _ in survey.every(RoomPlan)}
    for site, room in survey.own(RoomType):
        fight = site.below("fight")
        # A scenario draws its own enemies into a room of any type.
        if room.fight == "none" and room.id in placed:
            survey.warn_if_idle(
                site,
                "waves elite encounters reward promises goal starts",
                "the room has no `fight`",
                fight,
            )
            for name, trigger in room.triggers.items():
                if isinstance(trigger.when, moments.ClearedRoom):
                    survey.warn_if_idle(
                        site.below("triggers", name), "when", "the room has no `fight`", fight
                    )
        elif room.fight in ("miniboss", "boss"):
            survey.warn_if_idle(site, "encounters", f"its fight is the floor's {room.fight}", fight)
        if room.starts == "when_asked" and not survey.every(StartFight):
            survey.warn(
                "no-effect", site.below("starts"), "its fight never begins: nothing has `start_fight`"
            )
        if room.seal and room.door != "plain":
            survey.warn_if_idle(site, "door", "its `seal` takes the door's place", site.below("seal"))
        if room.stand and not (room.shop or room.loot):
            survey.warn_if_idle(site, "stand", "the room has no `shop` and no `loot`")
        elif room.stand and ((stand := survey.content.tiles[room.stand]).solid or stand.pit):
            survey.warn_if_idle(site, "stand", "nothing on a solid tile or a pit could be reached")
    for site, plan in survey.own(RoomPlan):
        if plan.place != "path":
            survey.warn_if_idle(site, "at", "it is only for `place: path`", site.below("place"))
        if plan.place not in ("first", "last"):
            survey.warn_if_idle(
                site, "order", "it is only for `place: first` and `last`", site.below("place")
            )


def _check_floors(survey: Survey) -> None:
    holders: dict[str, list[Campaign]] = defaultdict(list)
    for campaign in survey.content.campaigns.values():
        for each in campaign.floors:
            holders[each].append(campaign)
    for site, floor in survey.every(Floor):
        campaigns = holders[floor.id]
        if campaigns and all(each.floor_order[0] == floor.id for each in campaigns):
            stops = (Site(("campaigns", each.id), ("floors", floor.id)) for each in campaigns)
            survey.warn_if_idle(site, "unlock", "a campaign's first floor is always open", *stops)
        if campaigns and not any(each.stalling for each in campaigns):
            survey.warn_if_idle(site, "reinforcement", "its campaign has no `stalling`")
        rooms = [
            survey.content.room_types[room] for each in floor.sections(survey.content) for room in each.rooms
        ]
        if not any(room.fight == "boss" for room in rooms):
            survey.warn_if_idle(site, "boss", "none of its rooms has `fight: boss`", site.below("rooms"))
        if not any(room.fight == "encounter" for room in rooms):
            survey.warn_if_idle(
                site, "encounters", "none of its rooms has `fight: encounter`", site.below("rooms")
            )
        if not any(floor.traits.values()) and floor.trait_chance:
            survey.warn_if_idle(site, "trait_chance", "the floor has no `traits`", site.below("traits"))
        elif not (floor.trait_chance or any(room.elite for room in rooms)):
            if site.key in survey.loaded.blameable and not survey.loaded.is_written(site.key, "trait_chance"):
                survey.warn_if_idle(site, "traits", "the floor has no `trait_chance`, and no elite")


def _check_zones(survey: Survey) -> None:
    orders = [
        [each.zone.id for each in floor.sections(survey.content) if each.zone]
        for floor in survey.content.floors.values()
    ]
    entered, first = (
        {zone for order in orders for zone in order[1:]},
        {order[0] for order in orders if order},
    )
    for site, zone in survey.own(Zone):
        if zone.generator:
            survey.warn_if_idle(
                site, "shape spacing", "the zone has a generator", site.below(zone.generator.word)
            )
        elif zone.shape == "caves":
            survey.warn_if_idle(site, "layouts", "caves take `scatter` instead", site.below("shape"))
        if zone.id in first - entered:
            survey.warn_if_idle(site, "entrance guards", "no passage leads to a first zone")
        if not any(zone.guards.values()):
            survey.warn_if_idle(site, "guard_chance", "the zone has no `guards`")
        if zone.rooms and not any(survey.content.room_types[x].fight == "encounter" for x in zone.rooms):
            survey.warn_if_idle(site, "population encounters", "none of its rooms has `fight: encounter`")


def _check_campaigns(survey: Survey) -> None:
    for site, campaign in survey.own(Campaign):
        first = campaign.floor_order[0]
        if campaign.floors[first].optional:
            survey.warn_if_idle(
                site.below("floors", first), "optional", "a campaign's first floor is always played"
            )
        if not any(survey.content.floors[each].reinforcement for each in campaign.floors):
            survey.warn_if_idle(site, "stalling", "none of its floors has a `reinforcement`")
        if campaign.bomb.area.is_marks:
            survey.warn_if_idle(site.below("bomb"), "area", "only an attack has `marks`")
