"""Opening a pack: its files, and what its mod.yaml says."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.model.manifest import Manifest
from engine.model.values import BASE_PACK
from engine.packs.files.base import FileError, PackFiles
from engine.packs.files.folders import Folder
from engine.packs.files.zips import Zip, is_zip
from engine.packs.locations import shown_path
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Items, Node, Place, Table, holds_broken, plain
from engine.packs.reading.reader import LARGEST_FILE, Reader
from engine.packs.reading.shapes import build, record_for
from engine.packs.validating.names import Names, Viewpoint
from engine.packs.validating.prepare import Preparer
from engine.packs.validating.validation import validate

_MANIFEST = record_for(Manifest)


@dataclass
class Pack:
    files: PackFiles
    manifest: Manifest
    source: Table
    sees: set[str] = field(default_factory=set)
    """The packs that it requires, at any remove."""
    follows: set[str] = field(default_factory=set)
    layer: int = 0
    incomplete: bool = False
    texts: dict[str, bytes] = field(default_factory=dict)
    """Files as they were when they were hashed. They may be parsed much later, and must not have changed."""

    @property
    def folder(self) -> Path:
        """Or its zip."""
        return self.files.home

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


def read_file(files: PackFiles, name: str, reader: Reader, text: bytes | None = None) -> list[Node]:
    try:
        return reader.read(files.read(name, LARGEST_FILE) if text is None else text)
    except FileError as error:
        reader.report.add(error.code, Place(reader.pack, reader.file, 1, 1), error.message, error.hint)
        return []


def open_pack(folder: Path, report: Report) -> Pack | None:
    folder = folder.resolve()
    try:
        files = Zip(folder) if is_zip(folder) else Folder(folder)
    except FileError as error:
        report.add(error.code, Place(folder.name, shown_path(folder), 1, 1), error.message, error.hint)
        return None
    start = Place(folder.name, files.shown(files.manifest), 1, 1)
    documents = read_file(files, files.manifest, Reader(folder.name, start.file, report))
    if not documents and any(each.place.file == start.file for each in report.diagnostics):
        return None
    preparer = Preparer(Names([], report), Viewpoint(folder.name, frozenset(), frozenset(), 0))
    source = preparer.prepare(documents[0] if documents else Table(start, {}, {}), _MANIFEST, "mod")
    if not isinstance(source, Table):
        return None
    if validate(source, _MANIFEST, "mod", report) and not holds_broken(source):
        return Pack(files, build(_MANIFEST, plain(source)), source)
    # With a sound id the pack's files can still be checked.
    sound = {
        key: plain(value)
        for key, value in source.entries.items()
        if not holds_broken(value)
        and validate(Table(start, {key: value}, source.keys), _MANIFEST, "", Report(), True)
    }
    return Pack(files, build(_MANIFEST, sound), source) if "id" in sound else None
