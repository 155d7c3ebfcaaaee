"""`engine tune`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from engine.cli import options as opt
from engine.cli.lab import Lab, Replace, Where, add_commands, command

if TYPE_CHECKING:
    from engine.balance.questions.tally import Tally

SLACK = 0.02
"""How far outside an interval a target may lie, as the search had its own luck too."""


@command
def tune(
    lab: Lab,
    vary: Annotated[
        list[str], typer.Option(metavar="ADDRESS=LOW..HIGH", help="A value to search. Repeatable.")
    ],
    target: Annotated[str, typer.Option(metavar="METRIC=VALUE", help="What to reach, as in win_rate=0.4.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="The mod to write.")] = Path("tuned"),
    where: Where = None,
    replace: Replace = False,
) -> None:
    """Search values for a target, try them on fresh seeds, and write them as a mod."""
    from msgspec import structs

    from engine.balance import modding
    from engine.balance.questions import tuning
    from engine.balance.questions.tally import Tally
    from engine.balance.reports import of_runs
    from engine.balance.reports.document import Document, share
    from engine.model.randomness import nth_seed

    metric, goal = tuning.read_target(target)
    modding.check_is_free(out, loaded := lab.load(), replace)
    ranges, job = tuning.read_ranges(vary, loaded, where), lab.job(loaded.content)
    tallies: dict[tuning.Values, Tally] = {}
    fresh = None

    def play(values: tuning.Values, is_final: bool = False) -> Tally:
        # At the last under the name that it will have, as packs that tie go by their ids.
        content = lab.varied(
            loaded, tuning.patch_for(ranges, values), out.resolve().name if is_final else "trial"
        )
        tally = Tally(content, structs.replace(job, record=job.record and is_final))
        for _ in lab.play(workers, tally, nth_seed(lab.seed, lab.run_count * is_final)):
            pass
        return tally

    def described(values: tuning.Values) -> str:
        return ", ".join(f"{each.address}={value:g}" for each, value in zip(ranges, values, strict=True))

    def measure(values: tuning.Values) -> float:
        tallies[values] = play(values)
        if lab.format == opt.Format.text:
            opt.say(f"{described(values)}: {share(*tallies[values].measure(metric))}")
        return tallies[values].measure(metric)[0]

    search = tuning.Search(ranges, measure)

    def is_in_reach(best: tuning.Values) -> bool:
        low, high = tallies[best].measure(metric)[1]
        return min(search.tried.values()) <= goal <= max(search.tried.values()) or low <= goal <= high

    with lab.working() as workers:
        if is_in_reach(best := search.nearest(goal)):
            fresh = play(best, is_final=True)
    if not search.tried:
        typer.echo("No value had been played yet. Nothing was written.", err=True)
        raise typer.Exit(lab.status or 1)
    best = search.best(goal)
    value, interval = (tally := fresh or tallies[best]).measure(metric)
    confirmed = bool(fresh and fresh.finished and interval[0] - SLACK <= goal <= interval[1] + SLACK)
    if confirmed:
        purpose = f"Tuned so that the {job.bot} bot's {metric} is {goal:.0%}."
        modding.write_mod(out, loaded, tuning.patch_for(ranges, best), purpose)
    values = {each.address: value for each, value in zip(ranges, best, strict=True)}
    found = {"metric": metric, "target": goal, "values": values, "value": value, "ci": list(interval)}
    found |= {"in_reach": is_in_reach(best), "confirmed": confirmed, "out": str(out) if confirmed else None}
    found |= tuning.certainty(tally, metric, goal)
    lines = list(_verdict(found, described(best), fresh, list(search.tried.values()), lab.was_cut_short))
    runs = tally.as_json()
    add_commands(runs["failures"], job, lab.mod, lab.set)
    page = of_runs.report(tally.content, job, runs)
    lab.write_report(Document(page.title, lines + page.findings, page.sections, page.method))
    lab.report = None
    lab.answer(found, Document("", ["", *lines]), not confirmed)


def _verdict(
    found: dict[str, Any], values: str, fresh: "Tally | None", tried: list[float], was_cut_short: bool
) -> Iterator[str]:
    from engine.balance.reports.document import share

    goal, measured = f"{found['target']:.0%}", f"{found['metric']} is {share(found['value'], found['ci'])}"
    if found["confirmed"] and fresh:
        yield f"Wrote {found['out']}, with {values}."
        within = f"within {found['within'] * 100:.0f} points of {goal}"
        yield f"On {fresh.runs:,} fresh seeds, {measured}, so it is {within}."
    elif fresh:
        yield f"The nearest is {values}."
        yield f"On {fresh.runs:,} fresh seeds, {measured}, which misses {goal}. Nothing was written."
    elif was_cut_short:
        yield f"The nearest so far is {values}, where {measured}. Nothing was written."
    else:
        span = f"{found['metric']} went from {min(tried):.1%} to {max(tried):.1%}"
        yield f"{goal} is out of reach: {span}. Nothing was written."
    if fresh and not found["settled"]:
        yield f"That is not settled. About {found['runs_to_settle']:,} runs would settle it."
    elif fresh:
        yield "That is settled." if found["confirmed"] else "Try finer values."
