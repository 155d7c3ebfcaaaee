"""Definitions put into words for the player."""

import re
from collections.abc import Iterator
from functools import lru_cache

from engine.logic.conditions import Situation, holds, quorum
from engine.model import areas, effects, moments, movement
from engine.model import conditions as cond
from engine.model.content import FOE_KINDS, Content
from engine.model.creatures import AttackType
from engine.model.formulas import COUNTER
from engine.model.items import Affix, Item
from engine.model.modifiers import Bearer, Modifier, StatusType, Trigger
from engine.model.shapes import word_of
from engine.model.values import Model

CARRIED_KINDS = ("items", "affixes", "boons", "curses", "synergies", "sets")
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
_SIGNS = {">=": "≥", "<=": "≤", "==": "=", "!=": "≠", "*": "×"}


def stat_name(stat: str) -> str:
    return "max health" if stat == "max_hp" else stat.replace("_", " ")


def stat_change(stat: str, amount: float) -> str:
    return f"{amount:+.0%} fire rate" if stat == "fire_rate" else f"{amount:+g} {stat_name(stat)}"


@lru_cache(maxsize=4096)
def changes(record: Model) -> dict[str, float]:
    """The fields of a `stats` or `shots` mapping that are not zero."""
    return {name: getattr(record, name) for name in type(record).__struct_fields__ if getattr(record, name)}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


class Prose:
    """`you` says whether the hero is the owner of what is described."""

    def __init__(self, content: Content, you: bool = True) -> None:
        self.content = content
        self.names = {"self": "you" if you else "it", "other": "them", "hero": "you"}
        self.owns = {"self": "your" if you else "its", "other": "their", "hero": "your"}

    def amount(self, amount: float | str) -> str:
        if not isinstance(amount, str):
            return f"{amount:g}"
        text = COUNTER.sub(lambda m: self.content.name_of(f"{m[1]}:{m[2]}", ["counters"]).lower(), amount)
        text = re.sub(r"\b(hero|self|other)\.(\w+)", lambda m: f"{self.owns[m[1]]} {m[2]}", text)
        text = re.sub(r"\b(room|floor|run)\.(?=[a-z])", r"\1 ", text).replace("event.amount", "the amount")
        text = re.sub(r"\bhp\b", "health", text.replace("_", " "))
        return re.sub(r"[<>=!]=|\*", lambda m: _SIGNS[m[0]], text)

    def condition(self, condition: cond.Condition, who: str = "self") -> str:
        content, subject = self.content, {"them": "they"}.get(self.names[who], self.names[who])
        has, be = ("has", "is") if subject == "it" else ("have", "are")
        if parts := quorum(condition):
            needed, texts = parts[0], [self.condition(each, who) for each in parts[1]]
            if needed in (1, len(texts)):
                return (" or " if needed == 1 else " and ").join(texts)
            return f"{needed} of: {'; '.join(texts)}"
        match condition:
            case cond.Not():
                return f"not ({self.condition(condition.value, who)})"
            case cond.Chance():
                odds = condition.value
                return f"{self.amount(odds) if isinstance(odds, str) else format(odds, '.0%')} chance"
            case cond.Check():
                return self.amount(condition.value)
            case cond.Cleared():
                return f"clear {content.name_of(condition.value, ['floors'])}"
            case cond.Deed():
                deed = content.deeds.get(condition.value)
                return (deed.description.rstrip(".") or deed.name) if deed else condition.value
            case cond.RoomsCleared():
                return f"clear every {content.name_of(condition.value, ['room_types']).lower()} room"
            case cond.InCampaign():
                return f"in {content.name_of(condition.value, ['campaigns'])}"
            case cond.HasTag():
                return f"{subject} {be} {condition.value.replace('_', ' ')}"
            case cond.HasStatus():
                return f"{subject} {has} {content.name_of(condition.value, ['statuses'])}"
            case cond.HasItem():
                return f"you carry {content.name_of(condition.value, CARRIED_KINDS)}"
            case cond.InRoom():
                return f"the room holds {content.name_of(condition.value, (*FOE_KINDS, 'items', 'tiles'))}"
            case cond.Other() | cond.Hero():
                return self.condition(condition.value, word_of(type(condition)))
        raise NotImplementedError(type(condition))

    def progress(self, condition: cond.Condition, situation: Situation, depth: int = 0) -> list[str]:
        """A checklist of a condition's parts."""
        start = f"{'  ' * depth}{'✓' if holds(condition, situation) else '·'} "
        parts = quorum(condition)
        if parts is None:
            return [start + sentence(self.condition(condition))]
        needed, members = parts
        done = sum(holds(each, situation) for each in members)
        heading = f"{'All' if needed == len(members) else needed} of these ({min(done, needed)}/{needed}):"
        return [
            start + heading,
            *(line for each in members for line in self.progress(each, situation, depth + 1)),
        ]

    def area(self, area: areas.Area) -> str:
        match area:
            case areas.Adjacent():
                return "the four tiles around"
            case areas.Sweep():
                return "a sweep of three tiles"
            case areas.Line(value=1):
                return "the tile ahead"
            case areas.Radius(value=0):
                return "one tile"
            case areas.Line() | areas.Cone() | areas.Cross() | areas.Ring() | areas.Radius() | areas.Square():
                return f"a {word_of(type(area))} of {area.value}"
            case areas.Scatter():
                return f"{area.count} scattered tiles"
            case areas.WholeRoom():
                return "the whole room"
        return "a pattern of tiles" if isinstance(area, areas.Pattern) else "the marked tiles"

    def movement(self, how: movement.Movement) -> str:
        return _MOVEMENTS[type(how)]

    def lasting(self, lasts: effects.Lasting) -> str:
        if isinstance(lasts, effects.LastsSeconds):
            return f"for {lasts.value:g} s"
        return f"for {lasts.value} rooms" if isinstance(lasts, effects.LastsRooms) else "for the floor"

    def _whom(self, effect: effects.Effect) -> str:
        who, area = self.names[effect.target], getattr(effect, "area", None)
        if area is None:
            return who
        crowd = {"others": "anyone"}.get(affects := getattr(effect, "affects", "others"), affects)
        return f"{crowd} in {self.area(area)}" + ("" if effect.target == "self" else f" at {who}")

    def _action(self, effect: effects.Effect) -> str:
        name, whom = self.content.name_of, self._whom(effect)
        match effect:
            case effects.Damage():
                kind = f" {name(effect.type, ['damage_types']).lower()}" if effect.type else ""
                late = f" after {effect.delay:g} s" if effect.delay else ""
                amount = self.amount(effect.amount)
                return f"deal {f'({amount})' if ' ' in amount else amount}{kind} damage to {whom}{late}"
            case effects.Heal():
                return f"heal {whom} by {self.amount(effect.amount)}"
            case effects.Kill() | effects.Teleport():
                return f"{word_of(type(effect))} {whom}"
            case effects.Status():
                status = self.content.statuses[effect.apply]
                return f"give {whom} {status.name} {self.lasting(effect.lasts or status.lasts)}"
            case effects.Cure():
                return f"end {name(effect.status, ['statuses'])} on {whom}"
            case effects.Push():
                return f"{word_of(type(effect))} {whom} {effect.distance} tile{'s' * (effect.distance != 1)}"
            case effects.Dash():
                return "rush there"
            case effects.Summon():
                return f"summon {self.amount(effect.count)} {name(effect.enemy, FOE_KINDS)}"
            case effects.Shoot():
                noun = "beam" if effect.beam else "shot"
                return f"fire a {noun}" if effect.count == 1 else f"fire {effect.count} {noun}s"
            case effects.Attack():
                return f"start {name(effect.use, ['attacks'])}"
            case effects.ChangeTiles():
                where = self.area(effect.area) if effect.area else f"{self.owns[effect.target]} tile"
                return f"turn {where} to {name(effect.to, ['tiles']).lower() if effect.to else 'floor'}"
            case effects.Give(item=str(item)) | effects.Take(item=item):
                verb = "gain" if isinstance(effect, effects.Give) else "you lose"
                return f"{verb} {self.amount(effect.count)} {name(item, ['items'])}"
            case effects.Give():
                return f"gain {name(effect.boon, ['boons']) if effect.boon else 'something'}"
            case effects.Snatch():
                return f"snatch what lies in {self.area(effect.area)}"
            case effects.Drop():
                return f"drop {name(effect.table, ['reward_tables']).lower()}"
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

    def effects(self, do: list[effects.Effect]) -> str:
        actions = ((self._action(each), each.if_) for each in do)
        return ", ".join(
            text + (f" (if {self.condition(gate)})" if gate else "") for text, gate in actions if text
        )

    def trigger(self, trigger: Trigger) -> str:
        when = trigger.when
        if isinstance(when, moments.Every):
            start = f"every {when.value:g} s"
        elif isinstance(when, moments.HealthBelow):
            start = f"on falling below {when.value:.0%} health"
        else:
            start = _MOMENTS[type(when)]
        if trigger.if_:
            start += (
                f" ({'' if isinstance(trigger.if_, cond.Chance) else 'if '}{self.condition(trigger.if_)})"
            )
        action = self.effects(trigger.do)
        pause = f", at most every {trigger.cooldown:g} s" if trigger.cooldown else ""
        return sentence(f"{start}: {action}{pause}") if action else ""

    def attack(self, attack: AttackType) -> str:
        parts = [f"hit {self.area(attack.area)}"] if attack.area and attack.damage != 0 else []
        return ", ".join(filter(None, [*parts, self.effects(attack.on_hit), self.effects(attack.do)]))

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
            words = {"beam": "beams", "home": "homing"}
            yield "Shots: " + ", ".join(
                words.get(key) or f"{amount:+g} {key}" for key, amount in shots.items()
            )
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
        if isinstance(bearer, Affix) and bearer.random_trait:
            yield "Lends its wearer an enemy's trait"
        yield from filter(None, map(self.trigger, bearer.triggers.values()))
