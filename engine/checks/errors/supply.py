"""Lint for rewards: tables that give nothing or never end, and needs that nothing meets."""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from engine.checks.analysis.survey import Survey
from engine.model.families.lint import Site
from engine.model.kinds.creatures import HeroType
from engine.model.kinds.items import Entry, Item, Recipe, RewardTable, Shop
from engine.model.kinds.places import Seal
from engine.model.values import short_id
from engine.words.effects.items import Give


def check(survey: Survey) -> None:
    survey.each(RewardTable, _check_table)
    _check_cycles(survey)
    if survey.whole:
        _check_needs(survey)


def _check_table(survey: Survey, site: Site, table: RewardTable) -> None:
    if table.one_of is None and table.all_of is None:
        survey.flag("missing-field", site, "a table needs `one_of` or `all_of`")
    elif table.one_of is not None and not any(entry.weight for entry in table.one_of.values()):
        weights = [site.below("one_of", name, "weight") for name in table.one_of]
        blamed = survey.latest([site.below("one_of"), *weights])
        survey.flag(
            "no-weight", blamed, "no entry of this table has any weight", "Give one a weight above 0."
        )


def _check_cycles(survey: Survey) -> None:
    tables = survey.content.reward_tables
    rolls = {
        name: [entry.table for entry in table.entries.values() if entry.table]
        for name, table in tables.items()
    }
    while not survey.loaded.report.full:
        try:
            TopologicalSorter(rolls).prepare()
            return
        except CycleError as error:
            cycle: list[str] = error.args[1][::-1]
        links = [
            Site(("reward_tables", table), ("one_of" if tables[table].one_of else "all_of", name, "table"))
            for table, rolled in pairwise(cycle)
            for name, entry in tables[table].entries.items()
            if entry.table == rolled
        ]
        site = survey.latest(links)
        survey.flag("cycle", site, f"these tables each roll the next: {' -> '.join(map(short_id, cycle))}")
        rolls[site.key[1]] = []


def _check_needs(survey: Survey) -> None:
    items = survey.content.items
    given = {entry.item for _, entry in survey.every(Entry) if entry.chance != 0}
    given |= {effect.item for site, effect in survey.every(Give) if site.key[0] != "scenarios"}
    given |= {item for _, shop in survey.every(Shop) for item in shop.prices}
    given |= {item for _, hero in survey.every(HeroType) for item in hero.items}
    given |= {recipe.makes for _, recipe in survey.every(Recipe)}
    given |= {item.salvage for _, item in survey.every(Item) if item.id in given}
    needs = [
        (site.below("needs", item), item) for site, recipe in survey.every(Recipe) for item in recipe.needs
    ]
    needs += [(site.below("currency"), shop.currency) for site, shop in survey.every(Shop)]
    needs += [(site.below("key"), seal.key or "") for site, seal in survey.every(Seal)]
    for site, item in needs:
        if item in items and item not in given and items[item].purse is None:
            hint = "Put it in a reward table or a shop."
            survey.flag("never-dropped", site, f"nothing drops, sells or gives `{short_id(item)}`", hint)
    for site, recipe in survey.every(Recipe):
        if not 2 <= sum(recipe.needs.values()) <= 3:
            survey.flag("out-of-range", site.below("needs"), "a recipe takes two or three ingredients in all")
