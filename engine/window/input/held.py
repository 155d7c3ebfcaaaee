"""Real-time control: held keys and quick taps become one command a step."""

from collections import deque

from engine.model.geometry import STILL, Vector
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game
from engine.rules.turns.real_time import can_attack_next, can_walk_next
from engine.window.input.keys import AIMS, MOVES

MOST_TAPS = 3


class _Stick:
    """Four keys. A tap waits until the hero can act on it, so none is dropped."""

    def __init__(self) -> None:
        self.held: dict[str, Vector] = {}
        self.taps: deque[tuple[str, Vector]] = deque(maxlen=MOST_TAPS)

    def press(self, key: str, way: Vector) -> None:
        self.held.pop(key, None)
        self.held[key] = way
        self.taps.append((key, way))

    def way(self, ready: bool) -> Vector:
        ways = list(self.held.values())
        if ready and self.taps:
            ways.append(self.taps.popleft()[1])
            # Keys that went down together are one diagonal, not two moves.
            if all(key in self.held for key, _ in self.taps) and len(
                {way for _, way in self.taps} - {ways[-1]}
            ):
                self.taps.clear()
        # Of two opposite keys, the later wins.
        dx, dy = (next((way[axis] for way in reversed(ways) if way[axis]), 0) for axis in (0, 1))
        return dx, dy


class HeldKeys:
    def __init__(self) -> None:
        self.move, self.aim = _Stick(), _Stick()
        self.actions: deque[Command] = deque(maxlen=MOST_TAPS)

    def press(self, key: str, action: str) -> None:
        if action in MOVES:
            self.move.press(key, MOVES[action])
        elif action in AIMS:
            self.aim.press(key, AIMS[action])

    def is_down(self, key: str) -> bool:
        return key in self.move.held or key in self.aim.held

    def release(self, key: str) -> None:
        self.move.held.pop(key, None)
        self.aim.held.pop(key, None)

    def pointing(self) -> Vector:
        """The way that the player is shooting, or else walking."""
        return next((way for stick in (self.aim, self.move) if (way := stick.way(False)) != STILL), STILL)

    def command(self, game: Game) -> Command:
        queued = self.actions.popleft() if self.actions else WAIT
        if (action := queued.action) == "use":
            return queued
        move = self.move.way(can_walk_next(game))
        if action == "dodge" and move == STILL:
            move = game.hero.facing
        return Command(action, move, self.aim.way(can_attack_next(game)))
