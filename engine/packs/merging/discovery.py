"""Finding the packs that others require, and putting them in order."""

from collections.abc import Iterable
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from engine.model.content import KINDS
from engine.model.lookup import suggest
from engine.model.manifest import CONTENT_FORMAT
from engine.model.values import BASE_PACK
from engine.packs.locations import BASE_FOLDER, shown_path
from engine.packs.merging.installed import Installed
from engine.packs.merging.manifests import Pack, open_pack
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Place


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
            home = installed.folder_of(needed)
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
    for field, texts in (("version", [manifest.version]), ("stands_in_for", manifest.stands_in_for)):
        for text in (each for each in texts if _version(each) is None):
            message = f"mod.{field}: `{text[:60]}` is not a version"
            report.add("pack-version", pack.place(field), message, "Write one such as 1.0.0.")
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
        version = _version(packs[needed].manifest.version) if needed in packs else None
        earlier = map(_version, packs[needed].manifest.stands_in_for) if version else ()
        if version and not any(each in allowed for each in (version, *earlier) if each):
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


def _version(text: str) -> Version | None:
    try:
        return Version(text[:100])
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
