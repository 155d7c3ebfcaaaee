"""Effects on what lies on the ground."""

from collections.abc import Iterator
from typing import Literal

from engine.model.families.area import Area
from engine.model.families.effect import Branch, Effect
from engine.model.families.lint import ENEMIES, Finding
from engine.model.families.moment import Context
from engine.model.kinds.items import Item
from engine.model.values import Name, TableId
from engine.rules import events
from engine.rules.items.loot import remove, roll_loot, scatter
from engine.rules.run.scope import Scope
from engine.rules.state import Loot
from engine.text.prose import Prose
from engine.words.effects.items import hold

MOST_NAMED = 3
"""Of a table's items, in a description."""


class Snatch(Effect):
    """The owner picks up what lies on the ground, and drops it on death."""

    area: Area
    """Where from."""

    acts_on = "place"

    def perform(self, scope: Scope) -> None:
        game, thief = scope.game, scope.owner
        if thief is None or thief is game.hero or thief.dead:
            return
        for at in scope.tiles(self.area, self.target):
            for each in [each for each in game.stage.loot.get(at, ()) if each.shop is None]:
                remove(game, at, each)
                hold(scope, thief, each)

    def describe(self, prose: Prose) -> str:
        return f"snatch what lies in {self.area.describe(prose)}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if "enemy" not in context.owners or (context.owners == ENEMIES and context.owner_is_dead):
            yield "", "only a living enemy snatches"


class Drop(Effect):
    """Rolls a table onto the ground near the target."""

    table: TableId
    """The table."""

    acts_on = "place"

    def perform(self, scope: Scope) -> None:
        if (centre := scope.centre(self.target)) is not None:
            scatter(scope.game, roll_loot(scope.with_own_stream(), self.table), centre)

    def describe(self, prose: Prose) -> str:
        table = prose.content.reward_tables[self.table]
        entries = [each for each in table.entries.values() if each.item or each.table]
        if not 0 < len(entries) <= MOST_NAMED or any(each.table for each in entries):
            return "drop loot"
        names = dict.fromkeys(prose.name(each.item or "", "items") for each in entries)
        return f"drop {(' or ' if table.one_of else ' and ').join(names)}"


class _OfLoot(Effect):
    area: Area = Area.default("whole_room")
    """Where. Wares are left alone."""
    tag: Name | None = None
    """Only items with this tag."""
    only: Literal["gear", "usable", "lasting"] | None = None
    """Only gear, only items with a `use`, or only gear and items that work while carried."""

    is_base = True
    acts_on = "place"

    def _takes(self, item: Item) -> bool:
        sorts = {"gear": item.slot, "usable": item.use, "lasting": item.slot or item.has_lasting_effect}
        return (self.tag is None or self.tag in item.tags) and (self.only is None or bool(sorts[self.only]))

    def found(self, scope: Scope) -> list[tuple[int, Loot]]:
        game = scope.game
        piles = ((at, game.stage.loot.get(at, ())) for at in scope.tiles(self.area, self.target))
        return [
            (at, x)
            for at, pile in piles
            for x in pile
            if not x.shop and self._takes(game.content.items[x.item])
        ]

    def refusal(self, scope: Scope) -> str:
        return "" if self.found(scope) else "not_now"

    def what(self, prose: Prose) -> str:
        sort = {None: "loot", "gear": "gear", "usable": "usable items", "lasting": "gear and lasting items"}
        where = prose.placed(self.area, self.target)
        return f"the {self.tag or ''}{' ' * bool(self.tag)}{sort[self.only]} in {where}"


class RemoveLoot(_OfLoot):
    """Takes loot off the ground, for good."""

    do: list[Effect] = []
    """Done for each thing that goes. `event.amount` is how many of it there were."""

    def perform(self, scope: Scope) -> None:
        found = self.found(scope)
        for at, loot in found:
            remove(scope.game, at, loot)
        for _, loot in found if self.do else ():
            scope.apply_inner(self.do, amount=loot.count)

    def describe(self, prose: Prose) -> str:
        does = prose.effects(self.do)
        return f"destroy {self.what(prose)}{does and ', and for each: '}{does}"

    def branches(self) -> Iterator[Branch]:
        yield Branch(("do",), self.do, has_own_amount=True)


class RerollLoot(_OfLoot):
    """Puts the first thing that a table rolls in the place of each thing on the ground."""

    table: TableId
    """The table. If it gives nothing, the thing stays."""

    def perform(self, scope: Scope) -> None:
        game, rolling = scope.game, scope.with_own_stream()
        for at, old in self.found(scope):
            for new in roll_loot(rolling, self.table)[:1]:
                pile = game.stage.loot[at]
                pile[pile.index(old)] = new
                game.events.append(events.Dropped(at, new))

    def describe(self, prose: Prose) -> str:
        return f"reroll {self.what(prose)}"
