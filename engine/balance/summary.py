"""A simulation's results as text."""

from collections.abc import Iterator
from textwrap import fill
from typing import Any

MOST_ROWS = 10
FEWEST_PICKS = 10


def share(value: float, interval: "list[float] | tuple[float, float]") -> str:
    return f"{value:.1%} ({interval[0]:.1%} to {interval[1]:.1%})"


def headline(found: dict[str, Any]) -> str:
    finished = found["runs"] - found["stalled"] - found["crashed"]
    text = f"Won {found['wins']:,} of {finished:,}: {share(found['win_rate'], found['win_rate_ci'])}."
    return text + "".join(f" {found[kind]:,} more {kind}." for kind in ("stalled", "crashed") if found[kind])


def _table(title: str, rows: list[tuple[str, str]], most: int = MOST_ROWS) -> Iterator[str]:
    if rows:
        width = max(len(name) for name, _ in rows[:most])
        yield f"\n{title}"
        yield from (f"  {name:{width}}  {text}" for name, text in rows[:most])
        if len(rows) > most:
            yield f"  and {len(rows) - most} more"


def _shares(counts: dict[str, float], per: int = 1) -> list[tuple[str, str]]:
    total, digits = sum(counts.values()), int(per > 1)
    return [(name, f"{count / per:7,.{digits}f}  {count / total:4.0%}") for name, count in counts.items()]


def ranked_picks(found: dict[str, Any], kind: str) -> list[tuple[str, dict[str, Any]]]:
    """The most winning first. What few runs had, or nearly all, says nothing, and is left out."""
    most = 0.95 * (found["runs"] - found["stalled"] - found["crashed"])
    often = [(name, each) for name, each in found[kind].items() if FEWEST_PICKS <= each["picked"] <= most]
    return sorted(often, key=lambda pair: -pair[1]["win_rate"])


def summary(found: dict[str, Any]) -> Iterator[str]:
    finished = max(1, found["runs"] - found["stalled"] - found["crashed"])
    yield headline(found)
    yield from _table("Deaths by floor", _shares(found["deaths_by_floor"]))
    yield from _table("Deaths by cause", _shares(found["deaths_by_cause"]))
    yield from _table("Damage taken in a run, by source", _shares(found["damage_by_source"], finished))
    along = [
        (point["floor"] + (f", {point['fights']} fights in" if point["fights"] else ""),
         f"{point['health']:4.0%} health  {point['coins']:5.1f} coins  in {point['runs']:,} runs")
        for point in found["along_the_run"]
        if point["fights"] % 4 == 0
    ]  # fmt: skip
    yield from _table("Along the run", along, 30)
    wares = sorted(
        {*found["bought"], *found["unaffordable"]}, key=lambda each: (-found["bought"].get(each, 0), each)
    )
    sold = "sold {:5,}  could not be afforded in {:,} runs"
    rows = [
        (each, sold.format(found["bought"].get(each, 0), found["unaffordable"].get(each, 0)))
        for each in wares
    ]
    yield from _table("Shops", rows, 15)
    for kind in ("items", "boons"):
        rows = [
            (name, f"picked {each['pick_rate']:4.0%}  won {share(each['win_rate'], each['win_rate_ci'])}")
            for name, each in ranked_picks(found, kind)
        ]
        ends = rows if len(rows) <= 2 * MOST_ROWS else [*rows[:MOST_ROWS], ("...", ""), *rows[-MOST_ROWS:]]
        yield from _table(f"{kind.title()}, by the win rate of the runs that had them", ends, len(ends))
    if found["never_appeared"]:
        yield "\nNever appeared"
    for kind, ids in found["never_appeared"].items():
        yield fill(f"{kind}: {', '.join(ids)}", 100, initial_indent="  ", subsequent_indent="    ")
    speed = found["steps"] / max(found["cpu_seconds"], 1e-3)
    yield f"\n{found['steps']:,} steps at {speed:,.0f} a CPU second."
    yield f"Intervals are 95%. Digest {found['digest']}."
