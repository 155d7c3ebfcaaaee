"""The enemies' part of a step: moves, new wind-ups and phases."""

from engine.logic.amounts import evaluate
from engine.logic.conditions import holds
from engine.logic.geometry import Vector, cardinal, extent, offsets, sign
from engine.model import areas
from engine.model.creatures import AttackType, AttackUse
from engine.rules import events
from engine.rules.attacks import wind_up
from engine.rules.combat import hurt
from engine.rules.game import Game
from engine.rules.motion import relocate
from engine.rules.reactions import settle
from engine.rules.scope import Scope
from engine.rules.sheets import Sheet
from engine.rules.state import Actor
from engine.rules.terrain import OPEN_GROUND_REACH
from engine.rules.triggers import queue
from engine.rules.walking import next_tile

TILE = 1000
Choice = tuple[AttackType, AttackUse, Vector]


def touch(game: Game, enemy: Actor) -> None:
    scope = Scope(game, enemy, game.hero)
    hurt(scope, game.hero, evaluate(game.content.foes[enemy.kind].touch, scope), origin=enemy.at)


def _is_free(game: Game, enemy: Actor) -> bool:
    return not (enemy.dead or enemy.windup or enemy.busy_until > game.run.clock or game.sheet(enemy).stunned)


def take_turns(game: Game) -> None:
    free = [enemy for enemy in game.awake if _is_free(game, enemy)]
    if len(free) > 1:
        free.sort(key=lambda enemy: -game.sheet(enemy).speed)
    hero_at = game.hero.at
    chosen: list[tuple[Actor, int, Choice | None]] = []
    for enemy in free:
        enemy.recovering = False
        if _is_free(game, enemy):
            sheet, start = game.sheet(enemy), enemy.at
            choice = _choose_attack(game, enemy, sheet)
            if choice is None and not sheet.rooted:
                _walk(game, enemy, sheet)
            chosen.append((enemy, start, choice))
    for enemy, start, choice in chosen:
        if not _is_free(game, enemy):
            continue
        sheet = game.sheet(enemy)
        if enemy.at != start or game.hero.at != hero_at:
            choice = _choose_attack(game, enemy, sheet)
        if choice:
            attack, use, aim = choice
            enemy.timers[attack.id] = game.run.clock + game.duration(use.cooldown / sheet.fire_rate)
            wind_up(game, enemy, attack, aim)


def _walk(game: Game, enemy: Actor, sheet: Sheet) -> None:
    enemy.stride += sheet.speed * game.step_ms
    while enemy.stride >= TILE:
        enemy.stride -= TILE
        to = next_tile(game, enemy, sheet.movement)
        if to is None:
            continue
        enemy.facing = game.map.vector(enemy.at, to)
        if to != game.hero.at:
            relocate(game, enemy, to, "walk")
        elif game.real_time:
            touch(game, enemy)
        if game.pending:
            settle(game)
            if not _is_free(game, enemy):
                enemy.stride %= TILE


def _choose_attack(game: Game, enemy: Actor, sheet: Sheet) -> Choice | None:
    for attack, use in sheet.attacks:
        if enemy.timers.get(attack.id, 0) > game.run.clock:
            continue
        aim = _aim(game, enemy, attack)
        if aim and (use.if_ is None or holds(use.if_, Scope(game, enemy, game.hero))):
            return attack, use, aim
    return None


def _aim(game: Game, enemy: Actor, attack: AttackType) -> Vector | None:
    """The way to aim an attack, if the hero is where it should start."""
    hero, area = game.hero.at, attack.area
    dx, dy = gap = game.map.vector(enemy.at, hero)
    distance = abs(dx) + abs(dy)
    if attack.range is not None:
        return gap if distance <= attack.range and game.terrain.in_line(enemy.at, hero) else None
    if area is None or attack.at == "hero" or isinstance(area, areas.WholeRoom | areas.Scatter):
        return gap if game.room.walled or distance <= OPEN_GROUND_REACH else None
    if distance > extent(area):
        return None
    for facing in ((sign(dx), 0), (0, sign(dy))) if abs(dx) == abs(dy) else (cardinal(dx, dy),):
        if gap in offsets(area, facing) and game.terrain.in_line(enemy.at, hero):
            return gap if facing == cardinal(dx, dy) else facing
    return None


def advance_phases(game: Game) -> None:
    for enemy in game.awake:
        while (phase := game.sheet(enemy).next_phase) and holds(
            phase.if_, scope := Scope(game, enemy, game.hero)
        ):
            enemy.phase += 1
            game.restat(enemy)
            game.events.append(events.PhaseBegan(enemy))
            queue(game, phase.do, scope)
