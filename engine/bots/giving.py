"""Handing the hero a definition outright, and watching whether it acts. Trials of any sort start here."""

from typing import Any

from msgspec.structs import replace

from engine.model.content import Content, Resolved, per_content
from engine.model.families.effect import Effect
from engine.model.families.lint import Key
from engine.model.families.word import SomeScope
from engine.model.kinds.abilities import Ability
from engine.model.kinds.modifiers import Modifier
from engine.model.randomness import Rng
from engine.packs.building import build_content
from engine.packs.reading.shapes import record_for
from engine.rules.items.inventory import carried_changed, receive
from engine.rules.run.game import Game
from engine.rules.run.listeners import Listener
from engine.rules.run.tracing import Hindrance
from engine.rules.state import Actor, Affliction, Gear, Loot

BLANK = "engine_trial:blank"
"""A slot, and a piece of gear for it that does nothing."""
_BONUSES = ("sets", "synergies")


def blank_for(slot: str) -> str:
    return f"{BLANK}_{slot.replace(':', '_')}"


def _as_a_boon(key: Key) -> str:
    return f"{BLANK}_{key[0]}_{key[1].replace(':', '_')}"


def with_more(content: Content, more: Resolved) -> Content:
    resolved = {kind: content.resolved.get(kind, {}) | more.get(kind, {}) for kind in content.kinds}
    return build_content(resolved, content.packs)


@per_content
def with_stand_ins(content: Content) -> Content:
    """The same game, with blank gear, and with the bonus of each set and synergy as a boon."""
    fields = record_for(Modifier).fields
    blanks: dict[str, Any] = {blank_for(slot): {"name": "Placebo", "slot": slot} for slot in content.slots}
    bonuses = {
        _as_a_boon((kind, full_id)): {field: value for field, value in body.items() if field in fields}
        for kind in _BONUSES
        for full_id, body in content.resolved.get(kind, {}).items()
    }
    slots = {BLANK: {"name": "Given", "main_stat": "power", "stats": {}}}
    items = blanks | {BLANK: {"name": "Gift", "slot": BLANK}}
    return with_more(content, {"slots": slots, "items": items, "boons": bonuses})


def has(game: Game, key: Key) -> bool:
    """Of the kinds that a second copy adds nothing to."""
    run, (kind, full_id) = game.run, key
    if kind == "affixes":
        return any(full_id in gear.affixes for gear in run.gear.values())
    return kind in ("boons", "curses", *_BONUSES) and full_id in getattr(run, kind)


def give(game: Game, key: Key) -> None:
    """In a game `with_stand_ins`. Gear takes over the rolled stats and affixes of what it replaces."""
    run, content, (kind, full_id) = game.run, game.content, key
    share = game.hero.hp / game.sheets[game.hero].max_hp
    item = content.items[full_id] if kind == "items" else None
    if item and item.disguise:
        run.identified.append(full_id)
    if item and item.slot:
        worn = run.gear.get(item.slot) or Gear(full_id)
        fixed = content.items[worn.item].affixes
        rolled = [each for each in worn.affixes if each not in (*fixed, *item.affixes)]
        run.gear[item.slot] = replace(worn, item=full_id, affixes=[*rolled, *item.affixes])
    elif item and (item.use or item.abilities):
        # Whatever the limit on what is carried.
        run.items[full_id] = run.items.get(full_id, 0) + 1
    elif item:
        receive(game, Loot(full_id))
        return
    elif kind == "affixes":
        worn, traits = run.gear.get(BLANK) or Gear(BLANK), content.affixes[full_id].random_trait
        traits = worn.traits + Rng(run.rng.state).sample(traits, 1)
        run.gear[BLANK] = Gear(BLANK, affixes=[*worn.affixes, full_id], traits=traits)
    elif kind == "traits":
        run.gear[BLANK] = Gear(BLANK, traits=[full_id])
    elif kind == "statuses":
        game.hero.statuses[full_id] = Affliction(side=game.hero.side)
    elif kind in _BONUSES:
        run.boons.append(_as_a_boon(key))
    else:
        getattr(run, kind).append(full_id)
    restat_keeping(game, share)


def take_away(game: Game, key: Key) -> None:
    """Of what the hero `has`. A bonus goes only until the hero next gains or loses something."""
    run, (kind, full_id) = game.run, key
    share = game.hero.hp / game.sheets[game.hero].max_hp
    for slot, gear in run.gear.items() if kind == "affixes" else ():
        if full_id in gear.affixes:
            given = game.content.affixes[full_id].random_trait
            run.gear[slot] = replace(
                gear,
                affixes=[each for each in gear.affixes if each != full_id],
                traits=[each for each in gear.traits if each not in given],
            )
    if kind not in ("affixes", *_BONUSES):
        getattr(run, kind).remove(full_id)
    restat_keeping(game, share)
    if kind in _BONUSES:
        getattr(run, kind).remove(full_id)
        game.restat(game.hero, heal=False)


def restat_keeping(game: Game, share: float) -> None:
    """The hero is left with this share of its health."""
    carried_changed(game, heal=False)
    step, most = game.campaign.health_step, game.sheets[game.hero].max_hp
    game.hero.hp = min(most, max(step, round(share * most / step) * step))


class Watch:
    """A tracer that tells whether one definition's own effects were done."""

    def __init__(self, content: Content, key: Key) -> None:
        self.has_acted, self._effects = False, _effects_of(content, key)

    def effect_done(self, effect: Effect, scope: SomeScope) -> None:
        self.has_acted = self.has_acted or effect in self._effects

    def trigger_tried(self, listener: Listener, scope: SomeScope) -> None: ...

    def trigger_held_back(self, listener: Listener, scope: SomeScope, by: Hindrance) -> None: ...

    def effect_tried(self, effect: Effect, scope: SomeScope) -> None: ...

    def area_missed(self, effect: Effect, scope: SomeScope, passed_over: list[Actor]) -> None: ...

    def ability_tried(self, ability: Ability, scope: SomeScope) -> None: ...


@per_content
def _effects_of(content: Content, key: Key) -> set[Effect]:
    thing = content.boons[_as_a_boon(key)] if key[0] in _BONUSES else content.kinds[key[0]][key[1]]
    triggers = getattr(thing, "triggers", {}).values()
    abilities = filter(None, (*getattr(thing, "abilities", ()), getattr(thing, "use", None)))
    return {
        *getattr(thing, "do", ()),
        *(effect for trigger in triggers for effect in (*trigger.do, *trigger.else_)),
        *(effect for each in abilities for effect in content.abilities[each].do),
    }
