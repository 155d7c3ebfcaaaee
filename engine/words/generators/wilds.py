"""Open ground, whose rooms are clearings. Only one that locks, or is behind a lock, has walls and doors."""

from typing import TYPE_CHECKING, Annotated

from engine.model.families.lint import Lint, Site
from engine.model.kinds.floors import Floor, Streams, Zone
from engine.model.values import Leaf, Share, TileId, short_id
from engine.words.generators.sited import Sited
from engine.worldgen.interiors import is_safe

if TYPE_CHECKING:
    from engine.worldgen.lands.building import Style


class Cavern(Sited):
    """One cave, grown by a cellular automaton. Its rooms are chambers, with walls only if they lock."""

    rock: Share = 0.52
    """The share of it that is rock before it is smoothed."""
    smoothing: Annotated[int, Leaf("whole", 0, 10)] = 4
    """How often each tile becomes like most of its neighbours."""

    def style(self, plain: "Style") -> "Style":
        from engine.worldgen.lands.wilds import grow_cavern

        return plain._replace(paint=lambda works, _: grow_cavern(works, self.rock, self.smoothing))


class Country(Sited):
    """Woods, water and trails, from noise. Its rooms are clearings, with walls only if they lock."""

    woods: Share = 0.4
    """The share of it that is too thick to enter. That is wall, and looks as its theme says."""
    grain: Annotated[int, Leaf("whole", 2, 60)] = 8
    """About how many tiles across a wood is."""
    trail: TileId | None = None
    """What marks its ways."""
    fringe: dict[TileId, Share] = {}
    """Tiles along the edges of the woods, and the share of the edge that each takes."""
    patches: dict[TileId, Share] = {}
    """Tiles in patches between the rooms, such as ponds, and the share of the ground that each takes."""
    streams: Streams | None = None
    """Water that runs across the main path."""

    def style(self, plain: "Style") -> "Style":
        from engine.worldgen.lands.wilds import grow_country

        return plain._replace(paint=lambda works, siting: grow_country(works, siting, self))

    def check_for(self, lint: Lint, site: Site, floor: Floor, zone: Zone | None) -> None:
        super().check_for(lint, site, floor, zone)
        crossings = self.streams.crossings if self.streams else {}
        paving = {site.below("streams", "crossings", each): each for each in crossings}
        for place, tile in (paving | {site.below("trail"): self.trail or ""}).items():
            if tile and not is_safe(lint.content.tiles[tile]):
                message = f"a way cannot be of `{short_id(tile)}`, which is not safe to walk on"
                lint.flag("cut-off", place, message, "Use a tile that is not solid, a pit or a hazard.")
