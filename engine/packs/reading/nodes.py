"""YAML values that remember where they were written."""

from typing import Any

import msgspec

from engine.model.families.fact import without_packs
from engine.model.values import BASE_PACK, short_id

COMMAND_LINE = "--set"


class Place(msgspec.Struct, frozen=True, gc=False, array_like=True):
    pack: str
    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return self.file if self.pack == COMMAND_LINE else f"{self.file}:{self.line}:{self.column}"


class Scalar(msgspec.Struct):
    place: Place
    text: str
    """As it was typed."""
    value: Any
    quoted: bool = False
    role: str = ""
    """`id` or `formula`, whose `base` prefixes output leaves off, or `broken`: its error is reported."""
    exact: Any = None
    """The unrounded result of an operator."""
    operator: str = ""
    earlier: "Node | None" = None


class Items(msgspec.Struct):
    place: Place
    items: list["Node"]
    operator: str = ""
    earlier: "Node | None" = None


class Table(msgspec.Struct):
    place: Place
    entries: dict[str, "Node"]
    keys: dict[str, Place]
    role: str = ""
    """`word` for one word of a vocabulary, `whole` if it replaces, `path` for a step of an address."""


Node = Scalar | Items | Table


def broken(place: Place) -> Scalar:
    return Scalar(place, "", None, role="broken")


def is_broken(node: Node) -> bool:
    return isinstance(node, Scalar) and node.role == "broken"


def holds_broken(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.role == "broken"
    return any(map(holds_broken, node.items if isinstance(node, Items) else node.entries.values()))


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not (node.text or node.quoted or node.role)


def plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return node.value
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return {key: plain(value) for key, value in node.entries.items()}


def shown(node: Node) -> Any:
    """Plain data as output shows it."""
    if isinstance(node, Items):
        return [shown(item) for item in node.items]
    if isinstance(node, Table):
        return {short_id(key): shown(value) for key, value in node.entries.items()}
    if node.role == "id":
        return short_id(node.value)
    if node.role == "formula":
        return without_packs(node.value, only=BASE_PACK)
    return node.value


def located(data: Any, place: Place) -> Node:
    """Plain data as if it were written at one place."""
    if isinstance(data, dict):
        return Table(
            place, {key: located(each, place) for key, each in data.items()}, dict.fromkeys(data, place)
        )
    if isinstance(data, list):
        return Items(place, [located(each, place) for each in data])
    return Scalar(place, str(data), data)


def describe(node: Node) -> str:
    """A value, for the `got ...` of a message."""
    if isinstance(node, Scalar):
        text = str(node.value) if node.operator.startswith("$") else node.text
        return f"`{text[:60]}`" if text else "nothing"
    return "a list" if isinstance(node, Items) else "a mapping"
