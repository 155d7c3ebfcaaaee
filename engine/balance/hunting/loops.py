"""Repeating a round of commands, to see whether it goes on paying."""

from collections import Counter
from itertools import cycle as endlessly

from msgspec import Struct

from engine.balance.hunting.cycles import Cycle, Place, anywhere, here, places_on
from engine.balance.playing.moves import Job, answer_prompts, send
from engine.balance.playing.notes import TURN_MS
from engine.bots.giving import with_stand_ins
from engine.model.content import Content, per_content
from engine.model.families.lint import Key
from engine.model.values import HEALTH, PURSE, short_id
from engine.rules.commands import WAIT, Command
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value
from engine.storage.recordings import Recorder

FIRST_TRY, FIRST_WAIT = 40, 260
"""Commands. Waiting is tried for over a minute, as slow timers show there."""
WINDOW, WINDOWS = 100, 4
ANSWERS = ("choose", "craft", "cancel")
_HIDDEN = "hidden "


class Loop(Struct):
    gains: dict[str, float]
    """For each round of its commands."""
    commands: list[str]
    how: str
    where: str
    pieces: tuple[Key, ...]
    recording: bytes

    @property
    def name(self) -> str:
        return "-".join([*(short_id(each) for _, each in self.pieces), *self.how.split()])


@per_content
def _money(content: Content) -> set[str]:
    spent = {each.currency for each in content.shops.values()}
    return {
        each.id for each in content.counters.values() if each.show or each.id in spent or each.id in PURSE
    }


def _means(game: Game) -> Counter[str]:
    """A hidden counter is no gain, but one that runs down shows that the loop will end."""
    run, money, means = game.run, _money(game.content), Counter[str]()
    amounts = [*game.sheets[game.hero].stats.items(), *run.items.items(), (HEALTH, game.hero.hp)]
    amounts += [("boons", len(run.boons)), ("loot", sum(map(len, game.stage.loot.values())))]
    amounts += [
        (_HIDDEN * (each not in money) + each, counter_value(game, each)) for each in game.content.counters
    ]
    for name, amount in amounts:
        means[name] += amount  # type: ignore[assignment]
    return means


def _take_what_is_offered(game: Game) -> Command:
    return Command("cancel" if game.run.prompts[0].kind == "craft" else "choose")


class _Repeater:
    def __init__(self, game: Game, cycle: Cycle, records: bool = False) -> None:
        self.game, self.commands, self.stage = game, endlessly(cycle.commands), game.stage
        self.round, self._wound = len(cycle.commands), game.sheets[game.hero].max_hp / 2
        self._hurt()
        self.recorder = Recorder(game) if records else None

    def _hurt(self) -> None:
        """So that there is always health to gain."""
        step = self.game.campaign.health_step
        self.game.hero.hp = min(self.game.hero.hp, max(step, self._wound // step * step))

    def _do(self, command: Command) -> None:
        game = self.game
        if command.action in ANSWERS and not game.run.prompts:
            return
        if command.action not in ANSWERS:
            answer_prompts(game, _take_what_is_offered, self.recorder)
        start = game.hero.at
        send(game, command, self.recorder)
        # In real time a key is held until the hero has moved, or for as long as a turn.
        for _ in range(TURN_MS // game.step_ms - 1):
            if game.hero.at != start or game.run.prompts:
                break
            send(game, command if command.action == "move" else WAIT, self.recorder)

    def window(self, commands: int) -> Counter[str] | None:
        """What changed over whole rounds. None if the run or the floor ended."""
        game = self.game
        if not self.recorder:
            self._hurt()
        before = _means(game)
        for _ in range(-(-commands // self.round) * self.round):
            self._do(next(self.commands))
            if game.run.ending or game.stage is not self.stage:
                return None
        (change := _means(game)).subtract(before)
        return change


def _gained(change: Counter[str]) -> set[str]:
    return {name for name, amount in change.items() if amount > 1e-9 and not name.startswith(_HIDDEN)}


def _lasting_gains(game: Game, cycle: Cycle) -> dict[str, float]:
    """What still comes in after hundreds of turns, with nothing running out."""
    repeater = _Repeater(game, cycle)
    if not _gained(repeater.window(FIRST_WAIT if cycle.commands == (WAIT,) else FIRST_TRY) or Counter()):
        return {}
    stretches = [Counter[str]() for _ in range(3)]
    for stretch in stretches:
        for _ in range(WINDOWS):
            if (change := repeater.window(WINDOW)) is None:
                return {}
            stretch.update(change)
        if not _gained(stretch):
            return {}
    _, middle, last = stretches
    if any(amount < -1e-9 and middle[name] < -1e-9 for name, amount in last.items()):
        return {}
    rounds = WINDOWS * -(-WINDOW // repeater.round)
    return {name: last[name] / rounds for name in sorted(_gained(middle) & _gained(last))}


def _first_gains(game: Game, cycle: Cycle) -> Counter[str]:
    return _Repeater(game, cycle).window(1) or Counter()


def _loop_of(
    content: Content, place: Place, pieces: tuple[Key, ...], cycle: Cycle, known: set[str]
) -> Loop | None:
    """With only the pieces that it cannot do without. What is `known` to be had anyway is left out."""

    def gains_with(some: tuple[Key, ...]) -> dict[str, float]:
        gains = _lasting_gains(place.visit(content, some, cycle), cycle)
        return {name: amount for name, amount in gains.items() if name not in known}

    if not (gains := gains_with(pieces)):
        return None
    for piece in pieces if len(pieces) > 1 else ():
        if fewer := gains_with(rest := tuple(each for each in pieces if each != piece)):
            pieces, gains = rest, fewer
    # Over a long time, health that fills up gives a rate that is too low.
    first = _first_gains(place.visit(content, pieces, cycle), cycle)
    gains = {short_id(name): max(rate, first[name] * (name == HEALTH)) for name, rate in gains.items()}
    repeater = _Repeater(place.visit(content, pieces, cycle), cycle, records=True)
    repeater.window(FIRST_WAIT if cycle.commands == (WAIT,) and not _gained(first) else FIRST_TRY)
    recording = repeater.recorder.encoded() if repeater.recorder else b""
    return Loop(gains, [*map(str, cycle.commands)], cycle.how, place.where, pieces, recording)


def _loops_at(
    content: Content, place: Place, pieces: tuple[Key, ...], known: set[str], with_the_room: bool
) -> list[Loop]:
    """The simplest way to each gain."""
    game, found, known = place.visit(content, pieces), [], set(known)
    names = {short_id(name): name for name in _means(game)}
    known = {names.get(each, each) for each in known}
    for cycle in () if game.run.ending else (*anywhere(game, pieces), *(here(game) if with_the_room else ())):
        if loop := _loop_of(content, place, pieces, cycle, known):
            found.append(loop)
            known.update(names.get(each, each) for each in loop.gains)
    return found


def _gains_of(loops: list[Loop]) -> set[str]:
    return {name for loop in loops for name in loop.gains}


def loops_of_a_floor(content: Content, job: Job, floor: str, seed: str) -> list[Loop]:
    """In each type of room, with nothing given."""
    content, found, last = with_stand_ins(content), list[Loop](), list[Loop]()
    for _, is_a_fight, place in places_on(content, job, floor, seed):
        # A fight may end, and leave the room as it was tried just before.
        last = _loops_at(content, place, (), _gains_of(last if is_a_fight else []), True)
        found += last
    return found


@per_content
def _usual_places(content: Content, job: Job, floor: str, seed: str) -> tuple[list[Place], set[str]]:
    """A room that has been fought in, one with its fight still on, and what can be had there anyway."""
    found = list(places_on(content, job, floor, seed))
    fights = [room_type for room_type, is_a_fight, _ in found if is_a_fight]
    wanted = fights[-1] if fights else found[-1][0] if found else ""
    places = [place for room_type, _, place in found if room_type == wanted]
    return places, _gains_of([loop for each in places for loop in _loops_at(content, each, (), set(), False)])


def loops_of_pieces(content: Content, job: Job, floor: str, seed: str, pieces: tuple[Key, ...]) -> list[Loop]:
    content = with_stand_ins(content)
    places, known = _usual_places(content, job, floor, seed)
    for place in places:
        if found := _loops_at(content, place, pieces, known, False):
            return found
    return []
