"""Lint for counts that play would cut short."""

from engine.checks.survey import Site, Survey
from engine.logic.amounts import half_up
from engine.logic.tables import MOST_ENTRIES
from engine.model.effects import Give, Summon
from engine.model.floors import Journey
from engine.model.items import Entry, RewardTable
from engine.model.places import Encounter
from engine.model.values import RANGE
from engine.rules.loot import MOST_GEAR_AT_ONCE
from engine.rules.spawning import MOST_AWAKE
from engine.worldgen.population import MOST_IN_A_WAVE


def check(survey: Survey) -> None:
    def limit(site: Site, count: float, most: int, of: str, *causes: Site) -> None:
        if count > most:
            message = f"this can come to {count:,g}, and at most {most} {of}"
            survey.warn("cut-short", site, message, causes=causes)

    for site, encounter in survey.every(Encounter):
        counts = [site.below("enemies", enemy) for enemy in encounter.enemies]
        total = sum(count.high for count in encounter.enemies.values())
        limit(site.below("enemies"), total, MOST_IN_A_WAVE, "enemies come in one wave", *counts)
    for site, journey in survey.every(Journey):
        for zone, plan in journey.zones.items():
            crowd = half_up(survey.content.zones[zone].population.high * (1 + plan.intensity))
            population, intensity = (
                Site(("zones", zone), ("population",)),
                site.below("zones", zone, "intensity"),
            )
            limit(population, crowd, MOST_IN_A_WAVE, "enemies come in one wave", intensity)
    for site, summon in survey.every(Summon):
        limit(site.below("count"), _highest(summon.count), MOST_AWAKE, "enemies are awake at once")
    for site, table in survey.every(RewardTable):
        limit(site.below("all_of"), len(table.all_of or ()), MOST_ENTRIES, "prizes come of one roll")
    givers: list[tuple[Site, Entry | Give]] = [*survey.every(Entry), *survey.every(Give)]
    for site, giver in givers:
        if giver.item and survey.content.items[giver.item].slot:
            limit(
                site.below("count"),
                _highest(giver.count),
                MOST_GEAR_AT_ONCE,
                "of one piece of gear come at once",
            )
        elif giver.table and isinstance(giver, Entry):
            limit(site.below("count"), _highest(giver.count), MOST_ENTRIES, "tables are rolled in one roll")


def _highest(count: float | str) -> float:
    """Nothing is said of a formula."""
    if not isinstance(count, str):
        return count
    return int(ends[2]) if (ends := RANGE.fullmatch(count)) else 0
