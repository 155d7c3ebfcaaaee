"""The one merge: a change is flattened into edits, each of which alters one address."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import msgspec

from engine.model.content import suggest
from engine.model.formulas import FormulaError
from engine.model.shapes import Family, ListOf, MapOf, Record, Shape
from engine.model.values import Leaf, short_id
from engine.packs.addresses import child, default_of, effect_label, find_effect, is_effect_list, word_in
from engine.packs.arithmetic import calculate, is_numeric
from engine.packs.diagnostics import Report
from engine.packs.nodes import (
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
from engine.packs.prepare import EVERY, OPERATORS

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


class _NothingThereError(Exception):
    def __init__(self, place: Place, what: str, hint: str = "") -> None:
        self.place, self.what, self.hint = place, what, hint


class Editor:
    """Applies edits to one definition. Definitions share values, so it copies what it changes."""

    def __init__(self, shape: Record, address: str, report: Report) -> None:
        self.shape, self.address, self.report = shape, address, report
        self.protected: set[Path] = set()
        self._removed: set[tuple[Path, str]] = set()

    def apply(self, root: Table, edit: Edit, lenient: bool = False) -> Table:
        """A lenient edit passes over a definition that lacks what it names."""
        if lenient and any(edit.path[: len(path)] == path for path in self.protected):
            return root
        try:
            result = self._descend(root, self.shape, edit, 0, lenient)
        except _NothingThereError as missing:
            gone = any((edit.path[:i], key) in self._removed for i, key in enumerate(edit.path))
            if not (lenient or gone):
                address = ".".join((self.address, *map(short_id, edit.path)))
                self.report.add("nothing-to-patch", missing.place, f"{address}: {missing.what}", missing.hint)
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
        below, existing = child(shape, node, key)
        if existing is None:
            existing = default_of(shape, key)
        if existing is None and not is_broken(edit.value) and (edit.turn > 0 or (lenient and depth == 0)):
            known = node.entries if isinstance(node, Table) else ()
            hint = suggest(short_id(key), map(short_id, known)) or "Give it a value first."
            raise _NothingThereError(place, f"there is no `{short_id(key)}` to change", hint)
        changed = self._descend(existing, below, edit, depth + 1, lenient)
        if isinstance(shape, ListOf):
            index = find_effect(node, key)
            if index is None or not isinstance(node, Items):
                return changed if is_broken(changed) else node or Items(place, [])
            word = word_in(node.items[index]) or ""
            effect = Table(node.items[index].place, {word: changed}, {word: place}, "word")
            return msgspec.structs.replace(
                node, items=[*node.items[:index], effect, *node.items[index + 1 :]]
            )
        table = node if isinstance(node, Table) else Table(place, {}, {})
        rivals = shape.cls.alternatives if isinstance(shape, Record) and key in shape.cls.alternatives else ()
        if isinstance(shape, Family):
            rivals = tuple(table.entries)
        entries = {k: v for k, v in table.entries.items() if k == key or k not in rivals}
        keys = table.keys if key in table.entries and edit.turn > 0 else table.keys | {key: place}
        return Table(table.place, entries | {key: changed}, keys, table.role)

    def _each_entry(self, node: Node | None, shape: MapOf, edit: Edit, depth: int, lenient: bool) -> Node:
        result = node or Table(edit.places[depth], {}, {})
        for key in node.entries if isinstance(node, Table) else ():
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
        for item in value.items if isinstance(value, Items) and not isinstance(node, Scalar) else ():
            node = self._without(node, item, shape, edit)
        return node

    def _warn_if_meant_as_a_change(self, old: Scalar, new: Scalar, edit: Edit) -> None:
        def form(number: Scalar) -> str:
            return "$multiply" if number.text.endswith("%") else "$add" if number.text[:1] == "+" else ""

        numbers = type(old.value) in (int, float) and type(new.value) in (int, float)
        if numbers and form(new) and not form(old) and old.value > 1:
            address = ".".join((self.address, *map(short_id, edit.path)))
            message = f"{address}: `{new.text}` sets this to {new.value:g}, in place of {old.value:g}"
            self.report.add(
                "looks-relative", new.place, message, f"To change it, write `{{{form(new)}: {new.text}}}`."
            )

    def _without(self, node: Node, item: Node, shape: Shape, edit: Edit) -> Node:
        wanted = plain(item)
        result: Node = node
        if isinstance(node, Table):
            result = Table(node.place, {k: v for k, v in node.entries.items() if k != wanted}, node.keys)
            known = list(map(short_id, node.entries))
        elif isinstance(node, Items):
            label = effect_label if is_effect_list(shape) else plain
            result = Items(
                item.place, [each for each in node.items if label(each) != wanted], "$remove", node
            )
            known = [short_id(str(label(each))) for each in node.items]
        # Two mods may remove the same entry.
        if plain(result) == plain(node) and (edit.path, str(wanted)) not in self._removed:
            name = str(shown(item))
            raise _NothingThereError(item.place, f"there is no `{name}` to remove", suggest(name, known))
        self._removed.add((edit.path, str(wanted)))
        return result
