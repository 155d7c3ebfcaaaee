"""Patches to one definition that undo or repeat one another."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from engine.model.values import short_id
from engine.packs.merging.edits import Edit, Path
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Items, Node, plain, shown
from engine.packs.validating.names import Viewpoint
from engine.packs.validating.prepare import EVERY

_SETS = ("set", "word")
_COMPOUNDS = ("$add", "$multiply", "$append")


class Claim(NamedTuple):
    edit: Edit
    view: Viewpoint
    wildcard: bool
    """It is from a `"*"` over definitions."""


class Claims:
    """Indexed by address, so that many edits to one mapping cost no more each than a few."""

    def __init__(self, address: str, report: Report) -> None:
        self.address, self.report = address, report
        self._at: dict[Path, list[Claim]] = defaultdict(list)
        self._under: dict[Path, list[Claim]] = defaultdict(list)
        self._starred: list[Claim] = []

    def add(self, claim: Claim) -> None:
        edit = claim.edit
        if edit.operator == "$remove":
            self._check_removal(claim)
            return
        if edit.operator in _COMPOUNDS:
            self._check_repeat(claim)
        elif edit.operator in _SETS:
            for earlier in self._overlapping(edit):
                self._check_pair(earlier, claim)
        else:
            return
        self._at[edit.path].append(claim)
        for depth in range(len(edit.path)):
            self._under[edit.path[:depth]].append(claim)
        if EVERY in edit.path:
            self._starred.append(claim)

    def _overlapping(self, edit: Edit) -> Iterator[Claim]:
        path = edit.path
        for depth in range(len(path)):
            yield from (each for each in self._at.get(path[:depth], ()) if each.edit.operator == "set")
        yield from self._at.get(path, ())
        yield from self._under.get(path, ()) if edit.operator == "set" else ()
        for each in self._under.get(path[: path.index(EVERY)], ()) if EVERY in path else self._starred:
            other = each.edit.path
            if other != path and len(other) == len(path):
                if all(a == b or EVERY in (a, b) for a, b in zip(other, path, strict=True)):
                    yield each

    def _name(self, path: Path) -> str:
        return ".".join((self.address, *map(short_id, path)))

    def _check_removal(self, claim: Claim) -> None:
        edit, view, _ = claim
        for item in edit.value.items if isinstance(edit.value, Items) else ():
            path = (*edit.path, str(plain(item)))
            for lost, other, _ in (*self._at.get(path, ()), *self._under.get(path, ())):
                if lost.operator in _SETS and other.pack not in (view.pack, *view.follows):
                    message = (
                        f"{self._name(path)}: `{other.pack}` sets it "
                        f"at {lost.value.place}, and `{view.pack}` removes it at {item.place}, which wins"
                    )
                    hint = "Order them with `after` in mod.yaml."
                    self.report.add("clash", item.place, message, hint, other.pack)

    def _check_repeat(self, claim: Claim) -> None:
        edit, place = claim.edit, claim.edit.value.place
        for earlier, view, wildcard in self._at.get(edit.path, [])[-20:]:
            there = earlier.value.place
            if (earlier.operator, view, wildcard) != (edit.operator, claim.view, claim.wildcard):
                continue
            if there.file != place.file and (
                plain(earlier.value) == plain(edit.value) or _is_copy(there.file, place.file)
            ):
                message = f"{self._name(edit.path)}: this applies on top of the `{edit.operator}` at {there}"
                hint = "If one file is a copy of the other, move it out of the pack. Otherwise join the two."
                self.report.add("applied-twice", place, message, hint)

    def _check_pair(self, earlier: Claim, later: Claim) -> None:
        (first, first_view, _), (second, view, _) = earlier, later
        address, place = self._name(second.path), second.value.place
        alike = len(first.path) == len(second.path) and first.operator == second.operator
        same = alike and plain(first.value) == plain(second.value)
        starred = (EVERY in first.path) != (EVERY in second.path)
        if later.wildcard and not earlier.wildcard:
            meant = first_view.pack in view.follows or (
                first_view.pack == view.pack and first_view.layer < view.layer
            )
            if not (same or meant or (second.operator == "word" and first.operator != "word")):
                message = (
                    f"{address}: `{first_view.pack}` changes it by name at {first.value.place}, and "
                    f'`{view.pack}` sets {_brief(second.value)} with "*" at {place}, which wins'
                )
                hint = '"*" applies after named patches. Narrow it with `$where`, or use `$multiply`.'
                self.report.add("clash", place, message, hint, first_view.pack)
        elif first.operator not in _SETS:
            return
        elif first_view.pack == view.pack:
            if first_view.layer == view.layer and not (starred or (same and second.operator == "word")):
                if first.value.place.file != place.file or first.places[:1] != second.places[:1]:
                    message = f"{address}: this pack already sets it at {first.value.place}"
                    self.report.add("set-twice", place, message)
        elif not same and first_view.pack not in view.follows and view.pack not in first_view.follows:
            message = (
                f"{address}: `{first_view.pack}` sets {_brief(first.value)} at {first.value.place}, and "
                f"`{view.pack}` sets {_brief(second.value)} at {place}, which wins"
            )
            hint = "Order them with `after` in mod.yaml, or use `$add` or `$multiply`, which compose."
            self.report.add("clash", place, message, hint, first_view.pack)


def _is_copy(first: str, second: str) -> bool:
    """By the names that file managers give copies: `p - Copy`, `p copy 2`, `p (1)`, `p - Kopie`."""
    short, long = sorted((PurePath(first).stem, PurePath(second).stem), key=len)
    return re.match(rf"{re.escape(short)}[ (]", long) is not None


def _brief(node: Node) -> str:
    return str(shown(node))[:40]
