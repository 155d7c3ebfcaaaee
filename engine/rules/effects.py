"""What each effect word does."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from engine.logic.amounts import bounded, count_of, evaluate
from engine.logic.conditions import holds
from engine.logic.geometry import cardinal
from engine.logic.tables import Prize
from engine.model import effects as word
from engine.rules import attacks, combat, events, inventory, loot, motion, prompts, rooms, shots, spawning
from engine.rules.scope import Scope, counters_for
from engine.rules.state import HERO, Actor, Loot, Prompt, is_among
from engine.rules.statuses import afflict, cure
from engine.rules.tiles import change_tile
from engine.worldgen.plan import FLOOR, NOWHERE, Spawn

_Handler = TypeVar("_Handler", bound=Callable[[Scope, Any], None])
HANDLERS: dict[type, Callable[[Scope, Any], None]] = {}


def _does(handler: _Handler) -> _Handler:
    """Registers a function for the word that its `effect` is annotated with."""
    HANDLERS[get_type_hints(handler)["effect"]] = handler
    return handler


def apply(scope: Scope, do: list[word.Effect]) -> None:
    with scope.game.exchange:
        for effect in do:
            if effect.if_ is None or holds(effect.if_, scope):
                HANDLERS[type(effect)](scope, effect)


def _affected(scope: Scope, effect: word.OverArea, tiles: list[int] | None = None) -> list[Actor]:
    if effect.area is None:
        target = scope.party(effect.target)
        return [target] if target and not target.dead else []
    occupant, owner = scope.game.occupant, scope.owner
    present = [
        occupant[at]
        for at in (scope.tiles(effect.area, effect.target) if tiles is None else tiles)
        if at in occupant
    ]
    owner_id = owner.id if owner else None
    return [actor for actor in present if is_among(effect.affects, actor, owner_id, scope.hero_side)]


def _is_left_behind(scope: Scope) -> bool:
    """Whether it happens in a room that the hero has left, so that it must not stir the hero's own."""
    room = scope.game.map.room_map[scope.place]
    return room != NOWHERE and scope.game.is_shut_out(room)


@_does
def _damage(scope: Scope, effect: word.Damage) -> None:
    amount, tiles = evaluate(effect.amount, scope), scope.tiles(effect.area, effect.target)
    if effect.delay:
        blast = attacks.set_blast(scope, scope.place, tiles, amount, effect.type, effect.delay)
        blast.breaks, blast.affects = effect.blast, effect.delayed_crowd
        return
    if effect.area:
        scope.game.events.append(events.Exploded(tiles, effect.blast))
    for victim in _affected(scope, effect, tiles):
        combat.hurt(scope, victim, amount, effect.type)
    if effect.area:
        combat.batter(scope, tiles, effect.blast)


@_does
def _heal(scope: Scope, effect: word.Heal) -> None:
    for actor in _affected(scope, effect):
        combat.heal(scope.game, actor, evaluate(effect.amount, scope))


@_does
def _kill(scope: Scope, effect: word.Kill) -> None:
    if (victim := scope.party(effect.target)) and victim.hp > 0:
        combat.kill(scope, victim)


@_does
def _status(scope: Scope, effect: word.Status) -> None:
    for actor in _affected(scope, effect):
        afflict(scope, actor, effect.apply, effect.lasts)


@_does
def _cure(scope: Scope, effect: word.Cure) -> None:
    for actor in _affected(scope, effect):
        cure(scope.game, actor, [effect.status])


@_does
def _push(scope: Scope, effect: word.Push) -> None:
    plan, origin, pulls = scope.game.map, scope.place, isinstance(effect, word.Pull)
    # Those with room to move go first, so that a row does not pile into itself.
    for victim in sorted(_affected(scope, effect), key=lambda a: plan.steps(origin, a.at), reverse=not pulls):
        dx, dy = plan.vector(origin, victim.at)
        heading = cardinal(*scope.heading())
        # On a diagonal, the way of the blow decides.
        dx, dy = (
            heading if abs(dx) == abs(dy) and dx * heading[0] + dy * heading[1] >= 0 else cardinal(dx, dy)
        )
        motion.push(
            scope, victim, (-dx, -dy) if pulls else (dx, dy), effect.distance, origin if pulls else None
        )


HANDLERS[word.Pull] = _push


@_does
def _teleport(scope: Scope, effect: word.Teleport) -> None:
    if actor := scope.party(effect.target):
        motion.teleport(scope, actor, effect.distance)


@_does
def _dash(scope: Scope, effect: word.Dash) -> None:
    if scope.owner:
        motion.dash(scope, scope.owner, scope.at or None)


@_does
def _summon(scope: Scope, effect: word.Summon) -> None:
    game, owner, centre = scope.game, scope.owner, scope.centre(effect.target)
    summoner = owner if owner and owner.id != HERO else None
    if centre is None or (summoner and summoner.dead and not effect.unbound):
        return
    if any(each and each.fallen for each in (owner, scope.party(effect.target))) or _is_left_behind(scope):
        return
    home = summoner.home if summoner else game.stage.room
    ground = spawning.spawn_ground(game, home)
    if effect.area:
        allowed = set(ground)
        places = scope.rng.sample([at for at in scope.tiles(effect.area, effect.target) if at in allowed], 99)
    else:
        places = game.map.nearest(ground, centre)
    for at in places[: count_of(effect.count, scope)]:
        if summon := spawning.bring_in(game, Spawn(effect.enemy, at), home):
            summon.origin = "reinforcement" if summoner and summoner.origin == "reinforcement" else "summon"
            summon.bound_to = summoner.id if summoner and not effect.unbound else None


@_does
def _shoot(scope: Scope, effect: word.Shoot) -> None:
    if (start := scope.centre(effect.target)) is not None:
        shots.shoot(scope, effect, start)


@_does
def _attack(scope: Scope, effect: word.Attack) -> None:
    game, enemy = scope.game, scope.party(effect.target)
    if enemy and enemy.awake and not enemy.dead and not game.sheet(enemy).stunned:
        attacks.wind_up(game, enemy, game.content.attacks[effect.use])


@_does
def _change_tiles(scope: Scope, effect: word.ChangeTiles) -> None:
    plan = scope.game.map
    for at in scope.tiles(effect.area, effect.target):
        code = plan.tiles[at]
        renews = at in scope.game.stage.passing_tiles and plan.palette[code] == effect.to
        is_own = scope.owner is None and at == scope.at and code > FLOOR
        if plan.palette[code] in effect.from_ if effect.from_ else code == FLOOR or is_own or renews:
            change_tile(scope.game, at, effect.to, effect.seconds, scope.credit_id)


@_does
def _lock_doors(scope: Scope, effect: word.LockDoors) -> None:
    if not _is_left_behind(scope):
        rooms.lock(scope.game, scope.game.stage.room, barred=True)


@_does
def _start_fight(scope: Scope, effect: word.StartFight) -> None:
    if not _is_left_behind(scope):
        rooms.start_fight(scope.game)


@_does
def _give(scope: Scope, effect: word.Give) -> None:
    if effect.boon:
        inventory.grant_boon(scope.game, effect.boon)
        return
    scope = loot.own_stream(scope)
    given = loot.roll_loot(scope, effect.table, effect.rarity) if effect.table else []
    if effect.item and (count := count_of(effect.count, scope)):
        given = loot.make_loot(scope, [Prize(effect.item, count, effect.rarity)])
    for each in given:
        inventory.receive(scope.game, each)


@_does
def _take(scope: Scope, effect: word.Take) -> None:
    if taken := inventory.spend(scope.game, effect.item, count_of(effect.count, scope)):
        scope.game.events.append(events.Lost(effect.item, taken))
        if effect.keep and scope.owner and scope.owner.id != HERO:
            _hold(scope, scope.owner, Loot(effect.item, taken))


@_does
def _snatch(scope: Scope, effect: word.Snatch) -> None:
    game, thief = scope.game, scope.owner
    for at in (
        scope.tiles(effect.area, effect.target) if thief and thief.id != HERO and not thief.dead else ()
    ):
        for each in [each for each in game.stage.loot.get(at, ()) if each.shop is None]:
            assert thief
            loot.remove(game, at, each)
            _hold(scope, thief, each)


def _hold(scope: Scope, thief: Actor, taken: Loot) -> None:
    same = next((each for each in thief.held if each.item == taken.item and not each.gear), None)
    if thief.dead:
        loot.scatter(scope.game, [taken], thief.at)
    elif same:
        same.count += taken.count
    else:
        thief.held.append(taken)


@_does
def _drop(scope: Scope, effect: word.Drop) -> None:
    if (centre := scope.centre(effect.target)) is not None:
        loot.scatter(scope.game, loot.roll_loot(loot.own_stream(scope), effect.table), centre)


@_does
def _change_stat(scope: Scope, effect: word.ChangeStat) -> None:
    if (actor := scope.party(effect.target)) and not actor.dead:
        actor.bonus[effect.stat] = bounded(actor.bonus.get(effect.stat, 0) + evaluate(effect.by, scope))
        scope.game.restat(actor)


@_does
def _recharge_dodge(scope: Scope, effect: word.RechargeDodge) -> None:
    scope.game.run.dodge_wait = 0


@_does
def _count(scope: Scope, effect: word.CountUp) -> None:
    counters = counters_for(scope.game, effect.counter)
    if effect.to is None:
        counters[effect.counter] = bounded(counters.get(effect.counter, 0) + evaluate(effect.by, scope))
    else:
        counters[effect.counter] = evaluate(effect.to, scope)


@_does
def _say(scope: Scope, effect: word.Say) -> None:
    scope.game.events.append(events.Said(effect.text))


@_does
def _tell(scope: Scope, effect: word.Tell) -> None:
    game = scope.game
    hints = [
        recipe.hint for recipe in game.content.recipes.values() if recipe.hint and not game.knows(recipe.id)
    ]
    lines = (hints if effect.about == "recipe" else []) or list(game.floor.lore.values())
    game.events += map(events.Said, loot.own_stream(scope).rng.sample(lines, 1))


@_does
def _offer(scope: Scope, effect: word.Offer) -> None:
    prompts.offer_items(loot.own_stream(scope), effect)


@_does
def _offer_boons(scope: Scope, effect: word.OfferBoons) -> None:
    prompts.offer_boons(loot.own_stream(scope), effect.count)


@_does
def _ask(scope: Scope, effect: word.Ask) -> None:
    prompts.ask(scope, scope.game.content.questions[effect.question])


@_does
def _craft(scope: Scope, effect: word.Craft) -> None:
    prompts.put(scope, Prompt("craft", "Crafting", scope.place))


@_does
def _descend(scope: Scope, effect: word.Descend) -> None:
    scope.game.leaving = scope.game.leaving or "descend"


@_does
def _win(scope: Scope, effect: word.Win) -> None:
    scope.game.leaving = "win"
