from pathlib import Path

import pytest

from engine import load_content


@pytest.fixture(scope="session")
def props():
    return load_content([Path(__file__).parent / "props"])
