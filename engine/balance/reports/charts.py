"""The charts of a page, as SVG. matplotlib is slow to import, so that waits until one is drawn."""

from collections.abc import Callable, Mapping, Sequence
from io import StringIO
from itertools import cycle
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.balance.reports.document import Chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE, ORANGE, GREY = "#2f6db3", "#d1722a", "#8a8f98"
_LINES = ((BLUE, "o"), (ORANGE, "s"), ("#3a9a5c", "^"), ("#8e5bb5", "D"), (GREY, "v"), ("#b5485d", "P"))
LONGEST_LABEL = 34
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    # A name with dollar signs is not mathematics.
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Point(NamedTuple):
    label: str
    value: float
    band: Sequence[float]
    leaning: int = 0
    """Clearly above the rest or clearly below, which gives it a colour and a pointed marker."""


def _chart(title: str, height: float, plot: "Callable[[Axes], None]") -> Chart:
    def draw() -> str:
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        with rc_context(_STYLE):
            figure = Figure((5.4, height), layout="constrained")
            plot(figure.subplots())
            figure.savefig(
                out := StringIO(), format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
            )
        return out.getvalue()[out.getvalue().index("<svg") :]

    return Chart(title, draw)


def _percent(value: float, place: float) -> str:
    return f"{value * 100:.3g}%"


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"


def intervals(title: str, points: Sequence[Point], unit: str, are_shares: bool = True) -> list[Chart]:
    """A row for each point. Like the others here, it gives no chart of nothing."""

    def plot(axes: "Axes") -> None:
        for y, point in enumerate(points):
            color, marker = {1: (BLUE, ">"), -1: (ORANGE, "<"), 0: (BLUE if are_shares else GREY, "o")}[
                point.leaning
            ]
            axes.plot(point.band, [y, y], color=color)
            axes.plot([point.value], [y], color=color, marker=marker)
        axes.axvline(0, color="black", linewidth=0.6)
        axes.grid(axis="x", color="#e4e4e4")
        axes.set_yticks(range(len(points)), [_short(each.label) for each in points])
        axes.set_ylim(len(points) - 0.4, -0.6)
        axes.set_xlabel(unit)
        if are_shares:
            axes.set_xlim(left=0)
            axes.xaxis.set_major_formatter(_percent)

    return [_chart(title, 0.9 + 0.24 * len(points), plot)] if points else []


def along(title: str, points: Sequence[Point], unit: str, are_shares: bool) -> list[Chart]:
    """Over the fights of a run. A point with a label is where that floor starts."""

    def plot(axes: "Axes") -> None:
        starts = [x for x, each in enumerate(points) if each.label]
        for first, last in zip(starts, [*starts[1:], len(points)], strict=True):
            places, floor = range(first, last), points[first:last]
            axes.plot(places, [each.value for each in floor], color=BLUE, marker=".")
            _band(axes, places, floor, BLUE)
        axes.set_xticks(starts, [_short(points[x].label) for x in starts], rotation=20, ha="right")
        axes.grid(axis="x", color="#dddddd")
        axes.set_ylim(0, 1.05 if are_shares else None)
        axes.set_ylabel(unit)
        if are_shares:
            axes.yaxis.set_major_formatter(_percent)

    return [_chart(title, 2.8, plot)] if points else []


def shifts(title: str, stages: Sequence[str], lines: Mapping[str, Sequence[float]], unit: str) -> list[Chart]:
    """Shares, stage by stage. Each line is named at its end, so that none is told apart by colour alone."""

    def plot(axes: "Axes") -> None:
        for name, values in lines.items():
            (line,) = axes.plot(range(len(stages)), values, marker=".")
            end = len(stages) - 1, values[-1]
            axes.annotate(
                _short(name), end, (5, 0), textcoords="offset points", va="center", color=line.get_color()
            )
        axes.set_xticks(range(len(stages)), [*map(_short, stages)], rotation=20, ha="right")
        axes.set_xlim(-0.2, len(stages) - 0.3)
        axes.set_ylim(0)
        axes.set_ylabel(unit)
        axes.yaxis.set_major_formatter(_percent)

    return [_chart(title, 3.2, plot)] if lines and len(stages) > 1 else []


def curves(
    title: str, lines: Mapping[str, Mapping[float, Point]], address: str, unit: str = ""
) -> list[Chart]:
    """Of win rates, unless there is a `unit`."""

    def plot(axes: "Axes") -> None:
        for (name, points), (color, marker) in zip(lines.items(), cycle(_LINES)):
            axes.plot(
                list(points), [each.value for each in points.values()], color=color, marker=marker, label=name
            )
            _band(axes, list(points), list(points.values()), color)
        axes.set(xlabel=address, ylabel=unit or "win rate", ylim=(0, None) if unit else (-0.02, 1.02))
        if not unit:
            axes.yaxis.set_major_formatter(_percent)
        axes.grid(color="#e4e4e4")
        axes.legend(frameon=False)

    return [_chart(title, 3.6, plot)] if lines else []


def _band(axes: "Axes", places: Sequence[float], points: Sequence[Point], color: str) -> None:
    lows, highs = ([each.band[end] for each in points] for end in (0, 1))
    axes.fill_between(places, lows, highs, color=color, alpha=0.16, linewidth=0)
