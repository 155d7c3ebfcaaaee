"""Finding packs, reading their manifests and files, and putting them in order."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from engine.model.content import KINDS
from engine.model.lookup import UsageError, suggest
from engine.model.manifest import CONTENT_FORMAT, Manifest
from engine.model.values import BASE_PACK
from engine.packs.locations import BASE_FOLDER, mod_folders, shown_path
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Items, Node, Place, Table, holds_broken, plain
from engine.packs.reading.reader import LARGEST_FILE, Reader
from engine.packs.reading.shapes import Record, build
from engine.packs.validating.names import Names, Viewpoint
from engine.packs.validating.prepare import Preparer
from engine.packs.validating.validation import validate

MANIFEST_NAMES = ("mod.yaml", "mod.yml")
_MANIFEST = Record(Manifest)


@dataclass
class Pack:
    folder: Path
    manifest: Manifest
    source: Table
    sees: set[str] = field(default_factory=set)
    """The packs that it requires, at any remove."""
    follows: set[str] = field(default_factory=set)
    layer: int = 0
    incomplete: bool = False

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def requires(self) -> dict[str, str]:
        if self.manifest.requires is not None:
            return self.manifest.requires
        return {} if self.id == BASE_PACK else {BASE_PACK: ""}

    def place(self, key: str, entry: str | None = None) -> Place:
        node = self.source.entries.get(key, self.source)
        if isinstance(node, Items):
            return next((item.place for item in node.items if plain(item) == entry), node.place)
        return node.keys.get(entry or "", node.place) if isinstance(node, Table) else node.place


def manifest_in(folder: Path) -> Path | None:
    return next((folder / name for name in MANIFEST_NAMES if (folder / name).is_file()), None)


def read_file(path: Path, folder: Path, reader: Reader) -> list[Node]:
    place = Place(reader.pack, reader.file, 1, 1)
    try:
        if not path.resolve().is_relative_to(folder):
            reader.report.add(
                "outside-pack", place, "this link leads out of the pack's folder", "Copy it in."
            )
            return []
        if not path.is_file():
            reader.report.add("unreadable", place, "this is not a file that can be read")
            return []
        with path.open("rb") as file:
            return reader.read(file.read(LARGEST_FILE + 1))
    except (OSError, RuntimeError) as error:
        reader.report.add("unreadable", place, f"the file cannot be read: {error}")
        return []


def content_files(folder: Path) -> Iterator[Path]:
    """A pack's files, without hidden ones, editors' leavings and packs kept inside it."""
    for parent, folders, files in os.walk(folder):
        here = Path(parent)
        folders[:] = sorted(n for n in folders if not n.startswith(".") and not manifest_in(here / n))
        # Links to folders are not walked; one that leads outside is yielded so that it gets reported.
        yield from (here / n for n in folders if not (here / n).resolve().is_relative_to(folder))
        for name in sorted(files):
            is_yaml = name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "~", "#"))
            if is_yaml and not (here == folder and name in MANIFEST_NAMES):
                yield here / name


def open_pack(folder: Path, report: Report) -> Pack | None:
    folder = folder.resolve()
    path = manifest_in(folder) or folder / MANIFEST_NAMES[0]
    start = Place(folder.name, shown_path(path), 1, 1)
    reader = Reader(folder.name, start.file, report)
    documents = read_file(path, folder, reader)
    if not documents and any(each.place.file == start.file for each in report.diagnostics):
        return None
    preparer = Preparer(Names([], report), Viewpoint(folder.name, frozenset(), frozenset(), 0))
    source = preparer.prepare(documents[0] if documents else Table(start, {}, {}), _MANIFEST, "mod")
    if not isinstance(source, Table):
        return None
    if validate(source, _MANIFEST, "mod", report) and not holds_broken(source):
        return Pack(folder, build(_MANIFEST, plain(source)), source)
    # With a sound id the pack's files can still be checked.
    sound = {
        key: plain(value)
        for key, value in source.entries.items()
        if not holds_broken(value)
        and validate(Table(start, {key: value}, source.keys), _MANIFEST, "", Report(), True)
    }
    return Pack(folder, build(_MANIFEST, sound), source) if "id" in sound else None


class Installed:
    """The mods folders, looked over at most once, and only if an id has to be found."""

    @cached_property
    def packs(self) -> dict[str, Pack]:
        return installed_packs()


def installed_packs() -> dict[str, Pack]:
    """The mods that can be named by id. The user's own come first."""
    found: dict[str, Pack] = {}
    for parent in mod_folders():
        for folder in sorted(parent.iterdir()) if parent.is_dir() else ():
            if manifest_in(folder) and (pack := open_pack(folder, Report())):
                found.setdefault(pack.id, pack)
    return found


def _installed_folder(pack_id: str, installed: Installed) -> Path | None:
    if pack_id == BASE_PACK:
        return BASE_FOLDER
    if pack := installed.packs.get(pack_id):
        return pack.folder
    # A mod whose manifest is broken should be explained, not go missing.
    return next((parent / pack_id for parent in mod_folders() if manifest_in(parent / pack_id)), None)


def pack_folder(given: str | Path, installed: Installed | None = None) -> Path:
    """The pack that a user named, by its folder, by a file in it, or by its id."""
    path, installed = Path(given), installed or Installed()
    # `os.path.exists` is False, and does not raise, for a name that is too long to be a path.
    exists = os.path.exists(path)  # noqa: PTH110
    for folder in (path, *path.absolute().parents) if exists else ():
        if folder.is_dir() and manifest_in(folder):
            return folder.resolve()
    if len(str(given)) < 100 and (folder_by_id := _installed_folder(str(given), installed)):
        return folder_by_id.resolve()
    if exists and (path / "mod.yaml.txt").is_file():
        raise UsageError(f"`{given}` has a mod.yaml.txt. Rename it to mod.yaml.")
    if exists:
        raise UsageError(f"`{given}` is not in a pack: it needs a mod.yaml with a line such as `id: my_mod`.")
    hint = suggest(str(given), installed.packs) or f"Mods are looked for in {mod_folders()[0]}."
    raise UsageError(f"`{given}` is neither a path nor the id of an installed mod. {hint}")


def find_packs(folders: Iterable[Path], report: Report, installed: Installed) -> list[Pack]:
    """The named packs and all that they require, in load order. With none named, the base pack."""
    packs: dict[str, Pack] = {}
    for folder in sorted(folders) or [BASE_FOLDER.resolve()]:
        pack = open_pack(folder, report)
        if pack and packs.setdefault(pack.id, pack) is not pack:
            message = f"mod.id: `{pack.id}` is also the id of {shown_path(packs[pack.id].folder)}"
            report.add("duplicate-id", pack.place("id"), message)
    waiting = list(packs.values())
    while waiting:
        pack = waiting.pop()
        for needed in (each for each in pack.requires if each not in packs):
            home = _installed_folder(needed, installed)
            if home and (found := open_pack(home, report)) and found.id == needed:
                packs[needed] = found
                waiting.append(found)
                continue
            pack.incomplete = True
            hint = suggest(needed, [BASE_PACK, *installed.packs]) or "Install it, or pass it with --mod."
            message = f"mod.requires: the pack `{needed}` was not found"
            report.add("missing-pack", pack.place("requires", needed), message, hint)
    for pack in sorted(packs.values(), key=lambda each: each.id):
        _check_manifest(pack, packs, report, installed)
    return _in_order(packs, report)


def _check_manifest(pack: Pack, packs: dict[str, Pack], report: Report, installed: Installed) -> None:
    manifest = pack.manifest
    if manifest.format > CONTENT_FORMAT:
        message = (
            f"mod.format: this engine reads format {CONTENT_FORMAT}, and the pack is in {manifest.format}"
        )
        report.add("pack-version", pack.place("format"), message, "Upgrade Hollowdeep.")
    if _version(pack) is None:
        message = f"mod.version: `{manifest.version[:60]}` is not a version"
        report.add("pack-version", pack.place("version"), message, "Write one such as 1.0.0.")
    for needed, wanted in pack.requires.items():
        place = pack.place("requires", needed)
        try:
            allowed = SpecifierSet("" if wanted == "*" else wanted, prereleases=True)
        except InvalidSpecifier:
            hint = 'Write one such as ">=0.1", or "*" for any.'
            report.add(
                "pack-version", place, f"mod.requires: `{wanted[:60]}` is not a range of versions", hint
            )
            continue
        version = _version(packs[needed]) if needed in packs else None
        if version is not None and version not in allowed:
            report.add("pack-version", place, f"mod.requires: needs `{needed}` {wanted}, but it is {version}")
    for rival in manifest.conflicts:
        if rival in packs and not (rival < pack.id and pack.id in packs[rival].manifest.conflicts):
            message = f"mod.conflicts: `{pack.id}` cannot be loaded with `{rival}`"
            report.add("pack-conflict", pack.place("conflicts", rival), message, "Leave one of them out.")
    for key, names in (("after", manifest.after), ("conflicts", manifest.conflicts)):
        for name in (each for each in names if each not in packs):
            warn_if_misspelt(name, pack.place(key, name), {*packs, *installed.packs}, report)
    for key, kinds in (("renamed", manifest.renamed), ("removed", manifest.removed)):
        for kind in (each for each in kinds if each not in KINDS):
            message = f"mod.{key}: `{kind}` is not a kind"
            report.add("unknown-kind", pack.place(key, kind), message, suggest(kind, KINDS))


def warn_if_misspelt(absent: str, place: Place, packs: set[str], report: Report) -> None:
    """A pack may well name one that is not here, but hardly one that differs by a letter from one that is."""
    known = packs - {place.pack}
    if absent not in known and (near := get_close_matches(absent[:80], sorted(known), n=1, cutoff=0.88)):
        report.add("misspelt-pack", place, f"there is no pack `{absent}` here", f"Did you mean `{near[0]}`?")


def _version(pack: Pack) -> Version | None:
    try:
        return Version(pack.manifest.version[:100])
    except InvalidVersion:
        return None


def _in_order(packs: dict[str, Pack], report: Report) -> list[Pack]:
    before = {
        name: sorted({*pack.requires, *pack.manifest.after} & packs.keys())
        for name, pack in sorted(packs.items())
    }
    while True:
        try:
            order = list(TopologicalSorter(before).static_order())
            break
        except CycleError as error:
            cycle = error.args[1][::-1]
            pack = packs[cycle[0]]
            place = pack.place("requires" if cycle[1] in pack.requires else "after", cycle[1])
            report.add("cycle", place, f"these packs each load after the next: {' -> '.join(cycle)}")
            before[cycle[0]].remove(cycle[1])
            pack.incomplete = True
    for name in order:
        pack = packs[name]
        for earlier in (packs[each] for each in before[name]):
            pack.layer = max(pack.layer, earlier.layer + 1)
            pack.follows |= {earlier.id, *earlier.follows}
            if earlier.id in pack.requires:
                pack.sees |= {earlier.id, *earlier.sees}
                pack.incomplete |= earlier.incomplete
    return sorted(packs.values(), key=lambda pack: (pack.layer, pack.id))
