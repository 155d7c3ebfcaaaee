"""What the effects that can reach a crowd share."""

from collections.abc import Iterator

from engine.model.families.area import Area
from engine.model.families.effect import Crowd, Effect
from engine.model.families.lint import Finding
from engine.model.families.moment import Context
from engine.rules.run.scope import Scope
from engine.rules.state import Actor, is_among
from engine.text.prose import Prose


class OverArea(Effect):
    """Not a word itself: the fields of the effects that can reach a crowd."""

    area: Area | None = None
    """It happens to those on these tiles, in place of the target."""
    affects: Crowd = "others"
    """Who in the area counts. `others` is all but the owner, and `allies` leaves the owner out too.

    Foes and allies are the owner's, and a tile is on the enemies' side. In a status they are seen from
    whoever gave it: one that the hero gave an enemy has enemies for `foes`. One on the hero is always on
    the hero's side.
    """

    is_base = True
    acts_on = "creature"
    needs_target = True

    def affected(self, scope: Scope, tiles: list[int] | None = None) -> list[Actor]:
        if self.area is None:
            target = scope.party(self.target)
            return [target] if target and not target.dead else []
        occupant, owner = scope.game.occupant, scope.owner.id if scope.owner else None
        tiles = scope.tiles(self.area, self.target) if tiles is None else tiles
        present = [occupant[at] for at in tiles if at in occupant]
        found = [actor for actor in present if is_among(self.affects, actor, owner, scope.side)]
        if scope.game.tracer and not found:
            scope.game.tracer.area_missed(self, scope, present)
        return found

    def whom(self, prose: Prose) -> str:
        if self.area is None:
            return prose.names[self.target]
        crowd = "anyone" if self.affects == "others" else self.affects
        return f"{crowd} in {prose.placed(self.area, self.target)}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if self.area is None and not self.comes_later:
            yield "affects", "there is no `area` to pick from"
