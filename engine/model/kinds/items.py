"""Items, gear, and the ways of getting them."""

from functools import lru_cache
from typing import Annotated

from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.kinds.modifiers import Change, Modifier
from engine.model.stats import StatName, changes, stat_amounts
from engine.model.values import (
    COINS,
    HEALTH,
    AbilityId,
    AffixId,
    AttackId,
    Bounds,
    Color,
    Count,
    CounterId,
    Definition,
    DisguiseId,
    Glyph,
    ItemId,
    Leaf,
    Look,
    Model,
    Name,
    Odds,
    Order,
    Positive,
    RarityId,
    SlotId,
    Span,
    TableId,
    TraitId,
    Weight,
    Whole,
    ref,
    steady,
)


class Purse(Model):
    """What an item adds to the hero's purse."""

    coins: Whole = 0
    """Coins, for shops."""
    bombs: Whole = 0
    """Bombs."""
    keys: Whole = 0
    """Keys, for keyed doors."""


class Item(Modifier):
    """Something to pick up.

    With a `slot` it is gear, and works while worn. With `counters` or a `do`, and no `use` and nothing
    lasting, it is used up at once. Any other item is carried, and each copy works.
    """

    slot: SlotId | None = None
    """Where it is worn."""
    attack: AttackId | None = None
    """The hero's attack while this is worn."""
    rarity: RarityId | None = None
    """A rarity that it always has, as a unique does."""
    affixes: list[AffixId] = []
    """Affixes that it always has."""
    salvage: ItemId | None = None
    """What breaking this gear down gives."""
    imbues: AffixId | None = None
    """Added to a recipe, it gives the result this affix."""
    imbues_in: dict[SlotId, AffixId] = {}
    """What it gives gear of these slots instead."""
    purse: Purse | None = None
    """What each one adds to the purse. It is short for `counters`."""
    counters: dict[CounterId, Positive] | None = None
    """What each one adds to these counters. To spend the item takes as much from them."""
    use: AbilityId | None = None
    """It is carried, and each use of this ability spends one."""
    droppable: bool | None = None
    """Whether it can be put down. By default all can, but for a lasting item that is not worn or used."""
    disguise: DisguiseId | None = None
    """Until one is used, worn or identified, it looks like one of these, and what it does is not shown."""
    unlock: Condition | None = None
    """No table, shop or offer has it until this holds."""
    if_: Condition | None = None
    """It can be picked up or bought only if this holds."""
    do: list[Effect] = []
    """Done when it is picked up."""
    rule: str | None = None
    """What players read of its `do`, in place of generated text. `<amount>` and the like are its numbers."""

    @property
    def has_lasting_effect(self) -> bool:
        return _has_lasting_effect(self)

    @property
    def is_kept(self) -> bool:
        return self.has_lasting_effect or bool(self.use) or (not self.do and self.counters is None)

    @property
    def can_be_dropped(self) -> bool:
        by_default = bool(self.slot or self.use or self.abilities) or not self.has_lasting_effect
        return by_default if self.droppable is None else self.droppable

    @property
    def takes_a_rarity(self) -> bool:
        return bool(self.slot and not self.rarity)


@lru_cache(maxsize=4096)
def _has_lasting_effect(item: Item) -> bool:
    numbers = stat_amounts(item.stats) or changes(item.shots) or item.resist or item.slays
    gifts = item.abilities or item.look or item.shot_look or item.spares_allies or item.reveals_secrets
    return bool(numbers or gifts or item.triggers or item.immune or item.absorbs or item.lure)


class FalseLook(Look):
    """What an item that is not identified seems to be."""

    name: str
    """What players see."""


class Disguise(Definition):
    """Looks for items that are not identified. Each run deals them out afresh, one to each item."""

    looks: dict[Name, FalseLook]
    """At least as many as there are items with this disguise."""


class Slot(Definition):
    """A place where one piece of gear is worn."""

    order: Order = 0
    """Its place in lists."""
    main_stat: StatName
    """The stat that a rarity raises first."""
    stats: dict[StatName, Change]
    """The stats that its gear can roll, and how much one point of each is."""
    whole: list[StatName] = []
    """Those of them that are rounded to a whole number, and to at least 1."""


class Rarity(Definition):
    """How good a piece of gear is."""

    order: Order
    """Higher is rarer."""
    color: Color = "#c8c8c8"
    """The colour of its name, and of the flash when it drops."""
    glyph: Glyph = "·"
    """A mark that tells it apart without colour."""
    stats: Annotated[int, Leaf("whole", 0, 9)] = 0
    """How many stats gear rolls. A rarity with none is never reached by raising another."""
    points: Count = 1
    """The points in each rolled stat."""
    affixes: Annotated[int, Leaf("whole", 0, 9)] = 0
    """How many of the floor's affixes gear rolls."""
    salvage: Whole = 1
    """How many resources salvaging gives."""
    by_raising: bool = True
    """A trait can raise the rarity below to this one."""


class Tier(Model):
    """What an affix rolls from some depth on."""

    depth: Whole = 1
    """The least `floor.depth`. The deepest tier that is reached is used."""
    roll: Annotated[Bounds, Leaf("span", 1, 100)]
    """What it rolls."""


class Affix(Modifier):
    """An extra property of a piece of gear. Its name goes before the gear's."""

    slots: list[SlotId] = []
    """The slots whose gear can roll it. Without this, any."""
    random_trait: list[TraitId] = []
    """The gear gives its wearer one of these traits, picked when it is made."""
    tiers: dict[Name, Tier] = {}
    """Each piece rolls a number. It multiplies `stats` and `slays`, and formulas read it as `affix.roll`."""
    roll: Annotated[int, Leaf("whole", 1, 100)] = 1
    """Its `affix.roll` where none was rolled. Its `stats` and `slays` are then as written."""


class Entry(Model):
    """One line of a reward table. With no `item` or `table` it gives nothing."""

    alternatives = ("item", "table")
    item: ItemId | None = None
    """An item to give."""
    table: TableId | None = None
    """Another table to roll."""
    count: Count = 1
    """How many of the item, or how many rolls of the table."""
    weight: Weight = 1
    """Under `one_of`: its share of the rolls."""
    chance: Odds = 1
    """How often it gives anything."""
    if_: Condition | None = None
    """It is in the table only if this holds."""
    rarity: RarityId | None = None
    """The rarity of any gear that it gives."""


class RewardTable(Definition):
    """What something gives."""

    alternatives = ("one_of", "all_of")
    one_of: dict[Name, Entry] | None = None
    """One entry is picked, by weight."""
    all_of: dict[Name, Entry] | None = None
    """Every entry is rolled."""

    @property
    def entries(self) -> dict[str, Entry]:
        return self.one_of or self.all_of or {}


class Shop(Definition):
    """Wares and their prices."""

    prices: dict[ItemId, Annotated[float | str, steady(0, form="count")]]
    """What it may stock, and what each costs. A formula follows what it reads."""
    wares: Span = Bounds(3, 4)
    """How many different wares it lays out."""
    currency: Annotated[str, Leaf("ref", kinds=("items", "counters"), choices=(COINS, HEALTH))] = COINS
    """What is paid: `coins`, `health`, an item or a counter."""
    rarity: RarityId | None = None
    """The rarity of its gear."""


class Recipe(Definition):
    """What a station makes from two or three resources or pieces of worn gear."""

    needs: dict[ItemId, Annotated[int, Leaf("whole", 1, 3)]]
    """The ingredients, and how many of each."""
    makes: Annotated[str, ref("items")]
    """The result."""
    rarity: RarityId | None = None
    """Its rarity, if it is gear."""
    hint: str = ""
    """What lore says of it."""
    if_: Condition | None = None
    """It can be made, and is hinted at or listed in a run, only while this holds."""
