"""A modder in the window: the workshop, pictures and sounds, and mods that are dropped or broken."""

import time

import numpy as np
import pytest
import soundfile
import tcod.event
from PIL import Image
from tcod.cffi import lib
from tcod.event import Drop, Point

from engine.checks.lint import lint
from engine.cli.play import _load_remembered
from engine.storage.recordings import Playback
from engine.storage.saves import list_saves
from engine.storage.settings import Settings, change_settings
from engine.window.audio.synthesis import rate_of, synthesise
from engine.window.input.polling import wait_for_events
from engine.window.reloading import Reloader
from engine.window.screens.launch import play_scenario, watch_recording
from tests.support import TINY, engine

ARTFUL = """
    sprites: {imp: {file: imp.png, frames: 2, frame_seconds: 1}}
    sounds: {dirge: {file: dirge.wav}}
    themes: {crypt: {music: dirge}}
    enemies: {imp: {hp: 9, glyph: i, movement: stay, sprite: imp}}
    patch: {floors: {top: {theme: crypt}}}
    scenarios: {s: {room: '@.i', legend: {i: imp}}}
"""


@pytest.mark.parametrize("pace", ["turns", "real_time"])
def test_the_workshop_gives_summons_and_travels_and_a_recording_holds_it(sit_down, tmp_path, pace):
    player = sit_down(lint([TINY], [f"campaigns.cellar.pace={pace}"]), look="console")
    game = player.start("cellar", record=tmp_path / "r.json").game
    for label, typed in (("Go to", "bot"), ("Give", "coin"), ("Summon", "RAT")):
        player.press("F2")
        player.choose(label)
        player.press("W", "E")
        player.type(typed)
        player.press("RETURN")
    assert (game.floor.id, game.run.counters["coins"], game.awake[0].kind) == ("tiny:bottom", 1, "tiny:rat")
    assert game.real_time or game.run.clock == 0
    player.press("F2")
    player.choose("Trace")
    assert "counter coins: 0 -> 1" in player.read() and "appeared: tiny:rat" in player.read()
    player.press("ESCAPE")
    player.choose("Counters")
    assert "coins  1" in player.read()
    player.app.quit()
    assert engine("replay", tmp_path / "r.json", "--verify").status == 0


def test_the_workshop_stays_shut_in_a_real_run(sit_down):
    player = sit_down(lint([TINY]), look="console").start("cellar")
    player.press("F2")
    assert player.screen == "PlayScreen" and "opens in practice" in player.read()


def paint(folder, *colors):
    Image.fromarray(np.array([colors], np.uint8).repeat(8, 0).repeat(8, 1)).save(folder / "imp.png")


@pytest.fixture
def artful(sit_down, on_tiny, tmp_path):
    mods = on_tiny(ARTFUL)
    paint(mods[1], (255, 0, 0), (0, 255, 0))
    soundfile.write(mods[1] / "dirge.wav", np.full((800, 2), 0.5), 8000)
    player = sit_down(lint(mods))
    player.mods, player.app.shell.now = mods, 100.25
    player.app.follow(play_scenario(player.app.shell, "test:s", tmp_path / "r.json"))
    return player


def color_of_the_imp(player):
    pixels = player.pixels()
    x, y, width, height = player.place_of(player.app.game.hero.at + 2)
    return pixels[y + height - 4, x + width // 2].tolist()


def test_a_sprite_shows_its_frames_in_turn_and_asks_for_the_next(artful):
    artful.app.shell.now = 102.25
    assert (color_of_the_imp(artful), artful.app.display.still_for) == ([255, 0, 0], 0.75)
    artful.app.shell.now = 103.25
    assert color_of_the_imp(artful) == [0, 255, 0]
    artful.app.shell.change_settings(reduced_motion=True)
    assert (color_of_the_imp(artful), artful.app.display.still_for) == ([255, 0, 0], float("inf"))


def test_a_saved_picture_reaches_the_running_game(artful):
    artful.app.reloader = reloader = Reloader(artful.app.shell.loaded, artful.mods)
    paint(artful.mods[1], (0, 0, 255), (0, 0, 255))
    for _ in range(600):
        if not reloader.has_news:
            time.sleep(0.05)
    reloader.stop()
    wakings = [each for each in wait_for_events(0) if isinstance(each, tcod.event.Undefined)]
    assert lib.SDL_EVENT_USER in [each.sdl_event.type for each in wakings]
    for each in wakings:
        artful.app.take(each)
    artful.wait(2)
    assert color_of_the_imp(artful) == [0, 0, 255]


def test_a_recording_holds_no_files_and_plays_without_them(artful, sit_down, tmp_path):
    artful.press("PERIOD")
    artful.app.quit()
    watcher = sit_down(lint([TINY]))
    watcher.app.follow(watch_recording(watcher.app.shell, playback := Playback(tmp_path / "r.json")))
    watcher.wait(2)
    watcher.app.shell.keep_playing(playback.game)
    assert playback.game.content.files == {} and playback.finished and playback.first_difference is None
    assert color_of_the_imp(watcher) not in ([255, 0, 0], [0, 255, 0])


def test_music_loops_at_its_own_volume_and_stops_with_the_run(artful):
    shell = artful.app.shell
    shell.change_settings(volume=0, music_volume=10)
    shell.keep_playing(artful.game)
    stream = shell.speaker._music._stream
    # The file lasts a tenth of a second.
    assert stream.gain == 1 and stream.queued_samples > 4000
    shell.keep_playing(None)
    assert shell.speaker._music is None and stream.queued_samples == 0
    for _ in range(50):
        shell.keep_playing(artful.game)
        assert shell.speaker._music._stream is stream, "a stream that is closed can hang the next one"
        shell.keep_playing(None)


def test_music_goes_on_through_a_reload_unless_its_file_changed(artful):
    speaker, voices = artful.app.shell.speaker, []
    for level in (0.5, 0.5, 0.25):
        soundfile.write(artful.mods[1] / "dirge.wav", np.full(800, level), 8000)
        content = lint(artful.mods).content
        speaker.keep_playing(content, content.sounds["test:dirge"], 1)
        voices.append(speaker._music)
    assert voices[0] is voices[1] is not voices[2]


def test_every_sound_is_audible_and_never_clips(base):
    for sound in base.sounds.values():
        wave = synthesise(sound)
        assert (
            len(wave) / rate_of(sound) == pytest.approx(sound.seconds, rel=0.04)
            and 0.02 < abs(wave).max() <= 1
        )


def test_each_theme_has_quiet_music_of_its_own_that_loops_without_a_click(base):
    assert len({theme.music for theme in base.themes.values()} - {None}) == len(base.themes)
    for theme in base.themes.values():
        wave = synthesise(base.sounds[theme.music])
        assert wave.std() < 0.05 and abs(wave[0] - wave[-1]) <= abs(np.diff(wave)).max()


def drop(player, path):
    player.send(Drop(type="FILE", window_id=0, position=Point(0, 0), source="", text=str(path)))


def test_a_dropped_zip_is_installed_and_replaces_only_when_told_to(sit_down, pack, tmp_path):
    player = sit_down(look="console")
    for hp, keys, expected in ((8, ["RETURN"], 8), (9, ["RETURN"], 8), (9, ["UP", "RETURN", "ESCAPE"], 9)):
        engine("pack", pack(f"patch: {{enemies: {{slime: {{hp: {hp}}}}}}}"), "--out", tmp_path / "m.zip")
        drop(player, tmp_path / "m.zip")
        player.press(*keys)
        assert (player.screen, player.app.shell.content.foes["base:slime"].hp) == ("TitleScreen", expected)
    player.start().press("N1", "Q", "RETURN")
    assert list_saves()[0][0][1].packs[1].folder.endswith("test.zip")
    again = sit_down()
    again.choose("Continue")
    assert again.game.content.foes["base:slime"].hp == 9


def test_a_bad_drop_is_explained_and_the_mods_page_shows_what_is_broken(sit_down, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods/cut.zip").write_bytes(b"PK")
    player = sit_down(look="console")
    drop(player, home / "mods/cut.zip")
    assert "Nothing was installed" in player.read()
    player.press("ESCAPE")
    player.choose("Mods")
    assert all(each in player.read() for each in ("cut.zip", "Broken", "That does not load"))


@pytest.mark.parametrize(
    ("text", "manifest"),
    [("enemies: {a: {hp: 0}}", ""), ("", "requires: {}"), (b"\0\xff", ""), ("", "id: [")],
)
def test_a_remembered_mod_that_fails_is_left_out_and_the_others_load(pack, home, text, manifest):
    (home / "mods").mkdir(parents=True)
    pack(text, "bad", manifest).rename(home / "mods/bad")
    change_settings(Settings(), mods=["bad", "gone"] if manifest else ["bad", "gone", "hard_mode"])
    loaded, problems = _load_remembered(None)
    assert [each.id for each in loaded.packs] == ["base"] + ["hard_mode"] * (not manifest)
    assert [each.split(":")[0] for each in problems] == ["Playing without bad", "Playing without gone"]


def test_a_remembered_mod_is_the_installed_one_though_its_folder_is_here(pack, tmp_path, monkeypatch):
    engine("mods", "install", pack("patch: {enemies: {slime: {hp: 8}}}"))
    engine("mods", "enable", "test")
    pack("patch: {enemies: {slime: {hp: 9}}}")
    monkeypatch.chdir(tmp_path)
    assert _load_remembered(None)[0].content.foes["base:slime"].hp == 8


def test_the_title_opens_though_a_campaign_cannot_start(sit_down, monkeypatch):
    monkeypatch.setattr("engine.rules.stepping.plan_floor", lambda *_: 1 / 0)
    player = sit_down(look="console")
    player.read()
    player.wait(0)
    assert "The Descent cannot be played" in player.read()
    player.press("ESCAPE")
    player.choose("Mods")
    assert player.screen == "ModsMenu"
