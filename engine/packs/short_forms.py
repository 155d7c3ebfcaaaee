"""The one place where `dodge`, `bomb`, `purse` and a hero's coins become abilities and counters."""

from typing import Any

from engine.model.content import KINDS, Resolved
from engine.model.kinds.creatures import Dodge, HeroType
from engine.model.values import BOMBS, COINS, KEYS, PURSE
from engine.packs.reading.shapes import build, record_for, shape_of

Body = dict[str, Any]
_GLYPHS = {COINS: ("$", "#f2c94c"), BOMBS: ("ó", "#dcd8e6"), KEYS: ("⌐", "#f2c94c")}


def expand(resolved: Resolved) -> tuple[Resolved, dict[str, Body]]:
    """A copy in the long forms, and the abilities that it names beside those that were written."""
    long: Resolved = {kind: dict(resolved.get(kind, {})) for kind in KINDS}
    implied: dict[str, Body] = {}

    def grant(kind: str, owner: str, ability: Body) -> None:
        implied[name := f"{owner}/{ability['key']}"] = ability
        # First, so that one which was written for the same key wins.
        long[kind][owner] = long[kind][owner] | {"abilities": [name, *long[kind][owner].get("abilities", [])]}

    for name, item in long["items"].items():
        if "purse" in item:
            long["items"][name] = _with_counters(item, item["purse"])
    for name, hero in long["heroes"].items():
        long["heroes"][name] = _with_counters(hero, hero)
        if "dodge" in hero:
            grant("heroes", name, _dodge(hero))
    for name, campaign in long["campaigns"].items():
        grant("campaigns", name, _bomb(campaign))
    for name in PURSE:
        patched = long["counters"].get(name, {})
        singular = {} if "name" in patched else {"singular": name[:-1]}
        long["counters"][name] = _purse_counter(name, long) | singular | patched
    return long, implied


def _with_counters(body: Body, purse: Body) -> Body:
    amounts = {name: int(purse[name]) for name in PURSE if purse.get(name)}
    return body | {"counters": amounts | body.get("counters", {})}


def _dodge(hero: Body) -> Body:
    dodge: Dodge = build(shape_of(Dodge), hero["dodge"])
    usual_speed = hero.get("speed", record_for(HeroType).fields["speed"].default) or 1
    return {
        "name": "Dodge",
        "key": "dodge",
        "aim": "direction",
        "cooldown": dodge.recharge,
        "haste": f"max(0.25, self.speed / {usual_speed})",
        "refill": "foe_fell",
        "while_stunned": True,
        "do": [{"dodge": {"distance": dodge.distance, "longer_at": dodge.longer_at}}],
    }


def _bomb(campaign: Body) -> Body:
    do = [{"bomb": campaign.get("bomb", {})}]
    return {"name": "Bomb", "key": "bomb", "cost": {BOMBS: 1}, "while_stunned": True, "do": do}


def _purse_counter(name: str, long: Resolved) -> Body:
    """It looks like the item that is worth exactly one. In a game that gives none it shows only above 0."""
    items = [body for _, body in sorted(long["items"].items())]
    unit = next((each for each in items if each.get("counters") == {name: 1}), None)
    look = dict(zip(("glyph", "color"), _GLYPHS[name], strict=True))
    look |= {key: unit[key] for key in ("glyph", "color", "sprite") if unit and key in unit}
    is_given = any(name in each.get("counters", {}) for each in (*items, *long["heroes"].values()))
    shown = {} if is_given else {"show_if": {"check": f"counter.{name}"}}
    return look | shown | {"min": 0, "show": "number", "order": PURSE.index(name) - len(PURSE)}
