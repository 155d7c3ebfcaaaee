"""Packs merged and validated, building on the outline of as many of them as were merged before."""

import zlib
from collections.abc import Sequence

import msgspec

from engine.model.content import KINDS, Resolved
from engine.model.families.lint import Key
from engine.packs.caching.store import fetch, keep, key_of
from engine.packs.files.base import FileError
from engine.packs.files.folders import content_names
from engine.packs.merging.catalog import Catalog
from engine.packs.merging.installed import Installed
from engine.packs.merging.manifests import Pack
from engine.packs.merging.outline import Outline, Uses
from engine.packs.merging.resolve import Resolver, record_of
from engine.packs.reading.addresses import address_of
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Place, holds_broken, plain
from engine.packs.reading.reader import LARGEST_FILE
from engine.packs.reading.shapes import unbuild
from engine.packs.validating.validation import validate

MOST_HASHED_BYTES = 20_000_000
"""Of a pack's text. It is all held in memory, so a larger pack is not cached."""
FEWEST_WORTH_KEEPING = 50
"""A last pack that adds and changes fewer definitions is merged again about as fast as it is kept."""


class Merged:
    """`resolved` lacks each definition that has an error."""

    def __init__(
        self, packs: list[Pack], settings: Sequence[str], report: Report, installed: Installed, kept: Outline
    ) -> None:
        self._kept = kept
        self.catalog = catalog = Catalog(packs, settings, report, installed, kept)
        self.resolver = resolver = Resolver(catalog, kept)
        earlier = {} if resolver.gave_up else kept.resolved
        self.resolved: Resolved = {kind: dict(earlier.get(kind, {})) for kind in KINDS}
        unsound: set[Key] = set()
        for key, tree in resolver.trees.items():
            template = key in catalog.names.abstract
            # A child is not blamed for what its parent lacks.
            partial = template or key in resolver.partial or resolver.parents.get(key) in unsound
            valid = not report.full and validate(tree, record_of(key[0]), address_of(*key), report, partial)
            if not valid or holds_broken(tree) or (partial and not template):
                unsound.add(key)
                self.resolved[key[0]].pop(key[1], None)
            elif not template:
                self.resolved[key[0]][key[1]] = plain(tree)

    @property
    def used(self) -> set[Key]:
        return {*self._kept.used, *(key for key, places in self.catalog.names.uses.items() if places)}

    def uses(self) -> dict[Key, dict[Place, str]]:
        """Where each definition is named, and at which address."""
        found: dict[Key, dict[Place, str]] = {}
        for encoded in self._kept.uses:
            for key, place, address in msgspec.msgpack.decode(zlib.decompress(encoded), type=Uses):
                found.setdefault(key, {}).setdefault(place, address)
        for key, places in self.catalog.names.uses.items():
            found[key] = places | found.get(key, {})
        return found

    def outline(self) -> Outline:
        catalog, uses = self.catalog, self.catalog.names.uses
        listed = msgspec.msgpack.encode([(key, *use) for key in uses for use in uses[key].items()])
        return Outline(
            packs=list(catalog.packs),
            files=catalog.plain_files,
            awaited=sorted(catalog.awaited),
            abstract=sorted(catalog.names.abstract),
            parents=list(self.resolver.parents.items()),
            weights=list(self.resolver.weights.items()),
            used=sorted(self.used),
            uses=[*self._kept.uses, zlib.compress(listed, 1)],
            resolved=self.resolved,
        )


def keys_of_packs(packs: list[Pack]) -> list[str]:
    """For each pack, a hash of it and of all before it. It stops short at one that cannot be hashed."""
    keys = [""]
    for pack in packs:
        files, size = pack.files, 0
        try:
            for name in (files.manifest, *content_names(files)):
                pack.texts[name] = files.read(name, LARGEST_FILE)
                if (size := size + len(pack.texts[name])) > MOST_HASHED_BYTES:
                    return keys[1:]
        except FileError:
            return keys[1:]
        texts = (part for pair in pack.texts.items() for part in pair)
        keys.append(key_of(keys[-1], files.shown(""), repr(unbuild(pack.manifest)), *texts))
    return keys[1:]


def merge(
    packs: list[Pack], keys: list[str], settings: Sequence[str], report: Report, installed: Installed
) -> Merged:
    ids = {pack.id for pack in packs}
    outlines = (fetch(key, Outline) for key in reversed(keys))
    kept = next((each for each in outlines if each and ids.isdisjoint(each.awaited)), Outline())

    def merge_first(count: int, settings: Sequence[str], report: Report) -> tuple[Merged, Outline]:
        findings, merged = len(report), Merged(packs[:count], settings, report, installed, kept)
        if settings or len(report) > findings or not len(kept.packs) < count <= len(keys):
            return merged, kept
        if kept.packs and count == len(packs) and len(merged.resolver.trees) < FEWEST_WORTH_KEEPING:
            return merged, kept
        try:
            keep(keys[count - 1], outline := merged.outline())
        except UnicodeError:
            # A path that is not text.
            return merged, kept
        return merged, outline if ids.isdisjoint(outline.awaited) else kept

    # What is most often edited is the last pack, and what is most often shared is the first.
    for count in (1, len(packs) - 1):
        if len(kept.packs) < count <= len(keys) and (count < len(packs) or settings):
            kept = merge_first(count, (), Report())[1]
    return merge_first(len(packs), settings, report)[0]
