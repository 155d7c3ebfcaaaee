"""SDL's own queue, and the loop that draws."""

from types import SimpleNamespace

import pytest
from tcod.cffi import ffi, lib
from tcod.event import MouseMotion, Point

from engine.window.input.polling import wait_for_events


def post(player, part, **fields):
    assert lib.SDL_PushEvent(ffi.new("SDL_Event*", {part: fields}))
    for event in wait_for_events(0):
        player.app.take(event)


@pytest.mark.parametrize(
    ("part", "kind", "field"),
    [
        ("button", lib.SDL_EVENT_MOUSE_BUTTON_DOWN, "button"),
        ("button", lib.SDL_EVENT_MOUSE_BUTTON_UP, "button"),
        ("gbutton", lib.SDL_EVENT_GAMEPAD_BUTTON_DOWN, "button"),
        ("gbutton", lib.SDL_EVENT_GAMEPAD_BUTTON_UP, "button"),
        ("gaxis", lib.SDL_EVENT_GAMEPAD_AXIS_MOTION, "axis"),
        ("key", lib.SDL_EVENT_KEY_DOWN, "scancode"),
        ("key", lib.SDL_EVENT_KEY_DOWN, "key"),
    ],
)
def test_no_unknown_button_ends_the_game(sit_down, part, kind, field):
    player = sit_down()
    for number in (21, 26, 200, 255):
        post(player, part, type=kind, **{field: number})
    assert player.screen == "TitleScreen" and "The Descent" in player.read()


def test_long_typed_text_arrives_whole(sit_down):
    player, text = sit_down(), "深" * 12
    player.choose("Seed and curses")
    player.choose("Seed")
    post(player, "text", type=lib.SDL_EVENT_TEXT_INPUT, text=(kept := ffi.new("char[]", text.encode())))
    assert kept and text in player.read()


def test_textures_are_made_again_when_the_device_is_reset(sit_down):
    player = sit_down().start("threshold")
    before, generation = player.pixels(), player.app.display.canvas.generation
    post(player, "common", type=lib.SDL_EVENT_RENDER_DEVICE_RESET)
    assert player.app.display.canvas.generation == generation + 1 and (player.pixels() == before).all()


def test_a_fast_mouse_draws_no_more_than_sixty_frames_a_second(sit_down, monkeypatch):
    app, clock, frames = sit_down().app, [100.0], []

    def a_move_each_millisecond(_):
        clock[0] += 0.001
        if clock[0] > 101:
            app.quit()
        return [MouseMotion(position=Point(len(frames), 5))]

    monkeypatch.setattr("engine.window.app.time", SimpleNamespace(perf_counter=lambda: clock[0]))
    monkeypatch.setattr("engine.window.app.wait_for_events", a_move_each_millisecond)
    monkeypatch.setattr(app, "draw", lambda: frames.append(clock[0]))
    app.run()
    assert 55 <= len(frames) <= 60
