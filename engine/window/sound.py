"""Synthesising the content's sounds, and playing them."""

from contextlib import suppress
from functools import lru_cache

import numpy as np
import tcod.sdl.audio
from numpy.typing import NDArray

from engine.model.kinds.art import Sound

RATE = 44_100
VOICES = 8


@lru_cache(maxsize=256)
def synthesise(sound: Sound) -> NDArray[np.float32]:
    along = np.linspace(0, 1, int(RATE * sound.seconds), endpoint=False)
    notes = np.array(sound.notes or [0], float)
    hertz = sound.pitch * ((sound.slide or sound.pitch) / sound.pitch) ** along
    cycles = np.cumsum(hertz * 2 ** (notes[(along * len(notes)).astype(int)] / 12)) / RATE
    phase = cycles % 1
    wave = {
        "sine": lambda: np.sin(2 * np.pi * phase),
        "square": lambda: np.where(phase < 0.5, 0.6, -0.6),
        "saw": lambda: (2 * phase - 1) * 0.7,
        "triangle": lambda: 4 * np.abs(phase - 0.5) - 1,
        "noise": lambda: np.random.default_rng(0).uniform(-1, 1, 4096)[(cycles * 2).astype(int) % 4096],
    }[sound.wave]()  # type: ignore[no-untyped-call]
    # A few milliseconds' rise, or it would start with a click.
    envelope = np.minimum(1, along * sound.seconds / 0.004) * (1 - along) ** 1.5
    return np.asarray(wave * envelope * sound.volume, np.float32)


class Speaker:
    """With no sound device it stays silent."""

    def __init__(self) -> None:
        self._voices: list[tcod.sdl.audio.AudioStream] = []
        with suppress(RuntimeError):
            self._device = tcod.sdl.audio.get_default_playback().open()
            self._voices = [self._device.new_stream(np.float32, 1, RATE) for _ in range(VOICES)]

    def play(self, sound: Sound, volume: float) -> None:
        with suppress(RuntimeError):
            voice = next((each for each in self._voices if not each.queued_bytes), None)
            if voice and volume:
                voice.queue_audio(synthesise(sound) * np.float32(volume))
                voice.flush()
