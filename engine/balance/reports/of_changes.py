"""The reports that set runs side by side: before and after, and people and a bot."""

from collections.abc import Iterator
from typing import Any

from engine.balance.intervals import SETTLED_RATE, UNBOUNDED
from engine.balance.playing.moves import Job
from engine.balance.reports import of_runs
from engine.balance.reports.document import Document, Row, Section, Table, named, share
from engine.model.content import Content


def _verdict(interval: list[float]) -> str:
    return "a clear rise" if interval[0] > 0 else "a clear drop" if interval[1] < 0 else "no clear change"


def _floors_beside(content: Content, sides: dict[str, dict[str, Any]]) -> Section:
    rates = [{each["floor"]: each for each in found["floors"]} for found in sides.values()]

    def cell(floor: dict[str, Any] | None) -> str:
        return (
            f"{share(floor['death_rate'], floor['death_rate_ci'], 0)} of {floor['arrivals']:,}"
            if floor
            else ""
        )

    floors = dict.fromkeys(floor for side in rates for floor in side)
    rows: list[Row] = [
        (named(content, floor, "floors"), *(cell(side.get(floor)) for side in rates)) for floor in floors
    ]
    return Section("Side by side", [Table("Deaths, of those who arrived", ("floor", *sides), rows)])


def _for_the_page(sections: list[Section]) -> list[Section]:
    for table in (part for section in sections for part in section.parts if isinstance(part, Table)):
        table.most = 0
    return sections


def _changes(found: dict[str, Any]) -> Iterator[str]:
    low, high = interval = found["win_rate_change_ci"]
    points = f"{found['win_rate_change'] * 100:+.1f} points ({low * 100:+.1f} to {high * 100:+.1f})"
    yield f"Win rate: {points}: {_verdict(interval)}."
    if not found["settled"]:
        most, runs = max(-low, high) * 100, found["runs_to_settle"]
        yield f"That is not settled: it may be {most:.0f} points. About {runs:,} runs would settle it."
    elif low <= 0 <= high:
        yield f"That is settled: for this bot, any change is within {SETTLED_RATE * 100:.0f} points."
    for name, change in found["changes"].items():
        low, high = interval = change["ci"]
        told = f" ({low:+.2f} to {high:+.2f}): {_verdict(interval)}"
        told = ": too few runs to tell" if (low, high) == UNBOUNDED else told
        yield f"{name.replace('_', ' ').capitalize()}: {change['mean']:+.2f} a run{told}."
    yield (
        f"Of {found['runs_played_differently']:,} that played differently, "
        f"{found['runs_that_differ']:,} ended differently."
    )
    if found["win_rate_change_ci"][0] <= 0:
        yield "Bots do not look for what a player could abuse. `engine hunt` does."


def comparison(before: Content, after: Content, job: Job, found: dict[str, Any]) -> Document:
    old, new = found["before"], found["after"]
    return Document(
        f"{of_runs.played(after, job)}: before and after",
        [f"Before: {of_runs.headline(old)}", f"After:  {of_runs.headline(new)}", *_changes(found)],
        [
            _floors_beside(after, {"before": old, "after": new}),
            *_for_the_page(
                of_runs.sections(before, old, "Before: ") + of_runs.sections(after, new, "After: ")
            ),
        ],
        f"{of_runs.method(after, job)} Both sides had the same seeds. Intervals are 95%.",
    )


def analysis(content: Content, job: Job, found: dict[str, Any]) -> Document:
    bot, who = found["bot"], f"The {job.bot} bot"
    lines = [f"Recorded runs: {of_runs.headline(found)}", f"{who}: {of_runs.headline(bot)}"]
    for floor in found["floors"]:
        for its in (each for each in bot["floors"] if each["floor"] == floor["floor"]):
            (low, high), (its_low, its_high) = floor["death_rate_ci"], its["death_rate_ci"]
            if low > its_high or high < its_low:
                rates = f"{floor['death_rate']:.0%} die, to the bot's {its['death_rate']:.0%}"
                lines.append(
                    f"{floor['floor']} is {'harder' if low > its_high else 'easier'} for them: {rates}."
                )
    skipped = Table("Left out", ("why",), [(each,) for each in found["skipped"]], most=of_runs.MOST_ROWS)
    return Document(
        f"{of_runs.played(content, job)}: recorded runs, beside a bot's",
        [*lines, *of_runs.findings(found)],
        [
            _floors_beside(content, {"recorded": found, job.bot: bot}),
            *of_runs.sections(content, found, "Recorded: "),
            *_for_the_page(of_runs.sections(content, bot, f"{who}: ")),
            Section("Recordings", [skipped]),
        ],
        f"{of_runs.method(content, job)} Each recording brings its own content. Intervals are 95%.",
    )
