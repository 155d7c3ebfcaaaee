"""The window, and the loop that feeds its stack of screens."""

import gc
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import tcod.event
import tcod.sdl.render
import tcod.sdl.sys
import tcod.sdl.video
from tcod.cffi import lib

from engine.model.lookup import UsageError
from engine.packs.loader import Loaded
from engine.rules.run.game import Game
from engine.window.console.pixels.sheets import Sheet
from engine.window.input.devices import Devices, Dropped, FocusLost, Input, Press
from engine.window.input.polling import loses_textures, wait_for_events
from engine.window.reloading import Reloader
from engine.window.screens.base import BackTo, Next, Open, Quit, Screen
from engine.window.screens.mods import install_dropped
from engine.window.shell import Shell
from engine.window.views.display import Display, View
from engine.window.views.filling import filled_view

USUAL, SMALLEST = (1280, 720), (800, 450)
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
    def __init__(
        self, loaded: Loaded | None, size: tuple[int, int] = USUAL, sheet: Sheet | None = None
    ) -> None:
        self.window = open_window(size)
        self.renderer = tcod.sdl.render.new_renderer(self.window, vsync=False)
        self._look: tuple[str, Display] | None = None
        self._sheet = sheet
        # Only now: making a renderer can make the window anew, which would flicker and lose the focus.
        self.window.show()
        self.shell = Shell(loaded)
        self.devices = Devices(lambda x, y: self.display.pointed_at(x, y), lambda: self.shell.bindings)
        self.screens: list[Screen] = []
        self.reloader: Reloader | None = None
        self._is_full_screen = self._is_typing = False
        self._fit_window()
        # All that is loaded stays. Searching it for garbage now and then would drop frames.
        gc.freeze()

    @property
    def game(self) -> Game | None:
        return next(filter(None, (screen.run_shown() for screen in self.screens)), None)

    @property
    def display(self) -> Display:
        look, game = self.shell.look, self.game
        if look == "campaign":
            campaigns = (
                [game.campaign]
                if game
                else self.shell.content.campaign_list()
                if self.shell.has_packs
                else []
            )
            look = campaigns[0].look if campaigns else "sprites"
        if self._look is None or self._look[0] != look:
            self._look = look, self._make_display(look)
        return self._look[1]

    def _make_display(self, look: str) -> Display:
        """Most players only ever import one."""
        if look == "console":
            from engine.window.console.display import ConsoleDisplay

            return ConsoleDisplay(self.renderer, self._sheet)
        from engine.window.sprites.display import SpriteDisplay

        return SpriteDisplay(self.renderer)

    def follow(self, step: Next) -> None:
        """Does what a screen said should happen next."""
        while step:
            if isinstance(step, Quit):
                self.quit()
                return
            if isinstance(step, Open):
                if self.screens:
                    self.screens[-1].covered()
                self.screens.append(step.screen)
            elif step.screen in self.screens:
                self._close_from(self.screens.index(step.screen) + isinstance(step, BackTo))
            step = step.then() if step.then else None

    def _close_from(self, index: int) -> None:
        if index < len(self.screens):
            while index < len(self.screens):
                self.screens.pop().closed()
            if self.screens:
                self.screens[-1].uncovered()

    def quit(self) -> None:
        self._close_from(0)

    def handle(self, given: Input) -> None:
        if not self.screens:
            return
        if isinstance(given, Press) and given.action == "full_screen" and not self.screens[-1].takes_any_key:
            self.shell.change_settings(full_screen=not self.shell.settings.full_screen)
        elif isinstance(given, Dropped):
            self._install(given.path)
        else:
            self.follow(self.screens[-1].handle(given))
        self._fit_window()

    def _install(self, path: Path) -> None:
        # A run in real time pauses, so that it does not go on the moment that the news is closed.
        self.follow(self.screens[-1].handle(FocusLost()))
        self.follow(install_dropped(self.shell, path, is_playing=self.game is not None))

    def _fit_window(self) -> None:
        if self._is_full_screen != self.shell.settings.full_screen:
            self._is_full_screen = self.shell.settings.full_screen
            with suppress(RuntimeError):
                self.window.fullscreen = self._is_full_screen
        if self._is_typing != any(screen.takes_text for screen in self.screens[-1:]):
            self._is_typing = not self._is_typing
            (self.window.start_text_input if self._is_typing else self.window.stop_text_input)()

    def draw(self) -> None:
        first = max(index for index, screen in enumerate(self.screens) if not screen.floats or not index)
        views = [screen.view() for screen in self.screens[first:]]
        if self.reloader and (note := self.reloader.view(self.shell.now)):
            views.append(note)
        views = [self._filled(view) for view in views]
        self.display.draw(views, 0 if self.shell.settings.reduced_motion else self.shell.now)

    def _filled(self, view: View) -> View:
        game = self.game
        return filled_view(view, game.content if game else self.shell.content, game)

    def update(self) -> float:
        """Lets time pass. Returns how long until the picture changes by itself."""
        if self.reloader and (fresh := self.reloader.poll(self.shell.now)):
            self.shell.loaded = fresh
            for screen in list(self.screens):
                self.follow(screen.reloaded())
        while self.screens and (step := self.screens[-1].update()):
            self.follow(step)
        return self.screens[-1].still_for() if self.screens else 0

    def run(self) -> None:
        """Draws only after input, or when something moves, so that an idle window rests."""
        shell, drawn, next_frame = self.shell, 0.0, 0.0
        try:
            while self.screens:
                for event in wait_for_events(min(next_frame - time.perf_counter(), LONGEST_NAP)):
                    shell.now, next_frame = time.perf_counter(), min(next_frame, drawn + FRAME_SECONDS)
                    self.take(event)
                shell.now = time.perf_counter()
                if shell.now >= next_frame or (self.reloader and self.reloader.has_news):
                    drawn, next_frame = shell.now, shell.now + max(FRAME_SECONDS, self.update())
                    if self.screens:
                        self.draw()
                        self.display.present()
                        next_frame = min(next_frame, drawn + max(FRAME_SECONDS, self.display.still_for))
                shell.keep_playing(self.game)
        except KeyboardInterrupt:
            self.quit()

    def take(self, event: tcod.event.Event) -> None:
        if isinstance(event, tcod.event.Quit):
            self.quit()
        elif loses_textures(event):
            self.display.forget_textures()
        for given in self.devices.read(event):
            self.handle(given)
