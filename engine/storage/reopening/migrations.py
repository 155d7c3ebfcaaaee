"""Runs of earlier formats, rewritten as today's while they are still plain JSON."""

import re
from typing import Any

from engine.model.values import DUNGEON, HERO_SIDE, PURSE, text_id
from engine.rules.state import HERO

Json = dict[str, Any]


def upgrade_run(holder: Json, key: str) -> None:
    """Raises `ValueError` if it is not a run of the version that its holder says."""
    try:
        for upgrade in (_from_version_1, _from_version_2)[holder["version"] - 1 :]:
            upgrade(holder[key])
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"its run is not whole ({error!r})") from None


def _from_version_2(run: Json) -> None:
    """The purse joins the counters, and the dodge the abilities."""
    if run["purse"].keys() != set(PURSE) or min(run["purse"].values()) < 0:
        raise KeyError("purse")
    run["counters"] = run.pop("purse") | run.get("counters", {})
    run["waits"] = {"dodge": wait} if (wait := run.pop("dodge_wait", 0)) else {}
    askers = [prompt["asker"] for prompt in run.get("prompts", ()) if prompt.get("asker")]
    parties = [each for asker in askers for each in (asker["owner"], asker["other"]) if each]
    for creature in (run["hero"], *run["stage"].get("enemies", ()), *parties):
        creature["own_side"] = creature.get("side", DUNGEON)


def _from_version_1(run: Json) -> None:
    stage, hero = run["stage"], run["hero"]
    hero["safe_until"] = run.pop("safe_until", 0)
    creatures = [hero, *stage.get("enemies", ())]
    for prompt in run.get("prompts", ()):
        title = prompt.pop("title")
        if prompt["kind"] == "offer":
            prompt["subject"] = text_id(title)
        if asker := prompt.get("asker"):
            asker["side"] = HERO_SIDE if asker.pop("hero_side") else DUNGEON
            creatures += filter(None, (asker["owner"], asker["other"]))
    for creature in creatures:
        _upgrade_creature(creature)
    for blast in stage.get("blasts", ()):
        _name_its_side(blast)
    for shot in stage.get("shots", ()):
        shot["side"] = HERO_SIDE if shot["owner"] == HERO else DUNGEON
    if grave := run.get("legacy", {}).get("grave"):
        grave["killer"] = grave.pop("epitaph").partition(", by ")[2].removesuffix(".")
    plan = stage["map"]
    plan["has_corridors"] = bool(plan.get("regions"))
    # A scenario's one room lies inside a rim of rock, and a grid's first cell does not.
    plan["drawn"] = not plan.get("regions") and [room["x"] for room in plan["rooms"]] == [1]


def _upgrade_creature(creature: Json) -> None:
    for affliction in creature.get("statuses", {}).values():
        _name_its_side(affliction)
        if creature["id"] == HERO:
            affliction["side"] = HERO_SIDE
    if creature["id"] == HERO:
        creature.update(side=HERO_SIDE, target=None, awake=True)
    # Position 0 stood for no place.
    timers = creature.get("timers", {})
    creature["timers"] = {re.sub("(?<=/cooldown/)0$", "", key): due for key, due in timers.items()}


def _name_its_side(record: Json) -> None:
    from_hero = record.pop("from_hero", False)
    record["side"] = HERO_SIDE if from_hero else DUNGEON
    if from_hero and record.get("credit") is None:
        record["credit"] = HERO
