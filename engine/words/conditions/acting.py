"""Conditions on what the hero is doing."""

from collections.abc import Iterator
from typing import Literal

from engine.model.families.condition import Condition
from engine.model.families.moment import Context
from engine.model.values import AbilityId, ItemId, Name
from engine.rules.run.scope import Scope
from engine.text.ids import listed
from engine.text.phrases import Phrases


class Using(Condition):
    """The hero has used an ability in this step, with an item or without."""

    ability: AbilityId | None = None
    """This one."""
    tag: Name | None = None
    """One with this tag."""

    about = "run"

    def holds(self, scope: Scope) -> bool:
        used = scope.game.content.abilities.get(scope.game.scratch.ability)
        return used is not None and self.ability in (None, used.id) and self.tag in (None, *used.tags)

    def observed(self, scope: Scope) -> str:
        return listed("the ability in use", [scope.game.scratch.ability])

    def describe(self, prose: Phrases, who: str) -> str:
        if self.ability:
            return f"using {prose.name(self.ability, 'abilities')}"
        return f"using a {self.tag}" if self.tag else "using an ability"


class ItemIs(Condition):
    """In a trigger on `picked_up`, `bought`, `crafted` or `used_ability`: there is an item, and it is so."""

    item: ItemId | None = None
    """This one."""
    tag: Name | None = None
    """One with this tag."""

    about = "run"

    def holds(self, scope: Scope) -> bool:
        item = scope.game.content.items.get(scope.item or "")
        return item is not None and self.item in (None, item.id) and self.tag in (None, *item.tags)

    def observed(self, scope: Scope) -> str:
        return listed("the item", [scope.item])

    def describe(self, prose: Phrases, who: str) -> str:
        return f"it is {prose.name(self.item, 'items')}" if self.item else f"it is any {self.tag or 'item'}"

    def blind_spots(self, context: Context) -> Iterator[str]:
        if context.moment and not context.moment.has_item:
            yield f"`item_is` never holds, as `{context.moment.word}` is about no item"


class AimMeets(Condition):
    """What an ability's aim meets: a `creature`, a `wall` or the like at or just past it, or `nothing`."""

    value: Literal["creature", "wall", "nothing"]

    about = "run"

    def holds(self, scope: Scope) -> bool:
        game, at = scope.game, scope.aimed
        if at is None:
            return False
        (dx, dy), clear = game.map.way(*scope.heading()), game.terrain.clear
        is_stopped = not (clear[at] and clear[at + dx + dy * game.width])
        return self.value == ("creature" if at in game.occupant else "wall" if is_stopped else "nothing")

    def describe(self, prose: Phrases, who: str) -> str:
        return f"it meets {'' if self.value == 'nothing' else 'a '}{self.value}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return "it meets something" if self.value == "nothing" else f"it meets no {self.value}"
