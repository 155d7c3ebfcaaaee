"""What things are worth to a bot, judged from their definitions. One point of power is worth 4."""

from statistics import mean

from engine.model.amounts import evaluate
from engine.model.content import Content, per_content
from engine.model.families.area import offsets
from engine.model.families.condition import holds
from engine.model.families.effect import Effect
from engine.model.geometry import NORTH
from engine.model.kinds.creatures import AttackType, HeroType
from engine.model.kinds.items import Item
from engine.model.kinds.modifiers import Modifier
from engine.model.kinds.places import Answer
from engine.model.stats import STATS as BUILT_IN
from engine.model.stats import changes, fixed_stats, stat_formulas
from engine.model.values import HERO_SIDE
from engine.rules.items.knowledge import is_identified
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value, steady_value
from engine.rules.run.scope import preview
from engine.rules.run.sheets import gear_modifiers
from engine.rules.state import Gear, Loot
from engine.rules.turns.abilities import ready_on
from engine.words.effects.attacking import PlaceBomb, Shoot
from engine.words.effects.flow import Group, Pick, RunRoutine
from engine.words.effects.ground import Drop
from engine.words.effects.health import ChangeStat, Damage, Heal
from engine.words.effects.items import Give
from engine.words.effects.rooms import StartFight
from engine.words.effects.speaking import Ask, Offer, OfferBoons
from engine.words.effects.statuses import Status
from engine.words.effects.summoning import ChangeSide, Summon

STATS = {"power": 4, "defense": 7, "speed": 1, "fire_rate": 10, "push": 1.5, "shield": 2, "dodge": 1}
SHOTS = {"count": 3, "speed": 0.3, "range": 0.3, "pierce": 0.5, "home": 0.01, "bounce": 1, "beam": 6}
WHOLE_HEALTH = 20
TRIGGER = 3
ABILITY = 4
USABLE = 2
DECLARED_STAT = 1
"""Nothing tells what one is for, so more is taken to be better."""
PRIZE = 5
_STAT_WORTHS = dict.fromkeys(BUILT_IN, 0.0) | STATS


def stats_worth(hero: HeroType, stats: dict[str, float]) -> float:
    others = 0.0
    for stat, amount in stats.items():
        others += _STAT_WORTHS.get(stat, DECLARED_STAT) * amount
    return stats.get("max_hp", 0) * WHOLE_HEALTH / hero.hp + others


def _attack_worth(attack: AttackType) -> float:
    tiles = len(offsets(attack.area, NORTH)) if attack.area else 0
    ranged = any(isinstance(each, Shoot) for each in attack.do)
    return min(tiles, 4) + 3 * ranged + 1.5 * len(attack.on_hit)


def modifier_worth(game: Game, modifier: Modifier) -> float:
    worth = _modifier_worth(game.content, game.hero_type, modifier)
    if formulas := stat_formulas(modifier.stats):
        worth += stats_worth(game.hero_type, {stat: steady_value(game, each) for stat, each in formulas})
    return worth


@per_content
def _modifier_worth(content: Content, hero: HeroType, modifier: Modifier) -> float:
    worth = stats_worth(hero, fixed_stats(modifier.stats)) + TRIGGER * len(modifier.triggers)
    worth += ABILITY * len(modifier.abilities) + TRIGGER * bool(modifier.absorbs)
    worth += sum(SHOTS.get(key, 0) * min(amount, 300) for key, amount in changes(modifier.shots).items())
    worth += sum(modifier.resist.values()) + sum(modifier.slays.values()) + len(modifier.immune) / 2
    if isinstance(modifier, Item) and modifier.attack:
        worth += _attack_worth(content.attacks[modifier.attack])
    return worth + 3 * modifier.reveals_secrets


def gear_worth(game: Game, gear: Gear) -> float:
    modifiers = gear_modifiers(game.content, gear)
    return stats_worth(game.hero_type, gear.stats) + sum([modifier_worth(game, each) for each in modifiers])


def gain_from(game: Game, loot: Loot) -> float:
    """How much better off the hero would be for taking this now."""
    item = game.content.items[loot.item]
    if not is_identified(game, item):
        return 0 if item.slot in game.run.gear else USABLE
    if loot.gear:
        worn = game.run.gear.get(item.slot or "")
        return gear_worth(game, loot.gear) - (gear_worth(game, worn) if worn else -0.1)
    gain = max(0.1, modifier_worth(game, item)) if item.is_kept else 0
    gain += USABLE * bool(item.use)
    if item.counters:
        # The first few bombs and keys matter, and a heap of them does not.
        gain += sum(
            count / (1 + abs(counter_value(game, each))) ** 2 for each, count in item.counters.items()
        )
    return gain + (effects_worth(game, item.do) if item.do else 0)


def plain_bomb(game: Game) -> PlaceBomb | None:
    """What the bomb key does, if it is ready and only drops a bomb."""
    ability = ready_on(game, "bomb")
    first = ability.do[0] if ability and ability.do and not (ability.aim or ability.if_) else None
    return first if isinstance(first, PlaceBomb) else None


def answer_worth(game: Game, answer: Answer, depth: int = 0) -> float:
    """A hidden one is a gamble, and worth a try."""
    return 1 if answer.hidden else effects_worth(game, answer.do, depth)


def offered_answers(game: Game, question: str) -> list[Answer]:
    answers = game.content.questions[question].answers.values()
    return [answer for answer in answers if holds(answer.if_, preview(game, other=game.hero))]


def effects_worth(game: Game, do: list[Effect], depth: int = 0) -> float:
    return sum(_effect_worth(game, effect, depth) for effect in do)


def _effect_worth(game: Game, effect: Effect, depth: int) -> float:
    hero, sheet = game.hero, game.sheets[game.hero]
    scope, point = preview(game, other=hero), WHOLE_HEALTH / sheet.max_hp
    match effect:
        case Heal():
            amount, missing = evaluate(effect.amount, scope), sheet.max_hp - hero.hp
            return min(amount, missing) * point if missing >= min(amount, sheet.max_hp / 2) / 2 else -0.2
        case Damage(area=None):
            amount = evaluate(effect.amount, scope)
            return -amount * point * (0.5 if hero.hp - amount > sheet.max_hp * 0.6 else 5)
        case ChangeStat():
            return stats_worth(game.hero_type, {effect.stat: evaluate(effect.by, scope)})
        case Status():
            return (
                0
                if effect.apply in hero.statuses
                else modifier_worth(game, game.content.statuses[effect.apply])
            )
        case Give() | Drop() | Offer() | OfferBoons():
            return PRIZE
        case StartFight():
            return 1 if hero.hp >= sheet.max_hp * 0.8 else -PRIZE
        case Ask() if depth < 3:
            answers = offered_answers(game, effect.question)
            return max((answer_worth(game, answer, depth + 1) for answer in answers), default=0)
        case Summon() if effect.named_side(game.content) == HERO_SIDE:
            return PRIZE
        case ChangeSide(to="hero"):
            return PRIZE
        case Pick() if depth < 3:
            return mean(effects_worth(game, each.do, depth + 1) for each in effect.one_of.values())
        case Group() if depth < 3:
            return effects_worth(game, effect.do, depth + 1)
        case RunRoutine() if depth < 3:
            return effects_worth(game, game.content.routines[effect.routine].do, depth + 1)
    return 0.01
