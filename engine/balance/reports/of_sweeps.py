"""The report on how runs go at each of several values."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from engine.balance.playing.moves import Job
from engine.balance.reports import charts
from engine.balance.reports.charts import Point
from engine.balance.reports.document import Chart, Document, Section, Table, share
from engine.balance.reports.of_runs import finished, left_out, method, played
from engine.model.content import Content

_MEANS = {"floors_cleared": "floors cleared", "bought": "bought"}
_Points = list[dict[str, Any]]


def _curve_in_words(bot: str, points: _Points) -> Iterator[str]:
    if len(ended := [*filter(finished, points)]) < 2:
        yield f"For {bot} too few runs ended to give a curve of the win rate."
        return
    ends = " to ".join(
        f"{x['win_rate']:.0%} at {x['value']:g}" + (f" ({rest})" if (rest := left_out(x)[2:]) else "")
        for x in (ended[0], ended[-1])
    )
    lows, highs = ([each["win_rate_ci"][end] for each in ended] for end in (0, 1))
    if max(lows) <= min(highs):
        yield f"For {bot} the win rate goes from {ends}. The bands overlap, so that may be luck."
        return
    left, right = max(pairwise(ended), key=lambda pair: abs(pair[1]["win_rate"] - pair[0]["win_rate"]))
    steepest = f"The largest step is from {left['value']:g} to {right['value']:g}."
    yield f"For {bot} the win rate goes from {ends}. {steepest}"


def _findings(bots: dict[str, _Points], means: dict[str, str]) -> Iterator[str]:
    for bot, points in bots.items():
        yield from _curve_in_words(bot, points)
        for key, words in means.items():
            if len(known := [x for x in points if x[key] is not None]) > 1:
                ends = " to ".join(f"{x[key]:.2f} at {x['value']:g}" for x in (known[0], known[-1]))
                yield f"{words.capitalize()} in a run: from {ends}."
    if failed := sum(each["stalled"] + each["crashed"] for points in bots.values() for each in points):
        yield f"{failed:,} runs stalled or crashed, and are left out. `engine sim` shows which."


def _rate(point: dict[str, Any]) -> str:
    rate = share(point["win_rate"], point["win_rate_ci"], 0) if finished(point) else "not known"
    return rate + left_out(point)


def _charts(bots: dict[str, _Points], means: dict[str, str], address: str) -> Iterator[Chart]:
    rates = {
        bot: {x["value"]: Point("", x["win_rate"], x["win_rate_ci"]) for x in own if finished(x)}
        for bot, own in bots.items()
    }
    yield from charts.curves("Win rate", {bot: own for bot, own in rates.items() if own}, address)
    for key, words in means.items():
        lines = {
            bot: {x["value"]: Point("", x[key], [x[key]] * 2) for x in own if x[key] is not None}
            for bot, own in bots.items()
        }
        yield from charts.curves(words.capitalize(), lines, address, "mean of a run")


def report(content: Content, job: Job, address: str, found: dict[str, Any]) -> Document:
    points = found["points"]
    bots = {each["bot"]: [point for point in points if point["bot"] == each["bot"]] for each in points}
    means = {key: words for key, words in _MEANS.items() if any(x[key] is not None for x in points)}
    if job.floor:
        # It would only repeat the win rate.
        means.pop("floors_cleared", None)
    rows = [
        (
            f"{x['value']:g}",
            x["bot"],
            f"{x['runs']:,}",
            *("" if x[key] is None else f"{x[key]:.2f}" for key in means),
            _rate(x),
        )
        for x in points
    ]
    table = Table(address, ("value", "bot", "runs", *means.values(), "win rate"), rows)
    return Document(
        f"{played(content, job)}: {address}",
        list(_findings(bots, means)),
        [Section("The curve", [*_charts(bots, means, address), table])],
        f"{method(content, job, 'bots')} Every value had the same seeds. "
        "The bands hold all together 95 times in 100.",
    )
