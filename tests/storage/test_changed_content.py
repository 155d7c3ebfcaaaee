"""A save is opened under content that has changed since."""

import json
import re

import msgspec
import pytest

from engine import load_content, start_run
from engine.rules.space.tiles import change_tile
from engine.rules.state import Gear, Loot
from engine.storage.files import StorageError
from engine.storage.saves import read_save, resume
from engine.storage.session import Session
from engine.worldgen.plan import Spawn
from tests.support import arena, bot_plays, fact, play, refusals


@pytest.fixture
def content_of(on_tiny):
    return lambda text="", manifest="": load_content(on_tiny(text, manifest=manifest))


def test_a_renamed_item_is_followed_wherever_it_is(content_of):
    text = "items: {bone: {}, cap: {slot: neck}}"
    game = bot_plays(start_run(content_of(text)), 10)
    run = game.run
    run.items, run.gear = {"test:bone": 2}, {"tiny:neck": Gear("test:cap", stats={"power": 3})}
    run.stage.loot = {run.hero.at: [Loot("test:bone", 3), Loot("test:cap", gear=Gear("test:cap"))]}
    run.stage.enemies[0].held = [Loot("test:bone")]
    renamed = content_of("items: {rib: {}, hat: {slot: neck}}", "renamed: {items: {bone: rib, cap: hat}}")
    now = resume(renamed, run).run
    assert (now.items, now.gear) == ({"test:rib": 2}, {"tiny:neck": Gear("test:hat", stats={"power": 3})})
    assert now.stage.loot == {run.hero.at: [Loot("test:rib", 3), Loot("test:hat", gear=Gear("test:hat"))]}
    assert now.stage.enemies[0].held == [Loot("test:rib")]


def test_tiles_keep_their_kinds_when_one_is_removed_and_another_renamed(content_of):
    game = start_run(content_of("tiles: {moss: {}, fern: {}, ash: {}}"))
    places = [game.hero.at + n for n in (1, 2, 3)]
    for at, tile in zip(places, ("moss", "fern", "ash"), strict=True):
        change_tile(game, at, f"test:{tile}")
    change_tile(game, places[2], "test:moss", seconds=0.25)
    manifest = "removed: {tiles: [moss]}\nrenamed: {tiles: {fern: frond}}"
    game = resume(content_of("tiles: {frond: {}, ash: {}}", manifest), game.run)

    def kinds():
        return [(tile := game.terrain.tile(at)) and tile.id for at in places]

    assert kinds() == [None, "test:frond", None]
    bot_plays(game, 1)
    assert kinds() == [None, "test:frond", "test:ash"]


def test_what_becomes_gear_is_worn_and_what_stops_being_gear_is_carried(content_of):
    run = start_run(content_of("items: {bone: {}, cap: {slot: neck}}")).run
    run.items, run.gear = {"test:bone": 2}, {"tiny:neck": Gear("test:cap")}
    now = resume(content_of("items: {bone: {slot: neck}, cap: {}}"), run).run
    assert (now.items, now.gear) == ({"test:cap": 1}, {"tiny:neck": Gear("test:bone")})
    assert list(now.stage.loot.values()) == [[Loot("test:bone", gear=Gear("test:bone"))]]


def test_a_ware_that_is_no_longer_sold_is_not_free(content_of):
    text = "items: {bone: {}}\nshops: {stall: {wares: 2, prices: {bone: 3, %s: 5}}}\n"
    text += "patch: {room_types: {landing: {shop: stall}}}"
    run = start_run(content_of(text % "collar")).run
    assert len(run.stage.loot) == 2
    now = resume(content_of(text % "coin"), run).run
    assert list(now.stage.loot.values()) == [[Loot("test:bone", shop="test:stall")]]


@pytest.mark.parametrize(
    "change",
    [
        "floors: {top: {grid: {room_width: 21}}}",
        "floors: {top: {grid: {room_width: 7, room_height: 7}}}",
        "layouts: {way_down: {rows: '...\n\n.>.\n\n...'}}",
    ],
)
def test_the_stairs_are_drawn_after_a_change_of_size(content_of, change):
    run = start_run(content_of(), single_floor=True).run
    game = resume(content_of(f"patch: {{{change}}}"), run)
    assert bot_plays(game, 2000).run.ending.won


def test_a_run_that_could_not_be_finished_says_why(content_of):
    run = start_run(content_of()).run
    moved = """
        room_types: {chute: {layouts: {way_down: 1}}}
        patch:
          room_types: {way_down: {layouts: {$replace: {}}}}
          floors: {top: {rooms: {chute: {place: last, order: 3}}}}
    """
    with pytest.raises(StorageError, match="The way out of Top has changed"):
        resume(content_of(moved), run)


@pytest.mark.parametrize(("health", "maximum", "then"), [(18, 40, 30), (7, 10, 3), (1, 2, 1), (24, 7, 7)])
def test_a_reload_keeps_the_heros_share_of_health(begin, on_tiny, health, maximum, then):
    session = begin()
    session.game.hero.hp = health
    session.reload(load_content(on_tiny(f"patch: {{heroes: {{cat: {{hp: {maximum}}}}}}}")))
    assert session.game.hero.hp == read_save(session.path).run.hero.hp == then


def test_a_reload_that_removes_a_rooms_last_enemy_brings_its_next_wave(content_of):
    game = arena(content_of("enemies: {ghost: {hp: 1}}"), "@...g", {"g": "ghost"})
    game.room.waves = [[Spawn("tiny:rat", game.hero.at + 4)]]
    (session := Session(game)).reload(content_of("", "removed: {enemies: [ghost]}"))
    assert [(each.kind, each.hp) for each in session.game.stage.enemies] == [("tiny:rat", 4)]


KIT = """
    stats: {LUCK: {}}
    counters: {RAGE: {scope: creature}}
    statuses: {VENOM: {stacks: 5, lasts: floor}}
    disguises: {pills: {looks: {red: {name: Red}}}}
    items: {PILL: {disguise: pills, use: ZAP}}
    abilities:
      ZAP:
        charges: 3
        cooldown: 9
        do: [{give: {ability: ZAP}}, {change_stat: {stat: LUCK, by: 2}}, {count: {counter: RAGE}},
          {status: {apply: VENOM, stacks: 4}}]
    patch: {heroes: {cat: {items: {PILL: 2}}}}
"""


def kit_with_ids(ending):
    return re.sub("[A-Z]{3,}", lambda found: found[0].lower() + ending, KIT)


def test_renames_are_followed_on_the_players_side(content_of):
    old, new = (start_run(content_of(kit_with_ids(ending))) for ending in ("", "2"))
    play(old, "use pill")
    play(new, "use pill2")
    names = {"stats": "luck", "counters": "rage", "statuses": "venom", "items": "pill", "abilities": "zap"}
    manifest = f"renamed: {json.dumps({kind: {name: name + '2'} for kind, name in names.items()})}"
    now = resume(content_of(kit_with_ids("2"), manifest), old.run).run
    assert now.waits and msgspec.json.encode(now) == msgspec.json.encode(new.run)


def test_a_reload_keeps_within_fewer_charges_and_stacks(content_of):
    play(game := start_run(content_of(text := kit_with_ids(""))), "use pill")
    (session := Session(game)).reload(content_of(text.replace("s: 5", "s: 2").replace("s: 3", "s: 1")))
    assert [fact(session.game, each) for each in ("hero.charges.test.zap", "hero.stacks.test.venom")] == [
        0,
        2,
    ]


def test_an_ability_that_was_removed_is_forgotten(content_of):
    game = start_run(content_of("abilities: {zap: {cooldown: 1, charges: 2, do: []}}"))
    game.run.abilities.append("test:zap")
    play(game, "use zap")
    game = resume(content_of("", "removed: {abilities: [zap]}"), game.run)
    assert refusals(play(game, "wait", "use zap")) == ["no_ability"]
