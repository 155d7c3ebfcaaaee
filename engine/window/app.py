"""The window, and the loop that feeds its stack of screens."""

import gc
import os
import sys
import time
from contextlib import suppress
from typing import Any

import tcod.event
import tcod.sdl.render
import tcod.sdl.sys
import tcod.sdl.video
from tcod.cffi import lib

from engine.model.art import Sound
from engine.model.content import Content, UsageError
from engine.packs.loader import Loaded
from engine.rules.game import Game
from engine.storage.files import StorageError
from engine.storage.profile import Profile
from engine.storage.session import Session
from engine.storage.settings import change_settings, load_settings
from engine.window.canvas import HEIGHT, WIDTH, Canvas
from engine.window.inputs import Devices, Input, Press
from engine.window.keys import Bindings
from engine.window.polling import loses_textures, wait_for_events
from engine.window.reloading import Reloader
from engine.window.screens.base import Screen
from engine.window.sound import Speaker
from engine.window.viewport import theme_at

SMALLEST = (800, 450)
FRAME_SECONDS = 1 / 60
LONGEST_NAP = 0.3
NO_DISPLAY = "There is no display to open a window on. `engine sim`, `lint` and `test` need none."


def open_window(size: tuple[int, int]) -> tcod.sdl.video.Window:
    # tcod turns on all of SDL's chatter.
    lib.SDL_SetLogPriorities(lib.SDL_LOG_PRIORITY_CRITICAL)
    if sys.platform == "linux":
        # Left to choose, SDL falls back to drawing nowhere, and the game would seem to hang.
        lib.SDL_SetHint(b"SDL_VIDEO_DRIVER", b"wayland,x11" if os.environ.get("WAYLAND_DISPLAY") else b"x11")
    try:
        tcod.sdl.sys.init(tcod.sdl.sys.Subsystem.VIDEO)
        flags = lib.SDL_WINDOW_RESIZABLE | lib.SDL_WINDOW_HIGH_PIXEL_DENSITY | lib.SDL_WINDOW_HIDDEN
        window = tcod.sdl.video.new_window(*size, title="Hollowdeep", flags=flags)
    except RuntimeError:
        raise UsageError(NO_DISPLAY) from None
    window.min_size = SMALLEST
    return window


class App:
    """`loaded` is None while a recording is watched, which brings its own content."""

    def __init__(self, loaded: Loaded | None, size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
        self._loaded = loaded
        self.window = open_window(size)
        self.canvas = Canvas(tcod.sdl.render.new_renderer(self.window, vsync=False))
        # Only now: making a renderer can make the window anew, which would flicker and lose the focus.
        self.window.show()
        self.settings, problem = load_settings()
        self.profile = Profile()
        self.problems = [each for each in (problem, self.profile.check() if loaded else "") if each]
        """What the player has yet to be told."""
        self.bindings = Bindings(self.settings.keys)
        self.devices, self.speaker = Devices(self.canvas, self.bindings), Speaker()
        self.screens: list[Screen] = []
        self.reloader: Reloader | None = None
        self.now = time.perf_counter()
        self.session: Session | None = None
        """The latest, for a crash to be recorded from."""
        self._apply_settings()
        # All that is loaded stays. Searching it for garbage now and then would drop frames.
        gc.freeze()

    @property
    def loaded(self) -> Loaded:
        assert self._loaded
        return self._loaded

    @loaded.setter
    def loaded(self, loaded: Loaded) -> None:
        self._loaded = loaded

    @property
    def content(self) -> Content:
        return self.loaded.content

    def change_settings(self, **changes: Any) -> None:
        try:
            change_settings(self.settings, **changes)
        except (StorageError, OSError) as error:
            self.problems.append(str(error))
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.canvas.glyphs_only = self.settings.glyphs_only
        self.bindings = self.devices.bindings = Bindings(self.settings.keys)
        if self.window.fullscreen != self.settings.full_screen:
            with suppress(RuntimeError):
                self.window.fullscreen = self.settings.full_screen

    def play_cue(self, game: Game, cue: str) -> None:
        sounds: dict[Any, str] = theme_at(game, game.hero.at).sounds
        if cue in sounds:
            self.play_sound(game.content.sounds[sounds[cue]])

    def play_sound(self, sound: Sound) -> None:
        self.speaker.play(sound, (self.settings.volume / 10) ** 1.5)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].covered()
        self.screens.append(screen)

    def pop(self, screen: Screen) -> None:
        """Closes a screen, and all that is above it."""
        while screen in self.screens:
            self.screens.pop().closed()
        if self.screens:
            self.screens[-1].uncovered()

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().closed()

    def handle(self, given: Input) -> None:
        if not self.screens:
            return
        if isinstance(given, Press) and given.action == "full_screen" and not self.screens[-1].takes_any_key:
            self.change_settings(full_screen=not self.settings.full_screen)
        else:
            self.screens[-1].handle(given)

    def draw(self) -> None:
        self.canvas.begin()
        first = max(index for index, screen in enumerate(self.screens) if not screen.floats or not index)
        for screen in self.screens[first:]:
            screen.draw(self.canvas)
        if self.reloader:
            self.reloader.draw(self.canvas, self.now)

    def update(self) -> float:
        """Lets time pass. Returns how long until the picture changes by itself."""
        if self.reloader and (fresh := self.reloader.poll(self.now)):
            self.loaded = fresh
            for screen in list(self.screens):
                screen.reloaded()
        top, due = None, 0.0
        while self.screens and top is not self.screens[-1]:
            top = self.screens[-1]
            due = top.update()
        return due

    def run(self) -> None:
        """Draws only after input, or when something moves, so that an idle window rests."""
        drawn = next_frame = 0.0
        try:
            while self.screens:
                for event in wait_for_events(min(next_frame - time.perf_counter(), self._nap)):
                    self.now, next_frame = time.perf_counter(), min(next_frame, drawn + FRAME_SECONDS)
                    self.take(event)
                self.now = time.perf_counter()
                if self.now >= next_frame or (self.reloader and self.reloader.has_news):
                    drawn, next_frame = self.now, self.now + max(FRAME_SECONDS, self.update())
                    if self.screens:
                        self.draw()
                        self.canvas.renderer.present()
        except KeyboardInterrupt:
            self.quit()

    def take(self, event: tcod.event.Event) -> None:
        if isinstance(event, tcod.event.Quit):
            self.quit()
        elif loses_textures(event):
            self.canvas.forget_textures()
        for given in self.devices.read(event):
            self.handle(given)

    @property
    def _nap(self) -> float:
        return 0.05 if self.reloader else LONGEST_NAP
