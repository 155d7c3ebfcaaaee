"""Merged, valid plain data as the model. All content passes here, whether from packs or from a recording."""

from typing import Any

from engine.model.content import KINDS, Content, Resolved
from engine.model.kinds.abilities import Ability
from engine.model.manifest import Manifest
from engine.model.values import Definition, bare_id
from engine.packs.reading.shapes import build, shape_of, unbuild
from engine.packs.short_forms import expand


def build_content(resolved: Resolved, packs: list[Manifest]) -> Content:
    long, implied = expand(resolved)
    kinds = {kind: _definitions(cls, long.get(kind, {})) for kind, cls in KINDS.items()}
    return Content(resolved, packs, kinds, _definitions(Ability, implied))


def _definitions(cls: type[Definition], bodies: dict[str, Any]) -> dict[str, Any]:
    return {each: _definition(cls, each, data) for each, data in sorted(bodies.items())}


def _definition(cls: type[Definition], full_id: str, data: dict[str, Any]) -> Any:
    return build(shape_of(cls), {"name": default_name(full_id)} | data, id=full_id)


def default_name(full_id: str) -> str:
    return bare_id(full_id).replace("_", " ").title()


def content_as_data(content: Content) -> dict[str, Any]:
    return {"resolved": content.resolved, "packs": [unbuild(pack) for pack in content.packs]}


def content_from_data(data: dict[str, Any]) -> Content:
    return build_content(data["resolved"], [build(shape_of(Manifest), pack) for pack in data["packs"]])
