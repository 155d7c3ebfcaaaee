"""Wind-ups, strikes and touches. Every creature attacks through these."""

from engine.model import moments
from engine.model.amounts import evaluate
from engine.model.geometry import Vector
from engine.model.kinds.creatures import AttackType
from engine.model.randomness import Rng
from engine.rules import events
from engine.rules.combat.damage import break_tiles, hurt
from engine.rules.creatures.sides import is_foe_of
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope, scope_of
from engine.rules.run.triggers import notify, notify_of_attack, queue
from engine.rules.state import Actor, Windup
from engine.worldgen.plan import FLOOR


def aim_windup(game: Game, windup: Windup) -> None:
    """Marks a wind-up's tiles. Its id seeds any scatter, so that the marks keep their shape if moved."""
    area, terrain, centre = game.content.attacks[windup.attack].area, game.terrain, windup.centre
    if area and 0 <= centre < len(terrain.clear) and (terrain.clear[centre] or centre in terrain.doors):
        rng = Rng(windup.id * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF)
        windup.tiles = area.tiles(terrain, centre, game.map.way(*windup.aim), rng)
    else:
        windup.tiles = []


def wind_up(
    game: Game,
    attacker: Actor,
    attack: AttackType,
    target: Actor,
    aim: Vector | None = None,
    seconds: float = 0,
) -> None:
    """It takes at least `seconds`."""
    aim = aim or game.map.vector(attacker.at, target.at)
    attacker.facing, attacker.recovering = game.map.way(*aim), False
    damage = evaluate(attack.damage, scope_of(game, attacker, target)) if attack.area else 0
    centre, due = (
        target.at if attack.at == "hero" else attacker.at,
        game.run.clock + game.warning(attack.windup if attack.windup > seconds else seconds),
    )
    attacker.windup = Windup(game.new_id(), attack.id, centre, aim, [], damage, due)
    aim_windup(game, attacker.windup)
    game.events.append(events.WoundUp(attacker))


def strike_at_once(game: Game, attacker: Actor, attack: AttackType, aim: Vector) -> None:
    """With no warning. As it is not marked ahead, its damage can depend on whom it hits."""
    attacker.facing = game.map.way(*aim)
    windup = Windup(game.run.clock + game.salt, attack.id, attacker.at, aim, [], 0, game.run.clock)
    aim_windup(game, windup)
    _strike(game, attacker, attack, windup, attack.damage)


def land_due_strikes(game: Game) -> None:
    now = game.run.clock
    for attacker in game.awake:
        if (windup := attacker.windup) and windup.due <= now:
            _land(game, attacker, windup)


def is_instant(game: Game, attack: AttackType) -> bool:
    return not attack.windup and game.settings.instant_attacks


def strike_unwarned(game: Game, attacker: Actor, attack: AttackType, target: Actor, aim: Vector) -> None:
    wind_up(game, attacker, attack, target, aim)
    game.events.pop()
    if attacker.windup:
        _land(game, attacker, attacker.windup)


def _land(game: Game, attacker: Actor, windup: Windup) -> None:
    attack = game.content.attacks[windup.attack]
    attacker.windup, attacker.recovering = None, attack.recovery > 0
    attacker.busy_until = game.run.clock + game.duration(attack.recovery)
    _strike(game, attacker, attack, windup, windup.damage)


def _strike(game: Game, attacker: Actor, attack: AttackType, windup: Windup, amount: float | str) -> None:
    tiles, occupant = windup.tiles, game.occupant
    game.events.append(events.Struck(attacker, tiles))
    victims, has_fixtures = [], False
    for at in tiles:
        has_fixtures |= game.map.tiles[at] > FLOOR
        if at in occupant and at != attacker.at:
            victims.append(occupant[at])
    if victims and game.sheets[attacker].qualities.spares_allies:
        victims = [each for each in victims if each.side != attacker.side]
    for victim in victims:
        scope = _scope_of_strike(game, attacker, victim, attack, windup)
        damage = evaluate(amount, scope)
        if attack.touches and damage <= 0:
            notify(game, moments.Hit, attacker, victim)
        if (hurt(scope, victim, damage, attack.type, attacker.at) or damage <= 0) and attack.on_hit:
            queue(game, attack.on_hit, scope)
    target = None if attacker.target is None else game.actor(attacker.target)
    other = target or (victims[0] if victims else None)
    if attack.do or has_fixtures:
        scope = _scope_of_strike(game, attacker, other, attack, windup)
        if attack.damage != 0:
            break_tiles(scope, tiles)
        queue(game, attack.do, scope)
    notify_of_attack(game, attacker, other, windup.aim)


def _scope_of_strike(
    game: Game, attacker: Actor, other: Actor | None, attack: AttackType, windup: Windup
) -> Scope:
    scope = scope_of(game, attacker, other, 0, windup.centre if attack.at == "hero" else None)
    scope.aim, scope.marks = windup.aim, windup.tiles
    return scope


def touch(game: Game, first: Actor, second: Actor) -> None:
    """Foes that meet hurt each other."""
    for toucher, victim in ((first, second), (second, first)):
        if (amount := game.sheet(toucher).touch) and is_foe_of(game, toucher.side, victim):
            scope = scope_of(game, toucher, victim)
            hurt(scope, victim, evaluate(amount, scope), origin=toucher.at)
