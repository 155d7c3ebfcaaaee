"""SDL's events, past those that tcod cannot parse."""

from collections.abc import Iterator

import tcod.event
from tcod.cffi import ffi, lib


def wait_for_events(seconds: float) -> Iterator[tcod.event.Event]:
    """tcod raises on a button that it has no name for, and cuts typed text at 32 bytes."""
    lib.SDL_WaitEventTimeout(ffi.NULL, max(0, round(seconds * 1000 + 0.5)))
    lib.SDL_PumpEvents()
    upcoming = ffi.new("SDL_Event*")
    first, last = lib.SDL_EVENT_FIRST, lib.SDL_EVENT_LAST
    while lib.SDL_PeepEvents(upcoming, 1, lib.SDL_PEEKEVENT, first, last) > 0:
        if upcoming.type == lib.SDL_EVENT_TEXT_INPUT:
            if lib.SDL_PollEvent(upcoming):
                yield tcod.event.TextInput(text=ffi.string(upcoming.text.text).decode(errors="replace"))
            continue
        try:
            event = next(tcod.event.get(), None)
        except (ValueError, KeyError):
            # It is off the queue already.
            continue
        if event:
            yield event


def end_the_wait() -> None:
    """From any thread."""
    lib.SDL_PushEvent(ffi.new("SDL_Event*", {"type": lib.SDL_EVENT_USER}))


def loses_textures(event: tcod.event.Event) -> bool:
    resets = (lib.SDL_EVENT_RENDER_TARGETS_RESET, lib.SDL_EVENT_RENDER_DEVICE_RESET)
    return isinstance(event, tcod.event.Undefined) and event.sdl_event.type in resets
