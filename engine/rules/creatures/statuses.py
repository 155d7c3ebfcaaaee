"""Giving statuses, and their running out."""

from engine.model.families.lasting import Lasting
from engine.rules import events
from engine.rules.creatures.sides import side_named, take_side
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope
from engine.rules.run.triggers import notify_wearing_off
from engine.rules.state import Actor, Affliction


def afflict(
    scope: Scope, actor: Actor, status_id: str, lasts: Lasting | None = None, stacks: int = 1
) -> None:
    game = scope.game
    status = game.content.statuses[status_id]
    if actor.dead or stacks <= 0 or status_id in game.sheet(actor).immune or game.is_shut_out(actor.home):
        return
    lasts = lasts or status.lasts
    dose = Affliction(side=actor.side if actor is game.hero else scope.side, credit=scope.credit_id)
    lasts.limit(game, dose)
    earlier = actor.statuses.get(status_id)
    actor.statuses[status_id] = dose = _renewed(earlier, dose) if earlier else dose
    dose.stacks = min(status.stacks, stacks + (earlier.stacks if earlier else 0))
    if status.side:
        dose.turns_to = side_named(game, status.side, scope.side)
        take_side(game, actor)
    if status.stuns:
        actor.windup = None
    if not earlier or earlier.stacks != dose.stacks:
        game.restat(actor, heal=False)
    if not earlier:
        game.events.append(events.StatusGained(actor, status_id))


def _renewed(earlier: Affliction, dose: Affliction) -> Affliction:
    def longer(first: int | None, second: int | None) -> int | None:
        return second if first is None else max(first, second or 0)

    until, rooms = longer(earlier.until, dose.until), longer(earlier.rooms, dose.rooms)
    for_floor = earlier.lasts_the_floor or dose.lasts_the_floor
    adds_nothing = (until, rooms, for_floor) == (earlier.until, earlier.rooms, earlier.lasts_the_floor)
    credit = earlier.credit if adds_nothing and earlier.credit is not None else dose.credit
    return Affliction(until, rooms, dose.side, for_floor, credit)


def cure(game: Game, actor: Actor, statuses: list[str]) -> None:
    if [status for status in statuses if actor.statuses.pop(status, None)]:
        game.restat(actor, heal=False)
        if actor.side != actor.own_side:
            take_side(game, actor)


def take_stacks(game: Game, actor: Actor, status: str, count: int) -> None:
    if (dose := actor.statuses.get(status)) and dose.stacks > count:
        dose.stacks -= count
        game.restat(actor, heal=False)
    else:
        cure(game, actor, [status])


def _is_spent(affliction: Affliction) -> bool:
    return affliction.until is None and affliction.rooms is None and not affliction.for_floor


def _wear_off(game: Game, actor: Actor, doses: dict[str, Affliction]) -> None:
    if spent := [status for status, each in doses.items() if _is_spent(each)]:
        notify_wearing_off(game, actor, spent)
        cure(game, actor, spent)


def run_down_seconds(game: Game, actor: Actor) -> None:
    due = {}
    for status, affliction in actor.statuses.items():
        if affliction.until is not None and affliction.until <= game.run.clock:
            affliction.until, due[status] = None, affliction
    if due:
        _wear_off(game, actor, due)


def run_down_rooms(game: Game, actor: Actor) -> None:
    counting = {status: each for status, each in actor.statuses.items() if each.rooms is not None}
    for affliction in counting.values():
        affliction.rooms = affliction.rooms - 1 or None if affliction.rooms else None
    _wear_off(game, actor, counting)


def run_down_floor(game: Game, actor: Actor) -> None:
    for affliction in actor.statuses.values():
        affliction.for_floor = False
    cure(game, actor, [status for status, each in actor.statuses.items() if _is_spent(each)])
