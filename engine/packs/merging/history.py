"""What a definition held before patches changed it. A change written for that must not stop the loading."""

from collections import defaultdict

from engine.packs.merging.edits import Edit, Editor, Path
from engine.packs.reading.addresses import child, default_of, word_in
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Node, Table
from engine.packs.reading.shapes import Family, MapOf, Record, Shape


def without_orphans(edits: list[Edit], tree: Table, shape: Record, formers: list[Table]) -> list[Edit]:
    """Leaves out the edits that fill in only a part of an entry which a patch took away."""
    orphans: dict[Path, list[Edit]] = defaultdict(list)
    for edit in edits if formers else ():
        path = (*edit.path, word_in(edit.value) or "") if edit.operator == "word" else edit.path
        depth = _follow(shape, tree, path)[2]
        if edit.turn == 0 and depth < len(path):
            if any(_follow(shape, former, path)[2] > depth for former in formers):
                orphans[path[: depth + 1]].append(edit)
    dropped: set[int] = set()
    for path, group in orphans.items():
        editor, alone = Editor(shape, "", Report()), Table(tree.place, {}, {})
        for edit in group:
            alone = editor.apply(alone, edit)
        below, node, depth = _follow(shape, alone, path)
        if depth < len(path) or _lacks_a_field(below, node):
            dropped.update(map(id, group))
    return [edit for edit in edits if id(edit) not in dropped]


def _follow(shape: Shape, node: Node, path: Path) -> tuple[Shape, Node, int]:
    """The last value that there is along a path, and how many steps in it is."""
    for depth, key in enumerate(path):
        below, found = child(shape, node, key, first=True)
        if (found := found or default_of(shape, key)) is None:
            return shape, node, depth
        shape, node = below, found
    return shape, node, len(path)


def _lacks_a_field(shape: Shape, node: Node) -> bool:
    if not isinstance(node, Table) or not isinstance(shape, Record | MapOf | Family):
        return False
    if isinstance(shape, Record) and not node.entries.keys() >= set(shape.required):
        return True
    return any(_lacks_a_field(child(shape, node, key)[0], each) for key, each in node.entries.items())
