"""`engine rank`."""

from enum import StrEnum
from typing import Annotated

import typer

from engine.cli.lab import INTERRUPTED, Lab, command


class Ground(StrEnum):
    fights = "fights"
    floors = "floors"
    runs = "runs"


@command
def rank(
    lab: Lab,
    kind: Annotated[
        str, typer.Argument(help="affixes, boons, items, abilities, sets, synergies, curses or heroes.")
    ],
    only: Annotated[list[str] | None, typer.Option(metavar="ID", help="Rank only this. Repeatable.")] = None,
    on: Annotated[
        Ground | None,
        typer.Option(help="What to replay. Default: fights, or floors where it acts outside them."),
    ] = None,
) -> None:
    """Give each thing of a kind to heroes, and measure what that causes."""
    from engine.balance.questions.ranking import Ranking, ranked_kind
    from engine.balance.reports import of_ranks

    kind, content = ranked_kind(kind), lab.load().content
    ranking = Ranking(content, job := lab.job(content), lab.seed, kind, only or [], on.value if on else None)
    with lab.working() as workers:
        ranking.measure(workers, lab.runs)
    lab.keep_all(ranking.recordings())
    lab.answer(found := ranking.as_json(), of_ranks.report(content, job, found, _lacking(lab)))


def _lacking(lab: Lab) -> str:
    if lab.was_cut_short:
        return "more time" if lab.status == INTERRUPTED else "more `--budget`"
    if lab.runs:
        return "more `--runs`"
    return "`--only ID` or a `--budget`" if lab.budget is None else "more runs than `rank` plays unasked"
