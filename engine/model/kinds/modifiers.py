"""Triggers, and the kinds that change whoever carries them."""

from typing import Annotated

from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.lasting import Lasting
from engine.model.families.moment import Moment
from engine.model.families.movement import Movement
from engine.model.stats import Stats
from engine.model.values import (
    AbilityId,
    AffixId,
    Amount,
    CounterId,
    DamageTypeId,
    Definition,
    Guise,
    ItemId,
    Leaf,
    Model,
    Name,
    Number,
    Order,
    Positive,
    Seconds,
    Share,
    StatusId,
    TableId,
    TraitId,
    Visible,
    Whole,
    ref,
)

MOST_STACKS = 999
Change = Annotated[float, Leaf("number", -100, 100)]
Resistance = Annotated[float, Leaf("number", -10, 1)]


class Trigger(Model):
    """When something happens, and a condition holds, do some effects."""

    when: Moment
    """What it waits for."""
    if_: Condition | None = None
    """It fires only if this holds."""
    do: list[Effect]
    """What happens."""
    else_: list[Effect] = []
    """What happens instead, when its `if` does not hold."""
    cooldown: Seconds = 0
    """The least time between two firings."""
    order: Order = 0
    """Of a definition's triggers with one moment, the lowest fires first. Equals go by their names."""
    rule: str | None = None
    """What players read in place of generated text. `<amount>` and the like stand for its numbers."""


class ShotChanges(Model):
    """Amounts added to every `shoot` of whoever carries this."""

    count: Change = 0
    """More shots in the fan."""
    spread: Change = 0
    """Degrees between them."""
    speed: Change = 0
    """Tiles a second."""
    range: Change = 0
    """Tiles."""
    pierce: Change = 0
    """Victims passed through."""
    home: Annotated[float, Leaf("number", -3600, 3600)] = 0
    """Degrees a second of bending toward a foe."""
    bounce: Change = 0
    """Bounces off walls."""
    beam: bool = False
    """Shots become beams."""


class ShotLook(Guise):
    """Of several, sizes multiply, the last shape shows, and each colour joins the tail of the shot."""

    size: Annotated[float, Leaf("number", 0.25, 4)] = 1
    """How large it is drawn. It hits the same tiles at any size."""


class Bearer(Visible):
    """What creatures have in common with the things that they carry."""

    tags: list[Name] = []
    """Words of your choosing, for `has_tag`, `slays` and `$where`. A carrier gains them."""
    stats: Stats = Stats()
    """Amounts added to its stats, or to its carrier's."""
    shots: ShotChanges = ShotChanges()
    """Changes to its shots."""
    shot_look: ShotLook | None = None
    """How its shots and beams look. A foe's always have the colour of danger."""
    resist: dict[DamageTypeId, Resistance] = {}
    """The share of each type of damage that is ignored. Below zero it is a weakness."""
    slays: dict[Name, Number] = {}
    """Extra damage that its attacks deal to those with each tag."""
    immune: list[StatusId] = []
    """Statuses that it cannot be given."""
    absorbs: CounterId | None = None
    """Damage comes off this counter, after defense, and only the rest off its health."""
    lure: Annotated[int, Leaf("whole", -99, 99)] = 0
    """In choosing whom to go for, its foes take it to be this many steps nearer, or below 0 farther."""
    spares_allies: bool = False
    """Its attacks and shots pass by those of its own side."""
    triggers: dict[Name, Trigger] = {}
    """What it does when things happen, by a name of your choosing."""


class Modifier(Bearer):
    """Something carried, worn or suffered."""

    abilities: list[AbilityId] = []
    """Abilities that the hero has while it carries this."""
    look: Guise | None = None
    """How its carrier looks. Of several, statuses show over sets and synergies, and those over the rest."""
    reveals_secrets: bool = False
    """The hero sees which walls are secret doors."""


class Trait(Modifier):
    """A variation on an enemy: a tint, stat changes, behaviour and drops."""

    drops: TableId | None = None
    """Rolled on death, beside the enemy's own table."""
    raises_rarity: Share = 0
    """The chance that gear which it drops is one rarity higher."""
    echo: AffixId | None = None
    """The affix that gear which it drops tends to have."""
    echo_chance: Share = 0.7
    """How often an affix of that gear is an echo. Of several traits, the highest counts."""
    needs: list[TraitId] = []
    """An enemy with all of these traits gains this one too: an aberrant combination."""


class StatusType(Modifier):
    """A passing state of a creature."""

    lasts: Lasting = Lasting.default("seconds", value=1)
    """How long, unless the effect that gives it says otherwise."""
    stuns: bool = False
    """An enemy cannot move or attack, and loses its wind-up. The hero cannot attack."""
    roots: bool = False
    """It cannot walk. The hero can still dodge."""
    stacks: Annotated[int, Leaf("whole", 1, MOST_STACKS)] = 1
    """The most that it stacks to. Its `stats` count once for each stack, and its triggers once in all."""
    side: Name | None = None
    """Its carrier is on this side while it lasts. `self` is the side of whoever gives it."""
    silences: bool = False
    """Its carrier has no triggers but those of its statuses that silence."""
    movement: Movement | None = None
    """How an enemy walks while it lasts."""
    rule: str | None = None
    """What players read in place of all its generated text. `<power>` and the like stand for its numbers."""


class Boon(Modifier):
    """A gift that the hero keeps for the run."""

    unlock: Condition | None = None
    """It is not offered until this holds."""


class Curse(Modifier):
    """A handicap that a player may take before a run. The hero carries it."""

    heat: Whole = 1
    """How much harder it makes the run. Summed heat multiplies the score."""
    enemy_trait: TraitId | None = None
    """A trait that every enemy gains."""
    unlock: Condition | None = None
    """The player cannot take it until this holds."""


class Synergy(Modifier):
    """A named extra effect of carrying some things together."""

    needs: list[Annotated[str, ref("items", "affixes", "boons")]]
    """The items, affixes and boons."""
    hidden: bool = False
    """No card names it until the player has once started it."""


class GearSet(Modifier):
    """A bonus for wearing pieces that belong together."""

    pieces: list[ItemId]
    """The gear."""
    count: Positive = 3
    """How many must be worn."""
    carried: bool = False
    """Pieces that are carried count as well as those that are worn."""


class DamageType(Visible):
    """A kind of damage, which can be resisted."""

    ignores_defense: bool = False
    """Defense does not reduce it."""


class Progress(Model):
    """How near a deed is to being done, as the player is told."""

    done: Amount
    """So much is done, such as `counter.spared`."""
    of: Positive
    """Of this much."""


class DeedType(Definition):
    """Something that the player has once done. The hero hears its moment."""

    when: Moment
    """When it can be done."""
    if_: Condition | None = None
    """It is done only if this holds."""
    triggers: dict[Name, Trigger] = {}
    """Triggers that the hero carries while it is not done, to keep counters for it."""
    progress: Progress | None = None
    """Shown beside it while it is not done."""
