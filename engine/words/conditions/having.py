"""Conditions on what a creature is, or carries."""

from typing import Annotated

from engine.model.content import FOE_KINDS
from engine.model.families.condition import Condition, Prover
from engine.model.families.lint import Lint, Site
from engine.model.values import (
    CARRIED_KINDS,
    CarriedId,
    DamageTypeId,
    ItemId,
    Leaf,
    Name,
    StatusId,
    TraitId,
    ref,
)
from engine.rules.creatures.sides import side_named
from engine.rules.items.knowledge import is_identified
from engine.rules.run.resources import carried_ids, stock
from engine.rules.run.scope import Scope
from engine.rules.state import HowDied
from engine.text.ids import listed
from engine.text.phrases import Phrases
from engine.words.effects.items import why_never_held

_CAUSES = (*FOE_KINDS, "heroes", "tiles", "statuses", "abilities", "items")


class HasTag(Condition):
    """Has this tag, from its definition or from anything that it carries."""

    value: Name

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and self.value in scope.game.sheet(scope.owner).tags

    def observed(self, scope: Scope) -> str:
        return listed("its tags", scope.game.sheet(scope.owner).tags if scope.owner else ())

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} of the {self.value.replace('_', ' ')} kind"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} not of the {self.value.replace('_', ' ')} kind"


class HasTrait(Condition):
    """Has this trait. The hero has those that its gear lends it."""

    value: TraitId

    about = "self"

    def holds(self, scope: Scope) -> bool:
        game = scope.game
        return scope.owner is not None and game.content.traits[self.value] in game.sheet(scope.owner).carried

    def observed(self, scope: Scope) -> str:
        return listed("its traits", scope.owner.traits if scope.owner else ())

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} {prose.name(self.value, 'traits')}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} not {prose.name(self.value, 'traits')}"


class IsA(Condition):
    """Is of this kind of enemy, or is this hero."""

    value: Annotated[str, ref(*FOE_KINDS, "heroes")]

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and scope.owner.kind == self.value

    def observed(self, scope: Scope) -> str:
        return listed("its kind", [scope.owner.kind] if scope.owner else ())

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} {prose.name(self.value, *FOE_KINDS, 'heroes')}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} not {prose.name(self.value, *FOE_KINDS, 'heroes')}"

    def why_never(self, prover: Prover) -> str:
        return prover.why_locked(("heroes", self.value))


class OnSide(Condition):
    """Fights for this side now."""

    value: Name

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and scope.owner.side == side_named(scope.game, self.value, scope.side)

    def observed(self, scope: Scope) -> str:
        return listed("its side", [scope.owner.side] if scope.owner else ())

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} on {prose.side(self.value)}"


class DiedBy(Condition):
    """Died in this way. All that is given must be so. In a `killed` trigger, put it under `other`."""

    how: HowDied | None = None
    """By an attack, a shot or a touch; by being pushed into something; in a pit; or by any other effect."""
    type: DamageTypeId | None = None
    """Of this kind of damage."""
    cause: Annotated[str, Leaf("ref", kinds=_CAUSES)] | None = None
    """By this creature, tile, status, ability or item."""

    about = "self"

    def holds(self, scope: Scope) -> bool:
        if scope.owner is None or (death := scope.owner.death) is None:
            return False
        return (
            self.how in (None, death.how)
            and self.type in (None, death.type)
            and self.cause in (None, death.cause)
        )

    def observed(self, scope: Scope) -> str:
        death = scope.owner and scope.owner.death
        return listed("its death", [death.how, death.type, death.cause]) if death else "it is not dead"

    def describe(self, prose: Phrases, who: str) -> str:
        how = {
            None: "",
            "attack": "an attack",
            "collision": "a collision",
            "pit": "a pit",
            "effect": "an effect",
        }
        parts = (
            how[self.how],
            self.type and prose.name(self.type, "damage_types").lower(),
            self.cause and prose.name(self.cause, *_CAUSES),
        )
        return f"killed by {', '.join(filter(None, parts)) or 'anything'}"


class IsIdentified(Condition):
    """The player knows this item for what it is."""

    value: ItemId

    word = "identified"
    about = "run"

    def holds(self, scope: Scope) -> bool:
        return is_identified(scope.game, scope.game.content.items[self.value])

    def describe(self, prose: Phrases, who: str) -> str:
        return f"you know {prose.name(self.value, 'items')}"


class HasStatus(Condition):
    """Has this status now."""

    value: StatusId

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and self.value in scope.owner.statuses

    def observed(self, scope: Scope) -> str:
        return listed("its statuses", scope.owner.statuses if scope.owner else ())

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} {prose.mention(prose.content.statuses[self.value]).name}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} not {prose.name(self.value, 'statuses')}"


class HasItem(Condition):
    """The hero carries or wears this item, affix, boon, curse, synergy or set."""

    value: CarriedId

    about = "run"

    def holds(self, scope: Scope) -> bool:
        game, item = scope.game, scope.game.content.items.get(self.value)
        return bool(item and item.counters and stock(game, item.id)) or self.value in carried_ids(game)

    def observed(self, scope: Scope) -> str:
        return listed("what the hero carries", carried_ids(scope.game))

    def describe(self, prose: Phrases, who: str) -> str:
        return f"you carry {prose.name(self.value, *CARRIED_KINDS)}"

    def describe_opposite(self, prose: Phrases, who: str) -> str:
        return f"you lack {prose.name(self.value, *CARRIED_KINDS)}"

    def why_never(self, prover: Prover) -> str:
        return next(
            filter(None, (prover.why_locked((kind, self.value)) for kind in ("items", "boons", "curses"))), ""
        )

    def advise(self, lint: Lint, site: Site) -> None:
        is_something_else = any(
            self.value in lint.content.kinds[kind] for kind in CARRIED_KINDS if kind != "items"
        )
        reason = why_never_held(lint.content, self.value, as_stock=False)
        if reason and site.key[0] != "scenarios" and not is_something_else:
            lint.warn("no-effect", site, f"this never holds: {reason}")
