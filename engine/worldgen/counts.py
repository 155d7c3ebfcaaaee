"""Choosing how many rooms of each type a floor or a zone has, so that every count is met."""

from contextlib import suppress
from dataclasses import dataclass

from engine.model.kinds.floors import RoomPlan
from engine.model.randomness import Rng
from engine.model.values import Bounds
from engine.worldgen.plan import MOST_ROOMS, GenerationError

ANY_NUMBER = Bounds(0, MOST_ROOMS)


@dataclass
class RoomList:
    path: list[str]
    branches: list[str]
    """Filler off the main path, which other rooms may hang from."""
    dead_ends: list[str]
    finale: int
    """How many rooms at the end of the path are `last` ones."""

    @property
    def chain(self) -> list[str]:
        """The main path, with all the filler on it."""
        body = len(self.path) - self.finale
        return self.path[:body] + self.branches + self.path[body:]


def count_bounds(plan: RoomPlan) -> Bounds:
    return plan.count or (ANY_NUMBER if plan.place == "fill" else Bounds(1, 1))


def smallest_total(
    plans: dict[str, RoomPlan], present: set[str], path: Bounds, total: Bounds
) -> dict[str, int]:
    """The least count of each type that meets the lower bounds. Raises if an upper one is then broken."""
    counts = {name: count_bounds(plans[name]).low if name in present else 0 for name in plans}

    def having(*places: str) -> int:
        return sum(count for name, count in counts.items() if plans[name].place in places)

    def grow(*places: str) -> bool:
        name = next(
            (n for n in plans if n in present and plans[n].place in places and _has_room(n, counts, plans)),
            "",
        )
        if name:
            counts[name] += 1
        return bool(name)

    fixed = ("first", "path", "last")
    if having(*fixed) > path.high:
        raise GenerationError(f"{having(*fixed)} rooms must be on a main path of at most {path.high}")
    while having(*fixed, "fill") < path.low:
        if not (grow("fill") or grow(*fixed)):
            raise GenerationError(f"at most {having(*fixed, 'fill')} rooms can fill a main path of {path}")
    while sum(counts.values()) < total.low:
        if not (grow("fill", "side") or (having(*fixed) < path.high and grow(*fixed))):
            raise GenerationError(
                f"the rooms add up to at most {sum(counts.values())}, and the total is {total}"
            )
    if sum(counts.values()) > total.high:
        raise GenerationError(
            f"the rooms add up to at least {sum(counts.values())}, and the total is {total}"
        )
    if not having(*fixed, "fill"):
        raise GenerationError("no room is on the main path")
    return counts


def _has_room(name: str, counts: dict[str, int], plans: dict[str, RoomPlan]) -> bool:
    return counts[name] < count_bounds(plans[name]).high


def _near_the_middle(total: Bounds, least: int, rng: Rng) -> int:
    weights = {n: 1 + min(n - total.low, total.high - n) for n in range(least, total.high + 1)}
    return rng.weighted(weights) or least


def choose_rooms(
    plans: dict[str, RoomPlan], path: Bounds, total: Bounds | None, rng: Rng, on_grid: bool
) -> RoomList:
    present = {name for name, plan in plans.items() if rng.chance(plan.chance)}
    counts = smallest_total(plans, present, path, total or ANY_NUMBER)
    length = rng.between(*path)
    if total is None:
        wanted = {name: rng.between(*plans[name].count or (0, 0)) for name in plans}
        goal = MOST_ROOMS
    else:
        wanted = {name: count_bounds(plan).high for name, plan in plans.items()}
        least = sum(counts.values())
        goal = _near_the_middle(total, least, rng) if on_grid else rng.between(*total)
        if on_grid:
            # The path takes its share of the spare rooms first, or it would nearly always be the shortest.
            length = rng.between(path.low, min(path.high, path.low + goal - least))
            with suppress(GenerationError):
                counts = smallest_total(plans, present, Bounds(length, path.high), total)
    on_path = [name for name, plan in plans.items() if plan.place in ("first", "path", "last")]
    while sum(counts.values()) < goal:
        path_is_full = sum(counts[name] for name in on_path) >= path.high
        growing = [
            n for n in plans if n in present and counts[n] < wanted[n] and not (path_is_full and n in on_path)
        ]
        if not growing:
            break
        counts[rng.pick(growing)] += 1
    for name, plan in plans.items():
        if total is None and plan.place == "fill" and plan.count is None and name in present:
            fill = sum(counts[each] for each in plans if each in on_path or plans[each].place == "fill")
            counts[name] += max(0, length - fill)
    return _arrange(plans, counts, length, rng)


def _arrange(plans: dict[str, RoomPlan], counts: dict[str, int], length: int, rng: Rng) -> RoomList:
    def placed(place: str) -> list[str]:
        names = sorted((name for name in plans if plans[name].place == place), key=lambda n: plans[n].order)
        return [name for name in names for _ in range(counts[name])]

    first, middle, last, fill = placed("first"), placed("path"), placed("last"), placed("fill")
    fill = rng.sample(fill, len(fill))
    on_path = max(0, length - len(first) - len(middle) - len(last))
    rooms = first + fill[:on_path]
    size = len(rooms) + len(middle) + len(last)
    for name in sorted(middle, key=lambda each: plans[each].at):
        rooms.insert(max(len(first), int(plans[name].at * size + 1e-9)), name)
    return RoomList(rooms + last, fill[on_path:], placed("side"), len(last))
