"""How each value came to be, for `engine explain`."""

from collections.abc import Iterator
from typing import Any

from engine.model.values import short_id
from engine.packs.loader import Loaded
from engine.packs.reading.addresses import address_of, effect_label
from engine.packs.reading.nodes import Items, Node, Place, Table, shown


def _place(place: Place) -> dict[str, Any]:
    return {"pack": place.pack, "file": place.file, "line": place.line, "column": place.column}


def _history(node: Node | None) -> list[dict[str, Any]]:
    """Each write that a value went through, the first first."""
    steps = [{"operator": "set", "value": {}, **_place(node.place)}] if isinstance(node, Table) else []
    while node is not None and not isinstance(node, Table):
        operator = node.operator if node.operator.startswith("$") else "set"
        steps.append({"operator": operator, "value": shown(node), **_place(node.place)})
        node = node.earlier
    return steps[::-1]


def _leaves(node: Node, address: str) -> Iterator[tuple[str, Node]]:
    if isinstance(node, Table) and node.entries:
        for key, below in node.entries.items():
            yield from _leaves(below, f"{address}.{short_id(key)}")
    elif isinstance(node, Items) and any(isinstance(item, Table) for item in node.items):
        labels = [effect_label(item) for item in node.items]
        for index, (label, item) in enumerate(zip(labels, node.items, strict=True)):
            is_effect = address.endswith((".do", ".else", ".on_hit", ".setup")) and labels.count(label) == 1
            body = next(iter(item.entries.values())) if is_effect and isinstance(item, Table) else item
            yield from _leaves(body, f"{address}.{label if is_effect else index}")
    else:
        yield address, node


def explain(loaded: Loaded, address: str) -> dict[str, Any]:
    key, node = loaded.find(address)
    ancestors = []
    parent = loaded.parents.get(key) if key else None
    while parent:
        ancestors.append(address_of(*parent))
        parent = loaded.parents.get(parent)
    uses = loaded.merged.uses().get(key, {}) if key else {}
    return {
        "address": address,
        "defined": _place(loaded.catalog.definitions[key].place) if key else None,
        "extends": ancestors,
        "fields": {name: _history(leaf) for name, leaf in _leaves(node, address)},
        "used_by": [{"address": uses[p], **_place(p)} for p in sorted(uses, key=lambda p: (p.file, p.line))],
    }
