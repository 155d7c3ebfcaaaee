"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it alongside.
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

BASE_FOLDER = _DATA / "content"
SCHEMA_FOLDER = _DATA / "schemas"
EXAMPLE_MODS = _DATA / "mods"


def user_home() -> Path:
    return Path(os.environ.get("ENGINE_HOME") or user_data_path("hollowdeep", appauthor=False))


def cache_folder() -> Path:
    return Path(os.environ.get("ENGINE_CACHE") or user_home() / "cache")


def mod_folders() -> list[Path]:
    return [user_home() / "mods", EXAMPLE_MODS]


def shown_path(path: Path) -> str:
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, FileNotFoundError):
        # It is elsewhere, or the working folder has been replaced under a watch.
        return str(path)
