"""Files that a release wrote. Every later release must open them, so they are never edited."""

import json
import lzma
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing

import msgspec
import pytest

from engine import load_content, step
from engine.checks.lint import lint
from engine.rules.state import Ending, Gear
from engine.storage.profile import Profile
from engine.storage.recordings import Playback
from engine.storage.saves import list_saves, load_packs_of, read_save, resume
from engine.storage.session import Session
from engine.storage.settings import load_settings
from engine.text.messages import epitaph
from engine.window.input.keys import Bindings
from tests.support import CAMPAIGNS, KEPT, TINY, bot_drives, bot_plays, engine, fact, guessing, refusals


@pytest.fixture(autouse=True)
def version_1(home):
    shutil.copytree(KEPT, home)


@pytest.fixture(scope="module")
def packs():
    return lint()


def opened(path, packs):
    save = read_save(path)
    return Session(resume(load_packs_of(save, packs).content, save.run), save, path)


def losses(stored, found, where=""):
    """Each stored value that did not come through. A later release may add fields."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return [each for key in stored for each in losses(stored[key], found.get(key), f"{where}.{key}")]
    if isinstance(stored, list) and isinstance(found, list) and len(stored) == len(found):
        return [each for pair in zip(stored, found, strict=True) for each in losses(*pair, where)]
    return [] if stored == found else [where]


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def as_version_2_had_it(run):
    """The values that have been stored in another way since, worked out again."""
    return as_json(run) | {"purse": dict(run.purse), "dodge_wait": run.waits.get("dodge", 0)}


def as_version_1_had_it(game):
    run = as_version_2_had_it(game.run)
    run["safe_until"], run["hero"]["awake"] = game.hero.safe_until, False
    for actor in (run["hero"], *run["stage"]["enemies"]):
        actor["timers"] = {key + "0" * key.endswith("/"): due for key, due in actor["timers"].items()}
        for dose in actor["statuses"].values():
            dose["from_hero"] = dose["side"] == "hero" != actor["side"]
    if grave := game.run.legacy.grave:
        run["legacy"]["grave"]["epitaph"] = epitaph(game.content, grave)
    return run


def test_the_saves_are_listed():
    saves, problems = list_saves()
    assert problems == [] and sorted(save.title for _, save in saves) == [
        "The Arcade: The Din",
        "The Descent: The Shallows",
        "The Threshold: The Verdant Threshold",
    ]


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_every_value_of_a_save_comes_through(home, packs, campaign):
    path = home / "saves" / f"{campaign}.json"
    stored, game = json.loads(path.read_bytes())["run"], opened(path, packs).game
    for was, enemy in zip(stored["stage"]["enemies"], game.stage.enemies, strict=True):
        # A change of balance may have lowered the maximum.
        was["hp"] = min(was["hp"], game.sheet(enemy).max_hp)
    # More may be seen, as where it is now day, but nothing is forgotten.
    game.stage.seen[:] = map(min, game.stage.seen, b64decode(stored["stage"]["seen"]))
    assert losses(stored, as_version_1_had_it(game)) == []


@pytest.mark.parametrize(
    ("campaign", "health", "purse", "gear", "size", "enemies", "first_enemy"),
    [
        ("descent", 35, (7, 2, 2), "slime_forged_blade mail amulet", (75, 44), 2, ("mother_slime", 1021, 9)),
        ("arcade", 4, (30, 5, 0), "", (216, 68), 3, ("tank", 10514, 3)),
        ("threshold", 41, (29, 3, 0), "charm mail sword", (150, 100), 28, ("root_knight", 6318, 16)),
    ],
)
def test_a_save_means_what_it_did(home, packs, campaign, health, purse, gear, size, enemies, first_enemy):
    game = opened(home / "saves" / f"{campaign}.json", packs).game
    run, (kind, at, hp) = game.run, first_enemy
    assert (game.hero.hp, run.purse) == (health, dict(zip(("coins", "bombs", "keys"), purse, strict=True)))
    assert [each.item for each in run.gear.values()] == [f"base:{each}" for each in gear.split()]
    assert (game.map.width, game.map.height) == size and game.terrain.walkable[game.hero.at]
    assert len(game.stage.enemies) == enemies
    assert (game.occupant[at].kind, game.occupant[at].hp) == (f"base:{kind}", hp)


@pytest.mark.parametrize("campaign", ["arcade", "threshold"])
@guessing
def test_a_save_from_before_its_campaign_grew_can_still_clear_its_floor(home, packs, campaign):
    game = opened(home / "saves" / f"{campaign}.json", packs).game
    game.hero.bonus |= {"max_hp": 9999, "power": 30}
    game.restat(game.hero)
    floor = game.floor.id
    bot_plays(game, 60_000, "reckless", until=lambda: game.run.cleared)
    assert game.run.cleared == [floor] and (game.floor.id != floor or game.run.ending.won)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
@guessing
def test_a_save_plays_on_to_an_ending_and_joins_the_ancestors(home, packs, campaign):
    path = home / "saves" / f"{campaign}.json"
    session = bot_drives(opened(path, packs), 30_000, "reckless")
    assert session.game.run.ending and not session.problems and not path.exists()
    assert [each.seed for each in Profile().ancestors()] == ["3", "4", "kept"]


def test_the_profile_opens_whole(base):
    with closing(sqlite3.connect(f"{(KEPT / 'profile.sqlite3').as_uri()}?immutable=1", uri=True)) as stored:
        records = [json.loads(record) for (record,) in stored.execute("SELECT record FROM ancestors")]
        kills = dict(stored.execute("SELECT id, amount FROM tallies"))
    profile = Profile()
    assert profile.check() == ""
    assert [(each.seed, each.score) for each in profile.ancestors()] == [("3", 614), ("4", 71)]
    assert losses(records, as_json(profile.ancestors())) == []
    assert profile.bestiary(base) == kills and sum(kills.values()) == 76
    legacy = profile.legacy(base, base.campaign_for("descent"))
    assert [" ".join(ids).replace("base:", "") for ids in (legacy.cleared, legacy.deeds, legacy.recipes)] == [
        "floor_1 floor_2",
        "clean_duel found_secret paid_in_full unscathed",
        "ashwalkers bombs greatsword key maul slime_forged_blade treasure_map",
    ]
    assert legacy.grave.floor == "base:floor_1" and legacy.grave.killer == "Spitting Slime"
    assert legacy.grave.gear == Gear("base:cloak", "base:common", {"max_hp": 2})


def as_stored(settings, version):
    return as_json(settings) | {"version": version, "glyphs_only": settings.look == "console"}


def test_the_settings_open_whole(home):
    settings, problem = load_settings()
    stored = json.loads((KEPT / "settings.json").read_bytes())
    assert problem == "" and losses(stored, as_stored(settings, 1)) == []
    actions = Bindings(settings.keys).actions
    assert (actions["pad TRIGGERLEFT"], actions["I"], actions["U"]) == ("history", "character", "carried")
    assert (actions["V"], actions.get("B"), actions["W"]) == ("bomb", None, "north")


@pytest.mark.parametrize(
    ("name", "steps", "ending", "health", "coins", "kills"),
    [("recording.json", 80, None, 21, 3, 4), ("whole_run.json", 205, Ending(won=True), 9, 24, 15)],
)
def test_a_recording_plays_to_its_own_end_under_any_rules(home, name, steps, ending, health, coins, kills):
    playback = Playback(home / name)
    while not playback.finished:
        playback.step()
    run = playback.game.run
    assert (playback.recording.rules, playback.played, playback.first_difference) == (1, steps, None)
    assert (run.ending, run.hero.hp, run.purse["coins"]) == (ending, health, coins)
    assert sum(run.kills.values()) == kills and run.gear["tiny:neck"].item == "tiny:collar"
    assert engine("replay", home / name, "--verify").status == 0


@pytest.mark.parametrize(
    ("name", "ending", "floor", "clock", "health", "coins", "kills"),
    [
        ("descent", Ending(True), "floor_5", 1_020_500, 62, 19, 141),
        ("arcade", Ending(False, "base:glutton"), "arcade_floor", 83_050, 0, 14, 14),
        ("threshold", Ending(True), "verdant_threshold", 324_250, 4, 46, 43),
    ],
)
def test_a_recording_of_each_campaign_ends_as_it_did(home, name, ending, floor, clock, health, coins, kills):
    (path := home / "run.json").write_bytes(lzma.decompress((home / "runs" / f"{name}.json.xz").read_bytes()))
    playback = Playback(path)
    while not playback.finished:
        playback.step()
    run = playback.game.run
    assert (run.ending, run.stage.map.floor, run.clock) == (ending, f"base:{floor}", clock)
    assert (run.hero.hp, run.purse["coins"], sum(run.kills.values())) == (health, coins, kills)


def test_verifying_a_recording_of_version_1_says_that_it_compared_nothing(home):
    assert "without comparing hashes" in (said := engine("replay", home / "whole_run.json", "--verify").out)
    assert "under rules 1" in said and "The run was won" in said
    as_data = engine("replay", home / "whole_run.json", "--verify", "--format", "json").json
    assert as_data == {"steps": 205, "first_difference": None, "hashes_compared": False}


def test_a_save_of_version_1_is_written_back_as_version_3(home, packs):
    (session := opened(path := home / "saves" / "arcade.json", packs)).close()
    assert json.loads(path.read_bytes())["version"] == 3
    assert as_json(read_save(path).run) == as_json(session.game.run)


def test_every_value_of_a_save_of_version_2_comes_through():
    path = KEPT.with_name("2") / "save.json"
    save = read_save(path)
    assert (
        losses(
            json.loads(path.read_bytes()),
            as_json(save) | {"version": 2, "run": as_version_2_had_it(save.run)},
        )
        == []
    )


def test_a_recording_of_version_2_has_the_hashes_that_it_had():
    verified = engine("replay", KEPT.with_name("2") / "recording.json", "--verify", "--format", "json")
    assert verified.json == {"steps": 205, "first_difference": None, "hashes_compared": True}


def test_a_save_of_version_3_comes_through_and_plays_on():
    folder = KEPT.with_name("3")
    save = read_save(folder / "save.json")
    assert losses(json.loads((folder / "save.json").read_bytes()), as_json(save) | {"version": 3}) == []
    game = resume(load_content([TINY, folder / "kennel"]), save.run)
    facts = ("counter.kennel.mana", "hero.stat.kennel.luck", "hero.charges.kennel.spit", "room.allies")
    assert [fact(game, each) for each in facts] == [5, 2, 2, 1]
    assert (game.run.items, game.run.identified) == ({"kennel:milk": 1}, ["kennel:milk"])
    assert refusals(step(game, "use spit east")) == ["not_ready"]
    assert bot_plays(game, 2000).run.ending.won


def test_a_recording_of_version_3_has_the_hashes_that_it_had():
    verified = engine("replay", KEPT.with_name("3") / "recording.json", "--verify", "--format", "json")
    assert verified.json == {"steps": 175, "first_difference": None, "hashes_compared": True}


def test_the_settings_of_version_2_open_whole(home):
    stored = json.loads(
        shutil.copy(KEPT.with_name("3") / "settings.json", home / "settings.json").read_bytes()
    )
    settings, problem = load_settings()
    assert problem == "" and losses(stored, as_stored(settings, 2)) == []
    actions = Bindings(settings.keys).actions
    assert (actions["F"], actions["T"], actions["pad TRIGGERLEFT"]) == ("slot_1", "carried", "carried")


@pytest.mark.parametrize(("glyphs_only", "look"), [(True, "console"), (False, "campaign")])
def test_glyphs_become_the_console_and_a_muted_game_stays_silent(home, glyphs_only, look):
    stored = json.loads((KEPT.with_name("3") / "settings.json").read_bytes())
    (home / "settings.json").write_text(json.dumps(stored | {"glyphs_only": glyphs_only, "volume": 0}))
    settings, problem = load_settings()
    assert (settings.look, settings.music_volume, problem) == (look, 0, "")


def test_the_settings_of_version_3_open_whole(home):
    stored = json.loads(
        shutil.copy(KEPT.with_name("4") / "settings.json", home / "settings.json").read_bytes()
    )
    settings, problem = load_settings()
    assert problem == "" and losses(stored, as_json(settings)) == []
