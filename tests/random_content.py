"""Mods of the tiny game, made at random from the model's own shapes, so that every word is drawn on."""

import json
import random

from engine.checks.lint import lint
from engine.model.families.effect import Effect
from engine.model.families.fact import ANY_ID, FACTS
from engine.model.stats import STATS
from engine.packs.merging.resolve import record_of
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record
from tests.support import TINY

SIDES = ["hero", "self", "neutral", "dungeon", "reds"]
TILES_HEAR = ["stepped_on", "stepped_on", "ticks", "broken", "used"]
ATTACKS = {"bite": {}, "lash": {"cooldown": 1}}
CARRIED = "stats triggers abilities look spares_allies absorbs lure"
# For each kind: its ids, the fields that are drawn often, and those that are fixed. The rest come seldom.
PLAN = {
    "stats": ("luck", "start min", {}),
    "counters": ("mana rage xp", "scope min max show", {"start": 3}),
    "abilities": ("zap hop cry ward", "cost cooldown haste charges refill free while_stunned if key", {}),
    "routines": ("r1 r2", "", {"takes": {"a": 1}}),
    "statuses": ("hexed woozy", f"{CARRIED} lasts stacks side stuns roots silences movement", {}),
    "traits": ("odd", "stats triggers", {}),
    "items": ("flask wand bead", f"{CARRIED} use disguise droppable do unlock counters", {}),
    "boons": ("gift", f"{CARRIED} unlock", {}),
    "enemies": (
        "imp pup sage",
        "side stats triggers follows movement spares_allies absorbs lure tags hunts fears phases",
        {"hp": 5, "attacks": ATTACKS},
    ),
    "attacks": ("lash", "do on_hit touches area at", {}),
    "tiles": ("gas", "triggers hazard", {}),
    "questions": ("why", "must_answer", {}),
    "heroes": ("lynx", "side stats triggers", {"extends": "cat"}),
    "damage_types": ("fire", "ignores_defense", {}),
    "slots": ("paw", "whole", {}),
    "rarities": ("fine", "stats points affixes", {}),
    "affixes": ("keen", "tiers", {"slots": ["neck", "paw"]}),
    "synergies": ("duet", "", {"needs": ["flask", "wand"]}),
    "sets": ("suit", "", {"pieces": ["flask", "wand"], "carried": True}),
    "curses": ("jinx", "enemy_trait", {}),
    "recipes": ("brew", "if", {"needs": {"flask": 1, "coin": 1}}),
    "shops": ("stall", "wares currency", {}),
    "reward_tables": ("hoard", "", {}),
    "deeds": ("feat", "if progress", {}),
    "voices": ("echo", "", {}),
    "themes": ("damp", "", {}),
    "gene_pools": ("brood", "mutation selection", {"loci": {"mind": {"genes": {"odd": {"dominant": True}}}}}),
}
FIXED = {
    "sounds": {"ping": {}},
    "sprites": {"dot": {"rows": "\n".join(["x" * 16] * 16), "palette": {"x": "#f80"}}},
    "disguises": {"pills": {"looks": {each: {"name": each} for each in "abc"}}},
}
SETTINGS = "sight daylight locks roaming diagonals instant_attacks"
# The same for what the mod changes of the tiny game. Here no other field is drawn.
PATCHED = {
    "campaigns": (
        "cellar",
        f"{SETTINGS} touch_hurts health look health_step least_damage panel min_windup fair_opening "
        "recovery_bonus collision bomb abilities carry enemy_traits arrival arrival_distance stalling "
        "nemesis ranks mixing score ending triggers",
        {"heroes": ["cat", "lynx"], "boons": {"gift": 1}, "curses": ["jinx"]},
    ),
    "floors": (
        "top",
        f"{SETTINGS} theme camera corridor_sight guard_alert chase_reach roamers intensity max_traits "
        "aberrants affixes repeats_layouts reinforcement lore triggers",
        {"gene_pool": "brood", "traits": {"odd": 1}, "trait_chance": 0.3},
    ),
    "room_types": (
        "burrow",
        "locks starts waves elite encounters reward promises goal goal_if loot stand triggers",
        {},
    ),
}
LAND = {"width": 44, "height": 30, "count": 4}
ONE_OF = {
    "campaigns": [{"pace": "turns"}, {"pace": "turns"}, {"pace": "real_time"}],
    "floors": [{}, {}, {}, {}, {"partition": LAND}, {"cavern": LAND}, {"country": LAND}],
}
OF_TINY = {
    "floors": "top bottom",
    "campaigns": "cellar",
    "reward_tables": "crumbs",
    "room_types": "burrow",
    "items": "coin collar",
    "enemies": "rat",
    "heroes": "cat",
    "counters": "coins bombs",
    "attacks": "bite",
    "bosses": "rat_king",
    "encounters": "nest",
    "slots": "neck",
    "layouts": "way_down",
}
HERO_HAS = {"hp": 60, "abilities": ["zap", "hop", "cry"], "items": {"flask": 3, "wand": 1, "coin": 5}}
PATCH = {
    "heroes": {"cat": HERO_HAS},
    "encounters": {"nest": {"enemies": {"imp": 1, "pup": "0-1", "sage": "0-1"}}},
    "room_types": {"landing": {"shop": "stall"}},
}


def ids_of(kind):
    return [*PLAN.get(kind, [""])[0].split(), *FIXED.get(kind, ()), *OF_TINY.get(kind, "").split()]


class Author:
    def __init__(self, seed, extremes):
        self.rng, self.extremes, self.kind, self.is_aimed = random.Random(seed), extremes, "", False

    def definition(self, kind):
        _, often, fixed = (PLAN | PATCHED)[kind]
        record, rng = record_of(kind), self.rng
        chances = dict.fromkeys(record.fields if kind in PLAN else (), 0.07)
        for key in often.split():
            chances[key] = 0.9 if key in ("triggers", "use") and kind in PLAN else 0.3
        chances |= {"aim": 0.7} if kind == "abilities" else {}
        if kind == "reward_tables":
            chances |= dict(zip(("one_of", "all_of"), rng.sample((0, 1), 2), strict=True))
        chances |= dict.fromkeys(record.required if kind in PLAN and "extends" not in fixed else (), 1)
        keys = [key for key, chance in chances.items() if key not in fixed and rng.random() < chance]
        return self.fields(kind, keys, "aim" in keys) | fixed | rng.choice(ONE_OF.get(kind, [{}]))

    def fields(self, kind, keys, is_aimed):
        self.kind, self.is_aimed = kind, is_aimed
        return {key: self.value(record_of(kind).fields[key].shape, key, 0) for key in keys}

    def mend(self, kind, body, key):
        """The field that lint points at is drawn again. Sometimes all are, as the cause may be another."""
        not_drawn = [(PLAN | PATCHED)[kind][2], *ONE_OF.get(kind, ())]
        if key is None or any(key in each for each in not_drawn) or self.rng.random() < 0.15:
            return self.definition(kind)
        return body | self.fields(kind, [key], "aim" in body)

    def value(self, shape, key, depth):
        rng = self.rng
        if isinstance(shape, Family):
            words = [w for w in shape.words if w not in ("win", "kill") or rng.random() < 0.3]
            word = rng.choice(TILES_HEAR if (self.kind, key) == ("tiles", "when") else words)
            return {word: self.value(shape.words[word], word, depth + 1)}
        if isinstance(shape, ListOf):
            most = 0 if depth > 5 else 3 if getattr(shape.item, "cls", None) is Effect and depth < 3 else 1
            return [self.value(shape.item, key, depth) for _ in range(rng.randint(min(1, most), most))]
        if isinstance(shape, MapOf):
            names = ["a"] if key == "with" else [self.value(shape.key, key, depth) for _ in range(2)]
            return {name: self.value(shape.value, key, depth + 1) for name in names}
        return self.record(shape, depth) if isinstance(shape, Record) else self.leaf(shape, key)

    def record(self, shape, depth):
        rng, rare = self.rng, ("if", "else", "id", "sprite")
        chance = {key: 0.12 if key in rare or shape.rest else 0.35 for key in shape.fields}
        keys = [k for k in shape.fields if k in shape.required or rng.random() < chance[k] * (depth < 5)]
        keys = [key for key in keys if key not in shape.alternatives]
        keys += rng.sample(shape.alternatives, len(shape.alternatives[:1]))
        body = {key: self.value(shape.fields[key].shape, key, depth + 1) for key in keys}
        if body.get("to") == "aim" and not self.is_aimed:
            del body["to"]
        return body | ({"luck": self.amount(True)} if shape.rest and rng.random() < 0.3 else {})

    def leaf(self, leaf, key):
        rng = self.rng
        if leaf.form in ("choice", "ref"):
            options = [*leaf.choices, *(each for kind in leaf.kinds for each in ids_of(kind))]
            return rng.choice([each for each in options if each != "aim" or self.is_aimed] or options)
        if leaf.form in ("amount", "count") and rng.random() < 0.4:
            return self.amount(leaf.is_steady)
        if leaf.low is not None and rng.random() < self.extremes:
            return rng.choice([leaf.low, leaf.high, leaf.high, max(leaf.low, 1e-9 * (leaf.form == "number"))])
        if leaf.form == "span" and rng.random() < 0.5:
            return f"{leaf.low}-{leaf.low + 2}"
        if leaf.low is not None:
            options = [0, 1, 1, 2, 3, 5, *([-2, 0.5, 0.25] if leaf.form in ("number", "amount") else ())]
            return rng.choice([each for each in options if leaf.low <= each <= leaf.high] or [leaf.low])
        options = {
            "name": SIDES if key in ("side", "to", "on_side") else ["vermin", "a", "b"],
            "flag": [True, True, False],
            "text": ["Hm.", "", "[b]Ёж <b> 100%s", f"It is {{{self.amount(False)} + hero.hp}} {{sic}}"],
            "glyph": "*w",
            "color": ["#f80"],
            "picture": ["x.x\n.@."],
        }
        return rng.choice(options[leaf.form])

    def amount(self, is_steady):
        rng = self.rng
        is_argument = self.kind == "routines" and rng.random() < 0.5
        name = rng.choice([each for each in FACTS if each.startswith("arg") == is_argument])
        ids = [*ids_of(FACTS[name].kind), *(STATS[:2] if FACTS[name].built_in else ())] or ["a"]
        fact = name.replace(ANY_ID, rng.choice(ids))
        return rng.choice([fact, f"{fact} // 2", f"3 - {fact}", *([] if is_steady else [f"roll(0, {fact})"])])


def line_of(kind, name, body):
    document = {kind: {name: body}}
    return f"--- {json.dumps({'patch': document} if kind in PATCHED else document)}"


def field_at(column, kind, name, body):
    """The field of a line that a column is in. None for the definition's id."""
    keys = list(body)
    ends = [
        len(line_of(kind, name, {key: body[key] for key in keys[:n]}).rstrip("}")) for n in range(len(keys))
    ]
    return next((key for key, end in zip(keys[::-1], ends[::-1], strict=True) if column > end), None)


def random_mod(folder, seed, extremes=0):
    """A definition to a line. What lint refuses is written again, so what is returned loads.

    `extremes` is the share of numbers that are the least or the most that their field takes.
    """
    author = Author(seed, extremes)
    keys = [(kind, name) for kind, (names, *_) in (PLAN | PATCHED).items() for name in names.split()]
    folder.mkdir(exist_ok=True)
    (folder / "mod.yaml").write_text("id: test\nrequires: {tiny: '*'}")
    (folder / "b.yaml").write_text(json.dumps(FIXED | {"patch": PATCH}))
    bodies = {key: author.definition(key[0]) for key in keys}
    for _ in range(200):
        (folder / "a.yaml").write_text("\n".join(line_of(*key, bodies[key]) for key in keys))
        loaded = lint([TINY, folder])
        if not loaded.report.failed:
            return loaded.content
        errors = [each for each in loaded.report.diagnostics if each.severity == "error"]
        places = [each.place for each in errors if each.place.file.endswith("a.yaml")]
        wrong = {(key := keys[x.line - 1], field_at(x.column, *key, bodies[key])): None for x in places}
        # With no place in what was drawn, the cause may be any of it.
        for key, field in wrong or [(key, None) for key in keys]:
            bodies[key] = author.mend(key[0], bodies[key], field if field in bodies[key] else None)
    raise AssertionError(errors)
