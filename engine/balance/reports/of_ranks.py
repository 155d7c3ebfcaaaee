"""The report on what having each thing causes."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from engine.balance.intervals import WIDEST_EFFECT
from engine.balance.playing.moves import Job
from engine.balance.reports import charts
from engine.balance.reports.charts import Point
from engine.balance.reports.document import Document, Named, Section, Table, listed, named, signed
from engine.balance.reports.of_runs import method, played
from engine.model.content import Content


def _rank_findings(found: dict[str, Any], lacking: str) -> Iterator[str]:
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
            f"Unsettled, and in need of {lacking}",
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


def report(content: Content, job: Job, found: dict[str, Any], lacking: str) -> Document:
    """`lacking` is what would let the unsettled go on."""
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
            "" if row is found["placebo"] else f"{row['fired']:,}",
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
        if row is not found["placebo"] and row["fired"] and row["ci"] != [-WIDEST_EFFECT, WIDEST_EFFECT]
    ]
    table = Table(found["unit"].capitalize(), ("id", "effect", "verdict", "acted in", "of"), cells)
    return Document(
        f"{played(content, job)}: {found['kind']}, ranked",
        list(_rank_findings(found, lacking)),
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
