"""The report's charts, as SVG."""

from collections.abc import Sequence
from io import StringIO
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

BLUE, ORANGE, GREY = "#2f6db3", "#d1722a", "#8a8f98"
LONGEST_LABEL = 34
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    # A name with dollar signs is not mathematics.
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def _axes(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").subplots()


def _svg(axes: Axes) -> str:
    out, figure = StringIO(), axes.figure
    assert isinstance(figure, Figure)
    figure.savefig(out, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return out.getvalue()[out.getvalue().index("<svg") :]


def _label_rows(axes: Axes, names: Sequence[str]) -> None:
    labels = [name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…" for name in names]
    axes.set_yticks(range(len(names)), labels)
    axes.set_ylim(len(names) - 0.4, -0.6)


def bars(rows: Sequence[tuple[str, float]], unit: str) -> str:
    with rc_context(_STYLE):
        axes = _axes(5.4, 0.8 + 0.27 * len(rows))
        drawn = axes.barh(range(len(rows)), [value for _, value in rows], color=BLUE)
        axes.bar_label(drawn, [f"{value:,.1f}".removesuffix(".0") for _, value in rows], padding=3)
        axes.margins(x=0.12)
        axes.set_xlabel(unit)
        _label_rows(axes, [name for name, _ in rows])
        return _svg(axes)


def rates(rows: Sequence[tuple[str, float, Sequence[float]]], overall: float) -> str:
    """Win rates with their intervals. Those clear of the overall rate have a colour and a pointed marker."""
    with rc_context(_STYLE):
        axes = _axes(5.4, 0.8 + 0.24 * len(rows))
        for y, (_, rate, (low, high)) in enumerate(rows):
            color, marker = (BLUE, ">") if low > overall else (ORANGE, "<") if high < overall else (GREY, "o")
            axes.plot([low, high], [y, y], color=color)
            axes.plot([rate], [y], color=color, marker=marker)
        axes.axvline(overall, color="black", linestyle=":", linewidth=1)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set_xlabel("win rate of runs that had it; dotted: all runs")
        _label_rows(axes, [name for name, _, _ in rows])
        return _svg(axes)


def along(points: Sequence[tuple[str, float]], unit: str, is_share: bool) -> str:
    """A line over the fights of a run. A point with a name is where that floor starts."""
    with rc_context(_STYLE):
        axes = _axes(5.4, 2.8)
        axes.plot([value for _, value in points], color=BLUE, marker=".")
        starts = [(x, name[:LONGEST_LABEL]) for x, (name, _) in enumerate(points) if name]
        axes.set_xticks([x for x, _ in starts], [name for _, name in starts], rotation=20, ha="right")
        axes.grid(axis="x", color="#dddddd")
        axes.set_ylim(0, 1.05 if is_share else None)
        if is_share:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.set_ylabel(unit)
        return _svg(axes)
