"""Whether counts of rooms can be met. Generators use this to check themselves."""

from engine.model.families.lint import Lint, Site
from engine.model.kinds.floors import RoomPlan
from engine.model.values import Bounds
from engine.worldgen.counts import ANY_NUMBER, count_bounds, smallest_total
from engine.worldgen.plan import MOST_ROOMS, GenerationError


def counts_problem(plans: dict[str, RoomPlan], path: Bounds, total: Bounds | None) -> str:
    """Rooms that come by chance must fit both when all of them come and when none does."""
    try:
        for least in (0, 0.999999):
            present = {name for name, plan in plans.items() if plan.chance > least}
            smallest_total(plans, present, path, total or ANY_NUMBER)
    except GenerationError as error:
        return str(error)
    most = sum((plan.count or Bounds(1, 1)).high for plan in plans.values()) + path.high
    return f"there could be more than {MOST_ROOMS} rooms" if total is None and most > MOST_ROOMS else ""


def flag_counts(lint: Lint, site: Site, plans: dict[str, RoomPlan], sizes: list[Site], problem: str) -> None:
    """Blames the count that was written last, or else the one that is largest."""
    by_size = sorted(plans, key=lambda name: -count_bounds(plans[name]).low)
    suspects = [*sizes[:1], *(site.below("rooms", name, "count") for name in by_size), *sizes[1:]]
    lint.flag(
        "cannot-fit", lint.latest(suspects), problem, "Change the rooms' counts, or the space for them."
    )
