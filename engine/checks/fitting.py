"""Lint for floors and zones: their rooms must fit, and each must have something to fill it with."""

from engine.checks.survey import Site, Survey
from engine.model.floors import Campaign, Floor, Grid, Journey, RoomPlan, Zone
from engine.model.values import Bounds, short_id
from engine.worldgen import placement
from engine.worldgen.counts import ANY_NUMBER, choose_rooms, count_bounds, smallest_total
from engine.worldgen.grid import place_cells, proof_stream
from engine.worldgen.interiors import layout_fits, layout_pool
from engine.worldgen.placement import LINT_GROWTH, PROOF_GROWTH, WHOLE_CHAIN, try_placing
from engine.worldgen.plan import MOST_ROOMS, GenerationError

GRID_TRIALS = 150
GRID_SUCCESSES = 6
"""At this rate, the generator's own tries all fail less than once in a billion floors."""


def check(survey: Survey) -> None:
    survey.each(Zone, _check_zone)
    survey.each(Floor, _check_floor)
    survey.each(Campaign, _check_campaign)


def _check_campaign(survey: Survey, site: Site, campaign: Campaign) -> None:
    if not campaign.floors:
        survey.flag("missing-field", site.below("floors"), "a campaign needs at least one floor")


def _counts_problem(plans: dict[str, RoomPlan], path: Bounds, total: Bounds | None) -> str:
    """Rooms that come by chance must fit both when all of them come and when none does."""
    try:
        for least in (0, 0.999999):
            present = {name for name, plan in plans.items() if plan.chance > least}
            smallest_total(plans, present, path, total or ANY_NUMBER)
    except GenerationError as error:
        return str(error)
    most = sum((plan.count or Bounds(1, 1)).high for plan in plans.values()) + path.high
    return f"there could be more than {MOST_ROOMS} rooms" if total is None and most > MOST_ROOMS else ""


def _flag_counts(
    survey: Survey, site: Site, plans: dict[str, RoomPlan], sizes: list[Site], problem: str
) -> None:
    """Blames the count that was written last, or else the one that is largest."""
    by_size = sorted(plans, key=lambda name: -count_bounds(plans[name]).low)
    suspects = [*sizes[:1], *(site.below("rooms", name, "count") for name in by_size), *sizes[1:]]
    survey.flag(
        "cannot-fit", survey.latest(suspects), problem, "Change the rooms' counts, or the space for them."
    )


def _check_zone(survey: Survey, site: Site, zone: Zone) -> None:
    if problem := _counts_problem(zone.rooms, WHOLE_CHAIN, zone.count):
        _flag_counts(survey, site, zone.rooms, [site.below("count")], problem)


def _check_floor(survey: Survey, site: Site, floor: Floor) -> None:
    if floor.grid:
        _check_grid(survey, site, floor, floor.grid)
        _check_contents(survey, site, floor, floor.rooms, None)
    elif floor.journey:
        _check_journey(survey, site.below("journey"), floor, floor.journey)
        for zone in map(survey.content.zones.__getitem__, floor.journey.zones):
            _check_contents(survey, site, floor, zone.rooms, zone)
    else:
        survey.flag(
            "missing-field", site, "a floor needs a `grid` or a `journey`", "Or let it extend a floor."
        )


def _check_grid(survey: Survey, site: Site, floor: Floor, grid: Grid) -> None:
    sizes = [site.below("grid", name) for name in ("total", "path", "span", "quiet_end")]
    problem = _counts_problem(floor.rooms, grid.path, grid.total)
    rng, successes = proof_stream(floor), 0
    for _ in range(0 if problem else GRID_TRIALS):
        try:
            rooms = choose_rooms(floor.rooms, grid.path, grid.total, rng, on_grid=True)
        except GenerationError as error:
            problem = str(error)
            break
        successes += place_cells(rooms, grid, rng) is not None
        if successes == GRID_SUCCESSES:
            return
    problem = (
        problem
        or f"there is not enough space beside a path of {grid.path} rooms, within {grid.span} each way"
    )
    _flag_counts(survey, site, floor.rooms, sizes, problem)


def _check_journey(survey: Survey, site: Site, floor: Floor, journey: Journey) -> None:
    zones = [survey.content.zones[zone] for zone in journey.zones]
    if not zones:
        survey.flag("cannot-fit", site.below("zones"), "a journey needs at least one zone")
        return
    if any(_counts_problem(zone.rooms, WHOLE_CHAIN, zone.count) for zone in zones):
        return
    suspects = [site.below("width"), site.below("height")]
    fields = ("count", "room_width", "room_height", "spacing", "corridor")
    suspects += [Site(("zones", zone.id), (field,)) for zone in zones for field in fields]
    least_area = sum(zone.count.low * zone.room_width.low * zone.room_height.low for zone in zones)
    problem = f"the zones' rooms do not fit a map of {journey.width} by {journey.height}"
    if sum(zone.count.high for zone in zones) > MOST_ROOMS:
        problem = f"there could be more than {MOST_ROOMS} rooms"
    elif least_area < journey.width * journey.height / 2:

        def fits(grown_for: Floor | None, growth: tuple[int, ...]) -> bool:
            return bool(try_placing(survey.content, grown_for, journey, placement.proof_stream(), growth))

        # Rooms that grow to hold their layouts may take a larger map than was asked for.
        if fits(floor, LINT_GROWTH) or (fits(None, LINT_GROWTH) and fits(floor, PROOF_GROWTH)):
            return
    survey.flag(
        "cannot-fit", survey.latest(suspects), problem, "Make the map larger, or the rooms fewer or smaller."
    )


def _check_contents(
    survey: Survey, site: Site, floor: Floor, plans: dict[str, RoomPlan], zone: Zone | None
) -> None:
    content = survey.content
    for name in (name for name, plan in plans.items() if plan.chance and count_bounds(plan).high):
        room_type, called = content.room_types[name], f"its `{short_id(name)}` rooms"
        if room_type.fight == "encounter":
            pool = room_type.encounters or (zone.encounters if zone else {}) or floor.encounters
            if not any(pool.values()):
                survey.flag(
                    "no-weight", site.below("encounters"), f"{called} need an encounter with some weight"
                )
        elif room_type.fight == "miniboss" and not any(floor.minibosses.values()):
            survey.flag("no-weight", site.below("minibosses"), f"{called} need a miniboss with some weight")
        elif room_type.fight == "boss" and floor.boss is None:
            survey.flag("missing-field", site, f"{called} need a `boss`")
        width = zone.room_width.high if zone else floor.grid.room_width if floor.grid else 0
        height = zone.room_height.high if zone else floor.grid.room_height if floor.grid else 0
        for layout in layout_pool(content, floor.id, name, zone):
            if not layout_fits(content.layouts[layout], width, height):
                sizes = [site.below("grid", "room_width"), site.below("grid", "room_height")]
                blamed = survey.latest([Site(("layouts", layout), ("rows",)), *sizes])
                inside = f"{width - 2} by {height - 2} tiles inside {called}"
                message = f"`{short_id(layout)}` is larger than the {inside}"
                survey.flag("cannot-fit", blamed, message.replace(" its ", f" {floor.name}'s "))
