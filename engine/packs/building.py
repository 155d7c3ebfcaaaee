"""Merged, valid plain data as the model. All content passes here, whether from packs or from a recording."""

from typing import Any

from engine.model.content import KINDS, Content, Resolved
from engine.model.manifest import Manifest
from engine.model.values import Definition, bare_id
from engine.packs.reading.shapes import build, shape_of, unbuild


def build_content(resolved: Resolved, packs: list[Manifest]) -> Content:
    kinds = {
        kind: {each: _definition(cls, each, data) for each, data in sorted(resolved.get(kind, {}).items())}
        for kind, cls in KINDS.items()
    }
    return Content(resolved, packs, kinds)


def _definition(cls: type[Definition], full_id: str, data: dict[str, Any]) -> Any:
    name = bare_id(full_id).replace("_", " ").title()
    return build(shape_of(cls), {"name": name} | data, id=full_id)


def content_as_data(content: Content) -> dict[str, Any]:
    return {"resolved": content.resolved, "packs": [unbuild(pack) for pack in content.packs]}


def content_from_data(data: dict[str, Any]) -> Content:
    return build_content(data["resolved"], [build(shape_of(Manifest), pack) for pack in data["packs"]])
