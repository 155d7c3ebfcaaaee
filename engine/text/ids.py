"""Ids, for a modder to read."""

from collections.abc import Iterable

from engine.model.values import bare_id


def listed(what: str, ids: Iterable[str | None]) -> str:
    return f"{what} = {', '.join(sorted(bare_id(each) for each in ids if each)) or 'none'}"
