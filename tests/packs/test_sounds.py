"""Sound files, as sox writes them, and as they go wrong."""

import numpy as np
import pytest
import soundfile

from engine import load_content
from engine.window.audio.speaker import blocks_of
from tests.support import made_by, problems

KINDS = [
    ("wav", "-b 16"),
    ("wav", "-b 8 -e unsigned -r 8000"),
    ("wav", "-b 24 -c 2 -r 96000"),
    ("wav", "-b 32 -e float -c 6"),
    ("wav", "-e u-law -r 8000"),
    ("wav", "-e ima-adpcm"),
    ("wav", "-e ms-adpcm"),
    ("wav", "-b 16 -B"),
    ("WAV", "-b 16 -t wav"),
    ("ogg", "-c 2"),
    ("ogg", "-r 11025"),
    ("flac", "-b 24"),
    ("mp3", "-c 2 -r 44100"),
    ("mp3", "-r 22050"),
    ("mp3", "-r 8000"),
    ("mp3", "-C -4.2 --comment Title=Growl"),
]


@pytest.fixture
def with_sound(on_tiny):
    def write(ending, how=""):
        mods = on_tiny(f"sounds:\n  growl: {{file: growl.{ending}, volume: 50%}}")
        path = mods[1] / f"growl.{ending}"
        made_by("sox", "-R", "-n", *how.split(), path, "synth", 2, "sine", 440, "vol", 0.8)
        return mods, path

    return write


def assert_plays_the_tone(mods):
    content = load_content(mods)
    rates, blocks = zip(*blocks_of(content, content.sounds["test:growl"]), strict=True)
    samples, rate = np.concatenate(blocks)[:, 0], rates[0]
    assert len(samples) / rate == pytest.approx(2, abs=0.3)
    assert abs(np.fft.rfft(samples)).argmax() * rate / len(samples) == pytest.approx(440, abs=1)
    by_sox = made_by("sox", mods[1] / content.sounds["test:growl"].file, "-t", "f32", "-", "remix", 1)
    loudness = np.frombuffer(by_sox, np.float32)[rate // 2 : rate].std()
    assert samples[rate // 2 : rate].std() == pytest.approx(0.5 * loudness, rel=0.01)


@pytest.mark.parametrize(("ending", "how"), KINDS)
def test_each_kind_plays_at_its_pitch_length_and_volume(with_sound, capfd, ending, how):
    assert_plays_the_tone(with_sound(ending, how)[0])
    assert capfd.readouterr().err == ""


def test_a_wav_that_was_written_to_a_pipe_is_whole(with_sound):
    mods, path = with_sound("wav")
    path.write_bytes(made_by("sox", "-n", "-b", 16, "-t", "wav", "-", "synth", 2, "sine", 440, "vol", 0.8))
    assert_plays_the_tone(mods)


@pytest.mark.parametrize(("ending", "how"), [KINDS[0], KINDS[5], KINDS[9], KINDS[11], KINDS[12], KINDS[15]])
@pytest.mark.parametrize("share", [0.002, 0.51, 0.98])
def test_one_that_is_cut_short_is_named(with_sound, capfd, ending, how, share):
    mods, path = with_sound(ending, how)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    (found,) = problems(mods)
    assert found.code == "unreadable" and path.name in found.message and capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("ending", "really"), [("ogg", "wav"), ("wav", "mp3"), ("mp3", "flac"), ("wav", "aiff")]
)
def test_one_that_was_only_renamed_is_told_what_it_is(with_sound, ending, really):
    (found,) = problems(with_sound(ending, f"-t {really}")[0])
    assert f"not {ending.upper()}, as its name says: it is {really.upper()}" in found.message


@pytest.mark.parametrize(("seconds", "words"), [(601, "lasts 601 seconds"), (0, "empty")])
def test_one_that_is_too_long_or_empty_is_refused(on_tiny, seconds, words):
    mods = on_tiny("sounds: {dirge: {file: dirge.wav}}")
    soundfile.write(mods[1] / "dirge.wav", np.zeros(seconds * 100), 100)
    (found,) = problems(mods)
    assert "dirge.wav" in found.message and words in found.message
