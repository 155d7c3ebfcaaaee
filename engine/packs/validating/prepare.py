"""What an author wrote, made ready to merge: scalars read, ids in full, unknown names reported."""

from collections.abc import Sequence

from engine.model.families.condition import Condition
from engine.model.lookup import suggest
from engine.model.values import Definition, Leaf, short_id
from engine.packs.reading.addresses import UNKNOWN, child, effect_label, is_effect_list, keys_of
from engine.packs.reading.nodes import (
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
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape
from engine.packs.reading.wording import either, expected
from engine.packs.validating.scalars import NUMERIC_FORMS, ScalarReader

OPERATORS = ("$replace", "$remove", "$append", "$add", "$multiply")
EVERY = "*"
OWN_KEYS = ("extends", "abstract")
"""What a definition may say that is not a field, so is neither inherited nor patched."""


def has_operator(node: Node) -> bool:
    if not isinstance(node, Table):
        return False
    return any(key in OPERATORS or key == EVERY or has_operator(each) for key, each in node.entries.items())


class Preparer(ScalarReader):
    """`current` is the value being changed, if any: it says which word an effect's id stands for."""

    formers: Sequence[Node] = ()
    """What `current` was before patches that this change could not know of."""
    changes_many = False
    """Set for `"*"`, which passes over a definition that lacks what it names."""

    def prepare(self, node: Node, shape: Shape, address: str, current: Node | None = None) -> Node:
        if isinstance(node, Table):
            return self._table(node, shape, address, current)
        if isinstance(node, Items):
            if not isinstance(shape, ListOf):
                return self._mismatch(node, shape, address)
            self.formers = ()
            return Items(
                node.place, [self._item(item, i, shape, address) for i, item in enumerate(node.items)]
            )
        if isinstance(shape, Leaf):
            return self.read(node, shape, address)
        if is_broken(node):
            return node
        if is_empty(node):
            if isinstance(shape, Record | MapOf):
                return Table(node.place, {}, {})
            return self.missing(node, address, expected(shape))
        if isinstance(shape, Family):
            return self._bare_word(node, shape, address)
        return self._mismatch(node, shape, address)

    def value(self, node: Node, shape: Shape, address: str) -> Node:
        """A value that stands alone, with nothing under it for an operator to change."""
        if has_operator(node) and not isinstance(shape, MapOf | Record):
            message = f"{address}: an operator here has nothing to change"
            hint = "To change one effect of a list, name it: `do: {damage: {amount: {$add: 1}}}`."
            return self.fail("nothing-to-patch", node.place, message, hint)
        return self.prepare(node, shape, address)

    def _item(self, item: Node, index: int, shape: ListOf, address: str) -> Node:
        return self.value(
            item, shape.item, address if isinstance(shape.item, Family) else f"{address}.{index}"
        )

    def _mismatch(self, node: Node, shape: Shape, address: str) -> Scalar:
        hint = ""
        if isinstance(shape, ListOf):
            hint = "Write `[a, b]`, or start each entry's line with `- `."
        elif isinstance(shape, MapOf | Record) and isinstance(node, Items):
            hint = "Give each name a value, as in `{a: 1, b: 2}`, with no `[ ]` and no `- `."
        elif isinstance(node, Table) and f"${next(iter(node.entries), '')}" in OPERATORS:
            hint = f"An operator starts with `$`: `${next(iter(node.entries))}`."
        elif isinstance(node, Table) and "" in node.entries:
            hint = "A shell takes `$add` for a variable. Put the whole setting in single quotes."
        elif (
            isinstance(node, Scalar) and isinstance(shape, Record) and ":" not in node.text and shape.required
        ):
            hint = f"Name the field: `{{{shape.required[0]}: {node.text[:40]}}}`."
        elif isinstance(node, Scalar) and (tight := node.text.partition(":"))[2][:1].strip():
            message = f"{address}: `{node.text[:60]}` needs a space after its colon"
            return self.fail("missing-space", node.place, message, f"Write `{tight[0]}: {tight[2][:40]}`.")
        message = f"{address}: expected {expected(shape)}, got {describe(node)}"
        return self.fail("wrong-type", node.place, message, hint)

    def _bare_word(self, node: Scalar, family: Family, address: str) -> Scalar:
        if node.text in family.bare:
            return node
        if node.text not in family.words:
            return self._unknown_word(node.text, node.place, family, address)
        body = family.words[node.text]
        needs = (
            f"the field {either([f'`{k}`' for k in body.required])}"
            if isinstance(body, Record)
            else expected(body)
        )
        return self.fail("missing-field", node.place, f"{address}: `{node.text}` needs {needs} after a colon")

    def _unknown_word(self, word: str, place: Place, family: Family, address: str) -> Scalar:
        hint = suggest(word, family.words) or f"The words are {', '.join(family.words)}."
        if family.cls is Condition and any(sign in word for sign in "<>="):
            hint = f"A formula goes under `check`: {{check: {word[:60]}}}."
        message = f"{address}: `{word[:60]}` is not among the {family.cls.word} words"
        return self.fail("unknown-word", place, message, hint)

    def _table(self, node: Table, shape: Shape, address: str, current: Node | None) -> Node:
        operators = [key for key in node.entries if key.startswith("$") and len(key) > 1]
        names = [key for key in node.entries if key not in operators]
        selects_effects = is_effect_list(shape) and isinstance(current, Items) and names
        if isinstance(shape, Leaf | ListOf) and (names or not operators) and not selects_effects:
            if not (is_effect_list(shape) and self.changes_many):
                return self._mismatch(node, shape, address)
        result = Table(node.place, {}, {})
        if isinstance(shape, Family) and not operators:
            if problem := self._check_word(node, shape, address):
                return problem
            replaces = shape.cls is Condition and node.role != "path" and not has_operator(node)
            result.role = "whole" if replaces else "word"
        formers = self.formers
        for key in names:
            self._entry(node, key, result, shape, address, current)
            self.formers = formers
        self.formers = ()
        for key in operators:
            operand = self._operand(key, node.entries[key], node.keys[key], shape, address)
            if is_broken(operand):
                return operand
            result.entries[key], result.keys[key] = operand, node.keys[key]
        if isinstance(shape, Record) and len(both := [k for k in names if k in shape.alternatives]) > 1:
            message = f"{address}: `{both[0]}` and `{both[1]}` cannot both be given"
            result.entries[both[1]] = self.fail("wrong-type", node.keys[both[1]], message)
        return result

    def _check_word(self, node: Table, family: Family, address: str) -> Scalar | None:
        words = list(node.entries)
        if words and words[0] not in family.words:
            return self._unknown_word(words[0], node.keys[words[0]], family, address)
        if len(words) == 1:
            return None
        hint = "Indent a word's fields under it, and give each word its own `- ` entry."
        if family.cls is Condition:
            hint = "Join several with `all: [...]` or `any: [...]`."
        place = node.keys[words[1]] if words else node.place
        message = f"{address}: expected {expected(family)}, got {len(words)} keys"
        return self.fail("wrong-type", place, message, hint)

    def _ids_among_keys(self, shape: Shape, key: str) -> Leaf | None:
        """What a key must be an id of, if it is one."""
        if isinstance(shape, Record) and shape.rest and key not in shape.fields:
            leaf = shape.rest[1].key
            return leaf if ":" in key or self.names.is_known(key, leaf.kinds, self.view) else None
        is_id = (
            isinstance(shape, MapOf) and shape.key.form == "ref" and key not in (EVERY, *shape.key.choices)
        )
        return shape.key if is_id and isinstance(shape, MapOf) else None

    def _entry(self, node: Table, key: str, into: Table, shape: Shape, at: str, current: Node | None) -> None:
        place, value, name = node.keys[key], node.entries[key], key
        if ids := self._ids_among_keys(shape, key):
            name = (found := self.full_id(key, ids, place, at)) or key
            if found is None:
                value = broken(place)
            elif name in into.entries:
                value = self.fail("duplicate-key", place, f"{at}: `{short_id(name)}` is already a key here")
        below, existing = child(shape, current, name)
        if self.formers:
            earlier = [pair for former in self.formers if (pair := child(shape, former, name))[1]]
            below, existing = earlier[-1] if earlier and existing is None else (below, existing)
            self.formers = [former for _, former in earlier if former]
        if isinstance(shape, Record) and below is UNKNOWN:
            fields = [*shape.fields, *(OWN_KEYS if issubclass(shape.cls, Definition) else ())]
            fields += self.names.visible(shape.rest[1].key.kinds, self.view) if shape.rest else []
            hint = suggest(key, set(fields) - {key}) if not self.report.full else ""
            message = f"{at}: there is no field `{key[:60]}`"
            value = self.fail("unknown-field", place, message, hint or f"The fields are {', '.join(fields)}.")
            # The field that was meant is not missing as well.
            meant = hint.split("`")[1] if hint else key
            name = key if meant in node.entries else meant
        elif isinstance(shape, ListOf) and (existing is None or key.isdecimal()):
            if self.changes_many:
                return
            labels = keys_of(shape, current)
            hint = (
                "Give each an `id`." if key in labels else suggest(key, labels) or "Add one with `$append`."
            )
            value = self.fail("nothing-to-patch", place, f"{at}: no single effect is called `{key}`", hint)
        else:
            label = effect_label(node) if isinstance(shape, Family) else short_id(name)
            value = self.prepare(value, below, f"{at}.{label}", existing)
        into.entries[name], into.keys[name] = value, place

    def _operand(self, operator: str, node: Node, place: Place, shape: Shape, address: str) -> Node:
        if operator == "$replace":
            return self.value(node, shape, address)
        if operator in ("$add", "$multiply") and isinstance(shape, Leaf) and shape.form in NUMERIC_FORMS:
            form = "amount" if shape.form in ("amount", "count") else "number"
            operand = self.value(node, Leaf(form, is_steady=shape.is_steady), address)
            if not isinstance(operand, Scalar) or is_broken(operand) or type(operand.value) in (int, float):
                return operand
            if form == "amount" and isinstance(operand.value, str):
                return operand
            return self._mismatch(node, Leaf(form), address)
        listed = node if isinstance(node, Items) else Items(node.place, [node])
        if operator == "$remove" and (isinstance(shape, Record | MapOf) or is_effect_list(shape)):
            key_shape = shape.key if isinstance(shape, MapOf) else Leaf("text")
            return self.prepare(listed, ListOf(key_shape), address)
        if operator in ("$append", "$remove") and isinstance(shape, ListOf):
            return self.prepare(listed, shape, address)
        if operator not in OPERATORS:
            hint = suggest(operator, OPERATORS) or f"The operators are {', '.join(OPERATORS)}."
            return self.fail("bad-operator", place, f"{address}: `{operator[:60]}` is not an operator", hint)
        hint = "Mappings merge by key: just write the new entry." if isinstance(shape, MapOf) else ""
        return self.fail(
            "bad-operator", place, f"{address}: `{operator}` cannot change {expected(shape)}", hint
        )
