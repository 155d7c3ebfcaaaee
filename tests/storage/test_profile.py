import sqlite3
from contextlib import closing

import pytest

from engine import load_content, start_run
from engine.rules.combat.damage import kill
from engine.rules.run.scope import scope_of
from engine.rules.state import Ending, Gear
from engine.rules.stepping import conclude
from engine.storage.ancestors import ancestor_of
from engine.storage.profile import Profile
from engine.storage.saves import list_saves
from engine.storage.settings import Settings, change_settings, load_settings, settings_path
from engine.text.messages import epitaph
from tests.support import bot_drives


def test_a_finished_run_is_remembered_and_its_save_goes(begin):
    game = bot_drives(begin(), 2000).game
    (ancestor,) = Profile().ancestors()
    assert (ancestor.won, ancestor.seed, ancestor.depth, ancestor.mods) == (True, "1", 2, ["tiny"])
    assert Profile().legacy(game.content).cleared == ["tiny:bottom", "tiny:top"]
    assert Profile().bestiary(game.content) == game.run.kills
    assert list_saves() == ([], [])


def test_a_counter_of_the_profile_grows_from_run_to_run(begin, on_tiny):
    mods = on_tiny("""
        counters: {visits: {scope: profile}}
        patch:
          campaigns: {cellar: {triggers: {tally: {when: entered_floor, do: [{count: {counter: visits}}]}}}}
    """)
    games = [bot_drives(begin(mods), 2000).game for _ in range(2)]
    assert Profile().legacy(games[1].content).counters == {"test:visits": 4}


def test_heat_multiplies_the_score(on_tiny):
    mods = on_tiny("""
        curses: {limp: {heat: 3}}
        patch: {campaigns: {cellar: {curses: [limp], score: {points: 100, per_heat: 50%}}}}
    """)
    assert ancestor_of(start_run(load_content(mods), curses=["test:limp"])).score == 250


def test_practice_leaves_the_profile_alone(begin):
    session = begin()
    session.save.practice = True
    assert bot_drives(session, 2000).game.run.ending.won
    assert not Profile().ancestors() and not Profile().legacy(session.game.content).cleared


def test_the_next_run_finds_the_grave_and_a_piece_of_its_gear(begin):
    session = begin()
    session.game.run.gear["tiny:neck"] = collar = Gear("tiny:collar", stats={"power": 5})
    session.game.hero.hp = 0
    bot_drives(session, 1)
    game = begin(seed="2").game
    assert [pile[0].gear for pile in game.stage.loot.values()] == [collar]
    assert "tiny:headstone" in game.map.palette


def test_two_windows_add_to_one_profile(begin):
    sessions = [begin(seed="a"), begin(seed="b")]
    kills = [sum(bot_drives(each, 2000).game.run.kills.values()) for each in sessions]
    assert [each.seed for each in Profile().ancestors()] == ["a", "b"]
    assert sum(Profile().bestiary(sessions[0].game.content).values()) == sum(kills)


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 50, lambda data: data[:5000]])
def test_a_damaged_profile_is_set_aside_and_the_game_goes_on(begin, damage):
    bot_drives(begin(), 2000)
    path = Profile().path
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert "profile.sqlite3.damaged" in Profile().check()
    assert path.with_name("profile.sqlite3.damaged").read_bytes() == damaged
    assert Profile().ancestors() == []


def test_a_newer_profile_is_left_as_it_is_and_the_run_keeps_its_save(begin):
    session = begin()
    with closing(sqlite3.connect(Profile().path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = Profile().path.read_bytes()
    assert "newer release" in Profile().check()
    assert "newer release" in bot_drives(session, 2000).problems[0]
    assert Profile().path.read_bytes() == before and session.path.exists()


def test_two_windows_keep_each_others_settings():
    change_settings(Settings(), volume=2)
    change_settings(Settings(), look="console")
    assert load_settings() == (Settings(volume=2, look="console"), "")


def test_damaged_settings_are_set_aside():
    change_settings(Settings(), volume=2)
    settings_path().write_text("{")
    assert (
        load_settings()[0] == Settings() and settings_path().with_suffix(".json.damaged").read_text() == "{"
    )


def die(session, *gear):
    session.game.run.gear = {f"tiny:slot_{index}": each for index, each in enumerate(gear)}
    kill(scope_of(session.game, None, at=0, cause="tiny:rat"), session.game.hero)
    conclude(session.game)
    session.finish()


def test_the_grave_is_the_last_ancestors_and_a_win_leaves_none(begin):
    def grave():
        content = (session := begin()).game.content
        session.close()
        return Profile().legacy(content, content.campaign_for()).grave

    collars = [Gear("tiny:collar", stats={"power": power}) for power in range(3)]
    bot_drives(begin(), 2000)
    assert grave() is None
    for left in (collars[2], collars[0], collars[1]):
        die(begin(), *collars)
        assert (grave().floor, grave().gear) == ("tiny:top", left)
    die(begin())
    assert (grave().gear, epitaph(begin().game.content, grave())) == (
        None,
        "The last of you ended in Top, by Rat.",
    )
    bot_drives(begin(), 2000)
    assert grave() is None


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        (Ending(True), ""),
        (None, "turning back"),
        (Ending(False, "tiny:big_rat"), "Big Rat"),
        (Ending(False, "bomb"), "a bomb"),
        (Ending(False), "the dark"),
    ],
)
def test_an_ancestor_tells_how_and_when_it_ended(begin, ending, cause):
    game = begin().game
    game.run.ending, game.run.clock = ending, 1_998_999
    ancestor = ancestor_of(game)
    assert (ancestor.cause, ancestor.won, ancestor.seconds) == (cause, not cause, 1998)


def test_a_run_counts_once_however_often_it_is_finished(begin):
    save = (session := begin()).save
    game = bot_drives(session, 2000).game
    Profile().remember(game, save, finished=True)
    assert len(Profile().ancestors()) == 1 and Profile().bestiary(game.content) == game.run.kills


@pytest.mark.parametrize("kind", [int, float])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_tally_is_damaged_only_past_its_bound(begin, kind, sign):
    bot_drives(begin(), 2000)
    for amount, damaged in ((10**15 - 1, False), (10**15, True)):
        with closing(sqlite3.connect(Profile().path)) as database, database:
            database.execute("UPDATE tallies SET amount = ?", (sign * (amount + 0.5 * (kind is float)),))
        assert bool(Profile().check()) == damaged


@pytest.mark.parametrize("kind", ["cleared", "deeds", "recipes"])
def test_what_is_learnt_counts_before_the_run_ends(begin, kind):
    session = begin()
    for count in (1, 2):
        getattr(session.game.run, kind).append(f"tiny:thing_{count}")
        session.autosave()
        assert len(getattr(Profile().legacy(session.game.content), kind)) == count


@pytest.mark.parametrize(("volume", "read"), [(-1, 6), (0, 0), (10, 10), (11, 6)])
def test_a_volume_out_of_range_is_damage(home, volume, read):
    change_settings(Settings(), volume=volume)
    settings, problem = load_settings()
    assert (settings.volume, bool(problem)) == (read, read != volume)


def test_a_new_player_has_sprites_motion_a_window_and_hints():
    settings, problem = load_settings()
    switches = (settings.look, settings.reduced_motion, settings.full_screen, settings.hints)
    assert (switches, problem) == (("campaign", False, False, True), "")
