"""Saves: a versioned snapshot of a run, in a file that only one window writes."""

from pathlib import Path
from uuid import uuid4

import msgspec

from engine.checks.lint import lint
from engine.model.content import Content
from engine.model.lookup import UsageError
from engine.packs.loader import Loaded
from engine.packs.locations import BASE_FOLDER, user_home
from engine.packs.merging.installed import Installed, holds_a_pack
from engine.packs.terminal import printable
from engine.rules.run.game import Game
from engine.rules.state import Quantity, Run
from engine.storage.files import DamagedError, StorageError, read_versioned, set_aside, sweep, write_whole
from engine.storage.locks import BusyError, Lock
from engine.storage.reopening.migrations import upgrade_run
from engine.storage.reopening.renames import Renames
from engine.storage.reopening.soundness import flaw_in
from engine.storage.reopening.way_out import check_way_out

FORMAT, VERSION = "hollowdeep-save", 3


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
        SavedPack(p.id, p.manifest.version, "" if p.folder == shipped else printable(str(p.folder)))
        for p in loaded.packs
    ]


def saves_folder() -> Path:
    return user_home() / "saves"


def new_save_path() -> Path:
    return saves_folder() / f"{uuid4().hex[:12]}.json"


def write_save(path: Path, save: Save) -> None:
    write_whole(path, msgspec.json.encode(save))


def read_save(path: Path) -> Save:
    save = read_versioned(path, FORMAT, VERSION, Save, lambda data: upgrade_run(data, "run"))
    save.version = VERSION
    if flaw := flaw_in(save.run):
        raise DamagedError(f"{path} is damaged: something is wrong with {flaw}.")
    return save


def list_saves() -> tuple[list[tuple[Path, Save]], list[str]]:
    """The saves, newest first, and what to tell the player of those that cannot be opened."""
    found, problems = [], []
    sweep(saves_folder())
    sweep(user_home())
    for path in saves_folder().glob("*.json"):
        try:
            found.append((path.stat().st_mtime, path, read_save(path)))
        except DamagedError:
            problems.append(set_aside(path))
        except StorageError as error:
            problems.append(str(error))
        except OSError:
            # Another window has just ended it.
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
    homes = {pack.id: pack.folder for pack in (*Installed().packs.values(), *at_hand.packs)}
    folders = []
    for pack in save.packs:
        folder = Path(pack.folder or BASE_FOLDER)
        is_there = holds_a_pack(folder)
        if not (is_there or pack.id in homes):
            raise StorageError(f"This run needs the mod `{pack.id}` {pack.version}, which is not installed.")
        folders.append(folder if is_there else homes[pack.id])
    try:
        loaded = lint(folders, save.settings)
    except (UsageError, OSError) as error:
        raise StorageError(f"This run's mods cannot be loaded: {error}") from None
    if errors := loaded.report.errors:
        raise StorageError(
            f"This run needs `{errors[0].place.pack}`, which has an error: {errors[0].message}"
        )
    return loaded


def resume(content: Content, run: Run) -> Game:
    """A copy of a run under content that may differ. The run itself is untouched if that fails."""
    game = Renames(content).resume(msgspec.json.decode(msgspec.json.encode(run), type=Run))
    check_way_out(game)
    return game


def take_up(path: Path, listed: Save) -> tuple[Save, Lock]:
    """A save as it is now, which may be later than when it was listed, and the lock that keeps it ours."""
    try:
        lock = Lock(listed.id)
    except BusyError:
        raise StorageError("This run is open in another window.") from None
    try:
        if not path.exists():
            raise StorageError("This run has ended in another window.")
        return read_save(path), lock
    except StorageError:
        lock.discard()
        raise
