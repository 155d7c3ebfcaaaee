"""The heroes who arrive at each floor and each fight, kept so that those can be played again and again.

A run is kept floor by floor, under a hash of what could have touched it so far. So after a change to one
floor, the floors above it are not played again.
"""

import zlib
from collections.abc import Iterator
from itertools import count

from msgspec import Struct, field, msgpack
from msgspec.structs import replace

from engine.balance.playing import shelf
from engine.balance.playing.moves import Job, moves, send, start
from engine.bots.measures import armoury
from engine.bots.players import make_bot
from engine.bots.recipes import Lore
from engine.checks.analysis.fingerprints import fingerprint
from engine.checks.analysis.survey import parts_of
from engine.model.content import Content, per_content
from engine.model.lookup import UsageError
from engine.model.values import short_id
from engine.rules import events
from engine.rules.commands import Command, parse_command
from engine.rules.run.game import Game
from engine.rules.state import Run
from engine.rules.stepping import step
from engine.storage.recordings import Recorder
from engine.worldgen.population import fights_of

MOST_ATTEMPTS = 200
"""At bringing one hero down to a floor."""
_CHECKPOINTS = (events.RoomEntered, events.RoomCleared, events.FightBegan)


class Doorstep(Struct, frozen=True):
    """A run just before a fight or a floor begins, and the command that begins it."""

    state: bytes
    command: str = ""
    lore: Lore = field(default_factory=Lore)

    def restore(self, content: Content) -> Game:
        return Game(content, msgpack.decode(self.state, type=Run))

    def cross(self, game: Game, recorder: Recorder | None = None) -> None:
        if self.command:
            send(game, parse_command(self.command), recorder)


class Arrival(Struct, frozen=True):
    """A hero at a room with a fight."""

    floor: str
    room: int
    kind: str
    odds: dict[str, float]
    """Of each fight that the room could have held."""
    doorstep: Doorstep


class Leg(Struct, frozen=True):
    """One floor of one run."""

    floor: str
    entry: Doorstep | None
    """None where the run starts."""
    packed: bytes
    next_floor: str = ""
    exit: Doorstep | None = None

    @property
    def arrivals(self) -> list[Arrival]:
        return msgpack.decode(zlib.decompress(self.packed), type=list[Arrival])


class _Footsteps:
    """Follows a game, so that the state before its last step can be had again."""

    def __init__(self, game: Game) -> None:
        self.game, self._state, self._since = game, msgpack.encode(game.run), list[Command]()
        self._later = b""

    def follow(self, command: Command, happened: list[events.Event]) -> None:
        if self._later:
            self._state, self._since, self._later = self._later, [], b""
        self._since.append(command)
        for event in happened:
            if type(event) in _CHECKPOINTS:
                self._later = msgpack.encode(self.game.run)

    def doorstep(self) -> Doorstep:
        if not self._since:
            return Doorstep(self._state)
        *earlier, last = self._since
        if not earlier:
            return Doorstep(self._state, str(last))
        twin = Doorstep(self._state).restore(self.game.content)
        for command in earlier:
            step(twin, command)
        return Doorstep(msgpack.encode(twin.run), str(last))


def enter(content: Content, job: Job, seed: str, entry: Doorstep | None) -> Game:
    game = entry.restore(content) if entry else start(content, job, seed)
    if entry:
        entry.cross(game)
    return game


def _play_leg(game: Game, job: Job, seed: str, number: int, entry: Doorstep | None) -> Leg:
    """It leaves the game on the next floor."""
    content, lore = game.content, entry.lore.copy() if entry else Lore()
    stage, footsteps, found = game.stage, _Footsteps(game), dict[int, Arrival]()

    def note_fights(happened: list[events.Event]) -> None:
        for room in (each.room for each in happened if type(each) is events.FightBegan):
            pool = fights_of(content, game.map, game.map.rooms[room])
            odds = {name: weight / sum(pool.values()) for name, weight in pool.items() if weight}
            if odds and room not in found:
                found[room] = Arrival(
                    game.floor.id, room, game.type_of(room).fight, odds, footsteps.doorstep()
                )

    note_fights([events.FightBegan(i) for i, room in enumerate(stage.rooms) if room.state == "combat"])
    for command, happened in moves(game, make_bot(job.bot, f"{seed}/{number}", lore=lore)):
        footsteps.follow(command, happened)
        if game.stage is not stage:
            break
        note_fights(happened)
    leg = Leg(stage.map.floor, entry, zlib.compress(msgpack.encode([*found.values()]), 1))
    if game.stage is stage:
        return leg
    return replace(leg, next_floor=game.floor.id, exit=replace(footsteps.doorstep(), lore=lore))


@per_content
def _hash_so_far(content: Content, campaign: str, floors: frozenset[str]) -> str:
    # What bots like depends on the weapons that they spar with, wherever those are found.
    weapons = [("items", each.id) for each in armoury(content, campaign)]
    return fingerprint(content, [("campaigns", campaign), *weapons, *(("floors", each) for each in floors)])


def is_in_campaign(content: Content, job: Job) -> bool:
    return job.floor in (None, *parts_of(content).floors_of(content.campaigns[job.campaign]))


def _all_legs(content: Content, job: Job, seed: str) -> Iterator[Leg]:
    job = replace(job, floor=None if is_in_campaign(content, job) else job.floor, record=False, arrived=False)
    floors, entry = [job.floor or content.campaigns[job.campaign].floor_order[0]], None
    game: Game | None = None
    for number in count():
        names = (_hash_so_far(content, job.campaign, frozenset(floors)), repr(job), seed, str(number))
        if (leg := shelf.fetch(Leg, *names)) is None:
            game = game or enter(content, job, seed, entry)
            shelf.keep(leg := _play_leg(game, job, seed, number, entry), *names)
        else:
            game = None
        yield leg
        if (entry := leg.exit) is None:
            return
        floors.append(leg.next_floor)


def legs_of(content: Content, job: Job, seed: str) -> Iterator[Leg]:
    """Of one run: all of its floors, or the job's one if the hero gets that far."""
    for leg in _all_legs(content, job, seed):
        if job.floor in (None, leg.floor):
            yield leg
        if job.floor == leg.floor:
            return


def arrivals_of(content: Content, job: Job, seed: str) -> list[Arrival]:
    return [arrival for leg in legs_of(content, job, seed) for arrival in leg.arrivals]


def way_in(content: Content, job: Job, seed: str) -> Doorstep | None:
    """For the first hero to reach the job's floor, of this seed and of those made from it."""
    if job.floor in (None, content.campaigns[job.campaign].floor_order[0]):
        return None
    floor = short_id(job.floor or "")
    if not is_in_campaign(content, job):
        raise UsageError(f"Nobody arrives at `{floor}`, as it is no floor of `{short_id(job.campaign)}`.")
    for attempt in range(MOST_ATTEMPTS):
        for leg in _all_legs(content, job, f"{seed}+{attempt}" if attempt else seed):
            if leg.next_floor == job.floor:
                return leg.exit
    raise UsageError(f"The {job.bot} bot did not come down to `{floor}` in {MOST_ATTEMPTS} runs.")
