"""Effects on health and stats."""

from collections.abc import Iterator

from engine.model.amounts import bounded, evaluate
from engine.model.families.effect import Crowd, Effect
from engine.model.families.lint import ENEMIES, Finding
from engine.model.families.moment import Context
from engine.model.stats import StatName
from engine.model.values import Amount, DamageTypeId, Seconds
from engine.rules import events
from engine.rules.combat.blasts import set_blast
from engine.rules.combat.damage import break_tiles, heal, hurt, kill
from engine.rules.combat.danger import Forecast
from engine.rules.creatures.changing import set_health
from engine.rules.run.scope import Scope
from engine.rules.state import is_among
from engine.text.prose import Prose
from engine.words.effects.crowds import OverArea


def _if_negative(amount: float | str) -> Iterator[Finding]:
    if not isinstance(amount, str) and amount < 0:
        yield "amount", "below 0 it counts as 0"


class Damage(OverArea):
    """Takes health away, less defense and resistance."""

    amount: Amount
    """How much."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""
    delay: Seconds = 0
    """Marks the tiles now, and lands this much later: on the owner too, unless it `affects` one side."""
    blast: bool = False
    """Like a bomb, it breaks rocks and opens secret doors."""

    @property
    def delayed_crowd(self) -> Crowd:
        return "everyone" if self.affects == "others" else self.affects

    def perform(self, scope: Scope) -> None:
        amount, tiles = evaluate(self.amount, scope), scope.tiles(self.area, self.target)
        if self.delay:
            blast = set_blast(scope, scope.place, tiles, amount, self.type, self.delay)
            blast.breaks, blast.affects = self.blast, self.delayed_crowd
            return
        if self.area:
            scope.game.events.append(events.Exploded(tiles, self.blast))
        for victim in self.affected(scope, tiles):
            hurt(scope, victim, amount, self.type)
        if self.area:
            break_tiles(scope, tiles, self.blast)

    def describe(self, prose: Prose) -> str:
        kind = f" {prose.name(self.type, 'damage_types').lower()}" if self.type else ""
        late = f" after {prose.time(self.delay)}" if self.delay else ""
        amount = prose.amount(self.amount)
        return f"deal {f'({amount})' if ' ' in amount else amount}{kind} damage to {self.whom(prose)}{late}"

    @property
    def comes_later(self) -> bool:
        return self.delay > 0

    def foresee(self, scope: Scope, forecast: Forecast) -> None:
        if is_among(self.delayed_crowd, scope.game.hero, forecast.attacker.id, scope.side):
            tiles = scope.tiles(self.area, self.target)
            if not scope.has_rolled:
                forecast.blast(tiles, self.delay, evaluate(self.amount, scope), self.type)

    def why_idle(self, context: Context) -> Iterator[Finding]:
        yield from super().why_idle(context)
        if self.delay and self.affects == "others":
            yield "affects", "delayed damage lands on its owner too. `foes` or `allies` spares it"
        yield from _if_negative(self.amount)
        if self.area is None and not self.delay:
            yield "blast", "there is no `area` to break"


class Heal(OverArea):
    """Gives health back, up to the maximum. At 0, only the hero's own `died` trigger can."""

    amount: Amount
    """How much."""

    def perform(self, scope: Scope) -> None:
        for actor in self.affected(scope):
            heal(scope.game, actor, evaluate(self.amount, scope))

    def describe(self, prose: Prose) -> str:
        return f"heal {self.whom(prose)} by {prose.amount(self.amount)}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        yield from super().why_idle(context)
        yield from _if_negative(self.amount)


class SetHealth(Effect):
    """Sets the target's health, from the least that there is up to its maximum. No trigger hears it."""

    to: Amount
    """How much it then has."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if (actor := scope.party(self.target)) and actor.hp > 0:
            set_health(scope.game, actor, evaluate(self.to, scope))

    def describe(self, prose: Prose) -> str:
        return f"set {prose.owns[self.target]} health to {prose.amount(self.to)}"


class Kill(Effect):
    """The target dies, whatever its health."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if (victim := scope.party(self.target)) and victim.hp > 0:
            kill(scope, victim)

    def describe(self, prose: Prose) -> str:
        return f"kill {prose.names[self.target]}"


class ChangeStat(Effect):
    """Changes a stat for good. For a while, use a status."""

    stat: StatName
    """Which one."""
    by: Amount
    """How much to add."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if (actor := scope.party(self.target)) and not actor.dead:
            actor.bonus[self.stat] = bounded(actor.bonus.get(self.stat, 0) + evaluate(self.by, scope))
            scope.game.restat(actor)

    def describe(self, prose: Prose) -> str:
        if isinstance(self.by, str):
            return f"change {prose.owns[self.target]} {prose.stat_name(self.stat)} by {prose.amount(self.by)}"
        return f"give {prose.names[self.target]} {prose.stat_change(self.stat, self.by)} for good"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if self.stat == "dodge" and context.who_is(self.target) == ENEMIES and not context.owner_is_dead:
            yield "", "enemies do not dodge"
