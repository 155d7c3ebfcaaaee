"""A run together with its content, and the look-ups that the rules keep for it."""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from msgspec import Struct

from engine.model.amounts import bounded, evaluate
from engine.model.content import Content
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.places import RoomType
from engine.model.kinds.settings import Camera, settings_of
from engine.model.randomness import Rng, stream
from engine.model.values import DUNGEON, NEUTRAL
from engine.rules import events
from engine.rules.events import Event
from engine.rules.run.exchanges import Exchange
from engine.rules.run.listeners import joined, surroundings, ticking_tiles
from engine.rules.run.scratch import Scratch
from engine.rules.run.sheets import Sheet, sheet_of
from engine.rules.run.terrain import Terrain
from engine.rules.run.tracing import Tracer
from engine.rules.state import HERO, NO_ROOM, Actor, RoomState, Run, Stage
from engine.worldgen.plan import Room

MOST_DEAD_KEPT = 500
DAY_SIGHT = 9
_BARE_ROOM = RoomType(name="Room")


@cache
def _durations(step_ms: int) -> Callable[[float], int]:
    return lru_cache(maxsize=1024)(lambda seconds: math.ceil(seconds * 1000 / step_ms - 1e-9) * step_ms)


@lru_cache(maxsize=64)
def _pace_of(campaign: Campaign) -> tuple[bool, int, int]:
    """Whether it is in real time, and the milliseconds of a step and of the shortest warning."""
    step_ms = campaign.step_ms
    return campaign.real_time, step_ms, max(step_ms, _durations(step_ms)(campaign.shortest_windup))


def visit_seed(seed: str, visit: int) -> str:
    """A floor that a run comes back to is built anew."""
    return f"{seed}\0visit {visit}" if visit else seed


class _Reading(Struct):
    """A scope for a stat's formula, which has an owner and nothing else."""

    game: "Game"
    owner: Actor
    rng: Rng
    amount: float = 0
    arguments: None = None
    index: int = 0
    roll: float = 1

    def party(self, target: str) -> Actor | None:
        return self.owner if target == "self" else self.game.hero if target == "hero" else None


class Game:
    """`run` is the whole state. `events` and `scratch` last for one step, and the rest is worked out."""

    # Python reads an object's attributes more slowly once it has over 30, unless they are slots.
    __slots__ = (  # noqa: RUF023
        "content", "run", "campaign", "hero", "hero_type", "real_time", "step_ms", "shortest_warning",
        "duration", "friendly", "has_ticking_tiles", "salt", "events", "scratch", "exchange", "stage",
        "map", "width", "floor", "seed", "sight", "sees_by_rooms", "camera", "terrain", "occupant", "awake",
        "sleeping_guards", "seals", "_rooms_by_type", "sheets", "listeners", "_surroundings", "has_company",
        "has_formulas", "tracer", "settings", "daylit", "has_more_to_see", "__dict__", "__weakref__",
    )  # fmt: skip

    def __init__(
        self, content: Content, run: Run, terrain: Terrain | None = None, sheets: Iterable[Sheet] = ()
    ) -> None:
        """A fork brings its own terrain, and the sheets of its hero and its enemies."""
        self.content, self.run = content, run
        self.campaign = content.campaigns[run.campaign]
        self.hero = run.hero
        self.hero_type = content.heroes[run.hero.kind]
        self.real_time, self.step_ms, self.shortest_warning = _pace_of(self.campaign)
        self.duration = _durations(self.step_ms)
        """Seconds as milliseconds, rounded up to whole steps."""
        self.friendly = (run.hero.side, NEUTRAL)
        """The sides that are no foes of the hero."""
        self.has_ticking_tiles = bool(ticking_tiles(content))
        self.salt = 0
        """Added to what seeds the scatter of the hero's attacks. Only a fork has any."""
        self.tracer: Tracer | None = None
        self.events: list[Event] = []
        self.scratch, self.exchange = Scratch(), Exchange()
        self.mount(run.stage, terrain, sheets)

    def mount(self, stage: Stage, terrain: Terrain | None = None, sheets: Iterable[Sheet] = ()) -> None:
        """Takes up a floor."""
        plan, actors = stage.map, (self.hero, *stage.enemies)
        self.stage = self.run.stage = stage
        self.map, self.width = plan, plan.width
        self.floor = floor = self.content.floors[plan.floor]
        self.seed = visit_seed(self.run.seed, stage.visit)
        usual_sight = floor.generator.usual_sight if floor.generator and not plan.drawn else 0
        self.settings = settings = settings_of(self.campaign, floor)
        plan.diagonals = settings.diagonals
        by_zone = [self.content.zones[each.zone].daylight for each in plan.regions] or [None]
        self.daylit = [
            settings.sight != 0 and (settings.daylight if each is None else each) for each in by_zone
        ]
        """For each zone, or for the floor alone."""
        sight = usual_sight if settings.sight is None else settings.sight
        self.sight = sight or DAY_SIGHT * any(self.daylit)
        """How far the hero sees, or 0 for the whole room."""
        self.sees_by_rooms = not (self.sight or plan.has_corridors)
        """Entering a room shows all of it, and there is nothing else to see."""
        self.has_more_to_see = not self.sees_by_rooms
        """A step can show new tiles. On a fork's map, all that is not yet seen is rock."""
        self.camera: Camera = floor.camera or ("follow" if self.sight else "room")
        self.terrain = terrain or Terrain(self.content, plan)
        self.occupant: dict[int, Actor] = {actor.at: actor for actor in actors}
        self.awake = [enemy for enemy in stage.enemies if enemy.awake]
        """Those that act by themselves."""
        self.sleeping_guards = [e for e in stage.enemies if e.home == NO_ROOM and not (e.awake or e.roams)]
        self.seals = [
            (index, self.type_of(link.rooms[1]).seal)
            for index, link in enumerate(plan.links)
            if link.kind == "sealed"
        ]
        self._rooms_by_type: dict[str, list[int]] = {}
        sheets = list(sheets) or [sheet_of(self.content, self.run, actor) for actor in actors]
        self.sheets = dict(zip(actors, sheets, strict=True))
        """Of each creature that is on the floor, or lately was."""
        self.listeners = {actor: sheet.listeners for actor, sheet in self.sheets.items()}
        self.hear_surroundings()
        self.has_company = any(not (e.side == e.own_side == DUNGEON != self.hero.side) for e in stage.enemies)
        """False while the floor has had no ally, no neutral creature and none that changed sides."""
        self.has_formulas = any(each.formulas for each in sheets)
        if self.has_formulas:
            self.follow_formulas()

    def sheet(self, actor: Actor) -> Sheet:
        """Also of one that is long gone, as in an event or a prompt."""
        return self.sheets.get(actor) or sheet_of(self.content, self.run, actor)

    def hear_surroundings(self) -> None:
        """To be called when the hero's room changes."""
        self._surroundings = surroundings(self.content, self.campaign, self.floor, self.room_type)
        self.listeners[self.hero] = joined(self.sheets[self.hero].listeners, self._surroundings)

    @property
    def room(self) -> Room:
        return self.map.rooms[self.stage.room]

    @property
    def room_state(self) -> RoomState:
        return self.stage.rooms[self.stage.room]

    @property
    def room_type(self) -> RoomType:
        return self.type_of(self.stage.room)

    @property
    def is_day(self) -> bool:
        """Where the hero stands."""
        return self.daylit[self.map.region_map[self.hero.at] if self.map.regions else 0]

    @property
    def depth(self) -> int:
        return self.floor.depth + self.run.extra_depth

    def type_of(self, room: int) -> RoomType:
        return self.content.room_types.get(self.map.rooms[room].type, _BARE_ROOM)

    def rooms_known_as(self, room_type: str) -> list[int]:
        """Those of this type, or of one that `counts_as` it."""
        if room_type not in self._rooms_by_type:
            rooms = self.map.rooms
            self._rooms_by_type[room_type] = [
                r.id for r in rooms if room_type in (r.type, self.type_of(r.id).counts_as)
            ]
        return self._rooms_by_type[room_type]

    def admit(self, enemy: Actor) -> None:
        """Puts a new creature on the floor, at full health."""
        if len(self.sheets) > len(self.stage.enemies) + MOST_DEAD_KEPT:
            for actor in [each for each in self.sheets if each.dead]:
                del self.sheets[actor], self.listeners[actor]
        self.sheets[enemy] = sheet = sheet_of(self.content, self.run, enemy)
        self.stage.enemies.append(enemy)
        self.occupant[enemy.at] = enemy
        if sheet.formulas:
            sheet = self._work_out(enemy)
        enemy.hp, self.listeners[enemy] = sheet.max_hp, sheet.listeners
        if enemy.home == NO_ROOM and not (enemy.awake or enemy.roams):
            self.sleeping_guards.append(enemy)

    def restat(self, actor: Actor, heal: bool = True) -> None:
        """The one way that a sheet changes. Maximum health that is gained also heals."""
        earlier = self.sheets[actor]
        self.sheets[actor] = sheet = sheet_of(self.content, self.run, actor)
        if sheet.formulas:
            sheet = self._work_out(actor)
        self.exchange.terms(actor, earlier.max_hp).judge(actor, earlier.max_hp, sheet.max_hp, heal)
        if actor is not self.hero:
            self.listeners[actor] = sheet.listeners
        elif sheet.listeners is not earlier.listeners:
            self.listeners[self.hero] = joined(sheet.listeners, self._surroundings)

    def follow_formulas(self) -> None:
        """Brings up to date the stats that are formulas."""
        for actor in (self.hero, *self.stage.enemies):
            if (earlier := self.sheets[actor]).formulas:
                if (maximum := self._work_out(actor).max_hp) != earlier.max_hp:
                    self.exchange.terms(actor, earlier.max_hp).judge(actor, earlier.max_hp, maximum, False)
                    # Another stat may read the health that this took.
                    self._work_out(actor)

    def _work_out(self, actor: Actor) -> Sheet:
        """One formula may read another's stat. Lint allows no circle, so going round again settles them."""
        self.has_formulas, reading = True, _Reading(self, actor, Rng())
        for _ in range(len(self.sheets[actor].formulas) + 1):
            sheet, values = self.sheets[actor], dict[str, float]()
            for stat, formula in sheet.formulas:
                values[stat] = bounded(values.get(stat, 0) + evaluate(formula, reading))
            if values == sheet.worked_out:
                break
            self.sheets[actor] = sheet.with_formulas_at(values)
        return self.sheets[actor]

    def is_shut_out(self, room: int) -> bool:
        """Whether the hero is outside a walled room. Nothing then reaches those who sleep in it."""
        return room != NO_ROOM and self.map.room_map[self.hero.at] != room and self.map.rooms[room].walled

    def enemies_of(self, room: int) -> list[Actor]:
        """The hero's foes by their own side, so a charmed one too."""
        return [e for e in self.stage.enemies if e.home == room and e.own_side not in self.friendly]

    def is_enemy(self, actor: Actor) -> bool:
        return actor.own_side not in self.friendly

    def actor(self, actor_id: int | None) -> Actor | None:
        if actor_id == HERO:
            return self.hero
        for enemy in self.stage.enemies:
            if enemy.id == actor_id:
                return enemy
        return None

    def warning(self, seconds: float = 0) -> int:
        """How long something is marked before it lands: never less than the campaign allows."""
        return max(self.shortest_warning, self.duration(seconds))

    def new_id(self) -> int:
        self.run.last_id += 1
        return self.run.last_id

    def stream(self, *names: object) -> Rng:
        """The next of this floor's streams with these names."""
        key = "/".join(map(str, names))
        used = self.stage.rolls[key] = self.stage.rolls.get(key, 0) + 1
        return stream(self.seed, self.floor.id, key, used)

    def has_done(self, deed: str) -> bool:
        return deed in self.run.deeds or deed in self.run.legacy.deeds

    def knows(self, recipe: str) -> bool:
        return recipe in self.run.recipes or recipe in self.run.legacy.recipes

    def refuse(self, reason: events.Refusal) -> bool:
        """Returns False, for "no time passed"."""
        self.events.append(events.Refused(reason))
        return False
