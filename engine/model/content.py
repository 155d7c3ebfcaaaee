"""Every kind, and the loaded content that the rest of the engine reads."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, TypeVarTuple

from engine.model.families.effect import within
from engine.model.kinds.abilities import Ability, Routine
from engine.model.kinds.art import Sound, Sprite, Theme, Voice
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import AttackType, Boss, Enemy, HeroType, Miniboss
from engine.model.kinds.floors import Floor, Zone
from engine.model.kinds.heredity import GenePool
from engine.model.kinds.items import Affix, Disguise, Item, Rarity, Recipe, RewardTable, Shop, Slot
from engine.model.kinds.modifiers import (
    Boon,
    Curse,
    DamageType,
    DeedType,
    GearSet,
    StatusType,
    Synergy,
    Trait,
)
from engine.model.kinds.numbers import Counter, Stat
from engine.model.kinds.places import Encounter, Layout, Question, RoomType, Tile
from engine.model.kinds.scenarios import BalanceTarget, Scenario
from engine.model.lookup import UsageError, find_id
from engine.model.manifest import Manifest
from engine.model.values import Definition, short_id

KINDS: dict[str, type[Definition]] = {
    "campaigns": Campaign,
    "floors": Floor,
    "zones": Zone,
    "room_types": RoomType,
    "layouts": Layout,
    "encounters": Encounter,
    "tiles": Tile,
    "questions": Question,
    "voices": Voice,
    "heroes": HeroType,
    "enemies": Enemy,
    "minibosses": Miniboss,
    "bosses": Boss,
    "attacks": AttackType,
    "abilities": Ability,
    "routines": Routine,
    "damage_types": DamageType,
    "traits": Trait,
    "gene_pools": GenePool,
    "statuses": StatusType,
    "items": Item,
    "disguises": Disguise,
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
    "stats": Stat,
    "counters": Counter,
    "deeds": DeedType,
    "themes": Theme,
    "sprites": Sprite,
    "sounds": Sound,
    "scenarios": Scenario,
    "targets": BalanceTarget,
}
FOE_KINDS = ("enemies", "minibosses", "bosses")

UNLOCKABLE_KINDS = ("floors", "campaigns", "heroes", "items", "boons", "curses", "abilities")
Resolved = dict[str, dict[str, dict[str, Any]]]
"""Kind, full id, and the definition as plain data."""

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Content:
    """Every definition by full id. It keeps the plain data that it was built from, to be stored or sent."""

    def __init__(
        self,
        resolved: Resolved,
        packs: list[Manifest],
        kinds: dict[str, dict[str, Any]],
        implied: dict[str, Ability],
    ) -> None:
        """`implied` are the abilities that short forms stand for. No kind lists them."""
        self.resolved = resolved
        self.packs = packs
        self.kinds = kinds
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
        self.abilities: dict[str, Ability] = kinds["abilities"] | implied
        self.routines: dict[str, Routine] = kinds["routines"]
        self.disguises: dict[str, Disguise] = kinds["disguises"]
        self.stats: dict[str, Stat] = kinds["stats"]
        self.damage_types: dict[str, DamageType] = kinds["damage_types"]
        self.traits: dict[str, Trait] = kinds["traits"]
        self.gene_pools: dict[str, GenePool] = kinds["gene_pools"]
        self.voices: dict[str, Voice] = kinds["voices"]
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
        self.targets: dict[str, BalanceTarget] = kinds["targets"]
        self.files: dict[tuple[str, str], bytes] = {}
        """By kind and id, what each `file` holds. Content from a recording has none."""
        self.memos: dict[object, Any] = {}
        """Where `per_content` keeps its results, so that they go when the content does."""

    @property
    def has_a_dodge(self) -> bool:
        effects = (effect for each in self.abilities.values() for effect in within(each.do, self))
        return any(each.word == "dodge" for each in effects) or any(
            each.key == "dodge" for each in self.abilities.values()
        )

    @property
    def is_in_turns(self) -> bool:
        """For text that is of no one campaign: whether the default one is."""
        return not any(each.real_time for each in self.campaign_list()[:1])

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

    def hero_for(self, campaign: Campaign, given: str) -> HeroType:
        if (hero := self.find("heroes", given)) not in campaign.roster:
            names = ", ".join(map(short_id, campaign.roster))
            raise UsageError(f"`{given}` is not a hero of {campaign.name}, which has {names}.")
        return self.heroes[hero]


def per_content(work_out: Callable[[Content, *_Arguments], _T]) -> Callable[[Content, *_Arguments], _T]:
    """Caches a function of the content. It forgets nothing, so other arguments must take few values."""

    def cached(content: Content, *arguments: *_Arguments) -> _T:
        try:
            result: _T = content.memos[work_out, arguments]
        except KeyError:
            result = content.memos[work_out, arguments] = work_out(content, *arguments)
        return result

    return cached
