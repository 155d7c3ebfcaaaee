"""Slow checks that read only a few kinds, and are not run again on the same data once they have passed."""

import marshal
from collections.abc import Callable
from functools import partial

from engine.checks.analysis.survey import Survey
from engine.model.content import Content, per_content
from engine.packs.caching.store import fetch, keep, key_of

MAP_KINDS = ("floors", "zones", "room_types", "layouts", "tiles")
"""All that a generator's `check` may read, beside which ids there are."""


def unless_passed(survey: Survey, name: str, kinds: tuple[str, ...], check: Callable[[], None]) -> None:
    """`check` may read these kinds, and the ids of any. One that finds something is always run."""
    report = survey.loaded.report
    if not survey.loaded.key or report.failed:
        return check()
    key, earlier = (
        key_of("passed", name, *map(partial(_hash_of, survey.content), (None, *kinds))),
        len(report),
    )
    if not fetch(key, bool):
        check()
        if len(report) == earlier and not report.failed:
            keep(key, True)
    return None


@per_content
def _hash_of(content: Content, kind: str | None) -> str:
    """With no kind, of every id."""
    data = content.resolved[kind] if kind else [[*each] for each in content.resolved.values()]
    return key_of(marshal.dumps(data, 2))
