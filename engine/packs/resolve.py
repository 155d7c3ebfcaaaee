"""A definition is its resolved parent, then its own fields, then its patches."""

from itertools import groupby

from engine.model.content import KINDS, suggest
from engine.model.shapes import Record, shape_of
from engine.model.values import short_id
from engine.packs.addresses import address_of
from engine.packs.catalog import Catalog, Written, id_space
from engine.packs.edits import Edit, Editor, Path, flatten
from engine.packs.names import Key, Viewpoint
from engine.packs.nodes import COMMAND_LINE, Items, Node, Scalar, Table, describe, is_broken, plain, shown
from engine.packs.prepare import OWN_KEYS, Preparer, has_operator

LONGEST_ANCESTRY = 50


def record_of(kind: str) -> Record:
    shape = shape_of(KINDS[kind])
    assert isinstance(shape, Record)
    return shape


class Resolver:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self.names, self.report = catalog, catalog.names, catalog.report
        self.parents: dict[Key, Key] = {}
        self.partial: set[Key] = set()
        """Definitions with an ancestor that could not be found, whose missing fields prove nothing."""
        self.trees: dict[Key, Table] = {}
        """The final value of each definition. Parents come before their children."""
        self._inheritable: dict[Key, Table] = {}
        for key in catalog.definitions:
            self._find_parent(key)
        for key in catalog.definitions:
            for each in self._ancestry(key):
                self._resolve(each)
        for kind, wildcards in catalog.wildcards.items():
            # One that matches nothing must still be checked.
            for written in wildcards:
                self._prepare(written, record_of(kind), f"{kind}.*", None, wildcard=True)

    def _find_parent(self, key: Key) -> None:
        written, address = self.catalog.definitions[key], address_of(*key)
        parent, flag = map(written.body.entries.get, OWN_KEYS)
        if flag and not (isinstance(flag, Scalar) and isinstance(flag.value, bool)):
            self.partial.add(key)
            self.report.add(
                "wrong-type", flag.place, f"{address}.abstract: expected true or false, got {describe(flag)}"
            )
        unknown = written.body.entries.keys() - record_of(key[0]).fields.keys() - set(OWN_KEYS)
        if written.body.role == "broken" or any(suggest(each, OWN_KEYS) for each in list(unknown)[:9]):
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
        self, written: Written, shape: Record, at: str, current: Node | None, wildcard: bool = False
    ) -> Node:
        body = written.body
        if wildcard:
            body = _without(body, ("$where",))
        preparer = Preparer(self.names, written.view)
        preparer.changes_many = wildcard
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
        body = self._prepare(own, shape, address, tree)
        if isinstance(body, Table) and not parent and not has_operator(body):
            tree = Table(written.place, body.entries, body.keys)
        else:
            for edit in sorted(flatten(body), key=lambda edit: edit.turn):
                tree = editor.apply(tree, edit, lenient=key in self.partial and edit.turn > 0)
        tree = self._inheritable[key] = self._patch(tree, self.catalog.patches.get(key, []), editor, False)
        if key not in self.names.abstract:
            wildcards = [each for each in self.catalog.wildcards.get(key[0], []) if self._selects(each, tree)]
            tree = self._patch(tree, wildcards, editor, True)
        self.trees[key] = tree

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

    def _patch(self, tree: Table, patches: list[Written], editor: Editor, wildcard: bool) -> Table:
        claims: list[tuple[Edit, Viewpoint]] = []
        ordered = sorted(patches, key=lambda patch: (patch.view.layer, patch.view.pack))
        for _, layer in groupby(ordered, key=lambda patch: patch.view.layer):
            edits = [
                (edit, patch.view)
                for patch in layer
                for edit in flatten(self._prepare(patch, editor.shape, editor.address, tree, wildcard))
            ]
            for edit, view in sorted(edits, key=lambda pair: pair[0].turn):
                if view.pack == COMMAND_LINE and not wildcard and edit.operator not in ("word", "touch"):
                    editor.protected.add(edit.path)
                elif edit.operator in ("set", "word") and view.pack != COMMAND_LINE:
                    for earlier, earlier_view in claims:
                        self._check_claims(editor.address, earlier, earlier_view, edit, view)
                    claims.append((edit, view))
                elif edit.operator == "$remove":
                    self._check_removal(editor.address, edit, view, claims)
                tree = editor.apply(tree, edit, lenient=wildcard)
        return tree

    def _check_removal(
        self, root: str, edit: Edit, view: Viewpoint, claims: list[tuple[Edit, Viewpoint]]
    ) -> None:
        for item in edit.value.items if isinstance(edit.value, Items) else ():
            path = (*edit.path, str(plain(item)))
            for lost, other in claims:
                if lost.path[: len(path)] == path and other.pack not in (view.pack, *view.follows):
                    message = (
                        f"{'.'.join((root, *map(short_id, path)))}: `{other.pack}` sets it "
                        f"at {lost.value.place}, and `{view.pack}` removes it at {item.place}, which wins"
                    )
                    self.report.add(
                        "clash", item.place, message, "Order them with `after` in mod.yaml.", other.pack
                    )

    def _check_claims(
        self, root: str, first: Edit, first_view: Viewpoint, second: Edit, view: Viewpoint
    ) -> None:
        if not (_covers(first, second.path) or _covers(second, first.path) or first.path == second.path):
            return
        address = ".".join((root, *map(short_id, second.path)))
        same = first.path == second.path and plain(first.value) == plain(second.value)
        place = second.value.place
        if first_view.pack == view.pack:
            if first_view.layer == view.layer and not (same and second.operator == "word"):
                if first.value.place.file != place.file or first.places[0] != second.places[0]:
                    self.report.add(
                        "set-twice", place, f"{address}: this pack already sets it at {first.value.place}"
                    )
        elif not same and first_view.pack not in view.follows and view.pack not in first_view.follows:
            message = (
                f"{address}: `{first_view.pack}` sets {_brief(first.value)} at {first.value.place}, and "
                f"`{view.pack}` sets {_brief(second.value)} at {place}, which wins"
            )
            hint = "Order them with `after` in mod.yaml, or use `$add` or `$multiply`, which compose."
            self.report.add("clash", place, message, hint, first_view.pack)


def _covers(edit: Edit, path: Path) -> bool:
    return edit.operator == "set" and path[: len(edit.path)] == edit.path


def _brief(node: Node) -> str:
    return str(shown(node))[:40]


def _without(table: Table, keys: tuple[str, ...]) -> Table:
    return Table(
        table.place, {k: v for k, v in table.entries.items() if k not in keys}, table.keys, table.role
    )
