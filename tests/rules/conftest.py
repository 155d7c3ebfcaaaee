from pathlib import Path

import pytest

from engine import load_content
from tests.support import guessing


@pytest.fixture
def bots_guess():
    with guessing:
        yield


@pytest.fixture(scope="session")
def props():
    return load_content([Path(__file__).parent / "props"])
