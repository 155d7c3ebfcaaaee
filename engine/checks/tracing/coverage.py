"""What of a pack its scenarios set off, and what they never do."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.checks.tracing.origins import Origin, Origins
from engine.checks.tracing.trace import Trace
from engine.model.kinds.abilities import Ability
from engine.model.kinds.creatures import Phase
from engine.model.kinds.modifiers import DeedType, Trigger
from engine.model.values import Model
from engine.packs.reading.nodes import Place

_KINDS: dict[str, type | tuple[type, ...]] = {
    "trigger": (Trigger, DeedType),
    "phase": Phase,
    "ability": Ability,
}


class Gap(NamedTuple):
    kind: str
    origin: Origin
    was_heard: bool
    """A trigger whose moment came, but that never fired."""
    was_in_play: bool


class Coverage(NamedTuple):
    total: int
    gaps: list[Gap]


def _by_place(origins: Origins, parts: Iterable[Model], packs: Collection[str]) -> dict[Place, list[Model]]:
    """Those that these packs wrote. What several definitions inherit counts once, under the parent."""
    found: dict[Place, list[Model]] = {}
    loaded = origins.loaded
    for part in (each for each in parts if each in origins.sites):
        if origins.sites[part].key in loaded.blameable and (origin := origins.of(part)):
            found.setdefault(origin.place, []).append(part)
    for group in found.values():
        group.sort(key=lambda part: (_is_inherited(origins, part), origins.sites[part].key))
    return {p: found[p] for p in sorted(found, key=lambda p: (p.file, p.line, p.column)) if p.pack in packs}


def _is_inherited(origins: Origins, part: Model) -> bool:
    key, path = origins.sites[part]
    return not origins.loaded.is_written(key, *path)


def coverage_of(origins: Origins, traces: list[Trace], packs: Collection[str]) -> Coverage:
    heard = {each for trace in traces for each in trace.heard}
    set_off = {each for trace in traces for each in trace.set_off}
    present = heard.union(*(trace.present for trace in traces))
    total, gaps = 0, []
    for kind, cls in _KINDS.items():
        groups = _by_place(origins, (each for each in origins.sites if isinstance(each, cls)), packs)
        total += len(groups)
        for group in (each for each in groups.values() if set_off.isdisjoint(each)):
            if origin := origins.of(group[0]):
                gaps.append(Gap(kind, origin, not heard.isdisjoint(group), not present.isdisjoint(group)))
    return Coverage(total, gaps)


def unheard(trace: Trace, packs: Collection[str]) -> list[tuple[Origin, str]]:
    """The triggers of these packs that were in play, and the moment of each, which never came to it."""
    groups = _by_place(trace.origins, (each for each in trace.present if isinstance(each, Trigger)), packs)
    return [
        (origin, first.when.word)
        for first, *others in groups.values()
        if trace.heard.isdisjoint([first, *others])
        and isinstance(first, Trigger)
        and (origin := trace.origins.of(first))
    ]
