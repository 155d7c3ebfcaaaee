"""Damage, healing and death."""

from typing import Literal

from engine.model import moments
from engine.model.amounts import half_up
from engine.model.kinds.creatures import Boss
from engine.rules import events
from engine.rules.creatures.spawning import dismiss, rouse
from engine.rules.heredity.breeding import note_death, note_wound
from engine.rules.items.loot import drop_remains
from engine.rules.run.game import Game
from engine.rules.run.resources import add_to_counter, spendable
from engine.rules.run.scope import Scope, scope_of
from engine.rules.run.triggers import HERO_DIED, notify, notify_tile, notify_wound
from engine.rules.space.doors import reveal_secret
from engine.rules.state import NO_ROOM, Actor, Culprit, Death, HowDied
from engine.worldgen.plan import FLOOR

COLLISION = "collision"
Note = Literal["", "exposed", "shielded"]


def _in_steps(game: Game, amount: float) -> float:
    step = game.campaign.health_step
    return half_up(amount / step) * step


def damage_dealt(
    game: Game,
    victim: Actor,
    amount: float,
    kind: str | None,
    attacker: Actor | None = None,
    origin: int | None = None,
) -> tuple[float, Note]:
    """What is left of some damage. `attacker` and `origin` are given for attacks and shots alone."""
    sheet = game.sheets[victim]
    note: Note = ""
    resisted = sheet.resist.get(kind, 0) if kind else 0
    if amount <= 0 or resisted >= 1:
        return 0, note
    if attacker and (slays := game.sheet(attacker).slays):
        amount += sum(extra for tag, extra in slays.items() if tag in sheet.tags)
    if victim.recovering and game.campaign.recovery_bonus:
        amount, note = amount * (1 + game.campaign.recovery_bonus), "exposed"
    elif sheet.shield and origin is not None and not sheet.stunned:
        dx, dy = game.map.vector(victim.at, origin)
        if dx * victim.facing[0] + dy * victim.facing[1] >= max(abs(dx), abs(dy), 1):
            amount, note = amount - sheet.shield, "shielded"
    amount *= 1 - resisted
    if not (kind and game.content.damage_types[kind].ignores_defense):
        amount -= sheet.defense
    dealt, least = _in_steps(game, amount), game.campaign.least_damage
    least = game.campaign.health_step if least is None else least
    return dealt if dealt > least else least, note


def hurt(
    scope: Scope,
    victim: Actor,
    amount: float,
    kind: str | None = None,
    origin: int | None = None,
    how: HowDied = "effect",
) -> bool:
    """With an `origin` it is an attack or a shot: it can be shielded, and it counts as a `hit`."""
    game, run = scope.game, scope.game.run
    if victim.dead or victim.hp <= 0 or run.clock < victim.safe_until or game.is_shut_out(victim.home):
        return False
    if victim.intangible:
        return False
    attacker = scope.owner if origin is not None else None
    dealt, note = damage_dealt(game, victim, amount, kind, attacker, origin)
    if not dealt:
        return False
    for counter in game.sheets[victim].qualities.absorbs:
        dealt -= _absorb(game, victim, counter, dealt)
    before, victim.hp = victim.hp, victim.hp - dealt if dealt < victim.hp else 0
    if dealt:
        game.events.append(events.Hurt(victim, dealt, scope.cause, note))
        if victim is game.hero:
            _blame(scope, before - victim.hp)
    if seconds := game.sheets[victim].invulnerable:
        victim.safe_until = run.clock + game.duration(seconds)
    if victim.home != NO_ROOM:
        game.stage.rooms[victim.home].last_blow = run.clock
    if not victim.awake:
        rouse(game, victim)
    if attacker:
        notify(game, moments.Hit, attacker, victim, dealt)
    if dealt:
        notify_wound(game, victim, scope.owner if scope.owner is not victim else None, before)
    if victim.hp <= 0:
        kill(scope, victim, how if origin is None else "attack", kind)
    return True


def _blame(scope: Scope, lost: float) -> None:
    game, blamed = scope.game, scope.credit_id if scope.blamed is None else scope.blamed
    note_wound(game, blamed, lost / game.sheets[game.hero].max_hp)
    culprit = scope.credit if scope.credit_id == blamed else game.actor(blamed)
    if culprit and game.is_enemy(culprit):
        game.run.culprit = Culprit(culprit.kind, culprit.traits[:], culprit.genome)


def _absorb(game: Game, victim: Actor, counter: str, damage: float) -> float:
    """In whole steps of health, so that what is left is too."""
    step = game.campaign.health_step
    taken = min(damage, max(0, spendable(game, counter, victim)) // step * step)
    if taken:
        add_to_counter(game, counter, -taken, victim)
        game.events.append(events.Absorbed(victim, taken, counter))
    return taken


def heal(game: Game, actor: Actor, amount: float) -> None:
    gained = min(_in_steps(game, amount), game.sheet(actor).max_hp - actor.hp)
    if gained > 0 and not actor.dead and (actor.hp > 0 or HERO_DIED in game.scratch.chain):
        actor.hp += gained
        game.events.append(events.Healed(actor, gained))


def kill(scope: Scope, victim: Actor, how: HowDied = "effect", kind: str | None = None) -> None:
    """The hero's death waits for its `died` triggers, one of which may heal."""
    game = scope.game
    if victim.dead or game.is_shut_out(victim.home):
        return
    victim.hp, victim.death = 0, Death(how, kind, scope.cause)
    credit = scope.giver if victim is scope.owner else scope.credit
    killer = (
        game.hero if victim.id in game.scratch.pushed_by_hero else credit if credit is not victim else None
    )
    notify(game, moments.Died, victim, killer)
    if victim is game.hero:
        game.scratch.last_wound = scope.cause
        return
    dismiss(game, victim)
    game.events.append(events.Died(victim, scope.cause))
    game.scratch.seals_may_open = True
    if game.stage.lineages:
        note_death(game, victim)
    if is_enemy := victim.own_side not in game.friendly:
        if victim.origin == "room":
            game.run.kills[victim.kind] = game.run.kills.get(victim.kind, 0) + 1
        by_its_own_hand = credit is victim is scope.owner
        if (credit is not game.hero or scope.cause == COLLISION) and not by_its_own_hand:
            notify(game, moments.FoeFell, game.hero, victim)
        notify(game, moments.FoeDied, game.hero, victim)
    # Or whatever rewards a kill could be had without end from summoned allies.
    if killer and not killer.dead and not (killer.own_side == victim.own_side == game.hero.side):
        notify(game, moments.Killed, killer, victim)
    drop_remains(game, victim)
    if is_enemy and isinstance(game.sheets[victim].creature, Boss):
        notify(game, moments.BeatBoss, game.hero, victim)
    for summon in game.stage.enemies[:]:
        if summon.bound_to == victim.id:
            kill(scope_of(game, summon, cause=victim.kind), summon)


def break_tiles(scope: Scope, tiles: list[int], blast: bool = False) -> None:
    """Breaks the tiles that a hit or a blast can break. A blast opens secret doors too."""
    game = scope.game
    for at in tiles:
        tile = game.terrain.tile(at)
        if tile and (tile.breaks == "by_any_hit" or (blast and tile.breaks == "by_blast")):
            notify_tile(game, moments.Broken, at, scope.owner)
            game.terrain.set_tile(at, FLOOR)
            game.stage.passing_tiles.pop(at, None)
            game.stage.makers.pop(at, None)
        elif blast and at in game.terrain.doors:
            reveal_secret(game, game.terrain.doors[at])
