"""A map that its author drew."""

from contextlib import suppress
from itertools import islice
from typing import Annotated

from engine.model.content import Content, per_content
from engine.model.families.effect import within
from engine.model.families.lint import Key, Lint, Site
from engine.model.geometry import Vector
from engine.model.kinds.floors import Floor, RoomPlan, Section, Zone
from engine.model.kinds.places import ENEMY_MARK, FLOOR_MARK, PRIZE_MARK, WALL_MARK
from engine.model.pictures import check_picture, picture_rows
from engine.model.randomness import Rng, stream
from engine.model.values import Bounds, Glyph, Picture, RoomTypeId, ref, short_id
from engine.words.generators.sited import Filling
from engine.worldgen.interiors import layout_fits, layout_pool
from engine.worldgen.lands.drawing import DOOR_MARK, Drawing, DrawnRoom, spots_of
from engine.worldgen.lands.plot import Plot
from engine.worldgen.lands.siting import Spot, place_pieces, wanted_pieces
from engine.worldgen.lands.space import Size, Strewn
from engine.worldgen.plan import FLOOR, MOST_ROOMS, WALL, Cache, Door, GenerationError, Link, Spawn

LARGEST = 390
BORDER = 4
"""Rock round the drawing, in which passages find their way to its openings."""
TRIES = 40
_OWN_MARKS = (WALL_MARK, FLOOR_MARK, DOOR_MARK, PRIZE_MARK, ENEMY_MARK)


class Drawn(Filling):
    """A map drawn as text. As a zone, it is entered and left where its ground touches its edge."""

    rows: Picture
    """`#` is wall, `.` floor and `+` a door. In a room, `$` is a place for loot and `e` one for an enemy."""
    legend: dict[Glyph, Annotated[str, ref("tiles", "enemies", "minibosses", "bosses", "items")]] = {}
    """The tile, the creature or the item that each other character stands for."""
    rooms: dict[Glyph, RoomTypeId]
    """Draw a room's letter in two opposite corners of its floor, or just once. The hero starts in `@`."""

    def size(self, zone: Zone | None = None) -> Size:
        rows = picture_rows(self.rows)
        return len(rows[0]) + 2 * BORDER, len(rows) + 2 * BORDER

    def room_count(self, zone: Zone | None) -> Bounds:
        return Bounds(count := sum(mark in self.rows for mark in self.rooms), count)

    def fill(self, plot: Plot) -> None:
        # Imported here, so that lint does not pay for numpy and tcod.
        from engine.worldgen.lands.earthworks import Earthworks

        content, drawing, works = plot.content, _drawing(plot.content, self), Earthworks(plot)
        works.bar(works.barred.copy())
        works.bar((slice(BORDER, -BORDER),) * 2)
        for (x, y), mark in drawing.marks.items():
            meaning, at = self.legend.get(mark), plot.place(x + BORDER, y + BORDER)
            bare = WALL if mark in (WALL_MARK, DOOR_MARK) else FLOOR
            works.tiles[y + BORDER, x + BORDER] = works.code(meaning) if mark in drawing.tiles else bare
            if meaning in content.foes:
                works.guards.append(Spawn(meaning or "", at, roams=True))
            elif meaning in content.items:
                works.caches.append(Cache(at, meaning or ""))
        for spot in self._pieces(content, plot.rng) or self._pieces(content, stream("lint")) or ():
            works.stamp(spot, self.pieces[spot.what])
        openings, first = drawing.openings(), len(plot.plan.rooms)
        for gate in plot.gates:
            opening = openings[0 if gate.role == "entry" else -1]
            gate.room = first + drawing.reached[opening]
            works.dig(self._outside(opening), plot.inside(gate))
            # So that the next way keeps clear of this one if it can.
            works.tolls[(works.tiles == FLOOR) & ~works.barred] = 200
        self._add_rooms(plot, drawing)
        works.finish()

    def _outside(self, opening: Vector) -> Vector:
        (x, y), (width, height) = (each + BORDER for each in opening), self.size()
        dx = (x == width - BORDER - 1) or -(x == BORDER)
        return (x + dx, y) if dx else (x, y + ((y == height - BORDER - 1) or -1))

    def _add_rooms(self, plot: Plot, drawing: Drawing) -> None:
        plan, first, first_link = plot.plan, len(plot.plan.rooms), len(plot.plan.links)

        def places(room: DrawnRoom, mark: str) -> list[int]:
            marked = (spot for spot in spots_of(room.box, 1) if drawing.marks[spot] == mark)
            return [plot.place(x + BORDER, y + BORDER) for x, y in marked]

        for drawn in drawing.rooms:
            box = drawn.box._replace(x=drawn.box.x + BORDER, y=drawn.box.y + BORDER)
            room = plot.add_room(drawn.type, box, drawn.walled)
            room.is_drawn = not any(layout_pool(plot.content, plot.floor.id, drawn.type, plot.zone).values())
            room.prizes, room.posts = places(drawn, PRIZE_MARK), places(drawn, ENEMY_MARK)
        plan.links += [Link((first + near, first + far), kind) for near, far, kind in drawing.links]
        for (x, y), link in drawing.doors.items():
            owner = first + drawing.rooms.index(drawing.room_at[x, y])
            plan.doors.append(Door(plot.place(x + BORDER, y + BORDER), owner, first_link + link))
        plot.end = len(plan.rooms) - 1

    def _pieces(self, content: Content, rng: Rng) -> list[Spot] | None:
        """On bare floor outside the rooms. None if they find no space."""
        drawing, (width, height) = _drawing(content, self), self.size()
        taken = [(1 << width) - 1] * height
        for (x, y), mark in drawing.marks.items() if self.pieces else ():
            if mark == FLOOR_MARK and (x, y) not in drawing.room_at:
                taken[y + BORDER] ^= 1 << x + BORDER
        wanted = wanted_pieces(self.pieces, rng)
        for _ in range(TRIES):
            space = Strewn((width, height), 0, rng)
            space.taken = taken[:]
            if len(found := place_pieces(content, wanted, space)) == len(wanted):
                return found
        return None

    def section(self, content: Content, floor: Floor, zone: Zone | None) -> Section:
        """A locked room with nothing beyond it is a `side` one, and the rest are in line."""
        key, sure = ("zones", zone.id) if zone else ("floors", floor.id), list(self.sure_pieces())
        plans, at_hand = dict[str, RoomPlan](), list[Key]()
        with suppress(GenerationError):
            drawing = _drawing(content, self)
            for index, room in enumerate(drawing.rooms):
                is_aside = drawing.kind_of(room) != "plain" and _leads_nowhere(content, drawing, index)
                count = sum(each.type == room.type for each in drawing.rooms)
                plan = RoomPlan(place="side" if is_aside else "last" if index else "first", order=index)
                if room.type not in plans or plans[room.type].place == "side":
                    plans[room.type] = plan.changed(count=Bounds(count, count))
            sure += _keys(content, {self.legend[mark] for mark in self.legend if mark in self.rows})
            free = {drawing.marks[spot] for spot in islice(drawing.reached, drawing.free_tiles)}
            at_hand = _keys(content, {self.legend[mark] for mark in self.legend if mark in free})
        return Section(key, plans, None, zone, sure=tuple(sure), at_hand=tuple(at_hand))

    def check_for(self, lint: Lint, site: Site, floor: Floor, zone: Zone | None) -> None:
        for field, marks in (("legend", self.legend), ("rooms", self.rooms)):
            for mark in marks:
                if mark in _OWN_MARKS or (field == "rooms" and mark in self.legend):
                    lint.flag(
                        "bad-picture", site.below(field, mark), f"`{mark}` already stands for something"
                    )
                    return
        rows, hint = site.below("rows"), "Add it to `legend` or `rooms`."
        if not check_picture(lint, rows, self.rows, (*_OWN_MARKS, *self.legend, *self.rooms), hint, LARGEST):
            return
        drawing = _drawing(lint.content, self)
        for code, message, hint in drawing.flaws():
            lint.flag(code, rows, message, hint)
            return
        if len(drawing.rooms) > MOST_ROOMS:
            lint.flag("cannot-fit", rows, f"there are more than {MOST_ROOMS} rooms")
        if zone and not drawing.openings():
            lint.flag("cut-off", rows, "no passage can enter it", "Draw ground or a door on its edge.")
        if self._pieces(lint.content, stream("lint")) is None:
            lint.flag("cannot-fit", site.below("pieces"), "they find no bare floor outside the rooms")
        for room in drawing.rooms:
            pool = layout_pool(lint.content, floor.id, room.type, zone)
            is_bare = all(drawing.marks[at] in (FLOOR_MARK, room.mark) for at in spots_of(room.box, 1))
            for name in (each for each, weight in pool.items() if weight):
                if not (is_bare and layout_fits(lint.content.layouts[name], *room.box[2:])):
                    message = f"room `{room.mark}` needs bare floor for its layout `{short_id(name)}`"
                    lint.flag("cannot-fit", site.below("rooms", room.mark), message)

    def advise(self, lint: Lint, site: Site) -> None:
        super().advise(lint, site)
        lint.warn_if_idle(site.above(), "rooms", "a drawn map has `rooms` of its own", site)
        for field, marks in (("legend", self.legend), ("rooms", self.rooms)):
            for mark in (each for each in marks if each not in self.rows):
                lint.warn("no-effect", site.below(field, mark), f"`{mark}` is not in the drawing")


@per_content
def _drawing(content: Content, drawn: Drawn) -> Drawing:
    rows = picture_rows(drawn.rows)
    if len(set(map(len, rows))) != 1:
        raise GenerationError("its rows are not all as long")
    return Drawing(content, rows, drawn.legend, drawn.rooms)


def _keys(content: Content, ids: set[str]) -> list[Key]:
    kinds = ("tiles", "enemies", "minibosses", "bosses", "items")
    return [(kind, each) for each in sorted(ids) for kind in kinds if each in content.kinds[kind]]


def _leads_nowhere(content: Content, drawing: Drawing, room: int) -> bool:
    """It hangs from the start by plain doors, and has no room, opening or way out in it or beyond."""
    own = {spot for spot, owner in drawing.reached.items() if owner == room}
    near = {(x + dx, y + dy) for x, y in own for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    tiles = (drawing.tiles[mark] for spot in near if (mark := drawing.marks.get(spot)) in drawing.tiles)
    effects = [effect for tile in tiles for each in tile.triggers.values() for effect in each.do]
    links = {far: (parent, kind) for parent, far, kind in drawing.links if parent != far}
    above = links[room][0]
    while above and links[above][1] == "plain":
        above = links[above][0]
    leads_on = any(parent == room for parent, _ in links.values()) or not own.isdisjoint(drawing.openings())
    return not (above or leads_on or any(each.ends_floor for each in within(effects, content)))
