"""Effects on what the hero carries."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.model.amounts import count_of
from engine.model.content import Content
from engine.model.families.effect import Effect
from engine.model.families.lint import Finding, Lint, Site
from engine.model.families.moment import Context
from engine.model.values import (
    AbilityId,
    BoonId,
    Count,
    CurseId,
    ItemId,
    Positive,
    RarityId,
    SlotId,
    TableId,
    short_id,
)
from engine.rules import events
from engine.rules.items.inventory import carried_changed, grant_boon, receive, spend
from engine.rules.items.knowledge import identify
from engine.rules.items.loot import MOST_GEAR_AT_ONCE, make_loot, roll_loot, scatter
from engine.rules.items.tables import Prize
from engine.rules.run.scope import Scope
from engine.rules.state import Actor, Loot
from engine.text.phrases import plural
from engine.text.prose import Prose


def hold(scope: Scope, thief: Actor, taken: Loot) -> None:
    same = next((each for each in thief.held if each.item == taken.item and not each.gear), None)
    if thief.dead:
        scatter(scope.game, [taken], thief.at)
    elif same:
        thief.held[thief.held.index(same)] = replace(same, count=same.count + taken.count)
    else:
        thief.held.append(taken)


class Give(Effect):
    """Gives the hero an item, a boon, an ability, or what a table rolls."""

    alternatives = ("item", "table", "boon", "ability")
    item: ItemId | None = None
    """An item."""
    table: TableId | None = None
    """A table to roll."""
    boon: BoonId | None = None
    """A boon."""
    ability: AbilityId | None = None
    """An ability, for the rest of the run."""
    count: Count = 1
    """How many of the item."""
    rarity: RarityId | None = None
    """The rarity of any gear."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        if self.boon:
            grant_boon(scope.game, self.boon)
            return
        if self.ability:
            if self.ability not in scope.game.run.abilities:
                scope.game.run.abilities.append(self.ability)
                scope.game.events.append(events.AbilityGained(self.ability))
            return
        scope = scope.with_own_stream()
        given = roll_loot(scope, self.table, self.rarity) if self.table else []
        if self.item and (count := count_of(self.count, scope)):
            given = make_loot(scope, [Prize(self.item, count, self.rarity)])
        for each in given:
            receive(scope.game, each)

    def describe(self, prose: Prose) -> str:
        if self.ability:
            return f"learn {prose.name(self.ability, 'abilities')}"
        if self.item:
            return f"gain {prose.amount(self.count)} {prose.name(self.item, 'items')}"
        return f"gain {prose.name(self.boon, 'boons') if self.boon else 'something'}"

    def check(self, lint: Lint, site: Site) -> None:
        if not (self.item or self.table or self.boon or self.ability):
            lint.flag("missing-field", site, "`give` needs an `item`, a `table`, a `boon` or an `ability`")

    def advise(self, lint: Lint, site: Site) -> None:
        if self.item and lint.content.items[self.item].slot:
            lint.warn_if_over(
                site.below("count"), self.count, MOST_GEAR_AT_ONCE, "of one piece of gear come at once"
            )

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if not self.item:
            yield "count", "it counts only an `item`"
        if self.boon or (self.item and not context.content.items[self.item].takes_a_rarity):
            yield "rarity", "only gear with no rarity of its own takes one"


class LayCurse(Effect):
    """The hero carries a curse for a while. It adds no heat."""

    apply: CurseId
    """The curse."""
    floors: Positive = 1
    """It ends when this many floors have been left, counting this one."""

    word = "curse"
    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        game, run = scope.game, scope.game.run
        if self.apply in run.passing_curses or self.apply not in run.curses:
            run.passing_curses[self.apply] = max(self.floors, run.passing_curses.get(self.apply, 0))
            run.curses = list(dict.fromkeys([*run.curses, self.apply]))
            game.restat(game.hero, heal=False)

    def describe(self, prose: Prose) -> str:
        return (
            f"carry {prose.mention(prose.content.curses[self.apply]).name} for {plural(self.floors, 'floor')}"
        )


class Take(Effect):
    """Takes some of an item from the hero, or all if it has fewer. For gear, see `remove_gear`."""

    item: ItemId
    """The item. One with a `purse` or `counters` is taken from those."""
    count: Count = 1
    """How many."""
    keep: bool = False
    """The owner holds what it took, and drops it on death."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        if taken := spend(scope.game, self.item, count_of(self.count, scope)):
            scope.game.events.append(events.Lost(self.item, taken))
            if self.keep and scope.owner and scope.owner is not scope.game.hero:
                hold(scope, scope.owner, Loot(self.item, taken))

    def describe(self, prose: Prose) -> str:
        kept = " until it dies" if self.keep else ""
        return f"you lose {prose.amount(self.count)} {prose.name(self.item, 'items')}{kept}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if self.keep and "enemy" not in context.owners:
            yield "keep", "only an enemy holds what it takes"
        if reason := why_never_held(context.content, self.item, as_stock=True):
            yield "", reason


class RemoveGear(Effect):
    """The hero loses what it wears in a slot."""

    slot: SlotId
    """The slot."""
    drops: bool = False
    """It lands on the ground nearby. Otherwise it is gone."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        game = scope.game
        if gear := game.run.gear.pop(self.slot, None):
            carried_changed(game, heal=False)
            game.events.append(events.Lost(gear.item, 1))
            if self.drops:
                scatter(game, [Loot(gear.item, 1, gear, dropped=True)], game.hero.at)

    def describe(self, prose: Prose) -> str:
        return f"you {'drop' if self.drops else 'lose'} your {prose.name(self.slot, 'slots').lower()}"


class Identify(Effect):
    """The player learns what an item with a `disguise` is."""

    item: ItemId | None = None
    """Which. Without it, all that the hero carries."""

    acts_on = "run"

    def perform(self, scope: Scope) -> None:
        for item in [self.item] if self.item else scope.game.run.items:
            identify(scope.game, scope.game.content.items[item])

    def describe(self, prose: Prose) -> str:
        return f"identify {prose.name(self.item, 'items') if self.item else 'all that you carry'}"


def why_never_held(content: Content, item_id: str, as_stock: bool) -> str:
    """`as_stock` is for what counts or spends an item, which worn gear is not open to."""
    item = content.items.get(item_id)
    if item is None or item.counters is not None:
        return ""
    if item.slot:
        return f"`{short_id(item_id)}` is gear, which is worn and cannot be spent" if as_stock else ""
    return "" if item.is_kept else f"`{short_id(item_id)}` is used up as it is picked up"
