"""Conditions on the player's last run of this campaign."""

from typing import Annotated

from engine.model.content import FOE_KINDS
from engine.model.families.condition import Condition
from engine.model.values import FloorId, HeroId, ItemId, ref
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases

_KILLERS = (*FOE_KINDS, "tiles", "statuses")


class LastRun(Condition):
    """The player has finished a run of this campaign, and all that is given was so of the last."""

    won: bool | None = None
    """Whether it was won."""
    killed_by: Annotated[str, ref(*_KILLERS)] | None = None
    """The creature, tile or status that ended it."""
    floor: FloorId | None = None
    """Where it ended."""
    hero: HeroId | None = None
    """Who was played."""
    wore: ItemId | None = None
    """A piece of gear that was worn at its end."""

    about = "run"

    def holds(self, scope: Scope) -> bool:
        content, past = scope.game.content, scope.game.run.legacy.past
        # The profile keeps these two by name, so that they outlive their packs.
        named = (
            (self.killed_by, _KILLERS, past.killer),
            (self.hero, ("heroes",), past.hero_name),
        )
        return (
            past.runs > 0
            and self.won in (None, not past.killer)
            and self.floor in (None, past.floor)
            and self.wore in (None, *past.gear)
            and all(not each or content.name_of(each, kinds) == name for each, kinds, name in named)
        )

    def describe(self, prose: Phrases, who: str) -> str:
        parts = (
            {None: "ended", True: "was won", False: "was lost"}[self.won],
            self.killed_by and f"by {prose.name(self.killed_by, *_KILLERS)}",
            self.floor and f"in {prose.name(self.floor, 'floors')}",
            self.hero and f"as {prose.name(self.hero, 'heroes')}",
            self.wore and f"with {prose.name(self.wore, 'items')}",
        )
        return " ".join(filter(None, ("your last run", *parts)))
