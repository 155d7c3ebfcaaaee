"""Lint for floors that cannot be finished: nothing ends them, a door never opens, or a fight never ends."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.checks.analysis.effect_lists import effect_lists
from engine.checks.analysis.possibility import Possibility
from engine.checks.analysis.sources import Sources, exit_sites
from engine.checks.analysis.survey import Survey
from engine.model.content import FOE_KINDS, Content
from engine.model.families.condition import Condition
from engine.model.families.effect import within
from engine.model.families.lint import Site
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import Enemy, Phase
from engine.model.kinds.floors import Floor, RoomPlan, Zone
from engine.model.kinds.modifiers import Bearer
from engine.model.kinds.places import Encounter, RoomType
from engine.model.values import BOMBS, HERO_SIDE, KEYS, NEUTRAL, short_id
from engine.packs.reading.addresses import address_of
from engine.words.conditions.having import HasItem
from engine.words.conditions.progress import Cleared, RoomsCleared
from engine.words.effects.health import Kill
from engine.words.effects.summoning import ChangeSide, Dismiss, Transform
from engine.worldgen.counts import count_bounds, smallest_total
from engine.worldgen.interiors import layout_pool
from engine.worldgen.placement import WHOLE_CHAIN
from engine.worldgen.plan import GenerationError

_STAGES = {"first": 0, "fill": 1, "path": 1, "side": 1, "last": 2}
_OF_THE_MAP = ("floors", "zones", "room_types", "layouts", "tiles")
_OPENED_BY = {"keyed": KEYS, "secret": BOMBS}


class RoomGroup(NamedTuple):
    """The rooms of one type in one zone, or on a grid."""

    site: Site
    type: RoomType
    plan: RoomPlan
    zone: Zone | None
    trunk: int
    """How many zones of the main path come before its own, or before the one that it branches from."""
    branch: bool
    leads: bool
    """It is a `last` room that may have none before it, so that side rooms and branches hang from it."""

    @property
    def name(self) -> str:
        return f"`{short_id(self.type.id)}`"

    @property
    def rank(self) -> tuple[int, int, int]:
        stage = _STAGES[self.plan.place]
        return self.trunk, stage, 0 if stage == 1 else self.plan.order

    def may_be_behind(self, gate: "RoomGroup") -> bool:
        if self == gate:
            return True
        if gate.plan.place == "side" or (gate.branch and self.zone is not gate.zone):
            return False
        if self.branch and self.zone is not gate.zone:
            return gate.rank[:2] <= (self.trunk, 2 if gate.leads else 1)
        return self.rank >= gate.rank or (gate.leads and self.zone is gate.zone and self.plan.place == "side")


def check(survey: Survey) -> None:
    _check_fights(survey)
    possibility = Possibility(survey)
    enders = {
        listed.site.key
        for listed in effect_lists(survey, {site.key for site in exit_sites(survey)})
        for effect in listed.do
        if effect.ends_floor and not any(map(possibility.why_not, (listed.gate, effect.if_)))
    }
    sure, lucky = Sources(survey, enders, surely=True), Sources(survey, enders, surely=False)
    for campaign in survey.content.campaigns.values():
        for floor in survey.floors_of(campaign):
            _Way(survey, campaign, survey.content.floors[floor]).check(sure, lucky)


def _check_fights(survey: Survey) -> None:
    for site, encounter in survey.every(Encounter):
        for enemy in map(survey.content.foes.__getitem__, encounter.enemies):
            if _is_there_for_good(survey.content, enemy):
                message = f"`{short_id(enemy.id)}` is an `intangible` foe, so its fight cannot be won"
                hint = "Give it a trigger that kills or dismisses it, or another `side`."
                key = next((kind, enemy.id) for kind in FOE_KINDS if enemy.id in survey.content.kinds[kind])
                survey.warn(
                    "no-way-out", site.below("enemies", enemy.id), message, hint, [Site(key, ("intangible",))]
                )


def _is_there_for_good(content: Content, enemy: Enemy) -> bool:
    if not enemy.intangible or enemy.side in (HERO_SIDE, NEUTRAL):
        return False
    owners: list[Bearer | Phase] = [enemy, *enemy.phases.values(), *(content.traits[t] for t in enemy.traits)]
    triggers = [each for owner in owners for each in owner.triggers.values()]
    effects = [effect for each in triggers for effect in each.do + each.else_]
    effects += [effect for phase in enemy.phases.values() for effect in phase.do]
    return not any(
        isinstance(each, Kill | Dismiss | Transform | ChangeSide) for each in within(effects, content)
    )


def _last_rooms_that_may_lead(zone: Zone) -> set[str]:
    plans = zone.rooms
    body = {name for name, plan in plans.items() if plan.place not in ("last", "side")}
    present = {name for name, plan in plans.items() if plan.chance == 1 or (plan.chance and name not in body)}
    with suppress(GenerationError):
        counts = smallest_total(plans, present, WHOLE_CHAIN, zone.room_count)
        if not any(counts[name] for name in body):
            last = {name: plan for name, plan in plans.items() if plan.place == "last"}
            sure = [plan.order for name, plan in last.items() if plan.chance == 1 and counts[name]]
            return {name for name, plan in last.items() if plan.order <= min(sure, default=plan.order)}
    return set()


def _groups(survey: Survey, floor: Floor) -> Iterator[RoomGroup]:
    trunk = -1
    for section in floor.sections(survey.content):
        trunk += not section.is_branch
        leaders = _last_rooms_that_may_lead(section.zone) if section.zone else set()
        for name, plan in section.rooms.items():
            if plan.chance and count_bounds(plan).high:
                site, room_type = Site(section.key, ("rooms", name)), survey.content.room_types[name]
                yield RoomGroup(
                    site, room_type, plan, section.zone, trunk, section.is_branch, name in leaders
                )


class _Way:
    def __init__(self, survey: Survey, campaign: Campaign, floor: Floor) -> None:
        self.survey, self.content, self.campaign, self.floor = survey, survey.content, campaign, floor
        self.groups = list(_groups(survey, floor))
        self.site = Site(("floors", floor.id), ("rooms",))
        if floor.generator and all(each.zone for each in floor.sections(self.content)):
            self.site = self.site.above().below(floor.generator.word)

    def check(self, sure: Sources, lucky: Sources) -> None:
        exits = [
            each
            for each in self.groups
            if _is_certain(each) and sure.in_room(self.floor, each.zone, each.type.id)
        ]
        if sure.on_floor(self.campaign.id, self.floor.id):
            # Such a trigger most often waits for the last room.
            on_path = (each for each in self.groups if not each.branch and each.plan.place != "side")
            exits += sorted(on_path, key=lambda each: each.rank)[-1:]
        for section in self.floor.sections(self.content):
            if not sure.found.isdisjoint(section.sure):
                own = (
                    each for each in self.groups if each.zone is section.zone and each.plan.place != "side"
                )
                exits += sorted(own, key=lambda each: each.rank)[-1:]
        barriers = [next(self._barriers(each), None) for each in exits]
        if not exits:
            self._explain_no_exit(lucky)
        elif all(barriers) and (first := barriers[0]):
            gate, reason = first
            door = Site(("room_types", gate.type.id), ("seal" if gate.type.seal else "door",))
            self._warn(f"the way out can be behind the door of {gate.name}, and {reason}", "", door)

    def _warn(self, reason: str, hint: str, *suspects: Site) -> None:
        """At the nearest thing that the last pack to touch the floor changed."""
        loaded, stop = self.survey.loaded, Site(("campaigns", self.campaign.id), ("floors", self.floor.id))
        reached = [*self.survey.reached_from(self.site.key, skip=("campaigns", "floors", "deeds"))]
        reached += [("campaigns", self.campaign.id), *(("heroes", each) for each in self.campaign.roster)]
        reached.sort(key=lambda key: key[0] not in _OF_THE_MAP)
        places = [loaded.place(each.key, *each.path) for each in (*suspects, self.site)]
        places += [place for key in reached for place in loaded.patch_places(key)]
        place = max([*places, loaded.place(stop.key, *stop.path)], key=loaded.report.turn_of)
        message = f"{address_of(*self.site.key)}: it cannot always be finished: {reason}"
        loaded.report.add("no-way-out", place, message, hint, self.floor.id)

    def _explain_no_exit(self, lucky: Sources) -> None:
        reason = "nothing in its rooms has the effect `descend` or `win`"
        hint = "Give it a room whose layout has a tile that does, or a trigger that does."
        for group in (each for each in self.groups if lucky.in_room(self.floor, each.zone, each.type.id)):
            pool = layout_pool(self.content, self.floor.id, group.type.id, group.zone)
            bare = [each for each, weight in pool.items() if weight and not lucky.has(["layouts"], each)]
            reason, hint = f"the way out is in {group.name}, but only by chance", ""
            if not _is_certain(group):
                reason = f"the way out is in {group.name}, and some seeds have no such room"
            elif bare and lucky.in_pool(["layouts"], pool):
                reason = f"the way out is in {group.name}, but not in its layout `{short_id(bare[0])}`"
        self._warn(reason, hint)

    def _barriers(
        self, goal: RoomGroup, within: tuple[RoomGroup, ...] = ()
    ) -> Iterator[tuple[RoomGroup, str]]:
        """The doors that may stand before a room and never open."""
        first = min(self.groups, key=lambda each: (each.branch, each.rank))
        starts_there = (
            first.plan.place == "first" and _is_certain(first) and count_bounds(first.plan).high == 1
        )
        gates = [
            g
            for g in self.groups
            if goal.may_be_behind(g) and g not in within and not (starts_there and g == first)
        ]
        for gate in gates:
            if seal := gate.type.seal:
                reason = self._why_shut(seal.until, gate, (*within, gate))
                if reason and not (seal.key and self._is_supplied({seal.key}, gate)):
                    yield gate, reason
            elif cost := _OPENED_BY.get(gate.type.door):
                alike = (each for each in gates if each.type.door == gate.type.door and not each.type.seal)
                needed = sum(count_bounds(each.plan).high for each in alike)
                items = {each.id for each in self.content.items.values() if cost in (each.counters or ())}
                kit = min(
                    self.content.heroes[each].counters.get(cost, self.content.counters[cost].start)
                    for each in self.campaign.roster
                )
                if kit < needed and not self._is_supplied(items, gate):
                    yield gate, f"the hero may come to it with no {cost}"

    def _why_shut(self, until: Condition, gate: RoomGroup, within: tuple[RoomGroup, ...]) -> str:
        if reason := Possibility(self.survey).why_not(until):
            return f"its seal never opens: {reason}"
        if parts := until.quorum():
            reasons = [reason for each in parts[1] if (reason := self._why_shut(each, gate, within))]
            return reasons[0] if len(parts[1]) - len(reasons) < parts[0] else ""
        if isinstance(until, HasItem) and until.value in self.content.items:
            supplied = self._is_supplied({until.value}, gate)
            return "" if supplied else f"the hero may come to it with no `{short_id(until.value)}`"
        if isinstance(until, Cleared) and until.value == self.floor.id:
            return "its seal waits for this very floor to be cleared"
        if not isinstance(until, RoomsCleared):
            return ""
        for group in self.groups:
            if until.value in (group.type.id, group.type.counts_as):
                if group.may_be_behind(gate) or group in within or any(self._barriers(group, within)):
                    return f"its seal waits for {group.name} rooms, which may be out of reach until it opens"
        return ""

    def _is_supplied(self, items: set[str], gate: RoomGroup) -> bool:
        sources = Sources(self.survey, (("items", each) for each in items), surely=True)
        order = self.survey.floors_of(self.campaign)
        earlier = [self.content.floors[each] for each in order[: order.index(self.floor.id)]]
        rooms = [(floor, group) for floor in earlier for group in _groups(self.survey, floor)]
        rooms += [(self.floor, group) for group in self.groups if not group.may_be_behind(gate)]
        passed = [each for floor in earlier for each in floor.sections(self.content)]
        passed += self.floor.sections(self.content)[:1]
        is_about = any(not sources.found.isdisjoint(each.at_hand) for each in passed)
        return (
            is_about
            or sources.on_floor(self.campaign.id, self.floor.id)
            or any(
                _is_certain(group) and sources.in_room(floor, group.zone, group.type.id)
                for floor, group in rooms
            )
        )


def _is_certain(group: RoomGroup) -> bool:
    return group.plan.chance == 1 and (group.plan.count is None or group.plan.count.low > 0)
