"""Effects, triggers and whole definitions put into words for the player."""

from collections.abc import Iterator

from engine.model.content import Content
from engine.model.families.effect import Effect
from engine.model.kinds.creatures import AttackType
from engine.model.kinds.items import Affix, Item
from engine.model.kinds.modifiers import Bearer, Curse, Modifier, StatusType, Trigger
from engine.model.stats import changes
from engine.text.phrases import Phrases, plural, sentence

_STATS = {
    "max_hp": "max health",
    "shield": "defense from the front",
    "weight": "against pushes",
    "dodge": "dodge distance",
    "push": "push distance",
}
_COUNTED_IN_SHOTS = {
    "count": ("shot", "at a time"),
    "pierce": ("foe", "pierced by each shot"),
    "bounce": ("bounce", "off walls"),
}


def stat_name(stat: str) -> str:
    return _STATS.get(stat, stat.replace("_", " "))


def stat_change(stat: str, amount: float) -> str:
    return f"{amount:+.0%} fire rate" if stat == "fire_rate" else f"{amount:+g} {stat_name(stat)}"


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
        self._statuses_named: dict[str, None] = {}

    def mention_status(self, status: str) -> StatusType:
        """`explained` then says what it does."""
        self._statuses_named[status] = None
        return self.content.statuses[status]

    def _gated(self, effect: Effect) -> str:
        text, gate = effect.describe(self), effect.if_
        if not (text and gate):
            return text
        settled = gate.settled_in(self.campaign) if self.campaign else None
        return f"{text} (if {self.condition(gate)})" if settled is None else text if settled else ""

    def effects(self, do: list[Effect]) -> str:
        return ", ".join(filter(None, map(self._gated, do)))

    def trigger(self, trigger: Trigger) -> str:
        when = trigger.when
        self.event_amount, start = when.amount, when.describe(self)
        if trigger.if_:
            start += f" ({trigger.if_.lead}{self.condition(trigger.if_)})"
        self.names["other"] = when.other or "them"
        action = self.effects(trigger.do)
        self.names["other"] = "them"
        pause = f", at most once in {self.time(trigger.cooldown)}" if trigger.cooldown else ""
        pause = pause.replace("once in 1 turn", "once a turn")
        return sentence(f"{start}: {action}{pause}") if action else ""

    def attack(self, attack: AttackType) -> str:
        parts = [f"hit {attack.area.describe(self)}"] if attack.area and attack.damage != 0 else []
        return ", ".join(filter(None, [*parts, self.effects(attack.on_hit), self.effects(attack.do)]))

    def explained(self, bearer: Bearer, stats: bool = True) -> list[str]:
        """Its properties and its fixed affixes, then what each status that they name does."""
        affixes = (
            [self.content.affixes[each] for each in bearer.affixes]
            if isinstance(bearer, Item) and stats
            else []
        )
        lines = [line for each in (bearer, *affixes) for line in self.properties(each, stats)]
        for status in (
            self.content.statuses[each] for each in list(self._statuses_named) if each != bearer.id
        ):
            does = "; ".join(Prose(self.content, False, self.turns).properties(status))
            lines += [f"({status.name}: {does or status.description})"] if does or status.description else []
        return lines

    def properties(self, bearer: Bearer, stats: bool = True) -> Iterator[str]:
        """Everything that a creature, or a thing that is carried, does. One line each."""
        name = self.content.name_of
        if stats and isinstance(bearer, Modifier) and (changed := changes(bearer.stats)):
            yield ", ".join(stat_change(stat, amount) for stat, amount in changed.items())
        if isinstance(bearer, Item):
            if bearer.attack:
                yield f"Attack: {self.attack(self.content.attacks[bearer.attack])}"
            if bearer.purse and (held := changes(bearer.purse)):
                yield ", ".join(
                    f"+{count} {kind if count > 1 else kind[:-1]}" for kind, count in held.items()
                )
            if action := self.effects(bearer.do):
                yield sentence(action)
            if bearer.imbues:
                yield f"In a recipe it adds {name(bearer.imbues, ['affixes'])}"
        if shots := changes(bearer.shots):
            yield sentence(", ".join(_shot_change(key, amount) for key, amount in shots.items()))
        for kind, share in bearer.resist.items():
            element = name(kind, ["damage_types"]).lower()
            yield f"Take {abs(share):.0%} {'less' if share > 0 else 'more'} {element} damage"
        yield from (
            f"{extra:+g} damage against {tag.replace('_', ' ')} foes" for tag, extra in bearer.slays.items()
        )
        yield from (f"Immune to {name(status, ['statuses'])}" for status in bearer.immune)
        if isinstance(bearer, Modifier) and bearer.reveals_secrets:
            yield "Shows secret doors"
        if isinstance(bearer, StatusType) and (bearer.stuns or bearer.roots):
            yield "Cannot attack" if bearer.stuns else "Cannot walk"
        if isinstance(bearer, Curse) and bearer.enemy_trait:
            does = Prose(self.content, False, self.turns).properties(self.content.traits[bearer.enemy_trait])
            yield from (f"Every enemy: {line}" for line in does)
        if isinstance(bearer, Affix) and bearer.random_trait:
            yield "Lends its wearer an enemy's trait"
        yield from filter(None, map(self.trigger, bearer.triggers.values()))
