"""Wind-ups, strikes and blasts."""

from engine.logic.amounts import evaluate
from engine.logic.geometry import Vector, cardinal
from engine.model import moments
from engine.model.creatures import AttackType
from engine.rules import events
from engine.rules.combat import batter, hurt
from engine.rules.game import Game
from engine.rules.motion import aim_windup
from engine.rules.scope import Scope
from engine.rules.state import Actor, Blast, Windup
from engine.rules.triggers import notify, queue

BOMB = "bomb"
MOST_BLASTS = 200


def wind_up(game: Game, enemy: Actor, attack: AttackType, aim: Vector | None = None) -> None:
    hero = game.hero
    aim = aim or game.map.vector(enemy.at, hero.at)
    enemy.facing, enemy.recovering = cardinal(*aim), False
    damage = evaluate(attack.damage, Scope(game, enemy, hero)) if attack.area else 0
    centre = hero.at if attack.at == "hero" else enemy.at
    enemy.windup = Windup(
        game.new_id(), attack.id, centre, aim, [], damage, game.run.clock + game.warning(attack.windup)
    )
    aim_windup(game, enemy.windup)
    game.events.append(events.WoundUp(enemy))


def strike(game: Game, attacker: Actor, attack: AttackType, windup: Windup) -> None:
    def scope_for(other: Actor | None) -> Scope:
        scope = Scope(game, attacker, other, at=windup.centre if attack.at == "hero" else 0)
        scope.aim, scope.marks = windup.aim, windup.tiles
        return scope

    tiles = windup.tiles
    game.events.append(events.Struck(attacker, tiles))
    victims = [actor for at in tiles if (actor := game.occupant.get(at)) and actor is not attacker]
    for victim in victims:
        scope = scope_for(victim)
        # The hero's attack is not marked ahead, so its damage can depend on whom it hits.
        damage = evaluate(attack.damage, scope) if attacker is game.hero else windup.damage
        if hurt(scope, victim, damage, attack.type, attacker.at) or damage <= 0:
            queue(game, attack.on_hit, scope)
    other = game.hero if attacker is not game.hero else victims[0] if victims else None
    if attack.damage != 0:
        batter(scope_for(other), tiles)
    queue(game, attack.do, scope_for(other))
    notify(game, moments.Attacked, attacker, other)


def hero_strike(game: Game, aim: Vector) -> None:
    hero = game.hero
    attack = game.sheet(hero).attacks[0][0]
    hero.facing = cardinal(*aim)
    windup = Windup(game.run.clock, attack.id, hero.at, aim, [], 0, game.run.clock)
    aim_windup(game, windup)
    strike(game, hero, attack, windup)


def land_due_strikes(game: Game) -> None:
    now = game.run.clock
    for enemy in game.awake:
        windup = enemy.windup
        if windup and windup.due <= now:
            attack = game.content.attacks[windup.attack]
            enemy.windup, enemy.recovering = None, attack.recovery > 0
            enemy.busy_until = now + game.duration(attack.recovery)
            strike(game, enemy, attack, windup)
    if game.stage.blasts:
        due = [blast for blast in game.stage.blasts if blast.due <= now]
        game.stage.blasts = [blast for blast in game.stage.blasts if blast.due > now]
        for blast in due:
            scope = Scope(game, None, at=blast.at, cause=blast.cause)
            scope.credit = game.creditor(blast.credit, blast.from_hero)
            game.events.append(events.Exploded(blast.tiles, blast.breaks))
            for victim in [game.occupant[at] for at in blast.tiles if at in game.occupant]:
                if blast.reaches(victim):
                    hurt(scope, victim, blast.damage, blast.type)
            batter(scope, blast.tiles, blast.breaks)


def set_blast(
    scope: Scope, at: int, tiles: list[int], damage: float, kind: str | None, delay: float
) -> Blast:
    game = scope.game
    blast = Blast(game.new_id(), at, tiles, damage, kind, scope.cause, game.run.clock + game.warning(delay))
    blast.from_hero, blast.credit = scope.hero_side, scope.credit_id
    blast.owner = scope.owner.id if scope.owner else None
    if len(game.stage.blasts) < MOST_BLASTS:
        game.stage.blasts.append(blast)
    return blast


def place_bomb(game: Game) -> bool:
    if game.run.purse["bombs"] <= 0:
        game.events.append(events.Refused("You have no bombs."))
        return False
    game.run.purse["bombs"] -= 1
    bomb, scope = game.campaign.bomb, Scope(game, game.hero, cause=BOMB)
    tiles = scope.tiles(bomb.area, "self")
    blast = set_blast(scope, game.hero.at, tiles, evaluate(bomb.damage, scope), bomb.type, bomb.fuse)
    blast.breaks = blast.bomb = True
    game.events.append(events.BombPlaced(game.hero.at))
    notify(game, moments.PlacedBomb, game.hero)
    return True
