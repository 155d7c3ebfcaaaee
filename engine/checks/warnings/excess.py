"""Lint for counts that play would cut short."""

from engine.checks.analysis.survey import Survey
from engine.model.kinds.items import Entry, RewardTable
from engine.model.kinds.places import Encounter
from engine.rules.items.loot import MOST_GEAR_AT_ONCE
from engine.rules.items.tables import MOST_ENTRIES
from engine.worldgen.population import MOST_IN_A_WAVE


def check(survey: Survey) -> None:
    limit = survey.warn_if_over
    for site, encounter in survey.own(Encounter):
        counts = [site.below("enemies", enemy) for enemy in encounter.enemies]
        total = sum(count.high for count in encounter.enemies.values())
        limit(site.below("enemies"), total, MOST_IN_A_WAVE, "enemies come in one wave", *counts)
    for site, table in survey.own(RewardTable):
        limit(site.below("all_of"), len(table.all_of or ()), MOST_ENTRIES, "prizes come of one roll")
    for site, entry in survey.own(Entry):
        if entry.item and survey.content.items[entry.item].slot:
            limit(site.below("count"), entry.count, MOST_GEAR_AT_ONCE, "of one piece of gear come at once")
        elif entry.table:
            limit(site.below("count"), entry.count, MOST_ENTRIES, "tables are rolled in one roll")
