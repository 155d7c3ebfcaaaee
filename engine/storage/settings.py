"""The player's settings."""

from pathlib import Path
from typing import Annotated, Any

import msgspec

from engine.packs.locations import user_home
from engine.storage.files import DamagedError, StorageError, read_versioned, set_aside, write_whole

FORMAT, VERSION = "hollowdeep-settings", 1


class Settings(msgspec.Struct):
    format: str = FORMAT
    version: int = VERSION
    volume: Annotated[int, msgspec.Meta(ge=0, le=10)] = 6
    glyphs_only: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    hints: bool = True
    hints_seen: list[str] = []
    mods: list[str] = []
    keys: dict[str, list[str]] = {}
    """For each action that was rebound, its keys."""


def settings_path() -> Path:
    return user_home() / "settings.json"


def _stored() -> Settings:
    path = settings_path()
    return read_versioned(path, FORMAT, VERSION, Settings) if path.exists() else Settings()


def load_settings() -> tuple[Settings, str]:
    """The settings, and what to tell the player if the defaults had to be used."""
    try:
        return _stored(), ""
    except DamagedError:
        return Settings(), set_aside(settings_path())
    except (StorageError, OSError) as error:
        return Settings(), str(error)


def change_settings(settings: Settings, **changes: Any) -> None:
    """Writes these fields alone, so that what another window changed is kept."""
    for name, value in changes.items():
        setattr(settings, name, value)
    stored = msgspec.structs.replace(_stored(), **changes)
    write_whole(settings_path(), msgspec.json.format(msgspec.json.encode(stored)) + b"\n")
