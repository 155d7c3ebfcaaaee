"""The one danger map, for the window and the bots. It lists the very tiles that damage will land on."""

from msgspec import Struct

from engine.rules.flight import Flight
from engine.rules.game import Game
from engine.rules.state import HERO
from engine.worldgen.plan import WALL


class Mark(Struct, frozen=True, gc=False):
    threat: int
    """The same on every tile of one attack, for as long as it is marked."""
    lands: float
    """Milliseconds from now."""
    ends: float
    """Later than `lands` only for a shot, which takes time to cross a tile."""
    damage: float
    attacker: int | None
    """The enemy whose death or stun would clear it."""


def danger_map(game: Game) -> dict[int, list[Mark]]:
    marks: dict[int, list[Mark]] = {}
    now, stage = game.run.clock, game.stage
    for enemy in game.awake:
        if windup := enemy.windup:
            mark = Mark(windup.id, windup.due - now, windup.due - now, windup.damage, enemy.id)
            for at in windup.tiles:
                marks.setdefault(at, []).append(mark)
    for blast in stage.blasts:
        mark = Mark(blast.id, blast.due - now, blast.due - now, blast.damage, None)
        for at in blast.tiles:
            marks.setdefault(at, []).append(mark)
    horizon = max(game.step_ms, game.duration(game.campaign.shortest_windup)) if stage.shots else 0
    for shot in stage.shots:
        if shot.owner == HERO:
            continue
        reach = shot.range if shot.beam else min(shot.range, shot.speed * horizon / 1000)
        tiles = Flight(game.terrain, shot, reach).tiles
        wait = max(0, shot.starts - now - game.step_ms)
        pace = 0 if shot.beam else 1000 / shot.speed
        for (at, enters), (_, leaves) in zip(tiles, [*tiles[1:], (0, reach)], strict=True):
            mark = Mark(shot.id, wait + enters * pace, wait + leaves * pace, shot.damage, None)
            marks.setdefault(at, []).append(mark)
    if marks:
        # A secret door must look like any wall, and no wall is ever marked.
        codes, doors = game.map.tiles, game.terrain.doors
        for at in [at for at in marks if codes[at] == WALL]:
            link = doors[at].link if at in doors else None
            if link is None or (game.map.links[link].kind == "secret" and link not in stage.opened):
                del marks[at]
    return marks
