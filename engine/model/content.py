"""Every kind, and the loaded content that the rest of the engine reads."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from engine.model.art import Sound, Sprite, Theme
from engine.model.creatures import AttackType, Boss, Enemy, HeroType, Miniboss
from engine.model.floors import Campaign, Floor, Zone
from engine.model.items import Affix, Item, Rarity, Recipe, RewardTable, Shop, Slot
from engine.model.manifest import Manifest
from engine.model.modifiers import (
    Boon,
    Counter,
    Curse,
    DamageType,
    DeedType,
    GearSet,
    StatusType,
    Synergy,
    Trait,
)
from engine.model.places import Encounter, Layout, Question, RoomType, Tile
from engine.model.shapes import build, shape_of, unbuild
from engine.model.trials import Scenario, Target
from engine.model.values import Definition, bare_id, short_id

KINDS: dict[str, type[Definition]] = {
    "campaigns": Campaign,
    "floors": Floor,
    "zones": Zone,
    "room_types": RoomType,
    "layouts": Layout,
    "encounters": Encounter,
    "tiles": Tile,
    "questions": Question,
    "heroes": HeroType,
    "enemies": Enemy,
    "minibosses": Miniboss,
    "bosses": Boss,
    "attacks": AttackType,
    "damage_types": DamageType,
    "traits": Trait,
    "statuses": StatusType,
    "items": Item,
    "slots": Slot,
    "rarities": Rarity,
    "affixes": Affix,
    "synergies": Synergy,
    "sets": GearSet,
    "boons": Boon,
    "curses": Curse,
    "recipes": Recipe,
    "shops": Shop,
    "reward_tables": RewardTable,
    "counters": Counter,
    "deeds": DeedType,
    "themes": Theme,
    "sprites": Sprite,
    "sounds": Sound,
    "scenarios": Scenario,
    "targets": Target,
}
FOE_KINDS = ("enemies", "minibosses", "bosses")

Resolved = dict[str, dict[str, dict[str, Any]]]
"""Kind, full id, and the definition as plain data."""

_T = TypeVar("_T")
_SYNONYMS = {
    "health": ("hp",),
    "hp": ("health", "max_hp"),
    "damage": ("power", "amount"),
    "attack": ("attacks", "power"),
    "armor": ("defense",),
    "armour": ("defense",),
    "gold": ("coins",),
    "loot": ("drops",),
    "stats": ("power",),
    "duration": ("lasts", "seconds"),
}


class UsageError(Exception):
    """A call named something that does not exist. The message is for the user."""


def suggest(word: str, choices: Iterable[str]) -> str:
    owner, dot, name = word[:80].rpartition(".")
    choices = sorted(choices)
    near = [each for other in _SYNONYMS.get(name, ()) if (each := owner + dot + other) in choices]
    near = near or get_close_matches(word[:80], choices, n=1, cutoff=0.7)
    return f"Did you mean `{near[0]}`?" if near else ""


def find_id(kind: str, given: str, ids: Iterable[str]) -> str:
    """The full id that a user meant: any full one, or a bare one that is unique."""
    ids = list(ids)
    found = [each for each in ids if given in (each, bare_id(each))]
    if len(found) == 1:
        return found[0]
    if found:
        raise UsageError(f"`{given}` is ambiguous among {kind}: write {' or '.join(sorted(found))}.")
    hint = suggest(given, map(bare_id, ids))
    hint = hint or f"`engine show {kind} --ids` lists them. A mod's need `--mod`."
    raise UsageError(f"There is no `{given}` among {kind}. {hint}")


class Content:
    """Every definition by full id. Built from plain data, so it can be stored or sent to a worker."""

    def __init__(self, resolved: Resolved, packs: list[Manifest]) -> None:
        self.resolved = resolved
        self.packs = packs
        self.kinds: dict[str, dict[str, Any]] = {
            kind: {
                full_id: _definition(cls, full_id, data)
                for full_id, data in sorted(resolved.get(kind, {}).items())
            }
            for kind, cls in KINDS.items()
        }
        kinds = self.kinds
        self.campaigns: dict[str, Campaign] = kinds["campaigns"]
        self.floors: dict[str, Floor] = kinds["floors"]
        self.zones: dict[str, Zone] = kinds["zones"]
        self.room_types: dict[str, RoomType] = kinds["room_types"]
        self.layouts: dict[str, Layout] = kinds["layouts"]
        self.encounters: dict[str, Encounter] = kinds["encounters"]
        self.tiles: dict[str, Tile] = kinds["tiles"]
        self.questions: dict[str, Question] = kinds["questions"]
        self.heroes: dict[str, HeroType] = kinds["heroes"]
        self.foes: dict[str, Enemy] = kinds["enemies"] | kinds["minibosses"] | kinds["bosses"]
        self.attacks: dict[str, AttackType] = kinds["attacks"]
        self.damage_types: dict[str, DamageType] = kinds["damage_types"]
        self.traits: dict[str, Trait] = kinds["traits"]
        self.statuses: dict[str, StatusType] = kinds["statuses"]
        self.items: dict[str, Item] = kinds["items"]
        self.slots: dict[str, Slot] = kinds["slots"]
        self.rarities: dict[str, Rarity] = kinds["rarities"]
        self.affixes: dict[str, Affix] = kinds["affixes"]
        self.synergies: dict[str, Synergy] = kinds["synergies"]
        self.sets: dict[str, GearSet] = kinds["sets"]
        self.boons: dict[str, Boon] = kinds["boons"]
        self.curses: dict[str, Curse] = kinds["curses"]
        self.recipes: dict[str, Recipe] = kinds["recipes"]
        self.shops: dict[str, Shop] = kinds["shops"]
        self.reward_tables: dict[str, RewardTable] = kinds["reward_tables"]
        self.counters: dict[str, Counter] = kinds["counters"]
        self.deeds: dict[str, DeedType] = kinds["deeds"]
        self.themes: dict[str, Theme] = kinds["themes"]
        self.sprites: dict[str, Sprite] = kinds["sprites"]
        self.sounds: dict[str, Sound] = kinds["sounds"]
        self.scenarios: dict[str, Scenario] = kinds["scenarios"]
        self.targets: dict[str, Target] = kinds["targets"]
        self._derived: dict[object, Any] = {}

    def to_data(self) -> dict[str, Any]:
        return {"resolved": self.resolved, "packs": [unbuild(pack) for pack in self.packs]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Content":
        return cls(data["resolved"], [build(shape_of(Manifest), pack) for pack in data["packs"]])

    def derived(self, key: object, make: Callable[[], _T]) -> _T:
        """Something worked out from this content alone, made once."""
        if key not in self._derived:
            self._derived[key] = make()
        made: _T = self._derived[key]
        return made

    def find(self, kind: str, given: str) -> str:
        return find_id(kind, given, self.kinds[kind])

    def name_of(self, full_id: str, kinds: Iterable[str]) -> str:
        names = (self.kinds[kind][full_id].name for kind in kinds if full_id in self.kinds[kind])
        return next(names, short_id(full_id))

    def campaign_list(self) -> list[Campaign]:
        return sorted(self.campaigns.values(), key=lambda campaign: (campaign.order, campaign.id))

    def campaign_for(self, campaign: str | None = None, floor: str | None = None) -> Campaign:
        """The named campaign, else the first that holds the floor, else the default."""
        if campaign is not None:
            return self.campaigns[self.find("campaigns", campaign)]
        campaigns = self.campaign_list()
        if not campaigns:
            raise UsageError("The loaded packs define no campaign.")
        floor_id = floor and self.find("floors", floor)
        return next((each for each in campaigns if floor_id in each.floors), campaigns[0])


def _definition(cls: type[Definition], full_id: str, data: dict[str, Any]) -> Any:
    name = bare_id(full_id).replace("_", " ").title()
    return build(shape_of(cls), {"name": name} | data, id=full_id)
