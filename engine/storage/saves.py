"""Saves: a versioned snapshot of a run, in a file that only one window writes."""

from pathlib import Path
from uuid import uuid4

import msgspec

from engine.checks.lint import lint
from engine.model.content import Content, UsageError
from engine.packs.discovery import installed_packs, manifest_in
from engine.packs.loader import Loaded
from engine.packs.locations import BASE_FOLDER, user_home
from engine.rules.game import Game
from engine.rules.state import Quantity, Run
from engine.storage.files import DamagedError, StorageError, read_versioned, set_aside, write_whole
from engine.storage.renames import Renames

FORMAT, VERSION = "hollowdeep-save", 1


class SavedPack(msgspec.Struct):
    id: str
    version: str
    folder: str = ""
    """Where to look if no installed mod has the id."""


class Save(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    id: str = msgspec.field(default_factory=lambda: uuid4().hex)
    title: str = ""
    packs: list[SavedPack]
    settings: list[str] = []
    """What `--set` gave."""
    practice: bool = False
    """The run leaves the profile alone."""
    counters_at_start: dict[str, Quantity] = {}
    run: Run


def packs_of(loaded: Loaded) -> list[SavedPack]:
    shipped = BASE_FOLDER.resolve()
    return [
        SavedPack(p.id, p.manifest.version, "" if p.folder == shipped else str(p.folder))
        for p in loaded.packs
    ]


def saves_folder() -> Path:
    return user_home() / "saves"


def new_save_path() -> Path:
    return saves_folder() / f"{uuid4().hex[:12]}.json"


def write_save(path: Path, save: Save) -> None:
    write_whole(path, msgspec.json.encode(save))


def read_save(path: Path) -> Save:
    save = read_versioned(path, FORMAT, VERSION, Save)
    if not is_sound(save.run):
        raise DamagedError(f"{path} is damaged: its map and what stands on it do not agree.")
    return save


def is_sound(run: Run) -> bool:
    stage, plan = run.stage, run.stage.map
    size, rooms = plan.width * plan.height, len(plan.rooms)
    places = [each.at for each in (run.hero, *stage.enemies)]
    places += [*stage.loot, *(door.at for door in plan.doors), *(shot.at for shot in stage.shots)]
    return (
        size > 0
        and len(plan.tiles) == len(plan.room_map) == len(stage.seen) == size
        and len(plan.region_map) == (size if plan.regions else 0)
        and max(plan.tiles) < len(plan.palette)
        and 0 <= stage.room < rooms == len(stage.rooms)
        and all(0 <= at < size for at in places)
        and all(-1 <= enemy.home < rooms for enemy in stage.enemies)
        and all(0 <= door.room < rooms and 0 <= door.link < len(plan.links) for door in plan.doors)
        and run.purse.keys() == {"coins", "bombs", "keys"}
    )


def list_saves() -> tuple[list[tuple[Path, Save]], list[str]]:
    """The saves, newest first, and what to tell the player of those that cannot be opened."""
    found, problems = [], []
    for path in saves_folder().glob("*.json"):
        try:
            found.append((path.stat().st_mtime, path, read_save(path)))
        except DamagedError:
            problems.append(set_aside(path))
        except StorageError as error:
            problems.append(str(error))
        except OSError:
            # Another window has just taken it up.
            continue
    return [
        (path, save) for _, path, save in sorted(found, key=lambda each: each[:2], reverse=True)
    ], problems


def load_packs_of(save: Save, at_hand: Loaded) -> Loaded:
    """The packs that a save was played with. Those already loaded come first, then installed ones."""
    if [pack.id for pack in at_hand.packs] == [
        pack.id for pack in save.packs
    ] and at_hand.settings == save.settings:
        return at_hand
    homes = {pack.id: pack.folder for pack in (*installed_packs().values(), *at_hand.packs)}
    folders = []
    for pack in save.packs:
        folder = Path(pack.folder or BASE_FOLDER)
        if not (manifest_in(folder) or (folder := homes.get(pack.id, folder)).is_dir()):
            raise StorageError(f"This run needs the mod `{pack.id}` {pack.version}, which is not installed.")
        folders.append(folder)
    try:
        loaded = lint(folders, save.settings)
    except UsageError as error:
        raise StorageError(f"This run's mods cannot be loaded: {error}") from None
    if errors := [each for each in loaded.report.diagnostics if each.severity == "error"]:
        raise StorageError(
            f"This run needs `{errors[0].place.pack}`, which has an error: {errors[0].message}"
        )
    return loaded


def resume(content: Content, run: Run) -> Game:
    """A copy of a run under content that may differ. The run itself is untouched if that fails."""
    return Renames(content).resume(msgspec.json.decode(msgspec.json.encode(run), type=Run))


def take_up(path: Path) -> Path:
    """Moves a save to a name of its own, so that two windows never write one file."""
    own = new_save_path()
    try:
        path.rename(own)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise StorageError(f"{path} could not be opened: {error.strerror}.") from error
    return own
