"""`engine tune`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from engine.cli import lab
from engine.cli import options as opt

if TYPE_CHECKING:
    from engine.balance.tally import Tally

SLACK = 0.02
"""How far outside an interval a target may lie, as the search had its own luck too."""


def tune(
    vary: Annotated[
        list[str], typer.Option(metavar="ADDRESS=LOW..HIGH", help="A value to search. Repeatable.")
    ],
    target: Annotated[str, typer.Option(metavar="METRIC=VALUE", help="What to reach, as in win_rate=0.4.")],
    out: Annotated[Path, typer.Option(metavar="PATH", help="The mod to write.")] = Path("tuned"),
    where: Annotated[
        str | None, typer.Option(metavar="TAG", help="Narrow each * in --vary to what has this tag.")
    ] = None,
    campaign: opt.Campaign = None,
    floor: opt.OneFloor = None,
    hero: opt.Hero = None,
    bot: opt.Bot = opt.BotName.average,
    runs: opt.Runs = 100,
    seed: opt.Seed = "0",
    jobs: opt.Jobs = None,
    report: lab.Report = None,
    record: lab.Record = None,
    scheduler: opt.Scheduler = None,
    format: opt.Output = opt.Format.text,
    mod: opt.Mods = None,
    set: opt.Settings = None,
) -> None:
    """Search values for a target, confirm them on fresh seeds, and write them as a mod."""
    from engine.balance import tuning
    from engine.balance.summary import share
    from engine.balance.tally import Tally
    from engine.balance.workers import Workers
    from engine.model.randomness import nth_seed
    from engine.packs.reading.diagnostics import ContentError

    metric, goal = tuning.read_target(target)
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise typer.BadParameter(f"{out} exists and is not an empty folder.", param_hint="--out")
    if where and not any("*" in each for each in vary):
        raise typer.BadParameter("It narrows a `*`, and no --vary has one.", param_hint="--where")
    lab.check_writable(report, "--report")
    loaded = opt.load_packs(mod, set)
    ranges = [tuning.read_range(each, loaded, where) for each in vary]
    job = lab.job_for(loaded.content, campaign, floor, bot, hero=hero)
    purpose = f"Tuned so that the {bot} bot's {metric} is {goal:.0%}."
    intervals: dict[tuning.Values, tuple[float, float]] = {}

    def play(folder: Path, values: tuning.Values, first_seed: str, keep: Path | None = None) -> "Tally":
        # As a real mod, because `--set` merges differently from one.
        tuning.write_mod(folder, loaded, ranges, values, purpose)
        try:
            content = opt.load([*(mod or ()), str(folder)], set)
        except ContentError as error:
            first = next(each for each in error.report.diagnostics if each.severity == "error")
            raise typer.BadParameter(f"{first.message}. {first.help}".strip(), param_hint="--vary") from None
        tally = Tally(content, job)
        results = workers.play(
            content,
            lab.job_for(content, job.campaign, job.floor, bot, bool(keep), job.hero),
            first_seed,
            runs,
        )
        for result in lab.with_progress(results, runs, "Playing"):
            tally.add(lab.keep_recording(result, keep))
        return tally

    def described(values: tuning.Values) -> str:
        return ", ".join(f"{each.address}={value:g}" for each, value in zip(ranges, values, strict=True))

    def measure(values: tuning.Values) -> float:
        value, intervals[values] = play(Path(scratch) / "trial", values, seed).measure(metric)
        if format == opt.Format.text:
            opt.say(f"{described(values)}: {share(value, intervals[values])}")
        return value

    with Workers(jobs, scheduler) as workers, TemporaryDirectory() as scratch:
        search = tuning.Search(ranges, measure)
        best = search.nearest(goal)
        lowest, highest = min(search.tried.values()), max(search.tried.values())
        in_reach = lowest <= goal <= highest or intervals[best][0] <= goal <= intervals[best][1]
        # Under the name that it will have, as packs that tie go by their ids.
        trial = Path(scratch, "final", out.resolve().name)
        tally = play(trial, best, nth_seed(seed, runs), record) if in_reach else None
    value, interval = tally.measure(metric) if tally else (search.tried[best], intervals[best])
    confirmed = bool(tally and tally.finished and interval[0] - SLACK <= goal <= interval[1] + SLACK)
    if confirmed:
        tuning.write_mod(out, loaded, ranges, best, purpose)
    if format == opt.Format.json:
        values = {each.address: value for each, value in zip(ranges, best, strict=True)}
        found = {"metric": metric, "target": goal, "values": values, "value": value, "ci": list(interval)}
        opt.say_json(
            found | {"in_reach": in_reach, "confirmed": confirmed, "out": str(out) if confirmed else None}
        )
    elif confirmed:
        opt.say(f"\nWrote {out}, with {described(best)}.")
        opt.say(f"On {runs:,} fresh seeds, {metric} is {share(value, interval)}, which confirms it.")
    elif tally:
        opt.say(f"\nThe nearest is {described(best)}.")
        opt.say(f"On {runs:,} fresh seeds, {metric} is {share(value, interval)}, which misses {goal:.0%}.")
        opt.say("Nothing was written. Use more --runs, or finer values.")
    else:
        opt.say(f"\n{goal:.0%} is out of reach: {metric} went from {lowest:.1%} to {highest:.1%}.")
        opt.say("Nothing was written.")
    if report and tally:
        from engine.balance.report import write_report

        write_report(report, [("", tally, tally.as_json())])
    raise typer.Exit(int(not confirmed))
