"""`engine compare`."""

from typing import Any

import typer

from engine.cli import lab
from engine.cli import options as opt


def compare(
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
    """Play the same seeds without and with --mod and --set, and say what changed."""
    from engine.balance.comparison import Comparison
    from engine.balance.tally import Tally
    from engine.balance.workers import Workers

    if not (mod or set):
        raise typer.BadParameter("there is nothing to compare.", param_hint="--mod or --set")
    lab.check_writable(report, "--report")
    after = opt.load_packs(mod, set)
    # A stand-alone game has no base pack under it, so it is its own starting point.
    footing = [str(pack.folder) for pack in after.packs if not pack.requires]
    before = opt.load(footing, None)
    job = lab.job_for(before, campaign, floor, bot, record is not None, hero)
    lab.job_for(after.content, job.campaign, job.floor, bot, hero=job.hero)
    comparison, status = Comparison(Tally(before, job), Tally(after.content, job)), 0
    with Workers(jobs, scheduler) as workers:
        try:
            pairs = zip(
                workers.play(before, job, seed, runs),
                workers.play(after.content, job, seed, runs),
                strict=True,
            )
            for old, new in lab.with_progress(pairs, runs, "Playing both"):
                lab.keep_recording(old, record and record / "before")
                comparison.add(old, lab.keep_recording(new, record and record / "after"))
        except KeyboardInterrupt:
            typer.echo(f"Interrupted after {comparison.after.runs:,} of {runs:,} pairs.", err=True)
            status = lab.INTERRUPTED
    found = comparison.as_json()
    failures = lab.add_commands(found["before"], job, footing, None) + lab.add_commands(
        found["after"], job, mod, set
    )
    if format == opt.Format.json:
        opt.say_json(found)
    else:
        opt.say("\n".join([*_lines(found), *failures]))
    if report:
        from engine.balance.report import write_report

        sides = [("Before", comparison.before, found["before"]), ("After", comparison.after, found["after"])]
        write_report(report, sides, _lines(found)[2:])
        typer.echo(f"Wrote {report}", err=True)
    raise typer.Exit(status or int(found["before"]["crashed"] + found["after"]["crashed"] > 0))


def _lines(found: dict[str, Any]) -> list[str]:
    from engine.balance.comparison import verdict
    from engine.balance.intervals import UNBOUNDED
    from engine.balance.summary import headline

    low, high = interval = found["win_rate_change_ci"]
    points = f"{found['win_rate_change'] * 100:+.1f} points ({low * 100:+.1f} to {high * 100:+.1f})"
    lines = [f"Before: {headline(found['before'])}", f"After:  {headline(found['after'])}"]
    lines.append(f"Win rate: {points}: {verdict(interval)}.")
    for name, change in found["changes"].items():
        low, high = interval = change["ci"]
        told = (
            ": too few runs to tell"
            if (low, high) == UNBOUNDED
            else f" ({low:+.2f} to {high:+.2f}): {verdict(interval)}"
        )
        lines.append(f"{name.replace('_', ' ').capitalize()}: {change['mean']:+.2f} a run{told}.")
    ended, played = opt.counted(found["runs_that_differ"], "run"), found["runs_played_differently"]
    return [*lines, f"{ended} ended differently, of {played:,} that played differently. Intervals are 95%."]
