"""The one merge: a change is flattened into edits, each of which alters one address."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

import msgspec

from engine.model.formulas import FormulaError
from engine.model.values import Leaf, short_id
from engine.packs.merging.arithmetic import calculate, is_numeric
from engine.packs.reading.addresses import (
    child,
    default_of,
    effect_label,
    find_effect,
    is_effect_list,
    match_key,
    word_in,
)
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import (
    Items,
    Node,
    Place,
    Scalar,
    Table,
    broken,
    holds_broken,
    is_broken,
    plain,
    shown,
)
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape
from engine.packs.validating.prepare import EVERY, OPERATORS

Path = tuple[str, ...]
_TURNS = {"set": 0, "word": 0, "touch": 0, "$remove": 1, "$append": 2, "$add": 3, "$multiply": 4}


@dataclass(frozen=True)
class Edit:
    """`word` picks a vocabulary word and keeps its fields if it is the same; `touch` makes an empty entry."""

    path: Path
    places: tuple[Place, ...]
    operator: str
    value: Node

    @property
    def turn(self) -> int:
        return _TURNS[self.operator]


def flatten(node: Node, path: Path = (), places: tuple[Place, ...] = ()) -> Iterator[Edit]:
    if not isinstance(node, Table) or node.role == "whole":
        yield Edit(path, places, "set", node)
        return
    inner = [
        edit
        for key, value in node.entries.items()
        if key not in OPERATORS
        for edit in flatten(value, (*path, key), (*places, node.keys[key]))
    ]
    if "$replace" in node.entries:
        yield Edit(path, places, "set", node.entries["$replace"])
    if not node.entries:
        yield Edit(path, places, "touch", node)
    elif node.role == "word" and any(edit.turn == 0 for edit in inner):
        word = word_in(node) or ""
        yield Edit(path, places, "word", Scalar(node.keys[word], word, word))
    yield from inner
    for operator in OPERATORS[1:]:
        if operator in node.entries:
            yield Edit(path, places, operator, node.entries[operator])


def _grown(shape: Shape, node: Node | None, key: str) -> Items | None:
    """The list of one that another field stands for."""
    if isinstance(shape, Record) and isinstance(node, Table):
        if single := node.entries.get(shape.cls.grows_from.get(key, key)):
            return Items(single.place, [single])
    return None


class _NothingThereError(Exception):
    def __init__(self, place: Place, what: str, name: str, known: Collection[str]) -> None:
        self.place, self.what, self.name, self.known = place, what, name, known


class _NoValueError(_NothingThereError):
    """As opposed to a list or a mapping that lacks an entry to remove."""


class Editor:
    """Applies edits to one definition. Definitions share values, so it copies a mapping once to change it."""

    def __init__(self, shape: Record, address: str, report: Report) -> None:
        self.shape, self.address, self.report = shape, address, report
        self.protected: set[Path] = set()
        self.formers: list[Table] = []
        """The definition before patches that the edits could not know of. What it had is no error."""
        self._removed: set[tuple[Path, str]] = set()
        self._own: dict[int, Table] = {}

    def share(self, tree: Table) -> Table:
        """To be called on a result that is kept, so that later edits leave it as it is."""
        self._own = {}
        return tree

    def _writable(self, table: Table) -> Table:
        if id(table) not in self._own:
            table = Table(table.place, dict(table.entries), dict(table.keys), table.role)
            self._own[id(table)] = table
        return table

    def _formerly(self, path: Path) -> Iterator[Node]:
        for former in self.formers:
            shape: Shape = self.shape
            node: Node | None = former
            for key in takewhile(lambda key: key != EVERY, path):
                below, found = child(shape, node, key)
                shape, node = below, node and (found or default_of(shape, key))
            if node:
                yield node

    def apply(self, root: Table, edit: Edit, lenient: bool = False) -> Table:
        """A lenient edit passes over a definition that lacks what it names."""
        if lenient and any(edit.path[: len(path)] == path for path in self.protected):
            return root
        try:
            result = self._descend(root, self.shape, edit, 0, lenient)
        except _NothingThereError as missing:
            gone = any((edit.path[:i], key) in self._removed for i, key in enumerate(edit.path))
            gone = gone or (isinstance(missing, _NoValueError) and any(self._formerly(edit.path)))
            if not (lenient or gone):
                hint = self.report.suggest(missing.name, map(short_id, missing.known))
                hint = hint or "Give it a value first." * isinstance(missing, _NoValueError)
                address = ".".join((self.address, *map(short_id, edit.path)))
                self.report.add("nothing-to-patch", missing.place, f"{address}: {missing.what}", hint)
            return root
        if isinstance(result, Table):
            return result
        return Table(root.place, root.entries | {"": result}, root.keys | {"": result.place})

    def _descend(self, node: Node | None, shape: Shape, edit: Edit, depth: int, lenient: bool) -> Node:
        if depth == len(edit.path):
            return self._change(node, shape, edit)
        if node is not None and is_broken(node):
            return node
        key, place = edit.path[depth], edit.places[depth]
        if key == EVERY and isinstance(shape, MapOf) and shape.key.form != "glyph":
            return self._each_entry(node, shape, edit, depth, lenient)
        # A label that a patch has since repeated still means the effect that had it first.
        below, existing = child(shape, node, key, first=True)
        if existing is None:
            existing = _grown(shape, node, key) or default_of(shape, key)
        if existing is None and not is_broken(edit.value) and (edit.turn > 0 or (lenient and depth == 0)):
            known = node.entries if isinstance(node, Table) else ()
            raise _NoValueError(place, f"there is no `{short_id(key)}` to change", short_id(key), known)
        changed = self._descend(existing, below, edit, depth + 1, lenient)
        if isinstance(shape, ListOf):
            index = find_effect(node, key, first=True)
            if index is None or not isinstance(node, Items):
                return changed if is_broken(changed) else node or Items(place, [])
            word = word_in(node.items[index]) or ""
            effect = Table(node.items[index].place, {word: changed}, {word: place}, "word")
            return msgspec.structs.replace(
                node, items=[*node.items[:index], effect, *node.items[index + 1 :]]
            )
        table = self._writable(node if isinstance(node, Table) else Table(place, {}, {}))
        rivals = shape.alternatives if isinstance(shape, Record) and key in shape.alternatives else ()
        for rival in tuple(table.entries) if isinstance(shape, Family) else rivals:
            if rival != key:
                table.entries.pop(rival, None)
        table.keys[key] = place
        table.entries[key] = changed
        return table

    def _each_entry(self, node: Node | None, shape: MapOf, edit: Edit, depth: int, lenient: bool) -> Node:
        result = node or Table(edit.places[depth], {}, {})
        for key in list(node.entries) if isinstance(node, Table) else ():
            path = (*edit.path[:depth], key, *edit.path[depth + 1 :])
            if not (lenient and path in self.protected):
                try:
                    result = self._descend(result, shape, replace(edit, path=path), depth, lenient)
                except _NothingThereError:
                    continue
        return result

    def _change(self, node: Node | None, shape: Shape, edit: Edit) -> Node:
        value = edit.value
        if edit.operator == "set" and isinstance(node, Scalar) and isinstance(value, Scalar):
            self._warn_if_meant_as_a_change(node, value, edit)
        if edit.operator == "set" or holds_broken(value):
            if isinstance(value, Table) or edit.operator != "set":
                return value if edit.operator == "set" else broken(value.place)
            return msgspec.structs.replace(value, operator="set", earlier=node)
        if edit.operator == "touch":
            return value if node is None else node
        if edit.operator == "word":
            return node if node and word_in(node) == word_in(value) else Table(value.place, {}, {}, "word")
        assert node is not None
        if isinstance(node, Scalar) and isinstance(value, Scalar) and isinstance(shape, Leaf):
            try:
                return calculate(node, edit.operator, value, shape) if is_numeric(node, shape) else node
            except FormulaError as error:
                self.report.add(error.code, value.place, f"{self.address}: {error}")
                return broken(value.place)
        if isinstance(node, Items) and isinstance(value, Items) and edit.operator == "$append":
            return Items(value.place, node.items + value.items, "$append", node)
        if isinstance(value, Items) and value.items and not isinstance(node, Scalar):
            return self._without(node, value.items, shape, edit)
        return node

    def _warn_if_meant_as_a_change(self, old: Scalar, new: Scalar, edit: Edit) -> None:
        def form(number: Scalar) -> str:
            return "$multiply" if number.text.endswith("%") else "$add" if number.text[:1] == "+" else ""

        numbers = type(old.value) in (int, float) and type(new.value) in (int, float)
        # A value of up to 1 may be a share, which a percentage does replace.
        least = 1 if form(new) == "$multiply" else 0
        if numbers and form(new) and not form(old) and old.value > least:
            address = ".".join((self.address, *map(short_id, edit.path)))
            message = f"{address}: `{new.text}` sets this to {new.value:g}, in place of {old.value:g}"
            self.report.add(
                "looks-relative", new.place, message, f"To change it, write `{{{form(new)}: {new.text}}}`."
            )

    def _without(self, node: Table | Items, items: list[Node], shape: Shape, edit: Edit) -> Node:
        def labels(of: Node) -> Collection[str]:
            return (
                of.entries
                if isinstance(of, Table)
                else [*map(label, of.items)]
                if isinstance(of, Items)
                else ()
            )

        def label(item: Node) -> str:
            return effect_label(item) if is_effect_list(shape) else str(plain(item))

        present = labels(node)
        ids = list(present) if isinstance(shape, Record) and shape.rest else []
        wanted = {match_key(ids, str(plain(item))) or str(plain(item)): item for item in items}
        held = present if isinstance(node, Table) else set(present)
        # Two mods may remove the same entry.
        absent = [each for each in wanted if each not in held and (edit.path, each) not in self._removed]
        known = {each for former in self._formerly(edit.path) for each in labels(former)} if absent else ()
        for item in (wanted[each] for each in absent if each not in known):
            name = str(shown(item))
            raise _NothingThereError(item.place, f"there is no `{name}` to remove", name, present)
        self._removed.update((edit.path, each) for each in wanted)
        if isinstance(node, Items):
            kept = [item for item, name in zip(node.items, present, strict=True) if name not in wanted]
            return Items(items[-1].place, kept, "$remove", node)
        table = self._writable(node)
        table.role = ""
        for each in wanted:
            table.entries.pop(each, None)
        return table
