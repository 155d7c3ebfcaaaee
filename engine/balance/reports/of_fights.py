"""The report on how hard each fight is."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from engine.balance.playing.moves import Job
from engine.balance.questions.fights import PRECISION
from engine.balance.reports import charts
from engine.balance.reports.charts import Point
from engine.balance.reports.document import Document, Named, Section, Table, listed, named, share
from engine.balance.reports.of_runs import method, played
from engine.model.content import FOE_KINDS, Content

MOST_EXPLAINED = 5


def _placed(rows: list[dict[str, Any]]) -> str:
    """One fight may be on several floors."""
    return listed([f"{row['id']} on {row['floor']}" for row in rows])


def _headline(worst: dict[str, Any]) -> str:
    takes = f"takes {worst['health_lost']:.0%} of health"
    if worst["death_rate"]:
        kills = share(worst["death_rate"], worst["death_rate_ci"], int(worst["death_rate"] < 0.01))
        return (
            f"The deadliest fight is {_placed([worst])}: it kills {kills} of those who meet it, and {takes}."
        )
    if worst["health_lost"]:
        return f"No fight killed anyone. The hardest is {_placed([worst])}, which {takes}."
    return "No fight killed anyone, or cost any health."


def _hardest(floor: str, rows: list[dict[str, Any]]) -> Iterator[str]:
    """They come hardest first."""
    if encounters := [each for each in rows if each["kind"] == "encounter"]:
        first, *rest = encounters
        close = [each["id"] for each in rest if _may_equal(first, each)]
        lost = f"{first['health_lost']:.0%} of health"
        text = (
            f"On {floor}, the hardest encounter {'seems to be' if close else 'is'} {first['id']}, at {lost}"
        )
        yield (
            f"{text}; {listed(close)} may be as hard, which more `--runs` would tell."
            if close
            else f"{text}."
        )


def _may_equal(first: dict[str, Any], second: dict[str, Any]) -> bool:
    slack = hypot(
        first["health_lost"] - first["health_lost_ci"][0], second["health_lost_ci"][1] - second["health_lost"]
    )
    return bool(first["health_lost"] - second["health_lost"] <= slack)


def _fight_findings(found: dict[str, Any], floors: dict[str, list[dict[str, Any]]]) -> Iterator[str]:
    rows = found["fights"]
    if not rows:
        yield "No fight was measured."
    for worst in sorted(rows, key=lambda row: (-row["death_rate"], -row["health_lost"]))[:1]:
        yield _headline(worst)
    for floor, own in floors.items():
        yield from _hardest(floor, own)
    for row in rows:
        for each in (x for x in (row["worst_weapon"], row["worst_hero"]) if x and x["clear"]):
            lost = f"{each['health_lost']:.0%} of health, to the others' {each['others']:.0%}"
            who = each["id"] or "having no weapon"
            yield f"Against {_placed([row])}, {who} clearly suffers most: {lost}."
    if unsettled := [row for row in rows if not row["settled"]]:
        yield f"Not yet known to within {PRECISION * 100:.0f} points: {_placed(unsettled)}."
    if stalled := [row for row in rows if row["stalled"]]:
        yield f"Some rematches stalled: {_placed(stalled)}."
    if found["unmet"]:
        yield f"Untested, as no hero came to them: {_placed(found['unmet'])}."


def _sufferers(row: dict[str, Any]) -> str:
    found = (each for each in (row["worst_hero"], row["worst_weapon"]) if each and each["suspect"])
    return ", ".join(
        f"{x['id'] or 'no weapon'} {x['health_lost']:.0%}{'' if x['clear'] else '?'}" for x in found
    )


def _name(content: Content, row: dict[str, Any]) -> Named:
    return named(content, row["id"], *(["encounters"] if row["kind"] == "encounter" else FOE_KINDS))


def _sources(content: Content, rows: list[dict[str, Any]]) -> Section:
    hurtful = sorted((row for row in rows if row["damage_by_source"]), key=lambda row: -row["health_lost"])
    cells = [
        (
            _name(content, row),
            named(content, row["floor"], "floors"),
            f"{row['health_lost']:.0%}",
            listed([f"{source} {part:.0%}" for source, part in row["damage_by_source"].items()]),
        )
        for row in hurtful
    ]
    heads = ("fight", "floor", "health lost", "shares of the damage")
    return Section(
        "What makes a fight hard?",
        [Table("What hurts in the hardest fights", heads, cells, most=MOST_EXPLAINED)],
    )


def report(content: Content, job: Job, found: dict[str, Any]) -> Document:
    floors = {
        each["floor"]: [x for x in found["fights"] if x["floor"] == each["floor"]] for each in found["fights"]
    }
    heads, sections = (
        ("fight", "kind", "arrive with", "health lost", "kills", "turns", "samples", "suffers most"),
        [],
    )
    for floor, rows in floors.items():
        pairs = [(_name(content, row), row) for row in rows]
        cells = [
            (
                name,
                row["kind"],
                f"{row['health_before']:.0%}",
                share(row["health_lost"], row["health_lost_ci"], 0),
                share(row["death_rate"], row["death_rate_ci"], 0),
                f"{row['turns']:.0f}",
                f"{row['samples']:,}",
                _sufferers(row),
            )
            for name, row in pairs
        ]
        lost, died = (
            [Point(name.name, row[key], row[f"{key}_ci"]) for name, row in pairs]
            for key in ("health_lost", "death_rate")
        )
        parts = charts.intervals("Health lost", lost, "of the maximum") + charts.intervals(
            "Deaths", died, "of those who meet it"
        )
        sections.append(Section(named(content, floor, "floors").name, [*parts, Table(floor, heads, cells)]))
    has_a_doubt = any("?" in _sufferers(row) for row in found["fights"])
    return Document(
        f"{played(content, job)}: the fights",
        list(_fight_findings(found, floors)),
        [_sources(content, found["fights"]), *sections],
        f"{method(content, job)} The heroes are those who arrived, in {found['runs']:,} runs. "
        "Each interval is 95%." + " A question mark means that who suffers most may be luck." * has_a_doubt,
    )
