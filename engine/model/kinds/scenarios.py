"""Content that tests content: scenarios and balance targets."""

from typing import Annotated, Literal, get_args

from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.values import (
    AffixId,
    CampaignId,
    CurseId,
    DeedId,
    Definition,
    FloorId,
    Glyph,
    HeroId,
    Leaf,
    Number,
    Picture,
    PresentId,
    RoomTypeId,
    TraitId,
    ref,
)

HERO_MARK = "@"
BotName = Literal["random", "reckless", "average", "careful", "planner", "unaided"]
RunMetric = Literal[
    "win_rate",
    "stalled",
    "worst_floor_share",
    "worst_cause_share",
    "worst_floor_death_rate",
    "last_enemy_share",
]
FightMetric = Literal["death_rate", "health_lost"]
RankMetric = Literal["least_effect", "greatest_effect", "harmful", "idle", "outliers"]
Metric = Literal[RunMetric, FightMetric, RankMetric, "loops", "lead", "hero_spread"]
SHARE_METRICS = {*get_args(RunMetric), *get_args(FightMetric), "lead", "hero_spread"} - {"stalled"}
RankedKind = Literal["affixes", "boons", "items", "abilities", "sets", "synergies", "curses", "heroes"]
RANKED_KINDS: tuple[str, ...] = get_args(RankedKind)


class Scenario(Definition):
    """A room, some commands and what must then hold. `self` is the hero, and `other` the first enemy."""

    campaign: CampaignId | None = None
    """Whose hero and pace. Without it, the default campaign's."""
    hero: HeroId | None = None
    """Who the player is. Without it, the campaign's first."""
    floor: FloorId | None = None
    """Whose theme, depth and affixes. Without it, the campaign's first."""
    room_type: RoomTypeId | None = None
    """Whose reward, shop and triggers the room has."""
    room: Picture
    """`#` is wall, `.` floor and `@` the hero; see `legend`."""
    legend: dict[Glyph, PresentId] = {}
    """The enemy, item or tile that each other character stands for."""
    traits: dict[Glyph, list[TraitId]] = {}
    """Traits of the enemies drawn with each character."""
    genomes: dict[Glyph, list[TraitId]] = {}
    """Their genes, two at most for each locus of the floor's pool. They show what those express."""
    affixes: list[AffixId] = []
    """Affixes added to the first piece of gear that `setup` gives."""
    curses: list[CurseId] = []
    """Curses that the hero has taken."""
    deeds: list[DeedId] = []
    """Deeds done in earlier runs."""
    seed: str = "scenario"
    """The seed."""
    setup: list[Effect] = []
    """Done before the first command. Gear that is given is worn."""
    play: list[str] = []
    """Commands, such as `north`, `attack east`, `use hook east`, `take`, `choose 1` or `wait x5`."""
    expect: list[Condition] = []
    """What must hold afterwards."""


class BalanceTarget(Definition):
    """A range that a measure of bots' play must fall in, for `engine balance`."""

    campaign: CampaignId
    """What is played."""
    floor: FloorId | None = None
    """Play this floor alone."""
    hero: HeroId | None = None
    """Who is played. Without it, the campaign's first."""
    bot: BotName = "average"
    """Who plays."""
    over: BotName = "unaided"
    """For `lead`: the bot whose win rate is taken from this one's."""
    curses: list[CurseId] = []
    """Curses that the hero takes."""
    runs: Annotated[int, Leaf("whole", 1, 100_000)] = 300
    """How many seeds. Fights and ranks stop sooner if they are settled."""
    arrived: bool = False
    """The `floor` is played by heroes who came down to it, and not by new ones."""
    metric: Metric = "win_rate"
    """What is measured. The page on balancing explains each."""
    fight: Annotated[str, ref("encounters", "minibosses", "bosses")] | None = None
    """For `death_rate` and `health_lost`. Without it, the hardest fight."""
    rank: RankedKind | None = None
    """The kind that is ranked, for `least_effect`, `greatest_effect`, `harmful`, `idle` and `outliers`."""
    only: list[Annotated[str, ref(*RANKED_KINDS)]] = []
    """Rank just these."""
    but: list[Annotated[str, ref(*RANKED_KINDS)]] = []
    """For `harmful`, `idle` and `outliers`: these may be so, as when a thing says that it has a price."""
    at_least: Number | None = None
    """The lowest value that passes."""
    at_most: Number | None = None
    """The highest value that passes."""
