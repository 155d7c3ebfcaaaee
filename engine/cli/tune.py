"""`engine tune`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from engine.cli import options as opt
from engine.cli.lab import Lab, Replace, Where, add_commands, command
from engine.cli.outputs import check_folder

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
    from engine.balance.reports.document import Document
    from engine.model.randomness import nth_seed

    metric, goal = tuning.read_target(target)
    check_folder(out.parent, "--out")
    modding.check_is_free(out, loaded := lab.load(), replace)
    ranges, job = tuning.read_ranges(vary, loaded, where), lab.job(loaded.content)
    tallies: dict[tuning.Values, Tally] = {}
    fresh = None

    def play(values: tuning.Values, is_final: bool = False) -> Tally:
        step = len(tallies) + 1
        steps = step if is_final else max(step + 1, tuning.usual_steps(ranges, lab.run_count))
        label = f"Step {step} of {'' if is_final else 'about '}{steps}"
        # At the last under the name that it will have, as packs that tie go by their ids.
        content = lab.varied(
            loaded, tuning.patch_for(ranges, values), out.resolve().name if is_final else "trial"
        )
        tally = Tally(content, structs.replace(job, record=job.record and is_final))
        for _ in lab.play(workers, tally, nth_seed(lab.seed, lab.run_count * is_final), label):
            pass
        return tally

    def described(values: tuning.Values) -> str:
        return ", ".join(f"{each.address}={value:g}" for each, value in zip(ranges, values, strict=True))

    def measure(values: tuning.Values) -> float:
        tallies[values] = play(values)
        if lab.format == opt.Format.text:
            opt.say(f"{described(values)}: {_measured(tallies[values], metric)}")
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
        purpose = (
            f"Tuned toward a {metric} of {goal:.0%} in {of_runs.played(tally.content, job)}. "
            f"Over {tally.runs:,} runs, the {job.bot} bot's was {_measured(tally, metric)}."
        )
        modding.write_mod(out, loaded, tuning.patch_for(ranges, best), purpose)
    values = {each.address: value for each, value in zip(ranges, best, strict=True)}
    found = {"metric": metric, "target": goal, "values": values, "value": value, "ci": list(interval)}
    found |= {"in_reach": is_in_reach(best), "confirmed": confirmed, "out": str(out) if confirmed else None}
    found |= tuning.certainty(tally, metric, goal)
    runs = tally.as_json()
    if confirmed:
        add_commands(runs["failures"], job, [*(lab.mod or ()), str(out)], lab.set)
    elif runs["failures"]:
        settings = [*(lab.set or ()), *tuning.settings_for(ranges, loaded, tally.content)]
        add_commands(runs["failures"], job, lab.mod, settings)
    found |= {key: runs[key] for key in ("runs", "stalled", "crashed", "unfinished", "failures")}
    lines = list(_verdict(found, described(best), tally, bool(fresh), lab.was_cut_short))
    known = [search.tried[values] for values, each in tallies.items() if each.finished]
    if not tally.finished:
        lines.append("No run was won or lost there. Find out why first, or choose a range in which runs end.")
    elif known and (fresh or not lab.was_cut_short):
        lines += _advice(found, known, tallies[best].measure(metric)[1], bool(fresh))
    page = of_runs.report(tally.content, job, runs)
    lab.write_report(Document(page.title, lines + page.findings, page.sections, page.method))
    lab.report = None
    lab.answer(found, Document("", ["", *lines]), not confirmed, of_runs.failure_lines(runs)[:3])


def _measured(tally: "Tally", metric: str) -> str:
    from engine.balance.reports.document import share
    from engine.balance.reports.of_runs import left_out

    counts = {"runs": tally.runs} | {key: tally.outcomes[key] for key in ("stalled", "crashed", "unfinished")}
    return (share(*tally.measure(metric)) if tally.finished else "not known") + left_out(counts)


def _verdict(
    found: dict[str, Any], values: str, tally: "Tally", is_fresh: bool, was_cut_short: bool
) -> Iterator[str]:
    goal, measured = f"{found['target']:.0%}", f"{found['metric']} is {_measured(tally, found['metric'])}"
    if found["confirmed"]:
        yield f"Wrote {found['out']}, with {values}."
        within = f"within {found['within'] * 100:.0f} points of {goal}"
        yield f"On {tally.runs:,} fresh seeds, {measured}. That is {within}."
    elif is_fresh:
        verdict = "That misses" if tally.finished else "That cannot confirm"
        yield f"The nearest is {values}."
        yield f"On {tally.runs:,} fresh seeds, {measured}. {verdict} {goal}. Nothing was written."
    elif was_cut_short:
        yield f"The nearest so far is {values}, where {measured}. Nothing was written."
    else:
        yield f"{goal} is out of reach. The nearest is {values}, where {measured}. Nothing was written."


def _advice(
    found: dict[str, Any], tried: list[float], at_best: tuple[float, float], is_fresh: bool
) -> Iterator[str]:
    """Whether to widen the range, to search it more finely, or to add runs."""
    target, goal = found["target"], f"{found['target']:.0%}"
    if not min(tried) <= target <= max(tried):
        span = f"{found['metric']} went from {min(tried):.1%} to {max(tried):.1%}"
        yield f"No value in the search reached {goal}: {span}. Widen the range of --vary."
    elif not found["confirmed"] and not at_best[0] <= target <= at_best[1]:
        yield (
            f"{found['metric']} jumps past {goal} from one value to the next, so neither a wider range "
            "nor more runs will help. Vary a number that has finer steps, or a second one too."
        )
        return
    elif not found["confirmed"]:
        yield "The range is wide enough, but the search was misled by luck. Add --runs."
    elif not found["settled"]:
        yield "The range is wide enough. To be surer of the value, add --runs."
    if is_fresh and not found["settled"]:
        yield f"The measured rate is not settled. About {found['runs_to_settle']:,} runs would settle it."
    elif found["confirmed"]:
        yield "The measured rate is settled."
