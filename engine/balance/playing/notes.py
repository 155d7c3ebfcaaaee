"""What is noted down of one run, whoever plays it."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from engine.balance.playing.moves import has_outlasted
from engine.model.values import COINS
from engine.rules import events
from engine.rules.commands import Command
from engine.rules.digest import digest
from engine.rules.heredity.breeding import shares_met
from engine.rules.items import shops
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value
from engine.rules.state import HERO, Loot
from engine.worldgen.population import first_fight


class Fight(Struct):
    floor: str
    room_type: str
    kind: str
    id: str
    weapon: str
    health_before: float
    health_lost: float = 0
    """Both are shares of the maximum."""
    turns: float = 0
    outcome: Literal["won", "lost", "left"] = "left"


class Choice(Struct):
    floor: str
    kind: str
    ids: list[str]
    picked: int | None
    """None if the offer was declined."""


class Purchase(Struct):
    floor: str
    item: str
    price: int
    currency: str


class Result(Struct):
    seed: str
    outcome: Literal["won", "lost", "stalled", "crashed", "unfinished"] = "stalled"
    floor: str = ""
    cause: str = ""
    """Of death, or of the crash."""
    hero: str = ""
    steps: int = 0
    floors_cleared: int = 0
    depth: int = 0
    cpu_seconds: float = 0
    digest: str = ""
    damage: dict[str, float] = {}
    trail: list[tuple[str, int, float, int]] = []
    """After each fight: the floor, how many fights it has had, the share of health left, and coins."""
    fights: list[Fight] = []
    choices: list[Choice] = []
    purchases: list[Purchase] = []
    on_sale: list[str] = []
    unaffordable: list[str] = []
    offered: list[str] = []
    picked: list[str] = []
    met: list[str] = []
    """These three hold `kind/id`."""
    turns_in_fights: int = 0
    """Steps of ordinary fights: those of an encounter with no elite."""
    turns_against_one: int = 0
    genes: list[tuple[str, dict[str, float]]] = []
    """For each floor: each gene's share of its locus, among the enemies that were met."""
    uses: dict[str, int] = {}
    recording: bytes = b""


TURN_MS = 250


def health_share(game: Game) -> float:
    return game.hero.hp / game.sheets[game.hero].max_hp


def weapon_of(game: Game) -> str:
    """The item that gives the hero its attack, if one does."""
    carried = game.sheets[game.hero].carried
    return next((each.id for each in carried if getattr(each, "attack", None)), "")


class Notes:
    """It takes up a game where it is, which may be in the middle of a run."""

    def __init__(self, game: Game, result: Result) -> None:
        self.game, self.result = game, result
        self.offered: set[str] = set()
        self.picked: set[str] = set()
        self.met: set[str] = set()
        self.on_sale: set[str] = set()
        self.too_dear: set[str] = set()
        self._began, self._cleared_before = game.run.clock, len(game.run.cleared)
        self._prompt, self._clock = next(iter(game.run.prompts), None), game.run.clock
        self._open_fights: dict[int, tuple[Fight, int]] = {}
        self._rooms_seen: set[int] = set()
        self._fights, self._stage = 0, game.stage
        self.progressed(events.FloorEntered(game.floor.id))
        self.entered(events.RoomEntered(game.stage.room))
        if game.room_state.state == "combat":
            self.fight_began(events.FightBegan(game.stage.room))

    def take(self, command: Command, happened: list[events.Event]) -> None:
        if self._prompt or self.game.run.prompts:
            self._follow_prompts(command)
        for event in happened:
            if type(event) in _NOTERS:
                _NOTERS[type(event)](self, event)
        if self._open_fights:
            self._count_the_turn()

    def _count_the_turn(self) -> None:
        game, result = self.game, self.result
        if game.run.clock != self._clock and game.stage.room in self._open_fights:
            self._clock, room_type = game.run.clock, game.room_type
            if room_type.fight == "encounter" and not room_type.elite:
                result.turns_in_fights += 1
                result.turns_against_one += len(game.enemies_of(game.stage.room)) == 1

    def _note_the_genes(self) -> None:
        if self._stage.lineages:
            self.result.genes.append((self._stage.map.floor, shares_met(self._stage)))
        self._stage = self.game.stage

    def used(self, event: events.AbilityUsed) -> None:
        self.met.add(f"abilities/{event.ability}")
        self.result.uses[event.ability] = self.result.uses.get(event.ability, 0) + 1

    def _follow_prompts(self, command: Command) -> None:
        prompt, self._prompt = self._prompt, next(iter(self.game.run.prompts), None)
        if prompt and prompt is not self._prompt and prompt.kind in ("offer", "boon"):
            kind, ids = "boons" if prompt.ids else "items", prompt.ids or [loot.item for loot in prompt.loot]
            self.offered.update(f"{kind}/{each}" for each in ids)
            picked = command.choice if command.action == "choose" else None
            self.result.choices.append(Choice(self.game.floor.id, kind, ids, picked))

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

    def bought(self, event: events.Bought) -> None:
        self.on_sale.add(event.loot.item)
        self.result.purchases.append(
            Purchase(self.game.floor.id, event.loot.item, event.price, event.currency)
        )

    def fight_began(self, event: events.FightBegan) -> None:
        game = self.game
        if event.room < len(game.map.rooms) and (room := game.map.rooms[event.room]).type:
            self._end_fight(event.room, "left")
            name, kind = first_fight(game.content, game.map, room, game.seed), game.type_of(room.id).fight
            fight = Fight(game.floor.id, room.type, kind, name or "", weapon_of(game), health_share(game))
            self._open_fights[room.id] = fight, game.run.clock
            self.result.fights.append(fight)

    def _end_fight(self, room: int, outcome: Literal["won", "lost", "left"]) -> None:
        if room in self._open_fights:
            fight, began = self._open_fights.pop(room)
            fight.outcome, fight.turns = outcome, (self.game.run.clock - began) / TURN_MS
            fight.health_lost = max(0, fight.health_before - health_share(self.game))

    def progressed(self, event: events.FloorEntered | events.RoomCleared) -> None:
        game = self.game
        if isinstance(event, events.RoomCleared):
            self._fights += 1
            self._end_fight(event.room, "won")
        else:
            self._fights, self._rooms_seen = 0, set()
            if self._stage is not game.stage:
                self._note_the_genes()
            for room in list(self._open_fights):
                self._end_fight(room, "left")
        coins = int(counter_value(game, COINS))
        self.result.trail.append((game.floor.id, self._fights, health_share(game), coins))

    def see(self, loot: Loot) -> None:
        self.offered.add(f"items/{loot.item}")
        for affix in loot.gear.affixes if loot.gear else ():
            self.met.add(f"affixes/{affix}")

    def entered(self, event: events.RoomEntered) -> None:
        game = self.game
        if game.stage.room in self._rooms_seen:
            return
        self._rooms_seen.add(game.stage.room)
        self.met.add(f"room_types/{game.room.type}")
        self.met.update(f"enemies/{enemy.kind}" for enemy in game.enemies_of(game.stage.room))
        for at, pile in game.stage.loot.items() if game.room_type.shop or game.room_type.loot else ():
            for loot in pile if game.map.room_map[at] == game.stage.room else ():
                self.see(loot)
                if loot.shop:
                    self.on_sale.add(loot.item)
                    if not shops.can_afford(game, loot):
                        self.too_dear.add(loot.item)

    def close(self) -> None:
        game, result, run = self.game, self.result, self.game.run
        for room in list(self._open_fights):
            self._end_fight(room, "lost" if game.hero.hp <= 0 and room == game.stage.room else "left")
        self._note_the_genes()
        result.offered, result.picked = sorted(self.offered | self.picked), sorted(self.picked)
        result.met, result.on_sale = sorted(self.met), sorted(self.on_sale)
        result.unaffordable = sorted(self.too_dear - {each.item for each in result.purchases})
        result.floor, result.hero, result.digest = game.floor.id, game.hero.kind, digest(run)
        result.floors_cleared = len(run.cleared) - self._cleared_before
        result.steps = (run.clock - self._began) // game.step_ms
        result.depth = game.depth
        if not run.ending and has_outlasted(game):
            result.outcome = "unfinished"
        elif run.ending:
            result.outcome, result.cause = "won" if run.ending.won else "lost", run.ending.cause


_NOTERS: dict[type, Callable[[Notes, Any], None]] = {
    events.Hurt: Notes.hurt,
    events.Appeared: Notes.came_or_went,
    events.Died: Notes.came_or_went,
    events.Dropped: lambda notes, event: notes.see(event.loot),
    events.PickedUp: Notes.picked_up,
    events.BoonTaken: lambda notes, event: notes.picked.add(f"boons/{event.boon}"),
    events.BonusBegan: lambda notes, event: notes.met.add(f"{event.kind}/{event.id}"),
    events.AbilityUsed: Notes.used,
    events.Crafted: lambda notes, event: notes.met.add(f"recipes/{event.recipe}"),
    events.Bought: Notes.bought,
    events.FightBegan: Notes.fight_began,
    events.FloorEntered: Notes.progressed,
    events.RoomCleared: Notes.progressed,
    events.RoomEntered: Notes.entered,
}
