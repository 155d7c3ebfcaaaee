"""Using an ability or an item: whether it can be, what it is aimed at, and what it costs."""

from typing import cast

from msgspec.structs import replace

from engine.model import moments
from engine.model.families.condition import holds
from engine.model.geometry import STILL, Vector
from engine.model.kinds.abilities import Ability
from engine.model.randomness import Rng
from engine.model.values import bare_id
from engine.rules import events
from engine.rules.commands import Command
from engine.rules.items.knowledge import identify, is_identified
from engine.rules.items.paying import pay, shortfall
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, granted_to_the_hero, is_charged, on_key, usables_of
from engine.rules.run.resources import steady_value
from engine.rules.run.scope import Scope, preview, scope_of
from engine.rules.run.triggers import notify_of_item

MOST_FREE_USES = 20
"""Before time must pass."""


def bill_for(game: Game, usable: Usable) -> dict[str, float]:
    bill = {currency: max(0, steady_value(game, amount)) for currency, amount in usable.ability.cost.items()}
    return bill | {usable.item.id: bill.get(usable.item.id, 0) + 1} if usable.item else bill


def _refused(
    usable: Usable, reason: events.Refusal, lacking: tuple[str, float] | None = None
) -> events.Refused:
    item = usable.item.id if usable.item else None
    return events.Refused(reason, ability=usable.ability.id, item=item, lacking=lacking)


def why_unready(game: Game, usable: Usable) -> events.Refused | None:
    """What stops it, wherever it is aimed."""
    ability = usable.ability
    if not is_charged(game, ability):
        return _refused(usable, "not_ready" if ability.handle in game.run.waits else "no_charges")
    if game.sheets[game.hero].stunned and not ability.while_stunned:
        return _refused(usable, "stunned")
    if (ability.cost or usable.item) and (lacking := shortfall(game, bill_for(game, usable))):
        return _refused(usable, "cannot_pay", lacking)
    return None


def scope_for(game: Game, usable: Usable, way: Vector, offset: Vector | None) -> Scope | events.Refused:
    """Whom and where a use would reach, or why it cannot be aimed so. It changes nothing."""
    ability, hero = usable.ability, game.hero
    scope = scope_of(game, hero, cause=usable.item.id if usable.item else ability.id, rng=Rng())
    if aim := ability.aim:
        if aim.picks != "nothing" and way == STILL and offset is None:
            return _refused(usable, "needs_aim")
        if (place := aim.place(game, way, offset)) is None:
            return _refused(usable, "bad_aim")
        scope.aimed = place
        if place != hero.at:
            scope.other, scope.aim = game.occupant.get(place), game.map.vector(hero.at, place)
    if game.tracer:
        game.tracer.ability_tried(ability, scope)
    # A refusal would tell what an unknown item is.
    if usable.item is None or is_identified(game, usable.item):
        if not holds(ability.if_, scope):
            return _refused(usable, "not_now")
        for first in ability.do[:1]:
            if first.if_ is None and (reason := first.refusal(scope)):
                return _refused(usable, cast(events.Refusal, reason))
    return scope


def ready_on(game: Game, key: str) -> Ability | None:
    """The ability of the dodge key or the bomb key, if nothing stops it now."""
    ability = None if key in game.run.waits else on_key(game, key)
    return ability if ability and not why_unready(game, Usable(ability)) else None


def landing_of(game: Game, ability: Ability, way: Vector) -> int | None:
    """Where an ability that begins with a move, as a dodge does, would take the hero."""
    scope = preview(game)
    scope.aim = way
    return ability.do[0].lands_on(scope) if ability.do else None


def use_by_command(game: Game, command: Command) -> bool:
    """Whether time passes."""
    name = command.items[0] if command.items else command.action
    if command.action == "use":
        named = [each for each in usables_of(game) if name in (each.id, bare_id(each.id), each.ability.id)]
        named = named or [each for each in usables_of(game) if name == bare_id(each.ability.id)]
    else:
        named = [Usable(ability)] if (ability := on_key(game, name)) else []
    if not named:
        known = (game.content.abilities[each] for each in granted_to_the_hero(game))
        locked = next((a.id for a in known if a.unlock and name in (a.handle, bare_id(a.id))), "")
        game.events.append(
            events.Refused("ability_locked" if locked else "no_ability", ability=locked or name)
        )
        return False
    return _use(game, named[0], command.move, command.at)


def _use(game: Game, usable: Usable, way: Vector, offset: Vector | None) -> bool:
    (ability, item), run = usable, game.run
    free_uses = run.free_uses[1] if run.free_uses[0] == run.clock else 0
    scope = why_unready(game, usable) or scope_for(game, usable, way, offset)
    if ability.free and free_uses >= MOST_FREE_USES:
        scope = _refused(usable, "too_many_free")
    if isinstance(scope, events.Refused):
        game.events.append(scope)
        return False
    works = holds(ability.if_, replace(scope, rng=Rng()))
    if ability.free:
        run.free_uses = run.clock, free_uses + 1
    _spend(game, usable)
    game.events.append(events.AbilityUsed(ability.id, item.id if item else None))
    if item:
        identify(game, item)
    if scope.aim:
        game.hero.facing = game.map.way(*scope.aim)
    scope.rng, game.scratch.ability = run.rng, ability.id
    scope.apply(ability.do if works else [])
    notify_of_item(game, moments.UsedAbility, item.id if item else None, scope.other)
    # Looking at a seal may roll, which would change how content that has only the short forms plays.
    game.scratch.seals_may_open |= ability.id in game.content.kinds["abilities"]
    return not ability.free


def _spend(game: Game, usable: Usable) -> None:
    ability, run = usable.ability, game.run
    pay(game, bill_for(game, usable))
    if ability.charges:
        run.spent[ability.handle] = run.spent.get(ability.handle, 0) + ability.spends
    if ability.cooldown:
        # One step more, as this step's own share is still to come off.
        extra = 0 if ability.free else cooling_rate(game, ability)
        if wait := game.duration(ability.cooldown) + extra:
            run.waits[ability.handle] = wait


def cooling_rate(game: Game, ability: Ability | None) -> float:
    """Milliseconds of cooldown that a step takes off."""
    return game.step_ms * max(0, steady_value(game, ability.haste) if ability else 1)


def cool_down(game: Game) -> None:
    waits = game.run.waits
    for handle in list(waits):
        waits[handle] -= cooling_rate(game, game.content.abilities.get(handle) or on_key(game, handle))
        if waits[handle] <= 0:
            del waits[handle]
