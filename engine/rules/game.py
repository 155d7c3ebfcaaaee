"""A run together with its content, and the look-ups that the rules keep for it."""

import math
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.logic.randomness import Rng, stream
from engine.model.content import Content
from engine.model.effects import Effect
from engine.model.modifiers import Trigger
from engine.model.places import RoomType
from engine.model.values import Definition
from engine.rules.events import Event
from engine.rules.exchanges import Exchange
from engine.rules.sheets import Listener, Listeners, Sheet, enemy_sheet, hero_sheet, listeners_of
from engine.rules.state import HERO, NO_ROOM, Actor, Chain, RoomState, Run, Stage
from engine.rules.terrain import Terrain
from engine.worldgen.plan import Room

if TYPE_CHECKING:
    from engine.rules.scope import Scope


class Reaction(Struct):
    """Effects waiting their turn. `chain` holds the triggers that led to them."""

    do: list[Effect]
    scope: "Scope"
    listener: Listener | None
    chain: Chain


class _Sheets(dict[Actor, Sheet]):
    """Each is made when it is first asked for."""

    def __init__(self, content: Content, run: Run) -> None:
        self.content, self.run = content, run

    def __missing__(self, actor: Actor) -> Sheet:
        content = self.content
        self[actor] = hero_sheet(content, self.run) if actor.id == HERO else enemy_sheet(content, actor)
        return self[actor]


class Game:
    """`run` is the whole state. The rest is worked out from it, or lasts for one step."""

    def __init__(self, content: Content, run: Run) -> None:
        self.content, self.run = content, run
        self.campaign = content.campaigns[run.campaign]
        self.hero = run.hero
        self.hero_type = content.heroes[run.hero.kind]
        self.real_time, self.step_ms = self.campaign.real_time, self.campaign.step_ms
        self.events: list[Event] = []
        self.pending: deque[Reaction] = deque()
        self.chain: Chain = ()
        self.exchange = Exchange()
        self.reactions = 0
        self.bereaved: set[int] = set()
        """Rooms that lost an enemy in this step."""
        self.pushed_by_hero: set[int] = set()
        self.stirred = False
        """Something happened in this step that might open a seal."""
        self.leaving = ""
        self.last_wound = ""
        self.mount(run.stage)

    def mount(self, stage: Stage) -> None:
        """Takes up a floor."""
        self.stage = self.run.stage = stage
        self.map, self.width = stage.map, stage.map.width
        self.floor = self.content.floors[stage.map.floor]
        self.terrain = Terrain(self.content, stage.map)
        self.occupant: dict[int, Actor] = {actor.at: actor for actor in (self.hero, *stage.enemies)}
        self.awake = [enemy for enemy in stage.enemies if enemy.awake]
        self.sealed_links = [index for index, link in enumerate(stage.map.links) if link.kind == "sealed"]
        self.view: tuple[tuple[int, int, int], set[int]] | None = None
        self._sheets = _Sheets(self.content, self.run)
        self.sheet: Callable[[Actor], Sheet] = self._sheets.__getitem__
        # Made now, so that `restat` always has the sheet from before a change.
        for actor in self.occupant.values():
            self.sheet(actor)
        self.hear_surroundings()

    def hear_surroundings(self) -> None:
        """Gathers the triggers of the campaign, the floor, the room and the deeds, which the hero carries."""
        room_type = self.room_type

        def gather() -> Listeners:
            sources: list[tuple[Definition, dict[str, Trigger]]]
            sources = [(each, each.triggers) for each in (self.campaign, self.floor, room_type)]
            deeds = self.content.deeds.values()
            sources += [(deed, deed.triggers) for deed in deeds]
            return listeners_of(sources + [(d, {"": Trigger(when=d.when, if_=d.if_, do=[])}) for d in deeds])

        self.surroundings = self.content.derived((self.campaign, self.floor, room_type.id), gather)

    @property
    def room(self) -> Room:
        return self.map.rooms[self.stage.room]

    @property
    def room_state(self) -> RoomState:
        return self.stage.rooms[self.stage.room]

    @property
    def room_type(self) -> RoomType:
        return self.type_of(self.stage.room)

    def type_of(self, room: int) -> RoomType:
        return self.content.room_types.get(self.map.rooms[room].type, _BARE_ROOM)

    def restat(self, actor: Actor, heal: bool = True) -> None:
        """To be called after what an actor carries changes. Maximum health that is gained also heals."""
        before = self._sheets.pop(actor).max_hp
        self.exchange.terms(actor, before).judge(actor, before, self.sheet(actor).max_hp, heal)

    def is_shut_out(self, room: int) -> bool:
        """Whether the hero is outside a walled room. Nothing then reaches those who sleep in it."""
        return room != NO_ROOM and self.map.room_map[self.hero.at] != room and self.map.rooms[room].walled

    def enemies_of(self, room: int) -> list[Actor]:
        return [enemy for enemy in self.stage.enemies if enemy.home == room]

    def actor(self, actor_id: int | None) -> Actor | None:
        return (
            self.hero if actor_id == HERO else next((e for e in self.stage.enemies if e.id == actor_id), None)
        )

    def creditor(self, credit: int | None, from_hero: bool) -> Actor | None:
        """Who is behind a status or a blast. Saves of version 1 say only whether that is the hero."""
        return self.actor(HERO if credit is None and from_hero else credit)

    def duration(self, seconds: float) -> int:
        """Seconds as milliseconds, rounded up to whole steps."""
        return math.ceil(seconds * 1000 / self.step_ms - 1e-9) * self.step_ms

    def warning(self, seconds: float = 0) -> int:
        """How long something is marked before it lands: never less than the campaign allows."""
        return max(self.step_ms, self.duration(max(seconds, self.campaign.shortest_windup)))

    def new_id(self) -> int:
        self.run.last_id += 1
        return self.run.last_id

    def stream(self, *names: object) -> Rng:
        """The next of this floor's streams with these names."""
        key = "/".join(map(str, names))
        used = self.stage.rolls[key] = self.stage.rolls.get(key, 0) + 1
        return stream(self.run.seed, self.floor.id, key, used)

    def has_done(self, deed: str) -> bool:
        return deed in self.run.deeds or deed in self.run.legacy.deeds

    def knows(self, recipe: str) -> bool:
        return recipe in self.run.recipes or recipe in self.run.legacy.recipes


_BARE_ROOM = RoomType(name="Room")
