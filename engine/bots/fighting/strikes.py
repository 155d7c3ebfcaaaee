"""Whom the hero's attack would hit from a tile, and where to stand to hit someone."""

from functools import lru_cache

from msgspec.structs import replace

from engine.model.amounts import evaluate
from engine.model.families.area import offsets
from engine.model.geometry import EIGHT_WAYS, Vector
from engine.model.kinds.creatures import AttackType
from engine.rules.run.game import Game
from engine.rules.run.scope import preview
from engine.rules.run.sheets import Qualities
from engine.rules.state import Actor
from engine.rules.turns.company import makes_way
from engine.words.effects.attacking import Shoot
from engine.words.effects.moving import Push
from engine.worldgen.distances import FAR, Distances, steps_or

FRUITLESS_MS, DRAWN_OUT_MS = 8000, 60_000


def is_fruitless(game: Game) -> bool:
    """Whether nobody has been hurt in the room's fight for a long time."""
    room = game.room_state
    return room.state == "combat" and game.run.clock - room.last_blow > FRUITLESS_MS


def _drags_on(game: Game) -> bool:
    """An ally's own blows keep a fight from being fruitless. One outside any room's has no clock to go by."""
    room = game.room_state
    return room.state != "combat" or is_fruitless(game) or game.run.clock - room.began > DRAWN_OUT_MS


def is_open(game: Game, at: int) -> bool:
    """Nobody is there, or only someone who makes way."""
    return at not in game.occupant or (game.has_company and makes_way(game, game.occupant[at]))


class StrikeZones:
    """Positions here are differences between tiles of one map."""

    def __init__(
        self,
        attack: AttackType,
        width: int,
        ways: tuple[Vector, ...],
        real_time: bool,
        extra_range: float,
        pierces: bool,
    ) -> None:
        self.attack = attack
        self.shot = next((each for each in attack.do if isinstance(each, Shoot)), None)
        self.push = next((each for each in attack.on_hit if type(each) is Push), None)
        self.stops_at_first = self.shot is not None and not (pierces or self.shot.pierce or self.shot.beam)
        self.lines: dict[int, list[tuple[Vector, list[int]]]] = {}
        """For where a victim stands: each aim that reaches it, and the tiles on the way."""
        for aim in ways if attack.area else ():
            for (dx, dy), passed in offsets(attack.area, aim).items():
                self._add(dx + dy * width, aim, [x + y * width for x, y in passed])
        for aim in (EIGHT_WAYS if real_time else ways) if self.shot else ():
            side, far = aim[0] + aim[1] * width, min(12, (self.shot.range if self.shot else 0) + extra_range)
            for count in range(1, int(far / (1.42 if all(aim) else 1)) + 1):
                self._add(count * side, aim, [each * side for each in range(1, count)])
        if not self.lines:
            for aim in ways:
                self._add(aim[0] + aim[1] * width, aim, [])

    def _add(self, gap: int, aim: Vector, passed: list[int]) -> None:
        if gap:
            self.lines.setdefault(gap, []).append((aim, passed))

    def damage(self, game: Game, victim: Actor) -> float:
        amount = self.shot.damage if self.shot and not self.attack.area else self.attack.damage
        return evaluate(amount, preview(game, other=victim))

    def targets(self, game: Game, at: int, foes: list[Actor]) -> dict[Vector, list[Actor]]:
        """Who would be hit by each aim that hits anyone."""
        found: dict[Vector, list[Actor]] = {}
        for foe in foes:
            for aim, passed in self.lines.get(foe.at - at, ()):
                if not passed or self._is_clear(game, at, passed):
                    found.setdefault(aim, []).append(foe)
        return found

    def clear_targets(self, game: Game, at: int, foes: list[Actor]) -> dict[Vector, list[Actor]]:
        """The same, but for aims that would hit a friend too. In a fight that drags on, they may."""
        found = self.targets(game, at, foes)
        if found and game.has_company and not _drags_on(game):
            spared = game.hero.side if game.sheets[game.hero].qualities.spares_allies else None
            friends = [
                # One that is walked into ends up where the hero was.
                replace(each, at=game.hero.at) if each.at == at else each
                for each in game.awake
                if spared != each.side in game.friendly and each not in foes and not each.intangible
            ]
            for aim in self.targets(game, at, friends):
                found.pop(aim, None)
        return found

    def _is_clear(self, game: Game, at: int, passed: list[int]) -> bool:
        clear, occupant, hero = game.terrain.clear, game.occupant, game.hero
        for gap in passed:
            if not clear[at + gap]:
                return False
            if self.stops_at_first and (other := occupant.get(at + gap, hero)) is not hero:
                if not other.intangible:
                    return False
        return True

    def stand(self, game: Game, foe: Actor, steps: Distances, at_least: int = 1) -> int | None:
        """The nearest free tile from which the foe can be hit, from that far off if any is."""
        best, fewest, hero = None, 10_000, game.hero.at
        target, size = foe.at, len(steps)
        for gap, ways in self.lines.items():
            if not 0 <= (at := target - gap) < size or steps[at] >= fewest:
                continue
            if at == hero or is_open(game, at):
                passed = ways[0][1]
                too_near = at_least - 1 - len(passed)
                cost = steps[at] + 3 * too_near if too_near > 0 else steps[at]
                if cost < fewest and (not passed or self._is_clear(game, at, passed)):
                    if not game.has_company or self.clear_targets(game, at, [foe]):
                        best, fewest = at, cost
        return best


def zones_of(game: Game) -> StrikeZones:
    sheet = game.sheets[game.hero]
    return _zones(sheet.attacks[0][0], sheet.qualities, game.width, game.map.ways, game.real_time)


_shared_zones = lru_cache(maxsize=512)(StrikeZones)


@lru_cache(maxsize=8)
def _zones(
    attack: AttackType, qualities: Qualities, width: int, ways: tuple[Vector, ...], real_time: bool
) -> StrikeZones:
    shots = qualities.shots
    pierces = bool(shots.get("pierce") or shots.get("beam"))
    return _shared_zones(attack, width, ways, real_time, shots.get("range", 0), pierces)


def approach(
    game: Game, zones: StrikeZones, foes: list[Actor], at_least: int = 1
) -> tuple[int, Distances] | None:
    """Where to go to hit the most pressing foe, and the steps from the hero to each tile."""
    for safely in (True, False):
        steps = game.terrain.distances(game.hero.at, safely)
        # A summon dies with its summoner, so it is worth a walk to get past it.
        ranked = [(steps_or(steps, foe.at, 99) + 4 * (foe.origin != "room"), foe.id, foe) for foe in foes]
        for _, _, foe in sorted(ranked):
            if (stand := zones.stand(game, foe, steps, at_least)) is not None:
                return stand, steps
    return None


def steps_to_strike(game: Game, zones: StrikeZones, foes: list[Actor], at_least: int) -> Distances | None:
    """How far each tile is from the place to strike from. None if no foe can be got at."""
    found = approach(game, zones, foes, at_least)
    if found is None:
        return None
    steps = game.terrain.distances(found[0])
    return steps if steps[game.hero.at] != FAR else game.terrain.distances(found[0], safely=False)


def walk_back(game: Game, steps: Distances, at: int) -> list[int]:
    """The route to a tile, read from the steps to each. Where someone is in the way, it takes another."""
    route, sides, occupant = [], game.terrain.moves, game.occupant
    for left in range(steps[at] - 1, -1, -1):
        route.append(at)
        start, is_first = at, True
        for side in sides:
            if steps[start + side] == left:
                at = start + side
                if is_first and at not in occupant:
                    break
                is_first = False
    return route
