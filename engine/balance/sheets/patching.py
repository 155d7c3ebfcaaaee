"""A patch that changes the given cells, and no other."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.balance.sheets.cells import put, sheet_of
from engine.balance.sheets.reading import Change, SheetError, is_same
from engine.model.content import Content
from engine.model.values import short_id
from engine.packs.loader import Loaded
from engine.packs.merging.catalog import id_space
from engine.packs.reading.addresses import address_of
from engine.packs.reading.diagnostics import Diagnostic

Patch = dict[str, Any]


def _blamed(diagnostic: Diagnostic, kind: str, changes: list[Change]) -> str:
    """By the cell whose address it begins with, or failing that by the row of its definition."""
    about, _, text = diagnostic.message.partition(": ")
    exact = [x for x in changes if f"{address_of(kind, x.id)}.{x.address}" == about]
    near = [x for x in changes if f"{about}.".startswith(f"{address_of(kind, x.id)}.")]
    place = " or ".join(each.place for each in (exact or near or changes)[:3])
    return f"{place}: {text if exact else diagnostic.message}. {diagnostic.help}".strip()


def patch_for(
    path: Path, content: Content, kind: str, changes: list[Change], load: Callable[[Patch], Loaded]
) -> tuple[Patch, list[str]]:
    """With the addresses that it pins: those of children, which would otherwise follow their parent."""
    before = {each: sheet_of(content, each) for each in id_space(kind)}
    changed, patch, pinned = {(kind, each.id, each.address): each for each in changes}, Patch(), []
    for each in changes:
        put(patch.setdefault(kind, {}).setdefault(each.id, {}), each.spot, each.new)
    while True:
        if (loaded := load(patch)).report.failed:
            raise SheetError(path, [_blamed(each, kind, changes) for each in loaded.report.errors])
        strays = []
        for family, sheet in before.items():
            for full_id, cells in sheet_of(loaded.content, family).items():
                for address, cell in cells.items():
                    change, old = changed.get((family, full_id, address)), sheet[full_id].get(address)
                    if change and not isinstance(change.new, str) and not is_same(change.new, cell.value):
                        raise SheetError(
                            path, [f"{change.place}: a `--set` or another mod makes it {cell.value}."]
                        )
                    if old and not change and not is_same(old.value, cell.value):
                        strays.append((family, full_id, address, old))
        # A child that is pinned gives its own children back their values.
        ids = {(family, full_id, address) for family, full_id, address, _ in strays}
        tops = [x for x in strays if (*loaded.parents.get(x[:2], ("", "")), x[2]) not in ids]
        for family, full_id, address, old in tops:
            if (name := f"{family}.{short_id(full_id)}.{address}") in pinned:
                raise SheetError(
                    path, [f"{changes[0].place}: the changes also alter {name}, which cannot be held."]
                )
            put(patch.setdefault(family, {}).setdefault(full_id, {}), old.spot, old.value)
            pinned.append(name)
        if not tops:
            return patch, pinned
