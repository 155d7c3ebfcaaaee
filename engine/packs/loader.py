"""From pack folders to content, keeping all that lint and `engine explain` need."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from engine.model.content import KINDS, Resolved
from engine.model.families.lint import Key
from engine.model.lookup import UsageError, find_id, suggest
from engine.model.values import short_id
from engine.packs.building import build_content
from engine.packs.merging.catalog import Catalog, id_space
from engine.packs.merging.discovery import Installed, find_packs, pack_folder
from engine.packs.merging.resolve import Resolver, record_of
from engine.packs.reading.addresses import DEFAULT, EFFECTS, address_of, child, default_of, keys_of, match_key
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Node, Place, Table, holds_broken, plain
from engine.packs.reading.shapes import Shape
from engine.packs.validating.validation import validate


class Loaded:
    """Packs as far as they could be loaded. `content` lacks each definition that has an error."""

    def __init__(self, mods: Sequence[str | Path] = (), settings: Sequence[str] = ()) -> None:
        self.report, self.settings = Report(), list(settings)
        installed = Installed()
        named = {pack_folder(each, installed) for each in mods}
        self.packs = find_packs(named, self.report, installed)
        self.report.layers = {pack.id: pack.layer for pack in self.packs}
        self.asked_for = {pack.id for pack in self.packs if pack.folder in named or not mods}
        self.catalog = Catalog(self.packs, settings, self.report, installed)
        self.names = self.catalog.names
        resolver = Resolver(self.catalog)
        self.trees, self.parents = resolver.trees, resolver.parents
        resolved: Resolved = {kind: {} for kind in KINDS}
        unsound: set[Key] = set()
        for key, tree in self.trees.items():
            template = key in self.names.abstract
            # A child is not blamed for what its parent lacks.
            partial = template or key in resolver.partial or self.parents.get(key) in unsound
            valid = not self.report.full and validate(
                tree, record_of(key[0]), address_of(*key), self.report, partial
            )
            if not valid or holds_broken(tree) or (partial and not template):
                unsound.add(key)
            elif not template:
                resolved[key[0]][key[1]] = plain(tree)
        self.content = build_content(resolved, [pack.manifest for pack in self.packs])

    def find(self, address: str) -> tuple[Key | None, Node]:
        """The definition that an address is in, and the value there. A kind alone gives all of its own."""
        kind, *path = (part.strip("\"'") for part in address.split("."))
        if kind not in KINDS:
            hint = suggest(kind, KINDS) or f"The kinds are {', '.join(KINDS)}."
            raise UsageError(f"`{kind}` is not a kind. {hint}")
        if not path:
            ids = sorted(self.content.resolved[kind])
            return None, Table(DEFAULT, {full_id: self.trees[kind, full_id] for full_id in ids}, {})
        keys = {key[1]: key for key in self.trees if key[0] in id_space(kind)}
        key = keys[find_id(kind, path[0], keys)]
        shape: Shape = record_of(key[0])
        node: Node = self.trees[key]
        for depth, given in enumerate(path[1:], 1):
            known = keys_of(shape, node)
            step = match_key(known, given) or given
            below, written = child(shape, node, step)
            found = written or default_of(shape, step)
            if found is None:
                hint = suggest(given, map(short_id, known)) if step not in known else "It is not set."
                raise UsageError(f"{'.'.join([kind, *path[:depth]])} has no `{given}`. {hint}".strip())
            shape, node = below, found
        return key, node

    def place(self, key: Key, *path: str | int) -> Place:
        """Where the value at an address was written, or the nearest thing above it that was."""
        shape: Shape = record_of(key[0])
        node: Node = self.trees[key]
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
            node: Node | None = self.trees[each]
            for step in path:
                shape, node = child(shape, node, str(step))
            return node.place if node else None

        own = place_in(key)
        return own is not None and (key not in self.parents or place_in(self.parents[key]) != own)

    def patch_places(self, key: Key) -> list[Place]:
        """Where patches change the fields of a definition, or of its ancestors."""
        patches = (*self.catalog.patches.get(key, ()), *self.catalog.wildcards.get(key[0], ()))
        inherited = self.patch_places(self.parents[key]) if key in self.parents else []
        return [place for patch in patches for place in patch.body.keys.values()] + inherited

    def flag(self, code: str, key: Key, path: Sequence[str | int], message: str, hint: str = "") -> None:
        place = self.place(key, *path)
        # It is named after the definition that it was written in, not one that inherits it.
        while (parent := self.parents.get(key)) and self.place(parent, *path) == place:
            key = parent
        steps = [
            step for step, after in pairwise([*path, 0]) if not (type(step) is int and after in EFFECTS.words)
        ]
        self.report.add(code, place, f"{address_of(*key, *steps)}: {message}", hint)
