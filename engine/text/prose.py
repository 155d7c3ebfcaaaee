"""Effects, triggers and whole definitions put into words for the player."""

from collections.abc import Iterator

from engine.model.content import Content
from engine.model.families.effect import Effect
from engine.model.kinds.abilities import Ability, Routine
from engine.model.kinds.creatures import AttackType
from engine.model.kinds.items import Affix, Item
from engine.model.kinds.modifiers import Bearer, Curse, Modifier, StatusType, Trigger
from engine.model.stats import changes, stat_amounts, stat_formulas
from engine.model.values import OWN_SIDE, Model
from engine.text.names import currency_name, quantity
from engine.text.phrases import Phrases, plural, sentence
from engine.text.rules import written_rule

MOST_ROUTINES_TOLD = 20
"""In one description. Later ones are only named."""
_COUNTED_IN_SHOTS = {
    "count": ("shot", "at a time"),
    "pierce": ("foe", "pierced by each shot"),
    "bounce": ("bounce", "off walls"),
}


def _shot_change(key: str, amount: float) -> str:
    if key == "beam":
        return "shots become beams"
    if key == "home":
        return "shots bend toward foes" if amount > 0 else "shots bend less"
    if key == "spread":
        return f"shots fan {abs(amount):g}° {'wider' if amount > 0 else 'closer'}"
    if key in ("speed", "range"):
        return f"{amount:+g} shot {key}"
    noun, rest = _COUNTED_IN_SHOTS[key]
    return f"{'+' if amount > 0 else '-'}{plural(abs(amount), noun)} {rest}"


class Prose(Phrases):
    def __init__(
        self,
        content: Content,
        you: bool = True,
        turns: bool = False,
        depth: int | None = None,
        campaign: str | None = None,
    ) -> None:
        """With a `campaign`, what happens only in another is left out."""
        super().__init__(content, you, turns, depth)
        self.campaign = campaign
        self._routines_told = 0

    def _gated(self, effect: Effect) -> str:
        text, gate = effect.describe(self), effect.if_
        if gate is None:
            return text
        otherwise = self.effects(effect.else_)
        if self.campaign and (settled := gate.settled_in(self.campaign)) is not None:
            return text if settled else otherwise
        if not text:
            return otherwise and f"{otherwise} (unless {self.condition(gate)})"
        # After a list of effects, it would seem to belong to the last of them.
        if any(branch.do for branch in effect.branches()):
            return f"{gate.lead}{self.condition(gate)}: {text}{otherwise and '; else '}{otherwise}"
        return f"{text} (if {self.condition(gate)}{otherwise and '; else '}{otherwise})"

    def effects(self, do: list[Effect]) -> str:
        return ", ".join(filter(None, map(self._gated, do)))

    def trigger(self, trigger: Trigger) -> str:
        when = trigger.when
        self.event_amount, start = when.amount, when.describe(self)
        if trigger.if_:
            start += f" ({trigger.if_.lead}{self.condition(trigger.if_)})"
        with self.calling_other(when.other or "them"):
            action, otherwise = self.effects(trigger.do), self.effects(trigger.else_)
        action = f"{action or 'nothing'}; else {otherwise}" if otherwise else action
        pause = f", at most once in {self.time(trigger.cooldown)}" if trigger.cooldown else ""
        pause = pause.replace("once in 1 turn", "once a turn")
        return self.or_its_rule(trigger, sentence(f"{start}: {action}{pause}") if action else "")

    def or_its_rule(self, part: Model, generated: str) -> str:
        """The text is generated in any case, as that is how the statuses in it come to be explained."""
        return generated if (rule := written_rule(self, part)) is None else rule

    def routine(self, routine: Routine, given: dict[str, float | str]) -> str:
        self._routines_told += 1
        if self._routines_told > MOST_ROUTINES_TOLD:
            return routine.name.lower()
        amounts: dict[str, float | str] = {**routine.takes, **given}
        texts = {name: self.amount(amount)[:80] for name, amount in amounts.items()}
        before, self.arguments = self.arguments, {k: f"({v})" if " " in v else v for k, v in texts.items()}
        text, self.arguments = self.effects(routine.do), before
        return text

    def ability(self, ability: Ability) -> str:
        """What it does, and then on what terms."""
        does = [ability.aim.describe(self) if ability.aim else "", self.effects(ability.do)]
        costs = [
            f"({self.amount(n)}) {currency_name(self.content, each).lower()}"
            if isinstance(n, str)
            else quantity(self.content, each, n)
            for each, n in ability.cost.items()
        ]
        rule = written_rule(self, ability)
        refill = ability.refill and ability.refill.describe(self)
        terms = [
            ", ".join(filter(None, does)) if rule is None else rule.rstrip("."),
            ability.if_ and rule is None and f"only {ability.if_.lead}{self.condition(ability.if_)}",
            rule is not None and ability.aim and ability.aim.picks != "direction" and f"aimed {does[0]}",
            costs and f"costs {' and '.join(costs)}",
            ability.cooldown and f"cooldown {self.time(ability.cooldown)}",
            ability.charges
            and plural(ability.charges, "charge")
            + f", of which a use spends {ability.spends}" * (ability.spends > 1),
            refill and (f"regains one {refill}" if ability.charges else f"ready again {refill}"),
            ability.free and "takes no time",
        ]
        return ". ".join(sentence(each) for each in terms if each and isinstance(each, str))

    def attack(self, attack: AttackType) -> str:
        parts = []
        if attack.area and attack.damage != 0:
            where = self.placed(attack.area, attack.at)
            if attack.at == "hero" and attack.range:
                where += f", from up to {plural(attack.range, 'tile')} away"
            parts.append(f"hit {where}")
        parts += [self.effects(attack.on_hit), self.effects(attack.do)]
        return self.or_its_rule(attack, ", ".join(filter(None, parts)))

    def explained(self, bearer: Bearer, stats: bool = True) -> list[str]:
        """Its properties and its fixed affixes, then what each status that they name does."""
        affixes = (
            [self.content.affixes[each] for each in bearer.affixes]
            if isinstance(bearer, Item) and stats
            else []
        )
        lines = [line for each in (bearer, *affixes) for line in self.properties(each, stats)]
        return lines + self.statuses_named(bearer.id)

    def statuses_named(self, *but: str) -> list[str]:
        """What each does, and then each that those name."""
        lines, waiting = [], [each for each in self._named if each.id not in but]
        for status in waiting:
            inner = Prose(self.content, isinstance(status, Curse), self.turns, self.depth)
            does = "; ".join(each.rstrip(".") for each in inner.properties(status))
            lines += [f"({status.name}: {does or status.description})"] if does or status.description else []
            waiting += [each for each in inner._named if each not in waiting and each.id not in but]
        return lines

    def properties(self, bearer: Bearer, stats: bool = True) -> Iterator[str]:
        """Everything that a creature, or a thing that is carried, does. One line each."""
        if isinstance(bearer, StatusType) and (rule := written_rule(self, bearer)) is not None:
            yield rule
            return
        name, self.roll = self.content.name_of, bearer.roll if isinstance(bearer, Affix) else 1
        if changed := stat_amounts(bearer.stats).items() if stats else stat_formulas(bearer.stats):
            yield ", ".join(self.stat_change(stat, amount) for stat, amount in changed)
        for ability in bearer.abilities if isinstance(bearer, Modifier) else ():
            yield f"{name(ability, ['abilities'])}: {self.ability(self.content.abilities[ability])}"
        if isinstance(bearer, Item):
            if bearer.attack:
                attack = self.content.attacks[bearer.attack]
                yield "Attack: " * (attack.rule is None) + self.attack(attack)
            if bearer.use:
                yield f"Use: {self.ability(self.content.abilities[bearer.use])}"
            if bearer.counters:
                yield ", ".join(
                    f"+{quantity(self.content, each, count)}" for each, count in bearer.counters.items()
                )
            if action := self.or_its_rule(bearer, self.effects(bearer.do)):
                yield sentence(action)
            if bearer.imbues:
                yield f"In crafting, it makes gear {name(bearer.imbues, ['affixes'])}"
        if shots := changes(bearer.shots):
            yield sentence(", ".join(_shot_change(key, amount) for key, amount in shots.items()))
        for kind, share in bearer.resist.items():
            element = name(kind, ["damage_types"]).lower()
            less = f"Take {abs(share):.0%} {'less' if share > 0 else 'more'} {element} damage"
            yield f"Unhurt by {element} damage" if share >= 1 else less
        yield from (
            f"{extra:+g} damage against {tag.replace('_', ' ')} foes" for tag, extra in bearer.slays.items()
        )
        yield from (f"Immune to {self.mention(self.content.statuses[each]).name}" for each in bearer.immune)
        if bearer.absorbs:
            yield f"Damage comes off {name(bearer.absorbs, ['counters']).lower()} first"
        if bearer.lure:
            yield f"Foes are {'more' if bearer.lure > 0 else 'less'} likely to go for it"
        if bearer.spares_allies:
            yield "Attacks and shots pass allies by"
        if isinstance(bearer, StatusType) and bearer.side:
            yield "Counts as on " + (
                "the giver's side" if bearer.side == OWN_SIDE else self.side(bearer.side)
            )
        if isinstance(bearer, StatusType) and bearer.silences:
            yield "Nothing else that it has takes effect"
        if isinstance(bearer, StatusType) and bearer.movement:
            yield sentence(bearer.movement.reads)
        if isinstance(bearer, StatusType) and bearer.stacks > 1:
            yield f"Stacks up to {bearer.stacks} times"
        if isinstance(bearer, Modifier) and bearer.reveals_secrets:
            yield "Shows secret doors"
        if isinstance(bearer, StatusType) and (bearer.stuns or bearer.roots):
            yield "Cannot attack, and an enemy cannot move" if bearer.stuns else "Cannot walk"
        if isinstance(bearer, Curse) and bearer.enemy_trait:
            does = Prose(self.content, False, self.turns).properties(self.content.traits[bearer.enemy_trait])
            yield from (f"Every enemy: {line}" for line in does)
        if isinstance(bearer, Affix) and bearer.random_trait:
            yield "Lends its wearer an enemy's trait"
        yield from filter(None, map(self.trigger, bearer.triggers.values()))
