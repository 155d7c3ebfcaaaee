"""Conditions on what a creature is, or carries."""

from engine.model.families.condition import Condition
from engine.model.families.lint import Lint, Site
from engine.model.values import CARRIED_KINDS, CarriedId, Name, StatusId
from engine.rules.run.resources import carried_ids, stock
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases
from engine.words.effects.items import why_never_held


class HasTag(Condition):
    """Has this tag, from its definition or from anything that it carries."""

    value: Name

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and self.value in scope.game.sheet(scope.owner).tags

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} of the {self.value.replace('_', ' ')} kind"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} not of the {self.value.replace('_', ' ')} kind"


class HasStatus(Condition):
    """Has this status now."""

    value: StatusId

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and self.value in scope.owner.statuses

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} {prose.name(self.value, 'statuses')}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} not {prose.name(self.value, 'statuses')}"


class HasItem(Condition):
    """The hero carries or wears this item, affix, boon, curse, synergy or set."""

    value: CarriedId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        game, item = scope.game, scope.game.content.items.get(self.value)
        return bool(item and item.purse and stock(game, item.id)) or self.value in carried_ids(game)

    def describe(self, prose: Phrases, who: str) -> str:
        return f"you carry {prose.name(self.value, *CARRIED_KINDS)}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"you lack {prose.name(self.value, *CARRIED_KINDS)}"

    def advise(self, lint: Lint, site: Site) -> None:
        is_something_else = any(
            self.value in lint.content.kinds[kind] for kind in CARRIED_KINDS if kind != "items"
        )
        reason = why_never_held(lint.content, self.value, as_stock=False)
        if reason and site.key[0] != "scenarios" and not is_something_else:
            lint.warn("no-effect", site, f"this never holds: {reason}")
