import pytest

from tests.support import problems

BOTTOM = "patch:\n  floors: {bottom: {%s}}\n"
GATE = "room_types: {gate: {%s}}\n" + BOTTOM % "rooms: {gate: {place: path}}"
KEY = "items: {pass: {%s}}\nreward_tables: {pass: {all_of: {it: {item: pass, chance: %s}}}}\n"
HOLDS_IT = "  room_types: {%s: {loot: pass}}\n"
BLOCKED = {
    "nothing in its rooms": BOTTOM % "rooms: {$remove: [way_down]}",
    "some seeds have no such room": BOTTOM % "rooms: {way_down: {chance: 90%}}",
    "not in its layout `test:bare`": "layouts: {bare: {rows: .}}\n"
    "patch: {room_types: {way_down: {layouts: {bare: 1}}}}",
    "has the effect `descend`": "patch: {tiles: {hatch: {triggers: {down: {if: {check: hero.hp < 0}}}}}}",
    "only by chance": KEY % ("do: [descend]", "50%")
    + BOTTOM % "rooms: {$remove: [way_down]}"
    + HOLDS_IT % "throne",
    "no keys": GATE % "door: keyed",
    "come to it with no keys": KEY % ("purse: {keys: 1}", "50%")
    + GATE % "door: keyed"
    + HOLDS_IT % "landing",
    "no bombs": GATE % "door: secret" + "  heroes: {cat: {bombs: 0}}",
    "seal never opens": GATE % "seal: {until: {chance: 0}}",
    "waits for `tiny:throne` rooms": GATE % "seal: {until: {rooms_cleared: throne}}",
    "waits for `tiny:burrow` rooms": GATE % "seal: {until: {all: [{rooms_cleared: burrow}]}}",
    "with no `test:pass`": KEY % ("", 1)
    + "room_types: {gate: {loot: pass, seal: {until: {has_item: pass}}}}\n"
    + BOTTOM % "rooms: {gate: {place: path}}",
}
OPEN = [
    GATE % "door: secret",
    GATE % "seal: {until: {any: [{rooms_cleared: throne}, {rooms_cleared: landing}]}}",
    KEY % ("purse: {keys: 1}", 1) + GATE % "door: keyed" + HOLDS_IT % "landing",
    KEY % ("", 1) + GATE % "seal: {until: {chance: 0}, key: pass}" + HOLDS_IT % "landing",
    KEY % ("do: [descend]", 1) + BOTTOM % "rooms: {$remove: [way_down]}" + HOLDS_IT % "throne",
    BOTTOM % "rooms: {$remove: [way_down]}, triggers: {t: {when: beat_boss, do: [win]}}",
    "room_types: {vault: {door: keyed}}\n" + BOTTOM % "rooms: {vault: {place: side}}",
    "patch: {room_types: {throne: {seal: {until: {rooms_cleared: burrow}}}}}",
]


@pytest.mark.parametrize("reason", BLOCKED)
def test_what_keeps_a_floor_from_being_finished_is_named_in_the_mod(on_tiny, reason):
    found = problems(on_tiny(BLOCKED[reason]))
    assert {(each.code, each.severity, each.place.pack) for each in found} == {
        ("no-way-out", "warning", "test")
    }
    assert all(reason in each.message for each in found)


@pytest.mark.parametrize("text", OPEN)
def test_a_floor_that_can_be_finished_is_let_be(on_tiny, text):
    assert problems(on_tiny(text)) == []


@pytest.mark.parametrize("name", ["unlock", "cure"])
def test_an_entry_that_is_named_like_a_field_still_brings_its_prize(on_tiny, name):
    text = KEY % ("purse: {keys: 1}", 1) + GATE % "door: keyed" + HOLDS_IT % "landing"
    assert problems(on_tiny(text.replace("{it:", f"{{{name}:"))) == []


@pytest.mark.parametrize(
    ("more", "codes"),
    [
        ("", ["no-way-out"]),
        (", side: neutral", []),
        (", triggers: {fade: {when: {every: 5}, do: [dismiss]}}", []),
    ],
)
def test_a_foe_that_nothing_can_hurt_must_have_a_way_to_go(on_tiny, more, codes):
    found = problems(on_tiny(f"patch: {{enemies: {{moth: {{intangible: true{more}}}}}}}"))
    assert [(each.code, each.place.pack) for each in found] == [(code, "test") for code in codes]
