"""Where the console's pixels are painted, and how they get to the window."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from tcod.cffi import ffi, lib
from tcod.sdl.render import BlendMode, Renderer, ScaleMode

from engine.window.views.palette import VOID, rgb

Words = NDArray[np.uint32]
Place = tuple[int, int, int, int]


class Target(Protocol):
    def pixels(self) -> tuple[Words, bool]:
        """Rows of XRGB, for this frame alone, and whether they still hold what was painted last."""

    def show(self, changed: NDArray[np.bool_]) -> None:
        """`changed` has an entry for each cell."""


class TextureTarget:
    def __init__(self, renderer: Renderer, place: Place) -> None:
        self._renderer, self._place, (_, _, width, height) = renderer, place, place
        self._pixels = np.zeros((height, width), np.uint32)
        self._texture = renderer.new_texture(width, height, format=lib.SDL_PIXELFORMAT_XRGB8888)
        self._texture.blend_mode, self._texture.scale_mode = BlendMode.NONE, ScaleMode.NEAREST

    def pixels(self) -> tuple[Words, bool]:
        return self._pixels, True

    def show(self, changed: NDArray[np.bool_]) -> None:
        if len(rows := np.flatnonzero(changed.any(axis=1))):
            cell_height = len(self._pixels) // len(changed)
            top, bottom = int(rows[0]) * cell_height, int(rows[-1] + 1) * cell_height
            band, part = (
                self._pixels[top:bottom],
                ffi.new("SDL_Rect*", (0, top, self._place[2], bottom - top)),
            )
            # tcod 21's `Texture.update` cannot take a part.
            lib.SDL_UpdateTexture(self._texture.p, part, ffi.from_buffer(band), band.strides[0])
        if self._place[2:] != self._renderer.output_size:
            self._renderer.draw_color = (*rgb(VOID), 255)
            self._renderer.clear()
        self._renderer.copy(self._texture, None, self._place)


class SurfaceTarget:
    """With no graphics card, a texture would only be two more copies of each pixel: a third of a frame."""

    def __init__(self, renderer: Renderer, place: Place) -> None:
        self._renderer, self._place = renderer, place
        self._last: object = None

    def pixels(self) -> tuple[Words, bool]:
        """SDL may make the surface anew at any time, so it is asked for each frame."""
        surface, (x, y, width, height) = _surface_of(self._renderer), self._place
        if not surface or surface.w < x + width or surface.h < y + height:
            self._last = None
            return np.zeros((height, width), np.uint32), False
        whole = np.frombuffer(ffi.buffer(surface.pixels, surface.pitch * surface.h), np.uint32)
        # A new surface may have the old one's address, but starts black, which the console never is.
        is_kept = self._last == surface.pixels and bool(whole[0] & 0xFFFFFF)
        if not is_kept:
            whole[:], self._last = int.from_bytes(rgb(VOID)), surface.pixels
        return whole.reshape(surface.h, -1)[y : y + height, x : x + width], is_kept

    def show(self, changed: NDArray[np.bool_]) -> None:
        pass


def _surface_of(renderer: Renderer) -> Any:
    """The window's own pixels, if they are what the renderer draws on."""
    if ffi.string(lib.SDL_GetRendererName(renderer.p)) != b"software":
        return None
    surface = lib.SDL_GetWindowSurface(lib.SDL_GetRenderWindow(renderer.p))
    return surface if surface and surface.format == lib.SDL_PIXELFORMAT_XRGB8888 else None


def target_for(renderer: Renderer, place: Place) -> Target:
    return (SurfaceTarget if _surface_of(renderer) else TextureTarget)(renderer, place)
