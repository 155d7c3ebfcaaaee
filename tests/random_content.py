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
ATTACKS = {"bite": {}, "lash": {"cooldown": 1}}
CARRIED = "stats triggers abilities look spares_allies absorbs lure"
# For each kind: its ids, the fields that are drawn, and those that are fixed.
PLAN = {
    "stats": ("luck", "start min", {}),
    "counters": ("mana rage xp", "scope min max show", {"start": 3}),
    "abilities": ("zap hop cry ward", "aim cost cooldown haste charges refill free while_stunned if key", {}),
    "routines": ("r1 r2", "", {"takes": {"a": 1}}),
    "statuses": ("hexed woozy", f"{CARRIED} lasts stacks side stuns roots silences movement", {}),
    "traits": ("odd", "stats triggers", {}),
    "items": ("flask wand bead", f"{CARRIED} use disguise droppable do unlock counters", {}),
    "boons": ("gift", f"{CARRIED} unlock", {}),
    "enemies": (
        "imp pup sage",
        "side stats triggers follows movement spares_allies absorbs lure",
        {"hp": 5, "attacks": ATTACKS},
    ),
    "attacks": ("lash", "do on_hit touches", {"area": {"line": 2}, "windup": 0.5}),
    "tiles": ("gas", "triggers hazard", {}),
    "questions": ("why", "must_answer", {}),
    "heroes": ("lynx", "side stats triggers", {"extends": "cat"}),
}
FIXED = {
    "damage_types": {"fire": {}},
    "sounds": {"ping": {}},
    "curses": {"jinx": {}},
    "voices": {"echo": {"lines": {"once": {"text": "Again?", "if": {"check": "hero.hp > 9"}}}}},
    "gene_pools": {"brood": {"mutation": 0.2, "loci": {"mind": {"genes": {"odd": {"dominant": True}}}}}},
    "deeds": {"feat": {"when": "killed"}},
    "rarities": {"fine": {"order": 1, "stats": 1}},
    "disguises": {"pills": {"looks": {each: {"name": each} for each in "abc"}}},
    "shops": {"stall": {"prices": {"flask": "1 + counter.xp", "wand": 0}}},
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
}
BRED = {"gene_pool": "brood", "traits": {"odd": 1}, "trait_chance": 0.3}
HERO_HAS = {"hp": 60, "abilities": ["zap", "hop", "cry"], "items": {"flask": 3, "wand": 1, "coin": 5}}


def ids_of(kind):
    return [*PLAN.get(kind, [""])[0].split(), *FIXED.get(kind, ()), *OF_TINY.get(kind, "").split()]


class Author:
    def __init__(self, seed):
        self.rng, self.kind, self.is_aimed = random.Random(seed), "", False

    def definition(self, kind):
        _, drawn, fixed = PLAN[kind]
        record, rng = record_of(kind), self.rng
        self.kind, self.is_aimed = kind, kind == "abilities" and rng.random() < 0.7
        keys = [key for key in drawn.split() if rng.random() < (0.9 if key in ("triggers", "use") else 0.3)]
        keys = [key for key in keys if key != "aim"] + ["aim"] * self.is_aimed
        keys += [key for key in record.required if key not in fixed and "extends" not in fixed]
        return {key: self.value(record.fields[key].shape, key, 0) for key in keys} | fixed

    def value(self, shape, key, depth):
        rng = self.rng
        if isinstance(shape, Family):
            word = rng.choice([w for w in shape.words if w not in ("win", "kill") or rng.random() < 0.3])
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
        keys = [key for key in keys if key not in (*shape.alternatives, "sprite")]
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
        if leaf.low is not None:
            options = [0, 1, 1, 2, 3, 5, *([-2, 0.5, 0.25] if leaf.form in ("number", "amount") else ())]
            return rng.choice([each for each in options if leaf.low <= each <= leaf.high])
        options = {
            "name": SIDES if key in ("side", "to", "on_side") else ["vermin", "a", "b"],
            "flag": [True, True, False],
            "text": ["Hm.", f"It is {{{self.amount(False)} + hero.hp}} {{sic}}"],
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


def random_mod(folder, seed):
    """A definition to a line. Each that lint refuses is written again, so what is returned loads."""
    author = Author(seed)
    rng, keys = author.rng, [(kind, name) for kind in PLAN for name in PLAN[kind][0].split()]
    campaign = {
        "pace": rng.choice(["turns", "turns", "real_time"]),
        "heroes": ["cat", "lynx"],
        "boons": {"gift": 1},
        "touch_hurts": rng.random() < 0.5,
        "enemy_traits": ["odd"] * rng.randint(0, 1),
        "carry": rng.choice([{}, {"usable": 2, "abilities": 1}]),
    }
    patch = {
        "campaigns": {"cellar": campaign},
        "heroes": {"cat": HERO_HAS},
        "encounters": {"nest": {"enemies": {"imp": 1, "pup": "0-1", "sage": "0-1"}}},
        "room_types": {"landing": {"shop": "stall"}},
        "floors": {"top": {"sight": rng.choice([0, 0, 5]), **BRED}},
    }
    folder.mkdir(exist_ok=True)
    (folder / "mod.yaml").write_text("id: test\nrequires: {tiny: '*'}")
    (folder / "b.yaml").write_text(json.dumps(FIXED | {"patch": patch}))
    bodies, wrong = {}, keys
    for _ in range(200):
        bodies |= {key: author.definition(key[0]) for key in wrong}
        lines = [f"--- {json.dumps({kind: {name: bodies[kind, name]}})}" for kind, name in keys]
        (folder / "a.yaml").write_text("\n".join(lines))
        loaded = lint([TINY, folder])
        if not loaded.report.failed:
            return loaded.content
        errors = [each for each in loaded.report.diagnostics if each.severity == "error"]
        assert all(each.place.file.endswith("a.yaml") for each in errors), errors
        wrong = sorted({keys[each.place.line - 1] for each in errors})
    raise AssertionError(errors)
