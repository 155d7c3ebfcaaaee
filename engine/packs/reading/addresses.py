"""Following an address, such as `enemies.slime.hp`, through shapes and values."""

from typing import cast

from engine.model.families.effect import Effect
from engine.model.values import Leaf, bare_id, short_id
from engine.packs.reading.nodes import Items, Node, Place, Scalar, Table, located
from engine.packs.reading.shapes import Family, ListOf, MapOf, Record, Shape, shape_of, unbuild

DEFAULT = Place("", "default", 0, 0)
UNKNOWN = Leaf("unknown")
EFFECTS = cast(Family, shape_of(Effect))


def is_effect_list(shape: Shape) -> bool:
    return isinstance(shape, ListOf) and shape.item is EFFECTS


def word_in(node: Node | None) -> str | None:
    """The word of a one-key mapping, or a bare one."""
    if isinstance(node, Table):
        return next(iter(node.entries), None)
    return node.text if isinstance(node, Scalar) else None


def effect_label(node: Node) -> str:
    """What an effect is called in an address: its id, else its word."""
    body = next(iter(node.entries.values()), None) if isinstance(node, Table) else None
    label = body.entries.get("id") if isinstance(body, Table) else None
    return label.text if isinstance(label, Scalar) else word_in(node) or ""


def find_effect(node: Node | None, label: str, first: bool = False) -> int | None:
    """The one effect with a label, or with `first`, the first of several."""
    items = node.items if isinstance(node, Items) else []
    found = [i for i, item in enumerate(items) if effect_label(item) == label]
    found = found or [i for i, item in enumerate(items) if word_in(item) == label]
    return found[0] if len(found) == 1 or (found and first) else None


def default_of(shape: Shape, key: str) -> Node | None:
    if isinstance(shape, Record) and shape.rest and ":" in key:
        return located(0, DEFAULT)
    if not isinstance(shape, Record) or key not in shape.fields or shape.fields[key].default in (None, ""):
        return None
    return located(unbuild(shape.fields[key].default), DEFAULT)


def child(shape: Shape, node: Node | None, key: str, first: bool = False) -> tuple[Shape, Node | None]:
    """One step down an address: the shape there, and the value written there if any."""
    if isinstance(shape, ListOf):
        items = node.items if isinstance(node, Items) else []
        if key.isdecimal():
            return shape.item, items[int(key)] if int(key) < len(items) else None
        index = find_effect(node, key, first) if is_effect_list(shape) else None
        if index is None:
            return child(shape.item, None, key)[0] if is_effect_list(shape) else UNKNOWN, None
        return child(shape.item, items[index], word_in(items[index]) or "")
    below = node.entries.get(key) if isinstance(node, Table) else None
    if isinstance(shape, Record) and shape.rest and ":" in key:
        return shape.rest[1].value, below
    if isinstance(shape, Record):
        return (shape.fields[key].shape if key in shape.fields else UNKNOWN), below
    if isinstance(shape, Family):
        if isinstance(node, Scalar) and node.text == key:
            below = Table(node.place, {}, {})
        return shape.words.get(key, UNKNOWN), below
    return (shape.value if isinstance(shape, MapOf) else UNKNOWN), below


def keys_of(shape: Shape, node: Node | None) -> list[str]:
    """What can follow in an address."""
    if isinstance(shape, Record):
        return list(shape.fields | (node.entries if shape.rest and isinstance(node, Table) else {}))
    if isinstance(node, Items):
        return [effect_label(each) if is_effect_list(shape) else str(i) for i, each in enumerate(node.items)]
    return list(node.entries) if isinstance(node, Table) else []


def match_key(keys: list[str], given: str) -> str | None:
    """The key that a user means, who may have left off its pack."""
    found = [key for key in keys if given == key] or [key for key in keys if given == bare_id(key)]
    return found[0] if len(found) == 1 else None


def address_of(kind: str, full_id: str, *path: str | int) -> str:
    return ".".join((kind, *(short_id(str(part)) for part in (full_id, *path))))
