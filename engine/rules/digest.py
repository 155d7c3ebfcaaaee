"""A hash of what a run has come to, for recordings and for comparing runs.

It names each value that it covers, and none of their fields' names, places or types. So adding a field, or
storing a value in another way, changes no hash. What it leaves out, such as a cooldown, shows as soon as it
changes something that it covers. Covering anything else needs a new version of recordings.
"""

from collections.abc import Mapping
from hashlib import sha256

from msgspec import json

from engine.rules.state import Actor, Gear, Loot, Run


def digest(run: Run) -> str:
    stage, plan, ending = run.stage, run.stage.map, run.ending
    play = (
        (run.seed, run.campaign, plan.floor, run.clock, run.rng.state),
        ending and (ending.won, ending.cause, ending.locked_floor),
        [_creature(each) for each in (run.hero, *stage.enemies)],
        _amounts(run.items | run.counters | run.legacy.counters | stage.counters),
        sorted((slot, _gear(gear)) for slot, gear in run.gear.items()),
        [sorted(ids) for ids in (run.boons, run.curses, run.cleared, run.deeds, run.recipes)],
        _amounts(run.kills),
        (stage.room, sorted(stage.opened), [(r.state, r.locked, _amounts(r.counters)) for r in stage.rooms]),
        sorted((at, [*map(_loot, pile)]) for at, pile in stage.loot.items()),
        [(each.at, float(each.x), float(each.y), float(each.damage)) for each in stage.shots],
        [(each.due, each.tiles, float(each.damage)) for each in stage.blasts],
        [(each.ids, [*map(_loot, each.loot)]) for each in run.prompts],
        plan.palette,
    )
    return sha256(json.encode(play) + plan.tiles).hexdigest()[:16]


def _amounts(amounts: Mapping[str, float]) -> list[tuple[str, float]]:
    return sorted((name, float(amount)) for name, amount in amounts.items() if amount)


def _creature(actor: Actor) -> object:
    windup = actor.windup
    return (
        (actor.kind, actor.side, actor.at, actor.facing, float(actor.hp), actor.phase, actor.recovering),
        (
            actor.traits,
            sorted(actor.statuses),
            _amounts(actor.bonus | actor.counters),
            [*map(_loot, actor.held)],
        ),
        windup and (windup.attack, windup.due, windup.tiles, float(windup.damage)),
    )


def _gear(gear: Gear) -> object:
    return gear.item, gear.rarity, _amounts(gear.stats), gear.affixes, gear.traits


def _loot(loot: Loot) -> object:
    return loot.item, loot.count, loot.shop, loot.gear and _gear(loot.gear)
