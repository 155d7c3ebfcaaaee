import gc
import os
from textwrap import dedent

import pytest
from hypothesis import HealthCheck, settings

from engine import load_content
from tests.support import TINY, arena, base_content

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIO_DRIVER": "dummy"}
gc.set_threshold(100_000)
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def shared_cache(tmp_path_factory):
    """As for a user, most loads build on an earlier one. test_cache.py compares that with none."""
    os.environ["ENGINE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ENGINE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def base():
    return base_content()


@pytest.fixture
def pack(tmp_path):
    """Writes a one-file pack, and returns its folder."""

    def write(text="", id="test", manifest=""):
        folder = tmp_path / id
        folder.mkdir(exist_ok=True)
        (folder / "mod.yaml").write_text(f"id: {id}\n{dedent(manifest)}", "utf-8")
        (folder / "a.yaml").write_bytes(
            text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
        )
        return folder

    return write


@pytest.fixture
def tiny_arena(on_tiny):
    """A drawn room under a mod of the tiny game. `r` is a rat, and `d` a dummy that only stands there."""

    def start(text, room="@", legend=(), pace="turns", **fields):
        mods = on_tiny(dedent(text) + "\n---\nenemies: {dummy: {hp: 50, movement: stay}}")
        content = load_content(mods, [f"campaigns.cellar.pace={pace}"])
        return arena(content, room, {"r": "rat", "d": "dummy", **dict(legend)}, **fields)

    return start


@pytest.fixture
def on_tiny(pack):
    """Writes a mod of the tiny game, and returns the two folders to load."""

    def write(text="", id="test", manifest=""):
        return [TINY, pack(text, id, f"requires: {{tiny: '*'}}\n{manifest}")]

    return write
