"""A creature's numbers and triggers, summed over all that it carries."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, get_args

from engine.logic.prose import changes
from engine.model.content import Content
from engine.model.creatures import AttackType, AttackUse, Creature, Enemy, Phase
from engine.model.effects import StatName
from engine.model.items import Item
from engine.model.modifiers import Bearer, Modifier, StatusType, Trait, Trigger
from engine.model.movement import Movement, Stay
from engine.model.values import Definition
from engine.rules.state import Actor, Gear, Run

STATS: tuple[str, ...] = get_args(StatName)
MOST_COPIES = 20


class Listener(NamedTuple):
    key: str
    trigger: Trigger
    source: Definition


Listeners = dict[type, list[Listener]]


def listeners_of(sources: Iterable[tuple[Definition, dict[str, Trigger]]]) -> Listeners:
    found: Listeners = defaultdict(list)
    copies: dict[str, int] = defaultdict(int)
    for source, triggers in sources:
        for name, trigger in triggers.items():
            key = f"{type(source).__name__}/{source.id}/{name}"
            copies[key] += 1
            found[type(trigger.when)].append(Listener(f"{key}/{copies[key]}", trigger, source))
    return dict(found)


class Sheet:
    def __init__(
        self, creature: Creature, carried: list[Modifier], extra: Iterable[dict[str, float]]
    ) -> None:
        self.creature, self.carried = creature, carried
        stats: dict[str, float] = {stat: getattr(creature, stat, 0) for stat in STATS}
        stats |= {"max_hp": creature.hp, "fire_rate": 1, "dodge": 0}
        for change in (*(changes(each.stats) for each in carried), *extra):
            for stat, amount in change.items():
                stats[stat] += amount
        self.max_hp = max(1, stats["max_hp"])
        self.power = max(0, stats["power"])
        self.defense = stats["defense"]
        self.speed = min(100, max(0, stats["speed"]))
        self.fire_rate = min(20, max(0.1, stats["fire_rate"]))
        self.push = int(stats["push"])
        self.weight = int(stats["weight"])
        self.shield = max(0, stats["shield"])
        self.dodge = int(stats["dodge"])
        bearers: list[Bearer] = [creature, *carried]
        self.shots = _summed([changes(each.shots) for each in bearers])
        self.resist = _summed([each.resist for each in bearers])
        self.slays = _summed([each.slays for each in bearers])
        self.tags = {tag for each in bearers for tag in each.tags}
        self.immune = {status for each in bearers for status in each.immune}
        self.ids = {each.id for each in carried if not isinstance(each, StatusType | Trait)}
        statuses = [each for each in carried if isinstance(each, StatusType)]
        self.stunned = any(each.stuns for each in statuses)
        self.rooted = any(each.roots for each in statuses)
        self.reveals_secrets = any(each.reveals_secrets for each in carried)
        self.sources = [(each, each.triggers) for each in bearers if each.triggers]
        self.listeners = listeners_of(self.sources)
        self.color = creature.color
        self.movement: Movement = Stay()
        self.attacks: list[tuple[AttackType, AttackUse]] = []
        self.phase: Phase | None = None
        self.next_phase: Phase | None = None


def _summed(mappings: Iterable[dict[str, float]]) -> dict[str, float]:
    total: dict[str, float] = {}
    for mapping in filter(None, mappings):
        for key, amount in mapping.items():
            total[key] = total.get(key, 0) + amount
    return total


def has_lasting_effect(item: Item) -> bool:
    numbers = changes(item.stats) or changes(item.shots) or item.resist or item.slays
    return bool(numbers or item.triggers or item.immune or item.reveals_secrets)


def gear_modifiers(content: Content, gear: Gear) -> list[Modifier]:
    affixes = (content.affixes[affix] for affix in gear.affixes)
    return [content.items[gear.item], *affixes, *(content.traits[trait] for trait in gear.traits)]


def hero_sheet(content: Content, run: Run) -> Sheet:
    hero = content.heroes[run.hero.kind]
    carried: list[Modifier] = [each for gear in run.gear.values() for each in gear_modifiers(content, gear)]
    for item, count in ((content.items[each], count) for each, count in run.items.items()):
        carried += [item] * (min(count, MOST_COPIES) if has_lasting_effect(item) else 1)
    carried += [content.boons[boon] for boon in run.boons]
    carried += [content.curses[curse] for curse in run.curses]
    carried += [content.synergies[synergy] for synergy in run.synergies]
    carried += [content.sets[each] for each in run.sets]
    carried += [content.statuses[status] for status in run.hero.statuses]
    sheet = Sheet(hero, carried, [run.hero.bonus, *(gear.stats for gear in run.gear.values())])
    attack = next((each.attack for each in carried if isinstance(each, Item) and each.attack), hero.attack)
    sheet.attacks = [(content.attacks[attack], AttackUse())]
    return sheet


def phases_of(enemy: Enemy) -> list[Phase]:
    return sorted(enemy.phases.values(), key=lambda phase: phase.order)


def enemy_sheet(content: Content, actor: Actor) -> Sheet:
    if actor.bonus:
        return _enemy_sheet(content, actor)
    key = (actor.kind, actor.phase, tuple(actor.traits), tuple(actor.statuses))
    return content.derived(key, lambda: _enemy_sheet(content, actor))


def _enemy_sheet(content: Content, actor: Actor) -> Sheet:
    enemy = content.foes[actor.kind]
    traits = [content.traits[trait] for trait in actor.traits]
    phases = phases_of(enemy)
    begun = phases[: actor.phase]
    carried: list[Modifier] = [*traits, *(content.statuses[status] for status in actor.statuses)]
    sheet = Sheet(enemy, carried, [actor.bonus, *(changes(phase.stats) for phase in begun[-1:])])
    plain = Trait().color
    sheet.color = next((trait.color for trait in reversed(traits) if trait.color != plain), enemy.color)
    sheet.movement, uses = enemy.movement, enemy.attacks
    for phase in begun:
        sheet.phase = phase
        sheet.color = phase.color or sheet.color
        sheet.movement = phase.movement or sheet.movement
        uses = uses if phase.attacks is None else phase.attacks
    if sheet.phase:
        sheet.listeners = listeners_of([*sheet.sources, (enemy, sheet.phase.triggers)])
    sheet.next_phase = phases[actor.phase] if actor.phase < len(phases) else None
    sheet.attacks = sorted(
        ((content.attacks[a], use) for a, use in uses.items()), key=lambda pair: pair[1].order
    )
    return sheet
