"""Playing sounds and music. Each is sent a little at a time, so a long file is never all decoded at once."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

import numpy as np
import tcod.sdl.audio
from tcod.cffi import lib
from tcod.sdl.audio import AudioStream

from engine.model.content import Content
from engine.model.kinds.art import Sound
from engine.window.audio.synthesis import Samples, rate_of, synthesise

VOICES = 8
BLOCK_SECONDS = 0.25
AHEAD_SECONDS = 1.0
"""Longer than the window's longest nap."""


def _decoded(data: bytes, volume: float) -> Iterator[tuple[int, Samples]]:
    import soundfile

    # Lint does not decode all of a long file. Damage further in ends it there.
    with suppress(soundfile.SoundFileError), soundfile.SoundFile(BytesIO(data)) as file:
        # Or soundfile seeks after each read, which makes gaps in an MP3.
        file.seekable = lambda: False
        while len(
            block := file.read(max(1, int(file.samplerate * BLOCK_SECONDS)), "float32", always_2d=True)
        ):
            yield file.samplerate, np.nan_to_num(block).clip(-1, 1) * np.float32(volume)


def blocks_of(content: Content, sound: Sound) -> Iterator[tuple[int, Samples]]:
    """Each with its rate, and a column for each channel. A recording has no files, and so is silent."""
    if sound.file is None:
        yield rate_of(sound), synthesise(sound)[:, None]
    elif data := content.files.get(("sounds", sound.id)):
        yield from _decoded(data, sound.volume)


class _Streams:
    """None is ever closed: tcod 21 hands a closed one out again if SDL reuses its address, and hangs."""

    def __init__(self) -> None:
        self._device = tcod.sdl.audio.get_default_playback().open()
        self._idle: dict[tuple[int, int], list[AudioStream]] = defaultdict(list)
        self._formats: dict[AudioStream, tuple[int, int]] = {}

    def take(self, channels: int, rate: int) -> AudioStream:
        if idle := self._idle[channels, rate]:
            return idle.pop()
        stream = self._device.new_stream(np.float32, channels, rate)
        self._formats[stream] = channels, rate
        return stream

    def give_back(self, stream: AudioStream) -> None:
        lib.SDL_ClearAudioStream(stream._stream_p)
        self._idle[self._formats[stream]].append(stream)


class _Voice:
    def __init__(self, streams: _Streams, content: Content, sound: Sound, loops: bool) -> None:
        self._streams, self._content, self._sound, self._loops = streams, content, sound, loops
        self._blocks: Iterator[tuple[int, Samples]] | None = blocks_of(content, sound)
        self._stream: AudioStream | None = None
        self._ahead = 1

    def is_of(self, content: Content, sound: Sound) -> bool:
        key = ("sounds", sound.id)
        is_the_same = sound is self._sound and content.files.get(key) == self._content.files.get(key)
        # So that the files are compared once for each reload, and an old content is let go.
        self._content = content if is_the_same else self._content
        return is_the_same

    def feed(self, gain: float) -> bool:
        """False once it has all been heard."""
        while self._blocks and not (self._stream and self._stream.queued_bytes >= self._ahead):
            if (block := next(self._blocks, None)) is None and self._loops:
                block = next(again := blocks_of(self._content, self._sound), None)
                self._blocks = again
            if block is None:
                self._blocks = None
                break
            rate, samples = block
            if self._stream is None:
                self._stream = self._streams.take(samples.shape[1], rate)
                self._stream.gain, self._ahead = gain, int(AHEAD_SECONDS * rate) * samples[0].nbytes
            self._stream.queue_audio(samples)
        if self._stream is None:
            return False
        self._stream.gain = gain
        if self._blocks is None:
            self._stream.flush()
        return bool(self._blocks or self._stream.queued_bytes)

    def stop(self) -> None:
        if self._stream:
            self._streams.give_back(self._stream)


class Speaker:
    """With no sound device it stays silent."""

    def __init__(self) -> None:
        self._streams: _Streams | None = None
        self._voices: dict[_Voice, float] = {}
        self._music: _Voice | None = None
        with suppress(RuntimeError):
            self._streams = _Streams()

    def play(self, content: Content, sound: Sound, volume: float) -> None:
        self._feed_sounds()
        if self._streams and volume and len(self._voices) < VOICES:
            self._voices[_Voice(self._streams, content, sound, loops=False)] = volume
            self._feed_sounds()

    def _feed_sounds(self) -> None:
        for voice, volume in list(self._voices.items()):
            with suppress(RuntimeError):
                if voice.feed(volume):
                    continue
            voice.stop()
            del self._voices[voice]

    def keep_playing(self, content: Content | None, music: Sound | None, volume: float) -> None:
        """To be called a few times a second, with the music that should be heard now."""
        self._feed_sounds()
        music = music if volume else None
        if self._music and not (content and music and self._music.is_of(content, music)):
            self._music.stop()
            self._music = None
        if self._streams and content and music:
            self._music = self._music or _Voice(self._streams, content, music, loops=True)
            with suppress(RuntimeError):
                self._music.feed(volume)
