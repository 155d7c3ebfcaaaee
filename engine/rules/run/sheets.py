"""A creature's numbers and triggers, summed over all that it carries."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache

from engine.model.content import Content, per_content
from engine.model.families.movement import Movement
from engine.model.kinds.creatures import AttackType, AttackUse, Creature, Enemy, HeroType, Phase
from engine.model.kinds.items import Affix, Item
from engine.model.kinds.modifiers import MOST_STACKS, Bearer, Modifier, StatusType, Trait
from engine.model.stats import STATS, Stats, changes, fixed_stats, stat_amounts, stat_formulas
from engine.rules.run.listeners import listeners_of
from engine.rules.state import HERO, Actor, Gear, Run

MOST_COPIES = 20
MOST_SHARED = 2048
_Split = tuple[dict[str, float], list[tuple[str, str]]]
"""Stats that are numbers, and those that are formulas."""
_AT_WILL = AttackUse()
_UNTINTED = Trait().color


class Qualities:
    """All that a creature has from itself and from what it carries, but for its stats."""

    def __init__(self, *bearers: Bearer) -> None:
        self.shots: dict[str, float] = {}
        self.resist: dict[str, float] = {}
        self.slays: dict[str, float] = {}
        for each in bearers:
            if (shots := changes(each.shots)) or each.resist or each.slays:
                _add(self.shots, shots)
                _add(self.resist, each.resist)
                _add(self.slays, each.slays)
        self.tags = {tag for each in bearers for tag in each.tags}
        self.immune = {status for each in bearers for status in each.immune}
        heard = [each for each in bearers if type(each) is StatusType and each.silences] or bearers
        self.sources = [(each, each.triggers) for each in heard if each.triggers]
        self.is_silenced = heard is not bearers
        self.listeners = listeners_of(self.sources)
        self.stunned = self.rooted = self.reveals_secrets = False
        self.attack: str | None = None
        self.abilities: tuple[str, ...] = ()
        self.absorbs = [each.absorbs for each in bearers if each.absorbs]
        self.lure = sum(each.lure for each in bearers)
        self.spares_allies = False
        for each in bearers:
            self.abilities += tuple(getattr(each, "abilities", ()))
            self.spares_allies |= each.spares_allies
            self.reveals_secrets |= getattr(each, "reveals_secrets", False)
            if type(each) is StatusType:
                self.stunned, self.rooted = self.stunned or each.stuns, self.rooted or each.roots
            elif type(each) is Item:
                self.attack = self.attack or each.attack


_shared_qualities = lru_cache(maxsize=512)(Qualities)


@lru_cache(maxsize=4096)
def _has_qualities(modifier: Modifier) -> bool:
    return any(vars(Qualities(modifier)).values())


class Sheet:
    """It is never changed once it is in use, so creatures and forks can share one."""

    # For speed, as in `Game`.
    __slots__ = (  # noqa: RUF023
        "creature", "carried", "_fixed", "formulas", "worked_out", "stats", "max_hp", "power", "defense",
        "speed", "fire_rate", "push", "weight", "shield", "dodge", "qualities", "shots", "resist", "slays",
        "tags", "immune", "stunned", "rooted", "reveals_secrets", "listeners", "color", "invulnerable",
        "touch", "movement", "attacks", "phase", "next_phase",
    )  # fmt: skip

    def __init__(
        self,
        creature: Creature,
        carried: list[Modifier],
        extra: Iterable[dict[str, float]],
        more: Iterable[Stats] = (),
    ) -> None:
        """`more` are the stats of a phase, and of each stack of a status after its first."""
        self.creature, self.carried = creature, carried
        self._fixed: list[dict[str, float]] = []
        self.formulas: list[tuple[str, str]] = []
        """Stats that follow a formula. `Game` works them out."""
        for fixed, formulas in (*filter(None, map(_stats_of, (creature, *carried))), *map(_split, more)):
            self._fixed.append(fixed)
            self.formulas += formulas
        self._fixed += extra
        self.worked_out: dict[str, float] = {}
        self._sum_stats(self._fixed)
        self.qualities = has = _shared_qualities(creature, *filter(_has_qualities, carried))
        self.shots, self.resist, self.slays, self.tags, self.immune = (
            has.shots,
            has.resist,
            has.slays,
            has.tags,
            has.immune,
        )
        self.stunned, self.rooted, self.reveals_secrets = has.stunned, has.rooted, has.reveals_secrets
        self.listeners = has.listeners
        self.color = creature.color
        self.invulnerable = creature.invulnerable if isinstance(creature, HeroType) else 0
        self.touch = creature.touch if isinstance(creature, Enemy) else 0
        self.movement: Movement | None = None
        self.attacks: list[tuple[AttackType, AttackUse]] = []
        self.phase: Phase | None = None
        self.next_phase: Phase | None = None

    def with_formulas_at(self, values: dict[str, float]) -> "Sheet":
        sheet = copy(self)
        sheet.worked_out = values
        sheet._sum_stats([*self._fixed, values])
        return sheet

    def _sum_stats(self, additions: list[dict[str, float]]) -> None:
        self.stats = stats = _own_stats(self.creature).copy()
        for change in filter(None, additions):
            for stat, amount in change.items():
                stats[stat] = stats.get(stat, 0) + amount
        self.max_hp = max(1, stats["max_hp"])
        self.power = max(0, stats["power"])
        self.defense = stats["defense"]
        self.speed = min(100, max(0, stats["speed"]))
        self.fire_rate = min(20, max(0.1, stats["fire_rate"]))
        self.push = int(stats["push"])
        self.weight = int(stats["weight"])
        self.shield = max(0, stats["shield"])
        self.dodge = int(stats["dodge"])


@lru_cache(maxsize=4096)
def _stats_of(bearer: Bearer) -> _Split | None:
    return _split(bearer.stats) if stat_amounts(bearer.stats) else None


def _split(stats: Stats) -> _Split:
    return fixed_stats(stats), stat_formulas(stats)


@lru_cache(maxsize=1024)
def _own_stats(creature: Creature) -> dict[str, float]:
    stats: dict[str, float] = {stat: getattr(creature, stat, 0) for stat in STATS}
    return stats | {"max_hp": creature.hp, "fire_rate": 1, "dodge": 0}


def _add(total: dict[str, float], amounts: dict[str, float]) -> None:
    for key, amount in amounts.items():
        total[key] = total.get(key, 0) + amount


@lru_cache(maxsize=4096)
def as_rolled(affix: Affix, roll: int | None) -> Affix:
    """It keeps the very same triggers, which read the roll from their scope."""
    if roll is None:
        return affix
    fixed = {stat: amount * roll for stat, amount in fixed_stats(affix.stats).items()}
    declared = affix.stats.declared | {stat: fixed.pop(stat) for stat in [*fixed] if stat not in STATS}
    slays = {tag: extra * roll for tag, extra in affix.slays.items()}
    return affix.changed(roll=roll, stats=affix.stats.changed(declared=declared, **fixed), slays=slays)


def gear_modifiers(content: Content, gear: Gear) -> list[Modifier]:
    modifiers: list[Modifier] = [content.items[gear.item]]
    for affix in gear.affixes:
        modifiers.append(as_rolled(content.affixes[affix], gear.rolls.get(affix)))
    for trait in gear.traits:
        modifiers.append(content.traits[trait])
    return modifiers


def is_on_the_sheet(item: Item) -> bool:
    """Many are only ingredients or keys."""
    return _has_qualities(item) or item.has_lasting_effect


def sheet_of(content: Content, run: Run, actor: Actor) -> Sheet:
    if actor.id == HERO:
        return _hero_sheet(content, run)
    if (stacked := actor.statuses and _further_stacks(content, actor)) or actor.bonus:
        return _enemy_sheet(
            content, actor.kind, actor.phase, actor.traits, actor.statuses, actor.bonus, stacked or []
        )
    return _shared_sheets(content)(actor.kind, actor.phase, tuple(actor.traits), tuple(actor.statuses))


def _further_stacks(content: Content, actor: Actor) -> list[Stats]:
    more: list[Stats] = []
    for status, dose in actor.statuses.items():
        if dose.stacks > 1:
            more += [content.statuses[status].stats] * (min(dose.stacks, MOST_STACKS) - 1)
    return more


def _hero_sheet(content: Content, run: Run) -> Sheet:
    carried: list[Modifier] = []
    extra = [run.hero.bonus]
    for gear in run.gear.values():
        carried += gear_modifiers(content, gear)
        extra.append(gear.stats)
    for item_id, count in run.items.items():
        item = content.items[item_id]
        if is_on_the_sheet(item):
            carried += [item] * (min(count, MOST_COPIES) if count > 1 and item.has_lasting_effect else 1)
    carried += map(content.boons.__getitem__, run.boons)
    carried += map(content.curses.__getitem__, run.curses)
    carried += map(content.synergies.__getitem__, run.synergies)
    carried += map(content.sets.__getitem__, run.sets)
    carried += map(content.statuses.__getitem__, run.hero.statuses)
    hero = content.heroes[run.hero.kind]
    sheet = Sheet(hero, carried, extra, _further_stacks(content, run.hero))
    attack = hero.attack if hero.keeps_attack else sheet.qualities.attack or hero.attack
    sheet.attacks = [(content.attacks[attack], _AT_WILL)]
    return sheet


@per_content
def _shared_sheets(content: Content) -> Callable[[str, int, tuple[str, ...], tuple[str, ...]], Sheet]:
    """Bounded, as every run meets new mixes of traits and statuses."""

    @lru_cache(maxsize=MOST_SHARED)
    def shared(kind: str, phase: int, traits: tuple[str, ...], statuses: tuple[str, ...]) -> Sheet:
        return _enemy_sheet(content, kind, phase, traits, statuses, {}, [])

    return shared


def _enemy_sheet(
    content: Content,
    kind: str,
    reached: int,
    trait_ids: Iterable[str],
    statuses: Iterable[str],
    bonus: dict[str, float],
    stacked: list[Stats],
) -> Sheet:
    enemy = content.foes[kind]
    traits = [content.traits[trait] for trait in trait_ids]
    phases = sorted(enemy.phases.values(), key=lambda phase: phase.order)
    begun = phases[:reached]
    carried: list[Modifier] = [*traits, *(content.statuses[status] for status in statuses)]
    sheet = Sheet(enemy, carried, [bonus], [*(phase.stats for phase in begun[-1:]), *stacked])
    sheet.color = next((trait.color for trait in reversed(traits) if trait.color != _UNTINTED), enemy.color)
    sheet.movement, uses = enemy.movement, enemy.attacks
    for phase in begun:
        sheet.phase = phase
        sheet.color = phase.color or sheet.color
        sheet.movement = phase.movement or sheet.movement
        uses = uses if phase.attacks is None else phase.attacks
    for status in statuses:
        sheet.movement = content.statuses[status].movement or sheet.movement
    if sheet.phase and not sheet.qualities.is_silenced:
        sheet.listeners = listeners_of([*sheet.qualities.sources, (enemy, sheet.phase.triggers)])
    sheet.next_phase = phases[reached] if reached < len(phases) else None
    sheet.attacks = sorted(
        ((content.attacks[a], use) for a, use in uses.items()), key=lambda pair: pair[1].order
    )
    return sheet
