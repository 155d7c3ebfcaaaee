"""`engine sweep`."""

from typing import Annotated

import typer

from engine.cli import options as opt
from engine.cli.lab import Lab, Where, command

MOST_POINTS = 12


@command
def sweep(
    lab: Lab,
    vary: Annotated[list[str], typer.Option(metavar="ADDRESS=LOW..HIGH", help="The value to go through.")],
    points: Annotated[int, typer.Option(min=2, max=MOST_POINTS, metavar="N", help="How many values.")] = 6,
    where: Where = None,
    bot: Annotated[
        list[opt.BotName] | None, typer.Option(help="Who plays. Repeatable. Default: average.")
    ] = None,
) -> None:
    """Draw the win rate over a range of one value."""
    from msgspec.structs import replace

    from engine.balance.questions import tuning
    from engine.balance.questions.sweeping import Sweep, priced_ware
    from engine.balance.reports import of_sweeps

    if len(vary) > 1:
        raise typer.BadParameter("A sweep varies one value.", param_hint="--vary")
    loaded = lab.load()
    (span,), job = tuning.read_ranges(vary, loaded, where), lab.job(loaded.content)
    values = dict.fromkeys(span.at(place / (points - 1)) for place in range(points))
    contents = {value: lab.varied(loaded, tuning.patch_for([span], (value,))) for value in values}
    jobs = [replace(job, bot=str(each)) for each in dict.fromkeys(bot or [lab.bot])]
    curve = Sweep(contents, jobs, lab.seed, priced_ware(loaded.content, span.address))
    with lab.working() as workers:
        for value, its_job, result in curve.measure(workers, lab.runs):
            lab.keep_run(result, f"{its_job.bot}-{value:g}")
    found = {"address": span.address} | curve.as_json()
    crashed = any(each["crashed"] for each in curve.as_json()["points"])
    lab.answer(found, of_sweeps.report(loaded.content, job, span.address, found), crashed)
