"""What is in the mods folders, and which pack a user means by a path or an id."""

import os
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from engine.model.lookup import UsageError, suggest
from engine.model.values import BASE_PACK
from engine.packs.files.base import OF_FILE_MANAGERS, FileError, is_litter
from engine.packs.files.folders import manifest_in, unwrapped
from engine.packs.files.zips import is_zip
from engine.packs.locations import BASE_FOLDER, mod_folders
from engine.packs.merging.manifests import Pack, open_pack
from engine.packs.reading.diagnostics import Report

_NEEDS_A_MANIFEST = "it needs a mod.yaml with a line such as `id: my_mod`."
_NO_MANIFEST = f"This folder is not a mod: {_NEEDS_A_MANIFEST}"


class ModEntry(NamedTuple):
    """A file or a folder in a mods folder. One with a `problem` cannot be named by its id."""

    path: Path
    pack: Pack | None
    problem: str = ""


def _entry(path: Path) -> ModEntry:
    report = Report()
    try:
        home = path if is_zip(path) else unwrapped(path) if path.is_dir() else None
        if home is None and path.is_dir():
            misnamed = (path / "mod.yaml.txt").is_file()
            return ModEntry(path, None, "Rename its mod.yaml.txt to mod.yaml." if misnamed else _NO_MANIFEST)
        if home is None:
            return ModEntry(path, None, "This is neither a folder nor a .zip.")
        pack = open_pack(home, report)
    except (FileError, OSError, RuntimeError) as error:
        return ModEntry(path, None, f"{path.name}: {error}")
    return ModEntry(path, pack, "" if pack else report.first_error)


class Installed:
    """The mods folders, looked over at most once, and only if an id has to be found."""

    @cached_property
    def entries(self) -> list[ModEntry]:
        """The user's own come first, and so win over a shipped one with the same id."""
        entries, owners = [], {BASE_PACK: BASE_FOLDER}
        for path in (each for parent in mod_folders() for each in _listed(parent)):
            entry = _entry(path)
            if entry.pack and (owner := owners.setdefault(entry.pack.id, path)) != path:
                entry = entry._replace(problem=f"Its id, `{entry.pack.id}`, is taken by {owner}.")
            entries.append(entry)
        return entries

    @cached_property
    def packs(self) -> dict[str, Pack]:
        return {each.pack.id: each.pack for each in self.entries if each.pack and not each.problem}

    def folder_of(self, pack_id: str) -> Path | None:
        if pack_id == BASE_PACK:
            return BASE_FOLDER
        if pack := self.packs.get(pack_id):
            return pack.folder
        # A mod whose manifest is broken should be explained, not go missing.
        named = (each.path for each in self.entries if each.path.name in (pack_id, f"{pack_id}.zip"))
        return next(filter(holds_a_pack, named), None)


def _listed(parent: Path) -> list[Path]:
    # `os.walk` gives nothing, and does not raise, for a folder that is missing or may not be read.
    _, folders, files = next(os.walk(parent), ("", [], []))
    names = (each for each in (*folders, *files) if each.lower() not in OF_FILE_MANAGERS)
    # By stem, so that `mod.zip` comes before `mod (1).zip`, and wins.
    return sorted((parent / name for name in names if not is_litter(name)), key=lambda p: (p.stem, p.name))


def holds_a_pack(path: Path) -> bool:
    # `os.path.isfile` is False, and does not raise, for a name that is too long to be a path.
    return bool(manifest_in(path)) or (os.path.isfile(path) and is_zip(path))  # noqa: PTH113


def pack_folder(given: str | Path, installed: Installed | None = None) -> Path:
    """The folder or the zip of the pack that a user named: by that, by a file in it, or by its id."""
    path, installed = Path(given), installed or Installed()
    exists = os.path.exists(path)  # noqa: PTH110
    for folder in (path, *path.absolute().parents) if exists else ():
        if holds_a_pack(folder):
            return folder.resolve()
    if len(str(given)) < 100 and (folder_by_id := installed.folder_of(str(given))):
        return folder_by_id.resolve()
    if not exists:
        hint = suggest(str(given), installed.packs) or f"Mods are looked for in {mod_folders()[0]}."
        raise UsageError(f"`{given}` is neither a path nor the id of an installed mod. {hint}")
    if path.is_dir() and (path / "mod.yaml.txt").is_file():
        raise UsageError(f"`{given}` has a mod.yaml.txt. Rename it to mod.yaml.")
    try:
        if path.is_dir() and (inner := unwrapped(path)):
            return inner.resolve()
    except FileError as error:
        raise UsageError(f"`{given}` is not one pack: {error.message}. Name one of them.") from None
    raise UsageError(f"`{given}` is not in a pack: {_NEEDS_A_MANIFEST}")
