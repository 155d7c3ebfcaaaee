"""Merged, valid plain data as the model. All content passes here, whether from packs or from a recording."""

import marshal
from typing import Any

from engine.model.content import KINDS, Content, Resolved
from engine.model.kinds.abilities import Ability
from engine.model.manifest import Manifest
from engine.model.values import Definition, bare_id
from engine.packs.reading.shapes import build, record_for, shape_of, unbuild
from engine.packs.short_forms import expand

MOST_REMEMBERED = 20_000
_latest: dict[tuple[type, str], tuple[bytes, Any]] = {}


def build_content(resolved: Resolved, packs: list[Manifest]) -> Content:
    long, implied = expand(resolved)
    kinds = {kind: _definitions(cls, long.get(kind, {})) for kind, cls in KINDS.items()}
    return Content(resolved, packs, kinds, _definitions(Ability, implied))


def _definitions(cls: type[Definition], bodies: dict[str, Any]) -> dict[str, Any]:
    """A reload gets the same object for what is unchanged, and with it all that was cached for that."""
    if len(_latest) > MOST_REMEMBERED:
        _latest.clear()
    record, built = record_for(cls), {}
    for full_id, body in sorted(bodies.items()):
        text = marshal.dumps(body, 2)
        if (last := _latest.get((cls, full_id))) is None or last[0] != text:
            last = _latest[cls, full_id] = text, record.build(body, id=full_id, name=default_name(full_id))
        built[full_id] = last[1]
    return built


def default_name(full_id: str) -> str:
    return bare_id(full_id).replace("_", " ").title()


def content_as_data(content: Content) -> dict[str, Any]:
    return {"resolved": content.resolved, "packs": [unbuild(pack) for pack in content.packs]}


def content_from_data(data: dict[str, Any]) -> Content:
    return build_content(data["resolved"], [build(shape_of(Manifest), pack) for pack in data["packs"]])
