"""Every definition and patch that the packs' files and `--set` hold, before any merging."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

from engine.model.content import FOE_KINDS, KINDS
from engine.model.families.lint import Key
from engine.model.lookup import UsageError, suggest
from engine.model.stats import STATS
from engine.model.values import ID_PATTERN, PURSE, short_id
from engine.packs.files.folders import content_names
from engine.packs.merging.discovery import warn_if_misspelt
from engine.packs.merging.installed import Installed
from engine.packs.merging.manifests import Pack, read_file
from engine.packs.merging.outline import Listed, Outline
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
_ABOUT_IDS = "Use a to z, digits and _, and start with a letter. Its `name` may be any text."


class Written:
    """A definition or a patch as its author wrote it. `place` is that of its id."""

    def __init__(self, body: Table, place: Place, view: Viewpoint) -> None:
        self.body, self.place, self.view = body, place, view


class _Unread(Written):
    """A definition that an outline lists. Its file is parsed only if its body is wanted."""

    def __init__(
        self, parse: Callable[[], list[Node]], listed: Listed, place: Place, view: Viewpoint
    ) -> None:
        self._parse, self._listed, self.place, self.view = parse, listed, place, view

    @cached_property
    def body(self) -> Table:  # type: ignore[override]
        sections = (each.entries.get(self._listed.kind) for each in self._parse() if isinstance(each, Table))
        bodies = (each.entries.get(self._listed.name) for each in sections if isinstance(each, Table))
        body = next(filter(None, bodies))
        return body if isinstance(body, Table) else Table(body.place, {}, {})


def id_space(kind: str) -> tuple[str, ...]:
    return FOE_KINDS if kind in FOE_KINDS else (kind,)


class Catalog:
    def __init__(
        self, packs: list[Pack], settings: Sequence[str], report: Report, installed: Installed, kept: Outline
    ) -> None:
        self.report, self._installed = report, installed
        self.names = Names((pack.manifest for pack in packs), report)
        self.names.incomplete = {pack.id for pack in packs if pack.incomplete}
        self.definitions: dict[Key, Written] = {}
        self.patches: dict[Key, list[Written]] = defaultdict(list)
        self.wildcards: dict[str, list[Written]] = defaultdict(list)
        self.packs = {pack.id: pack for pack in packs}
        self.plain_files: dict[str, list[Listed]] = {}
        """Those that only define, and what."""
        self.awaited: set[str] = set()
        self.names.abstract.update(kept.abstract)
        self._patch_sections: list[tuple[Node, Viewpoint]] = []
        for name in PURSE:
            self.definitions["counters", name] = Written(Table(DEFAULT, {}, {}), DEFAULT, _NO_PACK)
            self.names.define(("counters", name))
        for pack in packs:
            self._read_pack(pack, kept.files if pack.id in kept.packs else {})
        for index, setting in enumerate(settings):
            self._read_setting(setting, index)
        for section, view in self._patch_sections:
            self._read_patches(section, view)

    def _read_pack(self, pack: Pack, outlined: dict[str, list[Listed]]) -> None:
        nodes, files = 0, pack.files
        parsed: dict[str, list[Node] | None] = {}
        for name in (each for each in files.names if re.fullmatch(r"[^/]+\.y[^/]*ml\.txt", each)):
            place, hint = Place(pack.id, files.shown(name), 1, 1), "Rename it to end in .yaml."
            self.report.add("skipped-file", place, "this file is not read, as its name ends in .txt", hint)
        for count, name in enumerate(content_names(files), 1):
            reader = Reader(pack.id, files.shown(name), self.report)
            parse = partial(read_file, files, name, reader, pack.texts.get(name))
            if reader.file in outlined:
                self.report.unread[reader.file], parsed[reader.file] = cache(parse), None
                continue
            parsed[reader.file] = parse()
            self.names.lost_words |= reader.lost_words
            nodes += reader.nodes
            if nodes > MOST_PACK_NODES or count > MOST_PACK_FILES:
                message = f"a pack may hold at most {MOST_PACK_FILES:,} files and {MOST_PACK_NODES:,} values"
                self.report.add("limit", Place(pack.id, reader.file, 1, 1), message)
                self.names.incomplete |= self.packs.keys()
                return
        view = Viewpoint(pack.id, frozenset(pack.sees), frozenset(pack.follows), pack.layer)
        for file, documents in parsed.items():
            if documents is None:
                self._take_as_outlined(file, outlined[file], view)
            else:
                self._read_file(file, documents, pack)

    def _take_as_outlined(self, file: str, definitions: list[Listed], view: Viewpoint) -> None:
        self.plain_files[file] = definitions
        for listed in definitions:
            key = (listed.kind, f"{view.pack}:{listed.name}")
            place = Place(view.pack, file, listed.line, listed.column)
            self.definitions[key] = _Unread(self.report.unread[file], listed, place, view)
            self.names.define(key)

    def _read_file(self, file: str, documents: list[Node], pack: Pack) -> None:
        tables = [self._mapping(each, "the file", "kinds, such as `enemies:`") for each in documents]
        for table in tables:
            self._read_document(table, pack)
        if not any("patch" in each.entries or "only_with" in each.entries for each in tables):
            self.plain_files[file] = [
                Listed(kind, name, section.keys[name].line, section.keys[name].column)
                for table in tables
                for kind, section in table.entries.items()
                if kind in KINDS and isinstance(section, Table)
                for name in section.entries
            ]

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
            if item.text not in self.packs:
                self.awaited.add(item.text)
                warn_if_misspelt(item.text, item.place, {*self.packs, *self._installed.packs}, self.report)
                return None
            other = self.packs[item.text]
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
        body = self._mapping(node, address, "fields")
        if isinstance(node, Table) or is_empty(node):
            return body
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
            plain = re.sub("[^a-z0-9]+", "_", name[:60].lower())
            hint = f"Write `{plain}`." if re.fullmatch(ID_PATTERN, plain) else _ABOUT_IDS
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
        everything = frozenset(self.packs)
        self._patch_sections.append((node, Viewpoint(COMMAND_LINE, everything, everything, 1e6 + index)))
