"""Putting mods in the player's mods folder, and taking them out."""

from itertools import count
from pathlib import Path
from shutil import move

from engine.checks.lint import lint
from engine.model.lookup import UsageError, suggest
from engine.model.values import BASE_PACK
from engine.packs.files.archiving import archive
from engine.packs.files.base import FileError
from engine.packs.files.zips import Zip
from engine.packs.loader import Loaded
from engine.packs.locations import mod_folders, shown_path, user_home
from engine.packs.merging.installed import Installed, ModEntry, pack_folder
from engine.packs.merging.manifests import Pack, open_pack
from engine.packs.reading.diagnostics import ContentError, Report
from engine.storage.files import StorageError, write_whole


class TakenError(StorageError):
    """A mod with this id is installed, and nobody has said that it may be replaced."""


def is_the_users(entry: ModEntry) -> bool:
    return entry.path.parent == mod_folders()[0]


def zip_of(loaded: Loaded, pack: Pack) -> bytes:
    named = (loaded.resolved[kind][each]["file"] for kind, each in loaded.files)
    try:
        return archive(pack.files, {path.replace("\\", "/").removeprefix("./") for path in named})
    except FileError as error:
        raise StorageError(f"{shown_path(pack.folder)} cannot be zipped: {error}") from None


def install(given: str | Path, replace: bool = False) -> tuple[Pack, list[Path]]:
    """As one zip, so that it is there whole or not at all. Also returns where those that it replaced are."""
    if not Path(given).exists():
        raise UsageError(f"There is no file or folder `{given}`.")
    report = Report()
    if (pack := open_pack(pack_folder(given), report)) is None:
        raise ContentError(report)
    if pack.id == BASE_PACK:
        raise StorageError(
            f"{given} has the id `{BASE_PACK}`, which is the game's own. Nothing was installed."
        )
    if isinstance(pack.files, Zip):
        try:
            pack.files.check_whole()
        except FileError as error:
            raise StorageError(f"{given}: {error}") from None
    if (loaded := lint([pack.folder])).report.failed:
        raise ContentError(loaded.report)
    target = mod_folders()[0] / f"{pack.id}.zip"
    rivals = [e for e in Installed().entries if e.path == target or (e.pack and e.pack.id == pack.id)]
    if rivals and not replace:
        there = (
            f"`{pack.id}` {rival.manifest.version}"
            if (rival := rivals[0].pack)
            else "a file that does not load"
        )
        raise TakenError(f"There is already {there} at {rivals[0].path}.")
    data = pack.folder.read_bytes() if isinstance(pack.files, Zip) else zip_of(loaded, pack)
    write_whole(staged := target.with_name(f".{target.name}"), data)
    return pack, _swap_in(staged, target, [each.path for each in rivals if is_the_users(each)])


def _swap_in(staged: Path, target: Path, replaced: list[Path]) -> list[Path]:
    moved = []
    try:
        for path in replaced:
            moved.append((_put_away(path), path))
        staged.replace(target)
    except OSError as error:
        for kept, path in moved:
            move(kept, path)
        staged.unlink(missing_ok=True)
        raise StorageError(f"{target} could not be written: {error.strerror or error}.") from None
    return [kept for kept, _ in moved]


def removed_folder() -> Path:
    return user_home() / "removed"


def _put_away(path: Path) -> Path:
    """Never deleted, as a folder may be its author's only copy."""
    removed_folder().mkdir(exist_ok=True)
    names = (removed_folder() / f"{path.stem}{f'-{n}' if n else ''}{path.suffix}" for n in count())
    return Path(move(path, next(each for each in names if not (each.exists() or each.is_symlink()))))


def entry_named(name: str, installed: Installed) -> ModEntry:
    """By its id, or by its name in the folder, which is all that one with no sound manifest has."""
    entries = installed.entries
    found = [each for each in entries if each.pack and each.pack.id == name]
    if found := found or [each for each in entries if name in (each.path.name, each.path.stem)]:
        return found[0]
    hint = suggest(name, installed.packs) or "`engine mods list` shows those that are."
    raise UsageError(f"No mod `{name}` is installed. {hint}")


def remove(entry: ModEntry) -> Path:
    """Returns where it now is."""
    if not is_the_users(entry):
        raise UsageError(f"`{entry.path.name}` comes with the game. It can be disabled, but not removed.")
    try:
        return _put_away(entry.path)
    except OSError as error:
        raise StorageError(f"{entry.path} could not be moved: {error.strerror or error}.") from None
