"""Lint for what comes back to itself: tables, routines, formulas and unlocks."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from engine.checks.analysis.survey import Parts, Survey
from engine.model.families.fact import facts_in
from engine.model.families.lint import Key, Site
from engine.model.kinds.items import Entry, Item
from engine.model.stats import Stats, stat_formulas
from engine.model.values import short_id
from engine.words.conditions.progress import Unlocked
from engine.words.effects.flow import RunRoutine

Links = dict[Hashable, dict[Hashable, Site]]
"""What each thing leads to, and where that is written."""


def check(survey: Survey) -> None:
    for links, message in _graphs(survey):
        while not survey.loaded.report.full and (circle := _circle_in(links)):
            steps = {links[first][second]: (first, second) for first, second in pairwise(circle)}
            site = survey.latest(list(steps))
            survey.flag("cycle", site, f"{message}: {' -> '.join(map(_name, circle))}")
            del links[steps[site][0]]


def flaw_in_circles(parts: Parts) -> str:
    """For content that did not come through lint."""
    return next((message for links, message in _graphs(parts) if _circle_in(links)), "")


def _name(node: Any) -> str:
    return short_id(node if isinstance(node, str) else node[1])


def _circle_in(links: Links) -> list[Hashable]:
    try:
        TopologicalSorter(links).prepare()
    except CycleError as error:
        return list(error.args[1][::-1])
    return []


def _graphs(parts: Parts) -> Iterator[tuple[Links, str]]:
    tables: Links = defaultdict(dict)
    for site, entry in parts.every(Entry):
        if entry.table:
            tables[site.key[1]].setdefault(entry.table, site.below("table"))
    yield tables, "these tables each roll the next"
    routines: Links = defaultdict(dict)
    for site, effect in parts.every(RunRoutine):
        if site.key[0] == "routines":
            routines[site.key[1]].setdefault(effect.routine, site.below("routine"))
    yield routines, "a routine may not run itself, and these each run the next"
    yield _of_formulas(parts), "a formula may not depend on itself, and these each read the next"
    yield _of_unlocks(parts), "these each ask whether the next is unlocked"


def _of_formulas(parts: Parts) -> Links:
    """A creature's stats and a counter's limits, each as its kind, its id and whose it is."""
    links: Links = defaultdict(dict)
    counters = parts.content.counters

    def link(node: Key, owner: str, formula: object, site: Site) -> None:
        for fact in facts_in(formula):
            if (read := fact.follows()) and fact.owner != "other":
                is_shared = (
                    read[0] == "counters" and read[1] in counters and counters[read[1]].scope != "creature"
                )
                links[*node, owner].setdefault(
                    (*read, "hero" if is_shared or fact.owner == "hero" else owner), site
                )

    for site, stats in parts.every(Stats):
        for stat, formula in stat_formulas(stats):
            for owner in sorted(parts.owners[site.key]):
                link(("stats", stat), owner, formula, site.below(stat))
    for counter in counters.values():
        for owner in ("hero", "enemy") if counter.scope == "creature" else ("hero",):
            for field in ("min", "max"):
                key = ("counters", counter.id)
                link(key, owner, getattr(counter, field), Site(key, (field,)))
    return links


def _of_unlocks(parts: Parts) -> Links:
    links: Links = defaultdict(dict)
    for site, condition in parts.every(Unlocked):
        if site.path[0] == "unlock":
            links[site.key].setdefault(condition.key, site)
    for site, item in parts.every(Item):
        for ability in filter(None, (item.use, *item.abilities)):
            links[site.key].setdefault(("abilities", ability), site)
    for site, formula in parts.formulas:
        # Whether the dodge is ready depends on which abilities are unlocked.
        if site.key[0] == "abilities" and site.path[0] == "unlock" and "hero.dodge_ready" in formula:
            links[site.key][site.key] = site
    return links
