"""What things are worth to a bot, judged from their definitions. One point of power is worth 4."""

from engine.logic.amounts import evaluate
from engine.logic.conditions import holds
from engine.logic.geometry import NORTH, offsets
from engine.logic.prose import changes
from engine.model import effects
from engine.model.creatures import AttackType
from engine.model.items import Item
from engine.model.modifiers import Modifier
from engine.model.places import Answer
from engine.rules.game import Game
from engine.rules.inventory import is_kept
from engine.rules.scope import preview
from engine.rules.sheets import gear_modifiers
from engine.rules.state import Gear, Loot

STATS = {"power": 4, "defense": 7, "speed": 1, "fire_rate": 10, "push": 1.5, "shield": 2, "dodge": 1}
SHOTS = {"count": 3, "speed": 0.3, "range": 0.3, "pierce": 0.5, "home": 0.01, "bounce": 1, "beam": 6}
WHOLE_HEALTH = 20
TRIGGER = 3
PRIZE = 5


def _stats_worth(game: Game, stats: dict[str, float]) -> float:
    health = stats.get("max_hp", 0) * WHOLE_HEALTH / game.hero_type.hp
    return health + sum(STATS.get(stat, 0) * amount for stat, amount in stats.items())


def _attack_worth(attack: AttackType) -> float:
    tiles = len(offsets(attack.area, NORTH)) if attack.area else 0
    ranged = any(isinstance(each, effects.Shoot) for each in attack.do)
    return min(tiles, 4) + 3 * ranged + 1.5 * len(attack.on_hit)


def modifier_worth(game: Game, modifier: Modifier) -> float:
    def appraise() -> float:
        worth = _stats_worth(game, changes(modifier.stats)) + TRIGGER * len(modifier.triggers)
        worth += sum(SHOTS.get(key, 0) * min(amount, 300) for key, amount in changes(modifier.shots).items())
        worth += sum(modifier.resist.values()) + sum(modifier.slays.values()) + len(modifier.immune) / 2
        if isinstance(modifier, Item) and modifier.attack:
            worth += _attack_worth(game.content.attacks[modifier.attack])
        return worth + 3 * modifier.reveals_secrets

    return game.content.derived((modifier, game.hero_type, "worth"), appraise)


def gear_worth(game: Game, gear: Gear) -> float:
    modifiers = gear_modifiers(game.content, gear)
    return _stats_worth(game, gear.stats) + sum(modifier_worth(game, each) for each in modifiers)


def gain_from(game: Game, loot: Loot) -> float:
    """How much better off the hero would be for taking this now."""
    item = game.content.items[loot.item]
    if loot.gear:
        worn = game.run.gear.get(item.slot or "")
        return gear_worth(game, loot.gear) - (gear_worth(game, worn) if worn else -0.1)
    gain = max(0.1, modifier_worth(game, item)) if is_kept(item) else 0
    if item.purse:
        # The first few bombs and keys matter, and a heap of them does not.
        held = game.run.purse
        gain += sum(count / (1 + held[kind]) ** 2 for kind, count in changes(item.purse).items())
    return gain + (effects_worth(game, item.do) if item.do else 0)


def offered_answers(game: Game, question: str) -> list[Answer]:
    answers = game.content.questions[question].answers.values()
    return [answer for answer in answers if holds(answer.if_, preview(game, other=game.hero))]


def effects_worth(game: Game, do: list[effects.Effect], depth: int = 0) -> float:
    return sum(_effect_worth(game, effect, depth) for effect in do)


def _effect_worth(game: Game, effect: effects.Effect, depth: int) -> float:
    hero, sheet = game.hero, game.sheet(game.hero)
    scope, point = preview(game, other=hero), WHOLE_HEALTH / sheet.max_hp
    match effect:
        case effects.Heal():
            amount, missing = evaluate(effect.amount, scope), sheet.max_hp - hero.hp
            return min(amount, missing) * point if missing >= min(amount, sheet.max_hp / 2) / 2 else -0.2
        case effects.Damage(area=None):
            amount = evaluate(effect.amount, scope)
            return -amount * point * (0.5 if hero.hp - amount > sheet.max_hp * 0.6 else 5)
        case effects.ChangeStat():
            return _stats_worth(game, {effect.stat: evaluate(effect.by, scope)})
        case effects.Status():
            return (
                0
                if effect.apply in hero.statuses
                else modifier_worth(game, game.content.statuses[effect.apply])
            )
        case effects.Give() | effects.Drop() | effects.Offer() | effects.OfferBoons():
            return PRIZE
        case effects.StartFight():
            return 1 if hero.hp >= sheet.max_hp * 0.8 else -PRIZE
        case effects.Ask() if depth < 3:
            answers = offered_answers(game, effect.question)
            return max((effects_worth(game, answer.do, depth + 1) for answer in answers), default=0)
    return 0.01
