"""The hero's part of a step in real time, in which moving and attacking each have a clock."""

from engine.model.geometry import STILL, Vector
from engine.rules.combat.attacks import strike_at_once
from engine.rules.commands import PRACTICE, Command
from engine.rules.run.game import Game
from engine.rules.run.triggers import settle
from engine.rules.space.doors import door_state
from engine.rules.turns.hero import do_action, step_toward
from engine.rules.turns.motion import TILE

DIAGONAL_TILE = 1414


def can_walk_next(game: Game) -> bool:
    """In real time: whether a move sent with the next step would take a tile."""
    return game.hero.stride + game.sheets[game.hero].speed * game.step_ms >= 0


def can_attack_next(game: Game) -> bool:
    return game.run.attack_wait <= game.sheets[game.hero].fire_rate * game.step_ms


def act_in_real_time(game: Game, command: Command) -> bool:
    """Whether time passes, as it does but for a `use` that is free or refused, and for practice."""
    run, hero = game.run, game.hero
    if command.action != "move" and not do_action(game, command) and command.action in ("use", *PRACTICE):
        return False
    sheet = game.sheets[hero]
    # Both clocks keep what is left over while in use, and stop at ready, so a tap acts at once.
    hero.stride += sheet.speed * game.step_ms
    while (
        hero.stride >= 0
        and command.move != STILL
        and command.action not in ("dodge", "use")
        and not run.prompts
    ):
        way, start = _slide(game, command.move), hero.at
        hero.stride -= DIAGONAL_TILE if all(way) else TILE
        step_toward(game, way)
        settle(game)
        if hero.at == start or hero.hp <= 0:
            break
    hero.stride = min(0, hero.stride)
    run.attack_wait -= sheet.fire_rate * game.step_ms
    if command.aim != STILL and run.attack_wait <= 0 and not sheet.stunned and hero.hp > 0:
        strike_at_once(game, hero, sheet.attacks[0][0], command.aim)
        run.attack_wait += max(game.step_ms, game.duration(sheet.attacks[0][0].recovery))
    run.attack_wait = max(0, run.attack_wait)
    return True


def _slide(game: Game, way: Vector) -> Vector:
    """Where the hero really goes: along a wall that it meets aslant, and into a door it just misses."""
    terrain, at, width = game.terrain, game.hero.at, game.width
    dx, dy = way

    def is_door(to: int) -> bool:
        return to in terrain.doors and door_state(game, terrain.doors[to]) == "open"

    def is_open(to: int) -> bool:
        return bool(terrain.walkable[to]) or is_door(to)

    if dx and dy:
        across, down = at + dx, at + dy * width
        if game.map.diagonals and (is_open(ahead := across + dy * width) or terrain.usable(ahead)):
            return way
        if at not in terrain.doors and not is_door(across) and not is_door(down):
            if terrain.walkable[across + dy * width] and (terrain.walkable[across] or terrain.walkable[down]):
                return way
        return (0, dy) if is_door(down) or (is_open(down) and not is_open(across)) else (dx, 0)
    ahead = at + dx + dy * width
    if not is_open(ahead) and ahead not in terrain.doors and not terrain.usable(ahead):
        for sx, sy in ((dy, dx), (-dy, -dx)):
            if terrain.safe[at + sx + sy * width] and is_door(ahead + sx + sy * width):
                return sx, sy
    return way
