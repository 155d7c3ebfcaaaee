"""Whether a saved floor can still be finished under content that has changed since it was built."""

from engine.checks.analysis.sources import Sources, exit_sites
from engine.checks.analysis.survey import parts_of
from engine.model.content import FOE_KINDS
from engine.rules.run.game import Game
from engine.rules.run.resources import carried_ids
from engine.storage.files import StorageError


def check_way_out(game: Game) -> None:
    """It gives the run the benefit of any doubt, and says nothing of a floor that never has a way out."""
    content, floor = game.content, game.floor
    parts = parts_of(content)
    exits = Sources(parts, (site.key for site in exit_sites(parts)), surely=False)
    planned = any(
        exits.in_room(floor, each.zone, room) or not exits.found.isdisjoint(each.sure)
        for each in floor.sections(content)
        for room in each.rooms
    )
    if planned and not game.map.drawn and not (game.run.ending or _is_within_reach(game, exits)):
        raise StorageError(
            f"The way out of {floor.name} has changed since it was built, so this run could not be finished."
        )


def _is_within_reach(game: Game, exits: Sources) -> bool:
    run, stage, plan = game.run, game.stage, game.map
    for room in plan.rooms:
        zone = None if room.zone is None else game.content.zones[plan.regions[room.zone].zone]
        if exits.in_built_room(room.type) if room.furnished else exits.in_room(game.floor, zone, room.type):
            return True
    codes = {*plan.tiles, *(code for _, code in stage.passing_tiles.values())}
    piles = [
        *stage.loot.values(),
        *(each.held for each in stage.enemies),
        *(each.loot for each in run.prompts),
    ]
    present = {
        *(plan.palette[code] for code in codes),
        *(loot.item for pile in piles for loot in pile),
        *(spawn.enemy for room in plan.rooms for wave in room.waves for spawn in wave),
        *(
            each
            for actor in (game.hero, *stage.enemies)
            for each in (actor.kind, *actor.statuses, *actor.traits)
        ),
        *(each for prompt in run.prompts for each in (prompt.subject, *prompt.ids)),
        *carried_ids(game),
        *run.abilities,
    }
    kinds = (
        *FOE_KINDS,
        "tiles",
        "items",
        "statuses",
        "traits",
        "questions",
        "boons",
        "affixes",
        "curses",
        "abilities",
    )
    return exits.on_floor(run.campaign, plan.floor) or any(exits.has(kinds, each) for each in present)
