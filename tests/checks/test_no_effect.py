"""Whatever would be silently ignored gets one warning, in the mod, that says why."""

import pytest

from tests.support import problems


def trigger(kind, name, when, do, gate="{chance: 1}"):
    return f"patch: {{{kind}: {{{name}: {{triggers: {{t: {{when: {when}, if: {gate}, do: [{do}]}}}}}}}}}}"


def cat(do, when="hit", **more):
    return trigger("heroes", "cat", when, do, **more)


def rat(do, when="hit", **more):
    return trigger("enemies", "rat", when, do, **more)


def grave(do, when="stepped_on", **more):
    return trigger("tiles", "headstone", when, do, **more)


def patch(kind, name, fields):
    return f"patch: {{{kind}: {{{name}: {{{fields}}}}}}}"


SAY, PILL = "{say: {text: Hi}}", "pill: {do: [{heal: {amount: 1}}]}"
WITH_A_PILL = f"items: {{{PILL}, bead: {{}}}}\n"
SELLS = "shops: {all: {prices: {pill: 1, bead: 1}}}\n"
JOURNEY = """
zones:
  wood: {count: 3, rooms: {burrow: {place: fill}, throne: {}, way_down: {place: last}}, %s}
patch: {floors: {bottom: {journey: {zones: {wood: {order: 1%s}}}%s}}}
"""
CASES = {
    "living enemy snatches": cat("{snatch: {area: adjacent}}"),
    "only a living enemy": rat("{snatch: {area: adjacent}}", "died"),
    "only an enemy holds": cat("{take: {item: coin, keep: true}}"),
    "only an enemy winds up": cat("{attack: {use: bite}}"),
    "cannot be spent": rat("{take: {item: collar}}"),
    "along the marks": rat("dash"),
    "only an attack with an `area`": rat("{damage: {amount: 1, area: marks}}"),
    "no `area` to pick from": rat("{heal: {amount: 1, affects: allies}}"),
    "lands on its owner too": rat("{damage: {amount: 1, area: adjacent, delay: 1, affects: others}}"),
    "no `area` to break": rat("{damage: {amount: 1, blast: true}}"),
    "below 0": rat("{heal: {amount: -2}}"),
    "gone once it has `died`": rat("{heal: {amount: 2}}", "died"),
    "already dead": cat("{heal: {amount: 2, target: other}}", "killed"),
    "whoever the target is": rat("{give: {item: coin, target: other}}"),
    "counts only an `item`": rat("{give: {table: crumbs, count: 2}}"),
    "a beam crosses": rat("{shoot: {beam: true, pierce: 2}}"),
    "enemies do not dodge": rat("{change_stat: {stat: dodge, by: 1}}"),
    "no campaign has `boons`": cat("offer_boons"),
    "no recipes": cat("craft"),
    "no floor has `lore`": cat("tell"),
    "`starts: when_asked`": cat("start_fight"),
    "there is no `other` here": cat("push", "{every: 1}"),
    "`other.hp` is always 0": cat("{heal: {amount: other.hp}}", "moved"),
    "`other` never holds": cat(SAY, "moved", gate="{not: {other: {has_tag: vermin}}}"),
    "no number comes": cat("{heal: {amount: event.amount}}", "killed"),
    "`self` is a tile. Give": grave("{damage: {amount: 1}}"),
    "`self.power` is always 0": grave("{damage: {amount: self.power, target: other}}"),
    "never holds of a tile": grave(SAY, gate="{has_tag: vermin}"),
    "has no `breaks`": grave(SAY, "broken"),
    "nobody stands on a solid": trigger("tiles", "hatch", "stepped_on", SAY),
    "before it carries anything": trigger("items", "collar", "spawned", SAY),
    "the room has no `fight`": trigger("room_types", "landing", "cleared_room", SAY),
    "only enemies have this": "traits: {sly: {triggers: {t: {when: dodged, do: []}}}}\n"
    + patch("enemies", "rat", "traits: [sly]"),
    "`reveals_secrets` does nothing": "traits: {sly: {reveals_secrets: true}}\n"
    + patch("enemies", "rat", "traits: [sly]"),
    "first floor is always open": patch("floors", "top", "unlock: {chance: 1%}"),
    "first floor is always played": patch("campaigns", "cellar", "floors: {top: {optional: true}}"),
    "dodge of 0 tiles": patch("heroes", "cat", "dodge: {distance: 0}"),
    "hurts only by touch": patch("enemies", "moth", "movement: chase"),
    "met only in turns": patch("enemies", "moth", "touch: 3"),
    "strikes at once": patch("attacks", "swipe", "windup: 1"),
    "and only in turns": patch("attacks", "swipe", "recovery: 1"),
    "no `area` to land on": "attacks: {zap: {damage: 3}}",
    "is not gear": patch("items", "coin", "salvage: coin"),
    "`attack` does nothing": patch("items", "coin", "attack: swipe"),
    "is never worn": "sets: {s: {pieces: [collar, coin], count: 2}}",
    "only 1 can be worn": "items: {ruff: {slot: neck}}\nsets: {s: {pieces: [collar, ruff], count: 2}}",
    "never starts: `test:pill` is used up": WITH_A_PILL + "synergies: {s: {needs: [pill, bead]}}",
    "never starts: `test:a` is used up": "items: {a: &it {do: [kill]}, b: *it, c: *it, d: *it, e: *it}\n"
    "synergies: {s: {needs: [a, b, c, d, e]}}",
    "never made: only one": "recipes: {r: {needs: {collar: 2}, makes: collar}}",
    "goes into the purse": "recipes: {r: {needs: {coin: 2}, makes: collar}}",
    "takes the same mix": WITH_A_PILL + SELLS + "recipes: {a: &r {needs: {bead: 2}, makes: collar}, b: *r}",
    "this never holds": WITH_A_PILL + cat(SAY, gate="{has_item: pill}"),
    "nothing can be paid": WITH_A_PILL + "shops: {s: {currency: pill, prices: {pill: 1}}}",
    "Use `chance`": "reward_tables: {t: {all_of: {a: {item: coin, weight: 3}}}}",
    "no `item` and no `table`": "reward_tables: {t: {all_of: {a: {count: 3}}}}",
    "`rarity` does nothing": "rarities: {r: {order: 1}}\n"
    "reward_tables: {t: {all_of: {a: {item: coin, rarity: r}}}}",
    "nobody can step onto": patch("tiles", "hatch", "hazard: true"),
    "`reward` does nothing": patch("room_types", "landing", "reward: crumbs"),
    "the floor's boss": patch("room_types", "throne", "encounters: {nest: 1}"),
    "never begins": patch("room_types", "burrow", "starts: when_asked"),
    "takes the door's place": patch("room_types", "throne", "door: keyed, seal: {until: {chance: 1}}"),
    "no `shop` and no `loot`": patch("room_types", "landing", "stand: headstone"),
    "only for `place: path`": patch("floors", "top", "rooms: {burrow: {at: 20%}}"),
    "has no `stalling`": patch("floors", "top", "reinforcement: rat"),
    "has a `reinforcement`": patch("campaigns", "cellar", "stalling: {after: 3}"),
    "has no `traits`": patch("floors", "top", "trait_chance: 50%"),
    "`boss` does nothing": patch("floors", "top", "rooms: {$remove: [throne]}"),
    "caves take `scatter`": JOURNEY % ("shape: caves, layouts: {way_down: 1}", "", ""),
    "no passage leads": JOURNEY % ("guards: {rat: 1}", "", ""),
    "it is the first zone": JOURNEY % ("spacing: 2", ", branch: true", ""),
    "those of its zones": JOURNEY % ("spacing: 2", "", ", rooms: {$replace: {landing: {}}}"),
    "no enemy is drawn": "traits: {sly: {}}\n"
    "scenarios: {s: {room: '@', traits: {x: [sly]}, expect: [{check: 1}]}}",
    "30 means 3000%": "targets: {t: {campaign: cellar, metric: death_rate, at_most: 30}}",
    "any result meets it": "targets: {t: {campaign: cellar}}",
}


@pytest.mark.parametrize("reason", CASES)
def test_what_does_nothing_is_told_why(on_tiny, reason):
    (found,) = problems(on_tiny(CASES[reason]))
    assert (found.code, found.severity, found.place.pack) == ("no-effect", "warning", "test")
    assert reason in found.message


@pytest.mark.parametrize(
    "text",
    [
        cat("{heal: {amount: 5}}", "died"),
        cat("{damage: {amount: 1, area: adjacent, delay: 1, affects: foes}}"),
        grave("{damage: {amount: 1, delay: 1}}"),
        patch("enemies", "moth", "movement: chase, touch: 0"),
        patch("campaigns", "cellar", "pace: real_time")
        + "\n---\n"
        + patch("enemies", "moth", "movement: chase"),
        "statuses: {s: {triggers: {t: {when: dodged, do: [{snatch: {area: adjacent}}]}}}}",
        "targets: {t: {campaign: cellar, metric: stalled, at_most: 30}}",
        "campaigns: {short: {hero: cat, floors: {bottom: {order: 1}}}}",
    ],
)
def test_what_can_work_is_let_be(on_tiny, text):
    assert problems(on_tiny(text)) == []
