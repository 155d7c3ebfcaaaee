"""A definition is its resolved parent, then its own fields, then its patches."""

from collections.abc import Sequence
from itertools import groupby

from engine.model.content import KINDS
from engine.model.families.lint import Key
from engine.model.lookup import suggest
from engine.model.values import short_id
from engine.packs.merging.catalog import Catalog, Written, id_space
from engine.packs.merging.clashes import Claim, Claims
from engine.packs.merging.edits import Editor, flatten
from engine.packs.merging.history import without_orphans
from engine.packs.merging.outline import Outline
from engine.packs.reading.addresses import address_of
from engine.packs.reading.nodes import COMMAND_LINE, Items, Node, Scalar, Table, describe, is_broken, plain
from engine.packs.reading.shapes import Record, shape_of
from engine.packs.validating.names import Viewpoint
from engine.packs.validating.prepare import OWN_KEYS, Preparer, has_operator

LONGEST_ANCESTRY = 50
MOST_VALUES = 2_000_000
"""In all definitions together, with what each inherits."""

History = list[tuple[Table, set[str]]]
"""A definition or its ancestors before each layer of patches, and the packs of that layer."""


def record_of(kind: str) -> Record:
    shape = shape_of(KINDS[kind])
    assert isinstance(shape, Record)
    return shape


def with_heirs(keys: set[Key], parents: dict[Key, Key]) -> set[Key]:
    while heirs := {child for child, parent in parents.items() if parent in keys} - keys:
        keys = keys | heirs
    return keys


class Resolver:
    """It leaves what an outline holds, until a later pack changes it or `tree` is asked for it."""

    def __init__(self, catalog: Catalog, kept: Outline) -> None:
        self.catalog, self.names, self.report = catalog, catalog.names, catalog.report
        self.parents: dict[Key, Key] = dict(kept.parents)
        self.partial: set[Key] = set()
        """Definitions with an ancestor that could not be found, whose missing fields prove nothing."""
        self.trees: dict[Key, Table] = {}
        """The final value of each definition that was resolved. Parents come before their children."""
        self.weights = dict(kept.weights)
        self.gave_up = False
        self._inheritable: dict[Key, Table] = {}
        self._history: dict[Key, History] = {}
        self._sizes: dict[int, int] = {}
        self._values = 0
        fresh = {key for key in catalog.definitions if key not in self.weights}
        for key in filter(fresh.__contains__, catalog.definitions):
            self._find_parent(key)
        changed = fresh | self._changed_since(kept)
        for key in catalog.definitions:
            if key in changed:
                self.tree(key)
            elif key not in self.trees:
                self._values += self.weights[key]
            if self._values > MOST_VALUES:
                message = f"the packs may hold at most {MOST_VALUES:,} values, with all that is inherited"
                self.report.add("limit", catalog.definitions[key].place, message)
                self.trees.clear()
                self.gave_up = True
                return
        for kind, wildcards in catalog.wildcards.items():
            # One that matches nothing must still be checked.
            for written in wildcards:
                self._prepare(written, record_of(kind), f"{kind}.*", None, (), wildcard=True)

    def _changed_since(self, kept: Outline) -> set[Key]:
        def is_late(patches: list[Written]) -> bool:
            return any(each.view.pack not in outlined for each in patches)

        outlined = set(kept.packs)
        kinds = {kind for kind, patches in self.catalog.wildcards.items() if is_late(patches)}
        changed = {key for key, patches in self.catalog.patches.items() if is_late(patches)}
        return with_heirs(changed, dict(kept.parents)) | {key for key in self.weights if key[0] in kinds}

    def tree(self, key: Key) -> Table:
        for each in self._ancestry(key) if key not in self.trees else ():
            before = self._values
            self._resolve(each)
            weight = self._values - before
            # An outlined parent that is resolved only for its child's sake has been counted already.
            self._values -= self.weights.get(each, 0) if each != key else 0
            self.weights[each] = weight
        return self.trees[key]

    def _find_parent(self, key: Key) -> None:
        written, address = self.catalog.definitions[key], address_of(*key)
        parent, flag = map(written.body.entries.get, OWN_KEYS)
        if flag and not (isinstance(flag, Scalar) and isinstance(flag.value, bool)):
            self.partial.add(key)
            self.report.add(
                "wrong-type", flag.place, f"{address}.abstract: expected true or false, got {describe(flag)}"
            )
        unknown = written.body.entries.keys() - record_of(key[0]).fields.keys() - set(OWN_KEYS)
        if written.body.role == "broken" or any(suggest(each, OWN_KEYS) for each in sorted(unknown)[:9]):
            self.partial.add(key)
        if parent is None:
            return
        found = None
        if isinstance(parent, Scalar) and parent.text:
            # `extends: x` in a mod's own x means the x that it shadows, if there is one.
            shadows = self.names.matches(parent.text, id_space(key[0]), written.view, key)
            found = self.names.find(
                parent.text,
                id_space(key[0]),
                written.view,
                parent.place,
                f"{address}.extends",
                key if shadows else None,
            )
        elif not is_broken(parent):
            self.report.add(
                "wrong-type", parent.place, f"{address}.extends: expected one id, got {describe(parent)}"
            )
        if found:
            self.parents[key] = found
            self.names.uses[found].setdefault(parent.place, f"{address}.extends")
        else:
            self.partial.add(key)

    def _ancestry(self, key: Key) -> list[Key]:
        """The unresolved ancestors of a definition, eldest first, then itself."""
        chain = [key]
        while (parent := self.parents.get(chain[-1])) is not None:
            if parent in chain or len(chain) > LONGEST_ANCESTRY:
                place = self.catalog.definitions[chain[-1]].body.entries["extends"].place
                if parent in chain:
                    loop = " -> ".join(
                        short_id(each[1]) for each in (chain[-1], *chain[chain.index(parent) :])
                    )
                    self.report.add(
                        "cycle", place, f"{address_of(*chain[-1])}.extends: it goes round: {loop}"
                    )
                else:
                    self.report.add(
                        "limit", place, f"a chain of `extends` may be at most {LONGEST_ANCESTRY} long"
                    )
                del self.parents[chain[-1]]
                self.partial.add(chain[-1])
                break
            chain.append(parent)
        return [each for each in reversed(chain) if each not in self.trees]

    def _prepare(
        self,
        written: Written,
        shape: Record,
        at: str,
        current: Node | None,
        formers: Sequence[Node],
        wildcard: bool = False,
    ) -> Node:
        body = written.body
        if wildcard:
            body = _without(body, ("$where",))
        preparer = Preparer(self.names, written.view)
        preparer.changes_many, preparer.formers = wildcard, formers
        return preparer.prepare(body, shape, at, current)

    def _resolve(self, key: Key) -> None:
        written, shape, address = self.catalog.definitions[key], record_of(key[0]), address_of(*key)
        editor = Editor(shape, address, self.report)
        tree = Table(written.place, {}, {})
        if parent := self.parents.get(key):
            inherited = self._inheritable[parent]
            fields = {k: v for k, v in inherited.entries.items() if k in shape.fields or is_broken(v)}
            tree = Table(written.place, fields, inherited.keys)
            if parent in self.partial:
                self.partial.add(key)
        own = Written(_without(written.body, OWN_KEYS), written.place, written.view)
        self._history[key] = list(self._history[parent]) if parent else []
        editor.formers = [former for former, _ in self._history[key]]
        body = self._prepare(own, shape, address, tree, editor.formers)
        if isinstance(body, Table) and not parent and not has_operator(body):
            tree = Table(written.place, body.entries, body.keys)
        else:
            edits = without_orphans(list(flatten(body)), tree, shape, editor.formers)
            for edit in sorted(edits, key=lambda edit: edit.turn):
                tree = editor.apply(tree, edit, lenient=key in self.partial and edit.turn > 0)
        claims = Claims(address, self.report)
        tree = self._inheritable[key] = self._patch(
            key, tree, self.catalog.patches.get(key, []), editor, claims
        )
        if key not in self.names.abstract:
            wildcards = [each for each in self.catalog.wildcards.get(key[0], []) if self._selects(each, tree)]
            self._values += len(self.catalog.wildcards.get(key[0], ()))
            tree = self._patch(key, tree, wildcards, editor, claims, wildcard=True)
        self.trees[key] = tree
        self._values += self._size(tree)

    def _selects(self, wildcard: Written, tree: Table) -> bool:
        where = wildcard.body.entries.get("$where")
        if where is None:
            return True
        tag = where.entries.get("tag") if isinstance(where, Table) and len(where.entries) == 1 else None
        if not isinstance(tag, Scalar):
            self.report.add(
                "bad-operator", where.place, "`$where` takes one tag", "Write `$where: {tag: NAME}`."
            )
            return False
        tags = tree.entries.get("tags")
        return isinstance(tags, Items) and tag.text in plain(tags)

    def _patch(
        self,
        key: Key,
        tree: Table,
        patches: list[Written],
        editor: Editor,
        claims: Claims,
        wildcard: bool = False,
    ) -> Table:
        ordered = sorted(patches, key=lambda patch: (patch.view.layer, patch.view.pack))
        history = self._history[key]
        for _, group in groupby(ordered, key=lambda patch: patch.view.layer):
            layer, edits = list(group), []
            for patch in layer:
                formers = _unforeseen(history, patch.view)
                body = self._prepare(patch, editor.shape, editor.address, tree, formers, wildcard)
                found = without_orphans(list(flatten(body)), tree, editor.shape, formers)
                edits += [(edit, patch.view, formers) for edit in found]
            self._values += len(edits)
            if not wildcard:
                history.append((editor.share(tree), {patch.view.pack for patch in layer}))
            for edit, view, formers in sorted(edits, key=lambda each: each[0].turn):
                editor.formers = formers
                if view.pack != COMMAND_LINE:
                    claims.add(Claim(edit, view, wildcard))
                elif not wildcard and edit.operator not in ("word", "touch"):
                    editor.protected.add(edit.path)
                tree = editor.apply(tree, edit, lenient=wildcard)
        return editor.share(tree)

    def _size(self, node: Node) -> int:
        """What is shared is measured once, and counted each time."""
        if isinstance(node, Scalar):
            return 1
        if id(node) not in self._sizes:
            inside = node.items if isinstance(node, Items) else node.entries.values()
            self._sizes[id(node)] = 1 + sum(map(self._size, inside))
        return self._sizes[id(node)]


def _unforeseen(history: History, view: Viewpoint) -> list[Table]:
    """The definition before each change by a pack that a patch's author need not know of."""
    return [tree for tree, packs in history if any(p != view.pack and p not in view.follows for p in packs)]


def _without(table: Table, keys: tuple[str, ...]) -> Table:
    return Table(
        table.place, {k: v for k, v in table.entries.items() if k not in keys}, table.keys, table.role
    )
