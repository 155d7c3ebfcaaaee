"""Every definition and patch that the packs' files and `--set` hold, before any merging."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from engine.model.content import FOE_KINDS, KINDS
from engine.model.families.lint import Key
from engine.model.lookup import UsageError, suggest
from engine.model.stats import STATS
from engine.model.values import ID_PATTERN, PURSE, short_id
from engine.packs.locations import shown_path
from engine.packs.merging.discovery import Installed, Pack, content_files, read_file, warn_if_misspelt
from engine.packs.reading.addresses import DEFAULT
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import (
    COMMAND_LINE,
    Items,
    Node,
    Place,
    Scalar,
    Table,
    broken,
    describe,
    is_broken,
    is_empty,
)
from engine.packs.reading.reader import Reader
from engine.packs.validating.names import Names, Viewpoint
from engine.packs.validating.prepare import EVERY

MOST_PACK_NODES = 400_000
MOST_PACK_FILES = 2000
_NO_PACK = Viewpoint("", frozenset(), frozenset(), 0)


@dataclass(frozen=True)
class Written:
    """A definition or a patch as its author wrote it. `place` is that of its id."""

    body: Table
    place: Place
    view: Viewpoint


def id_space(kind: str) -> tuple[str, ...]:
    return FOE_KINDS if kind in FOE_KINDS else (kind,)


class Catalog:
    def __init__(
        self, packs: list[Pack], settings: Sequence[str], report: Report, installed: Installed
    ) -> None:
        self.report, self._installed = report, installed
        self.names = Names((pack.manifest for pack in packs), report)
        self.names.incomplete = {pack.id for pack in packs if pack.incomplete}
        self.definitions: dict[Key, Written] = {}
        self.patches: dict[Key, list[Written]] = defaultdict(list)
        self.wildcards: dict[str, list[Written]] = defaultdict(list)
        self._packs = {pack.id: pack for pack in packs}
        self._patch_sections: list[tuple[Node, Viewpoint]] = []
        for name in PURSE:
            self.definitions["counters", name] = Written(Table(DEFAULT, {}, {}), DEFAULT, _NO_PACK)
            self.names.define(("counters", name))
        for pack in packs:
            self._read_pack(pack)
        for index, setting in enumerate(settings):
            self._read_setting(setting, index)
        for section, view in self._patch_sections:
            self._read_patches(section, view)

    def _read_pack(self, pack: Pack) -> None:
        nodes = 0
        documents: list[Node] = []
        for path in pack.folder.glob("[!.]*.y*ml.txt"):
            place, hint = Place(pack.id, shown_path(path), 1, 1), "Rename it to end in .yaml."
            self.report.add("skipped-file", place, "this file is not read, as its name ends in .txt", hint)
        for count, path in enumerate(content_files(pack.folder), 1):
            reader = Reader(pack.id, shown_path(path), self.report)
            documents += read_file(path, pack.folder, reader)
            self.names.lost_words |= reader.lost_words
            nodes += reader.nodes
            if nodes > MOST_PACK_NODES or count > MOST_PACK_FILES:
                message = f"a pack may hold at most {MOST_PACK_FILES:,} files and {MOST_PACK_NODES:,} values"
                self.report.add("limit", Place(pack.id, reader.file, 1, 1), message)
                self.names.incomplete |= self._packs.keys()
                return
        for document in documents:
            self._read_document(self._mapping(document, "the file", "kinds, such as `enemies:`"), pack)

    def _mapping(self, node: Node, address: str, of: str) -> Table:
        if isinstance(node, Table):
            return node
        if not is_empty(node) and not is_broken(node):
            hint = "Write `name:` lines, with no `- `." if isinstance(node, Items) else ""
            hint = hint or ("If it is a field, indent it under its id." if of == "fields" else "")
            self.report.add(
                "wrong-type", node.place, f"{address}: expected a mapping of {of}, got {describe(node)}", hint
            )
            self._lose(node)
        return Table(node.place, {}, {})

    def _lose(self, node: Node) -> None:
        if isinstance(node, Table):
            self.names.lost_words.update(node.entries)
        for item in node.items if isinstance(node, Items) else ():
            self._lose(item)

    def _viewpoint(self, document: Table, pack: Pack) -> Viewpoint | None:
        """None if the document waits for a pack that is not loaded."""
        sees, follows, layer = set(pack.sees), set(pack.follows), float(pack.layer)
        condition = document.entries.get("only_with")
        for item in condition.items if isinstance(condition, Items) else [condition] if condition else []:
            if not isinstance(item, Scalar) or not re.fullmatch(ID_PATTERN, item.text):
                self.report.add(
                    "wrong-type", item.place, f"only_with: expected a pack's id, got {describe(item)}"
                )
                return None
            if item.text not in self._packs:
                warn_if_misspelt(item.text, item.place, {*self._packs, *self._installed.packs}, self.report)
                return None
            other = self._packs[item.text]
            sees |= {other.id, *other.sees}
            follows |= {other.id, *other.follows}
            layer = max(layer, pack.layer + 0.5, other.layer + 0.5)
        return Viewpoint(pack.id, frozenset(sees), frozenset(follows), layer)

    def _kind(self, document: Table, key: str, others: tuple[str, ...] = ()) -> bool:
        if key not in KINDS:
            hint = (
                suggest(key, [*KINDS, *others])
                or "If it is an id, indent it under its kind. The reference lists the kinds."
            )
            self.report.add("unknown-kind", document.keys[key], f"`{key[:60]}` is not a kind", hint)
            self.names.lost_words.add(key)
            self._lose(document.entries[key])
        return key in KINDS

    def _read_document(self, document: Table, pack: Pack) -> None:
        view = self._viewpoint(document, pack)
        if view is None:
            return
        for key, section in document.entries.items():
            if key == "patch":
                self._patch_sections.append((section, view))
            elif key != "only_with" and not key.startswith("x-") and self._kind(document, key, ("patch",)):
                table = self._mapping(section, key, "ids")
                for name, body in table.entries.items():
                    self._define(
                        key, name, Written(self._body(body, f"{key}.{name}"), table.keys[name], view)
                    )

    def _body(self, node: Node, address: str) -> Table:
        if isinstance(node, Table) or is_empty(node):
            return self._mapping(node, address, "fields")
        self._mapping(node, address, "fields")
        return Table(node.place, {"name": broken(node.place)}, {"name": node.place}, "broken")

    def _define(self, kind: str, name: str, written: Written) -> None:
        view, address = written.view, f"{kind}.{name[:60]}"
        if name == "patch":
            self.report.add(
                "unknown-kind",
                written.place,
                f"`patch` is indented under `{kind}`",
                "Start it at the margin.",
            )
            return
        if not re.fullmatch(ID_PATTERN, name):
            hint = f"Write `{re.sub('[^a-z0-9]+', '_', name[:60].lower())}`."
            if name == EVERY or ":" in name:
                hint = "To change other definitions, put this under `patch:`."
            self.report.add("wrong-type", written.place, f"{address}: an id must be snake_case", hint)
            self.names.lost_words.add(name)
            return
        if kind == "stats" and name in (*STATS, "hp"):
            self.report.add(
                "duplicate-id", written.place, f"{address}: every creature has this already", "Rename it."
            )
            return
        key = (kind, f"{view.pack}:{name}")
        rivals = [each for each in self.names.matches(name, id_space(kind), view) if ":" in each[1]]
        if rivals and rivals[0][1] == key[1]:
            message = f"{address}: `{name}` is already defined at {self.definitions[rivals[0]].place}"
            self.report.add("duplicate-id", written.place, message, "Rename one of them.")
            return
        if rivals and kind != "scenarios":
            message = f"{address}: this is a new definition, and leaves `{rivals[0][1]}` as it is"
            hint = (
                f"To change that one, write `patch: {{{rivals[0][0]}: {{{short_id(rivals[0][1])}: ...}}}}`."
            )
            self.report.add("shadowed-id", written.place, message, hint)
        self.definitions[key] = written
        self.names.define(key)
        flag = written.body.entries.get("abstract")
        if isinstance(flag, Scalar) and flag.value is True:
            self.names.abstract.add(key)

    def _read_patches(self, section: Node, view: Viewpoint) -> None:
        kinds = self._mapping(section, "patch", "kinds")
        for kind in (each for each in kinds.entries if self._kind(kinds, each)):
            table = self._mapping(kinds.entries[kind], f"patch.{kind}", "ids")
            for name, body in table.entries.items():
                address, place = f"{kind}.{name[:60]}", table.keys[name]
                written = Written(self._body(body, address), place, view)
                if name == EVERY:
                    self.wildcards[kind].append(written)
                elif written.body.role == "broken":
                    continue
                elif self.names.was_removed(name, kind, view):
                    self.report.add(
                        "renamed-id", place, f"{address}: this was removed, so the patch is skipped"
                    )
                elif key := self.names.find(name, (kind,), view, place, address):
                    self.patches[key].append(written)

    def _read_setting(self, setting: str, index: int) -> None:
        # Windows' command prompt passes single quotes on.
        address, equals, text = re.sub(r"^'(.*)'$", r"\1", setting).partition("=")
        path = [part.strip("\"' ") for part in address.split(".")]
        if not equals or len(path) < 3 or not all(path):
            raise UsageError(f"--set takes KIND.ID.FIELD=VALUE, and got `{setting}`.")
        place = Place(COMMAND_LINE, f"--set {setting}", 1, 1)
        node: Node = Scalar(place, text, text, quoted=True)
        # A shell has already taken the quotes off `#ff7733` or `@`.
        if not text.startswith("#") and (len(text) > 1 or text.isdigit()):
            reader = Reader(COMMAND_LINE, place.file, self.report)
            documents = reader.read(re.sub(r"^\{\s*:", '{"":', text).encode(errors="replace"))
            node = documents[0] if documents else broken(place) if reader.lost_words else node
        for key in reversed(path):
            node = Table(place, {key: node}, {key: place}, "path")
        everything = frozenset(self._packs)
        self._patch_sections.append((node, Viewpoint(COMMAND_LINE, everything, everything, 1e6 + index)))
