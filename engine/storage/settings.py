"""The player's settings."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from engine.packs.locations import user_home
from engine.storage.files import DamagedError, StorageError, read_versioned, set_aside, write_whole

FORMAT, VERSION = "hollowdeep-settings", 3


class Settings(msgspec.Struct):
    format: str = FORMAT
    version: int = VERSION
    volume: Annotated[int, msgspec.Meta(ge=0, le=10)] = 6
    music_volume: Annotated[int, msgspec.Meta(ge=0, le=10)] = 6
    look: Literal["campaign", "sprites", "console"] = "campaign"
    reduced_motion: bool = False
    full_screen: bool = False
    hints: bool = True
    hints_seen: list[str] = []
    mods: list[str] = []
    keys: dict[str, list[str]] = {}
    """For each action that was rebound, its keys."""


def settings_path() -> Path:
    return user_home() / "settings.json"


def _from_version_1(data: dict[str, Any]) -> None:
    """The left trigger has since been given to what is carried. Those who had it for the history keep it."""
    if isinstance(keys := data.setdefault("keys", {}), dict):
        taken = [key for own in keys.values() if isinstance(own, list) for key in own]
        keys.setdefault("history", [key for key in ("P", "pad TRIGGERLEFT") if key not in taken])


def _from_version_2(data: dict[str, Any]) -> None:
    """The console takes the place of glyphs. Whoever had turned the sound down gets no louder music."""
    data["look"] = "console" if msgspec.convert(data.pop("glyphs_only", False), bool) else "campaign"
    data["music_volume"] = data.get("volume", Settings().volume)


def _upgrade(data: dict[str, Any]) -> None:
    for step in (_from_version_1, _from_version_2)[data["version"] - 1 :]:
        step(data)
    data["version"] = VERSION


def _stored() -> Settings:
    path = settings_path()
    return read_versioned(path, FORMAT, VERSION, Settings, _upgrade) if path.exists() else Settings()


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
