"""Effects on tiles, doors and the course of the run."""

from collections.abc import Iterator
from typing import Annotated

from engine.model.families.area import Area
from engine.model.families.effect import Effect
from engine.model.families.lint import Finding
from engine.model.families.moment import Context
from engine.model.values import FloorId, Leaf, Seconds, TileId
from engine.rules.progress.rooms import lock, start_fight
from engine.rules.run.scope import Scope
from engine.rules.space.tiles import change_tile
from engine.text.prose import Prose
from engine.worldgen.plan import FLOOR


class ChangeTiles(Effect):
    """Turns tiles into another. A change that would bury something or cut anyone off is skipped."""

    to: TileId | None = None
    """The new tile. Without it, bare floor."""
    from_: list[TileId] = []
    """The tiles that may change. Without it: bare floor, and the tile whose trigger this is."""
    area: Area | None = None
    """Where. Without it, the target's tile."""
    seconds: Seconds | None = None
    """They change back after this long. A tile that is laid again keeps the longer time."""

    acts_on = "place"

    def perform(self, scope: Scope) -> None:
        plan = scope.game.map
        for at in scope.tiles(self.area, self.target):
            code = plan.tiles[at]
            renews = at in scope.game.stage.passing_tiles and plan.palette[code] == self.to
            is_own = scope.owner is None and at == scope.at and code > FLOOR
            if plan.palette[code] in self.from_ if self.from_ else code == FLOOR or is_own or renews:
                change_tile(scope.game, at, self.to, self.seconds, scope.credit_id)

    def describe(self, prose: Prose) -> str:
        where = prose.placed(self.area, self.target) if self.area else f"{prose.owns[self.target]} tile"
        lasts = f" for {prose.time(self.seconds)}" if self.seconds else ""
        return f"turn {where} to {prose.name(self.to, 'tiles').lower() if self.to else 'floor'}{lasts}"


class LockDoors(Effect):
    """Locks every door of the room, the way in too, until its fight ends."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        if not scope.is_left_behind:
            lock(scope.game, scope.game.stage.room, barred=True)

    def describe(self, prose: Prose) -> str:
        return "lock every door"


class StartFight(Effect):
    """Begins the fight of a room whose type says `starts: when_asked`."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        if not scope.is_left_behind:
            start_fight(scope.game)

    def describe(self, prose: Prose) -> str:
        return "start the fight"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if all(each.starts == "on_entry" for each in context.content.room_types.values()):
            yield "", "no room type has `starts: when_asked`"


class Descend(Effect):
    """Clears the floor and goes to the next that is unlocked. If there is none, the run is won."""

    to: FloorId | None = None
    """Any floor, in place of the next. One that was cleared is built anew. If it is locked, the run ends."""
    deeper: Annotated[int, Leaf("whole", 0, 1000)] = 0
    """Added to `floor.depth` from then on."""

    acts_on = "run"
    is_sought = ends_floor = True

    def perform(self, scope: Scope) -> None:
        if not (scratch := scope.game.scratch).leaving:
            scratch.leaving, scratch.next_floor = "descend", (self.to, self.deeper)

    def describe(self, prose: Prose) -> str:
        return f"go to {prose.name(self.to, 'floors')}" if self.to else "descend"


class Win(Effect):
    """Clears the floor and wins the run."""

    acts_on = "run"
    is_sought = ends_floor = True

    def perform(self, scope: Scope) -> None:
        scope.game.scratch.leaving = "win"

    def describe(self, prose: Prose) -> str:
        return "win the run"
