"""Journey floors: zones in order, on one large map."""

from typing import Annotated

from engine.model.amounts import half_up
from engine.model.content import Content
from engine.model.families.lint import Lint, Site
from engine.model.kinds.floors import Floor, Generator, Section, ZonePlan
from engine.model.randomness import Rng
from engine.model.values import Leaf, ZoneId, short_id
from engine.words.generators.sited import MapSide
from engine.worldgen.fitting import counts_problem
from engine.worldgen.lands.journeys import build_journey
from engine.worldgen.placement import (
    LINT_GROWTH,
    PROOF_GROWTH,
    WHOLE_CHAIN,
    place_rooms,
    proof_stream,
    try_placing,
    zone_order,
)
from engine.worldgen.plan import MOST_ROOMS, FloorMap, Region
from engine.worldgen.population import MOST_IN_A_WAVE

LARGEST_PLOT = 400


class Journey(Generator):
    """One large map of zones, joined by passages."""

    width: MapSide = 150
    """Tiles. On a seed whose zones find no room, the map grows."""
    height: MapSide = 100
    """Tiles."""
    sight: Annotated[int, Leaf("whole", 3, 20)] = 9
    """How far the hero sees, unless the floor gives its own `sight`."""
    zones: dict[ZoneId, ZonePlan]
    """Its zones."""

    @property
    def usual_sight(self) -> int:
        return self.sight

    def generate(self, content: Content, floor: Floor, rng: Rng) -> FloorMap:
        sites, end = place_rooms(content, floor, self, rng)
        width = max(self.width, *(site.box.x + site.box.width + 1 for site in sites))
        height = max(self.height, *(site.box.y + site.box.height + 1 for site in sites))
        plan = FloorMap.solid(floor.id, width, height, [])
        plan.regions = [Region(*each) for each in self.intensities(floor).items()]
        build_journey(content, floor, plan, sites, end, self.zones, rng)
        return plan

    def intensities(self, floor: Floor) -> dict[str, float]:
        """In the order of its zones."""
        order, curve = zone_order(self), floor.intensity
        return {
            zone: float(self.zones[zone].intensity or curve.at(index / max(1, len(order) - 1)))
            for index, zone in enumerate(order)
        }

    def sections(self, content: Content, floor: Floor) -> list[Section]:
        found = []
        for index, zone in enumerate(map(content.zones.__getitem__, zone_order(self))):
            section = Section(
                ("zones", zone.id), zone.rooms, (zone.room_width.high, zone.room_height.high), zone
            )
            section = zone.generator.section(content, floor, zone) if zone.generator else section
            found.append(section._replace(is_branch=index > 0 and self.zones[zone.id].branch))
        return found

    def check(self, lint: Lint, site: Site) -> None:
        floor = lint.content.floors[site.key[1]]
        zones = [lint.content.zones[zone] for zone in self.zones]
        if not zones:
            lint.flag("cannot-fit", site.below("zones"), "a journey needs at least one zone")
            return
        suspects, lands = [site.below("width"), site.below("height")], []
        for zone in zones:
            if land := zone.generator:
                land.check_for(lint, own := Site(("zones", zone.id), (land.word,)), floor, zone)
                lands.append(land.size(zone))
                suspects += [own.below("width"), own.below("height")]
        most_rooms = sum(zone.room_count.high for zone in zones)
        self._check_branches(lint, site)
        zones = [each for each in zones if not each.generator]
        if any(counts_problem(zone.rooms, WHOLE_CHAIN, zone.count) for zone in zones):
            return
        fields = ("count", "room_width", "room_height", "spacing", "corridor")
        suspects += [Site(("zones", zone.id), (field,)) for zone in zones for field in fields]
        least_area = sum(zone.count.low * zone.room_width.low * zone.room_height.low for zone in zones)
        problem = f"the zones' rooms do not fit a map of {self.width} by {self.height}"
        if most_rooms > MOST_ROOMS:
            problem = f"there could be more than {MOST_ROOMS} rooms"
        elif 2 * least_area < self.width * self.height and all(max(each) <= LARGEST_PLOT for each in lands):

            def fits(grown_for: Floor | None, growth: tuple[int, ...]) -> bool:
                return bool(try_placing(lint.content, grown_for, self, proof_stream(), growth))

            # Plots, and rooms that grow to hold their layouts, may take a larger map than was asked for.
            if fits(floor, LINT_GROWTH) or ((lands or fits(None, LINT_GROWTH)) and fits(floor, PROOF_GROWTH)):
                return
        lint.flag(
            "cannot-fit",
            lint.latest(suspects),
            problem,
            "Make the map larger, or the rooms fewer or smaller.",
        )

    def _check_branches(self, lint: Lint, site: Site) -> None:
        trunk, *later = zone_order(self)
        for name in later:
            plan, fewest = self.zones[name], lint.content.zones[trunk].room_count.low
            if plan.branch and plan.rooms_in and plan.rooms_in.low > fewest:
                message = f"`{short_id(trunk)}`, which it hangs off, may have only {fewest} rooms"
                lint.flag("cannot-fit", site.below("zones", name, "rooms_in"), message)
            trunk = trunk if plan.branch else name

    def advise(self, lint: Lint, site: Site) -> None:
        lint.warn_if_idle(site.above(), "rooms", "a journey's rooms are those of its zones", site)
        lint.warn_if_idle(site.below("zones", zone_order(self)[0]), "branch", "it is the first zone")
        if lint.content.floors[site.key[1]].sight is not None:
            lint.warn_if_idle(
                site, "sight", "the floor's own `sight` takes its place", site.above().below("sight")
            )
        for zone, height in self.intensities(lint.content.floors[site.key[1]]).items():
            if not self.zones[zone].branch:
                lint.warn_if_idle(site.below("zones", zone), "rooms_in", "the zone is no `branch`")
            crowd = half_up(lint.content.zones[zone].population.high * (1 + height))
            population, intensity = (
                Site(("zones", zone), ("population",)),
                site.below("zones", zone, "intensity"),
            )
            lint.warn_if_over(population, crowd, MOST_IN_A_WAVE, "enemies come in one wave", intensity)
