"""Sounds that are made from a few numbers."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.model.kinds.art import Sound

RATE = 44_100
MOST_IN_A_CHORD = 6
Samples = NDArray[np.float32]


def rate_of(sound: Sound) -> int:
    """What is muffled needs fewer samples, so that a long ambience can be made between two frames."""
    return RATE // 8 if sound.muffle and sound.muffle <= 1000 else RATE


def _wave(name: str, cycles: NDArray[np.float64]) -> Any:
    if name == "noise":
        return (
            np.random.default_rng(0).uniform(-1, 1, 4096).astype(np.float32)[(cycles * 2).astype(int) % 4096]
        )
    phase = (cycles - np.floor(cycles)).astype(np.float32)
    if name == "sine":
        return np.sin(2 * np.pi * phase, dtype=np.float32)
    if name == "square":
        return np.where(phase < 0.5, np.float32(0.6), np.float32(-0.6))
    return np.asarray((2 * phase - 1) * 0.7 if name == "saw" else 4 * np.abs(phase - 0.5) - 1, np.float32)


def _envelope(sound: Sound, along: Samples) -> Any:
    notes = 1 if sound.envelope == "fade" else len(sound.notes) or 1
    within = along * notes % 1
    if sound.envelope == "swell":
        return np.sin(np.pi * within, dtype=np.float32) ** 2
    # A few milliseconds' rise, or it would start with a click.
    rise = np.minimum(1, within * (sound.seconds / notes / 0.004))
    return np.asarray(rise * (1 - within) ** (1.5 if sound.envelope == "fade" else 5), np.float32)


def _muffled(samples: Samples, cutoff: float, rate: int) -> Samples:
    """Through a transform, which wraps round, so that a loop has no seam."""
    hertz = np.fft.rfftfreq(len(samples), 1 / rate).astype(np.float32)
    return np.fft.irfft(np.fft.rfft(samples) / (1 + (hertz / cutoff) ** 4), len(samples)).astype(np.float32)


@lru_cache(maxsize=64)
def synthesise(sound: Sound) -> Samples:
    rate = rate_of(sound)
    count = int(rate * sound.seconds)
    # A transform is slow on a length with large factors.
    along = np.linspace(
        0, 1, count - count % 1024 if sound.muffle and count > rate else count, endpoint=False
    )
    pitches = sound.pitch * 2 ** (np.array(sound.notes or [0], float) / 12)
    hertz = pitches[(along * len(pitches)).astype(int)]
    cycles = np.cumsum(hertz * (sound.slide / sound.pitch) ** along if sound.slide else hertz) / rate
    voices = [0, *sound.chord[:MOST_IN_A_CHORD]]
    tone = sum(_wave(sound.wave, cycles * 2 ** (each / 12)) for each in voices) / len(voices)
    samples = tone * _envelope(sound, along.astype(np.float32)) * (1 - sound.hiss)
    if sound.hiss:
        samples += np.random.default_rng(1).uniform(-1, 1, len(along)).astype(np.float32) * sound.hiss
    if sound.muffle:
        samples = _muffled(samples, sound.muffle, rate)
    return np.asarray(np.clip(samples, -1, 1) * sound.volume, np.float32)
