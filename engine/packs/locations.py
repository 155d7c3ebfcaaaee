"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it alongside.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

BASE_FOLDER = _DATA / "content"
SCHEMA_FOLDER = _DATA / "schemas"
EXAMPLE_MODS = _DATA / "mods"


def user_home() -> Path:
    return Path(os.environ.get("ENGINE_HOME") or user_data_path("hollowdeep", appauthor=False))


def mod_folders() -> list[Path]:
    return [user_home() / "mods", EXAMPLE_MODS]


def shown_path(path: Path) -> str:
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, FileNotFoundError):
        # It is elsewhere, or the working folder has been replaced under a watch.
        return str(path)
