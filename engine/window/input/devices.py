"""Keys, the mouse and gamepads, turned into what screens understand."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tcod.event
import tcod.sdl.joystick
from tcod.cffi import lib
from tcod.sdl.joystick import ControllerAxis

from engine.window.input.keys import PAD, Bindings
from engine.window.views.display import Pointed

PUSHED, RELEASED = 16_000, 10_000
"""How far a stick goes before it counts, and how far back before it stops."""
_STICKS: dict[int, tuple[str, str]] = {
    ControllerAxis.LEFTX: ("west", "east"),
    ControllerAxis.LEFTY: ("north", "south"),
    ControllerAxis.RIGHTX: ("aim_west", "aim_east"),
    ControllerAxis.RIGHTY: ("aim_north", "aim_south"),
}


class Press(NamedTuple):
    """`action` is empty for a key that has none."""

    action: str
    key: str
    shift: bool = False
    repeat: bool = False


class Release(NamedTuple):
    key: str


class Pointer(NamedTuple):
    over: Pointed
    click: bool = False


class Wheel(NamedTuple):
    lines: int


class Typed(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: Path


class Dismiss:
    """The right mouse button."""


class FocusLost:
    pass


Input = Press | Release | Pointer | Wheel | Typed | Dropped | Dismiss | FocusLost


class Devices:
    def __init__(
        self, pointed_at: Callable[[float, float], Pointed], bindings: Callable[[], Bindings]
    ) -> None:
        self.pointed_at, self.bindings = pointed_at, bindings
        self._leaning: dict[int, int] = {}
        # A gamepad sends events only while something refers to it.
        self._pads: list[tcod.sdl.joystick.GameController] = []
        with suppress(RuntimeError):
            tcod.sdl.joystick.init()

    def read(self, event: tcod.event.Event) -> Iterator[Input]:
        match event:
            case tcod.event.KeyDown():
                key, shift = event.scancode.name, bool(event.mod & tcod.event.Modifier.SHIFT)
                asks = lib.SDL_GetKeyFromScancode(event.scancode, event.mod, False) == ord("?")
                yield Press(
                    "help" if asks else self.bindings().actions.get(key, ""), key, shift, event.repeat
                )
            case tcod.event.KeyUp():
                yield Release(event.scancode.name)
            case tcod.event.TextInput():
                yield Typed(event.text)
            case tcod.event.Drop(type="FILE"):
                yield Dropped(event.path)
            case tcod.event.MouseMotion():
                yield Pointer(self.pointed_at(*event.position))
            case tcod.event.MouseButtonDown(button=tcod.event.MouseButton.LEFT):
                yield Pointer(self.pointed_at(*event.position), click=True)
            case tcod.event.MouseButtonDown(button=tcod.event.MouseButton.RIGHT):
                yield Dismiss()
            case tcod.event.MouseWheel():
                yield Wheel(-event.y)
            case tcod.event.WindowEvent(type="WindowFocusLost"):
                yield FocusLost()
            case tcod.event.ControllerDevice():
                with suppress(RuntimeError):
                    self._pads = tcod.sdl.joystick.get_controllers()
                if event.type == "CONTROLLERDEVICEREMOVED":
                    yield FocusLost()
            case tcod.event.ControllerButton():
                key = PAD + event.button.name
                yield Press(self.bindings().actions.get(key, ""), key) if event.pressed else Release(key)
            case tcod.event.ControllerAxis() if event.axis in list(ControllerAxis):
                yield from self._lean(ControllerAxis(event.axis), event.value)

    def _lean(self, axis: ControllerAxis, value: int) -> Iterator[Input]:
        before, key = self._leaning.get(axis, 0), PAD + axis.name
        now = (value > 0) - (value < 0) if abs(value) > (RELEASED if before else PUSHED) else 0
        if now == before:
            return
        self._leaning[axis] = now
        yield Release(key)
        if now and axis in _STICKS:
            action = _STICKS[axis][now > 0]
            # In turns the right stick attacks in place, as Shift does.
            yield Press(action, key, shift=action.startswith("aim"))
        elif now:
            yield Press(self.bindings().actions.get(key, ""), key)
