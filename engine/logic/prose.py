"""Effects, triggers and whole definitions put into words for the player."""

from collections.abc import Iterator
from functools import lru_cache

from engine.logic.phrases import Phrases, plural, sentence
from engine.model import conditions as cond
from engine.model import effects, moments, movement
from engine.model.areas import Area
from engine.model.content import FOE_KINDS, Content
from engine.model.creatures import AttackType
from engine.model.items import Affix, Item
from engine.model.modifiers import Bearer, Curse, Modifier, StatusType, Trigger
from engine.model.shapes import word_of
from engine.model.values import Model

_MOMENTS = {
    moments.Hit: "on a hit",
    moments.WasHurt: "when hurt",
    moments.Killed: "on a kill",
    moments.Died: "on death",
    moments.Attacked: "on each attack",
    moments.Dodged: "on a dodge",
    moments.Moved: "on each step",
    moments.Waited: "on waiting",
    moments.Pushed: "on a push",
    moments.WasPushed: "when pushed",
    moments.Spawned: "at the start",
    moments.PickedUp: "on a pickup",
    moments.Bought: "on a purchase",
    moments.PlacedBomb: "on placing a bomb",
    moments.Crafted: "on crafting",
    moments.EnteredRoom: "on entering a new room",
    moments.ClearedRoom: "on clearing a room",
    moments.EnteredFloor: "on a new floor",
    moments.ClearedFloor: "on clearing a floor",
    moments.FoundSecret: "on finding a secret",
    moments.Fled: "on fleeing",
    moments.BeatBoss: "on beating a boss",
    moments.SteppedOn: "when stepped on",
    moments.Used: "when used",
    moments.Broken: "when broken",
}
_MOVEMENTS = {
    movement.Chase: "chases you",
    movement.KeepDistance: "keeps its distance",
    movement.Orbit: "circles you",
    movement.Charge: "lines up with you",
    movement.Guard: "guards its allies",
    movement.Flee: "runs from you",
    movement.Wander: "wanders",
    movement.Stay: "stays where it is",
}
_OTHERS = {
    moments.WasHurt: "the attacker",
    moments.Died: "the killer",
    moments.Dodged: "an enemy passed through",
    moments.WasPushed: "the pusher",
    moments.SteppedOn: "whoever did",
}
_AMOUNTS = {
    moments.Hit: "the damage",
    moments.WasHurt: "the damage",
    moments.Bought: "the price",
    moments.EnteredRoom: "its enemies",
}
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


@lru_cache(maxsize=4096)
def changes(record: Model) -> dict[str, float]:
    """The fields of a `stats` or `shots` mapping that are not zero."""
    return {name: getattr(record, name) for name in type(record).__struct_fields__ if getattr(record, name)}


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

    def movement(self, how: movement.Movement) -> str:
        return _MOVEMENTS[type(how)]

    def _whom(self, effect: effects.Effect) -> str:
        who, area = self.names[effect.target], getattr(effect, "area", None)
        if area is None:
            return who
        crowd = {"others": "anyone"}.get(affects := getattr(effect, "affects", "others"), affects)
        return f"{crowd} in {self._placed(area, effect.target)}"

    def _placed(self, area: Area, centre: str) -> str:
        shape = self.area(area)
        return shape if centre == "self" else f"{shape.removesuffix(' around')} around {self.names[centre]}"

    def _action(self, effect: effects.Effect) -> str:
        name, whom = self.content.name_of, self._whom(effect)
        match effect:
            case effects.Damage():
                kind = f" {name(effect.type, ['damage_types']).lower()}" if effect.type else ""
                late = f" after {self.time(effect.delay)}" if effect.delay else ""
                amount = self.amount(effect.amount)
                return f"deal {f'({amount})' if ' ' in amount else amount}{kind} damage to {whom}{late}"
            case effects.Heal():
                return f"heal {whom} by {self.amount(effect.amount)}"
            case effects.Kill() | effects.Teleport():
                return f"{word_of(type(effect))} {whom}"
            case effects.Status():
                status = self.content.statuses[effect.apply]
                self._statuses_named[status.id] = None
                return f"give {whom} {status.name} {self.lasting(effect.lasts or status.lasts)}"
            case effects.Cure():
                return f"end {name(effect.status, ['statuses'])} on {whom}"
            case effects.Push():
                return f"{word_of(type(effect))} {whom} by {plural(effect.distance, 'tile')}"
            case effects.Dash():
                return "rush there"
            case effects.Summon():
                return f"summon {self.amount(effect.count)} {name(effect.enemy, FOE_KINDS)}"
            case effects.Shoot():
                noun = "beam" if effect.beam else "shot"
                shots = f"a {noun}" if effect.count == 1 else f"{effect.count} {noun}s"
                damage = (
                    "" if effect.damage == effects.Shoot().damage else f" for {self.amount(effect.damage)}"
                )
                leaves = f" that gives {name(effect.status, ['statuses'])}" if effect.status else ""
                return f"fire {shots}{leaves}{damage}, range {effect.range:g}"
            case effects.Attack():
                return f"start {name(effect.use, ['attacks'])}"
            case effects.ChangeTiles():
                where = (
                    self._placed(effect.area, effect.target)
                    if effect.area
                    else f"{self.owns[effect.target]} tile"
                )
                lasts = f" for {self.time(effect.seconds)}" if effect.seconds else ""
                return (
                    f"turn {where} to {name(effect.to, ['tiles']).lower() if effect.to else 'floor'}{lasts}"
                )
            case effects.Give(item=str(item)) | effects.Take(item=item):
                verb = "gain" if isinstance(effect, effects.Give) else "you lose"
                kept = " until it dies" if isinstance(effect, effects.Take) and effect.keep else ""
                return f"{verb} {self.amount(effect.count)} {name(item, ['items'])}{kept}"
            case effects.Give():
                return f"gain {name(effect.boon, ['boons']) if effect.boon else 'something'}"
            case effects.Snatch():
                return f"snatch what lies in {self.area(effect.area)}"
            case effects.Drop():
                return f"drop {name(effect.table, ['reward_tables']).lower()}"
            case effects.ChangeStat(by=int(by) | float(by)):
                return f"give {whom} {stat_change(effect.stat, by)} for good"
            case effects.OfferBoons():
                return f"choose one of {plural(effect.count, 'boon')}"
            case effects.RechargeDodge():
                return "recharge your dodge"
            case effects.ChangeStat():
                return (
                    f"change {self.owns[effect.target]} {stat_name(effect.stat)} by {self.amount(effect.by)}"
                )
            case effects.CountUp():
                counter = name(effect.counter, ["counters"]).lower()
                if effect.to is not None:
                    return f"set {counter} to {self.amount(effect.to)}"
                return f"add {self.amount(effect.by)} to {counter}"
            case effects.Say() | effects.Tell():
                return ""
        return word_of(type(effect)).replace("_", " ")

    def _settled(self, gate: cond.Condition) -> bool | None:
        """Whether a condition holds, if the campaign alone decides that."""
        if isinstance(gate, cond.Not):
            return None if (inner := self._settled(gate.value)) is None else not inner
        return gate.value == self.campaign if self.campaign and isinstance(gate, cond.InCampaign) else None

    def _gated(self, effect: effects.Effect) -> str:
        text, gate = self._action(effect), effect.if_
        if not (text and gate):
            return text
        settled = self._settled(gate)
        return f"{text} (if {self.condition(gate)})" if settled is None else text if settled else ""

    def effects(self, do: list[effects.Effect]) -> str:
        return ", ".join(filter(None, map(self._gated, do)))

    def trigger(self, trigger: Trigger) -> str:
        when = trigger.when
        self.event_amount = _AMOUNTS.get(type(when), "the amount")
        if isinstance(when, moments.Every):
            start = f"every {self.time(when.value)}".replace("every 1 turn", "every turn")
        elif isinstance(when, moments.HealthBelow):
            start = f"on falling below {when.value:.0%} health"
        else:
            start = _MOMENTS[type(when)]
        if trigger.if_:
            start += (
                f" ({'' if isinstance(trigger.if_, cond.Chance) else 'if '}{self.condition(trigger.if_)})"
            )
        self.names["other"] = _OTHERS.get(type(when), "them")
        action = self.effects(trigger.do)
        self.names["other"] = "them"
        pause = f", at most once in {self.time(trigger.cooldown)}" if trigger.cooldown else ""
        pause = pause.replace("once in 1 turn", "once a turn")
        return sentence(f"{start}: {action}{pause}") if action else ""

    def attack(self, attack: AttackType) -> str:
        parts = [f"hit {self.area(attack.area)}"] if attack.area and attack.damage != 0 else []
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
