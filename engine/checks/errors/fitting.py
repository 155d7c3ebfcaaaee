"""Lint for floors and zones: their rooms must fit, and each must have something to fill it with."""

from typing import get_args

from engine.checks.analysis.survey import Survey
from engine.model.families.lint import Site
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.floors import Floor, Generator, Section, Zone
from engine.model.kinds.scenarios import BalanceTarget, RankMetric
from engine.model.values import short_id
from engine.words.registry import words_of
from engine.worldgen.counts import count_bounds
from engine.worldgen.fitting import counts_problem, flag_counts
from engine.worldgen.interiors import layout_fits, layout_pool
from engine.worldgen.placement import WHOLE_CHAIN
from engine.worldgen.population import fight_pool


def check(survey: Survey) -> None:
    survey.each(Zone, _check_zone)
    survey.each(Floor, _check_floor)
    survey.each(Campaign, _check_campaign)
    survey.each(BalanceTarget, _check_target)


def _check_target(survey: Survey, site: Site, target: BalanceTarget) -> None:
    if target.hero and target.hero not in survey.content.campaigns[target.campaign].roster:
        survey.flag("unknown-id", site.below("hero"), "its campaign has no such hero")
    if target.metric in get_args(RankMetric) and not target.rank:
        survey.flag(
            "missing-field", site.below("metric"), "it needs a kind to `rank`", "As in `rank: boons`."
        )
    for index, each in enumerate(target.only):
        if target.rank and each not in survey.content.kinds[target.rank]:
            survey.flag("wrong-kind", site.below("only", index), f"it is not among the {target.rank}")


def _check_campaign(survey: Survey, site: Site, campaign: Campaign) -> None:
    if not campaign.roster:
        survey.flag("missing-field", site.below("heroes"), "a campaign needs a `hero`, or a list of `heroes`")
    if not campaign.floors:
        survey.flag("missing-field", site.below("floors"), "a campaign needs at least one floor")


def _check_zone(survey: Survey, site: Site, zone: Zone) -> None:
    if not zone.generator and (problem := counts_problem(zone.rooms, WHOLE_CHAIN, zone.count)):
        flag_counts(survey, site, zone.rooms, [site.below("count")], problem)


def _check_floor(survey: Survey, site: Site, floor: Floor) -> None:
    if floor.generator is None:
        choices = " or ".join(f"a `{word}`" for word in words_of(Generator))
        survey.flag("missing-field", site, f"a floor needs {choices}", "Or let it extend a floor.")
    for section in floor.sections(survey.content):
        _check_contents(survey, site, floor, section)


def _check_contents(survey: Survey, site: Site, floor: Floor, section: Section) -> None:
    content, plans, zone = survey.content, section.rooms, section.zone
    for name in (name for name, plan in plans.items() if plan.chance and count_bounds(plan).high):
        room_type, called = content.room_types[name], f"its `{short_id(name)}` rooms"
        if not any(fight_pool(floor, room_type, zone).values()):
            if room_type.fight == "encounter":
                survey.flag(
                    "no-weight", site.below("encounters"), f"{called} need an encounter with some weight"
                )
            elif room_type.fight == "miniboss":
                survey.flag(
                    "no-weight", site.below("minibosses"), f"{called} need a miniboss with some weight"
                )
            elif room_type.fight == "boss":
                survey.flag("missing-field", site, f"{called} need a `boss`")
        if section.largest_room is None:
            continue
        width, height = section.largest_room
        for layout in layout_pool(content, floor.id, name, zone):
            if not layout_fits(content.layouts[layout], width, height):
                blamed = survey.latest([Site(("layouts", layout), ("rows",)), *section.size_sites])
                inside = f"{width - 2} by {height - 2} tiles inside {called}"
                message = f"`{short_id(layout)}` is larger than the {inside}"
                survey.flag("cannot-fit", blamed, message.replace(" its ", f" {floor.name}'s "))
