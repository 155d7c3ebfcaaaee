"""Damage that is marked now, and lands later whatever becomes of its owner."""

from engine.rules import events
from engine.rules.combat.damage import break_tiles, hurt
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope, scope_of
from engine.rules.state import Blast

MOST_BLASTS = 200


def set_blast(
    scope: Scope, at: int, tiles: list[int], damage: float, kind: str | None, delay: float
) -> Blast:
    game = scope.game
    blast = Blast(game.new_id(), at, tiles, damage, kind, scope.cause, game.run.clock + game.warning(delay))
    blast.side, blast.credit = scope.side, scope.credit_id
    blast.owner = scope.owner.id if scope.owner else None
    if len(game.stage.blasts) < MOST_BLASTS:
        game.stage.blasts.append(blast)
    return blast


def land_due_blasts(game: Game) -> None:
    now = game.run.clock
    due = [blast for blast in game.stage.blasts if blast.due <= now]
    game.stage.blasts = [blast for blast in game.stage.blasts if blast.due > now]
    for blast in due:
        scope = scope_of(game, None, at=blast.at, cause=blast.cause)
        scope.credit, scope.blamed = game.actor(blast.credit), blast.credit
        game.events.append(events.Exploded(blast.tiles, blast.breaks))
        for victim in [game.occupant[at] for at in blast.tiles if at in game.occupant]:
            if blast.reaches(victim):
                hurt(scope, victim, blast.damage, blast.type)
        break_tiles(scope, blast.tiles, blast.breaks)
