"""What the generators share that place rooms on a rectangle and dig ways between them."""

from abc import abstractmethod
from contextlib import suppress
from math import isqrt
from typing import TYPE_CHECKING, Annotated

from engine.model.content import Content
from engine.model.families.lint import Lint, Site
from engine.model.kinds.floors import Floor, Land, Piece, RoomSides, Section, Zone
from engine.model.kinds.places import ENEMY_MARK, PRIZE_MARK
from engine.model.randomness import Rng, stream
from engine.model.values import Bounds, LayoutId, Leaf, Span
from engine.worldgen.fitting import counts_problem, flag_counts
from engine.worldgen.lands.plot import Plot, whole_map
from engine.worldgen.lands.siting import Brief, Siting, site
from engine.worldgen.lands.space import EDGE, Size, Space, Strewn
from engine.worldgen.placement import WHOLE_CHAIN
from engine.worldgen.plan import MOST_ROOMS, FloorMap, GenerationError

if TYPE_CHECKING:
    from engine.worldgen.lands.building import Style

TRIES, PRIVATE_TRIES = 150, 100
TRIALS, SUCCESSES = 40, 4
"""At this rate, the generator's own tries all fail less than once in a million floors."""
MapSide = Annotated[int, Leaf("whole", 20, 400)]
_PLAIN_ZONE = Zone(count=Bounds(8, 12), room_width=Bounds(7, 13), room_height=Bounds(7, 11))
USUAL_SIGHT, USUAL_SIZE, USUAL_PIECE = 8, (80, 43), 50


class Filling(Land):
    """Not a word itself: what makes a `Land` a whole floor."""

    is_base = True

    pieces: dict[LayoutId, Piece] = {}
    """Set pieces, each a layout that is stamped between the rooms."""

    @property
    def usual_sight(self) -> int:
        return USUAL_SIGHT

    def generate(self, content: Content, floor: Floor, rng: Rng) -> FloorMap:
        return whole_map(content, floor, self, rng)

    def sections(self, content: Content, floor: Floor) -> list[Section]:
        return [self.section(content, floor, None)]

    def check(self, lint: Lint, site: Site) -> None:
        """A zone's is checked by the journey that it is in."""
        if site.key[0] == "floors":
            self.check_for(lint, site, lint.content.floors[site.key[1]], None)

    def advise(self, lint: Lint, site: Site) -> None:
        for name in self.pieces:
            for field, mark in (("loot", PRIZE_MARK), ("guards", ENEMY_MARK)):
                if mark not in lint.content.layouts[name].rows:
                    lint.warn_if_idle(site.below("pieces", name), field, f"its layout has no `{mark}`")

    def sure_pieces(self) -> tuple[tuple[str, str], ...]:
        return tuple(("layouts", name) for name, x in self.pieces.items() if x.chance == 1 and x.count.low)


class Sited(Filling):
    """Not a word itself: the fields of the generators that place rooms."""

    is_base = True

    width: MapSide | None = None
    """Tiles: by default 80, or for a zone about three times what its rooms cover."""
    height: MapSide | None = None
    """Tiles: by default 43, or for a zone in proportion."""
    count: Annotated[Bounds, Leaf("span", 1, MOST_ROOMS)] | None = None
    """How many rooms: by default the zone's, or 8-12.

    Filler that finds no space is left out, down to the least of these.
    """
    room_width: RoomSides | None = None
    """Tiles, walls included: by default the zone's, or 7-13. A room grows to hold a layout."""
    room_height: RoomSides | None = None
    """Tiles, walls included: by default the zone's, or 7-11."""
    corridor: Annotated[int, Leaf("whole", 1, 5)] | None = None
    """How wide its ways are: by default the zone's, or 1."""
    loops: Span = Bounds(0, 0)
    """More ways, between rooms that lie close. None leads past a lock, or a `last` room with doors."""

    def size(self, zone: Zone | None) -> Size:
        if zone is None:
            return self.width or USUAL_SIZE[0], self.height or USUAL_SIZE[1]
        across, down = self.room_width or zone.room_width, self.room_height or zone.room_height
        covered = self.room_count(zone).high * sum(across) * sum(down) // 4
        covered += USUAL_PIECE * sum(each.count.high for each in self.pieces.values())
        height = isqrt(covered * 9 // 4)
        return self.width or max(height * 7 // 5, 2 * across.high), self.height or max(height, 2 * down.high)

    def room_count(self, zone: Zone | None) -> Bounds:
        return self.count or (zone or _PLAIN_ZONE).count

    def space(self, size: Size, boxes: int, least: Size, rng: Rng) -> Space:
        return Strewn(size, 2, rng)

    @abstractmethod
    def style(self, plain: "Style") -> "Style": ...

    def _brief(self, content: Content, floor: Floor, zone: Zone | None) -> Brief:
        usual = zone or _PLAIN_ZONE
        sizes = (
            self.room_count(zone),
            self.room_width or usual.room_width,
            self.room_height or usual.room_height,
        )
        return Brief(
            content, floor, zone, self.size(zone), (zone or floor).rooms, *sizes, self.pieces, self.space
        )

    def fill(self, plot: Plot) -> None:
        # Imported here, so that lint does not pay for numpy and tcod.
        from engine.worldgen.lands.building import Builder, Style

        brief, corridor = (
            self._brief(plot.content, plot.floor, plot.zone),
            (plot.zone or _PLAIN_ZONE).corridor,
        )
        style = self.style(Style(None, False, self.corridor or corridor, self.loops, self.pieces))
        for attempt in range(TRIES):
            with suppress(GenerationError):
                if siting := site(brief, plot.gates, plot.rng):
                    Builder(plot, siting, style, attempt < PRIVATE_TRIES).build()
                    return
        Builder(plot, _proofs(brief, 1)[0], style, False).build()

    def section(self, content: Content, floor: Floor, zone: Zone | None) -> Section:
        brief, key = self._brief(content, floor, zone), ("zones", zone.id) if zone else ("floors", floor.id)
        sizes = tuple(Site(key, (self.word, each)) for each in ("width", "height") if getattr(self, each))
        largest = brief.size[0] - 2 * EDGE, brief.size[1] - 2 * EDGE
        return Section(key, brief.rooms, largest, zone, size_sites=sizes, sure=self.sure_pieces())

    def check_for(self, lint: Lint, site: Site, floor: Floor, zone: Zone | None) -> None:
        brief = self._brief(lint.content, floor, zone)
        count = site.below("count") if self.count or not zone else site.above().below("count")
        if problem := counts_problem(brief.rooms, WHOLE_CHAIN, brief.total):
            flag_counts(lint, site.above(), brief.rooms, [count], problem)
        elif len(_proofs(brief, SUCCESSES)) < SUCCESSES:
            fields = (each for each in ("room_width", "room_height", "pieces") if getattr(self, each))
            suspects = [count, *map(site.below, (*fields, "width", "height"))]
            things = f"{brief.total.low} rooms" + " and the set pieces" * bool(self.pieces)
            message = f"{things} do not fit a map of {brief.size[0]} by {brief.size[1]}"
            lint.flag(
                "cannot-fit", lint.latest(suspects), message, "Make the map larger, or them fewer or smaller."
            )


def _proofs(brief: Brief, wanted: int) -> list[Siting]:
    """Those that lint finds. The first is the generator's last resort."""
    rng, found = stream("lint"), list[Siting]()
    for _ in range(TRIALS):
        with suppress(GenerationError):
            found += filter(None, [site(brief, (), rng)])
        if len(found) == wanted:
            break
    return found
