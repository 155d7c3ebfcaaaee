"""The report on the content's targets."""

from collections.abc import Iterator
from typing import Any

from engine.balance.reports.document import Document, Section, Table, listed, share, signed
from engine.balance.reports.of_runs import failure_lines
from engine.model.kinds.scenarios import SHARE_METRICS


def _value(row: dict[str, Any]) -> str:
    if not row["measured"]:
        return "not measured"
    show = share if row["metric"] in SHARE_METRICS else signed if row["metric"].endswith("effect") else None
    value = show(row["value"], row["ci"]) if show else f"{row['value']:g}"
    return f"{value} ({listed(row['which'])})" if row["which"] else value


def _wanted(row: dict[str, Any]) -> str:
    form = ".1%" if row["metric"] in SHARE_METRICS else "g"
    limits = [(word, row[word.replace(" ", "_")]) for word in ("at least", "at most")]
    return " and ".join(f"{word} {limit:{form}}" for word, limit in limits if limit is not None) or "any"


def _is_unsettled(row: dict[str, Any]) -> bool:
    """A problem is a miss whatever the interval."""
    return not (row["settled"] or row.get("problem"))


def _verdict(row: dict[str, Any]) -> str:
    return ("ok" if row["met"] else "missed") + ", but unsettled" * _is_unsettled(row)


def lines(row: dict[str, Any]) -> Iterator[str]:
    verdict = "ok  " if row["met"] else "MISS"
    yield f"{verdict}  {row['id']}: {row['metric']} is {_value(row)}; wanted {_wanted(row)}"
    if _is_unsettled(row):
        outcome = "Met" if row["met"] else "Missed"
        yield f"{outcome}, but unsettled: the interval is on both sides of the bound. Add runs to narrow it."
    if not row["met"]:
        yield from failure_lines(row)[:3] or filter(None, [row.get("problem")])


def headline(found: dict[str, Any]) -> str:
    count = found["met"] + found["missed"] + found["unchecked"]
    unchecked = f", {found['unchecked']} not checked" if found["unchecked"] else ""
    doubtful = sum(each["met"] and _is_unsettled(each) for each in found["targets"])
    met = f"{found['met']} met" + f" ({doubtful} unsettled)" * bool(doubtful)
    return f"{count:,} target{'s' * (count != 1)}: {met}, {found['missed']} missed{unchecked}."


def report(found: dict[str, Any]) -> Document:
    targets = found["targets"]
    rows = [(x["id"], _verdict(x), x["metric"], _value(x), _wanted(x)) for x in targets]
    table = Table("Each target", ("target", "verdict", "metric", "measured", "wanted"), rows)
    misses = [". ".join(lines(each)) for each in targets if not each["met"]]
    return Document("Balance targets", [headline(found), *misses], [Section("Targets", [table])])
