"""From pack folders to content, keeping all that lint and `engine explain` need."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from engine.model.content import KINDS, Content
from engine.model.families.lint import Key
from engine.model.lookup import UsageError, find_id, suggest
from engine.model.values import short_id
from engine.packs.building import build_content, default_name
from engine.packs.caching.store import key_of
from engine.packs.merging.catalog import Written, id_space
from engine.packs.merging.discovery import find_packs
from engine.packs.merging.installed import Installed, pack_folder
from engine.packs.merging.merged import keys_of_packs, merge
from engine.packs.merging.resolve import record_of, with_heirs
from engine.packs.reading.addresses import DEFAULT, EFFECTS, address_of, child, default_of, keys_of, match_key
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import COMMAND_LINE, Node, Place, Table, located
from engine.packs.reading.shapes import Record, Shape


class Loaded:
    """Packs as far as they could be loaded. `content` lacks each definition that has an error."""

    def __init__(self, mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> None:
        self.report, self.settings = Report(), list(settings)
        installed = Installed()
        named = {pack_folder(each, installed) for each in mods}
        self.packs = find_packs(named, self.report, installed)
        self.report.layers = {pack.id: pack.layer for pack in self.packs}
        self.asked_for = {pack.id for pack in self.packs if pack.folder in named or not mods}
        keys = [] if self.report.failed else keys_of_packs(self.packs)
        self.merged = merged = merge(self.packs, keys, settings, self.report, installed)
        self.catalog, self.resolved = merged.catalog, merged.resolved
        self.tree, self.parents = merged.resolver.tree, merged.resolver.parents
        is_hashed = keys and len(keys) == len(self.packs)
        self.key = key_of(keys[-1], repr(sorted(self.asked_for)), *settings) if is_hashed else None
        """A hash of all that the checks for sense depend on."""
        self.files: dict[Key, bytes] = {}
        """The picture or the sound of each definition that has a `file`. Lint reads them."""

    @cached_property
    def content(self) -> Content:
        content = build_content(self.resolved, [pack.manifest for pack in self.packs])
        content.files = self.files
        return content

    def find(self, address: str) -> tuple[Key | None, Node]:
        """The definition that an address is in, and the value there. A kind alone gives all of its own."""
        kind, *path = (part.strip("\"'") for part in address.split("."))
        if kind not in KINDS:
            hint = suggest(kind, KINDS) or f"The kinds are {', '.join(KINDS)}."
            raise UsageError(f"`{kind}` is not a kind. {hint}")
        if not path:
            ids = sorted(self.resolved[kind])
            return None, Table(DEFAULT, {full_id: self.tree((kind, full_id)) for full_id in ids}, {})
        keys = {key[1]: key for key in self.catalog.definitions if key[0] in id_space(kind)}
        key = keys[find_id(kind, path[0], keys)]
        shape: Shape = record_of(key[0])
        node: Node = self.tree(key)
        for depth, given in enumerate(path[1:], 1):
            known = keys_of(shape, node)
            step = match_key(known, given) or given
            below, written = child(shape, node, step)
            found = written or default_of(shape, step) or _unset(shape, step, key[1] if depth == 1 else "")
            if found is None:
                hint = suggest(given, map(short_id, known))
                raise UsageError(f"{'.'.join([kind, *path[:depth]])} has no `{given}`. {hint}".strip())
            shape, node = below, found
        return key, node

    def place(self, key: Key, *path: str | int) -> Place:
        """Where the value at an address was written, or the nearest thing above it that was."""
        shape: Shape = record_of(key[0])
        node: Node = self.tree(key)
        place = node.place
        for step in map(str, path):
            shape, below = child(shape, node, step)
            if below is None:
                break
            opens = isinstance(node, Table) and isinstance(below, Table)
            written = node.keys[step] if isinstance(node, Table) and opens else below.place
            place, node = written if written != DEFAULT else place, below
        return place

    def is_written(self, key: Key, *path: str | int) -> bool:
        """Whether a definition, or a patch to it, gives a value that is neither a default nor inherited."""

        def place_in(each: Key) -> Place | None:
            shape: Shape = record_of(each[0])
            node: Node | None = self.tree(each)
            for step in path:
                shape, node = child(shape, node, str(step))
            return node.place if node else None

        own = place_in(key)
        return own is not None and (key not in self.parents or place_in(self.parents[key]) != own)

    def _changes(self, key: Key | None) -> Iterator[Written]:
        """The patches to a definition, and to its ancestors."""
        while key:
            yield from (*self.catalog.patches.get(key, ()), *self.catalog.wildcards.get(key[0], ()))
            key = self.parents.get(key)

    def patch_places(self, key: Key) -> list[Place]:
        return [place for patch in self._changes(key) for place in patch.body.keys.values()]

    @cached_property
    def blameable(self) -> set[Key]:
        """What `--set` or a pack that was asked for may have written in. This needs no file to be parsed."""
        catalog, packs = self.catalog, {*self.asked_for, COMMAND_LINE}
        kinds = {
            kind for kind, group in catalog.wildcards.items() if any(p.view.pack in packs for p in group)
        }
        found = {
            key for key, each in catalog.definitions.items() if each.view.pack in packs or key[0] in kinds
        }
        found |= {key for key, group in catalog.patches.items() if any(p.view.pack in packs for p in group)}
        return with_heirs(found, self.parents)

    def flag(self, code: str, key: Key, path: Sequence[str | int], message: str, hint: str = "") -> None:
        place = self.place(key, *path)
        # It is named after the definition that it was written in, not one that inherits it.
        while (parent := self.parents.get(key)) and self.place(parent, *path) == place:
            key = parent
        self.report.add(code, place, f"{address_in(key, path)}: {message}", hint)


def address_in(key: Key, path: Sequence[str | int]) -> str:
    """An effect goes by its word, and not by its number."""
    pairs = pairwise([*path, 0])
    return address_of(*key, *(s for s, after in pairs if not (type(s) is int and after in EFFECTS.words)))


def _unset(shape: Shape, field: str, full_id: str) -> Node | None:
    """The default of a field for which that is nothing, an empty text, or made from the id."""
    if not isinstance(shape, Record) or field not in shape.fields or shape.fields[field].required:
        return None
    is_the_name = full_id and field == "name"
    return located(default_name(full_id) if is_the_name else shape.fields[field].default, DEFAULT)
