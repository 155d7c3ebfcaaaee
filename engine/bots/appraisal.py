"""What things are worth to a bot. One point of power is worth 4."""

from math import log1p
from statistics import mean

from engine.bots.adding import total
from engine.model.amounts import evaluate
from engine.model.content import Content, per_content
from engine.model.families.condition import holds
from engine.model.families.effect import Effect
from engine.model.kinds.creatures import HeroType
from engine.model.kinds.items import Item
from engine.model.kinds.modifiers import Modifier, StatusType
from engine.model.kinds.places import Answer
from engine.model.stats import STATS as BUILT_IN
from engine.model.stats import changes, fixed_stats, stat_amounts, stat_formulas
from engine.model.values import HEALTH, HERO_SIDE
from engine.rules.fork import fork
from engine.rules.items.knowledge import is_identified
from engine.rules.items.paying import holding
from engine.rules.items.shops import price_of
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value, steady_value
from engine.rules.run.scope import preview, scope_of
from engine.rules.run.sheets import gear_modifiers
from engine.rules.state import Gear, Loot
from engine.rules.stepping import conclude
from engine.rules.turns.abilities import ready_on
from engine.words.effects.attacking import PlaceBomb
from engine.words.effects.flow import Group, Pick, RunRoutine
from engine.words.effects.ground import Drop
from engine.words.effects.health import ChangeStat, Damage, Heal
from engine.words.effects.items import Give, LayCurse
from engine.words.effects.rooms import ChangeTiles, StartFight
from engine.words.effects.speaking import Ask, Craft, Offer, OfferBoons
from engine.words.effects.statuses import Status
from engine.words.effects.summoning import ChangeSide, Summon

STATS = {"power": 4, "defense": 7, "speed": 1, "fire_rate": 10, "push": 1.5, "shield": 2, "dodge": 1}
WHOLE_HEALTH = 20
UNTRIED = 2
"""What does more than add numbers, to a bot that has not seen it work."""
PRIZE = 5
CURIOSITY = 0.01
COUNTED = 0.12
"""One of anything that the panel counts."""
SAVINGS = 2.5
PASSING = 0.3
"""The share of a status's worth that is left, as it will wear off."""
DEEPEST = 3
_Formulas = list[tuple[str, str]]


def stats_worth(hero: HeroType, stats: dict[str, float]) -> float:
    """Of the stats that the rules read. What a declared one does shows only in a trial."""
    others = 0.0
    for stat, amount in stats.items():
        others += STATS.get(stat, 0) * amount
    return stats.get("max_hp", 0) * WHOLE_HEALTH / hero.hp + others


@per_content
def shown_counters(content: Content) -> list[str]:
    return [each.id for each in content.counters.values() if each.show]


def belongings_worth(game: Game) -> float:
    """What the hero takes from one fight to the next, health and gear aside."""
    counted = total(counter_value(game, each) for each in shown_counters(game.content))
    things = total(game.run.items.values()) / 3 + len(game.run.abilities) + len(game.run.prompts)
    return stats_worth(game.hero_type, game.hero.bonus) + COUNTED * counted + UNTRIED * things


def needs_a_trial(modifier: Modifier) -> bool:
    acts = modifier.triggers or modifier.abilities or changes(modifier.shots) or modifier.absorbs
    is_wielded = isinstance(modifier, Item) and (modifier.attack or modifier.use)
    return bool(acts or is_wielded or set(stat_amounts(modifier.stats)).difference(BUILT_IN))


@per_content
def _reading(content: Content, hero: HeroType, modifier: Modifier) -> tuple[float, _Formulas, bool]:
    """The worth of its fixed numbers, its stats that are formulas, and whether it needs a trial."""
    worth = stats_worth(hero, fixed_stats(modifier.stats))
    worth += total(modifier.resist.values()) + total(modifier.slays.values()) + len(modifier.immune) / 2
    return worth + 3 * modifier.reveals_secrets, stat_formulas(modifier.stats), needs_a_trial(modifier)


def plain_bomb(game: Game) -> PlaceBomb | None:
    """What the bomb key does, if it is ready and only drops a bomb."""
    ability = ready_on(game, "bomb")
    first = ability.do[0] if ability and ability.do and not (ability.aim or ability.if_) else None
    return first if isinstance(first, PlaceBomb) else None


def cost_of(game: Game, ware: Loot) -> float:
    """A price weighs more in a thin purse, and less in a shop where everything is dear."""
    shop, price = game.content.shops[ware.shop or ""], price_of(game, ware)
    if shop.currency == HEALTH:
        return price * WHOLE_HEALTH / game.sheets[game.hero].max_hp / 2
    usual = max(1, mean(price_of(game, Loot(each, shop=shop.id)) for each in shop.prices))
    held = max(price, holding(game, shop.currency))
    return SAVINGS * (log1p(held / usual) - log1p((held - price) / usual))


class Appraisal:
    """It reads the numbers, and guesses at the rest. A subclass puts the rest to a trial."""

    def behaviour_worth(self, game: Game, modifier: Modifier) -> float:
        return 0 if isinstance(modifier, StatusType) else UNTRIED

    def declared_worth(self, game: Game, stat: str, amount: float) -> float:
        return amount

    def modifier_worth(self, game: Game, modifier: Modifier) -> float:
        worth, formulas, does_more = _reading(game.content, game.hero_type, modifier)
        if formulas:
            worth += stats_worth(game.hero_type, {stat: steady_value(game, each) for stat, each in formulas})
        return worth + (self.behaviour_worth(game, modifier) if does_more else 0)

    def _stats_worth(self, game: Game, stats: dict[str, float]) -> float:
        worth = stats_worth(game.hero_type, stats)
        for stat in stats if game.content.stats else ():
            worth += 0 if stat in BUILT_IN else self.declared_worth(game, stat, stats[stat])
        return worth

    def gear_worth(self, game: Game, gear: Gear) -> float:
        worths = [self.modifier_worth(game, each) for each in gear_modifiers(game.content, gear)]
        return self._stats_worth(game, gear.stats) + total(worths)

    def gain_from(self, game: Game, loot: Loot) -> float:
        """How much better off the hero would be for taking this now, at its price if it has one."""
        gain = self._gain_from(game, loot)
        return gain - cost_of(game, loot) if loot.shop and gain > 0 else gain

    def _gain_from(self, game: Game, loot: Loot) -> float:
        item = game.content.items[loot.item]
        if not is_identified(game, item):
            return 0 if item.slot in game.run.gear else UNTRIED
        if loot.gear:
            worn = game.run.gear.get(item.slot or "")
            return self.gear_worth(game, loot.gear) - (self.gear_worth(game, worn) if worn else -0.1)
        gain = self.modifier_worth(game, item) + 0.1 if item.is_kept else 0
        if item.counters:
            # The first few bombs and keys matter, and a heap of them does not.
            gain += total(
                count / (1 + abs(counter_value(game, each))) ** 2 for each, count in item.counters.items()
            )
        return gain + (self.effects_worth(game, item.do) if item.do else 0)

    def answer_worth(self, game: Game, answer: Answer, depth: int = 0) -> float:
        """A hidden one is a gamble, and worth a try."""
        return 1 if answer.hidden else self.effects_worth(game, answer.do, depth)

    def effects_worth(self, game: Game, do: list[Effect], depth: int = 0) -> float:
        worth = 0.0
        for effect in do:
            happens = effect.if_ is None or effect.if_.holds(preview(game, other=game.hero))
            worth += (
                self._effect_worth(game, effect, depth)
                if happens
                else self.effects_worth(game, effect.else_, depth)
            )
        return worth

    def _effect_worth(self, game: Game, effect: Effect, depth: int) -> float:
        hero, sheet, content = game.hero, game.sheets[game.hero], game.content
        scope, point = preview(game, other=hero), WHOLE_HEALTH / sheet.max_hp
        match effect:
            case Heal():
                amount, missing = evaluate(effect.amount, scope), sheet.max_hp - hero.hp
                return min(amount, missing) * point if missing >= min(amount, sheet.max_hp / 2) / 2 else -0.2
            case Damage(area=None):
                amount = evaluate(effect.amount, scope)
                return -amount * point * (0.5 if hero.hp - amount > sheet.max_hp * 0.6 else 5)
            case ChangeStat():
                return self._stats_worth(game, {effect.stat: evaluate(effect.by, scope)})
            case Status() if effect.apply not in hero.statuses:
                return PASSING * self.modifier_worth(game, content.statuses[effect.apply])
            case Give() | Drop() | Offer() | OfferBoons() | ChangeSide(to="hero"):
                return PRIZE
            case Summon() if effect.named_side(content) == HERO_SIDE:
                return PRIZE
            case LayCurse():
                # It cannot tell what a whole floor of that would cost.
                return -WHOLE_HEALTH
            case StartFight():
                return 1 if hero.hp >= sheet.max_hp * 0.8 else -PRIZE
            case Ask() | Pick() | Group() | RunRoutine() if depth >= DEEPEST:
                return CURIOSITY
            case Ask():
                answers = content.questions[effect.question].answers.values()
                offered = [each for each in answers if holds(each.if_, scope)]
                return max((self.answer_worth(game, each, depth + 1) for each in offered), default=0)
            case Pick():
                return mean(self.effects_worth(game, each.do, depth + 1) for each in effect.one_of.values())
            case Group():
                return self.effects_worth(game, effect.do, depth + 1)
            case RunRoutine():
                return self.effects_worth(game, content.routines[effect.routine].do, depth + 1)
        is_scenery = effect.only_tells or effect.ends_floor or isinstance(effect, ChangeTiles | Craft)
        return CURIOSITY + (0 if is_scenery else _tried_on_a_fork(game, effect))


def _tried_on_a_fork(game: Game, effect: Effect) -> float:
    def standing() -> float:
        allies = total(each.side == twin.hero.side for each in twin.awake)
        health = WHOLE_HEALTH * twin.hero.hp / game.sheets[game.hero].max_hp
        return belongings_worth(twin) + health + PRIZE * allies - (1000 if twin.hero.hp <= 0 else 0)

    twin = fork(game)
    twin.run.prompts.clear()
    before = standing()
    scope_of(twin, twin.hero, twin.hero).apply([effect])
    conclude(twin)
    return standing() - before


GUESS = Appraisal()
