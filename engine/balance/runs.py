"""One run, played by a bot and noted down."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from msgspec import Struct

from engine.bots.players import make_bot
from engine.bots.real_time import DECISION_MS
from engine.model.content import Content
from engine.model.values import COINS
from engine.rules import events
from engine.rules.digest import digest
from engine.rules.items import shops
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value
from engine.rules.state import HERO, Legacy, Loot
from engine.rules.stepping import start_run, step
from engine.storage.recordings import Recorder

STALLED_AFTER = 3000
"""Decisions with no new room entered and none cleared."""
MOST_FLOORS = 100
"""A run of an endless campaign that gets this far counts as stalled."""


class Job(Struct, frozen=True):
    campaign: str
    floor: str | None
    bot: str
    record: bool = False
    hero: str | None = None


class Result(Struct):
    seed: str
    outcome: Literal["won", "lost", "stalled", "crashed"] = "stalled"
    floor: str = ""
    cause: str = ""
    """Of death, or of the crash."""
    steps: int = 0
    floors_cleared: int = 0
    cpu_seconds: float = 0
    digest: str = ""
    damage: dict[str, float] = {}
    trail: list[tuple[str, int, float, int]] = []
    """After each fight: the floor, how many fights it has had, the share of health left, and coins."""
    bought: list[str] = []
    unaffordable: list[str] = []
    offered: list[str] = []
    picked: list[str] = []
    met: list[str] = []
    """These three hold `kind/id`."""
    recording: bytes = b""


class _Notes:
    def __init__(self, game: Game, result: Result) -> None:
        self.game, self.result = game, result
        self.offered: set[str] = set()
        self.picked: set[str] = set()
        self.met: set[str] = set()
        self.fights = 0
        self.too_dear: set[str] = set()
        self.progress = 0

    def take(self, happened: list[events.Event]) -> None:
        for event in happened:
            if type(event) in _NOTERS:
                _NOTERS[type(event)](self, event)

    def hurt(self, event: events.Hurt) -> None:
        if event.actor.id == HERO:
            self.result.damage[event.cause] = self.result.damage.get(event.cause, 0) + event.amount

    def came_or_went(self, event: events.Appeared | events.Died) -> None:
        self.met.add(f"enemies/{event.actor.kind}")
        for trait in event.actor.traits:
            self.met.add(f"traits/{trait}")

    def picked_up(self, event: events.PickedUp) -> None:
        self.see(event.loot)
        self.picked.add(f"items/{event.loot.item}")

    def progressed(self, event: events.FloorEntered | events.RoomCleared) -> None:
        game = self.game
        self.fights = 0 if isinstance(event, events.FloorEntered) else self.fights + 1
        self.progress += 1
        health = game.hero.hp / game.sheets[game.hero].max_hp
        self.result.trail.append((game.floor.id, self.fights, health, int(counter_value(game, COINS))))

    def see(self, loot: Loot) -> None:
        self.offered.add(f"items/{loot.item}")
        for affix in loot.gear.affixes if loot.gear else ():
            self.met.add(f"affixes/{affix}")

    def entered(self, event: events.RoomEntered) -> None:
        game = self.game
        if game.stage.rooms[min(event.room, len(game.map.rooms) - 1)].entered:
            return
        self.met.add(f"room_types/{game.room.type}")
        self.met.update(f"enemies/{enemy.kind}" for enemy in game.enemies_of(game.stage.room))
        for at, pile in game.stage.loot.items() if game.room_type.shop or game.room_type.loot else ():
            for loot in pile if game.map.room_map[at] == game.stage.room else ():
                self.see(loot)
                if loot.shop and not shops.can_afford(game, loot):
                    self.too_dear.add(loot.item)

    def close(self) -> None:
        result = self.result
        self.met.add(f"room_types/{self.game.map.rooms[0].type}")
        result.offered, result.picked = sorted(self.offered | self.picked), sorted(self.picked)
        result.met, result.unaffordable = sorted(self.met), sorted(self.too_dear - set(result.bought))


_NOTERS: dict[type, Callable[[_Notes, Any], None]] = {
    events.Hurt: _Notes.hurt,
    events.Appeared: _Notes.came_or_went,
    events.Died: _Notes.came_or_went,
    events.Dropped: lambda notes, event: notes.see(event.loot),
    events.PickedUp: _Notes.picked_up,
    events.Offered: lambda notes, event: notes.offered.update(f"{event.kind}/{each}" for each in event.ids),
    events.BoonTaken: lambda notes, event: notes.picked.add(f"boons/{event.boon}"),
    events.BonusBegan: lambda notes, event: notes.met.add(f"{event.kind}/{event.id}"),
    events.AbilityUsed: lambda notes, event: notes.met.add(f"abilities/{event.ability}"),
    events.Crafted: lambda notes, event: notes.met.add(f"recipes/{event.recipe}"),
    events.Bought: lambda notes, event: notes.result.bought.append(event.loot.item),
    events.FloorEntered: _Notes.progressed,
    events.RoomCleared: _Notes.progressed,
    events.RoomEntered: _Notes.entered,
}


def play_run(content: Content, job: Job, seed: str) -> Result:
    result, began, recorder = Result(seed), time.process_time(), None
    try:
        legacy = Legacy(all_unlocked=True)
        game = start_run(
            content,
            job.campaign,
            seed,
            floor=job.floor,
            single_floor=bool(job.floor),
            legacy=legacy,
            hero=job.hero,
        )
        recorder = Recorder(game) if job.record else None
        _play(game, job, result, recorder)
    except Exception as error:
        result.outcome, result.cause = "crashed", f"{type(error).__name__}: {error}"
    result.cpu_seconds = time.process_time() - began
    result.recording = recorder.encoded() if recorder else b""
    return result


def _play(game: Game, job: Job, result: Result, recorder: Recorder | None) -> None:
    run, notes, bot = game.run, _Notes(game, result), make_bot(job.bot, result.seed)
    notes.take(game.events)
    progress, patience = None, STALLED_AFTER * DECISION_MS // game.step_ms
    while (
        not run.ending
        and len(run.cleared) < MOST_FLOORS
        and progress != (progress := (notes.progress, sum(r.entered for r in game.stage.rooms)))
    ):
        for _ in range(patience):
            command = bot.command(game)
            notes.take(recorder.step(command) if recorder else step(game, command))
            if run.ending or len(run.cleared) >= MOST_FLOORS:
                break
    notes.close()
    result.floor, result.floors_cleared, result.digest = game.floor.id, len(run.cleared), digest(run)
    result.steps = run.clock // game.step_ms
    if run.ending:
        result.outcome, result.cause = "won" if run.ending.won else "lost", run.ending.cause


def recording_path(folder: Path, seed: str) -> Path:
    return folder / f"seed-{quote(seed, safe='')[-100:]}.json"
