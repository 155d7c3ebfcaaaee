"""The reports on what was replayed: fights, ranks, and the hunt."""

from collections.abc import Iterator
from math import hypot
from statistics import median
from typing import Any

from engine.balance.playing.moves import Job
from engine.balance.questions.fights import PRECISION
from engine.balance.reports import charts
from engine.balance.reports.charts import Point
from engine.balance.reports.document import Document, Named, Section, Table, listed, named, share, signed
from engine.balance.reports.of_runs import method, played
from engine.model.content import FOE_KINDS, Content

Row = dict[str, Any]


def _hardest(floor: str, rows: list[Row]) -> Iterator[str]:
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


def _may_equal(first: Row, second: Row) -> bool:
    slack = hypot(
        first["health_lost"] - first["health_lost_ci"][0], second["health_lost_ci"][1] - second["health_lost"]
    )
    return bool(first["health_lost"] - second["health_lost"] <= slack)


def _fight_findings(found: Row, floors: dict[str, list[Row]]) -> Iterator[str]:
    rows = found["fights"]
    if not rows:
        yield "No fight was measured."
    for worst in sorted(rows, key=lambda row: (-row["death_rate"], -row["health_lost"]))[:1]:
        yield (
            f"The deadliest fight is {worst['id']} on {worst['floor']}: it kills "
            f"{share(worst['death_rate'], worst['death_rate_ci'], 0)} of those who meet it, "
            f"and takes {worst['health_lost']:.0%} of health."
        )
    for floor, own in floors.items():
        yield from _hardest(floor, own)
    for row in rows:
        for each in (x for x in (row["worst_weapon"], row["worst_hero"]) if x and x["clear"]):
            lost = f"{each['health_lost']:.0%} of health, to the others' {each['others']:.0%}"
            yield f"Against {row['id']}, {each['id'] or 'having no weapon'} clearly suffers most: {lost}."
    if unsettled := [row["id"] for row in rows if not row["settled"]]:
        yield f"Not yet known to within {PRECISION * 100:.0f} points: {listed(unsettled)}."
    if stalled := [row["id"] for row in rows if row["stalled"]]:
        yield f"Some rematches stalled: {listed(stalled)}."
    if found["unmet"]:
        yield f"Untested, as no hero came to them: {listed([each['id'] for each in found['unmet']])}."


def _sufferers(row: Row) -> str:
    found = (each for each in (row["worst_hero"], row["worst_weapon"]) if each and each["suspect"])
    return ", ".join(
        f"{x['id'] or 'no weapon'} {x['health_lost']:.0%}{'' if x['clear'] else '?'}" for x in found
    )


def fights(content: Content, job: Job, found: Row) -> Document:
    floors = {
        each["floor"]: [x for x in found["fights"] if x["floor"] == each["floor"]] for each in found["fights"]
    }
    heads, sections = (
        ("fight", "kind", "arrive with", "health lost", "kills", "turns", "samples", "suffers most"),
        [],
    )
    for floor, rows in floors.items():
        names = [
            named(content, row["id"], *(["encounters"] if row["kind"] == "encounter" else FOE_KINDS))
            for row in rows
        ]
        pairs = list(zip(names, rows, strict=True))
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
    return Document(
        f"{played(content, job)}: the fights",
        list(_fight_findings(found, floors)),
        sections,
        f"{method(content, job)} The heroes are those who arrived, in {found['runs']:,} runs. "
        "Each interval is 95%. A question mark means that who suffers most may be luck.",
    )


def _rank_findings(found: Row) -> Iterator[str]:
    rows, unit, leaders = found["rows"], found["unit"], found["leaders"]
    by_id = {row["id"]: row for row in rows}

    def having(verdict: str) -> list[str]:
        return [row["id"] for row in rows if row["verdict"] == verdict]

    for best in leaders[:1]:
        effect = f"{signed(by_id[best]['effect'], by_id[best]['ci'])} {unit}"
        if leaders[1:]:
            yield f"The strongest cannot be told apart: {listed(leaders)}. The first has {effect}."
        else:
            yield f"{'The strongest is' if rows[1:] else 'It helps to have'} {best}: {effect}."
    middle = median(row["effect"] for row in rows)
    for words, ids in (
        (
            "Far above the others of their sort",
            [x["id"] for x in rows if x["outlier"] and x["effect"] > middle],
        ),
        (
            "Far below the others of their sort",
            [x["id"] for x in rows if x["outlier"] and x["effect"] <= middle],
        ),
        ("These help", having("helps") if len(having("helps")) > 1 else []),
        ("These harm", having("harms")[::-1]),
        (f"No effect, to within {found['margin']:g}", having("no_effect")),
        ("Untested, as they never acted", having("untested")),
        (
            "Unsettled, and in need of more `--budget`",
            [x for x in having("unsettled") if not by_id[x]["leaves_something"]],
        ),
        (
            "They change the coins or items that are left for later, which is not counted",
            [x["id"] for x in rows if x["leaves_something"]],
        ),
    ):
        if ids:
            yield f"{words}: {listed(ids)}."
    if found["placebo"]["verdict"] in ("helps", "harms"):
        yield "By bad luck the placebo seems to have an effect too. Try another `--seed`."


def ranking(content: Content, job: Job, found: Row) -> Document:
    pairs = [(named(content, row["id"], found["kind"]), row) for row in found["rows"]]
    pairs = sorted(
        [*pairs, (Named("(placebo)", "(placebo)"), found["placebo"])], key=lambda pair: -pair[1]["effect"]
    )
    cells = [
        (
            name,
            signed(row["effect"], row["ci"]) if row["samples"] else "",
            "a check"
            if row is found["placebo"]
            else row["verdict"].replace("_", " ") + ", outlier" * row["outlier"],
            f"{row['fired']:,}",
            f"{row['samples']:,} {row['judged_on']}",
        )
        for name, row in pairs
    ]
    leanings = {"helps": 1, "harms": -1}
    points = [
        Point(
            name.name if name.is_plain else f"{name.name} ({name.id})",
            row["effect"],
            row["ci"],
            leanings.get(row["verdict"], 0),
        )
        for name, row in pairs
        if row is not found["placebo"] and row["fired"] and row["ci"] != [-200, 200]
    ]
    table = Table(found["unit"].capitalize(), ("id", "effect", "verdict", "acted in", "of"), cells)
    return Document(
        f"{played(content, job)}: {found['kind']}, ranked",
        list(_rank_findings(found)),
        [
            Section(
                "What does having each cause?",
                [*charts.intervals("Effect", points, found["unit"], False), table],
            )
        ],
        f"{method(content, job)} Each was given to a hero, who also played the same without it. "
        "The placebo has other dice, so its interval is the widest. It should include 0. "
        "Of all that is said to help or harm, at most 5% should be wrong.",
    )


def _loop_in_words(loop: Row) -> str:
    pieces = f", with {listed(loop['pieces'])}," if loop["pieces"] else ""
    if "win" in loop["gains"]:
        return f"No risk: {loop['how']}{pieces} beats {loop['where']} every time, unhurt."
    return f"Unlimited {listed(list(loop['gains']))}: {loop['how']}{pieces} in the room {loop['where']}."


def hunt(content: Content, job: Job, found: Row) -> Document:
    loops, builds = found["loops"], found["builds"]
    nothing = (
        "No loop was found." if found["complete"] else "No loop was found before the search was cut short."
    )
    lines = [_loop_in_words(each) for each in loops] or [nothing]
    for best in builds[:1]:
        lines.append(
            f"The strongest build is {listed(best['pieces'])}: "
            f"{signed(best['effect'], best['ci'])} {found['unit']}."
        )
    loop_rows = [
        (
            ", ".join(f"{name} +{amount:.2g}" for name, amount in each["gains"].items()),
            ", ".join(each["pieces"]),
            each["how"] if "win" in each["gains"] else ", ".join(each["commands"]),
            each["recording"],
        )
        for each in loops
    ]
    build_rows = [(", ".join(x["pieces"]), signed(x["effect"], x["ci"]), x["recording"]) for x in builds]
    tables = [
        Table("Loops", ("gains, each time", "with", "commands", "recording"), loop_rows),
        Table("Builds", ("pieces", found["unit"], "recording"), build_rows),
    ]
    return Document(
        f"{played(content, job)}: what can be abused",
        lines,
        [Section("What can be repeated?", tables[:1]), Section("What is strongest together?", tables[1:])],
        f"{method(content, job)} `engine replay FILE` shows a recording.",
    )
