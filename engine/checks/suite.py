"""The scenarios of some packs, played and reported on."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from engine.checks.scenarios import Outcome, draw_room, run_scenario
from engine.checks.tracing.coverage import Coverage, coverage_of, unheard
from engine.checks.tracing.origins import Origins
from engine.checks.tracing.trace import Step, Trace
from engine.model import moments
from engine.model.values import short_id
from engine.packs.loader import Loaded
from engine.text.phrases import plural

_TIMED = (moments.Every.word, moments.Ticks.word)
LAST_STEPS = 3
"""How much of its trace a scenario that fails shows unasked."""


class _Result(NamedTuple):
    id: str
    outcome: Outcome
    trace: Trace | None


class Suite:
    def __init__(
        self,
        loaded: Loaded,
        packs: list[str],
        only: str | None = None,
        trace: bool = False,
        coverage: bool = False,
    ) -> None:
        self.loaded, self.packs, self.only, self.in_full = loaded, packs, only, trace
        self._origins, content = Origins(loaded), loaded.content
        ids = [each for each in content.scenarios if each.partition(":")[0] in packs]
        self.results = [
            self._play(each, trace or coverage)
            for each in ([content.find("scenarios", only)] if only else ids)
        ]
        self.failed = sum(bool(each.outcome.failures) for each in self.results)
        traces = [each.trace for each in self.results if each.trace]
        self.coverage = coverage_of(self._origins, traces, packs) if coverage else None

    def _play(self, full_id: str, traced: bool) -> _Result:
        content, trace = self.loaded.content, Trace(self._origins) if traced else None
        outcome = run_scenario(content, content.scenarios[full_id], trace)
        return (
            self._play(full_id, True) if outcome.failures and not traced else _Result(full_id, outcome, trace)
        )

    def leave_out_other_packs(self, only_idle: bool = False) -> None:
        """`only_idle` takes out just their triggers that did not fire, which crowd a failure's last steps."""
        for _, _, trace in self.results:
            for step in trace.steps if trace else ():
                step.notes[:] = [
                    note
                    for note in step.notes
                    if not note.origin
                    or note.origin.place.pack in self.packs
                    or (only_idle and note.details.get("fired", True))
                ]

    def as_json(self) -> dict[str, Any]:
        scenarios = []
        for full_id, outcome, trace in self.results:
            entry = {"id": short_id(full_id), "passed": not outcome.failures, "failures": outcome.failures}
            if trace and self.in_full:
                entry["trace"] = [each.as_json() for each in trace.steps]
                entry["unheard"] = [o.as_json() | {"moment": when} for o, when in unheard(trace, self.packs)]
            scenarios.append(entry | ({"end": draw_room(outcome.game)} if outcome.failures else {}))
        found = {"passed": len(scenarios) - self.failed, "failed": self.failed, "scenarios": scenarios}
        if self.coverage:
            total, gaps = self.coverage
            missed = [{"kind": each.kind, **each.origin.as_json(), "heard": each.was_heard} for each in gaps]
            found["coverage"] = {"total": total, "set_off": total - len(gaps), "missed": missed}
        return found

    def as_text(self) -> Iterator[str]:
        for result in self.results:
            if result.outcome.failures or self.only or self.in_full:
                place = self.loaded.catalog.definitions["scenarios", result.id].place
                yield f"{place}: {short_id(result.id)} {'failed' if result.outcome.failures else 'passed'}"
                yield "".join(f"  {line}\n" for line in self._story(result))
        if self.coverage:
            yield from _coverage_lines(self.coverage)
        passed = len(self.results) - self.failed
        yield f"{plural(len(self.results), 'scenario')}: {passed} passed, {self.failed} failed."

    def _story(self, result: _Result) -> Iterator[str]:
        _, outcome, trace = result
        yield from outcome.failures
        yield from (f"refused {each}" for each in outcome.refusals)
        if trace and (self.in_full or outcome.failures):
            stretches = list(_stretches(list(trace.steps)))
            if not self.in_full and len(stretches) > LAST_STEPS:
                stretches = [["Its last steps, of all that --trace shows:"], *stretches[-LAST_STEPS:]]
            yield from (line for lines in stretches for line in lines)
            for origin, moment in unheard(trace, self.packs):
                yield f"trigger {origin.address} ({origin.place.file}:{origin.place.line})"
                why = "too little time passed" if moment in _TIMED else "that did not happen to its owner"
                yield f"  never heard `{moment}`: {why}"
        yield from draw_room(outcome.game)


def _stretches(steps: list[Step]) -> Iterator[list[str]]:
    """The lines of each step. Steps in a row with one command and nothing to tell share theirs."""
    for quiet_command, group in groupby(steps, lambda step: None if step.notes else step.command):
        run = list(group)
        if quiet_command and len(run) > 1:
            yield [f"steps {run[0].number} to {run[-1].number}: {quiet_command}"]
        else:
            for number, command, notes in run:
                yield [f"step {number}: {command}", *(f"  {line}" for note in notes for line in note.lines())]


def _coverage_lines(coverage: Coverage) -> Iterator[str]:
    for kind, (address, place), was_heard, was_in_play in coverage.gaps:
        fate = {"phase": "never begins", "ability": "is never used"}.get(kind)
        fate = fate or ("is never in play" if not was_in_play else None)
        fate = fate or ("hears its moment, but never fires" if was_heard else "never hears its moment")
        yield f"{place}: {kind} {address} {fate}"
    set_off = coverage.total - len(coverage.gaps)
    yield f"Scenarios set off {set_off:,} of {coverage.total:,} triggers, phases and abilities."
